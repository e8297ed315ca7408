//! What dealing needs to know of the player and the day.

use jiff::civil::Date;

use super::Played;
use crate::cards::{Card, Hand};
use crate::coach::Technique;
use crate::course::Progress;

#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub today: Date,
    pub rating: f64,
    pub weakest: Option<Technique>,
    /// The hands that are due for review, the longest overdue first.
    pub due: Vec<Hand>,
    /// The highest card for a player who is struggling.
    pub card_limit: Option<Card>,
    /// How many easy hands a newcomer has still to get.
    pub easy_hands_due: u32,
    pub course: Progress,
    /// The finished hands of today's daily.
    pub daily_so_far: Vec<Played>,
}
