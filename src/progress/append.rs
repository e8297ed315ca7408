//! Appends whole lines to a file that other running games may also append to.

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

/// Appends `lines`, which must end in a line break, and syncs them. Never waits for the lock.
pub(super) fn append(path: &Path, lines: &[u8]) -> Result<(), AppendError> {
    let mut file = open(path).map_err(AppendError::NotWritten)?;
    // On a file system without locks, one write in append mode still keeps lines whole.
    if disk::is_held_elsewhere(file.try_lock()) {
        return Err(AppendError::Locked);
    }
    let was_empty = write(&mut file, lines).map_err(AppendError::NotWritten)?;
    // A sync can be slow, and other games need not wait for it.
    let _ = file.unlock();
    disk::sync(&file).map_err(AppendError::NotSynced)?;
    if was_empty {
        // Sync the parent folders too, or a crash could lose the new file's directory entry. Errors
        // are ignored, since not every system can sync a folder.
        for folder in path.ancestors().skip(1).take(3) {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
    }
    Ok(())
}

pub(super) fn open(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options().read(true).append(true).create(true).open(path)
}

/// Returns whether the file was empty before the write.
fn write(file: &mut File, lines: &[u8]) -> io::Result<bool> {
    let was_empty = file.metadata()?.len() == 0;
    let closing = if was_empty { b"" } else { missing_line_end(file)? };
    file.write_all(&[closing, lines].concat())?;
    Ok(was_empty)
}

/// The line break to write first if a crash left the last line unfinished, and otherwise nothing.
/// `file` must not be empty.
pub(super) fn missing_line_end(file: &mut File) -> io::Result<&'static [u8]> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(if last == [b'\n'] { b"" } else { b"\n" })
}
