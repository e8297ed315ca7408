//! How soon the lobby and the report are ready for a class that has a school year behind it, and ten years.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Outcome;
use crate::host::{Guest, Host, percentile, write_class_list};

const PUPILS: usize = 40;
const HANDS_IN_A_YEAR: usize = 1200;
const HANDS_IN_A_LESSON: usize = 30;
const RUNS: usize = 5;
/// The lesson that every pupil has reached. It is the first with fractions.
const LESSON: usize = 12;

pub fn run() -> Outcome<()> {
    for hands in [HANDS_IN_A_YEAR, 10 * HANDS_IN_A_YEAR] {
        let home = TempDir::new()?;
        let names = write_class_list(home.path(), PUPILS)?;
        drop(Host::open(home.path(), "--names class.txt")?);
        write_histories(home.path(), hands)?;

        let mut times = Vec::new();
        let mut megabytes = 0.0;
        for _ in 0..RUNS {
            let started = Instant::now();
            let host = Host::open(home.path(), "--group class --class --own-pace")?;
            let guests: Vec<_> =
                names.iter().map(|name| Guest::join(&host, name)).collect::<Outcome<_>>()?;
            times.push(started.elapsed());
            host.press_enter()?;
            guests.into_iter().try_for_each(check_level)?;
            megabytes = host.megabytes()?;
        }
        println!(
            "{PUPILS} pupils with {hands} hands each: all are seated after {:.0} ms; most memory {megabytes:.1} MB",
            percentile(&times, 50)
        );
        let times: Vec<_> = (0..RUNS).map(|_| time_report(home.path())).collect::<Outcome<_>>()?;
        println!("Their report, with a page for each: {:.0} ms", percentile(&times, 50));
    }
    Ok(())
}

fn time_report(home: &Path) -> Outcome<Duration> {
    let mut stats = Command::new(env!("CARGO_BIN_EXE_make24"));
    stats.args(["stats", "--group", "class", "-o", "report.html"]);
    stats.env("MAKE24_HOME", home).current_dir(home);
    let started = Instant::now();
    assert!(stats.output()?.status.success());
    let time = started.elapsed();
    let pages = fs::read_to_string(home.join("report.html"))?.matches("<section").count();
    assert_eq!(pages, 1 + PUPILS);
    Ok(time)
}

/// Shows that the history was read: a new pupil would start with two cards.
fn check_level(mut guest: Guest) -> Outcome<()> {
    for _ in 0..100 {
        if guest.is_in_play() {
            break;
        }
        guest.poll(None)?;
    }
    assert_eq!(guest.view["page"]["cards"].as_array().map(Vec::len), Some(4));
    Ok(())
}

/// A lesson of Own pace each day, in which one hand in four is passed.
fn write_histories(home: &Path, hands: usize) -> Outcome<()> {
    let first_day: Timestamp = "2020-09-01T09:00:00Z".parse()?;
    let mut history = String::new();
    for hand in 0..hands {
        let hours = 24 * (hand / HANDS_IN_A_LESSON) as i64;
        let at = first_day + SignedDuration::from_hours(hours);
        let is_solved = hand % 4 != 0;
        let record = json!({
            "version": 4, "at": at, "day": at.to_string()[..10], "mode": "versus", "origin": "fresh",
            "cards": [1 + hand % 10, 1 + hand / 10 % 10, 1 + hand / 100 % 10, 6], "target": 24,
            "outcome": if is_solved { "solved" } else { "skipped" },
            "answer": is_solved.then_some("(5-1/5)*5"), "millis": 25_000, "misses": 0, "hints": 0,
            "level": "hard", "technique": "fraction", "strength": 1800, "rated": false,
            "rung": {"lesson": LESSON, "next": LESSON, "pitch_millis": 25_000, "placing": false},
            "id": format!("{hand:016x}"),
        });
        writeln!(history, "{record}")?;
    }
    let group = home.join("groups").read_dir()?.next().ok_or("no group")??;
    let group: Value = serde_json::from_slice(&fs::read(group.path())?)?;
    for player in group["players"].as_array().ok_or("no players")? {
        let folder = home.join(player["id"].as_str().ok_or("no id")?);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("history.jsonl"), &history)?;
    }
    Ok(())
}
