//! The contents of `match.json`: the last match that a profile set up on the set-up screen.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Entrant, Lineup, POINTS_TO_WIN, Scoring, Who};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct LastMatch {
    seats: Vec<Seat>,
    scoring: Scoring,
}

/// The times are in seconds.
#[derive(Serialize, Deserialize)]
struct Seat {
    who: Who,
    head_start: u64,
    answer_time: u64,
    key: Option<String>,
}

impl LastMatch {
    pub fn of(lineup: &Lineup) -> Self {
        let seat = |entrant: &Entrant| Seat {
            who: entrant.who.clone(),
            head_start: entrant.head_start.as_secs(),
            answer_time: entrant.answer_time.as_secs(),
            key: entrant.key.clone(),
        };
        Self { seats: lineup.entrants.iter().map(seat).collect(), scoring: lineup.scoring }
    }

    /// `None` if nothing was saved, or the file was edited into a match that cannot be played.
    pub fn lineup(self) -> Option<Lineup> {
        let entrant = |Seat { who, head_start, answer_time, key }| Entrant {
            who,
            head_start: Duration::from_secs(head_start.min(60)),
            answer_time: Duration::from_secs(answer_time.clamp(12, 60)),
            key,
        };
        let is_in_range = match self.scoring {
            Scoring::FirstTo { points, .. } => POINTS_TO_WIN.contains(&points),
            Scoring::Pack => true,
        };
        let entrants = self.seats.into_iter().map(entrant).collect();
        Some(Lineup { entrants, scoring: self.scoring })
            .filter(|lineup| is_in_range && lineup.check().is_ok())
    }
}
