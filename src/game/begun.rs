//! Reading an answer to a hand whose first step a lesson has taken for the player.

use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::judge::so_far;
use crate::parser::sign_for;

/// `rest` with the begun step in front of it. A `rest` that starts with a sign goes on from the
/// begun number: after `7+5 = 12`, `-2` is read as `12-2`.
pub(super) fn after_begun(begun: &Expr, rest: &str) -> String {
    let step = begun.steps().pop().map(|step| format!("{step}, ")).unwrap_or_default();
    let starts_with_sign = rest.trim_start().chars().next().and_then(sign_for).is_some();
    let number = if starts_with_sign { begun.value().typeset() } else { String::new() };
    format!("{step}{number}{rest}")
}

/// As [`after_begun`], but only if `start` can be the start of the remaining steps. Otherwise the
/// player is answering from the dealt cards.
pub(crate) fn continuing_begun(puzzle: &Puzzle, begun: &Expr, start: &str) -> Option<String> {
    Some(after_begun(begun, start)).filter(|text| so_far(puzzle, text).slip.is_none())
}
