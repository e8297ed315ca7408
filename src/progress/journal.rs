//! Reads and appends to `history.jsonl`. Existing lines are never changed.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::HandId;
use super::append::{AppendError, Appended};
use super::backlog::{Backlog, Queued};
use super::disk::{self, wait_briefly};
use super::record::{HistoryLine, Record, Unread, Withdrawal, json_line};
use crate::lines::{Lines, MAX_LINE_BYTES};

/// A Windows error number. On other systems no read fails with it.
const ERROR_LOCK_VIOLATION: i32 = 33;

#[derive(Debug, Default)]
pub(super) struct Journal {
    path: PathBuf,
    /// Where the last complete read ended.
    bytes_read: u64,
    lines_read: usize,
    /// How many lines after `bytes_read` were handled by a read that then failed.
    lines_ahead: usize,
    /// Whether the last wait for the lock timed out. While set, the lock is tried once, with no
    /// wait.
    is_locked: bool,
    backlog: Backlog,
    /// Lines queued in `backlog`. They are already in the caller's `History`, so `read_new` skips
    /// them.
    counted_early: Vec<Vec<u8>>,
    /// For each hand that was someone else's, the number of the last line that says so. The hand is
    /// skipped before that line, and counts again if it is given back after it.
    withdrawn: HashMap<HandId, usize>,
    /// A hand has been withdrawn after it was read, so all that was made of it is out of date.
    is_stale: bool,
}

/// Counts of the lines that could not be read as records.
#[derive(Debug, Default)]
pub(super) struct Skipped {
    pub damaged: usize,
    pub first_damaged_line: Option<usize>,
    pub newer: usize,
}

/// Windows fails a read while another game holds the lock to append. This reader tries again.
struct PastLocks<R>(R);

impl<R: Read> Read for PastLocks<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut read = Ok(0);
        wait_briefly(|| {
            read = self.0.read(buffer);
            !read.as_ref().is_err_and(|error| error.raw_os_error() == Some(ERROR_LOCK_VIOLATION))
        });
        read
    }
}

