//! The report as a spreadsheet, with a row for each pupil.

use std::io::{self, Write};

use itertools::Itertools;

use super::{GroupReport, PupilReport};
use crate::classroom::spreadsheet::{self, CsvColumn, Spreadsheet, optional};
use crate::course::Lesson;
use crate::progress::Mastery;

const COLUMNS: [CsvColumn<PupilReport>; 10] = [
    ("name", |pupil| spreadsheet::words(&pupil.name)),
    ("lesson", |pupil| optional(pupil.place.lesson.map(Lesson::number))),
    ("first_lesson", |pupil| {
        optional(pupil.days.iter().find_map(|day| day.lesson).map(Lesson::number))
    }),
    ("days", |pupil| pupil.days.len().to_string()),
    ("last_day", |pupil| optional(pupil.days.last().map(|day| day.date))),
    ("hands", |pupil| pupil.effort.hands.to_string()),
    ("solved", |pupil| pupil.effort.solved.to_string()),
    ("unaided", |pupil| pupil.effort.unaided.to_string()),
    ("with_hints", |pupil| pupil.effort.with_hints.to_string()),
    ("with_misses", |pupil| pupil.effort.with_misses.to_string()),
];

impl GroupReport {
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let headings = COLUMNS.iter().map(|(heading, _)| (*heading).to_owned());
        let lessons = Lesson::ALL.iter().map(|lesson| format!("lesson_{}", lesson.number()));
        let mut sheet = Spreadsheet::new(out, &headings.chain(lessons).collect_vec())?;
        for pupil in &self.pupils {
            let cells = COLUMNS.iter().map(|(_, cell)| cell(pupil));
            let lessons = pupil.place.mastery.map(|mastery| match mastery {
                Mastery::Secure => "secure",
                Mastery::Working => "working",
                Mastery::NotReached => "not_reached",
                Mastery::TooFewHands => "",
            });
            sheet.row(&cells.chain(lessons.map(str::to_owned)).collect_vec())?;
        }
        sheet.finish()
    }
}
