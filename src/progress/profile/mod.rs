//! One player's saved settings and history. An I/O error becomes a `Notice`, and play goes on.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::append::{self, AppendError, Appended};
use super::backlog::{Backlog, Queued};
use super::disk::{self, wait_briefly};
use super::journal::{Journal, Skipped};
use super::last_match::{ChosenKeys, SavedMatch};
use super::notice::Notices;
use super::record::{self, HistoryLine};
use super::settings::Settings;
use super::settings_file;
use super::{Groups, History, Member, Notice, PlayerId, ProfileName, Record};
use crate::game::Lineup;
use crate::order::Ordered;

const MATCH_VERSION: u64 = 3;

#[derive(Debug)]
pub(crate) struct Profile {
    home: PathBuf,
    id: PlayerId,
    name: ProfileName,
    /// Whether the folder has been seen. Until then another game may make it, in another spelling.
    has_folder: bool,
    settings: Settings,
    journal: Journal,
    /// Shared with the profiles opened through [`Self::sibling`].
    backlog: Backlog,
    history: History,
    notices: Notices,
}

fn names_in(home: &Path) -> impl Iterator<Item = ProfileName> {
    let entries = home.join("profiles").read_dir().into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.filter_map(|entry| ProfileName::new(entry.file_name().to_str()?).ok())
}

impl Profile {
    /// Reads the settings only. The history is not read until [`Self::catch_up`].
    pub fn open(home: PathBuf, name: ProfileName) -> Self {
        Self::open_with(home, PlayerId::Profile(name), Backlog::default())
    }

    pub(super) fn of_member(home: PathBuf, group: &str, member: &Member) -> Self {
        let mut profile = Self::open_with(home, member.id.clone(), Backlog::default());
        if !member.is_profile() {
            profile.name = ProfileName::of_pupil(group, member.shown.as_str());
        }
        profile
    }

    pub(super) fn open_with(home: PathBuf, id: PlayerId, backlog: Backlog) -> Self {
        let name = match &id {
            PlayerId::Profile(name) => name.clone(),
            PlayerId::Pupil(_) => ProfileName::default(),
        };
        let mut profile = Self {
            settings: Settings::default(),
            journal: Journal::new(id.folder(&home).join("history.jsonl"), backlog.clone()),
            backlog,
            history: History::default(),
            notices: Notices::default(),
            has_folder: false,
            home,
            id,
            name,
        };
        profile.find_folder();
        profile.settings = profile.load_settings();
        profile
    }

    /// Takes the spelling of the saved profile that has this name, if there is one by now.
    fn find_folder(&mut self) {
        if self.has_folder || matches!(self.id, PlayerId::Pupil(_)) {
            return;
        }
        let known = names_in(&self.home).filter(|other| other.is_same(&self.name));
        // An earlier release may have made both `Mia` and `mia`. Each still opens by its own name.
        let Some(name) = known.min_by_key(|other| *other != self.name) else { return };
        self.has_folder = true;
        if name != self.name {
            self.id = PlayerId::Profile(name.clone());
            self.name = name;
            self.journal = Journal::new(self.path("history.jsonl"), self.backlog.clone());
        }
    }

    /// Called before any write. The lock keeps two games from making `Mia` and `mia` at once.
    fn make_folder(&mut self) {
        if self.has_folder || matches!(self.id, PlayerId::Pupil(_)) {
            return;
        }
        let _lock = disk::lock_folder(&self.home);
        self.find_folder();
        // If this fails, so does the write, which reports it.
        self.has_folder = fs::create_dir_all(self.id.folder(&self.home)).is_ok();
    }

    /// Opens another profile in the same data folder, creating it if it is new.
    pub fn sibling(&self, name: ProfileName) -> Self {
        if name == self.name && matches!(self.id, PlayerId::Pupil(_)) {
            let pupil = Self::open_with(self.home.clone(), self.id.clone(), self.backlog.clone());
            return Self { name, ..pupil };
        }
        let id = PlayerId::Profile(name);
        let mut sibling = Self::open_with(self.home.clone(), id, self.backlog.clone());
        if !sibling.exists() {
            sibling.settings.lang = self.settings.lang;
            sibling.save_settings(&|settings| settings.lang = self.settings.lang);
        }
        sibling
    }

    /// The names of all the profiles in the data folder.
    pub fn all_names(&self) -> Vec<ProfileName> {
        names_in(&self.home)
            .chain([self.name.clone(), ProfileName::default()])
            .ordered()
            .dedup()
            .collect()
    }

    /// The existing profile that has the same name, as it is spelt there.
    pub fn known_as(&self, name: &ProfileName) -> Option<ProfileName> {
        self.all_names().into_iter().find(|known| known.is_same(name))
    }

    pub fn exists(&self) -> bool {
        self.journal.path().parent().is_some_and(Path::is_dir)
    }

    /// Whether the history is small enough to read before the first frame without a visible delay.
    pub fn has_short_history(&self) -> bool {
        !self.journal.path().metadata().is_ok_and(|file| file.len() > 64 * 1024)
    }

    /// The data folder.
    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn groups(&self) -> Groups {
        Groups::at(self.home.clone())
    }

    pub(super) fn backlog(&self) -> &Backlog {
        &self.backlog
    }

