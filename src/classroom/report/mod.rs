//! The report of a group: where each pupil is on the course, what they did unaided, and what to
//! teach next. One model, which `lines`, `html` and `csv` lay out.

mod csv;
mod html;
mod lines;
mod markbook;
mod next_lesson;
mod pupil_page;
mod shared_hands;

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;

pub(crate) use self::html::ReportPages;
pub(crate) use self::lines::{Ink, InkedLine};
pub(crate) use self::markbook::Markbook;
use self::markbook::MarkbookPupil;
use self::next_lesson::NextGroup;
use self::shared_hands::SharedHands;
use super::MOST_CORRECTIONS;
use crate::course::Lesson;
use crate::language::Lang;
use crate::order::Ordered;
use crate::progress::{CoursePlace, DiaryHand, Effort, FEWEST_HANDS, HandResult};
use crate::text::Habit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Period {
    Day(Date),
    All,
}

/// The report of a day leaves out all that happened after it, so it reads the same next week.
#[derive(Debug)]
pub(crate) struct GroupReport {
    /// Empty for a room with no group.
    pub group: String,
    pub period: Period,
    /// The days of the period on which anyone played, oldest first.
    days: Vec<Date>,
    /// In the group's order.
    pub pupils: Vec<PupilReport>,
    next: Vec<NextGroup>,
    shared: Option<SharedHands>,
}

#[derive(Debug)]
pub(crate) struct PupilReport {
    /// The full name.
    pub name: String,
    short_name: String,
    /// At the end of the period.
    pub place: CoursePlace,
    /// In the period.
    pub effort: Effort,
    /// Each day on which they played, up to the end of the period and oldest first.
    pub days: Vec<PupilDay>,
    /// The report's days on which they were in the group, whether or not they played.
    days_in_group: Vec<Date>,
    /// The latest hands that they did not solve unaided, wrong answers first.
    to_correct: Vec<DiaryHand>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PupilDay {
    pub date: Date,
    pub effort: Effort,
    /// At the end of the day.
    pub lesson: Option<Lesson>,
}

impl GroupReport {
    pub fn new(book: &Markbook, period: Period) -> Self {
        let mut listed = book.pupils.iter().collect_vec();
        let days = match period {
            Period::Day(date) => {
                listed.retain(|pupil| pupil.was_in_group(date));
                vec![date]
            }
            Period::All => book.days(),
        };
        let pupils =
            listed.iter().map(|pupil| PupilReport::new(pupil, period, &days)).collect_vec();
        Self {
            group: book.group.clone(),
            period,
            next: next_lesson::groups(&pupils),
            shared: SharedHands::of(&listed, &days),
            days,
            pupils,
        }
    }

    /// The pupils who did not play on the last day of the period.
    fn absent(&self) -> impl Iterator<Item = &PupilReport> {
        self.pupils.iter().filter(|pupil| self.is_absent(pupil))
    }

    fn is_absent(&self, pupil: &PupilReport) -> bool {
        let last_played = pupil.days.last().map(|day| day.date);
        pupil.days_in_group.last().is_some_and(|&last| Some(last) != last_played)
    }

    fn has_played(&self, pupil: &PupilReport) -> bool {
        match self.period {
            Period::Day(_) => !self.is_absent(pupil),
            Period::All => !pupil.days.is_empty(),
        }
    }

    fn has_lessons(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.place.lesson.is_some())
    }

    /// Whether the report says on how many of its days each pupil played.
    fn counts_days(&self) -> bool {
        self.days.len() > 1
    }

    pub fn dates(&self, lang: Lang) -> String {
        dates(&self.days, lang)
    }

    pub fn attendance(&self, lang: Lang) -> String {
        let played = self.pupils.iter().filter(|pupil| self.has_played(pupil)).count();
        lang.attendance(played, self.pupils.len())
    }

    fn absent_heading(&self, lang: Lang) -> String {
        lang.absent_on(self.days.last().copied().filter(|_| self.counts_days()))
    }

    /// `12/15`, or that the pupil did not play.
    fn unaided_cell(&self, pupil: &PupilReport, lang: Lang) -> String {
        if self.has_played(pupil) {
            format!("{}/{}", pupil.effort.unaided, pupil.effort.hands)
        } else if pupil.days_in_group.is_empty() {
            String::new()
        } else {
            lang.report_words().absent.to_owned()
        }
    }
}

/// The day, or the first and the last.
fn dates(days: &[Date], lang: Lang) -> String {
    match *days {
        [] => String::new(),
        [only] => lang.weekday_and_date(only),
        [first, .., last] => lang.date_range(first, last),
    }
}

impl PupilReport {
    fn new(pupil: &MarkbookPupil, period: Period, report_days: &[Date]) -> Self {
        let (first, last) = match period {
            Period::Day(date) => (date, date),
            Period::All => (Date::MIN, Date::MAX),
        };
        let so_far = pupil.diary.days().range(..=last);
        let in_period = pupil.diary.days().range(first..=last).map(|(_, day)| day);
        let latest_first = so_far.clone().rev().flat_map(|(_, day)| day.hands.iter().rev());
        let to_correct = latest_first
            .filter(|hand| hand.result >= HandResult::Hinted)
            .unique_by(|hand| (hand.puzzle.hand.sorted(), hand.puzzle.terms.target))
            .take(3 * MOST_CORRECTIONS)
            .ordered_by(|hand| Reverse(hand.result));
        let days = so_far.clone().map(|(&date, day)| PupilDay {
            date,
            effort: day.effort,
            lesson: day.place.lesson,
        });
        Self {
            name: pupil.name.clone(),
            short_name: pupil.short_name.clone(),
            place: so_far.clone().next_back().map(|(_, day)| day.place).unwrap_or_default(),
            effort: in_period.map(|day| day.effort).sum(),
            days: days.collect(),
            days_in_group: report_days
                .iter()
                .copied()
                .filter(|&day| pupil.was_in_group(day))
                .collect(),
            to_correct: to_correct.take(MOST_CORRECTIONS).cloned().collect(),
        }
    }

    /// The first day that put the pupil at a lesson, if they have played since. Everyone starts at
    /// lesson 1, so the rise on that day only finds their level, and is not progress.
    fn starting_point(&self) -> Option<(Date, Lesson)> {
        let (_, earlier) = self.days.split_last()?;
        earlier.iter().find_map(|day| Some((day.date, day.lesson?)))
    }

    /// `2 → 5`, or `5` on the first day.
    fn lesson_cell(&self) -> String {
        let Some(now) = self.place.lesson.map(Lesson::number) else { return String::new() };
        match self.starting_point() {
            Some((_, first)) => format!("{} → {now:2}", first.number()),
            None => now.to_string(),
        }
    }

    fn days_cell(&self) -> String {
        format!("{}/{}", self.days.len(), self.days_in_group.len())
    }

    /// What more than half of the period's hands have in common, where a teacher should know.
    fn habits(&self) -> Vec<Habit> {
        let Effort { hands, with_hints, with_misses, passed, .. } = self.effort;
        let hints = if with_hints == hands { Habit::AlwaysHints } else { Habit::Hints };
        let counts = [(hints, with_hints), (Habit::Misses, with_misses), (Habit::Passes, passed)];
        let is_usual = |&(_, count): &(Habit, usize)| hands >= FEWEST_HANDS && 2 * count > hands;
        counts.into_iter().filter(is_usual).map(|(habit, _)| habit).collect()
    }
}

#[cfg(test)]
mod tests;
