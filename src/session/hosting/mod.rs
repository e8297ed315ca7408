//! Hosting a room: its rules, joined to the network, its group and the files that it saves to.

mod devices;
mod group;
mod mending;
mod views;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use itertools::Itertools;

use self::devices::{Device, HeldJoin, Knock};
use self::mending::SeatOwner;
use self::views::PageRequest;
pub(crate) use self::views::{DoorNotice, Viewer};
use super::{Playable, RoomProblem, Session};
use crate::clock::Now;
use crate::coach::Level;
use crate::game::room::{NoSeat, Plan, Presence, ResultId, Room, SeatName, SetAside};
use crate::game::{House, Mode, Move, NothingToDeal, Reply, Setup};
use crate::net::messages::Ask;
use crate::net::{Address, Server};
use crate::progress::{Group, HandId, Ledger, Notice};

/// After a guest changes the room, the others are told this much later. When all answer at once,
/// the verdicts then go out first, and each guest gets one new view and not one for every answer.
const REFRESH_DELAY: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub(crate) struct Hosting {
    room: Room,
    /// What the next game deals.
    setup: Setup,
    /// The moment up to which the room's time has passed.
    last_tick: Instant,
    group: Option<Group>,
    /// What was read from the class list that the room was opened with, for the lobby to show.
    pub list_report: Option<String>,
    /// By seat. A seat with no entry is a guest's.
    owners: HashMap<usize, SeatOwner>,
    /// The host's own seat, if they play.
    own_seat: Option<usize>,
    /// By seat. This and the next two hold calls, so they are declared before `server`: a dropped
    /// call tells its guest that the room has closed, which needs the server.
    devices: BTreeMap<usize, Device>,
    answers: VecDeque<PageRequest>,
    held_joins: Vec<HeldJoin>,
    /// By the seat that each asks for.
    knocks: HashMap<usize, Knock>,
    server: Server,
    ledger: Ledger,
    /// The folder of the results file, unless the host named a file.
    results_folder: Option<PathBuf>,
    /// The id under which the ledger saved each of the room's results.
    saved: HashMap<ResultId, HandId>,
    /// See [`SeatView::run`](crate::net::messages::SeatView::run).
    run: u32,
    /// When the host closed the room.
    closed_at: Option<Now>,
    /// Goes up whenever the room may have changed.
    revision: u64,
    /// The `revision` that [`Self::take_news`] last reported.
    revision_shown: u64,
    /// The last [`SeatView::serial`](crate::net::messages::SeatView::serial) that was sent.
    views_sent: u64,
    /// The waiting guests are not brought up to date before this.
    next_refresh: Option<Instant>,
}

impl Hosting {
    /// Opens a room for the hands of `setup`. With no `results`, they go to a file in the data
    /// folder.
    pub fn open(
        setup: Setup,
        plan: Plan,
        results: Option<PathBuf>,
        session: &Session,
    ) -> Result<Self, RoomProblem> {
        // Building the room is slow, so it comes before listening. Between listening and setting a
        // group's saved code, the server refuses the devices that come back with that code.
        let room = Room::new(plan);
        let server = Server::open(&session.listen, session.bell.clone())
            .map_err(|error| RoomProblem::CannotListen(session.listen.clone(), error))?;
        if let Some(path) = &results {
            Ledger::check_results(path)
                .map_err(|error| RoomProblem::CannotSaveResults(path.clone(), error))?;
        }
        let mut hosting = Self {
            room,
            setup,
            last_tick: session.now().instant,
            group: None,
            list_report: None,
            owners: HashMap::new(),
            own_seat: None,
            devices: BTreeMap::new(),
            answers: VecDeque::new(),
            held_joins: Vec::new(),
            knocks: HashMap::new(),
            server,
            results_folder: results.is_none().then(|| session.profile.home().join("rooms")),
            ledger: Ledger::new(&session.profile, results.unwrap_or_default()),
            saved: HashMap::new(),
            run: rand::random(),
            closed_at: None,
            revision: 0,
            revision_shown: 0,
            views_sent: 0,
            next_refresh: None,
        };
        hosting.name_results(session.now());
        Ok(hosting)
    }

    fn name_results(&mut self, now: Now) {
        if let Some(folder) = &self.results_folder {
            let name = format!("{}-{}.jsonl", now.today, self.server.code());
            self.ledger.set_results(folder.join(name));
        }
    }

