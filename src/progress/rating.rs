//! The player's Glicko-2 rating. Each rated hand is one game, and a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// About how far the difficulty model is off, on the rating scale.
const HAND_DEVIATION: f64 = 80.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rating(Glicko2Rating);

impl Rating {
    pub fn points(self) -> f64 {
        self.0.rating
    }

    pub fn deviation(self) -> f64 {
        self.0.deviation
    }

    pub fn after(self, strength: u16, won: bool) -> Self {
        // Across a wider gap the expected result rounds to certainty, and the sums break down.
        let rating = f64::from(strength).clamp(self.points() - 2000.0, self.points() + 2000.0);
        let hand = Glicko2Rating { rating, deviation: HAND_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        let mut next = glicko2_rating_period(&self.0, &[(hand, outcome)], &Glicko2Config::new());
        // One game to a period lets the volatility feed on itself over tens of thousands of hands.
        next.volatility = next.volatility.min(Glicko2Rating::new().volatility * 1.5);
        Self(next)
    }
}
