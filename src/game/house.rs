//! The game as a household plays it.

use serde::{Deserialize, Deserializer, Serialize};

use super::GAME_CARDS;
use crate::cards::{Hand, HouseRules, Preset, Puzzle, Signs, Target, every_hand};
use crate::solver::Solver;

/// The house rules, the number of cards and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct House {
    pub rules: HouseRules,
    #[serde(deserialize_with = "playable_count")]
    pub cards: usize,
    pub target: Target,
}

/// How many different hands a deck can deal, and how many of those can be solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub hands: usize,
    pub solvable: usize,
    /// One of those that can be solved.
    pub example: Option<Hand>,
}

/// An edited settings file must not bring more cards than the table has room for.
fn playable_count<'de, D: Deserializer<'de>>(saved: D) -> Result<usize, D::Error> {
    Ok(usize::deserialize(saved)?.clamp(*GAME_CARDS.start(), *GAME_CARDS.end()))
}

impl Default for House {
    fn default() -> Self {
        Self::from(Preset::Standard)
    }
}

impl From<Preset> for House {
    fn from(preset: Preset) -> Self {
        Self { rules: preset.rules(), cards: 4, target: preset.target() }
    }
}

impl House {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { rules: puzzle.rules, cards: puzzle.cards().len(), target: puzzle.target }
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::matching(self.rules, self.target)
    }

    pub fn has_levels(self) -> bool {
        self.cards == 4 && self.target == Target::STANDARD && self.rules.signs == Signs::ALL
    }

    pub fn puzzle(self, hand: Hand) -> Puzzle {
        Puzzle { hand, target: self.target, rules: self.rules }
    }

    pub fn census(self) -> Census {
        let mut solver = Solver::default();
        let hands: Vec<Hand> = every_hand(self.cards, self.rules).collect();
        let is_solvable = |hand: &&Hand| !solver.solve(&self.puzzle((*hand).clone())).is_empty();
        let solvable: Vec<&Hand> = hands.iter().filter(is_solvable).collect();
        let example = solvable.get(solvable.len() / 2).copied().cloned();
        Census { hands: hands.len(), solvable: solvable.len(), example }
    }
}

/// Why no hand of the deck meets a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NothingToDeal {
    DeckTooSmall(House),
    NoSolution(House),
    /// Some hands can be solved, but none of the level or the technique, or in two ways.
    NoneOfThatKind,
}

impl NothingToDeal {
    pub fn because_of(house: House) -> Self {
        let mut solver = Solver::default();
        let mut hands = every_hand(house.cards, house.rules).peekable();
        if hands.peek().is_none() {
            Self::DeckTooSmall(house)
        } else if hands.any(|hand| !solver.solve(&house.puzzle(hand)).is_empty()) {
            Self::NoneOfThatKind
        } else {
            Self::NoSolution(house)
        }
    }
}
