//! The course: lessons in stages, the hands that they deal, and how far a learner has got.
//! `docs/learn.md` describes it.

mod dealer;
mod demo;
mod lesson;
mod progress;
mod syllabus;
mod unit;

pub(crate) use dealer::{Dealer, Exercise};
pub(crate) use demo::Demo;
pub(crate) use progress::{PASS_MARK, Part, Progress, RUN_LENGTH, Slot};
pub(crate) use syllabus::{Lesson, Stage};
pub(crate) use unit::Unit;

#[cfg(test)]
mod tests;
