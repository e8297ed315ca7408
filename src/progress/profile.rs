//! One player's saved settings and history. An I/O error becomes a `Notice`, and play goes on.

use std::io;
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::append::AppendError;
use super::backlog::Backlog;
use super::journal::{Journal, Skipped, wait_briefly};
use super::settings::Settings;
use super::settings_file::{self, MAX_SETTINGS_BYTES, TooLarge};
use super::{History, ProfileName, Record};
use crate::game::Lineup;

/// A problem with saved data. Each kind is reported once per run.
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
    /// The history was still locked when the program ended.
    LeftUnsaved {
        path: PathBuf,
        hands: usize,
    },
    SettingsTooLarge {
        path: PathBuf,
        max_bytes: usize,
    },
    /// A notice about the profile of one of the seats in a match.
    OfSeat(ProfileName, Box<Notice>),
}

#[derive(Debug)]
pub(crate) struct Profile {
    home: PathBuf,
    name: ProfileName,
    settings: Settings,
    journal: Journal,
    /// Shared with the profiles opened through [`Self::sibling`].
    backlog: Backlog,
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
    /// Reads the settings only. The history is not read until [`Self::catch_up`].
    pub fn open(home: PathBuf, name: ProfileName) -> Self {
        Self::open_with(home, name, Backlog::default())
    }

    fn open_with(home: PathBuf, name: ProfileName, backlog: Backlog) -> Self {
        let known = names_in(&home).filter(|other| other.is_same(&name));
        let name = known.min_by_key(|other| *other != name).unwrap_or(name);
        let mut profile = Self {
            settings: Settings::default(),
            journal: Journal::new(file(&home, &name, "history.jsonl"), backlog.clone()),
            backlog,
            history: History::default(),
            notices: Vec::new(),
            told: Vec::new(),
            home,
            name,
        };
        profile.settings = profile.load_settings();
        profile
    }

    /// Opens another profile in the same data folder, creating it if it is new.
    pub fn sibling(&self, name: ProfileName) -> Self {
        let mut sibling = Self::open_with(self.home.clone(), name, self.backlog.clone());
        if !sibling.exists() {
            sibling.settings.lang = self.settings.lang;
            sibling.save_settings(|settings| settings.lang = self.settings.lang);
        }
        sibling
    }

    /// The names of all the profiles in the data folder.
    pub fn family(&self) -> Vec<ProfileName> {
        names_in(&self.home)
            .chain([self.name.clone(), ProfileName::default()])
            .sorted()
            .dedup()
            .collect()
    }

