//! `match.json`: the last match that was set up, with the claim keys that its players chose.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Entrant, Lineup, Scoring};

/// By seat, the name of the claim key that a person chose.
pub(crate) type ChosenKeys = BTreeMap<usize, String>;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedMatch {
    #[serde(rename = "seats")]
    entrants: Vec<SavedEntrant>,
    scoring: Scoring,
}

#[derive(Serialize, Deserialize)]
struct SavedEntrant {
    #[serde(flatten)]
    entrant: Entrant,
    key: Option<String>,
}

impl SavedMatch {
    pub fn new(lineup: &Lineup, keys: &ChosenKeys) -> Self {
        let saved = |(seat, entrant): (usize, &Entrant)| SavedEntrant {
            entrant: entrant.clone(),
            key: keys.get(&seat).cloned(),
        };
        Self {
            entrants: lineup.entrants.iter().enumerate().map(saved).collect(),
            scoring: lineup.scoring,
        }
    }

    pub fn lineup(&self) -> Lineup {
        let entrants = self.entrants.iter().map(|saved| saved.entrant.clone()).collect();
        Lineup { entrants, scoring: self.scoring }
    }

    pub fn keys(self) -> ChosenKeys {
        let seats = self.entrants.into_iter().enumerate();
        seats.filter_map(|(seat, saved)| Some((seat, saved.key?))).collect()
    }
}
