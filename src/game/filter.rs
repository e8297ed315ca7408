//! The kind of hand to deal.

use crate::cards::{Hand, HouseRules, Puzzle, Signs, Target};
use crate::coach::{Difficulty, Level, Technique};
use crate::solver::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Filter {
    pub cards: usize,
    pub target: Target,
    pub rules: HouseRules,
    /// It is ignored where there are no levels.
    pub level: Option<Level>,
    /// What the simplest solution does.
    pub technique: Option<Technique>,
}

impl Default for Filter {
    fn default() -> Self {
        let (target, rules) = (Target::STANDARD, HouseRules::STANDARD);
        Self { cards: 4, target, rules, level: None, technique: None }
    }
}

impl Filter {
    pub fn has_levels(&self) -> bool {
        self.cards == 4 && self.target == Target::STANDARD && self.rules.signs == Signs::ALL
    }

    /// The level, where it has a say.
    pub fn level_dealt(&self) -> Option<Level> {
        self.level.filter(|_| self.has_levels())
    }

    pub fn puzzle(&self, hand: Hand) -> Puzzle {
        Puzzle { hand, target: self.target, rules: self.rules }
    }

    /// Whether a puzzle with these solutions is of the level and the technique.
    pub(super) fn admits(&self, puzzle: &Puzzle, solutions: &[Solution]) -> bool {
        let level = || Difficulty::of(puzzle).map(|difficulty| difficulty.level);
        (self.technique.is_none() || self.technique == Technique::of_hand(solutions))
            && (self.level_dealt().is_none() || self.level == level())
    }
}
