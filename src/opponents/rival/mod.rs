//! The computer as a rival with a human's timing. `docs/versus.md` gives the model and its fit.

mod slowness;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::slowness::{PATIENCE, Slowness};
use crate::cards::{Op, Puzzle, Random};
use crate::coach::Difficulty;
use crate::solver::Solution;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strength {
    Beginner,
    // An ordinary adult. A doc comment here would become help text, in English only.
    Casual,
    Skilled,
    Expert,
    // As quick as the player was in their recent hands.
    Even,
}

impl Strength {
    /// How long the rival takes over a hand, or `None` if it is stuck. Only `Even` reads `recent`,
    /// which is oldest first.
    pub fn time_for(
        self,
        puzzle: &Puzzle,
        solutions: &[Solution],
        recent: &[Pace],
        random: &mut Random,
    ) -> Option<Duration> {
        self.slowness(recent).draw(estimate(puzzle, solutions)?, random)
    }

    fn slowness(self, recent: &[Pace]) -> Slowness {
        match self {
            Self::Beginner => Slowness(16.0),
            Self::Casual => Slowness(10.0),
            Self::Skilled => Slowness(3.5),
            Self::Expert => Slowness(1.0),
            Self::Even => even_with(recent),
        }
    }
}

/// One of the player's recent hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    /// A practised player's seconds for the hand.
    estimate: f64,
    time: Duration,
    ending: HandEnd,
}

/// How a hand ended for the player. Only `Solved` shows how long they needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandEnd {
    Solved,
    /// Someone else got it first, or the time ran out.
    Beaten,
    /// They gave up or answered wrongly, and left the hand to the others.
    GaveUp,
}

impl Pace {
    /// `None` for a hand with no solution, which says nothing of anyone's speed.
    pub fn new(
        puzzle: &Puzzle,
        solutions: &[Solution],
        time: Duration,
        ending: HandEnd,
    ) -> Option<Self> {
        Some(Self { estimate: estimate(puzzle, solutions)?, time, ending })
    }

    /// How many wins `rival` could expect on this hand: in the time that the player spent on it,
    /// and afterwards if the player gave up.
    fn wins_for(&self, rival: Slowness) -> f64 {
        let unsolved = rival.chance_unsolved(self.estimate, self.time);
        let afterwards = match self.ending {
            HandEnd::GaveUp => 1.0 - rival.chance_unsolved(self.estimate, PATIENCE) / unsolved,
            HandEnd::Solved | HandEnd::Beaten => 0.0,
        };
        // −ln(chance unsolved) is the cumulative hazard: the expected number of solves in that
        // time.
        afterwards - unsolved.ln()
    }
}

/// Finds by bisection the rival that could expect as many wins in `recent` as the player had.
///
/// A mean of the player's times would not do: a race cuts their slow hands short, so they would
/// seem ever quicker. Here a lost hand counts as time spent with no win.
fn even_with(recent: &[Pace]) -> Slowness {
    const HANDS_REMEMBERED: usize = 20;
    const FIRST_GUESS: f64 = 6.0;
    /// A prior that pulls toward `FIRST_GUESS`: this many wins for each factor of e away from it.
    const PULL_OF_GUESS: f64 = 0.25;
    let recent = &recent[recent.len().saturating_sub(HANDS_REMEMBERED)..];
    let player_wins = recent.iter().filter(|pace| pace.ending == HandEnd::Solved).count() as f64;
    let mut too_quick = 0.2_f64;
    let mut too_slow = 100.0_f64;
    for _ in 0..20 {
        let middle = (too_quick * too_slow).sqrt();
        let rival_wins: f64 = recent.iter().map(|pace| pace.wins_for(Slowness(middle))).sum();
        if rival_wins + PULL_OF_GUESS * (FIRST_GUESS / middle).ln() > player_wins {
            too_quick = middle;
        } else {
            too_slow = middle;
        }
    }
    Slowness(too_slow)
}

/// A practised player's seconds for a hand. `None` if it has no solution.
pub(crate) fn estimate(puzzle: &Puzzle, solutions: &[Solution]) -> Option<f64> {
    let simplest = solutions.first()?;
    if let Some(difficulty) = Difficulty::of(puzzle) {
        return Some(difficulty.seconds);
    }
    // The difficulty model knows only four standard cards for 24 with every sign. Other hands get a
    // rule of thumb.
    let for_cards = match puzzle.cards().len() {
        ..=2 => 2.0,
        3 => 4.0,
        cards => 12.0 * (cards - 3) as f64,
    };
    let only_adds = puzzle.terms.rules.signs.iter().all(|op| matches!(op, Op::Add | Op::Sub));
    let for_signs = if only_adds { 0.2 } else { 1.0 };
    let for_fraction = if simplest.expr.needs_fraction() { 3.0 } else { 1.0 };
    let for_negatives = if puzzle.hand.has_negative_card() { 1.5 } else { 1.0 };
    let for_many_solutions = (solutions.len().min(4) as f64).sqrt();
    Some(for_cards * for_signs * for_fraction * for_negatives / for_many_solutions)
}

#[cfg(test)]
mod tests;
