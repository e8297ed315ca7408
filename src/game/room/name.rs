//! The name on a seat.

pub(crate) use crate::names::{BadName, MAX_NAME_WIDTH, SeatName};
