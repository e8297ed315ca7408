//! The house rules together with the target.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Hand, HouseRules, Preset, Puzzle, Signs, Target};

/// Everything in a [`Puzzle`] but its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub rules: HouseRules,
    pub target: Target,
}

impl Terms {
    pub const STANDARD: Self = Self { rules: HouseRules::STANDARD, target: Target::STANDARD };

    pub fn puzzle(self, hand: Hand) -> Puzzle {
        Puzzle { hand, terms: self }
    }

    /// The preset with exactly these terms, if there is one.
    pub fn preset(self) -> Option<Preset> {
        Preset::value_variants().iter().copied().find(|preset| preset.terms() == self)
    }

    /// The difficulty model was fitted only to four cards of the standard deck, for 24, with every
    /// sign.
    pub fn have_levels_for(self, cards: usize) -> bool {
        cards == 4
            && self.target == Target::STANDARD
            && self.rules.signs == Signs::ALL
            && self.rules.is_within_standard_deck()
    }
}
