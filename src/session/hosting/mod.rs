//! Hosting a room: its rules, joined to the network, the results file and any linked profiles.

mod devices;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;

use self::devices::Device;
pub(crate) use self::devices::{Turned, Viewer};
use super::{Activity, Session};
use crate::clock::Now;
use crate::course::Lesson;
use crate::course::Unit;
use crate::game::room::{NoSeat, Phase, Plan, Presence, Room, SeatName};
use crate::game::{Lineup, Mode, NothingToDeal, Setup};
use crate::language::Lang;
use crate::net::{Address, Call, Listen, Server};
use crate::progress::{Notice, Profile, ProfileName, Record, Results};

#[derive(Debug)]
pub(crate) struct Hosting {
    room: Room,
    /// The host's own seat, if they play.
    own_seat: Option<usize>,
    /// By seat. Declared before `server`, so that waiting guests are told before it stops.
    devices: BTreeMap<usize, Device>,
    /// The open polls of devices that have just lost their seats.
    unseated: Vec<(Call, Lang)>,
    server: Server,
    /// By seat: the profile that its hands are saved to.
    links: BTreeMap<usize, Profile>,
    results: Results,
    notices: Vec<Notice>,
    has_failed_to_save: bool,
    /// Goes up whenever the room may have changed.
    revision: u64,
    /// The last [`crate::net::messages::View::serial`] that was sent.
    views_sent: u64,
    /// The waiting guests are not brought up to date before this.
    next_refresh: Option<Instant>,
}

/// Why a room did not open.
#[derive(Debug)]
pub(crate) enum HostError {
    Listen(Listen, io::Error),
    Results(PathBuf, io::Error),
}

