//! One sitting at a lesson or a test of the course.

use super::Played;
use crate::course::{Progress, RUN_LENGTH, Unit};

#[derive(Debug)]
pub(crate) struct Study {
    pub unit: Unit,
    progress: Progress,
}

impl Study {
    /// An unpassed lesson keeps its marks from `earlier`. A passed lesson and a test start empty.
    pub(super) fn new(unit: Unit, earlier: &Progress) -> Self {
        let carries_on = matches!(unit, Unit::Lesson(_)) && !earlier.is_passed(unit);
        Self { unit, progress: if carries_on { earlier.clone() } else { Progress::default() } }
    }

    pub(super) fn add(&mut self, played: &Played) {
        if let Some(slot) = played.lesson {
            self.progress.add(slot, played.is_clean_solve());
        }
    }

    /// For the hands that count, whether each was solved with no hint.
    pub fn marks(&self) -> &[bool] {
        self.progress.recent(self.unit)
    }

    pub fn is_passed(&self) -> bool {
        self.progress.is_passed(self.unit)
    }

    pub fn is_test(&self) -> bool {
        matches!(self.unit, Unit::Test(_))
    }

    /// A lesson goes on until it is passed.
    pub(super) fn is_finished(&self) -> bool {
        if self.is_test() { self.marks().len() == RUN_LENGTH } else { self.is_passed() }
    }
}
