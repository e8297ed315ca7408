//! `make24 stats`

use std::io::{self, Write};

use itertools::Itertools;

use super::args;
use super::console::Console;
use super::{Status, locale};
use crate::clock::Now;
use crate::language::Lang;
use crate::progress::{Figures, Profile, ProfileName, Record, Stats};
use crate::text::{Label, Problem, pad, percent, printable};

const NAME_WIDTH: usize = 26;

pub(super) fn run(
    args: &args::Stats,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let mut profile = locale::open_profile(args.profile.as_deref())?;
    console.lang = lang.or(profile.settings().lang).unwrap_or(console.lang);
    if !profile.exists() && *profile.name() != ProfileName::default() {
        console.note(&console.lang.problem(&Problem::NoSuchProfile(profile.name().clone())));
    }
    if args.csv {
        write_csv(&mut profile, console.raw())?;
    } else {
        profile.catch_up();
        let Now { timestamp, today, .. } = Now::read();
        let stats = Stats::of(profile.history(), timestamp, today);
        if args.json { console.json(&stats)? } else { write_text(&stats, console)? }
    }
    console.note_notices(profile.take_all_notices());
    Ok(Status::Yes)
}

fn write_text(stats: &Stats, console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    if stats.total.hands == 0 {
        return console.line(lang.label(Label::NoHistory));
    }
    console.lines([lang.totals(stats), lang.outlook(stats), String::new()])?;
    console.line(&match stats.rating {
        Some(_) => format!(
            "{}  {}  {}",
            lang.rating(stats),
            sparkline(&stats.rating_curve),
            lang.rated_hands(stats.rated_hands)
        ),
        None => lang.label(Label::NoRating).to_owned(),
    })?;
    let levels = stats.levels.iter().map(|(level, figures)| (lang.level(level), figures));
    write_table(Label::ByLevel, levels, console)?;
    let techniques =
        stats.techniques.iter().map(|(technique, figures)| (lang.technique(technique), figures));
    write_table(Label::ByTechnique, techniques, console)?;

    console.lines(["", lang.label(Label::RecentDays)])?;
    let days = stats.recent_days.iter().filter(|day| day.hands > 0);
    console.lines(days.map(|day| {
        format!("  {}{}/{}", pad(&day.date.to_string(), NAME_WIDTH), day.solved, day.hands)
    }))?;
    console.lines(["", lang.label(Label::Bests)])?;
    console
        .lines(lang.bests(stats).map(|(name, best)| format!("  {}{best}", pad(name, NAME_WIDTH))))
}

fn write_table<'a>(
    title: Label,
    rows: impl Iterator<Item = (&'a str, &'a Figures)>,
    console: &mut Console,
) -> io::Result<()> {
    let lang = console.lang;
    let row = |cells: [&str; 4]| {
        cells.iter().zip([NAME_WIDTH + 2, 8, 18, 0]).map(|(cell, width)| pad(cell, width)).join("")
    };
    let header = [title, Label::HandsColumn, Label::Accuracy, Label::MedianColumn]
        .map(|label| lang.label(label));
    console.lines(["", &row(header)])?;
    console.lines(rows.map(|(name, figures)| {
        let filled = figures.accuracy_percent.unwrap_or(0) as usize / 10;
        let accuracy = format!("{:░<10} {}", "█".repeat(filled), percent(figures.accuracy_percent));
        row([
            &format!("  {name}"),
            &figures.hands.to_string(),
            &accuracy,
            &lang.seconds(figures.median_seconds),
        ])
    }))
}

fn sparkline(curve: &[(f64, f64)]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let points = curve.iter().map(|point| point.1).step_by(curve.len().div_ceil(40).max(1));
    let (low, high) = points.clone().minmax().into_option().unwrap_or_default();
    points
        .map(|point| BARS[(((point - low) / (high - low).max(1.0) * 7.0) as usize).min(7)])
        .collect()
}

fn write_csv(profile: &mut Profile, out: &mut impl Write) -> io::Result<()> {
    // csv's own conversion would hide that a pipe was closed.
    let unwrap = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut writer = csv::Writer::from_writer(out);
    let mut result = writer.write_record(COLUMNS);
    profile.each_record(|record| {
        if result.is_ok() {
            result = writer.write_record(cells(&record));
        }
    });
    result.map_err(unwrap)?;
    writer.flush()
}

const COLUMNS: [&str; 15] = [
    "at",
    "day",
    "mode",
    "origin",
    "cards",
    "target",
    "outcome",
    "answer",
    "seconds",
    "misses",
    "hints",
    "level",
    "technique",
    "strength",
    "rated",
];

/// The word that the history file has for a choice, or nothing for `None`.
fn saved_word(choice: impl serde::Serialize) -> String {
    let json = serde_json::to_value(choice).unwrap_or_default();
    json.as_str().unwrap_or_default().to_owned()
}

fn cells(record: &Record) -> [String; COLUMNS.len()] {
    [
        record.at.to_string(),
        record.day.to_string(),
        saved_word(record.mode),
        saved_word(record.origin),
        // Bare, three cards such as 3 8 12 would be taken for a date.
        format!("[{}]", record.cards),
        record.target.to_string(),
        saved_word(record.outcome),
        // The apostrophe stops a spreadsheet from reading -1+25 as a formula, or 8/4/3 as a date.
        record.answer.as_ref().map(|text| format!("'{}", printable(text))).unwrap_or_default(),
        format!("{}.{:03}", record.millis / 1000, record.millis % 1000),
        record.misses.to_string(),
        record.hints.to_string(),
        saved_word(record.level),
        saved_word(record.technique),
        record.strength.map(|strength| strength.to_string()).unwrap_or_default(),
        record.rated.to_string(),
    ]
}
