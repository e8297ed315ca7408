//! Hosting a room: its rules, joined to the network, the results file and any linked profiles.

mod devices;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Instant;

use itertools::Itertools;

use self::devices::Device;
pub(crate) use self::devices::{Turned, Viewer};
use super::{Playable, Session};
use crate::clock::Now;
use crate::coach::Level;
use crate::course::Lesson;
use crate::course::Unit;
use crate::game::room::{NoSeat, Phase, Plan, Presence, Room, SeatName};
use crate::game::{House, Mode, Move, NothingToDeal, Reply, Setup};
use crate::language::Lang;
use crate::net::{Address, Call, Listen, Server};
use crate::progress::{Notice, Profile, ProfileName, Record, Results};

#[derive(Debug)]
pub(crate) struct Hosting {
    room: Room,
    /// What the next game deals.
    setup: Setup,
    last_tick: Instant,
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
    pub fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Room) -> T) -> T {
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

    pub fn tick(&mut self, now: Now) {
        let passed = now.instant.saturating_duration_since(self.last_tick);
        self.last_tick = now.instant;
        if self.room.until_deadline().is_some_and(|wait| wait <= passed) {
            self.change(now, |room| room.tick(passed));
        } else {
            self.room.tick(passed);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices
            .drain(..)
            .chain(self.links.values_mut().flat_map(Profile::take_unseen_notices))
            .collect()
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn house(&self) -> House {
        self.setup.house_of(self.room.shared_deal())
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

/// The keyboard answers for the host's own seat, if they have one.
impl Playable for Hosting {
    fn play(&mut self, action: &Move, session: &mut Session) -> Option<Reply> {
        let seat = self.own_seat?;
        self.change(session.now(), |room| room.play(seat, action));
        None
    }
}

/// What only the host can do.
impl Hosting {
    /// Opens a room for the hands of `setup`. With no `results`, they go to a new file in the data
    /// folder.
    pub fn open(
        setup: Setup,
        plan: Plan,
        results: Option<PathBuf>,
        session: &Session,
    ) -> Result<Self, HostError> {
        let server = Server::open(&session.listen, session.bell.clone())
            .map_err(|error| HostError::Listen(session.listen.clone(), error))?;
        let code = server.addresses[0].as_str().rsplit('/').next().unwrap_or_default();
        let usual = session
            .profile
            .home()
            .join("rooms")
            .join(format!("{}-{code}.jsonl", session.now().today));
        let mut file = Results::at(results.clone().unwrap_or(usual));
        if let Some(path) = results {
            file.open().map_err(|error| HostError::Results(path, error))?;
        }
        Ok(Self {
            room: Room::new(plan),
            setup,
            last_tick: session.now().instant,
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
        })
    }

    /// Starts a game. The one after it gets new hands, unless they were given.
    pub fn start(&mut self, now: Now) -> Result<(), NothingToDeal> {
        let setup = self.setup.clone();
        self.setup = setup.reseeded();
        self.change(now, |room| room.start(&setup))
    }

    /// Ends any game, so that its hands are saved, and returns what the host plays next. The guests
    /// are told when this is dropped.
    pub fn close(&mut self, now: Now) -> Setup {
        self.change(now, Room::end_game);
        self.setup.for_mode(Mode::Classic)
    }

    /// Deals by `setup` from the next game on.
    pub(super) fn deal_by(&mut self, setup: Setup) -> Result<(), NothingToDeal> {
        setup.check()?;
        self.setup = setup;
        Ok(())
    }

    pub fn set_level(
        &mut self,
        level: Option<Level>,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        self.deal_by(self.setup.at_level(level))?;
        session.profile.remember(|settings| settings.level = level);
        Ok(())
    }

    pub fn show_next_address(&mut self) {
        self.server.addresses.rotate_left(1);
    }

    /// Seats a class list. A name that is too long for a seat is cut.
    pub fn use_class_list(&mut self, names: &[String], now: Now) -> Result<(), Turned> {
        let names: Vec<_> = names
            .iter()
            .map(|name| SeatName::shortened(name))
            .try_collect()
            .map_err(Turned::Name)?;
        self.change(now, |room| room.use_list(&names)).map_err(Turned::NoSeat)
    }

    /// Gives the host a seat, even in a room that is locked or has a class list.
    pub fn take_seat(&mut self, name: &SeatName, now: Now) -> Result<(), NoSeat> {
        let seat = self.change(now, |room| room.add_seat(name, false))?;
        self.change(now, |room| room.set_presence(seat, Presence::Here));
        self.own_seat = Some(seat);
        Ok(())
    }

    /// From now on the seat's hands are saved to the profile, which leaves any other seat. In the
    /// lobby, its level for Own pace comes from the profile too.
    pub fn link_seat(&mut self, seat: usize, profile: Option<Profile>) {
        self.links.remove(&seat);
        let Some(mut profile) = profile else { return };
        profile.catch_up();
        let is_in_lobby = self.room.phase() == Phase::Lobby;
        let Some(linked) = self.room.seat_mut(seat) else { return };
        if is_in_lobby {
            let reached = match profile.history().course().next_unit() {
                Some(Unit::Lesson(lesson)) => Some(lesson),
                Some(Unit::Test(stage)) => stage.lessons().last(),
                None => Lesson::ALL.last().copied(),
            };
            linked.pitch.start_from(profile.history().latest_hands(), reached);
        }
        self.links.retain(|_, other| other.name() != profile.name());
        self.links.insert(seat, profile);
    }
}
