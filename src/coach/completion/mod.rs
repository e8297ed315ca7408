//! Finds the solutions that begin with a partly typed answer, within the house rules.
//!
//! The typed tokens are parsed with no precedence, which allows for any brackets. The unused
//! numbers may follow in any order, with any signs.

mod search;
mod start;

use crate::cards::Puzzle;
use crate::expr::{Expr, Value};
use crate::parser::Piece;

pub(super) use search::{Completer, Completion, SearchScope};
pub(super) use start::Start;

/// The same cards and signs in the same order, bracketed so that they make the target and keep
/// the house rules. The numbers of `pieces` must be the puzzle's cards.
pub(super) fn with_other_brackets(puzzle: &Puzzle, mut pieces: Vec<Piece>) -> Option<Expr> {
    pieces.retain(|piece| !matches!(piece, Piece::Open | Piece::Close));
    let card = |piece: &Piece| match *piece {
        Piece::Number(number) => number.try_into().ok().map(Expr::Card),
        _ => None,
    };
    let cards = pieces.iter().filter_map(card).collect();
    let start = Start::new(&pieces, cards, Vec::new(), puzzle);
    let completer = Completer::new(&start, puzzle, SearchScope::default(), None);
    let found = completer.completions(Value::target(puzzle.terms.target));
    found.into_iter().min_by_key(|completion| completion.effort).map(|best| best.expr)
}
