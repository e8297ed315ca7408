//! Hands that went badly come back, at growing intervals.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::cards::Hand;
use crate::game::Played;

/// A win when a hand is due moves it to the next wait. After the last, it is learnt.
const WAITS: [SignedDuration; 5] = [
    SignedDuration::from_mins(5),
    // A little under whole days, so that a player with a daily habit finds them due.
    SignedDuration::from_hours(20),
    SignedDuration::from_hours(3 * 24 - 4),
    SignedDuration::from_hours(7 * 24 - 4),
    SignedDuration::from_hours(21 * 24 - 4),
];
const SLOW: Duration = Duration::from_secs(60);

#[derive(Debug)]
struct Review {
    stage: usize,
    due: Timestamp,
}

#[derive(Debug, Default)]
pub(super) struct Reviews(BTreeMap<Hand, Review>);

impl Reviews {
    pub fn add(&mut self, played: &Played, at: Timestamp) {
        let hand = played.puzzle.hand.sorted();
        let stage = match self.0.get(&hand) {
            _ if !played.is_win() || played.time > SLOW => 0,
            Some(review) if review.due <= at => review.stage + 1,
            _ => return,
        };
        match WAITS.get(stage).and_then(|&wait| at.checked_add(wait).ok()) {
            Some(due) => self.0.insert(hand, Review { stage, due }),
            None => self.0.remove(&hand),
        };
    }

    /// Each hand that is due, and since when.
    pub fn due(&self, now: Timestamp) -> impl Iterator<Item = (Timestamp, &Hand)> {
        self.0.iter().map(|(hand, review)| (review.due, hand)).filter(move |(due, _)| *due <= now)
    }
}
