//! One sitting at a lesson or a test of the course.

use itertools::Itertools;

use super::Played;
use crate::course::{Lesson, Progress, Unit};
use crate::order::Ordered;

/// The example is shown again after this many misses in a row.
const MISSES_BEFORE_EXAMPLE: usize = 2;
const MISSES_BETWEEN_EXAMPLES: usize = 3;
/// After more than this many, an earlier lesson is offered.
const MISSES_BEFORE_GOING_BACK: usize = 3;

#[derive(Debug)]
pub(crate) struct Study {
    pub unit: Unit,
    progress: Progress,
    /// The lesson of each hand that did not count toward passing. In a lesson, a hand that does
    /// count empties it.
    missed: Vec<usize>,
    has_just_missed: bool,
}

impl Study {
    /// An unpassed lesson keeps its stars from `earlier`. A passed lesson and a test start empty.
    pub(super) fn new(unit: Unit, earlier: &Progress) -> Self {
        let carries_on = matches!(unit, Unit::Lesson(_)) && !earlier.is_passed(unit);
        let progress = if carries_on { earlier.clone() } else { Progress::default() };
        Self { unit, progress, missed: Vec::new(), has_just_missed: false }
    }

    pub(super) fn add(&mut self, played: &Played) {
        let Some(slot) = played.lesson else { return };
        self.progress.add(slot, played.is_clean_solve());
        self.has_just_missed = !played.is_clean_solve() || slot.uncredited;
        if self.has_just_missed {
            self.missed.push(slot.lesson);
        } else if !played.is_practice() && !self.is_test() {
            self.missed.clear();
        }
    }

    /// Whether to show the example again, and fill in the first step of the next hand.
    pub(super) fn needs_example(&self) -> bool {
        self.has_just_missed && self.missed.len() % MISSES_BETWEEN_EXAMPLES == MISSES_BEFORE_EXAMPLE
    }

    /// For a learner who is stuck: the lesson before, or after a test the one most often missed.
    pub fn lesson_to_go_back_to(&self) -> Option<Lesson> {
        match self.unit {
            Unit::Lesson(lesson) if self.missed.len() > MISSES_BEFORE_GOING_BACK => {
                lesson.previous()
            }
            Unit::Test(_) if self.progress.has_failed(self.unit) => {
                // Of equal counts `max_by_key` keeps the last, which here is the earliest lesson.
                let counted = self.missed.iter().ordered().rev().dedup_with_count();
                Lesson::from_number(*counted.max_by_key(|&(count, _)| count)?.1)
            }
            _ => None,
        }
    }

    pub fn stars(&self) -> usize {
        self.progress.stars(self.unit)
    }

    pub fn is_passed(&self) -> bool {
        self.progress.is_passed(self.unit)
    }

    pub fn is_test(&self) -> bool {
        matches!(self.unit, Unit::Test(_))
    }

    /// A lesson goes on until it is passed.
    pub(super) fn is_finished(&self) -> bool {
        self.is_passed() || self.progress.has_failed(self.unit)
    }
}

#[cfg(test)]
mod tests;