    /// The existing profile whose name equals `name`, ignoring case.
    pub fn known_as(&self, name: &ProfileName) -> Option<ProfileName> {
        self.family().into_iter().find(|known| known.is_same(name))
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
            self.save_settings(change);
        }
    }

    fn path(&self, file_name: &str) -> PathBuf {
        file(&self.home, &self.name, file_name)
    }

    fn load_settings(&mut self) -> Settings {
        let path = self.path("settings.json");
        settings_file::load(&path).unwrap_or_else(|TooLarge| {
            self.tell(Notice::SettingsTooLarge { path, max_bytes: MAX_SETTINGS_BYTES });
            Settings::default()
        })
    }

    fn save_settings(&mut self, change: impl Fn(&mut Settings)) {
        let path = self.path("settings.json");
        let mut saved = self.load_settings();
        change(&mut saved);
        if let Err(error) = settings_file::save(&saved, &path) {
            self.tell(Notice::NotSaving(path, error));
        }
    }

    /// The last match that this player set up.
    pub fn last_match(&self) -> Option<Lineup> {
        settings_file::load::<Lineup>(&self.path("match.json")).ok()?.within_limits()
    }

    pub fn remember_match(&mut self, lineup: &Lineup) {
        let path = self.path("match.json");
        if let Err(error) = settings_file::save(lineup, &path) {
            self.tell(Notice::NotSaving(path, error));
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
        let read = self.journal.read_new(|record| self.history.add(record));
        self.report(read, self.journal.is_locked());
    }

    /// Calls `take` with every saved record, without adding them to `history`.
    pub fn each_record(&mut self, take: impl FnMut(Record)) {
        let mut journal = Journal::new(self.journal.path().to_owned(), self.backlog.clone());
        let read = journal.read_new(take);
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

    /// Saves the record. If that fails, it is still added to `history` for this run.
    pub fn save(&mut self, record: Record) {
        let appended = self.journal.append(&record);
        self.catch_up();
        let Err(failure) = appended else { return };
        if !matches!(failure, AppendError::NotSynced(_)) {
            self.history.add(record);
        }
        let path = self.journal.path().to_owned();
        self.tell(match failure {
            AppendError::Locked => Notice::Locked(path),
            AppendError::NotWritten(error) | AppendError::NotSynced(error) => {
                Notice::NotSaving(path, error)
            }
        });
    }

    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&discriminant(&notice)) {
            self.told.push(discriminant(&notice));
            self.notices.push(notice);
        }
    }

    /// The notices that have arisen since they were last taken.
    pub fn take_all_notices(&mut self) -> Vec<Notice> {
        for (path, error) in self.backlog.take_failures() {
            self.tell(Notice::NotSaving(path, error));
        }
        std::mem::take(&mut self.notices)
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
        self.notices.extend(self.last_try()());
        self.take_unseen_notices()
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use tempfile::TempDir;

    use super::*;
    use crate::game::{Scoring, Who};
    use crate::opponents::Strength;

    fn sample_records() -> Vec<Record> {
        let lines = include_str!("../../tests/data/version-1/history.jsonl").lines();
        lines.filter_map(|line| Record::from_line(line.as_bytes()).ok()).collect()
    }

    /// Returns a profile and an open file that holds the lock on its history.
    fn locked(home: &TempDir) -> (Profile, File) {
        let profile = Profile::open(home.path().to_owned(), ProfileName::default());
        fs::create_dir_all(profile.journal.path().parent().unwrap()).unwrap();
        let lock = File::create(profile.journal.path()).unwrap();
        lock.lock().unwrap();
        (profile, lock)
    }

    #[test]
    fn version_3_keeps_every_field_of_its_records() {
        let sample = include_str!("../../tests/data/version-3/history.jsonl");
        assert!(sample.contains(r#""uncredited":true"#));
        for line in sample.lines() {
            let record = Record::from_line(line.as_bytes()).unwrap();
            assert_eq!(serde_json::to_string(&record).unwrap(), line);
        }
    }

    #[test]
    fn version_3_keeps_its_match_and_its_unfinished_daily() {
        let home = TempDir::new().unwrap();
        let name = ProfileName::default();
        fs::create_dir_all(home.path().join("profiles/default")).unwrap();
        for (file_name, text) in [
            ("settings.json", include_str!("../../tests/data/version-3/settings.json")),
            ("match.json", include_str!("../../tests/data/version-3/match.json")),
        ] {
            fs::write(file(home.path(), &name, file_name), text).unwrap();
        }
        let mut profile = Profile::open(home.path().to_owned(), name);
        let daily = profile.settings().unfinished_daily.unwrap();
        assert_eq!((daily.slot.hand, daily.millis, daily.hints), (2, 1507, 1));

        let lineup = profile.last_match().unwrap();
        let path = profile.path("match.json");
        let as_released = fs::read_to_string(&path).unwrap();
        fs::remove_file(&path).unwrap();
        profile.remember_match(&lineup);
        assert_eq!(fs::read_to_string(&path).unwrap(), as_released);
        let Lineup { entrants, scoring } = lineup;
        assert_eq!(scoring, Scoring::FirstTo { points: 7, penalty: false });
        let seats = [Who::Player("default".to_owned()), Who::Computer(Strength::Even), Who::Guest];
        assert!(entrants.iter().map(|entrant| &entrant.who).eq(&seats));
        let first = &entrants[0];
        assert_eq!((first.head_start.as_secs(), first.answer_time.as_secs()), (3, 32));
        assert_eq!(first.key.as_deref(), Some("Z"));
    }

    #[test]
    fn hands_held_up_by_a_lock_count_at_once_and_are_saved_once_and_in_order() {
        let home = TempDir::new().unwrap();
        let records = sample_records();
        let (mut profile, lock) = locked(&home);
        records[..3].iter().for_each(|record| profile.save(record.clone()));
        assert_eq!(profile.history().total.score.hands, 3);
        assert!(matches!(profile.take_all_notices()[..], [Notice::Locked(_), ..]));

        drop(lock);
        records[3..].iter().for_each(|record| profile.save(record.clone()));
        assert!(profile.finish().is_empty());
        profile.catch_up();
        assert_eq!(profile.history().total.score.hands, 14);
        let lines = records.iter().map(|record| serde_json::to_string(record).unwrap() + "\n");
        assert_eq!(fs::read_to_string(profile.journal.path()).unwrap(), lines.collect::<String>());
    }

    #[test]
    fn the_last_player_is_told_of_hands_that_an_earlier_one_could_not_save() {
        let home = TempDir::new().unwrap();
        let (mut first, _lock) = locked(&home);
        first.save(sample_records().remove(0));
        let mut second = first.sibling(ProfileName::new("Mei").unwrap());
        drop(first);
        assert!(matches!(second.finish()[..], [Notice::LeftUnsaved { hands: 1, .. }]));
    }
}
