//! The kind of hand to deal.

use super::House;
use crate::cards::Puzzle;
use crate::coach::{Difficulty, Level, Technique};
use crate::solver::Solution;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub house: House,
    /// Ignored unless [`House::has_levels`].
    pub level: Option<Level>,
    /// That of the hand's simplest solution.
    pub technique: Option<Technique>,
}

impl Filter {
    /// Any level and any technique.
    pub fn any(house: House) -> Self {
        Self { house, ..Self::default() }
    }

    /// The chosen level, if hands of this house have levels.
    pub fn level_dealt(&self) -> Option<Level> {
        self.level.filter(|_| self.house.has_levels())
    }

    /// Whether a puzzle with these solutions is of the level and the technique.
    pub(super) fn admits(&self, puzzle: &Puzzle, solutions: &[Solution]) -> bool {
        let level = || Difficulty::of(puzzle).map(|difficulty| difficulty.level);
        (self.technique.is_none() || self.technique == Technique::of_hand(solutions))
            && (self.level_dealt().is_none() || self.level == level())
    }
}
