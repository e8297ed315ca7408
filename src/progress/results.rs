//! A room's results file: JSON Lines that `mark` reads, a line for each seat's part in each hand.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::json_line;
use super::{HandId, Owner, PlayerId, Record, append, disk};
use crate::cards::{Hand, HouseRules, Target};
use crate::game::Outcome;
use crate::lines::Lines;

const VERSION: u32 = 2;

#[derive(Serialize)]
struct HandLine<'a> {
    version: u32,
    at: Timestamp,
    name: &'a str,
    cards: &'a Hand,
    target: Target,
    #[serde(skip_serializing_if = "HouseRules::is_standard")]
    rules: HouseRules,
    answer: &'a str,
    millis: u32,
    hints: u16,
    misses: u16,
    outcome: Outcome,
    day: Date,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a PlayerId>,
    id: HandId,
}

/// A line that reassigns some earlier hands of the file to another name or player.
#[derive(Serialize)]
struct CorrectionLine<'a> {
    version: u32,
    at: Timestamp,
    hands: &'a [HandId],
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a PlayerId>,
}

pub(super) fn hand_line(id: HandId, owner: &Owner, record: &Record) -> Vec<u8> {
    json_line(&HandLine {
        version: VERSION,
        at: record.at,
        name: owner.name.as_str(),
        cards: &record.cards,
        target: record.target,
        rules: record.rules,
        answer: record.answer.as_deref().unwrap_or_default(),
        millis: record.millis,
        hints: record.hints,
        misses: record.misses,
        outcome: record.outcome,
        day: record.day,
        lesson: record.lesson_number(),
        player: owner.player.as_ref(),
        id,
    })
}

pub(super) fn correction_line(hands: &[HandId], to: &Owner, at: Timestamp) -> Vec<u8> {
    let name = to.name.as_str();
    json_line(&CorrectionLine { version: VERSION, at, hands, name, player: to.player.as_ref() })
}

/// Opens or creates the file, and refuses it with `InvalidData` if it holds anything but results.
pub(super) fn check(path: &Path) -> io::Result<()> {
    let file = append::open(path)?;
    if file.metadata()?.len() > 0 && !holds_results(&file)? {
        return Err(io::ErrorKind::InvalidData.into());
    }
    Ok(())
}

/// Whether the first whole line of a file is a result. A history has no `name`, and the settings
/// and the output of `mark --json` have no `at`.
fn holds_results(file: &File) -> io::Result<bool> {
    let mut lines = Lines::new(file);
    while let Some(line) = lines.next_line()? {
        let text = disk::without_byte_order_mark(line.bytes);
        let is_cut_short = text.starts_with(b"{\"version\":") && !text.trim_ascii().ends_with(b"}");
        if is_cut_short || text.trim_ascii().is_empty() {
            continue;
        }
        let line: Value = serde_json::from_slice(text).unwrap_or_default();
        return Ok(["version", "at", "name", "cards"].iter().all(|key| line.get(key).is_some()));
    }
    Ok(false)
}

/// What a line of either kind says of ownership.
#[derive(Default, Deserialize)]
struct Ownership {
    id: Option<HandId>,
    #[serde(default)]
    hands: Vec<HandId>,
    name: String,
    player: Option<PlayerId>,
}

/// Takes the hands and the names of `players` out of every results file in the data folder. This is
/// the one change that is not an append.
pub(super) fn erase(home: &Path, players: &[PlayerId]) -> Result<(), (PathBuf, io::Error)> {
    let files = home.join("rooms").read_dir().into_iter().flatten().flatten();
    for path in files.map(|file| file.path()) {
        if path.is_file() && path.extension().is_some_and(|extension| extension == "jsonl") {
            erase_from(&path, players).map_err(|error| (path, error))?;
        }
    }
    Ok(())
}

fn erase_from(path: &Path, players: &[PlayerId]) -> io::Result<()> {
    let bytes = fs::read(path)?;
    let mentions = |player: &PlayerId| {
        memchr::memmem::find(&bytes, String::from(player.clone()).as_bytes()).is_some()
    };
    if !players.iter().any(mentions) {
        return Ok(());
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let ownership = serde_json::from_slice(disk::without_byte_order_mark(line));
        (line, ownership.unwrap_or_default())
    });
    let lines: Vec<(&[u8], Ownership)> = lines.collect_vec();
    let is_theirs = |line: &Ownership| line.player.as_ref().is_some_and(|p| players.contains(p));
    let mut owners = HashMap::new();
    for (_, line) in &lines {
        owners.extend(line.id.iter().chain(&line.hands).map(|id| (*id, line)));
    }
    let erased: HashSet<_> =
        owners.iter().filter(|(_, owner)| is_theirs(owner)).map(|(id, _)| id).collect();

    let mut kept = Vec::new();
    for (bytes, line) in &lines {
        let is_needless = !line.hands.is_empty() && line.hands.iter().all(|id| erased.contains(id));
        match line.id {
            Some(id) if erased.contains(&id) => {}
            // Someone else played this hand under an erased name.
            Some(id) if is_theirs(line) => kept.extend(under_name(bytes, owners[&id])?),
            None if is_theirs(line) || is_needless => {}
            _ => kept.extend_from_slice(bytes),
        }
    }
    if kept.is_empty() { fs::remove_file(path) } else { disk::replace(path, &kept) }
}

fn under_name(line: &[u8], owner: &Ownership) -> io::Result<Vec<u8>> {
    let mut fields: serde_json::Map<String, Value> =
        serde_json::from_slice(disk::without_byte_order_mark(line))?;
    fields.insert("name".to_owned(), owner.name.as_str().into());
    fields.remove("player");
    fields.extend(owner.player.clone().map(|id| ("player".to_owned(), String::from(id).into())));
    Ok(json_line(&fields))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_accepted(content: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, content).unwrap();
        let is_accepted = check(&path).is_ok();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        is_accepted
    }

    #[test]
    fn results_are_added_only_to_results() {
        let results = include_str!("../../tests/data/room-1/results.jsonl");
        let resaved = format!("\u{feff}\r\n{}", results.replace('\n', "\r\n"));
        let after_a_crash = format!("{}\n{results}", &results[..40]);
        for content in ["", results, &resaved, &after_a_crash] {
            assert!(is_accepted(content), "{content}");
        }
        for content in [
            "\u{feff}Name\nAva\n",
            include_str!("../../tests/data/version-3/history.jsonl"),
            include_str!("../../tests/data/version-3/settings.json"),
            r#"{"name":"Ava","cards":[4,6],"answer":"4*6"}"#,
        ] {
            assert!(!is_accepted(content), "{content}");
        }
    }
}
