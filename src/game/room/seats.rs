//! Who is in the room.

use std::time::Duration;

use itertools::Itertools;

use super::pace::Pitch;
use super::{Phase, Room, SeatName, Turn};
use crate::cards::Puzzle;

pub(crate) const MAX_SEATS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Here,
    /// Its device has stopped answering, and may come back.
    Away,
    /// No device has it: a name on the class list, or a seat that the host has freed. Whoever joins
    /// under its name takes it.
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoSeat {
    Full,
    Locked,
    /// The room has a class list, and the name is not a free one on it.
    NotListed,
}

#[derive(Debug)]
pub(crate) struct Seat {
    pub name: SeatName,
    pub presence: Presence,
    /// A pupil typed the name, and the teacher has not yet let the big screen show it.
    pub is_unchecked: bool,
    /// Points from finished hands in Together. In Own pace, the same as `solves`.
    pub score: u32,
    pub solves: u32,
    /// `None` in the lobby.
    pub turn: Option<Turn>,
    pub pitch: Pitch,
    /// The time spent on hands since the last solve.
    pub stuck_for: Duration,
    /// In Own pace, how much longer a finished hand stays before the next is dealt.
    pub(super) rest: Duration,
    /// In Own pace, its latest hands, which are not dealt to it again.
    pub(super) recent: Vec<Puzzle>,
    /// The number of the latest move, by which a late or repeated one is known.
    pub last_move: u32,
}

impl Room {
    /// Each seat with its number. A number is reused only after its seat is removed.
    pub fn seats(&self) -> impl Iterator<Item = (usize, &Seat)> + Clone {
        self.seats.iter().enumerate().filter_map(|(number, seat)| Some((number, seat.as_ref()?)))
    }

    /// The seats that a device has, whether or not it is connected.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Seat)> + Clone {
        self.seats().filter(|(_, seat)| seat.presence != Presence::Vacant)
    }

    pub fn seat(&self, number: usize) -> Option<&Seat> {
        self.seats.get(number)?.as_ref()
    }

    pub fn seat_mut(&mut self, number: usize) -> Option<&mut Seat> {
        self.seats.get_mut(number)?.as_mut()
    }

    pub fn vacant_names(&self) -> impl Iterator<Item = &SeatName> {
        self.seats()
            .filter(|(_, seat)| seat.presence == Presence::Vacant)
            .map(|(_, seat)| &seat.name)
    }

    /// Why a name that no vacant seat has would be refused now.
    pub fn refusal(&self) -> Option<NoSeat> {
        match () {
            () if self.has_list => Some(NoSeat::NotListed),
            () if self.is_locked => Some(NoSeat::Locked),
            () => (self.seats().count() >= MAX_SEATS).then_some(NoSeat::Full),
        }
    }

    /// Seats a guest, who is dealt in at once if a hand is in play.
    pub fn join(&mut self, name: &SeatName) -> Result<usize, NoSeat> {
        let is_waiting = |(_, seat): &(usize, &Seat)| {
            seat.presence == Presence::Vacant && seat.name.is_same(name)
        };
        let waiting = self.seats().find(is_waiting).map(|(number, _)| number);
        let number = match (waiting, self.refusal()) {
            (Some(number), _) => number,
            (None, Some(refusal)) => return Err(refusal),
            (None, None) => self.add_seat(name, self.plan.is_class)?,
        };
        self.set_presence(number, Presence::Here);
        Ok(number)
    }

    /// Adds a vacant seat, even to a room that is locked. A repeated name is numbered.
    pub fn add_seat(&mut self, name: &SeatName, is_unchecked: bool) -> Result<usize, NoSeat> {
        let name = name.numbered(|name| self.seats().any(|(_, seat)| seat.name.is_same(name)));
        let number =
            (0..MAX_SEATS).find(|&number| self.seat(number).is_none()).ok_or(NoSeat::Full)?;
        self.seats.resize_with(self.seats.len().max(number + 1), || None);
        self.seats[number] = Some(Seat {
            name,
            presence: Presence::Vacant,
            is_unchecked,
            score: 0,
            solves: 0,
            turn: None,
            pitch: Pitch::default(),
            stuck_for: Duration::ZERO,
            rest: Duration::ZERO,
            recent: Vec::new(),
            last_move: 0,
        });
        Ok(number)
    }

    /// Adds a vacant seat for each name that no guest has joined under yet. From then on, guests
    /// can take only those.
    pub fn use_list(&mut self, names: &[SeatName]) -> Result<(), NoSeat> {
        let missing = names
            .iter()
            .filter(|name| !self.seats().any(|(_, seat)| seat.name.is_same(name)))
            .collect_vec();
        if self.seats().count() + missing.len() > MAX_SEATS {
            return Err(NoSeat::Full);
        }
        self.has_list = true;
        missing.into_iter().try_for_each(|name| self.add_seat(name, false).map(drop))
    }

    pub fn has_list(&self) -> bool {
        self.has_list
    }

    /// Removes the vacant seats, and lets guests type a name again.
    pub fn drop_list(&mut self) {
        self.has_list = false;
        self.seats
            .iter_mut()
            .for_each(|seat| drop(seat.take_if(|seat| seat.presence == Presence::Vacant)));
    }

    pub fn set_presence(&mut self, number: usize, presence: Presence) {
        let Some(seat) = self.seat_mut(number) else { return };
        seat.presence = presence;
        if presence == Presence::Here && seat.turn.is_none() && self.phase == Phase::Playing {
            self.deal_in(number);
        }
        self.end_hand_if_done();
    }

    pub fn rename(&mut self, number: usize, name: &SeatName) {
        let name = name.numbered(|name| {
            self.seats().any(|(other, seat)| other != number && seat.name.is_same(name))
        });
        if let Some(seat) = self.seat_mut(number) {
            seat.name = name;
            seat.is_unchecked = false;
        }
    }

    /// Lets the big screen show every name that pupils have typed so far.
    pub fn accept_names(&mut self) {
        self.seats.iter_mut().flatten().for_each(|seat| seat.is_unchecked = false);
    }

    pub fn remove(&mut self, number: usize) {
        self.seats.get_mut(number).map(Option::take);
        self.end_hand_if_done();
    }

    /// The players by falling score, each after its rank. Equal scores share a rank.
    pub fn standings(&self) -> Vec<(usize, usize, &Seat)> {
        let rank =
            |seat: &Seat| 1 + self.players().filter(|(_, other)| other.score > seat.score).count();
        let ranked = self.players().map(|(number, seat)| (rank(seat), number, seat));
        ranked.sorted_by_key(|&(rank, ..)| rank).collect()
    }
}
