//! What a group's room remembers from one day to the next.

use serde::{Deserialize, Serialize};

use crate::coach::{Level, Technique};
use crate::game::House;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    pub house: House,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}
