//! A cap on the card values that Train deals to a player who is struggling.

use crate::cards::Card;

const NO_FACE_CARDS: Card = 10;
/// Below this, too few hands make 24.
const LOWEST: Card = 6;
const HIGHEST: Card = 13;
/// Below this rating, one loss lowers the cap. Above it, that takes two losses in a row.
const LOW_RATING: f64 = 1400.0;

/// A struggling player's loss lowers `limit` by one, or to the lost hand's highest card if that is
/// lower, but never below [`LOWEST`]. Each win raises it by one, until there is no limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CardLimit {
    pub limit: Option<Card>,
    lost_the_last: bool,
}

impl CardLimit {
    pub fn after_win(self) -> Self {
        let limit = self.limit.map(|limit| limit + 1).filter(|&limit| limit < HIGHEST);
        Self { limit, lost_the_last: false }
    }

    pub fn after_loss(self, highest_card: Card, rating: f64) -> Self {
        let lower = self.limit.map_or(NO_FACE_CARDS, |limit| limit - 1).min(highest_card);
        let is_struggling = self.lost_the_last || rating < LOW_RATING;
        let limit =
            if is_struggling { Some(lower.clamp(LOWEST, NO_FACE_CARDS)) } else { self.limit };
        Self { limit, lost_the_last: true }
    }
}
