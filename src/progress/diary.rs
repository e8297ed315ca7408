//! A player's hands day by day, and where each day left them on the course.

use std::collections::{BTreeMap, VecDeque};
use std::iter::{Sum, successors};

use jiff::civil::Date;

use super::{History, Record};
use crate::cards::Puzzle;
use crate::course::{Lesson, Part, Unit};
use crate::game::Outcome;

/// A lesson is judged on at most this many of its latest hands.
pub(crate) const LATEST_HANDS: usize = 10;
/// Fewer hands than this say nothing about a lesson or a habit.
pub(crate) const FEWEST_HANDS: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Diary {
    history: History,
    days: BTreeMap<Date, DiaryDay>,
    /// For each lesson, whether each of its latest hands was solved unaided.
    latest: BTreeMap<Lesson, VecDeque<bool>>,
    /// The lesson of the latest hand that came from one.
    last_lesson: Option<Lesson>,
}

/// A day on which the player was dealt a hand, even if the game then took it away.
#[derive(Debug, Default)]
pub(crate) struct DiaryDay {
    pub hands: Vec<DiaryHand>,
    pub effort: Effort,
    /// At the end of the day.
    pub place: CoursePlace,
}

#[derive(Clone, Debug)]
pub(crate) struct DiaryHand {
    pub puzzle: Puzzle,
    pub lesson: Option<Lesson>,
    pub result: HandResult,
    /// The last answer, if it was wrong.
    pub wrong_answer: Option<String>,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HandResult {
    /// Solved at the first try, with no hint.
    Unaided,
    AfterAMiss,
    Hinted,
    Passed,
    Wrong,
}

/// Counts of finished hands. A hand may be counted both `with_hints` and `with_misses`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    pub hands: usize,
    pub solved: usize,
    pub unaided: usize,
    pub with_hints: usize,
    pub with_misses: usize,
    /// Given up with no answer.
    pub passed: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CoursePlace {
    /// The lesson that the player is at. `None` until they have had a hand from a lesson.
    pub lesson: Option<Lesson>,
    /// For each of [`Lesson::ALL`].
    pub mastery: [Mastery; Lesson::ALL.len()],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mastery {
    /// Passed in the course, or at least four in five of its latest hands were solved unaided.
    Secure,
    Working,
    NotReached,
    #[default]
    TooFewHands,
}

impl Diary {
    pub fn add(&mut self, record: Record) {
        let date = record.day;
        let lesson = record.lesson_number().and_then(Lesson::from_number);
        let day = self.days.entry(date).or_default();
        // Neither a hand that the game took away nor one that a rival claimed is a miss.
        if !matches!(record.outcome, Outcome::Unfinished | Outcome::Unclaimed) {
            let result = HandResult::of(&record);
            let wrong_answer = record.answer.clone().filter(|_| result == HandResult::Wrong);
            day.hands.push(DiaryHand { puzzle: record.puzzle(), lesson, result, wrong_answer });
            day.effort = [day.effort, Effort::of(&record, result)].into_iter().sum();
            self.last_lesson = lesson.or(self.last_lesson);
            let was_begun = record.lesson.is_some_and(|slot| slot.part == Part::Begun);
            if let Some(lesson) = lesson.filter(|_| !was_begun) {
                let latest = self.latest.entry(lesson).or_default();
                latest.push_front(result == HandResult::Unaided);
                latest.truncate(LATEST_HANDS);
            }
        }
        self.history.add(record);
        self.days.entry(date).or_default().place = self.place();
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn days(&self) -> &BTreeMap<Date, DiaryDay> {
        &self.days
    }

    fn place(&self) -> CoursePlace {
        let Some(lesson) = self.lesson_shown() else { return CoursePlace::default() };
        let mastery = std::array::from_fn(|index| {
            let other = Lesson::ALL[index];
            if self.is_secure(other) {
                Mastery::Secure
            } else if self.form(other).hands >= FEWEST_HANDS {
                Mastery::Working
            } else if other > lesson {
                Mastery::NotReached
            } else {
                Mastery::TooFewHands
            }
        });
        CoursePlace { lesson: Some(lesson), mastery }
    }

    /// The lesson to report the player as being at. The last one dealt is only a starting point: in
    /// Own pace it swings from hand to hand, and rises for quick solves even after wrong tries.
    fn lesson_shown(&self) -> Option<Lesson> {
        let dealt = self.history.lesson_now().or(self.last_lesson)?;
        Some(self.past_secure_lessons(self.back_over_failing_lessons(dealt)))
    }

    /// The lowest failing lesson on the way down to one that the player can do.
    fn back_over_failing_lessons(&self, from: Lesson) -> Lesson {
        let downward = successors(Some(from), |lesson| lesson.previous());
        let unproven = downward.take_while(|&it| !self.is_passed(it) && !self.form(it).is_fair());
        unproven.filter(|&lesson| self.is_failing(lesson)).last().unwrap_or(from)
    }

    /// The lesson after the last secure one on the way up to a failing one. If the player has never
    /// had a hand from there, as under house rules that stop short of it, it is the secure one.
    fn past_secure_lessons(&self, from: Lesson) -> Lesson {
        let after = |lesson: &Lesson| Lesson::from_number(lesson.number() + 1);
        let upward = successors(Some(from), after).take_while(|&it| !self.is_failing(it));
        let Some(secure) = upward.filter(|&it| self.is_secure(it)).last() else { return from };
        after(&secure).filter(|&next| self.form(next).hands > 0).unwrap_or(secure)
    }

    fn is_secure(&self, lesson: Lesson) -> bool {
        let LessonForm { hands, unaided } = self.form(lesson);
        self.is_passed(lesson) || hands >= FEWEST_HANDS && 5 * unaided >= 4 * hands
    }

    fn is_failing(&self, lesson: Lesson) -> bool {
        let form = self.form(lesson);
        form.hands >= FEWEST_HANDS && !form.is_fair() && !self.is_passed(lesson)
    }

    fn is_passed(&self, lesson: Lesson) -> bool {
        self.history.course().is_passed(Unit::Lesson(lesson))
    }

    fn form(&self, lesson: Lesson) -> LessonForm {
        let latest = self.latest.get(&lesson).into_iter().flatten();
        LessonForm { hands: latest.clone().count(), unaided: latest.filter(|&&it| it).count() }
    }
}

/// The latest hands of one lesson.
#[derive(Clone, Copy)]
struct LessonForm {
    hands: usize,
    unaided: usize,
}

impl LessonForm {
    /// More than half were unaided, and more than the one that luck could explain.
    fn is_fair(self) -> bool {
        self.unaided > 1 && 2 * self.unaided > self.hands
    }
}

impl HandResult {
    fn of(record: &Record) -> Self {
        match record.outcome {
            Outcome::Solved if record.hints > 0 => Self::Hinted,
            Outcome::Solved if record.misses > 0 => Self::AfterAMiss,
            Outcome::Solved => Self::Unaided,
            _ if record.misses > 0 || record.answer.is_some() => Self::Wrong,
            _ => Self::Passed,
        }
    }
}

impl Effort {
    fn of(record: &Record, result: HandResult) -> Self {
        Self {
            hands: 1,
            solved: usize::from(record.outcome == Outcome::Solved),
            unaided: usize::from(result == HandResult::Unaided),
            with_hints: usize::from(record.hints > 0),
            with_misses: usize::from(record.misses > 0 || result == HandResult::Wrong),
            passed: usize::from(result == HandResult::Passed),
        }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), |total, one| Self {
            hands: total.hands + one.hands,
            solved: total.solved + one.solved,
            unaided: total.unaided + one.unaided,
            with_hints: total.with_hints + one.with_hints,
            with_misses: total.with_misses + one.with_misses,
            passed: total.passed + one.passed,
        })
    }
}
