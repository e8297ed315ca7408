//! A person's whole name, as results and reports have it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BadName, SeatName, is_same_name, tidied};

/// Room for a long name with an email after it, as a class list tells namesakes apart.
pub(crate) const MAX_FULL_NAME_CHARS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct FullName(String);

impl FullName {
    pub fn new(text: &str) -> Result<Self, BadName> {
        let name = tidied(text)?;
        if name.chars().count() > MAX_FULL_NAME_CHARS {
            return Err(BadName::TooLong);
        }
        Ok(Self(name))
    }

    /// Whether `other` is this name. `Reed, Ava` is also `Ava Reed`.
    pub fn matches(&self, other: &str) -> bool {
        is_same_name(&self.0, other)
            || is_same_name(&given_name_first(&self.0), &given_name_first(other))
    }

    /// The name without a note in brackets at its end, as in `Ava Reed (3B)`.
    pub fn without_note(&self) -> &str {
        without_note(&self.0)
    }

    pub fn has_note(&self) -> bool {
        self.without_note() != self.0
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub(super) fn without_note(name: &str) -> &str {
    match name.find(['(', '（']) {
        Some(start) if start > 0 && name.ends_with([')', '）']) => name[..start].trim_end(),
        _ => name,
    }
}

/// Turns `Reed, Ava (3B)` into `Ava Reed (3B)`, and leaves any other form as it is.
pub(super) fn given_name_first(name: &str) -> String {
    let bare = without_note(name);
    let note = &name[bare.len()..];
    let is_suffix = |given: &str| ["Jr", "Sr", "II", "III"].iter().any(|s| is_same_name(s, given));
    match bare.split_once([',', '，']) {
        Some((family, given)) if !is_suffix(given) => format!("{} {family}{note}", given.trim()),
        _ => name.to_owned(),
    }
}

impl From<SeatName> for FullName {
    fn from(name: SeatName) -> Self {
        Self(name.to_string())
    }
}

impl TryFrom<String> for FullName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).or(Err("not a name"))
    }
}

impl fmt::Display for FullName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
