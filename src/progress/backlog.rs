//! Appends lines in order, and queues those that cannot be written yet: another program has locked
//! their file, the disk is full, or the file cannot be created.
//!
//! A background thread retries, so they are saved even while the player is idle.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::append::{self, AppendError, Appended};
use super::disk::wait_briefly;

const RETRY_EVERY: Duration = Duration::from_millis(200);

/// Clones share one queue, so its lines are still saved after a switch to another profile.
#[derive(Clone, Debug, Default)]
pub(super) struct Backlog(Arc<Mutex<Queues>>);

#[derive(Debug, Default)]
struct Queues {
    waiting: BTreeMap<PathBuf, VecDeque<Vec<u8>>>,
    /// Syncs that failed on another thread, and have yet to be reported.
    failures: Vec<(PathBuf, io::Error)>,
}

/// Why a line is in the queue and not in its file.
#[derive(Debug)]
pub(super) enum Queued {
    Failed(AppendError),
    BehindOthers,
}

impl Backlog {
    /// Appends the line without syncing it. If the file is locked, `waits` says whether to wait a
    /// moment for it.
    pub fn append(&self, path: &Path, line: Vec<u8>, waits: bool) -> Result<Appended, Queued> {
        let mut result = Err(Queued::BehindOthers);
        if !self.queues().waiting.contains_key(path) {
            wait_briefly(|| {
                result = append::append(path, &line).map_err(Queued::Failed);
                !waits || !matches!(result, Err(Queued::Failed(AppendError::Locked)))
            });
        }
        if result.is_err() {
            self.queue(path, line);
            self.retry();
        }
        result
    }

    fn queue(&self, path: &Path, line: Vec<u8>) {
        let mut queues = self.queues();
        if queues.waiting.is_empty() {
            let backlog = self.clone();
            // If the thread cannot start, every read and append still retries.
            let _ = thread::Builder::new().spawn(move || {
                while !backlog.retry() {
                    thread::sleep(RETRY_EVERY);
                }
            });
        }
        queues.waiting.entry(path.to_owned()).or_default().push_back(line);
    }

    /// Appends to each file what it will now take, and returns whether the queue is empty.
    pub fn retry(&self) -> bool {
        let Queues { waiting, failures } = &mut *self.queues();
        waiting.retain(|path, lines| {
            let is_saved = |line: &&Vec<u8>| append::append_again(path, line).is_ok();
            let saved = lines.iter().take_while(is_saved).count();
            lines.drain(..saved);
            if saved > 0
                && let Err(error) = append::sync(path, Appended::FirstLine)
            {
                failures.push((path.clone(), error));
            }
            !lines.is_empty()
        });
        waiting.is_empty()
    }

    pub fn add_failure(&self, path: PathBuf, error: io::Error) {
        self.queues().failures.push((path, error));
    }

    pub fn take_failures(&self) -> Vec<(PathBuf, io::Error)> {
        mem::take(&mut self.queues().failures)
    }

    /// Drops the lines that wait for a file which is to be deleted.
    pub fn forget(&self, path: &Path) {
        self.queues().waiting.remove(path);
    }

    /// Empties the queue, and returns how many lines were dropped for each file.
    pub fn give_up(&self) -> Vec<(PathBuf, usize)> {
        let waiting = mem::take(&mut self.queues().waiting);
        waiting.into_iter().map(|(path, lines)| (path, lines.len())).collect()
    }

    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