impl Hosting {
    /// Every change to the room goes through here, so that its results are written at once.
    pub(super) fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Room) -> T) -> T {
        let result = change(&mut self.room);
        self.revision += 1;
        let finished = self.room.take_finished();
        if finished.is_empty() {
            return result;
        }
        if let Err(error) = self.results.append(&finished, now.timestamp)
            && !std::mem::replace(&mut self.has_failed_to_save, true)
        {
            self.notices.push(Notice::ResultsNotSaved(self.results.path.clone(), error));
        }
        for hand in finished {
            if let Some(profile) = self.links.get_mut(&hand.seat) {
                profile.save(Record::new(&hand.played, Mode::Versus, now.timestamp, now.today));
            }
        }
        result
    }

    pub(super) fn tick(&mut self, now: Now, passed: Duration) {
        if self.room.until_deadline().is_some_and(|wait| wait <= passed) {
            self.change(now, |room| room.tick(passed));
        } else {
            self.room.tick(passed);
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        self.notices
            .drain(..)
            .chain(self.links.values_mut().flat_map(Profile::take_unseen_notices))
            .collect()
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn own_seat(&self) -> Option<usize> {
        self.own_seat
    }

    /// The first is the one to show.
    pub fn addresses(&self) -> &[Address] {
        &self.server.addresses
    }

    /// Whether any other device has a seat.
    pub fn has_guests(&self) -> bool {
        !self.devices.is_empty()
    }

    pub fn link_of(&self, seat: usize) -> Option<&ProfileName> {
        self.links.get(&seat).map(Profile::name)
    }

    /// The results file, once it has a result.
    pub fn results(&self) -> Option<&PathBuf> {
        Some(&self.results.path).filter(|_| !self.results.is_empty)
    }
}

/// What only the host can do. Each does nothing unless a room is being hosted.
impl Session {
    /// Opens a room for the hands of the current setup. With no `results`, they go to a new file in
    /// the data folder.
    pub fn host(&mut self, plan: Plan, results: Option<PathBuf>) -> Result<(), HostError> {
        let server = Server::open(&self.listen, self.bell.clone())
            .map_err(|error| HostError::Listen(self.listen.clone(), error))?;
        let code = server.addresses[0].as_str().rsplit('/').next().unwrap_or_default();
        let usual =
            self.profile.home().join("rooms").join(format!("{}-{code}.jsonl", self.now().today));
        let mut file = Results::at(results.clone().unwrap_or(usual));
        if let Some(path) = results {
            file.open().map_err(|error| HostError::Results(path, error))?;
        }
        let hosting = Hosting {
            room: Room::new(plan),
            own_seat: None,
            devices: BTreeMap::new(),
            unseated: Vec::new(),
            server,
            links: BTreeMap::new(),
            results: file,
            notices: Vec::new(),
            has_failed_to_save: false,
            revision: 0,
            views_sent: 0,
            next_refresh: None,
        };
        // From the menu, the room takes the player's level and house rules, but not the mode's hands.
        let is_from_flags = matches!(self.activity, Activity::ChoosingSeats);
        let setup =
            if is_from_flags { self.setup.clone() } else { self.setup.for_mode(Mode::Versus) };
        let setup = Setup { lineup: Lineup::default(), ..setup };
        self.keep_daily(Duration::ZERO);
        self.replace_activity(setup, Activity::Hosting(Box::new(hosting)));
        Ok(())
    }

    pub fn hosting(&self) -> Option<&Hosting> {
        if let Activity::Hosting(hosting) = &self.activity { Some(hosting) } else { None }
    }

    fn hosting_mut(&mut self) -> Option<&mut Hosting> {
        if let Activity::Hosting(hosting) = &mut self.activity { Some(hosting) } else { None }
    }

    pub fn room(&self) -> Option<&Room> {
        self.hosting().map(Hosting::room)
    }

    pub fn in_room<T>(&mut self, change: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let now = self.now();
        self.hosting_mut().map(|hosting| hosting.change(now, change))
    }

    /// Starts a game. The one after it gets new hands, unless they were given.
    pub fn start_room(&mut self) -> Result<(), NothingToDeal> {
        let next: Setup = self.setup.reseeded();
        let setup = std::mem::replace(&mut self.setup, next);
        self.in_room(|room| room.start(&setup)).unwrap_or(Ok(()))
    }

    /// Closes or leaves a room, and goes back to playing alone.
    pub fn leave_room(&mut self) -> Result<(), NothingToDeal> {
        self.in_room(Room::end_game);
        self.replace_game(self.setup.for_mode(Mode::Classic))
    }

    pub fn show_next_address(&mut self) {
        self.hosting_mut().into_iter().for_each(|hosting| hosting.server.addresses.rotate_left(1));
    }

    /// Seats a class list. A name that is too long for a seat is cut.
    pub fn use_class_list(&mut self, names: &[String]) -> Result<(), Turned> {
        let names: Vec<_> = names
            .iter()
            .map(|name| SeatName::shortened(name))
            .try_collect()
            .map_err(Turned::Name)?;
        self.in_room(|room| room.use_list(&names)).unwrap_or(Ok(())).map_err(Turned::NoSeat)
    }

    /// Gives the host a seat, even in a room that is locked or has a class list.
    pub fn take_seat(&mut self, name: &SeatName) -> Result<(), NoSeat> {
        let Some(seat) = self.in_room(|room| room.add_seat(name, false)).transpose()? else {
            return Ok(());
        };
        self.in_room(|room| room.set_presence(seat, Presence::Here));
        self.hosting_mut().into_iter().for_each(|hosting| hosting.own_seat = Some(seat));
        Ok(())
    }

    pub fn remove_seat(&mut self, seat: usize) {
        let now = self.now();
        self.hosting_mut().into_iter().for_each(|hosting| hosting.remove(seat, now));
    }

    /// Takes a seat from its device, with its score, so that someone who lost it can join as it.
    pub fn free_seat(&mut self, seat: usize) {
        let now = self.now();
        self.hosting_mut().into_iter().for_each(|hosting| hosting.free(seat, now));
    }

    /// From now on the seat's hands are saved to the profile, which leaves any other seat. In the
    /// lobby, its level for Own pace comes from the profile too.
    pub fn link_seat(&mut self, seat: usize, name: Option<ProfileName>) {
        let profile = name.map(|name| self.profile.sibling(name));
        let Some(hosting) = self.hosting_mut() else { return };
        hosting.links.remove(&seat);
        let Some(mut profile) = profile else { return };
        profile.catch_up();
        let is_in_lobby = hosting.room.phase() == Phase::Lobby;
        let Some(linked) = hosting.room.seat_mut(seat) else { return };
        if is_in_lobby {
            let reached = match profile.history().course().next_unit() {
                Some(Unit::Lesson(lesson)) => Some(lesson),
                Some(Unit::Test(stage)) => stage.lessons().last(),
                None => Lesson::ALL.last().copied(),
            };
            linked.pitch.start_from(profile.history().latest_hands(), reached);
        }
        hosting.links.retain(|_, other| other.name() != profile.name());
        hosting.links.insert(seat, profile);
    }
}
