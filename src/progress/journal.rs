//! Reads and appends to `history.jsonl`. Existing lines are never changed.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::append::{AppendError, append};
use super::backlog::Backlog;
use super::disk;
use super::record::{Record, Unread};
use crate::lines::{Lines, MAX_LINE_BYTES};

/// How long to wait for the file lock. Another make24 holds it only for one write.
const LOCK_WAIT: Duration = Duration::from_millis(500);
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
}

/// Counts of the lines that could not be read as records.
#[derive(Debug, Default)]
pub(super) struct Skipped {
    pub damaged: usize,
    pub first_damaged_line: Option<usize>,
    pub newer: usize,
}

/// Repeats `attempt` until it succeeds or [`LOCK_WAIT`] is over, and returns whether it succeeded.
pub(super) fn wait_briefly(mut attempt: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !attempt() {
        if start.elapsed() >= LOCK_WAIT {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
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

    /// Appends and syncs the record. On [`AppendError::Locked`] it is queued in the backlog, and
    /// [`Self::read_new`] will skip it, so the caller must count it itself.
    pub fn append(&mut self, record: &Record) -> Result<(), AppendError> {
        let json = serde_json::to_vec(record).map_err(|e| AppendError::NotWritten(e.into()))?;
        let line = [&json[..], b"\n"].concat();
        let mut appended = Err(AppendError::Locked);
        // Keep records in order: if earlier ones are queued, queue this one behind them.
        if !self.backlog.has_lines_for(&self.path) {
            self.wait_for_lock(|path| {
                appended = append(path, &line);
                !matches!(appended, Err(AppendError::Locked))
            });
        }
        if matches!(appended, Err(AppendError::Locked)) {
            self.backlog.add(&self.path, line);
            self.counted_early.push(json);
        }
        appended
    }

    /// Calls `take` with each record appended since the last read, by this process or another.
    /// After an error, the next call carries on from the first line that was not handled.
    pub fn read_new(&mut self, take: impl FnMut(Record)) -> io::Result<Skipped> {
        let mut file = match File::open(&self.path) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Skipped::default());
            }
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
    fn read_lines(&mut self, rest: impl Read, mut take: impl FnMut(Record)) -> io::Result<Skipped> {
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
            match Record::from_line(line.bytes) {
                Ok(record) => take(record),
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
        self.wait_for_lock(|_| !disk::is_held_elsewhere(file.try_lock_shared()));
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

    /// `attempt` returns whether it got the lock.
    fn wait_for_lock(&mut self, mut attempt: impl FnMut(&Path) -> bool) {
        let mut attempt = || attempt(&self.path);
        let got_lock = if self.is_locked { attempt() } else { wait_briefly(attempt) };
        self.is_locked = !got_lock;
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
        Journal::new(path.clone(), Backlog::default()).read_new(|record| all.push(record)).unwrap();
        assert_eq!(all.len(), 14);

        for good_bytes in (0..sample.len()).step_by(97) {
            let mut journal = Journal::new(path.clone(), Backlog::default());
            let mut read = vec![];
            let write_only = File::options().append(true).open(&path).unwrap();
            let failing = sample[..good_bytes].chain(write_only);
            assert!(journal.read_lines(failing, |record| read.push(record)).is_err());
            journal.read_new(|record| read.push(record)).unwrap();
            journal.read_new(|record| read.push(record)).unwrap();
            assert_eq!(read, all, "{good_bytes}");
        }
    }
}