    pub(super) fn history_path(&self) -> &Path {
        self.journal.path()
    }

    pub fn name(&self) -> &ProfileName {
        &self.name
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Applies `change` here and to a fresh read of the file, so that settings saved meanwhile by
    /// another running game are kept.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        if self.settings != before {
            self.save_settings(&change);
        }
    }

    fn path(&self, file_name: &str) -> PathBuf {
        self.id.folder(&self.home).join(file_name)
    }

    fn load_settings(&mut self) -> Settings {
        let loaded = settings_file::load(&self.path("settings.json"), record::VERSION);
        loaded.map_err(|notice| self.tell(notice)).unwrap_or_default()
    }

    fn save_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.make_folder();
        let path = self.path("settings.json");
        if let Err(notice) = settings_file::change(&path, record::VERSION, change) {
            self.tell(notice);
        }
    }

    /// The last match that this player set up.
    pub fn last_match(&self) -> Option<Lineup> {
        self.saved_match().lineup().within_limits()
    }

    /// The claim keys that were chosen for [`Self::last_match`].
    pub fn last_claim_keys(&self) -> ChosenKeys {
        self.saved_match().keys()
    }

    fn saved_match(&self) -> SavedMatch {
        settings_file::load(&self.path("match.json"), MATCH_VERSION).unwrap_or_default()
    }

    pub fn remember_match(&mut self, lineup: &Lineup, keys: &ChosenKeys) {
        self.make_folder();
        let path = self.path("match.json");
        let replace = |saved: &mut SavedMatch| *saved = SavedMatch::new(lineup, keys);
        if let Err(notice) = settings_file::change(&path, MATCH_VERSION, replace) {
            self.tell(notice);
        }
    }

    /// As of the last [`Self::catch_up`].
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Retries queued writes, then adds to `history` the records that any process has saved since
    /// the last call.
    pub fn catch_up(&mut self) {
        self.backlog.retry();
        self.find_folder();
        let mut read = self.journal.read_new(&mut |record| self.history.add(record));
        while self.journal.rewind_if_stale() {
            self.history = History::default();
            read = self.journal.read_new(&mut |record| self.history.add(record));
        }
        self.report(read, self.journal.is_locked());
    }

    /// Calls `take` with every saved hand that is this player's, without adding them to `history`.
    pub fn each_record(&mut self, mut take: impl FnMut(Record)) {
        let mut journal = Journal::new(self.journal.path().to_owned(), self.backlog.clone());
        journal.look_ahead();
        let read = journal.read_new(&mut take);
        self.report(read, journal.is_locked());
    }

    fn report(&mut self, read: io::Result<Skipped>, is_locked: bool) {
        let path = self.journal.path().to_owned();
        if is_locked {
            self.tell(Notice::Locked(path.clone()));
        }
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

    /// Saves and syncs the record. If it cannot be written yet, it still counts in `history`.
    pub fn save(&mut self, record: Record) {
        let appended = self.append(HistoryLine::Hand(record));
        let path = self.journal.path().to_owned();
        if let Some(Err(error)) = appended.map(|appended| append::sync(&path, appended)) {
            self.tell(Notice::NotSaving(path, error));
        }
        self.catch_up();
    }

    /// Writes a line without syncing it. `None` if it had to be queued.
    pub(super) fn append(&mut self, line: HistoryLine) -> Option<Appended> {
        self.make_folder();
        let queued = match self.journal.append(&line) {
            Ok(appended) => return Some(appended),
            Err(queued) => queued,
        };
        self.catch_up();
        if let HistoryLine::Hand(record) = line {
            self.history.add(record);
        }
        let path = self.journal.path().to_owned();
        match queued {
            Queued::Failed(AppendError::Locked) => self.tell(Notice::Locked(path)),
            Queued::Failed(AppendError::NotWritten(error)) => {
                self.tell(Notice::NotSaving(path, error));
            }
            Queued::BehindOthers => {}
        }
        None
    }

    fn tell(&mut self, notice: Notice) {
        self.notices.tell(notice);
    }

    /// The notices that have arisen since they were last taken.
    pub fn take_all_notices(&mut self) -> Vec<Notice> {
        for (path, error) in self.backlog.take_failures() {
            self.tell(Notice::NotSaving(path, error));
        }
        self.notices.take()
    }

    /// Like [`Self::take_all_notices`], but leaves out damaged lines that an earlier run reported.
    /// They stay in the file, and would otherwise be reported at every start.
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

    /// Returns a function for any thread to call at exit. It retries queued writes for a moment,
    /// those of other profiles too, and returns a notice for each file whose hands are lost.
    pub fn last_try(&self) -> impl Fn() -> Vec<Notice> + Send + use<> {
        let backlog = self.backlog.clone();
        move || {
            wait_briefly(|| backlog.retry());
            let lost = backlog.give_up().into_iter();
            lost.map(|(path, hands)| Notice::LeftUnsaved { path, hands }).collect()
        }
    }

    /// Call this at exit. Runs [`Self::last_try`], and returns all the remaining notices.
    pub fn finish(&mut self) -> Vec<Notice> {
        let lost = self.last_try()();
        self.take_unseen_notices().into_iter().chain(lost).collect()
    }
}

#[cfg(test)]
mod tests;
