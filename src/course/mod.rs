//! The course: lessons in stages, the hands that they deal, and how far a learner has got.
//! `docs/learn.md` describes it.

mod dealer;
mod demo;
mod hands;
mod lesson;
mod progress;
mod syllabus;
mod unit;

pub(crate) use dealer::{Dealer, Exercise};
pub(crate) use demo::Demo;
pub(crate) use progress::{Part, Progress, STARS_LOST, STARS_TO_PASS, Slot};
pub(crate) use syllabus::{Lesson, Stage};
pub(crate) use unit::Unit;

#[cfg(test)]
mod guessing_tests;
#[cfg(test)]
mod tests;
