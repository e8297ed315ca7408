//! Syncs a room's files on another thread. A sync takes milliseconds, and sixty players who answer
//! at once must not wait for each other's.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::append::{self, Appended};
use super::backlog::Backlog;

/// A sync waits this long for others, so that it does not slow a burst of verdicts.
const GATHERING: Duration = Duration::from_millis(100);

/// Dropping it waits for the syncs that were asked for.
#[derive(Debug)]
pub(super) struct Syncer {
    requests: Option<Sender<(PathBuf, Appended)>>,
    thread: Option<JoinHandle<()>>,
}

impl Syncer {
    /// A sync that fails is reported through `backlog`.
    pub fn start(backlog: Backlog) -> Self {
        let (requests, inbox) = mpsc::channel::<(PathBuf, Appended)>();
        let work = move || {
            while let Ok(first) = inbox.recv() {
                thread::sleep(GATHERING);
                // One sync serves all the lines that a file has had since the last.
                let mut files = HashMap::new();
                for (path, appended) in [first].into_iter().chain(inbox.try_iter()) {
                    files.entry(path).or_insert(appended);
                }
                for (path, appended) in files {
                    match append::sync(&path, appended) {
                        // The file of a pupil who has been deleted since.
                        Err(error) if error.kind() == ErrorKind::NotFound => {}
                        Err(error) => backlog.add_failure(path, error),
                        Ok(()) => {}
                    }
                }
            }
        };
        Self { requests: Some(requests), thread: thread::Builder::new().spawn(work).ok() }
    }

    pub fn sync_soon(&self, path: PathBuf, appended: Appended) {
        if let Some(requests) = &self.requests {
            // With no thread, the operating system still writes the file out in its own time.
            let _ = requests.send((path, appended));
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
