//! Depth-first search for every distinct solution, and for every form of each.
//!
//! `parts` lists the subsets of the hand, and `reach` precomputes the values of the small ones.
//! `search` works backwards from the target, and stores the expressions that it finds in `ways`.
//! `simplest` keeps one expression for each core, and `tidy` or `nesting` orders its operands.
//! All of that works on the cards' sizes; `signing` then deals with negative cards.
//! `docs/solutions.md` describes the whole.

mod forms;
mod moves;
mod nesting;
mod parts;
mod reach;
mod search;
mod signing;
mod simplest;
mod tidy;
mod ways;

use std::fmt;

use arrayvec::ArrayVec;

pub(crate) use forms::{MAX_CARDS_FOR_FORMS, forms_by_solution, nearest};

use self::moves::Moves;
use self::parts::Layouts;
use self::reach::Reach;
use self::search::{Scratch, Search};
use crate::cards::{Card, MAX_CARDS, Puzzle};
use crate::expr::{Core, Expr, Value};

/// One distinct solution, in its simplest form.
///
/// It prints in ASCII, with only the brackets that it needs, and each negative card in brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) expr: Expr,
    pub(crate) core: Core,
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.expr.to_ascii())
    }
}

/// Lists each distinct solution once, simplest first.
///
/// Solutions that differ only in order, grouping, signs or idle parts such as `+9−9` are the same.
///
/// ```
/// use make24::{Puzzle, solve};
///
/// let solutions = solve(&Puzzle::new(&[3, 3, 8, 8], 24)?);
/// assert_eq!(solutions.len(), 1);
/// assert_eq!(solutions[0].to_string(), "8/(3-8/3)");
/// assert!(solve(&Puzzle::new(&[1, 1, 1, 1], 24)?).is_empty());
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Vec<Solution> {
    Solver::default().solve(puzzle)
}

/// Gives the same results as [`solve`], but reuses its tables and buffers from hand to hand.
#[derive(Default)]
pub(crate) struct Solver {
    layouts: Layouts,
    reach: Reach,
    scratch: Scratch,
}

impl Solver {
    pub fn solve(&mut self, puzzle: &Puzzle) -> Vec<Solution> {
        let mut cards: ArrayVec<Card, MAX_CARDS> = puzzle.cards().iter().copied().collect();
        cards.sort_unstable_by_key(|&card| 2 * card.unsigned_abs() + u8::from(card < 0));
        let parts = self.layouts.parts_of(&cards);
        self.reach.prepare(parts, Moves::of(puzzle));
        Search::new(parts, &self.reach, &mut self.scratch, puzzle)
            .solutions(Value::target(puzzle.terms.target))
    }
}

#[cfg(test)]
mod negative_card_tests;
#[cfg(test)]
mod tests;
