//! The choices that a profile remembers.

use serde::{Deserialize, Serialize};

use super::DailySlot;
use crate::coach::Level;
use crate::game::{House, Minutes};
use crate::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Entry {
    #[default]
    Typing,
    Steps,
}

impl Entry {
    pub fn other(self) -> Self {
        if self == Self::Typing { Self::Steps } else { Self::Typing }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeName {
    Felt,
    Dark,
    Light,
    Contrast,
    Terminal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub level: Option<Level>,
    pub entry: Entry,
    /// `None` picks a theme by how many colours the terminal has.
    pub theme: Option<ThemeName>,
    pub no_motion: bool,
    pub ascii: bool,
    pub house: House,
    pub minutes: Minutes,
    /// A bit set: bit `n` means that lesson `n` has been suggested to the player.
    pub lessons_offered: u32,
    pub unfinished_daily: Option<UnfinishedHand>,
    pub(super) damaged_lines_told: usize,
}

/// What has been spent on the daily's hand in play, so that leaving does not make it a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnfinishedHand {
    #[serde(flatten)]
    pub slot: DailySlot,
    pub millis: u32,
    pub hints: u16,
}
