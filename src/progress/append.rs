//! Adds whole lines to the end of a file that other games share.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::disk;

/// How far an append got before it failed.
#[derive(Debug)]
pub(super) enum AppendError {
    /// Another program holds the file's lock, and nothing was written.
    Locked,
    NotWritten(io::Error),
    NotSynced(io::Error),
}

/// Returns once `lines`, which end in a line break, are on the disk. It never waits for a lock.
pub(super) fn append(path: &Path, lines: &[u8]) -> Result<(), AppendError> {
    let mut file = open(path).map_err(AppendError::NotWritten)?;
    // Where there are no locks, a single appending write still keeps lines whole.
    if disk::is_held_elsewhere(file.try_lock()) {
        return Err(AppendError::Locked);
    }
    let was_empty = write(&mut file, lines).map_err(AppendError::NotWritten)?;
    // A sync can be slow, and other games need not wait for it.
    let _ = file.unlock();
    disk::sync(&file).map_err(AppendError::NotSynced)?;
    if was_empty {
        // A new file's name is in its folder, which may be new too. Not every system lets a
        // folder be synced.
        for folder in path.ancestors().skip(1).take(3) {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
    }
    Ok(())
}

fn open(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options().read(true).append(true).create(true).open(path)
}

/// Returns whether the file was empty.
fn write(file: &mut File, lines: &[u8]) -> io::Result<bool> {
    let was_empty = file.metadata()?.len() == 0;
    let mut last = [b'\n'];
    if !was_empty {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn last line is closed off, so that it cannot spoil the first of these.
    let closing: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[closing, lines].concat())?;
    Ok(was_empty)
}
