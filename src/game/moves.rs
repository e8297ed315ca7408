//! What a player can do with a hand, and what can come of it.

use std::time::Duration;

use crate::coach::{Hint, Judged, Likeness, Position};
use crate::expr::{Expr, Op};
use crate::judge::FalseStep;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Move {
    Answer(String),
    Hint(Position),
    NoSolution,
    Reveal,
    Skip,
    /// In a match, take the right to answer.
    Claim,
    /// In a match, the claimer has started to enter an answer.
    Begin,
    /// In a room, combine the piles at two places. A terminal does this on its own table.
    Merge {
        from: usize,
        sign: Op,
        to: usize,
    },
    /// In a room, take back the last merge.
    Undo,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// A typing slip or a broken house rule, which does not use up a try.
    Slip(Judged),
    Miss {
        judged: Judged,
        /// `None` when there is no limit, or no try is left.
        tries_left: Option<u16>,
    },
    Right(Duration, Option<Box<FalseStep>>),
    /// In a lesson, a right answer by another method. The hand stays open for the lesson's way.
    AnotherWay(Expr),
    /// The hand was given up after `AnotherWay`, and this is the solution that the lesson wanted.
    LessonsWay(Expr),
    /// A new solution, with more still to find.
    Found {
        count: usize,
        of: usize,
        false_step: Option<Box<FalseStep>>,
    },
    /// The hand was given up after some finds, which still score.
    FoundSome {
        count: usize,
        of: usize,
    },
    FoundAll {
        count: usize,
        time: Duration,
        false_step: Option<Box<FalseStep>>,
    },
    /// The same solution as an earlier find.
    Repeat(Expr, Likeness),
    Hint(Hint),
    HintsAreOff,
    NoHintsInAClimb,
    NoHintsInAMatch,
    /// "No solution" was called.
    Called {
        rightly: bool,
    },
    /// "No solution" was called in a game that deals no such hand.
    AlwaysSolvable,
    /// In My cards, the hand has no solution.
    Impossible {
        nearest: Option<Expr>,
    },
    Revealed,
    Skipped,
}

impl Reply {
    /// The false step of an answer that was right all the same.
    pub fn false_step(&self) -> Option<&FalseStep> {
        match self {
            Self::Right(_, false_step)
            | Self::Found { false_step, .. }
            | Self::FoundAll { false_step, .. } => false_step.as_deref(),
            _ => None,
        }
    }

    /// The answer, if it was a slip or a miss.
    pub fn faulted(&self) -> Option<&Judged> {
        match self {
            Self::Slip(judged) | Self::Miss { judged, .. } => Some(judged),
            _ => None,
        }
    }
}
