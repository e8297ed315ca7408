//! `make24 stats --all`: every profile, side by side.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::current_stats;
use crate::classroom::spreadsheet::{self, CsvColumn, Spreadsheet};
use crate::cli::args::{self, word};
use crate::cli::console::Console;
use crate::cli::locale::open_profile;
use crate::problem::Problem;
use crate::progress::{Profile, Stats};
use crate::text::{Label, columns, percent};

#[derive(Serialize)]
struct Player {
    profile: String,
    #[serde(flatten)]
    stats: Stats,
}

pub(super) fn run(
    args: &args::StatsArgs,
    any: &Profile,
    console: &mut Console,
) -> Result<(), Problem> {
    let mut players = Vec::new();
    for name in any.all_names() {
        let mut profile = open_profile(Some(name.as_str()))?;
        if profile.exists() {
            let stats = current_stats(&mut profile);
            console.note_notices(profile.take_all_notices());
            players.push(Player { profile: profile.name().to_string(), stats });
        }
    }
    if args.json {
        players.iter().try_for_each(|player| console.json(player))?;
    } else if args.csv {
        write_csv(&players, console.raw())?;
    } else if players.is_empty() {
        console.line(console.lang.label(Label::NoHistory))?;
    } else {
        write_text(&players, console)?;
    }
    Ok(())
}

fn write_text(players: &[Player], console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let row = |Player { profile, stats }: &Player| {
        let ours = |text: String| console.spell(&text).into_owned();
        [
            profile.clone(),
            stats.total.hands.to_string(),
            stats.total.solved.to_string(),
            ours(percent(stats.total.accuracy_percent)),
            ours(lang.seconds(stats.total.median_seconds)),
            ours(stats.rating.map_or("−".to_owned(), |rating| rating.to_string())),
            stats.daily_streak.to_string(),
            stats.weakest_technique.map_or("", |technique| lang.technique(technique)).to_owned(),
        ]
    };
    let headings = lang.profile_columns().map(str::to_owned);
    let rows = [headings].into_iter().chain(players.iter().map(row)).collect_vec();
    columns(&rows, 1..7).iter().try_for_each(|line| writeln!(console.raw(), "{line}"))
}

const CSV_COLUMNS: [CsvColumn<Player>; 10] = [
    ("profile", |row| spreadsheet::words(&row.profile)),
    ("hands", |row| row.stats.total.hands.to_string()),
    ("solved", |row| row.stats.total.solved.to_string()),
    ("hinted", |row| row.stats.total.hinted.to_string()),
    ("accuracy_percent", |row| spreadsheet::optional(row.stats.total.accuracy_percent)),
    ("median_seconds", |row| spreadsheet::optional(row.stats.total.median_seconds)),
    ("rating", |row| spreadsheet::optional(row.stats.rating)),
    ("reviews_due", |row| row.stats.reviews_due.to_string()),
    ("daily_streak", |row| row.stats.daily_streak.to_string()),
    ("weakest_technique", |row| spreadsheet::optional(row.stats.weakest_technique.map(word))),
];

fn write_csv(players: &[Player], out: impl Write) -> io::Result<()> {
    let mut sheet = Spreadsheet::new(out, &CSV_COLUMNS.map(|(heading, _)| heading))?;
    for player in players {
        sheet.row(&CSV_COLUMNS.map(|(_, cell)| cell(player)))?;
    }
    sheet.finish()
}
