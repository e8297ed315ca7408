//! The player's Glicko-2 rating. Each rated hand is a rating period with one game in it, and each
//! whole day without play is an empty period.

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A hand's rating deviation: roughly the error of the difficulty model, in rating points.
const HAND_DEVIATION: f64 = 80.0;

const FIRST: f64 = 1500.0;
/// More than Glicko's usual 350. Train deals hands that are mostly won, which say little about
/// skill, so with 350 a strong player's rating would rise too slowly.
const FIRST_DEVIATION: f64 = 500.0;
const SETTLED_DEVIATION: f64 = 70.0;
/// Above this a single hand can move the rating by 60 points or more.
const UNSURE_DEVIATION: f64 = 120.0;
/// Rating points per unit of Glicko-2's internal scale, in which volatility is measured.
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

    /// The rating at `now`: each day without play adds the squared volatility to the variance.
    pub fn at(mut self, now: Timestamp) -> Self {
        let hours = self.last_played.map_or(0, |last| now.duration_since(last).as_hours());
        let growth = (hours / 24).max(0) as f64 * (self.glicko.volatility * GLICKO_SCALE).powi(2);
        self.glicko.deviation = (self.deviation().powi(2) + growth).sqrt().min(FIRST_DEVIATION);
        self
    }

    /// The rating that Train picks hands for. While the deviation is high and the rating has risen,
    /// this is above the rating, since only harder hands can show how strong the player is.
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
            // Capped, because with one game per period the volatility can grow without bound.
            volatility: next.volatility.min(1.5 * Glicko2Rating::new().volatility),
        };
        Self { glicko, last_played: Some(now) }
    }
}