    /// Every change to the room goes through here, so that its results are written at once.
    pub fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Room) -> T) -> T {
        let outcome = change(&mut self.room);
        self.after_change(now);
        outcome
    }

    fn after_change(&mut self, now: Now) {
        self.revision += 1;
        for hand in self.room.take_finished() {
            if let Some(owner) = self.owner_of(hand.seat) {
                let mode = self.room.plan().mode.saved_as();
                let id = self.ledger.add(&owner, &hand.played, mode, now);
                self.saved.insert(hand.id, id);
            }
        }
    }

    /// Moves on to `now`, and takes the guests' calls. Each counts from when it arrived, so a host
    /// whose terminal has stalled turns no timely answer into a late one.
    pub fn tick(&mut self, now: Now) {
        for call in self.server.calls.try_iter().collect_vec() {
            let instant = call.arrived.min(now.instant).max(self.last_tick);
            let then = Now { instant, ..now };
            self.pass_time(then);
            if !matches!(call.request.ask, Ask::Wait { .. } | Ask::Look) {
                self.next_refresh.get_or_insert(now.instant + REFRESH_DELAY);
            }
            self.take_call(call, then);
        }
        self.pass_time(now);
        self.check_presence(now);
        self.release_joins(now);
        self.check_knocks(now);
        if self.server.follow_networks() {
            self.revision += 1;
        }
        self.next_refresh.take_if(|due| *due <= now.instant);
    }

    fn pass_time(&mut self, now: Now) {
        let passed = now.instant.saturating_duration_since(self.last_tick);
        self.last_tick += passed;
        if self.room.until_deadline().is_some_and(|wait| wait <= passed) {
            self.change(now, |room| room.tick(passed));
        } else {
            self.room.tick(passed);
        }
    }

    /// Starts a game. The one after it gets new hands, unless they were given.
    pub fn start(&mut self, now: Now) -> Result<(), NothingToDeal> {
        // The big screen would show the host's lesson to everyone.
        if let Some(seat) = self.own_seat.filter(|_| !self.room.plan().mode.is_a_game()) {
            self.remove(seat, now);
        }
        let setup = self.setup.clone();
        self.setup = setup.reseeded();
        self.change(now, |room| room.start(&setup))?;
        self.remember_settings(now);
        Ok(())
    }

    /// Ends any game, so that its hands are saved, and returns what the host plays next. The
    /// guests' next pages are their last.
    pub fn close(&mut self, now: Now) -> Setup {
        self.change(now, Room::end_game);
        if !self.saved.is_empty() {
            self.remember_settings(now);
        }
        self.closed_at = Some(now);
        self.next_refresh = None;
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
        self.server.show_next_address();
    }

    /// Seats the host, even in a room that is locked: in the vacant seat of that name, or else in a
    /// new one.
    pub fn take_seat(&mut self, name: &str, now: Now) -> Result<(), NoSeat> {
        let seat = match self.room.seat_named(name) {
            Some((number, seat)) if seat.presence == Presence::Vacant => number,
            Some((_, seat)) if seat.listed_as.is_some() => return Err(NoSeat::Taken),
            _ => {
                let name = SeatName::new(name).map_err(NoSeat::BadName)?;
                self.change(now, |room| room.add_seat(&name))?
            }
        };
        self.change(now, |room| room.set_presence(seat, Presence::Here));
        self.own_seat = Some(seat);
        Ok(())
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.ledger.take_notices()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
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

    /// The house rules that the chosen way to play cannot obey.
    pub fn set_aside(&self) -> Vec<SetAside> {
        self.room.plan().mode.sets_aside(self.house())
    }

    /// Whether hands may have a negative card, or come from a deck that goes above the king.
    fn has_unusual_deck(&self) -> bool {
        let is_given_negative = self.setup.given.iter().any(|given| given.hand.has_negative_card());
        let is_standard = self.setup.dealt().house.terms.rules.is_within_standard_deck();
        self.room.plan().mode.shares_hands() && (is_given_negative || !is_standard)
    }

    /// Whether the host's screen is due a new frame. Like the guests' views, it waits for
    /// [`REFRESH_DELAY`].
    pub fn take_news(&mut self) -> bool {
        let has_news = self.next_refresh.is_none() && self.revision_shown != self.revision;
        if has_news {
            self.revision_shown = self.revision;
        }
        has_news
    }

    pub fn is_closed(&self) -> bool {
        self.closed_at.is_some()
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

    /// The results file, once it has a result.
    pub fn results(&self) -> Option<&Path> {
        self.ledger.results()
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
