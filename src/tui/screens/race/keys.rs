//! Which key claims for which seat.

use itertools::Itertools;

use crate::game::Lineup;
use crate::tui::action::Action;
use crate::tui::command::{CLAIMS, Command, Key};

/// Each person's seat, and the place of their key in [`CLAIMS`]. Empty where nobody needs to claim.
pub(super) struct ClaimKeys(Vec<(usize, usize)>);

impl ClaimKeys {
    /// The keys lie as far apart as the number of people allows, from left to right as the plates do.
    pub fn of(lineup: &Lineup) -> Self {
        let keys: &[usize] = match lineup.people() {
            ..=1 => &[],
            2 => &[0, 3],
            3 => &[0, 1, 3],
            _ => &[0, 1, 2, 3],
        };
        let seats = lineup.entrants.iter().positions(|entrant| entrant.who.is_person());
        Self(seats.zip(keys.iter().copied()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn seat_of(&self, key: usize) -> Option<usize> {
        self.0.iter().find(|pair| pair.1 == key).map(|pair| pair.0)
    }

    pub fn key_of(&self, seat: usize) -> Option<usize> {
        self.0.iter().find(|pair| pair.0 == seat).map(|pair| pair.1)
    }

    pub fn commands(&self) -> Vec<Command> {
        self.0.iter().map(|&(_, key)| CLAIMS[key]).collect()
    }

    /// On Windows a key that is hammered can arrive as a paste.
    pub fn kept_out_of(&self, action: &Action) -> Action {
        let is_claim =
            |c| self.commands().iter().any(|command| command.action_for(Key::typed(c)).is_some());
        match action {
            Action::Paste(text) => Action::Paste(text.replace(is_claim, "")),
            _ => action.clone(),
        }
    }
}
