//! Locking and syncing, on file systems that may offer neither.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};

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
