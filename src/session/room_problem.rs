//! Why a room cannot be opened, joined or changed.

use std::io;
use std::path::PathBuf;

use super::Link;
use crate::game::room::{NoSeat, SeatName};
use crate::net::{JoinError, Listen};
use crate::progress::GroupError;

#[derive(Debug)]
pub(crate) enum RoomProblem {
    CannotListen(Listen, io::Error),
    CannotSaveResults(PathBuf, io::Error),
    Join(JoinError),
    /// The guest was in the room, and is no longer.
    Ended(Link),
    NoSeat(NoSeat),
    Group(GroupError),
    NoGroup,
    HasGroup,
    NotAnIp(String),
    NotAUrl,
    /// Own pace needs at least the signs of the first lesson.
    NoLessonFits,
    NoSuchSeat,
    /// A seat cannot be renamed as this other one.
    NameIsTaken(SeatName),
    /// The seat belongs to this player of the group, so it cannot be given to another player.
    SeatIsListed(SeatName),
    /// The seat has finished only this many hands.
    NoSuchHands(usize),
    NobodyIsAsking,
    NoResults,
}

impl From<GroupError> for RoomProblem {
    fn from(error: GroupError) -> Self {
        Self::Group(error)
    }
}
