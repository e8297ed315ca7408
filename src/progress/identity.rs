//! What identifies a player, or a hand played in a room, whatever else changes.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::ProfileName;

/// 64 random bits, saved as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct RandomId(u64);

impl RandomId {
    pub(super) fn new() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for RandomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<RandomId> for String {
    fn from(id: RandomId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for RandomId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).or(Err("not an id"))
    }
}

/// One seat's part in one hand of a room. It is the same in the results and in a history, and a
/// correction refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct HandId(pub(super) RandomId);

/// A saved player. As text it is their folder within the data folder, such as `profiles/Mia`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum PlayerId {
    /// One of this computer's players, whom Settings lists.
    Profile(ProfileName),
    /// A player who was made for a group, and is listed only there.
    Pupil(RandomId),
}

impl PlayerId {
    pub(super) fn folder(&self, home: &Path) -> PathBuf {
        match self {
            Self::Profile(name) => home.join("profiles").join(name.as_str()),
            Self::Pupil(id) => home.join("pupils").join(id.to_string()),
        }
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> Self {
        match id {
            PlayerId::Profile(name) => format!("profiles/{name}"),
            PlayerId::Pupil(id) => format!("pupils/{id}"),
        }
    }
}

impl TryFrom<String> for PlayerId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = match text.split_once('/') {
            Some(("profiles", name)) => ProfileName::new(name).ok().map(Self::Profile),
            Some(("pupils", id)) => id.to_owned().try_into().ok().map(Self::Pupil),
            _ => None,
        };
        id.ok_or("not a player's id")
    }
}
