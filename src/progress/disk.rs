//! Locking, syncing and replacing files, on file systems that may neither lock nor sync.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for a lock. Another make24 holds one only for a single write.
const LOCK_WAIT: Duration = Duration::from_millis(500);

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

/// Until the result is dropped, other running games wait before they make a profile or change a
/// group in this data folder. If the lock cannot be had, the caller goes on without it.
pub(super) fn lock_folder(home: &Path) -> Option<File> {
    fs::create_dir_all(home).ok()?;
    let lock = File::create(home.join("lock")).ok()?;
    wait_briefly(|| !is_held_elsewhere(lock.try_lock())).then_some(lock)
}

/// Replaces a file's content in one step, so that a crash leaves either the old or the new.
pub(super) fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // The process id keeps two running games from writing the same temporary file.
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(content)?;
        sync(&file)
    };
    write().and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// An editor on Windows may have put one in front.
pub(super) fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Whether an attempt to lock failed because another program holds the lock. Any other failure
/// means that the file system has no locks, and the caller goes on without one.
pub(super) fn is_held_elsewhere(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// Returns once the file's data is on the disk, or at once where the file system cannot sync.
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // A network folder on macOS answers ENOTSUP, which there is not the same as EOPNOTSUPP.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_has_not_failed() {
        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL] {
            assert!(is_unsupported(&errno.into()), "{errno}");
        }
        for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(!is_unsupported(&errno.into()), "{errno}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_refuses_to_sync_counts_as_synced() {
        let file = File::options().write(true).open("/dev/null").unwrap();
        assert!(file.sync_data().is_err() && sync(&file).is_ok());
    }
}
