//! Whose each seat is, and putting that right: giving hands to another, renaming and removing.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::Hosting;
use crate::clock::Now;
use crate::course::Progress;
use crate::game::room::{NoSeat, Pitch, Seat, SeatName};
use crate::progress::{History, Owner, PlayerId};
use crate::session::RoomProblem;

/// The saved player whose seat it is.
#[derive(Debug)]
pub(super) struct SeatOwner {
    player: PlayerId,
    /// The seat's pitch before it was given to `player`. It is restored if the
    /// seat is a guest's again.
    guests_pitch: Pitch,
}

impl Hosting {
    /// `None` for a guest's seat.
    pub fn player_of(&self, seat: usize) -> Option<&PlayerId> {
        self.owners.get(&seat).map(|owner| &owner.player)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<usize> {
        self.owners.iter().find(|(_, owner)| owner.player == *player).map(|(&seat, _)| seat)
    }

    pub(super) fn owner_of(&self, seat: usize) -> Option<Owner> {
        let name = self.room.seat(seat)?.full_name();
        Some(Owner { name, player: self.player_of(seat).cloned() })
    }

    /// Gives a guest's seat, with its hands so far, to a saved player, or with `None` back to the
    /// guest. If the player is of the room's group, the guest moves to the player's own seat.
    pub fn give_seat(
        &mut self,
        seat: usize,
        player: Option<PlayerId>,
        now: Now,
    ) -> Result<(), RoomProblem> {
        let given = self.room.seat(seat).ok_or(RoomProblem::NoSuchSeat)?;
        if given.listed_as.is_some() {
            return Err(RoomProblem::SeatIsListed(given.name.clone()));
        }
        let hands = 0..given.hand_count();
        if let Some(other) = player.as_ref().and_then(|player| self.seat_of(player)) {
            if self.room.seat(other).is_some_and(|other| other.listed_as.is_some()) {
                return self.give_hands(seat, other, hands, now);
            }
            self.set_player(other, None, now);
        }
        self.set_player(seat, player, now);
        Ok(())
    }

    pub(super) fn set_player(&mut self, number: usize, player: Option<PlayerId>, now: Now) {
        let Some(seat) = self.room.seat(number) else { return };
        let earlier = self.owners.remove(&number);
        let guests_pitch = earlier.map_or(seat.pitch, |owner| owner.guests_pitch);
        let pitch = player.as_ref().and_then(|player| pitch_of(self.ledger.history(player)));
        self.change(now, |room| {
            room.seat_mut(number).map(|seat| seat.start_at(pitch.unwrap_or(guests_pitch)))
        });
        self.owners.extend(player.map(|player| (number, SeatOwner { player, guests_pitch })));
        self.credit_hands(number, now);
    }

    /// Corrects the results and the histories, wherever they have the seat's hands as another's or
    /// under another name.
    pub(super) fn credit_hands(&mut self, number: usize, now: Now) {
        let Some((seat, owner)) = self.room.seat(number).zip(self.owner_of(number)) else { return };
        for (result, pitch) in seat.pitches_of_given_hands() {
            if let Some(&hand) = self.saved.get(&result) {
                self.ledger.set_pitch(hand, pitch);
            }
        }
        let results = seat.result_ids();
        let hands = results.iter().filter_map(|id| self.saved.get(id).copied()).collect_vec();
        if !hands.is_empty() {
            self.ledger.give(&hands, &owner, now);
        }
        self.follow_course(number, now);
    }

    /// Takes a seat's place in the course from its player's history, or from a guest's hands here.
    pub(super) fn follow_course(&mut self, number: usize, now: Now) {
        let mut course = Progress::default();
        match self.player_of(number).cloned() {
            Some(player) => course.clone_from(self.ledger.history(&player).course()),
            None => {
                let results = self.room.seat(number).map(Seat::result_ids).unwrap_or_default();
                let own: HashSet<_> = results.iter().filter_map(|id| self.saved.get(id)).collect();
                for (.., record) in self.ledger.hands().filter(|(id, ..)| own.contains(id)) {
                    record.clone().into_played().add_to(&mut course);
                }
            }
        }
        self.change(now, |room| room.set_course(number, course));
    }

    /// For hands that were played under the wrong name. `hands` counts from the seat's first in
    /// this room. The device that played the latest of them moves too, unless the other seat is in
    /// use.
    pub fn give_hands(
        &mut self,
        from: usize,
        to: usize,
        hands: Range<usize>,
        now: Now,
    ) -> Result<(), RoomProblem> {
        if from == to || self.room.seat(from).is_none() || self.room.seat(to).is_none() {
            return Err(RoomProblem::NoSuchSeat);
        }
        if self.room.device_follows_hands(from, to, &hands) {
            self.move_device(from, to);
        }
        self.change(now, |room| room.give_hands(from, to, hands));
        self.credit_hands(to, now);
        self.follow_course(from, now);
        if self.room.seat(from).is_some_and(|seat| seat.is_abandoned()) {
            self.drop_seat(from, now);
        }
        Ok(())
    }

    /// The seat's earlier hands get the new name too. A player of the group keeps it from now on.
    pub fn rename(&mut self, number: usize, name: &str, now: Now) -> Result<(), RoomProblem> {
        let seat = self.room.seat(number).ok_or(RoomProblem::NoSuchSeat)?;
        if let Some((_, other)) = self.room.seat_named(name).filter(|&(other, _)| other != number) {
            return Err(RoomProblem::NameIsTaken(other.name.clone()));
        }
        if let Some(player) = seat.listed_as.as_ref().and(self.player_of(number)).cloned() {
            return self.change_group(now, |group| group.rename(&player, name));
        }
        let name = SeatName::new(name).map_err(|why| RoomProblem::NoSeat(NoSeat::BadName(why)))?;
        self.change(now, |room| room.rename(number, &name));
        self.credit_hands(number, now);
        Ok(())
    }

    /// Sends a seat's device away. A listed name stays on the door, with its score.
    pub fn remove(&mut self, seat: usize, now: Now) {
        if self.room.seat(seat).is_some_and(|seat| seat.listed_as.is_some()) {
            self.unseat(seat, now);
        } else {
            self.drop_seat(seat, now);
        }
    }

    pub(super) fn drop_seat(&mut self, seat: usize, now: Now) {
        self.dismiss_device(seat);
        self.owners.remove(&seat);
        self.knocks.remove(&seat);
        self.change(now, |room| room.remove(seat));
    }
}

/// The level at which a player goes on in Own pace. `None` if their history says nothing of it.
fn pitch_of(history: &History) -> Option<Pitch> {
    let resumed = history.last_pitch().map(Pitch::from_saved);
    match history.lesson_now() {
        Some(lesson) if let Some(pitch) = resumed => {
            // The course may have taken them further since they last played Own pace.
            Some(if lesson > pitch.lesson() { Pitch::at(lesson) } else { pitch })
        }
        lesson => Pitch::from_solves(history.latest_hands()).or(lesson.map(Pitch::at)),
    }
}
