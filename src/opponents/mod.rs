//! Opponents who are not at the keyboard: the computer, and the ghost of a friend.

mod challenge;
mod rival;

pub(crate) use challenge::{Challenge, CodeError, GhostHand};
pub(crate) use rival::{HandEnd, Pace, Strength, estimate};
