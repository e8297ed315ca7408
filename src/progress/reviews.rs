//! Spaced repetition: missed, hinted and slow hands are dealt again at growing intervals.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::cards::{Card, Hand, HouseRules, Puzzle};
use crate::coach::Technique;
use crate::game::Played;
use crate::order::Ordered;
use crate::solver::Solver;

/// The intervals. Winning a due hand moves it to the next one; after the last it is dropped.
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
    needs_fraction: bool,
}

#[derive(Debug, Default)]
pub(super) struct Reviews(BTreeMap<Hand, Review>);

impl Reviews {
    pub fn add(&mut self, played: &Played, at: Timestamp) {
        let hand = played.puzzle.hand.sorted();
        // Reviews are played under standard rules, so test the hand under those.
        if !(played.puzzle.clone().under(HouseRules::STANDARD)).has_level() {
            return;
        }
        let stage = match self.0.get(&hand) {
            _ if !played.is_win() || played.time > SLOW => 0,
            Some(review) if review.due <= at => review.stage + 1,
            _ => return,
        };
        let needs_fraction = played.technique == Some(Technique::Fraction);
        match WAITS.get(stage).and_then(|&wait| at.checked_add(wait).ok()) {
            Some(due) => self.0.insert(hand, Review { stage, due, needs_fraction }),
            None => self.0.remove(&hand),
        };
    }

    /// The hands that are due, the longest overdue first.
    pub fn due(&self, now: Timestamp) -> impl Iterator<Item = &Hand> {
        let due = self.0.iter().filter(|(_, review)| review.due <= now);
        due.ordered_by(|(_, review)| review.due).map(|(hand, _)| hand)
    }

    /// How many are due that can be played under `rules`, with no card above `limit`. It solves
    /// nothing, so it is quick enough for a frame.
    pub fn count_due_under(&self, now: Timestamp, rules: HouseRules, limit: Card) -> usize {
        let in_deck = |card| {
            card <= limit && rules.deck.range().any(|rank| rules.faces.value_of(rank) == card)
        };
        let is_dealt = |(hand, review): &(&Hand, &Review)| {
            !(rules.whole && review.needs_fraction) && hand.cards().iter().copied().all(in_deck)
        };
        self.0.iter().filter(|(_, review)| review.due <= now).filter(is_dealt).count()
    }

    /// An edited history may hold a hand that cannot be solved, and so will never be dealt.
    pub fn count_due(&self, now: Timestamp) -> usize {
        let mut solver = Solver::default();
        self.due(now)
            .filter(|&hand| !solver.solve(&Puzzle::standard(hand.clone())).is_empty())
            .count()
    }
}
