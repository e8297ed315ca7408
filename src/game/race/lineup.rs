//! Who sits at a match, and on what terms.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::opponents::Strength;

pub(crate) const SEATS: RangeInclusive<usize> = 2..=4;
pub(crate) const POINTS_TO_WIN: RangeInclusive<usize> = 1..=20;
pub(crate) const HEAD_START_SECONDS: RangeInclusive<usize> = 0..=60;

/// Saved as `{"player":"Mia"}`, `"guest"` or `{"computer":"casual"}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Who {
    /// A profile, by its name.
    Player(String),
    Guest,
    Computer(Strength),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub who: Who,
    /// How much earlier this seat may claim than a seat with no head start.
    pub head_start: Duration,
    /// The time from a claim to the answer. Typing must start within its first quarter.
    pub answer_time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    /// Empty until the seats have been chosen.
    pub entrants: Vec<Entrant>,
    pub first_to: usize,
}

/// Why a lineup cannot play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineupFault {
    SeatCount,
    NoPerson,
    SeatedTwice(String),
}

impl Who {
    pub fn is_person(&self) -> bool {
        !matches!(self, Self::Computer(_))
    }
}

impl From<Who> for Entrant {
    fn from(who: Who) -> Self {
        Self { who, head_start: Duration::ZERO, answer_time: Duration::from_secs(20) }
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self { entrants: Vec::new(), first_to: 5 }
    }
}

impl Lineup {
    /// Gives one player's seat to another, unless that one has a seat already.
    pub fn reseat(&mut self, leaving: &str, coming: &str) {
        let seat_of = |name: &str| {
            self.entrants.iter().position(|entrant| entrant.who == Who::Player(name.to_owned()))
        };
        if let (Some(seat), None) = (seat_of(leaving), seat_of(coming)) {
            self.entrants[seat].who = Who::Player(coming.to_owned());
        }
    }

    pub fn check(&self) -> Result<(), LineupFault> {
        let names = self.entrants.iter().filter_map(|entrant| match &entrant.who {
            Who::Player(name) => Some(name),
            Who::Guest | Who::Computer(_) => None,
        });
        match names.duplicates_by(|name| name.to_lowercase()).next() {
            _ if !SEATS.contains(&self.entrants.len()) => Err(LineupFault::SeatCount),
            _ if self.people() == 0 => Err(LineupFault::NoPerson),
            Some(name) => Err(LineupFault::SeatedTwice(name.clone())),
            None => Ok(()),
        }
    }

    pub fn first_person(&self) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.who.is_person())
    }

    pub fn people(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.who.is_person()).count()
    }

    /// Against only computers nobody needs to claim: the first right answer wins.
    pub fn needs_claims(&self) -> bool {
        self.people() > 1
    }

    /// How long a seat is held back after the cards turn, for the others' head starts.
    pub(super) fn wait_of(&self, seat: usize) -> Duration {
        let longest = self.entrants.iter().map(|entrant| entrant.head_start).max();
        longest.unwrap_or_default() - self.entrants[seat].head_start
    }
}
