//! Who sits at a match, and on what terms.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::Outcome;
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub who: Who,
    /// How much earlier this seat may claim than a seat with no head start.
    #[serde(with = "whole_seconds")]
    pub head_start: Duration,
    /// The time from a claim to the answer. Typing must start within its first quarter.
    #[serde(with = "whole_seconds")]
    pub answer_time: Duration,
}

/// Serialises a `Duration` as a number of whole seconds.
mod whole_seconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u64(time.as_secs())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(saved: D) -> Result<Duration, D::Error> {
        u64::deserialize(saved).map(Duration::from_secs)
    }
}

/// What the seats play for, and so when the match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scoring {
    /// A hand is worth a point. With `penalty`, a wrong or late answer loses one.
    FirstTo { points: usize, penalty: bool },
    /// Every hand of one pack is played, and its winner takes its cards.
    Pack,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineup {
    /// Empty until the seats have been chosen.
    pub entrants: Vec<Entrant>,
    pub scoring: Scoring,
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

impl Default for Scoring {
    fn default() -> Self {
        Self::FirstTo { points: Self::USUAL_POINTS, penalty: true }
    }
}

impl Scoring {
    pub const USUAL_POINTS: usize = 5;

    pub fn has_penalty(self) -> bool {
        matches!(self, Self::FirstTo { penalty: true, .. })
    }

    /// What `outcome` on a hand of `cards` cards adds to a seat's score.
    pub fn worth(self, outcome: Outcome, cards: usize) -> isize {
        match outcome {
            Outcome::Solved if self == Self::Pack => cards as isize,
            Outcome::Solved => 1,
            Outcome::Wrong if self.has_penalty() => -1,
            _ => 0,
        }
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
        if !SEATS.contains(&self.entrants.len()) {
            Err(LineupFault::SeatCount)
        } else if self.people() == 0 {
            Err(LineupFault::NoPerson)
        } else if let Some(name) = names.duplicates_by(|name| name.to_lowercase()).next() {
            Err(LineupFault::SeatedTwice(name.clone()))
        } else {
            Ok(())
        }
    }

    /// Clamps the times of a saved lineup, which may have been edited, to those that can be chosen.
    /// `None` if it still cannot be played.
    pub fn within_limits(mut self) -> Option<Self> {
        let seconds = Duration::from_secs;
        for entrant in &mut self.entrants {
            entrant.head_start = entrant.head_start.min(seconds(60));
            entrant.answer_time = entrant.answer_time.clamp(seconds(12), seconds(60));
        }
        match self.scoring {
            Scoring::FirstTo { points, .. } if !POINTS_TO_WIN.contains(&points) => None,
            _ => self.check().is_ok().then_some(self),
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
