//! The player's Glicko-2 rating. Each rated hand is one game, and a rating period of its own.
//! So is each whole day without one.

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// About how far the difficulty model is off, on the rating scale.
const HAND_DEVIATION: f64 = 80.0;

const FIRST: f64 = 1500.0;
/// Wider than Glicko's usual 350. Train's hands are mostly wins, which tell little, and a strong
/// player would climb too slowly.
const FIRST_DEVIATION: f64 = 500.0;
const SETTLED_DEVIATION: f64 = 70.0;
/// Above this a single hand can move the rating by 60 points or more.
const UNSURE_DEVIATION: f64 = 120.0;
/// Glicko-2 keeps volatility on a scale of its own, this many points to the unit.
const GLICKO_SCALE: f64 = 173.7178;
/// An endless run of wins or of losses would otherwise drift without limit.
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 3400.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rating {
    glicko: Glicko2Rating,
    last_played: Option<Timestamp>,
}

impl Default for Rating {
    fn default() -> Self {
        let glicko =
            Glicko2Rating { rating: FIRST, deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        Self { glicko, last_played: None }
    }
}

impl Rating {
    pub fn points(self) -> f64 {
        self.glicko.rating
    }

    pub fn deviation(self) -> f64 {
        self.glicko.deviation
    }

    pub fn is_unsure(self) -> bool {
        self.deviation() > UNSURE_DEVIATION
    }

    /// As it stands at `now`: each period without play adds the volatility to the variance.
    pub fn at(mut self, now: Timestamp) -> Self {
        let hours = self.last_played.map_or(0, |last| now.duration_since(last).as_hours());
        let growth = (hours / 24).max(0) as f64 * (self.glicko.volatility * GLICKO_SCALE).powi(2);
        self.glicko.deviation = (self.deviation().powi(2) + growth).sqrt().min(FIRST_DEVIATION);
        self
    }

    /// The rating to deal for. A player who climbs while it is unsure may be far stronger, and only
    /// harder hands can show it. A beginner is never pushed.
    pub fn to_deal_for(self) -> f64 {
        let climbed = self.points() - FIRST;
        self.points() + (1.5 * (self.deviation() - SETTLED_DEVIATION)).min(climbed / 2.0).max(0.0)
    }

    pub fn after(self, strength: u16, won: bool, now: Timestamp) -> Self {
        let rating = f64::from(strength).clamp(LOWEST, HIGHEST);
        let hand = Glicko2Rating { rating, deviation: HAND_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        let next =
            glicko2_rating_period(&self.at(now).glicko, &[(hand, outcome)], &Glicko2Config::new());
        let glicko = Glicko2Rating {
            rating: next.rating.clamp(LOWEST, HIGHEST),
            deviation: next.deviation.min(FIRST_DEVIATION),
            // With one game to a period, volatility can feed on itself over a long history.
            volatility: next.volatility.min(1.5 * Glicko2Rating::new().volatility),
        };
        Self { glicko, last_played: Some(now) }
    }
}
