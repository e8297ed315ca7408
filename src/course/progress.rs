//! How far a learner has got, worked out from the saved hands in their order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Lesson, Stage, Unit};

pub(crate) const STARS_TO_PASS: usize = 6;
/// A miss costs more than a solve earns, so that a lucky half of the hands gets nowhere.
pub(crate) const STARS_LOST: usize = 2;
const MISSES_TO_END_TEST: usize = 3;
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
    /// False in histories of versions 2 and 3, whose hands also count by [`Ticks`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_stars: bool,
}

impl Slot {
    pub fn new(lesson: usize, part: Part) -> Self {
        Self { lesson, part, uncredited: false, by_stars: true }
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

/// The work so far on one unit. For a test, it is the latest try.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Run {
    stars: usize,
    misses: usize,
    ticks: Ticks,
    was_ever_passed: bool,
}

impl Run {
    fn add(&mut self, slot: Slot, earns_star: bool) {
        if slot.part == (Part::Test { hand: 1 }) {
            self.stars = 0;
            self.misses = 0;
        }
        if earns_star {
            self.stars = STARS_TO_PASS.min(self.stars + 1);
        } else {
            self.stars = self.stars.saturating_sub(STARS_LOST);
            self.misses += 1;
        }
        self.was_ever_passed |= match slot.by_stars {
            true => self.stars == STARS_TO_PASS,
            false => self.ticks.passes_with(slot.part, earns_star),
        };
    }
}

/// The pass rule of histories of versions 2 and 3: four of the last five hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Ticks(Vec<bool>);

impl Ticks {
    fn passes_with(&mut self, part: Part, tick: bool) -> bool {
        const HANDS: usize = 5;
        const NEEDED: usize = 4;
        // A test counts only when it is taken from its first hand to its last.
        if let Part::Test { hand } = part
            && hand != self.0.len() + 1
        {
            self.0.clear();
            if hand != 1 {
                return false;
            }
        }
        self.0.push(tick);
        let is_whole = part == Part::Own || self.0.len() == HANDS;
        is_whole && self.0.iter().rev().take(HANDS).filter(|&&tick| tick).count() >= NEEDED
    }
}

impl Progress {
    /// Ignores a lesson that this release does not know.
    pub fn add(&mut self, slot: Slot, solved_with_no_hint: bool) {
        let Some(lesson) = Lesson::from_number(slot.lesson) else { return };
        let unit = match slot.part {
            Part::Begun => return,
            Part::Own => Unit::Lesson(lesson),
            Part::Test { .. } => Unit::Test(lesson.stage()),
        };
        self.runs.entry(unit).or_default().add(slot, solved_with_no_hint && !slot.uncredited);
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

    /// What is passed stays passed. A stage is mastered when its test is passed.
    pub fn is_passed(&self, unit: Unit) -> bool {
        self.runs.get(&unit).is_some_and(|run| run.was_ever_passed)
    }

    pub fn stars(&self, unit: Unit) -> usize {
        self.runs.get(&unit).map_or(0, |run| run.stars)
    }

    /// Whether the latest try at a test ended without a pass. A lesson is never failed.
    pub fn has_failed(&self, unit: Unit) -> bool {
        let misses = self.runs.get(&unit).map_or(0, |run| run.misses);
        matches!(unit, Unit::Test(_)) && misses >= MISSES_TO_END_TEST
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
