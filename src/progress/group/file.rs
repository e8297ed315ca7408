//! A group as it is saved. Every later release must read this.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GroupError, RoomSettings};
use crate::game::room::MAX_SEATS;
use crate::names::{FullName, SeatName};
use crate::progress::record::version_of;
use crate::progress::{PlayerId, disk};

const VERSION: u64 = 1;
/// An edited file must not bring a shorter code, which would be easy to guess.
const CODE_LENGTH: usize = 5;
/// Thousands of players. Reading stops here, so a larger file counts as damaged.
const MAX_BYTES: u64 = 1024 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedGroup {
    version: u64,
    pub name: FullName,
    pub code: Option<String>,
    pub last_played: Option<Date>,
    pub settings: Option<RoomSettings>,
    pub players: Vec<SavedMember>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedMember {
    pub id: PlayerId,
    pub name: FullName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown_as: Option<SeatName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<FullName>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joined_after: Option<Date>,
}

impl SavedGroup {
    pub fn new(name: FullName) -> Self {
        let players = Vec::new();
        Self { version: VERSION, name, code: None, last_played: None, settings: None, players }
    }

    /// Checks the rules that the fields' types cannot enforce, such as the form of the room's code.
    fn is_sound(&self) -> bool {
        let is_code = |code: &String| {
            code.len() == CODE_LENGTH && code.chars().all(|c| c.is_ascii_alphanumeric())
        };
        self.version == VERSION
            && self.code.iter().all(is_code)
            && self.players.iter().map(|player| &player.id).all_unique()
            && self.present().count() <= MAX_SEATS
    }
}

impl SavedMember {
    pub fn new(id: PlayerId, name: FullName, joined_after: Option<Date>) -> Self {
        Self { id, name, shown_as: None, former_names: Vec::new(), has_left: false, joined_after }
    }
}

/// `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<SavedGroup>, GroupError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if disk::is_missing(&error) => return Ok(None),
        Err(error) => return Err(GroupError::NotRead(path.to_owned(), error)),
        Ok(_) => {}
    }
    let json = disk::without_byte_order_mark(&bytes);
    match serde_json::from_slice::<SavedGroup>(json) {
        Ok(group) if group.is_sound() => Ok(Some(group)),
        _ if version_of(json) > Some(VERSION) => Err(GroupError::Newer(path.to_owned())),
        Ok(_) => Err(GroupError::Damaged(path.to_owned(), 1)),
        Err(error) => Err(GroupError::Damaged(path.to_owned(), error.line())),
    }
}

pub(super) fn write(path: &Path, group: &SavedGroup) -> Result<(), GroupError> {
    let write = || disk::replace(path, (serde_json::to_string_pretty(group)? + "\n").as_bytes());
    write().map_err(|error| GroupError::NotSaved(path.to_owned(), error))
}
