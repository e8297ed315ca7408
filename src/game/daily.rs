//! The five hands of a calendar date.

use itertools::Itertools;
use jiff::civil::Date;

use super::{Deck, Filter};
use crate::cards::{Hand, Puzzle};
use crate::coach::{Difficulty, Level};

pub(crate) const DAILY_HANDS: usize = 5;

/// They depend on the date alone, and rise in difficulty.
pub(super) fn hands(date: Date) -> Vec<Hand> {
    let deal = |(level, count)| {
        let filter = Filter { level: Some(level), ..Filter::default() };
        Deck::different_hands(&format!("daily {date} {}", level as u8), filter, count)
    };
    let strength =
        |hand: &Hand| Difficulty::of(&Puzzle::standard(hand.clone())).map(Difficulty::strength);
    let mix = [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 1), (Level::Expert, 1)];
    mix.into_iter().flat_map(deal).sorted_by_cached_key(strength).collect()
}
