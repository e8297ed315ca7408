//! All that a hosted room saves: each hand goes to the results, and to its player's history.

use std::collections::BTreeMap;
use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::append::AppendError;
use super::backlog::{Backlog, Queued};
use super::identity::RandomId;
use super::notice::Notices;
use super::record::{HistoryLine, Withdrawal};
use super::syncer::Syncer;
use super::{HandId, History, Notice, PlayerId, Profile, Record, results};
use crate::clock::Now;
use crate::game::{Mode, Played};
use crate::names::FullName;

/// Whose a hand is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Owner {
    pub name: FullName,
    /// `None` for a guest, whose hands only the results keep.
    pub player: Option<PlayerId>,
}

#[derive(Debug)]
pub(crate) struct Ledger {
    home: PathBuf,
    results: PathBuf,
    /// The players whose histories have been read.
    players: BTreeMap<PlayerId, Profile>,
    /// The hands of this room in their order, each with its present owner.
    hands: Vec<(HandId, Owner, Record)>,
    /// The host's own, so that [`Profile::finish`] counts what the room could not save.
    backlog: Backlog,
    syncer: Syncer,
    notices: Notices,
}

impl Ledger {
    /// No file is made before the first hand, so a room in which nobody played leaves none.
    pub fn new(host: &Profile, results: PathBuf) -> Self {
        Self {
            home: host.home().to_owned(),
            results,
            players: BTreeMap::new(),
            hands: Vec::new(),
            backlog: host.backlog().clone(),
            syncer: Syncer::start(host.backlog().clone()),
            notices: Notices::default(),
        }
    }

    /// Makes sure that results can go to a file that the host has named. One that holds anything
    /// else is refused with `InvalidData`, as it was probably named by mistake.
    pub fn check_results(path: &Path) -> io::Result<()> {
        results::check(path)
    }

    /// Sends the results to another file, unless there are some already: a correction must be in
    /// the same file as its hands.
    pub fn set_results(&mut self, path: PathBuf) {
        if self.hands.is_empty() {
            self.results = path;
        }
    }

    /// The results file, once a hand of this room has been written to it.
    pub fn results(&self) -> Option<&Path> {
        let is_written = !self.hands.is_empty() && self.results.exists();
        is_written.then_some(&self.results)
    }

    /// Saves a hand. It is with the operating system when this returns, so call this before the
    /// player is told: a host that is killed then loses no hand that was acknowledged.
    pub fn add(&mut self, owner: &Owner, played: &Played, mode: Mode, now: Now) -> HandId {
        let id = HandId(RandomId::new());
        let record = Record { id: Some(id), ..Record::new(played, mode, now.timestamp, now.today) };
        self.add_to_results(results::hand_line(id, owner, &record));
        if let Some(player) = &owner.player {
            self.add_to_history(player, HistoryLine::Hand(record.clone()));
        }
        self.hands.push((id, owner.clone(), record));
        id
    }

    /// Makes hands of this room `to`'s, in the results and in the histories. This mends play under
    /// the wrong name, gives a guest's hands to a player, and records a new name.
    pub fn give(&mut self, hands: &[HandId], to: &Owner, now: Now) {
        let mut moved = Vec::new();
        for (id, owner, record) in &mut self.hands {
            if hands.contains(id) && owner != to {
                let from = std::mem::replace(owner, to.clone());
                moved.push((*id, from.player, record.clone()));
            }
        }
        let ids = moved.iter().map(|(id, ..)| *id).collect_vec();
        for some in ids.chunks(Withdrawal::MOST_HANDS) {
            self.add_to_results(results::correction_line(some, to, now.timestamp));
        }
        moved.retain(|(_, from, _)| *from != to.player);
        if let Some(player) = &to.player {
            for (.., record) in &moved {
                self.add_to_history(player, HistoryLine::Hand(record.clone()));
            }
        }
        let losers = moved.into_iter().filter_map(|(id, from, _)| Some((from?, id)));
        for (player, ids) in losers.into_group_map() {
            for some in ids.chunks(Withdrawal::MOST_HANDS) {
                let withdrawal = Withdrawal::new(some, now.timestamp);
                self.add_to_history(&player, HistoryLine::Withdrawal(withdrawal));
            }
        }
    }

    /// A player's history, with all that any running game has saved to it so far.
    pub fn history(&mut self, player: &PlayerId) -> &History {
        let profile = self.profile(player);
        profile.catch_up();
        profile.history()
    }

    /// The hands of this room, oldest first, as corrected.
    pub fn hands(&self) -> impl Iterator<Item = (HandId, &Owner, &Record)> {
        self.hands.iter().map(|(id, owner, record)| (*id, owner, record))
    }

    /// Drops all that is held of a player, whose files are about to be deleted.
    pub fn forget(&mut self, player: &PlayerId) {
        if let Some(profile) = self.players.remove(player) {
            self.backlog.forget(profile.history_path());
        }
        self.hands.retain(|(_, owner, _)| owner.player.as_ref() != Some(player));
    }

