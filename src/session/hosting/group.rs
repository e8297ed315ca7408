//! The room's group: a seat for each of its players, its code, and the settings that it remembers.

use itertools::Itertools;

use super::Hosting;
use crate::clock::Now;
use crate::course::Lesson;
use crate::game::room::{Phase, Room};
use crate::game::{Filter, Setup};
use crate::net::new_code;
use crate::progress::{Group, GroupError, Groups, Member, PlayerId, RoomSettings};
use crate::session::RoomProblem;

impl Hosting {
    pub fn group(&self) -> Option<&Group> {
        self.group.as_ref()
    }

    /// Makes this the room of `group`, or of none, and ends any game. Everyone goes back to the
    /// door, as a typed name must never reach a saved player.
    pub fn use_group(&mut self, mut group: Option<Group>, now: Now) -> Result<(), RoomProblem> {
        self.change(now, Room::back_to_lobby);
        let own_name = self.own_seat.and_then(|seat| self.room.seat(seat));
        let own_name =
            own_name.filter(|seat| seat.listed_as.is_none()).map(|seat| seat.name.clone());
        for seat in self.seat_numbers() {
            self.drop_seat(seat, now);
        }
        if self.group.take().is_some() {
            self.use_code(&new_code(), now);
        }
        // A group that cannot be saved still plays today. The failure is reported once it has
        // seats.
        let code_saved = match &mut group {
            Some(group) if group.code().is_none() => group.set_code(&self.server.code()),
            _ => Ok(()),
        };
        self.group = group;
        self.list_report = None;
        self.seat_group(now)?;
        if let Some(name) = own_name {
            self.take_seat(name.as_str(), now).map_err(RoomProblem::NoSeat)?;
        }
        Ok(code_saved?)
    }

    /// Takes up the settings of the group's last game, unless they could deal no hand.
    pub fn use_group_settings(&mut self, now: Now) {
        let Some(&settings) = self.group.as_ref().and_then(Group::settings) else { return };
        let RoomSettings { plan, lesson, house, level, technique } = settings;
        let filter = Filter { house, level, technique };
        let is_dealt = self.setup.given.is_empty() && self.room.phase() == Phase::Lobby;
        if is_dealt && self.deal_by(Setup { filter, ..self.setup.clone() }).is_ok() {
            self.change(now, |room| {
                room.set_plan(plan);
                room.hold_to(lesson.and_then(Lesson::from_number));
            });
        }
    }

    /// A failure to save is ignored, as it only changes the settings that the next lobby opens
    /// with.
    pub(super) fn remember_settings(&mut self, now: Now) {
        let Filter { house, level, technique } = self.setup.filter;
        let plan = self.room.plan();
        let lesson = self.room.held_lesson().map(|lesson| lesson.number());
        if let Some(group) = &mut self.group {
            _ = group.remember(RoomSettings { plan, lesson, house, level, technique }, now.today);
        }
    }

    /// Saves those who are in the room as a new group, with their hands so far.
    pub fn make_group(&mut self, name: &str, groups: &Groups, now: Now) -> Result<(), RoomProblem> {
        if self.group.is_some() {
            return Err(RoomProblem::HasGroup);
        }
        let mut group = groups.create(name)?;
        for number in self.seat_numbers() {
            let Some(name) = self.room.seat(number).map(|seat| seat.full_name()) else { continue };
            let player = match self.player_of(number) {
                Some(PlayerId::Profile(profile)) => group.add_profile(profile, name.as_str())?,
                _ => group.add(name.as_str())?,
            };
            self.set_player(number, Some(player), now);
        }
        group.set_code(&self.server.code())?;
        self.group = Some(group);
        self.seat_group(now)
    }

    /// Takes in changes to the group's file: its players, their names and its code. If the group
    /// has been deleted, the room goes on with none.
    pub fn follow_group(&mut self, now: Now) -> Result<(), RoomProblem> {
        let Some(group) = &mut self.group else { return Ok(()) };
        match group.reload() {
            Err(GroupError::Deleted) => {
                for seat in self.listed_seats() {
                    self.forget_player(seat, now);
                }
                self.use_group(None, now)
            }
            Err(error) => Err(error.into()),
            Ok(()) => self.seat_group(now),
        }
    }

    /// Changes the group, and the room with it.
    pub fn change_group<T>(
        &mut self,
        now: Now,
        change: impl FnOnce(&mut Group) -> Result<T, GroupError>,
    ) -> Result<T, RoomProblem> {
        let outcome = change(self.group.as_mut().ok_or(RoomProblem::NoGroup)?);
        self.seat_group(now)?;
        Ok(outcome?)
    }

    /// Gives the room a new code, which its group keeps. Every device must join again.
    pub fn change_code(&mut self, now: Now) -> Result<(), RoomProblem> {
        let code = new_code();
        if self.group.is_some() {
            return self.change_group(now, |group| group.set_code(&code));
        }
        self.use_code(&code, now);
        Ok(())
    }

    fn use_code(&mut self, code: &str, now: Now) {
        if code != self.server.code() {
            for seat in self.devices.keys().copied().collect_vec() {
                self.unseat(seat, now);
            }
            self.server.set_code(code);
            self.name_results(now);
            self.revision += 1;
        }
    }

    /// Gives the room the group's code, and a seat for each of its present players and no others.
    fn seat_group(&mut self, now: Now) -> Result<(), RoomProblem> {
        let Some(group) = self.group.clone() else { return Ok(()) };
        if let Some(code) = group.code() {
            self.use_code(code, now);
        }
        for seat in self.listed_seats() {
            match self.player_of(seat).and_then(|player| group.member(player)) {
                Some(member) if member.has_left => self.drop_seat(seat, now),
                Some(_) => {}
                None => self.forget_player(seat, now),
            }
        }
        group.members().try_for_each(|member| self.seat_member(member, now))
    }

    fn seat_member(&mut self, member: &Member, now: Now) -> Result<(), RoomProblem> {
        let number = match self.seat_of(&member.id) {
            Some(number) => number,
            None => {
                let added = self.change(now, |room| room.add_seat(&member.shown));
                let number = added.map_err(RoomProblem::NoSeat)?;
                self.set_player(number, Some(member.id.clone()), now);
                number
            }
        };
        self.change(now, |room| room.list_seat(number, &member.shown, &member.name));
        self.credit_hands(number, now);
        Ok(())
    }

    /// For a player who has been deleted, so that nothing more is saved under their name.
    fn forget_player(&mut self, seat: usize, now: Now) {
        let player = self.player_of(seat).cloned();
        self.drop_seat(seat, now);
        if let Some(pupil @ PlayerId::Pupil(_)) = player {
            self.ledger.forget(&pupil);
        }
    }

    fn seat_numbers(&self) -> Vec<usize> {
        self.room.seats().map(|(number, _)| number).collect()
    }

    fn listed_seats(&self) -> Vec<usize> {
        let listed = self.room.seats().filter(|(_, seat)| seat.listed_as.is_some());
        listed.map(|(number, _)| number).collect()
    }
}
