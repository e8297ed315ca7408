//! The kind of hand to deal.

use super::House;
use crate::cards::{HouseRules, Puzzle, Target};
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
    pub fn house(&self) -> House {
        House { rules: self.rules, cards: self.cards, target: self.target }
    }

    pub fn in_house(self, House { rules, cards, target }: House) -> Self {
        Self { rules, cards, target, ..self }
    }

    /// The level, where it has a say.
    pub fn level_dealt(&self) -> Option<Level> {
        self.level.filter(|_| self.house().has_levels())
    }

    /// Whether a puzzle with these solutions is of the level and the technique.
    pub(super) fn admits(&self, puzzle: &Puzzle, solutions: &[Solution]) -> bool {
        let level = || Difficulty::of(puzzle).map(|difficulty| difficulty.level);
        (self.technique.is_none() || self.technique == Technique::of_hand(solutions))
            && (self.level_dealt().is_none() || self.level == level())
    }
}
