//! The name of a profile, which is also the name of its folder.

use std::fmt;

use crate::names::{is_hidden, is_same_name};
use crate::parser::is_invisible;

pub(crate) const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    TooLong,
    Character(char),
    /// It starts or ends with a dot, or is a Windows device name such as `NUL`.
    Reserved,
}

/// A profile's name may be in any script, and is a valid folder name on every platform.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProfileName(String);

impl ProfileName {
    pub fn new(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        let is_barred = |&c: &char| is_hidden(c) || r#"/\:*?"<>|"#.contains(c);
        if let Some(barred) = name.chars().find(is_barred) {
            Err(NameError::Character(barred))
        } else if name.chars().all(is_invisible) {
            Err(NameError::Empty)
        } else if name.chars().count() > MAX_NAME_LENGTH {
            Err(NameError::TooLong)
        } else if name.starts_with('.') || name.ends_with('.') || is_windows_device(name) {
            Err(NameError::Reserved)
        } else {
            Ok(Self(name.to_owned()))
        }
    }

    /// A pupil's name at the keyboard, such as `4B/Ava`. It names no folder, and its slash keeps it
    /// apart from every profile's.
    pub(super) fn of_pupil(group: &str, pupil: &str) -> Self {
        Self(format!("{group}/{pupil}"))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        is_same_name(&self.0, &other.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

impl Default for ProfileName {
    fn default() -> Self {
        Self("default".to_owned())
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
