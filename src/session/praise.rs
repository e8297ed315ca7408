//! The facts that a solved hand is praised for, such as a streak or a personal best.

use std::time::Duration;

use crate::game::{Played, Score};
use crate::progress::History;

/// Shorter streaks are not mentioned.
const SHORTEST_STREAK: u32 = 2;
/// A personal best is mentioned only after this many hands, as the first few always set one.
const HANDS_BEFORE_RECORDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Praise {
    pub time: Duration,
    /// The player's usual time at this level, if this hand was quicker.
    pub beat_usual: Option<Duration>,
    pub is_fastest: bool,
    pub streak: Option<u32>,
    pub is_best_streak: bool,
    /// In a climb, the height, if it is above that of every other climb.
    pub new_height: Option<u32>,
}

impl Praise {
    /// Whether it says more than the time.
    pub fn is_news(&self) -> bool {
        self.beat_usual.is_some()
            || self.is_fastest
            || self.streak.is_some()
            || self.new_height.is_some()
    }

    /// `score` already includes `played`; the history `before` does not.
    pub(super) fn of(
        played: &Played,
        score: Score,
        before: &History,
        best_climb: Option<u32>,
    ) -> Option<Self> {
        let has_records = before.score().hands >= HANDS_BEFORE_RECORDS;
        let usual = played.level.filter(|_| played.finds.is_none());
        let usual = usual.and_then(|level| before.usual_time(level));
        played.is_solved().then(|| Self {
            time: played.time,
            beat_usual: usual.filter(|usual| played.time.as_secs() < usual.as_secs()),
            is_fastest: has_records && before.is_fastest(played),
            streak: Some(score.streak).filter(|&streak| streak >= SHORTEST_STREAK),
            is_best_streak: has_records && score.streak > before.score().best_streak,
            new_height: best_climb.filter(|&best| score.solved > best).map(|_| score.solved),
        })
    }
}

/// A settled rating, and what the last finished hand did to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingNews {
    pub points: i32,
    pub change: i32,
}
