//! One hand on the table, and what is known of it. It is the same for every seat.

use super::Origin;
use crate::cards::Puzzle;
use crate::coach::Difficulty;
use crate::solver::{Solution, solve};

#[derive(Debug)]
pub(crate) struct Deal {
    pub puzzle: Puzzle,
    pub solutions: Vec<Solution>,
    pub difficulty: Option<Difficulty>,
    pub origin: Origin,
}

impl Deal {
    pub(super) fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { solutions: solve(&puzzle), difficulty: Difficulty::of(&puzzle), puzzle, origin }
    }
}
