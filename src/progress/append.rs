//! Appends whole lines to a file that other running games may also append to.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::disk;

#[derive(Debug)]
pub(super) enum AppendError {
    /// Another program holds the file's lock, and nothing was written.
    Locked,
    /// A part of the line may be in the file. [`append_again`] finishes that part.
    NotWritten(io::Error),
}

/// What an append did, which says how much there is to sync.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Appended {
    FirstLine,
    AnotherLine,
}

/// Hands `line`, which must end in a line break, to the operating system. From then on a killed
/// program cannot lose it, though a power cut can until [`sync`]. Never waits for the lock.
pub(super) fn append(path: &Path, line: &[u8]) -> Result<Appended, AppendError> {
    append_line(path, line, false)
}

/// Like [`append`], for a line whose last append failed.
pub(super) fn append_again(path: &Path, line: &[u8]) -> Result<Appended, AppendError> {
    append_line(path, line, true)
}

fn append_line(path: &Path, line: &[u8], is_retry: bool) -> Result<Appended, AppendError> {
    let mut file = open(path).map_err(AppendError::NotWritten)?;
    // On a file system without locks, one write in append mode still keeps lines whole.
    if disk::is_held_elsewhere(file.try_lock()) {
        return Err(AppendError::Locked);
    }
    let appended = write(&mut file, line, is_retry).map_err(AppendError::NotWritten);
    // Windows may be slow to release the lock of a file that is only closed.
    let _ = file.unlock();
    appended
}

/// Returns once what was appended is on the disk.
pub(super) fn sync(path: &Path, appended: Appended) -> io::Result<()> {
    disk::sync(&File::options().read(true).append(true).open(path)?)?;
    if appended == Appended::FirstLine {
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

fn write(file: &mut File, line: &[u8], is_retry: bool) -> io::Result<Appended> {
    let length = file.metadata()?.len();
    if length == 0 {
        return file.write_all(line).map(|()| Appended::FirstLine);
    }
    // A crash or a full disk may have left the last line unfinished.
    let tail_length = length.min(line.len() as u64);
    let mut tail = vec![0; tail_length as usize];
    file.seek(SeekFrom::Start(length - tail_length))?;
    file.read_exact(&mut tail)?;
    let unfinished = tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    match line.strip_prefix(unfinished).filter(|_| is_retry || unfinished.is_empty()) {
        Some(rest) => file.write_all(rest)?,
        None => file.write_all(&[b"\n", line].concat())?,
    }
    Ok(Appended::AnotherLine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_was_cut_short_anywhere_is_saved_once_and_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lines");
        let line = "{\"n\":2}\n";
        for written in 0..line.len() {
            fs::write(&path, format!("{{\"n\":1}}\n{}", &line[..written])).unwrap();
            append_again(&path, line.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "{\"n\":1}\n{\"n\":2}\n");
        }
        fs::write(&path, "{\"n\":1").unwrap();
        append_again(&path, line.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "{\"n\":1\n{\"n\":2}\n");
    }
}
