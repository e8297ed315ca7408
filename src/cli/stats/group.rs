//! `make24 stats --group`: the report of a group.

use std::io::{self, Write};

use jiff::civil::Date;
use serde::Serialize;

use crate::classroom::{GroupReport, Markbook, Period, PupilDay, ReportPages};
use crate::cli::args::StatsArgs;
use crate::cli::console::{Console, write_json};
use crate::cli::output::{self, Format};
use crate::clock::Now;
use crate::course::Lesson;
use crate::problem::Problem;
use crate::progress::{Group, Stats};

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    lesson: Option<usize>,
    unaided: usize,
    days: Vec<DayJson>,
    #[serde(flatten)]
    stats: Stats,
}

#[derive(Serialize)]
struct DayJson {
    date: Date,
    hands: usize,
    unaided: usize,
    lesson: Option<usize>,
}

pub(super) fn run(args: &StatsArgs, group: &Group, console: &mut Console) -> Result<(), Problem> {
    let mut book = Markbook::of_group(group);
    console.note_notices(std::mem::take(&mut book.notices));
    let period = match args.day {
        None => Period::All,
        Some(day) if book.days().contains(&day) => Period::Day(day),
        Some(day) => return Err(Problem::NobodyPlayedOn(day, book.days().pop())),
    };
    let report = GroupReport::new(&book, period);
    let wording = console.wording();
    let mut document = Vec::new();
    if args.json {
        write_pupils(&book, &report, &mut document)?;
    } else {
        let path = args.output.as_deref();
        match Format::of_report(args.csv, path)? {
            Format::Csv => report.write_csv(&mut document)?,
            Format::Html => document = report.html(ReportPages::ClassAndPupils, wording).into(),
            Format::Text | Format::Workbook => {
                document = report.text(wording, output::text_width(path)).into();
            }
        }
    }
    match &args.output {
        Some(path) => output::write(path, &document, console),
        None => Ok(console.raw().write_all(&document)?),
    }
}

fn write_pupils(book: &Markbook, report: &GroupReport, out: &mut Vec<u8>) -> io::Result<()> {
    let now = Now::read();
    let day_json = |&PupilDay { date, effort, lesson }: &PupilDay| DayJson {
        date,
        hands: effort.hands,
        unaided: effort.unaided,
        lesson: lesson.map(Lesson::number),
    };
    for (pupil, diary) in report.pupils.iter().zip(book.diaries()) {
        let json = PupilJson {
            name: &pupil.name,
            lesson: pupil.place.lesson.map(Lesson::number),
            unaided: pupil.effort.unaided,
            days: pupil.days.iter().map(day_json).collect(),
            stats: Stats::of(diary.history(), now.timestamp, now.today),
        };
        write_json(&json, out)?;
    }
    Ok(())
}
