//! What a group's room remembers from one day to the next.

use serde::{Deserialize, Serialize};

use crate::coach::{Level, Technique};
use crate::game::House;
use crate::game::room::Plan;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    pub plan: Plan,
    /// The number of the lesson that the room was held to.
    pub lesson: Option<usize>,
    pub house: House,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}
