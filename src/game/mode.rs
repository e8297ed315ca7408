//! The modes. Each is one value of [`Rules`]: to know how a game goes, ask that.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Learn,
    Train,
    Sprint,
    Daily,
    FindAll,
    Versus,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub hands: Hands,
    pub goal: Goal,
    /// `None` is any number.
    pub tries: Option<u16>,
    pub clock: Clock,
    /// The cards lie face down for this long before the game begins.
    pub countdown: Duration,
    /// A right answer brings the next hand at once, with no time to look at it.
    pub deals_on_solve: bool,
    /// The value of an answer shows as it is typed.
    pub previews_value: bool,
    pub is_rated: bool,
    /// Several seats race for each hand, and the countdown comes before each.
    pub is_a_race: bool,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    OneSolution,
    EverySolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Hidden,
    /// Counts up from each deal.
    PerHand,
    /// The game ends after this long.
    Limit(Duration),
}

const CLASSIC: Rules = Rules {
    hands: Hands::Dealt,
    goal: Goal::OneSolution,
    tries: Some(1),
    clock: Clock::PerHand,
    countdown: Duration::ZERO,
    deals_on_solve: false,
    previews_value: false,
    is_rated: true,
    is_a_race: false,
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
    clock: Clock::Limit(Duration::from_secs(120)),
    countdown: Duration::from_secs(3),
    deals_on_solve: true,
    is_rated: false,
    ..CLASSIC
};

const DAILY: Rules =
    Rules { hands: Hands::OfTheDay, is_rated: false, may_be_impossible: false, ..CLASSIC };

const FIND_ALL: Rules = Rules {
    goal: Goal::EverySolution,
    tries: None,
    is_rated: false,
    may_be_impossible: false,
    ..CLASSIC
};

const VERSUS: Rules = Rules {
    is_a_race: true,
    countdown: Duration::from_secs(3),
    is_rated: false,
    may_be_impossible: false,
    ..CLASSIC
};

impl Mode {
    /// With impossible hands wherever the mode allows them. `Setup::rules` has the player's choice.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => CLASSIC,
            Self::Learn => LEARN,
            Self::Train => TRAIN,
            Self::Sprint => SPRINT,
            Self::Daily => DAILY,
            Self::FindAll => FIND_ALL,
            Self::Versus => VERSUS,
        }
    }
}

impl Rules {
    pub fn time_limit(self) -> Option<Duration> {
        match self.clock {
            Clock::Limit(limit) => Some(limit),
            Clock::Hidden | Clock::PerHand => None,
        }
    }

    pub fn finds_all(self) -> bool {
        self.goal == Goal::EverySolution
    }

    /// Whether the next hand follows this outcome unasked.
    pub fn deals_on_after(self, outcome: Outcome) -> bool {
        outcome == Outcome::Skipped || (outcome == Outcome::Solved && self.deals_on_solve)
    }
}
