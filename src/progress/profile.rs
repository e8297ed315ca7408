//! One player's folder. Trouble with the disk never stops the game; it becomes a notice.

use std::io;
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::journal::{AppendError, Journal, Skipped};
use super::settings::Settings;
use super::{History, ProfileName, Record, settings_file};

/// Something that the player should be told, once.
#[derive(Debug)]
pub(crate) enum Notice {
    NotSaving(PathBuf, io::Error),
    NotRead(PathBuf, io::Error),
    Damaged { path: PathBuf, lines: usize, first: usize },
    Newer(usize),
}

#[derive(Debug)]
pub(crate) struct Profile {
    home: PathBuf,
    name: ProfileName,
    settings: Settings,
    journal: Journal,
    history: History,
    notices: Vec<Notice>,
    told: Vec<Discriminant<Notice>>,
}

fn file(home: &Path, name: &ProfileName, file: &str) -> PathBuf {
    home.join("profiles").join(name.as_str()).join(file)
}

fn names_in(home: &Path) -> impl Iterator<Item = ProfileName> {
    let entries = home.join("profiles").read_dir().into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.filter_map(|entry| ProfileName::new(entry.file_name().to_str()?).ok())
}

impl Profile {
    /// Reads the settings only. The history waits for [`Self::catch_up`].
    pub fn open(home: PathBuf, name: ProfileName) -> Self {
        let known = names_in(&home).filter(|other| other.is_same(&name));
        let name = known.min_by_key(|other| *other != name).unwrap_or(name);
        Self {
            settings: settings_file::load(&file(&home, &name, "settings.json")),
            journal: Journal::new(file(&home, &name, "history.jsonl")),
            history: History::default(),
            notices: Vec::new(),
            told: Vec::new(),
            home,
            name,
        }
    }

    /// Opens another profile of the same home, and makes it if it is new.
    pub fn sibling(&self, name: ProfileName) -> Self {
        let mut sibling = Self::open(self.home.clone(), name);
        if !sibling.exists() {
            sibling.settings.lang = self.settings.lang;
            sibling.save_settings(|settings| settings.lang = self.settings.lang);
        }
        sibling
    }

    /// The names of all the profiles of this home.
    pub fn family(&self) -> Vec<ProfileName> {
        names_in(&self.home)
            .chain([self.name.clone(), ProfileName::default()])
            .sorted()
            .dedup()
            .collect()
    }

    pub fn exists(&self) -> bool {
        self.journal.path().parent().is_some_and(Path::is_dir)
    }

    pub fn name(&self) -> &ProfileName {
        &self.name
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Only the change is saved, so that what another game has saved meanwhile stays.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        if self.settings != before {
            self.save_settings(change);
        }
    }

    fn save_settings(&mut self, change: impl Fn(&mut Settings)) {
        let path = file(&self.home, &self.name, "settings.json");
        let mut saved = settings_file::load(&path);
        change(&mut saved);
        if let Err(error) = settings_file::save(&saved, &path) {
            self.tell(Notice::NotSaving(path, error));
        }
    }

    /// As of the last [`Self::catch_up`].
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes in the hands saved since last time, by this game or by another.
    pub fn catch_up(&mut self) {
        let read = self.journal.read_new(|record| self.history.add(record));
        self.report(read);
    }

    /// Passes on every saved record, without keeping any.
    pub fn each_record(&mut self, take: impl FnMut(Record)) {
        let read = Journal::new(self.journal.path().to_owned()).read_new(take);
        self.report(read);
    }

    fn report(&mut self, read: io::Result<Skipped>) {
        let path = self.journal.path().to_owned();
        match read {
            Err(error) => self.tell(Notice::NotRead(path, error)),
            Ok(Skipped { damaged, first_damaged_line, newer }) => {
                if let Some(first) = first_damaged_line {
                    self.tell(Notice::Damaged { path, lines: damaged, first });
                }
                if newer > 0 {
                    self.tell(Notice::Newer(newer));
                }
            }
        }
    }

    /// A hand that cannot be saved still counts for as long as the game runs.
    pub fn save(&mut self, record: Record) {
        let appended = self.journal.append(&record);
        self.catch_up();
        if let Err(AppendError::NotWritten(_)) = appended {
            self.history.add(record);
        }
        if let Err(AppendError::NotWritten(error) | AppendError::NotSynced(error)) = appended {
            self.tell(Notice::NotSaving(self.journal.path().to_owned(), error));
        }
    }

    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&discriminant(&notice)) {
            self.told.push(discriminant(&notice));
            self.notices.push(notice);
        }
    }

    pub fn take_all_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The notices, less any damage that an earlier game told of: it stays in the file for good.
    pub fn take_unseen_notices(&mut self) -> Vec<Notice> {
        let mut notices = self.take_all_notices();
        notices.retain(|notice| {
            let &Notice::Damaged { lines, .. } = notice else { return true };
            let is_new = lines != self.settings.damaged_lines_told;
            self.remember(|settings| settings.damaged_lines_told = lines);
            is_new
        });
        notices
    }
}
