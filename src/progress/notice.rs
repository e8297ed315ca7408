//! Problems with saved data that do not stop play.

use std::io;
use std::mem::{self, Discriminant};
use std::path::PathBuf;

use super::ProfileName;

#[derive(Debug)]
pub(crate) enum Notice {
    NotSaving(PathBuf, io::Error),
    NotRead(PathBuf, io::Error),
    /// A room's results file cannot be written.
    ResultsNotSaved(PathBuf, io::Error),
    Damaged {
        path: PathBuf,
        lines: usize,
        first: usize,
    },
    Newer(usize),
    /// Another program holds the history's lock.
    Locked(PathBuf),
    /// A file still could not be written when the program ended.
    LeftUnsaved {
        path: PathBuf,
        hands: usize,
    },
    /// The error's kind is `FileTooLarge` for a file past the limit, and `InvalidData` for a
    /// damaged one.
    SettingsNotRead(PathBuf, io::Error),
    /// A notice about the profile of one of the seats in a match.
    OfSeat(ProfileName, Box<Notice>),
}

/// The notices that have yet to be shown. Each kind is accepted once.
#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    told: Vec<Discriminant<Notice>>,
}

impl Notices {
    pub fn tell(&mut self, notice: Notice) {
        let kind = mem::discriminant(&notice);
        if !self.told.contains(&kind) {
            self.told.push(kind);
            self.waiting.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<Notice> {
        mem::take(&mut self.waiting)
    }
}
