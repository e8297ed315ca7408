//! What the player is doing, and how one activity replaces another.

use super::{Alone, Hosting, Match, RoomProblem, Session, Visit};
use crate::game::room::Plan;
use crate::game::{House, Lineup, NothingToDeal, Setup};
use crate::net::JoinError;
use crate::progress::Notice;

#[derive(Debug)]
pub(crate) enum Activity {
    Alone(Box<Alone>),
    /// Versus was asked for, but the lineup is still empty.
    ChoosingSeats(Box<Setup>),
    Match(Box<Match>),
    Hosting(Box<Hosting>),
    /// Playing in a room that another computer hosts.
    Visiting(Box<Visit>),
}

impl Activity {
    /// The game or the match that `setup` describes.
    pub fn open(setup: Setup, session: &mut Session) -> Result<Self, NothingToDeal> {
        if !setup.rules().is_a_race() {
            return Ok(Self::Alone(Box::new(Alone::open(setup, session)?)));
        }
        setup.check()?;
        Ok(match setup.lineup.first_person() {
            Some(first_person) => Self::Match(Box::new(Match::open(setup, first_person, session))),
            None => Self::ChoosingSeats(Box::new(setup)),
        })
    }

    /// Replaces this activity with what `setup` describes. If that cannot start, nothing changes.
    pub fn start(&mut self, setup: Setup, session: &mut Session) -> Result<(), NothingToDeal> {
        // The new game may be the same daily, which resumes from what is saved.
        self.save_open_hand(session);
        let next = Self::open(setup, session)?;
        self.replace_with(next, session);
        Ok(())
    }

    /// Replaces this activity with a hosted room, under the player's level and house rules.
    pub fn host(&mut self, plan: Plan, session: &mut Session) -> Result<(), RoomProblem> {
        let setup = Setup { lineup: Lineup::default(), ..self.setup_of_match() };
        let hosting = Hosting::open(setup, plan, None, session)?;
        self.save_open_hand(session);
        self.replace_with(Self::Hosting(Box::new(hosting)), session);
        Ok(())
    }

    /// Replaces this activity with a seat in the room at `address`.
    pub fn join(
        &mut self,
        address: &str,
        name: &str,
        session: &mut Session,
    ) -> Result<(), JoinError> {
        let visit = Visit::join(address, name, self.setup().clone(), session)?;
        self.save_open_hand(session);
        self.replace_with(Self::Visiting(Box::new(visit)), session);
        Ok(())
    }

    pub(super) fn save_open_hand(&self, session: &mut Session) {
        if let Self::Alone(alone) = self {
            alone.save_open_hand(session);
        }
    }

    pub(super) fn replace_with(&mut self, next: Self, session: &mut Session) {
        match std::mem::replace(self, next) {
            Self::Alone(alone) => alone.leave(session),
            _ => session.activities_ended += 1,
        }
    }

    /// The player's choices, which the next activity starts from.
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Alone(alone) => alone.setup(),
            Self::ChoosingSeats(setup) => setup,
            Self::Match(seated) => seated.setup(),
            Self::Hosting(hosting) => hosting.setup(),
            Self::Visiting(visit) => visit.setup(),
        }
    }

    /// The [`House`] of the hand on the table or, if there is none, of the hands to be dealt.
    pub fn house(&self) -> House {
        match self {
            Self::Alone(alone) => alone.house(),
            Self::Match(seated) => seated.house(),
            Self::Hosting(hosting) => hosting.house(),
            Self::ChoosingSeats(_) | Self::Visiting(_) => self.setup().house_of(None),
        }
    }

    /// Whether this is a game or a match that is not over.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Alone(alone) => !alone.game.is_over(),
            Self::Match(seated) => seated.race.heat().is_some(),
            Self::ChoosingSeats(_) | Self::Hosting(_) | Self::Visiting(_) => false,
        }
    }

    pub fn end_game(&mut self, session: &mut Session) {
        self.save_open_hand(session);
        match self {
            Self::Alone(alone) => alone.game.end(),
            Self::Match(seated) => seated.race.end(),
            Self::ChoosingSeats(_) | Self::Hosting(_) | Self::Visiting(_) => {}
        }
    }

    /// New notices from the player's profile, and from those of any seats.
    pub fn take_notices(&mut self, session: &mut Session) -> Vec<Notice> {
        let mut notices = session.profile.take_unseen_notices();
        match self {
            Self::Match(seated) => notices.extend(seated.take_notices()),
            Self::Hosting(hosting) => notices.extend(hosting.take_notices()),
            Self::Alone(_) | Self::ChoosingSeats(_) | Self::Visiting(_) => {}
        }
        notices
    }
}
