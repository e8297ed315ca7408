//! Who may take which seat.

use itertools::Itertools;

use super::{BadName, MAX_SEATS, Presence, Room, Seat, SeatName};
use crate::names::is_same_name;

/// Why someone at the door is not seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoSeat {
    BadName(BadName),
    Full,
    Locked,
    /// The room is a group's, and the name is not one of its players'.
    NotListed,
    /// Another device is playing under that listed name.
    Taken,
    /// Only the host can give this seat to a new device, as it is cut off or the room is locked.
    AskTheHost(usize),
}

impl Room {
    /// The seats that are listed to someone who is joining. A group's players stay listed even when
    /// their seats are taken, so that the list does not shift.
    pub fn seats_on_the_door(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.seats().filter(|(_, seat)| {
            seat.listed_as.is_some() || (seat.presence == Presence::Vacant && !seat.is_unchecked)
        })
    }

    /// Why a name that no seat has would be refused now.
    pub fn refusal_of_new_names(&self) -> Option<NoSeat> {
        if self.is_locked {
            Some(NoSeat::Locked)
        } else if self.seats().any(|(_, seat)| seat.listed_as.is_some()) {
            Some(NoSeat::NotListed)
        } else {
            (self.seats().count() >= MAX_SEATS).then_some(NoSeat::Full)
        }
    }

    /// The seat that is shown as `name`, or else the only one that has it as its full name.
    pub fn seat_named(&self, name: &str) -> Option<(usize, &Seat)> {
        let is_shown = |(_, seat): &(usize, &Seat)| is_same_name(seat.name.as_str(), name);
        let is_full = |(_, seat): &(usize, &Seat)| seat.full_name().matches(name);
        self.seats().find(is_shown).or_else(|| self.seats().filter(is_full).exactly_one().ok())
    }

    /// Seats someone, who is dealt in at once if a hand is in play.
    pub fn join(&mut self, name: &str) -> Result<usize, NoSeat> {
        let number = match self.seat_named(name) {
            Some((number, seat)) => match seat.presence {
                Presence::Vacant if !self.is_locked || seat.is_open_to_next => number,
                Presence::Vacant | Presence::Away => return Err(NoSeat::AskTheHost(number)),
                Presence::Here if seat.listed_as.is_some() => return Err(NoSeat::Taken),
                Presence::Here => self.add_guest(name)?,
            },
            None => self.add_guest(name)?,
        };
        self.set_presence(number, Presence::Here);
        Ok(number)
    }

    fn add_guest(&mut self, name: &str) -> Result<usize, NoSeat> {
        if let Some(refusal) = self.refusal_of_new_names() {
            return Err(refusal);
        }
        let number = self.add_seat(&SeatName::new(name).map_err(NoSeat::BadName)?)?;
        let is_class = self.plan.is_class;
        if let Some(seat) = self.seat_mut(number) {
            seat.is_unchecked = is_class;
        }
        Ok(number)
    }

    /// Takes a seat from its device, and lets the next to ask for it have it, with its score.
    pub fn open_seat(&mut self, number: usize) {
        self.set_presence(number, Presence::Vacant);
        if let Some(seat) = self.seat_mut(number) {
            seat.is_open_to_next = true;
        }
    }

    /// The first seat for which someone at the door is waiting.
    pub fn asked_for(&self) -> Option<(usize, &Seat)> {
        self.seats().find(|(_, seat)| seat.is_asked_for)
    }
}
