//! The five hands of a calendar date.

use jiff::civil::Date;

use super::{Deck, Filter};
use crate::cards::Puzzle;
use crate::coach::{Difficulty, Level};
use crate::order::Ordered;

pub(crate) const DAILY_HANDS: usize = 5;

const FIRST_DAILY: Date = Date::constant(2026, 1, 1);

/// Dailies are numbered from 1. `None` for a date before the first.
pub(crate) fn daily_number(date: Date) -> Option<u32> {
    let days = date.duration_since(FIRST_DAILY).as_hours() / 24;
    u32::try_from(days).ok().map(|days| days + 1)
}

/// They depend on the date alone, and rise in difficulty.
pub(super) fn puzzles(date: Date) -> Vec<Puzzle> {
    let deal = |(level, count)| {
        let filter = Filter { level: Some(level), ..Filter::default() };
        Deck::different_hands(&format!("daily {date} {}", level as u8), filter, count)
    };
    let strength = |puzzle: &Puzzle| Difficulty::of(puzzle).map(Difficulty::strength);
    let mix = [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 1), (Level::Expert, 1)];
    mix.into_iter().flat_map(deal).map(Puzzle::standard).ordered_by(strength).collect()
}
