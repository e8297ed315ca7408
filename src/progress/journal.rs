//! The file of records. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::record::{Record, Unread};
use crate::lines::Lines;

#[derive(Debug)]
pub(super) struct Journal {
    path: PathBuf,
    bytes_read: u64,
    lines_read: usize,
}

/// The lines that a read passed over.
#[derive(Debug, Default)]
pub(super) struct Skipped {
    pub damaged: usize,
    pub first_damaged_line: Option<usize>,
    pub newer: usize,
}

/// How far an append got before it failed.
pub(super) enum AppendError {
    NotWritten(io::Error),
    NotSynced(io::Error),
}

impl Journal {
    pub fn new(path: PathBuf) -> Self {
        Self { path, bytes_read: 0, lines_read: 0 }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns once the record is on the disk.
    pub fn append(&self, record: &Record) -> Result<(), AppendError> {
        let (file, is_first) = self.write(record).map_err(AppendError::NotWritten)?;
        file.sync_data().map_err(AppendError::NotSynced)?;
        if is_first {
            // A new file's name is in its folder, which may be new too. Not every system lets a
            // folder be synced.
            for folder in self.path.ancestors().skip(1).take(3) {
                let _ = File::open(folder).and_then(|folder| folder.sync_all());
            }
        }
        Ok(())
    }

    fn write(&self, record: &Record) -> io::Result<(File, bool)> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        // Where there are no locks, a single appending write still keeps lines whole.
        let _ = file.lock();
        let is_first = file.metadata()?.len() == 0;
        let mut last = [b'\n'];
        if !is_first {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A torn line is closed off, so that it cannot spoil this one.
        let mut line = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
        serde_json::to_writer(&mut line, record)?;
        line.push(b'\n');
        file.write_all(&line)?;
        Ok((file, is_first))
    }

    /// Passes on each record added since the last read, by this game or by another.
    pub fn read_new(&mut self, mut take: impl FnMut(Record)) -> io::Result<Skipped> {
        let mut skipped = Skipped::default();
        let mut file = match File::open(&self.path) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(skipped);
            }
            opened => opened?,
        };
        // Under the lock, the length falls between two writes. What lies before it never changes.
        let _ = file.lock_shared();
        let length = file.metadata()?.len();
        let _ = file.unlock();
        file.seek(SeekFrom::Start(self.bytes_read))?;
        let mut lines = Lines::new(file.take(length.saturating_sub(self.bytes_read)));
        self.bytes_read = length;
        while let Some(line) = lines.next_line()? {
            self.lines_read += 1;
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
}
