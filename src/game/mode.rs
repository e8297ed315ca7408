//! The modes. Each is one value of [`Rules`], so other code reads the rules and does not match on
//! [`Mode`].

use std::time::Duration;

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Filter, House, Outcome};
use crate::cards::Signs;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Learn,
    Train,
    Sprint,
    Daily,
    Climb,
    FindAll,
    Versus,
}

/// How long a sprint lasts, in minutes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Serialize, Deserialize, clap::ValueEnum,
)]
pub(crate) enum Minutes {
    #[serde(rename = "1")]
    #[value(name = "1")]
    One = 1,
    #[default]
    #[serde(rename = "2")]
    #[value(name = "2")]
    Two = 2,
    #[serde(rename = "5")]
    #[value(name = "5")]
    Five = 5,
}

impl Minutes {
    pub const fn duration(self) -> Duration {
        Duration::from_secs(60 * self as u64)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub hands: Hands,
    /// A hand counts as solved only once every one of its solutions has been found.
    pub finds_all: bool,
    /// Wrong answers allowed for a hand. `None` is no limit.
    pub tries: Option<u16>,
    /// The game ends once this many hands are not solved, and has no hints. `None` is no limit.
    pub lives: Option<u32>,
    pub clock: Clock,
    /// The time that a hand which is not solved takes off a [`Clock::Limit`].
    pub penalty: Duration,
    /// How long the cards lie face down before a game, or before each hand of a race.
    pub countdown: Duration,
    /// The value of an answer shows as it is typed.
    pub previews_value: bool,
    pub is_rated: bool,
    /// A hand may have no solution. The player may say so, and gets no hints.
    pub may_be_impossible: bool,
}

/// Where a mode's hands come from, unless they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hands {
    /// A deck, by the player's choice of level and house rules.
    Dealt,
    /// Picked for the player's rating.
    Trained,
    /// Fixed by the date, and played once.
    OfTheDay,
    /// Those of a lesson or a test.
    OfTheCourse,
    /// Each harder than the last.
    Rising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Hidden,
    /// Counts up from each deal.
    PerHand,
    /// The game ends after this long, so a solve deals the next hand at once.
    Limit(Duration),
    /// Several seats race for each hand, and each has its own time to answer.
    Race,
}

const CLASSIC: Rules = Rules {
    hands: Hands::Dealt,
    finds_all: false,
    tries: Some(1),
    lives: None,
    clock: Clock::PerHand,
    penalty: Duration::ZERO,
    countdown: Duration::ZERO,
    previews_value: false,
    is_rated: true,
    may_be_impossible: true,
};

const TRAIN: Rules = Rules {
    hands: Hands::Trained,
    tries: Some(3),
    clock: Clock::Hidden,
    previews_value: true,
    may_be_impossible: false,
    ..CLASSIC
};

const LEARN: Rules = Rules { hands: Hands::OfTheCourse, is_rated: false, ..TRAIN };

const SPRINT: Rules = Rules {
    clock: Clock::Limit(Minutes::Two.duration()),
    penalty: Duration::from_secs(5),
    countdown: Duration::from_secs(3),
    is_rated: false,
    ..CLASSIC
};

const DAILY: Rules =
    Rules { hands: Hands::OfTheDay, is_rated: false, may_be_impossible: false, ..CLASSIC };

const CLIMB: Rules = Rules { hands: Hands::Rising, lives: Some(3), clock: Clock::Hidden, ..DAILY };

const FIND_ALL: Rules =
    Rules { finds_all: true, tries: None, is_rated: false, may_be_impossible: false, ..CLASSIC };

const VERSUS: Rules = Rules {
    clock: Clock::Race,
    countdown: Duration::from_secs(3),
    is_rated: false,
    may_be_impossible: false,
    ..CLASSIC
};

impl Mode {
    /// `may_be_impossible` says here only what the mode allows. `Setup::rules` adds the player's
    /// choice.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => CLASSIC,
            Self::Learn => LEARN,
            Self::Train => TRAIN,
            Self::Sprint => SPRINT,
            Self::Daily => DAILY,
            Self::Climb => CLIMB,
            Self::FindAll => FIND_ALL,
            Self::Versus => VERSUS,
        }
    }
}

impl Hands {
    /// The part of the player's choices that applies to these hands.
    pub(super) fn narrow(self, chosen: Filter) -> Filter {
        match self {
            Self::Dealt => chosen,
            Self::Trained => {
                let mut house = House::default();
                house.terms.rules = chosen.house.terms.rules.within_standard_deck();
                house.terms.rules.signs = Signs::ALL;
                Filter { house, level: None, ..chosen }
            }
            Self::OfTheDay | Self::OfTheCourse | Self::Rising => Filter::default(),
        }
    }

    /// Whether the hands are the same whatever the player's house rules and level.
    pub fn are_set(self) -> bool {
        matches!(self, Self::OfTheDay | Self::OfTheCourse | Self::Rising)
    }

    /// Whether the hands come from a shuffled deck, and so do not depend on the player's history.
    pub fn are_shuffled(self) -> bool {
        self == Self::Dealt
    }
}

impl Rules {
    pub fn time_limit(self) -> Option<Duration> {
        match self.clock {
            Clock::Limit(limit) => Some(limit),
            Clock::Hidden | Clock::PerHand | Clock::Race => None,
        }
    }

    pub fn is_a_race(self) -> bool {
        self.clock == Clock::Race
    }

    /// Whether each hand is harder than the last. The number solved is then shown as a height.
    pub fn is_a_climb(self) -> bool {
        self.hands == Hands::Rising
    }

    pub fn has_hints(self) -> bool {
        !self.may_be_impossible && self.lives.is_none()
    }

    /// Whether the next hand is dealt after this outcome without waiting for Enter.
    pub fn deals_on_after(self, outcome: Outcome) -> bool {
        outcome == Outcome::Skipped || (outcome == Outcome::Solved && self.time_limit().is_some())
    }
}
