//! Depth-first search for every distinct solution, and for every form of each.

mod forms;
mod moves;
mod nesting;
mod parts;
mod reach;
mod search;
mod tidy;
mod ways;

use std::fmt;

pub(crate) use forms::{MAX_CARDS_FOR_FORMS, forms_by_solution};

use self::moves::Moves;
use crate::cards::Puzzle;
use crate::expr::{Core, Expr, Value};

/// One distinct solution, in its simplest form.
///
/// It prints in ASCII, with only the brackets that it needs and no negative step.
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

/// For many hands in a row, which have many of their small parts in common.
#[derive(Default)]
pub(crate) struct Solver {
    parts: parts::Parts,
    reach: reach::Reach,
    notes: search::Notes,
}

impl Solver {
    pub fn solve(&mut self, puzzle: &Puzzle) -> Vec<Solution> {
        self.parts.prepare(&puzzle.hand);
        self.reach.prepare(&self.parts, Moves::under(&puzzle.rules));
        search::Search::new(&self.parts, &self.reach, &mut self.notes, puzzle.rules)
            .solutions(Value::target(puzzle.target))
    }
}

#[cfg(test)]
mod tests;
