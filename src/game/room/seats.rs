//! Who is in the room.

use std::cmp::Reverse;
use std::time::Duration;

use super::scores::SeatResult;
use super::{Learner, NoSeat, Phase, Pitch, Room, SeatName, Turn};
use crate::cards::Puzzle;
use crate::course::Progress;
use crate::names::{FullName, is_same_name};
use crate::order::Ordered;

pub(crate) const MAX_SEATS: usize = 60;
/// A pupil who has gone this long without a solve is stuck.
const STUCK_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Here,
    /// Its device has stopped answering, and may come back.
    Away,
    /// No device has it, so its name is free on the door.
    Vacant,
}

/// A player's or a guest's place in the room. It outlives any device.
#[derive(Debug)]
pub(crate) struct Seat {
    /// As devices and the big screen show it.
    pub name: SeatName,
    /// The full name of the group's player whose seat it is. `None` for anyone who is not listed.
    pub listed_as: Option<FullName>,
    pub presence: Presence,
    /// A pupil typed the name, and the teacher has not yet let the big screen show it.
    pub is_unchecked: bool,
    /// Someone at the door is waiting for the host to let them have it.
    pub is_asked_for: bool,
    /// Points from finished hands in Together. In Own pace, the same as `solves`.
    pub score: u32,
    pub solves: u32,
    /// `None` in the lobby.
    pub turn: Option<Turn>,
    pub pitch: Pitch,
    /// How far its player is in the course.
    pub course: Progress,
    /// `None` except in Learn.
    pub learner: Option<Learner>,
    /// The time spent on hands since the last solve.
    pub stuck_for: Duration,
    /// The number of the latest move, by which a late or repeated one is known.
    pub last_move: u32,
    /// The host has said that the next to ask for it may have it, even in a locked room.
    pub(super) is_open_to_next: bool,
    /// How many times a device has taken it.
    pub(super) sittings: u32,
    /// In the order of their hands.
    pub(super) results: Vec<SeatResult>,
    pub(super) first_pitch: Pitch,
    /// In Own pace, how much longer a finished hand stays before the next is dealt.
    pub(super) rest: Duration,
    /// In Own pace, its latest hands, which are not dealt to it again.
    pub(super) recent: Vec<Puzzle>,
}

impl Seat {
    fn vacant(name: SeatName) -> Self {
        Self {
            name,
            listed_as: None,
            presence: Presence::Vacant,
            is_unchecked: false,
            is_asked_for: false,
            score: 0,
            solves: 0,
            turn: None,
            pitch: Pitch::default(),
            course: Progress::default(),
            learner: None,
            stuck_for: Duration::ZERO,
            last_move: 0,
            is_open_to_next: false,
            sittings: 0,
            results: Vec::new(),
            first_pitch: Pitch::default(),
            rest: Duration::ZERO,
            recent: Vec::new(),
        }
    }

    /// Whether it is a guest's with no device and no hands, so that nothing would be lost with it.
    pub fn is_abandoned(&self) -> bool {
        self.listed_as.is_none() && self.presence == Presence::Vacant && self.results.is_empty()
    }

    /// The name for results, reports and the teacher.
    pub fn full_name(&self) -> FullName {
        self.listed_as.clone().unwrap_or_else(|| self.name.clone().into())
    }
}

impl Room {
    /// Each seat with its number. A number is reused only after its seat is removed.
    pub fn seats(&self) -> impl Iterator<Item = (usize, &Seat)> + Clone {
        self.seats.iter().enumerate().filter_map(|(number, seat)| Some((number, seat.as_ref()?)))
    }

    /// The seats in this game: those that a device has, and those that have solved a hand of it.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Seat)> + Clone {
        self.seats().filter(|(_, seat)| seat.presence != Presence::Vacant || seat.solves > 0)
    }

    pub fn seat(&self, number: usize) -> Option<&Seat> {
        self.seats.get(number)?.as_ref()
    }

    pub fn seat_mut(&mut self, number: usize) -> Option<&mut Seat> {
        self.seats.get_mut(number)?.as_mut()
    }

    /// Adds a vacant seat, even to a room that is locked. A repeated name is numbered.
    pub fn add_seat(&mut self, name: &SeatName) -> Result<usize, NoSeat> {
        let name = self.unused_name(name, None);
        let number =
            (0..MAX_SEATS).find(|&number| self.seat(number).is_none()).ok_or(NoSeat::Full)?;
        if number == self.seats.len() {
            self.seats.push(None);
        }
        self.seats[number] = Some(Seat::vacant(name));
        Ok(number)
    }

    /// `name`, numbered if any seat but `owner` has it.
    fn unused_name(&self, name: &SeatName, owner: Option<usize>) -> SeatName {
        let others = self.seats().filter(|&(number, _)| Some(number) != owner);
        name.numbered(|name| {
            others.clone().any(|(_, seat)| is_same_name(seat.name.as_str(), name.as_str()))
        })
    }

    pub fn set_presence(&mut self, number: usize, presence: Presence) {
        let is_playing = self.phase == Phase::Playing;
        let Some(seat) = self.seat_mut(number) else { return };
        if seat.presence == Presence::Vacant && presence != Presence::Vacant {
            seat.sittings += 1;
            seat.is_open_to_next = false;
        }
        seat.presence = presence;
        if presence == Presence::Here && seat.turn.is_none() && is_playing {
            self.deal_in(number);
        }
        self.move_on_if_done();
    }

    /// A name that another seat has is numbered.
    pub fn rename(&mut self, number: usize, name: &SeatName) {
        let name = self.unused_name(name, Some(number));
        if let Some(seat) = self.seat_mut(number) {
            seat.name = name;
            seat.is_unchecked = false;
        }
    }

    /// Gives a seat the names of one of the group's players. `shown` is not numbered, as a group's
    /// shown names are already distinct.
    pub fn list_seat(&mut self, number: usize, shown: &SeatName, full: &FullName) {
        if let Some(seat) = self.seat_mut(number) {
            seat.name = shown.clone();
            seat.listed_as = Some(full.clone());
            seat.is_unchecked = false;
        }
    }

    /// Lets the big screen show every name that pupils have typed so far.
    pub fn accept_names(&mut self) {
        for seat in self.seats.iter_mut().flatten() {
            seat.is_unchecked = false;
        }
    }

    pub fn remove(&mut self, number: usize) {
        if let Some(place) = self.seats.get_mut(number) {
            *place = None;
        }
        self.move_on_if_done();
    }

    pub fn is_stuck(&self, seat: &Seat) -> bool {
        self.phase == Phase::Playing
            && seat.presence == Presence::Here
            && seat.stuck_for >= STUCK_AFTER
    }

    /// Those who need the host come first: a seat that is asked for, then the longest stuck, and
    /// then those who are cut off. Those who have not come are last.
    pub fn seats_by_need(&self) -> Vec<(usize, &Seat)> {
        let need = |seat: &Seat| {
            let stuck_for = self.is_stuck(seat).then_some(seat.stuck_for);
            let has_device = seat.presence != Presence::Vacant;
            (seat.is_asked_for, stuck_for, seat.presence == Presence::Away, has_device)
        };
        self.seats().ordered_by(|(_, seat)| Reverse(need(seat))).collect()
    }
}
