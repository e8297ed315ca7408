//! The terms and the number of cards that a player has chosen, and what a deck can deal by them.

use serde::{Deserialize, Deserializer, Serialize};

use super::GAME_CARDS;
use crate::cards::{Hand, Preset, Puzzle, Terms, every_hand};
use crate::solver::Solver;

/// All that the "House rules" screen sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct House {
    #[serde(flatten)]
    pub terms: Terms,
    #[serde(deserialize_with = "playable_count")]
    pub cards: usize,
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
        Self { terms: preset.terms(), cards: 4 }
    }
}

impl House {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { terms: puzzle.terms, cards: puzzle.cards().len() }
    }

    pub fn has_levels(self) -> bool {
        self.terms.have_levels_for(self.cards)
    }

    pub fn census(self) -> Census {
        let mut solver = Solver::default();
        let hands: Vec<Hand> = every_hand(self.cards, self.terms.rules).collect();
        let is_solvable =
            |hand: &&Hand| !solver.solve(&self.terms.puzzle((*hand).clone())).is_empty();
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
    /// Some hands can be solved, but none has the chosen level or technique or, in Find all, a
    /// second solution.
    NoneOfThatKind,
}

impl NothingToDeal {
    pub fn because_of(house: House) -> Self {
        let mut solver = Solver::default();
        let mut hands = every_hand(house.cards, house.terms.rules).peekable();
        if hands.peek().is_none() {
            Self::DeckTooSmall(house)
        } else if hands.any(|hand| !solver.solve(&house.terms.puzzle(hand)).is_empty()) {
            Self::NoneOfThatKind
        } else {
            Self::NoSolution(house)
        }
    }
}
