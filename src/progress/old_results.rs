//! A room's results file: JSON Lines that `mark` reads, a line for each seat's part in each hand.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use super::append;
use crate::cards::{Hand, HouseRules, Target};
use crate::game::room::Finished;
use crate::lines::Lines;

const VERSION: u32 = 1;
/// While the disk is full, this much waits in memory and is written once there is room.
const WAITING_BYTES: usize = 1024 * 1024;

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    at: Timestamp,
    name: &'a str,
    cards: &'a Hand,
    target: Target,
    #[serde(skip_serializing_if = "HouseRules::is_standard")]
    rules: HouseRules,
    answer: &'a str,
    millis: u128,
    hints: u16,
    misses: u16,
}

#[derive(Debug)]
pub(crate) struct Results {
    pub path: PathBuf,
    /// Opened at the first result, so that a room in which nobody played leaves no file.
    file: Option<BufWriter<File>>,
    pub is_empty: bool,
}

impl Results {
    pub fn at(path: PathBuf) -> Self {
        Self { path, file: None, is_empty: true }
    }

    /// Opens the file to append to. One that holds anything but results is refused with
    /// `InvalidData`, as it was probably named by mistake.
    pub fn open(&mut self) -> io::Result<&mut BufWriter<File>> {
        if let Some(file) = self.file.take() {
            return Ok(self.file.insert(file));
        }
        let file = append::open(&self.path)?;
        let is_new = file.metadata()?.len() == 0;
        if !is_new && !holds_results(&file)? {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let closing = if is_new || std::fs::read(&self.path)?.ends_with(b"\n") {
            b""
        } else {
            b"\n".as_slice()
        };
        let file = self.file.insert(BufWriter::with_capacity(WAITING_BYTES, file));
        file.write_all(closing)?;
        Ok(file)
    }

    /// The lines are with the operating system when this returns, so a killed host loses none.
    pub fn append(&mut self, hands: &[Finished], at: Timestamp) -> io::Result<()> {
        self.is_empty = false;
        let file = self.open()?;
        for Finished { name, played, .. } in hands {
            let mut line = serde_json::to_vec(&Line {
                version: VERSION,
                at,
                name: name.as_str(),
                cards: &played.puzzle.hand,
                target: played.puzzle.terms.target,
                rules: played.puzzle.terms.rules,
                answer: played.answer.as_deref().unwrap_or_default(),
                millis: played.time.as_millis(),
                hints: played.hints,
                misses: played.misses,
            })?;
            line.push(b'\n');
            file.write_all(&line)?;
        }
        file.flush()
    }
}

/// Whether the first whole line of a file is a result. A history has no `name`, and the settings
/// and the output of `mark --json` have no `at`.
fn holds_results(file: &File) -> io::Result<bool> {
    let mut lines = Lines::new(file);
    while let Some(line) = lines.next_line()? {
        // An editor on Windows may have put a byte-order mark in front.
        let text = line.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line.bytes);
        let is_cut_short = text.starts_with(b"{\"version\":") && !text.trim_ascii().ends_with(b"}");
        if is_cut_short || text.trim_ascii().is_empty() {
            continue;
        }
        let line: Value = serde_json::from_slice(text).unwrap_or_default();
        return Ok(["version", "at", "name", "cards"].iter().all(|key| line.get(key).is_some()));
    }
    Ok(false)
}
