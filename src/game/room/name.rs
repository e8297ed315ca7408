//! The name on a seat. It comes from a guest, so it is checked before anything shows it.

use std::fmt;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::parser::is_invisible;

pub(crate) const MAX_NAME_WIDTH: usize = 20;
/// Combining marks have no width, so the number of characters needs a limit of its own.
const MAX_NAME_CHARS: usize = 3 * MAX_NAME_WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadName {
    Empty,
    TooLong,
    /// It has a control character, or one that is invisible or changes the direction of text.
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatName(String);

impl SeatName {
    pub fn new(text: &str) -> Result<Self, BadName> {
        // Persian, Indic scripts and emoji need the joiners and the variation selector.
        let is_needed = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
        let is_hidden = |c: char| {
            c.is_control()
                || matches!(c, '\u{2028}' | '\u{2029}')
                || (is_invisible(c) && !is_needed(c))
        };
        let name = text.split_whitespace().join(" ");
        if text.trim().contains(is_hidden) {
            Err(BadName::Hidden)
        } else if name.replace(' ', "").width() == 0 {
            Err(BadName::Empty)
        } else if name.width() > MAX_NAME_WIDTH || name.chars().count() > MAX_NAME_CHARS {
            Err(BadName::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// For a name from a class list, which is cut to fit where a typed one would be refused.
    pub fn shortened(text: &str) -> Result<Self, BadName> {
        Self::with_suffix(&text.split_whitespace().join(" "), "")
    }

    /// This name, or the first of "Mia 2", "Mia 3" and so on that is not `taken`.
    pub(super) fn numbered(&self, taken: impl Fn(&Self) -> bool) -> Self {
        let repeats =
            (2..).filter_map(|number| Self::with_suffix(&self.0, &format!(" {number}")).ok());
        [self.clone()].into_iter().chain(repeats).find(|name| !taken(name)).unwrap_or(self.clone())
    }

    fn with_suffix(text: &str, suffix: &str) -> Result<Self, BadName> {
        let mut kept: String = text.chars().take(MAX_NAME_CHARS).collect();
        loop {
            match Self::new(&format!("{kept}{suffix}")) {
                Err(BadName::TooLong) if kept.pop().is_some() => {}
                result => return result,
            }
        }
    }

    /// Ignores case, spaces and punctuation, as `mark` does when it reads the results.
    pub fn is_same(&self, other: &Self) -> bool {
        let letters =
            |name: &Self| name.0.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self == other || (letters(self) == letters(other) && !letters(self).is_empty())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
