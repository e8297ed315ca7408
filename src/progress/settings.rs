//! The choices that a profile remembers.

use serde::{Deserialize, Serialize};

use crate::coach::Level;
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub level: Option<Level>,
    pub entry: Entry,
    pub(super) damaged_lines_told: usize,
}
