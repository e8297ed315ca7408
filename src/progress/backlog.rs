//! A queue of lines that could not be appended because another program had locked their file.
//!
//! A background thread retries, so they are saved even while the player is idle.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::append::{AppendError, append};

const RETRY_EVERY: Duration = Duration::from_millis(200);

/// Clones share one queue, so its lines are still saved after a switch to another profile.
#[derive(Clone, Debug, Default)]
pub(super) struct Backlog(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    waiting: BTreeMap<PathBuf, Vec<Vec<u8>>>,
    /// Appends that got the lock and then failed. They are not retried: that could save a line
    /// twice.
    failures: Vec<(PathBuf, io::Error)>,
}

impl Backlog {
    pub fn has_lines_for(&self, path: &Path) -> bool {
        self.state().waiting.contains_key(path)
    }

    pub fn add(&self, path: &Path, line: Vec<u8>) {
        let mut state = self.state();
        if state.waiting.is_empty() {
            let backlog = self.clone();
            // If the thread cannot start, `Profile` still retries on every read and save.
            let _ = thread::Builder::new().spawn(move || {
                while !backlog.retry() {
                    thread::sleep(RETRY_EVERY);
                }
            });
        }
        state.waiting.entry(path.to_owned()).or_default().push(line);
    }

    /// Tries to append to each file once, and returns whether the queue is now empty.
    pub fn retry(&self) -> bool {
        let State { waiting, failures } = &mut *self.state();
        waiting.retain(|path, lines| match append(path, &lines.concat()) {
            Ok(()) => false,
            Err(AppendError::Locked) => true,
            Err(AppendError::NotWritten(error) | AppendError::NotSynced(error)) => {
                failures.push((path.clone(), error));
                false
            }
        });
        waiting.is_empty()
    }

    pub fn take_failures(&self) -> Vec<(PathBuf, io::Error)> {
        mem::take(&mut self.state().failures)
    }

    /// Empties the queue, and returns how many lines were dropped for each file.
    pub fn give_up(&self) -> Vec<(PathBuf, usize)> {
        let waiting = mem::take(&mut self.state().waiting);
        waiting.into_iter().map(|(path, lines)| (path, lines.len())).collect()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
