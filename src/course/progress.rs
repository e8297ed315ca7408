//! How far a learner has got, worked out from the saved hands in their order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Lesson, Stage, Unit};

/// A lesson is judged on this many of its latest hands, and a test has this many.
pub(crate) const RUN_LENGTH: usize = 5;
/// How many of them must be solved with no hint.
pub(crate) const PASS_MARK: usize = 4;
/// A player has outgrown a stage after this many wins, outside the course, on hands that it or a
/// later stage teaches.
const WINS_TO_OUTGROW: u32 = 10;

/// Where a saved hand stood in the course: `{"lesson":4,"part":"test","hand":2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    /// A number, so that a record of a lesson from a later release can still be read.
    pub lesson: usize,
    #[serde(flatten)]
    pub part: Part,
    /// The hand was solved, but that does not count toward passing: the answer was not by the
    /// lesson's method, or could have been a guess.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uncredited: bool,
}

impl Slot {
    pub fn new(lesson: usize, part: Part) -> Self {
        Self { lesson, part, uncredited: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "part", rename_all = "lowercase")]
pub(crate) enum Part {
    /// Its first step was filled in, so it counts neither as solved nor as missed.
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
    /// Wins outside the course, by the stage that teaches the hand.
    wins_elsewhere: BTreeMap<Stage, u32>,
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
    /// Ignores a lesson that this release does not know.
    pub fn add(&mut self, slot: Slot, solved_with_no_hint: bool) {
        let Some(lesson) = Lesson::from_number(slot.lesson) else { return };
        let mark = solved_with_no_hint && !slot.uncredited;
        match slot.part {
            Part::Begun => {}
            Part::Own => self.run(Unit::Lesson(lesson)).add_to_lesson(mark),
            Part::Test { hand } => self.run(Unit::Test(lesson.stage())).add_to_test(hand, mark),
        }
    }

    /// Counts a win outside the course on a hand that `lesson` teaches.
    pub fn add_win_elsewhere(&mut self, lesson: Lesson) {
        *self.wins_elsewhere.entry(lesson.stage()).or_default() += 1;
    }

    /// The last stage is never outgrown, since few dealt hands need its fractions.
    fn has_outgrown(&self, stage: Stage) -> bool {
        let wins: u32 = self.wins_elsewhere.range(stage..).map(|(_, wins)| wins).sum();
        wins >= WINS_TO_OUTGROW && Some(&stage) != Stage::ALL.last()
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

    /// The first unit that is not passed, in a stage that is neither mastered nor outgrown.
    pub fn next_unit(&self) -> Option<Unit> {
        let is_behind = |stage| self.is_passed(Unit::Test(stage)) || self.has_outgrown(stage);
        Unit::all().find(|&unit| !self.is_passed(unit) && !is_behind(unit.stage()))
    }

    /// How many lessons are passed. Tests are not counted.
    pub fn passed_count(&self) -> usize {
        Lesson::ALL.iter().copied().filter(|&lesson| self.is_passed(Unit::Lesson(lesson))).count()
    }
}
