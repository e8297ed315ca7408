//! Opponents who are not at the keyboard: the computer, and the ghost of a friend.
//!
//! Like the engine, this knows no terminal, clock, file or language.

mod challenge;
mod rival;

pub(crate) use challenge::{Challenge, CodeError, GhostHand};
pub(crate) use rival::{HandEnd, Pace, Strength, estimate};
