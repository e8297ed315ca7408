//! All that a hosted room saves: each hand goes to the results, and to its player's history.

mod transfer;

use std::collections::BTreeMap;
use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use self::transfer::{MovedHand, Transfer};
use super::append::AppendError;
use super::backlog::{Backlog, Queued};
use super::identity::RandomId;
use super::notice::Notices;
use super::record::{HistoryLine, Withdrawal};
use super::syncer::Syncer;
use super::{HandId, History, Notice, PlayerId, Profile, Record, results};
use crate::clock::Now;
use crate::game::{Mode, Played, SavedPitch};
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
    /// Shared with the host's profile, so that [`Profile::finish`] counts what
    /// the room could not save.
    backlog: Backlog,
    syncer: Syncer,
    notices: Notices,
}

impl Ledger {
    /// No file is made before the first hand, so a room in which nobody played leaves none.
    pub fn new(host: &Profile, results: PathBuf) -> Self {
        let mut ledger = Self {
            home: host.home().to_owned(),
            results,
            players: BTreeMap::new(),
            hands: Vec::new(),
            backlog: host.backlog().clone(),
            syncer: Syncer::start(host.backlog().clone()),
            notices: Notices::default(),
        };
        ledger.finish_interrupted_transfer();
        ledger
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
        let mut ids = Vec::new();
        let mut moved = Vec::new();
        for (id, owner, record) in &mut self.hands {
            if hands.contains(id) && owner != to {
                let from = std::mem::replace(owner, to.clone());
                ids.push(*id);
                if from.player != to.player {
                    moved.push(MovedHand { from: from.player, record: record.clone() });
                }
            }
        }
        for some in ids.chunks(Withdrawal::MOST_HANDS) {
            self.add_to_results(results::correction_line(some, to, now.timestamp));
        }
        if !moved.is_empty() {
            self.transfer(&Transfer { at: now.timestamp, to: to.player.clone(), hands: moved });
        }
    }

    /// Changes where a hand leaves its player in Own pace. Call it before the hand is given to
    /// someone of another level.
    pub fn set_pitch(&mut self, hand: HandId, pitch: SavedPitch) {
        if let Some((.., record)) = self.hands.iter_mut().find(|(id, ..)| *id == hand) {
            record.pitch = Some(pitch);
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
mod tests;