    /// Each kind of notice comes once, however many players it concerns.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let of_players = self.players.values_mut().flat_map(Profile::take_unseen_notices);
        for notice in of_players.unique_by(discriminant) {
            self.notices.tell(notice);
        }
        self.notices.take()
    }

    fn profile(&mut self, player: &PlayerId) -> &mut Profile {
        self.players.entry(player.clone()).or_insert_with(|| {
            Profile::open_with(self.home.clone(), player.clone(), self.backlog.clone())
        })
    }

    fn add_to_history(&mut self, player: &PlayerId, line: HistoryLine) {
        let profile = self.profile(player);
        if let Some(appended) = profile.append(line) {
            let path = profile.history_path().to_owned();
            self.syncer.sync_soon(path, appended);
        }
    }

    fn add_to_results(&mut self, line: Vec<u8>) {
        let error = match self.backlog.append(&self.results, line, true) {
            Ok(appended) => return self.syncer.sync_soon(self.results.clone(), appended),
            Err(Queued::BehindOthers) => return,
            Err(Queued::Failed(AppendError::Locked)) => io::ErrorKind::ResourceBusy.into(),
            Err(Queued::Failed(AppendError::NotWritten(error))) => error,
        };
        self.notices.tell(Notice::ResultsNotSaved(self.results.clone(), error));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::game::Outcome;
    use crate::progress::tests::played;
    use crate::progress::{Group, ProfileName};

    struct Class {
        home: TempDir,
        host: Profile,
        group: Group,
        ledger: Ledger,
    }

    impl Class {
        fn new() -> Self {
            let home = TempDir::new().unwrap();
            let host = Profile::open(home.path().to_owned(), ProfileName::default());
            let names = ["Ava Reed", "Ben Cole"].map(str::to_owned);
            let group = host.groups().use_list(None, "4B", &names).unwrap().group;
            let ledger = Ledger::new(&host, home.path().join("rooms/today.jsonl"));
            Self { home, host, group, ledger }
        }

        fn owner(&self, name: &str) -> Owner {
            match self.group.find(name) {
                Some(member) => {
                    Owner { name: member.name.clone(), player: Some(member.id.clone()) }
                }
                None => Owner { name: FullName::new(name).unwrap(), player: None },
            }
        }

        fn play(&mut self, name: &str, outcome: Outcome) -> HandId {
            self.ledger.add(&self.owner(name), &played(outcome), Mode::Versus, Now::fixed())
        }

        fn give(&mut self, hands: &[HandId], name: &str) {
            self.ledger.give(hands, &self.owner(name), Now::fixed());
        }

        /// The same in the open room, in the next run, and in a list of the records.
        fn hands_of(&mut self, name: &str) -> u32 {
            let member = self.group.find(name).unwrap();
            let hands = self.ledger.history(&member.id).score().hands;
            let mut reopened = self.group.profile_of(member);
            reopened.catch_up();
            assert_eq!(reopened.history().score().hands, hands);
            let mut listed = 0;
            reopened.each_record(|record| listed += u32::from(record.counts()));
            assert_eq!(listed, hands);
            assert!(reopened.take_all_notices().is_empty());
            hands
        }

        fn results(&self) -> String {
            fs::read_to_string(self.ledger.results().unwrap()).unwrap()
        }
    }

    #[test]
    fn hands_that_are_given_away_and_back_count_once_for_their_last_owner() {
        let mut class = Class::new();
        class.play("Ava", Outcome::Solved);
        class.play("Ava", Outcome::Unfinished);
        let hands = [class.play("Ava", Outcome::Solved), class.play("Ava", Outcome::Wrong)];
        assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [3, 0]);
        let before = class.results();

        class.give(&hands, "Ben");
        class.give(&hands, "Ben");
        assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [1, 2]);
        assert_eq!(class.results().strip_prefix(&before).unwrap().lines().count(), 1);
        class.give(&hands[..1], "Ava");
        assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [2, 1]);
    }

    #[test]
    fn a_guest_reaches_a_history_only_when_the_host_gives_them_to_a_player() {
        let mut class = Class::new();
        let hands = (0..450).map(|_| class.play("Guest", Outcome::Solved)).collect_vec();
        assert!(!class.home.path().join("pupils").exists());
        class.give(&hands, "Ben");
        class.give(&hands, "Ava");
        assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [450, 0]);
    }

    #[test]
    fn results_that_cannot_be_created_are_all_saved_later_or_counted_at_exit() {
        for is_mended in [true, false] {
            let mut class = Class::new();
            let obstacle = class.home.path().join("rooms");
            fs::write(&obstacle, "").unwrap();
            for _ in 0..15 {
                class.play("Guest", Outcome::Solved);
            }
            assert!(matches!(class.ledger.take_notices()[..], [Notice::ResultsNotSaved(..)]));
            assert_eq!(class.ledger.results(), None);
            if is_mended {
                fs::remove_file(obstacle).unwrap();
                class.play("Guest", Outcome::Wrong);
                assert_eq!(class.results().lines().count(), 16);
                assert!(class.host.finish().is_empty());
            } else {
                assert!(matches!(class.host.finish()[..], [Notice::LeftUnsaved { hands: 15, .. }]));
            }
        }
    }

    #[test]
    fn deleting_a_pupil_leaves_nothing_of_them_and_all_of_the_others() {
        let mut class = Class::new();
        let bens = class.play("Ava", Outcome::Solved);
        let avas = class.play("Ben", Outcome::Wrong);
        class.play("Ava", Outcome::Wrong);
        class.give(&[bens], "Ben");
        class.give(&[avas], "Ava");
        let ava = class.owner("Ava").player.unwrap();
        class.ledger.forget(&ava);
        class.group.delete_member(&ava).unwrap();

        let results = class.results();
        assert!(!results.contains("Ava") && !results.contains(&String::from(ava.clone())));
        assert_eq!(results.matches("\"cards\"").count(), 1);
        assert!(results.contains("solved") && !ava.folder(class.home.path()).exists());
        assert_eq!(class.hands_of("Ben"), 1);

        class.group.delete().unwrap();
        for folder in ["rooms", "pupils", "groups"] {
            assert_eq!(class.home.path().join(folder).read_dir().unwrap().count(), 0, "{folder}");
        }
    }
}
