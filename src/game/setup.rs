//! What kind of game to play, and the rules that follow from it.

use std::ops::RangeInclusive;

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::Filter;
use crate::cards::{Hand, Target};

/// How many cards fit on the table.
pub(crate) const GAME_CARDS: RangeInclusive<usize> = 3..=5;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Train,
    Sprint,
    Daily,
    FindAll,
}

impl Mode {
    /// Whether the player chooses the cards, the target and the level.
    pub fn is_adjustable(self) -> bool {
        !matches!(self, Self::Train | Self::Daily)
    }

    pub fn allows_impossible(self) -> bool {
        matches!(self, Self::Classic | Self::Sprint)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    pub mode: Mode,
    pub filter: Filter,
    /// Hands to play in place of dealt ones.
    pub given: Vec<Hand>,
    pub seed: String,
    /// The game ends after this many hands.
    pub count: Option<usize>,
    /// Deal impossible hands too, where the mode allows it.
    pub impossible: bool,
}

/// All that a round needs to know of the mode.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// `None` is any number.
    pub tries: Option<u16>,
    pub finds_all: bool,
    /// The hand may have no solution. The player may say so, and gets no hints.
    pub may_be_impossible: bool,
}

impl Setup {
    /// The same choices, with a seed of their own that follows from this one.
    pub fn reseeded(&self) -> Self {
        Self { seed: format!("{}+", self.seed), ..self.clone() }
    }

    pub fn rules(&self) -> Rules {
        let tries = match self.mode {
            Mode::Classic | Mode::Sprint | Mode::Daily => Some(1),
            Mode::Train => Some(3),
            Mode::FindAll => None,
        };
        let may_be_impossible = self.impossible && self.mode.allows_impossible();
        Rules { tries, finds_all: self.mode == Mode::FindAll, may_be_impossible }
    }

    pub fn target(&self) -> Target {
        let is_chosen = self.mode.is_adjustable() || !self.given.is_empty();
        if is_chosen { self.filter.target } else { Target::STANDARD }
    }
}
