//! How far a learner has got, worked out from the saved hands in their order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Lesson, Unit};

/// A lesson is judged on this many of its latest hands, and a test has this many.
pub(crate) const RUN_LENGTH: usize = 5;
/// How many of them must be solved with no hint.
pub(crate) const PASS_MARK: usize = 4;

/// Where a saved hand stood in the course: `{"lesson":4,"part":"test","hand":2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    /// A number, so that a record of a lesson from a later release can still be read.
    pub lesson: usize,
    #[serde(flatten)]
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "part", rename_all = "lowercase")]
pub(crate) enum Part {
    /// Its first step was given, so it counts neither way.
    Begun,
    Own,
    /// `hand` is its place in the test, from 1.
    Test {
        hand: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    runs: BTreeMap<Unit, Run>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Run {
    marks: Vec<bool>,
    was_ever_passed: bool,
}

impl Run {
    fn reaches_pass_mark(&self) -> bool {
        self.marks.iter().filter(|&&mark| mark).count() >= PASS_MARK
    }

    fn add_to_lesson(&mut self, mark: bool) {
        if self.marks.len() == RUN_LENGTH {
            self.marks.remove(0);
        }
        self.marks.push(mark);
        self.was_ever_passed |= self.reaches_pass_mark();
    }

    /// A test counts only when it is taken from its first hand to its last.
    fn add_to_test(&mut self, hand: usize, mark: bool) {
        if hand != self.marks.len() + 1 || hand > RUN_LENGTH {
            self.marks.clear();
        }
        if hand == self.marks.len() + 1 {
            self.marks.push(mark);
        }
        self.was_ever_passed |= self.marks.len() == RUN_LENGTH && self.reaches_pass_mark();
    }
}

impl Progress {
    /// A lesson that this release does not know is passed over.
    pub fn add(&mut self, slot: Slot, solved_with_no_hint: bool) {
        let Some(lesson) = Lesson::from_number(slot.lesson) else { return };
        match slot.part {
            Part::Begun => {}
            Part::Own => self.run(Unit::Lesson(lesson)).add_to_lesson(solved_with_no_hint),
            Part::Test { hand } => {
                self.run(Unit::Test(lesson.stage())).add_to_test(hand, solved_with_no_hint);
            }
        }
    }

    fn run(&mut self, unit: Unit) -> &mut Run {
        self.runs.entry(unit).or_default()
    }

    /// What is passed stays passed. A stage is mastered when its test is passed.
    pub fn is_passed(&self, unit: Unit) -> bool {
        self.runs.get(&unit).is_some_and(|run| run.was_ever_passed)
    }

    /// The marks of a lesson's latest hands, or of the latest try at a test, oldest first.
    pub fn recent(&self, unit: Unit) -> &[bool] {
        self.runs.get(&unit).map_or(&[], |run| &run.marks)
    }

    /// The first unit that is not passed, in a stage that is not mastered.
    pub fn next_unit(&self) -> Option<Unit> {
        Unit::all().find(|&unit| !self.is_passed(unit) && !self.is_passed(Unit::Test(unit.stage())))
    }

    /// How many lessons are passed. Tests are not counted.
    pub fn passed_count(&self) -> usize {
        Lesson::ALL.into_iter().filter(|&lesson| self.is_passed(Unit::Lesson(lesson))).count()
    }
}
