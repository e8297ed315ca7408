//! A run of hands with the sender's results, which travels as a short code.

mod digits;
mod envelope;
mod layout;

use std::time::Duration;

use crate::cards::{Hand, Puzzle, Terms};
use crate::solver::solve;

/// A friend's run, to race against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub terms: Terms,
    /// Some of the hands may have no solution.
    pub impossible: bool,
    hands: Vec<GhostHand>,
}

/// A hand as it was dealt, and how the sender did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GhostHand {
    pub hand: Hand,
    /// With no hint.
    pub solved: bool,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    Empty,
    /// It is shorter than its length field says.
    Cut,
    Mistyped,
    /// Its checksum is right, but its version is from a later release.
    Newer,
    /// It has a hand with no solution, though `impossible` is off.
    Unsolvable,
}

const TENTH: Duration = Duration::from_millis(100);

impl GhostHand {
    fn tenths(&self) -> usize {
        self.time.min(Challenge::LONGEST_TIME).as_millis() as usize / 100
    }
}

impl Challenge {
    pub const MAX_HANDS: usize = 20;
    pub const LONGEST_TIME: Duration = Duration::from_secs(600);

    /// Times are cut to a tenth of a second, and capped. `None` unless there are 1 to 20 hands of
    /// 3 to 5 cards, which can all be solved if `impossible` is off.
    pub fn new(terms: Terms, impossible: bool, mut hands: Vec<GhostHand>) -> Option<Self> {
        hands.iter_mut().for_each(|ghost| ghost.time = TENTH * ghost.tenths() as u32);
        let fits = |ghost: &GhostHand| layout::SIZES.contains(&ghost.hand.cards().len());
        let is_in_limits = (1..=Self::MAX_HANDS).contains(&hands.len()) && hands.iter().all(fits);
        Some(Self { terms, impossible, hands })
            .filter(|challenge| is_in_limits && challenge.is_fair())
    }

    pub fn hands(&self) -> &[GhostHand] {
        &self.hands
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.hands.iter().map(|ghost| self.terms.puzzle(ghost.hand.clone()))
    }

    /// Capital letters and digits, and a letter first, so that no shell needs it quoted.
    pub fn code(&self) -> String {
        let payload = layout::write(self);
        envelope::seal(payload.version as usize, &payload.digits)
    }

    /// Reads a code, or a pasted message that contains one.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let challenge = layout::read(envelope::open(text)?).ok_or(CodeError::Mistyped)?;
        if challenge.is_fair() { Ok(challenge) } else { Err(CodeError::Unsolvable) }
    }

    fn is_fair(&self) -> bool {
        self.impossible || self.puzzles().all(|puzzle| !solve(&puzzle).is_empty())
    }
}

/// Any bytes as a code whose checksum is right, so that a fuzzer gets past it.
#[cfg(any(test, feature = "internals"))]
impl Challenge {
    pub fn sealed(bytes: &[u8]) -> String {
        let digits: Vec<usize> =
            bytes.iter().take(300).map(|&byte| usize::from(byte) % digits::BASE).collect();
        let is_newer = bytes.first().is_some_and(|&first| first >= 128);
        let version = if is_newer { envelope::Version::B } else { envelope::Version::A };
        envelope::seal(version as usize, &digits)
    }
}

#[cfg(test)]
mod tests;
