//! A player against a friend's ghost, on the same hands.

use std::cmp::{Ordering, Reverse};
use std::time::Duration;

use super::Played;
use crate::opponents::GhostHand;

pub(crate) struct Duel<'a> {
    /// Each finished hand, the ghost's, and the result. `Greater` is a win for the player.
    pub hands: Vec<(&'a Played, &'a GhostHand, Ordering)>,
}

impl<'a> Duel<'a> {
    /// A solve with no hint beats none, and of two solves the quicker wins.
    pub(super) fn new(played: &'a [Played], ghost: &'a [GhostHand]) -> Self {
        let merit = |is_solved: bool, time| is_solved.then_some(Reverse(tenths(time)));
        let hand = |(mine, theirs): (&'a Played, &'a GhostHand)| {
            let my_merit = merit(mine.is_clean_solve(), mine.time);
            let result = my_merit.cmp(&merit(theirs.solved, theirs.time));
            (mine, theirs, result)
        };
        Self { hands: played.iter().zip(ghost).map(hand).collect() }
    }

    /// The hands that the player has won, and those that the ghost has.
    pub fn score(&self) -> [usize; 2] {
        [Ordering::Greater, Ordering::Less]
            .map(|result| self.hands.iter().filter(|hand| hand.2 == result).count())
    }

    /// The player's time and the ghost's, over the hands that both solved. A hand that was given up
    /// at once must not count as quick.
    pub fn times(&self) -> [Duration; 2] {
        let both =
            || self.hands.iter().filter(|(mine, theirs, _)| mine.is_clean_solve() && theirs.solved);
        [both().map(|hand| hand.0.time).sum(), both().map(|hand| hand.1.time).sum()]
    }

    /// By hands won, with time to break a tie.
    pub fn result(&self) -> Ordering {
        let [won, lost] = self.score();
        let [mine, theirs] = self.times();
        won.cmp(&lost).then(tenths(theirs).cmp(&tenths(mine)))
    }
}

/// A code keeps times to a tenth of a second.
fn tenths(time: Duration) -> u128 {
    time.as_millis() / 100
}
