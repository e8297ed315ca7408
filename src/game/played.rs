//! Finished hands, and the score that they add up to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cards::Puzzle;
use crate::coach::{Level, Technique};
use crate::course::{Part, Progress, Slot};
use crate::expr::Expr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Solved,
    Wrong,
    Skipped,
    Revealed,
    /// In a match, this seat gave no answer to the hand.
    Unclaimed,
    /// In a room, the game took the hand away before its time was up. It is not a miss.
    Unfinished,
}

/// How a hand came to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Fresh,
    Review,
    Given,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Played {
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub outcome: Outcome,
    /// The last answer that cost a try, as typed.
    pub answer: Option<String>,
    pub time: Duration,
    pub misses: u16,
    pub hints: u16,
    pub level: Option<Level>,
    pub strength: Option<u16>,
    pub technique: Option<Technique>,
    /// The answers found in Find all. It is not saved.
    pub finds: Option<Finds>,
    pub lesson: Option<Slot>,
    pub pitch: Option<SavedPitch>,
}

/// A player's `Pitch` after a hand of Own pace. It is saved so that their next room starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedPitch {
    /// The number of the lesson that the hand came from.
    pub lesson: usize,
    /// The number of the lesson that the next hand comes from.
    pub next: usize,
    /// The difficulty of the next hand, as the time that a practised player would take.
    pub pitch_millis: u32,
    /// No hand has been slow yet, so the difficulty still rises in large steps.
    pub placing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finds {
    pub answers: Vec<Expr>,
    pub of: usize,
}

impl Played {
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }

    pub fn is_hinted_solve(&self) -> bool {
        self.is_solved() && self.hints > 0
    }

    pub fn is_clean_solve(&self) -> bool {
        self.is_solved() && self.hints == 0
    }

    /// Whether a lesson filled in its first step. Such a hand is left out of the game's score.
    pub fn is_practice(&self) -> bool {
        self.lesson.is_some_and(|slot| slot.part == Part::Begun)
    }

    /// Counts the hand toward its lesson or test, unless the clock or the game ended it.
    pub fn add_to(&self, course: &mut Progress) {
        let was_taken_away = matches!(self.outcome, Outcome::Unclaimed | Outcome::Unfinished);
        if let Some(slot) = self.lesson.filter(|_| !was_taken_away) {
            course.add(slot, self.is_clean_solve());
        }
    }

    /// Solved at the first try, with no hint.
    pub fn is_win(&self) -> bool {
        self.is_clean_solve() && self.misses == 0
    }
}

/// Totals over finished hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub hands: u32,
    pub solved: u32,
    /// How many of the solved hands took a hint.
    pub hinted: u32,
    /// A hand is worth one point or, in Find all, one for each solution.
    pub points: u32,
    pub points_possible: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Score {
    pub fn add(&mut self, played: &Played) {
        let (points, possible) = match &played.finds {
            Some(finds) => (finds.answers.len() as u32, finds.of as u32),
            None => (played.is_solved().into(), 1),
        };
        self.points += points;
        self.points_possible += possible;
        self.hands += 1;
        self.solved += u32::from(played.is_solved());
        self.hinted += u32::from(played.is_hinted_solve());
        self.streak = if played.is_solved() { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Solved with no hint.
    pub fn clean(&self) -> u32 {
        self.solved - self.hinted
    }

    /// Points over possible points, to the nearest percent. It never rounds up to 100 or down to 0.
    pub fn accuracy(&self) -> Option<u32> {
        let points = u64::from(self.points);
        let possible = u64::from(self.points_possible);
        let percent = (100 * points + possible / 2).checked_div(possible)? as u32;
        Some(if points == 0 || points == possible { percent } else { percent.clamp(1, 99) })
    }
}

impl<'a> FromIterator<&'a Played> for Score {
    fn from_iter<I: IntoIterator<Item = &'a Played>>(hands: I) -> Self {
        let mut score = Self::default();
        let counted = hands.into_iter().filter(|played| !played.is_practice());
        counted.for_each(|played| score.add(played));
        score
    }
}