impl Journal {
    pub fn new(path: PathBuf, backlog: Backlog) -> Self {
        Self { path, backlog, ..Self::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another program held the lock at the last read or append.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// A line that is queued will be skipped by [`Self::read_new`] if it is a hand, so the caller
    /// must count it itself.
    pub fn append(&mut self, line: &HistoryLine) -> Result<Appended, Queued> {
        let bytes = json_line(line);
        let appended = self.backlog.append(&self.path, bytes.clone(), !self.is_locked);
        self.is_locked |= matches!(appended, Err(Queued::Failed(AppendError::Locked)));
        if appended.is_err() && matches!(line, HistoryLine::Hand(_)) {
            self.counted_early.push(bytes.trim_ascii_end().to_vec());
        }
        appended
    }

    /// If a withdrawal has undone some of what was read, goes back to the first line and returns
    /// true. The caller must then start afresh too.
    pub fn rewind_if_stale(&mut self) -> bool {
        if !self.is_stale {
            return false;
        }
        let withdrawn = std::mem::take(&mut self.withdrawn);
        *self = Self { withdrawn, ..Self::new(self.path.clone(), self.backlog.clone()) };
        true
    }

    /// Finds the withdrawals before any hand is read, for a caller that cannot start afresh.
    pub fn look_ahead(&mut self) {
        let Ok(file) = File::open(&self.path) else { return };
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        let mut lines = Lines::new(file.take(length));
        let marker = memchr::memmem::Finder::new("withdrawn");
        // An error here comes again, and is reported, when the hands are read.
        while let Ok(Some(line)) = lines.next_line() {
            if marker.find(line.bytes).is_some()
                && let Ok(HistoryLine::Withdrawal(withdrawal)) = HistoryLine::read(line.bytes)
            {
                self.withdraw(withdrawal, line.number);
            }
        }
    }

    /// Records that `line` withdraws these hands. Returns whether that was not known already.
    fn withdraw(&mut self, withdrawal: Withdrawal, line: usize) -> bool {
        let mut is_news = false;
        for hand in withdrawal.withdrawn {
            let last_line = self.withdrawn.entry(hand).or_default();
            is_news |= *last_line < line;
            *last_line = line.max(*last_line);
        }
        is_news
    }

    fn is_withdrawn_later(&self, record: &Record) -> bool {
        let last_line = record.id.and_then(|id| self.withdrawn.get(&id));
        last_line.is_some_and(|&line| line > self.lines_read)
    }

    /// Calls `take` with each record appended since the last read, by this process or another.
    /// After an error, the next call carries on from the first line that was not handled.
    pub fn read_new(&mut self, take: &mut dyn FnMut(Record)) -> io::Result<Skipped> {
        let mut file = match File::open(&self.path) {
            Err(error) if disk::is_missing(&error) => return Ok(Skipped::default()),
            opened => opened?,
        };
        let length = self.settled_length(&mut file)?;
        file.seek(SeekFrom::Start(self.bytes_read))?;
        let rest = PastLocks(file).take(length.saturating_sub(self.bytes_read));
        let skipped = self.read_lines(rest, take)?;
        self.bytes_read = length;
        self.lines_ahead = 0;
        Ok(skipped)
    }

    /// `rest` is the file from `bytes_read` on.
    fn read_lines(&mut self, rest: impl Read, take: &mut dyn FnMut(Record)) -> io::Result<Skipped> {
        let mut lines = Lines::new(rest);
        let mut skipped = Skipped::default();
        for _ in 0..self.lines_ahead {
            lines.next_line()?;
        }
        while let Some(line) = lines.next_line()? {
            self.lines_read += 1;
            self.lines_ahead += 1;
            if let Some(index) = self.counted_early.iter().position(|json| json == line.bytes) {
                self.counted_early.remove(index);
                continue;
            }
            match HistoryLine::read(line.bytes) {
                Ok(HistoryLine::Hand(record)) if self.is_withdrawn_later(&record) => {}
                Ok(HistoryLine::Hand(record)) => take(record),
                Ok(HistoryLine::Withdrawal(withdrawal)) => {
                    self.is_stale |= self.withdraw(withdrawal, self.lines_read);
                }
                Err(_) if line.bytes.trim_ascii().is_empty() => {}
                Err(Unread::Newer) => skipped.newer += 1,
                Err(Unread::Damaged) => {
                    skipped.damaged += 1;
                    skipped.first_damaged_line.get_or_insert(self.lines_read);
                }
            }
        }
        Ok(skipped)
    }

    /// The file's length, leaving out any line that another process is still writing.
    fn settled_length(&mut self, file: &mut File) -> io::Result<u64> {
        let lock = || !disk::is_held_elsewhere(file.try_lock_shared());
        let has_lock = if self.is_locked { lock() } else { wait_briefly(lock) };
        self.is_locked = !has_lock;
        let length = file.metadata()?.len();
        if !self.is_locked {
            let _ = file.unlock();
            return Ok(length);
        }
        // The lock's holder may be half way through a line, so stop at the last line break.
        let start = length.saturating_sub(MAX_LINE_BYTES as u64).max(self.bytes_read);
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.take(length.saturating_sub(start)).read_to_end(&mut tail)?;
        let whole_lines = tail.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        Ok(start + whole_lines as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_outlasts_another_games_append_but_not_a_lock_that_stays() {
        struct LockedFor(usize);
        impl Read for LockedFor {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                let refused = io::Error::from_raw_os_error(ERROR_LOCK_VIOLATION);
                self.0 = self.0.saturating_sub(1);
                if self.0 == 0 { Ok(1) } else { Err(refused) }
            }
        }
        assert_eq!(PastLocks(LockedFor(3)).read(&mut [0]).unwrap(), 1);
        assert!(PastLocks(LockedFor(usize::MAX)).read(&mut [0]).is_err());
    }

    #[test]
    fn after_a_read_fails_anywhere_the_next_gives_each_remaining_record_once() {
        let sample = include_bytes!("../../tests/data/version-1/history.jsonl");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history.jsonl");
        std::fs::write(&path, sample).unwrap();
        let mut all = Vec::new();
        Journal::new(path.clone(), Backlog::default())
            .read_new(&mut |record| all.push(record))
            .unwrap();
        assert_eq!(all.len(), 14);

        for good_bytes in (0..sample.len()).step_by(97) {
            let mut journal = Journal::new(path.clone(), Backlog::default());
            let mut read = vec![];
            let write_only = File::options().append(true).open(&path).unwrap();
            let failing = sample[..good_bytes].chain(write_only);
            assert!(journal.read_lines(failing, &mut |record| read.push(record)).is_err());
            journal.read_new(&mut |record| read.push(record)).unwrap();
            journal.read_new(&mut |record| read.push(record)).unwrap();
            assert_eq!(read, all, "{good_bytes}");
        }
    }
}
