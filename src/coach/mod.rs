//! The coach: a hand's difficulty, a solution's technique, and hints.

mod completion;
pub(crate) mod difficulty;
mod hint;
mod judged;
mod likeness;
mod shape;
mod technique;

pub(crate) use difficulty::{Difficulty, Level};
pub(crate) use hint::{Hint, Ladder, Need, Position};
pub(crate) use judged::Judged;
pub(crate) use likeness::Likeness;
pub(crate) use shape::deciding_step;
pub(crate) use technique::{Method, Technique};

#[cfg(test)]
pub(crate) mod tests;
