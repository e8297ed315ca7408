//! The name that a device and the big screen show for a seat.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::{BadName, tidied};

pub(crate) const MAX_NAME_WIDTH: usize = 20;
/// Combining marks have no width, so the number of characters needs a limit of its own.
const MAX_NAME_CHARS: usize = 3 * MAX_NAME_WIDTH;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct SeatName(String);

impl SeatName {
    pub fn new(text: &str) -> Result<Self, BadName> {
        let name = tidied(text)?;
        if name.width() > MAX_NAME_WIDTH || name.chars().count() > MAX_NAME_CHARS {
            return Err(BadName::TooLong);
        }
        Ok(Self(name))
    }

    /// Like [`Self::new`], but a name that is too long is cut to fit.
    pub fn shortened(text: &str) -> Result<Self, BadName> {
        Self::with_suffix(&text.split_whitespace().join(" "), "")
    }

    /// The name of someone whose own has nothing that may be shown: their place in a list.
    pub(super) fn of_place(place: usize) -> Self {
        Self(format!("#{place}"))
    }

    /// This name, or the first of "Mia 2", "Mia 3" and so on that is not `taken`.
    pub fn numbered(&self, taken: impl Fn(&Self) -> bool) -> Self {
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

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for SeatName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).or(Err("not a name that fits a seat"))
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
