//! A room's results file: JSON Lines that `mark` reads, a line for each seat's part in each hand.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;

use super::append;
use crate::cards::{Hand, HouseRules, Target};
use crate::game::room::Finished;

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

    /// Opens the file to append to. One that holds anything but JSON Lines is refused with
    /// `InvalidData`, as it was probably named by mistake.
    pub fn open(&mut self) -> io::Result<&mut BufWriter<File>> {
        if let Some(file) = self.file.take() {
            return Ok(self.file.insert(file));
        }
        let mut file = append::open(&self.path)?;
        let mut first = [b'{'];
        let mut closing = &b""[..];
        if file.metadata()?.len() > 0 {
            file.read_exact(&mut first)?;
            closing = append::missing_line_end(&mut file)?;
        }
        // 0xEF begins the byte-order mark that an editor on Windows may have added.
        if !matches!(first, [b'{' | 0xef]) {
            return Err(io::ErrorKind::InvalidData.into());
        }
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
