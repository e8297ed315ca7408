//! Hints in a room. They have a price, so only one that says something new is counted. They stop
//! short of the answer.

use std::rc::Rc;

use itertools::Itertools;

use super::{Feedback, Turn};
use crate::coach::{Hint, Ladder, Position};
use crate::expr::Expr;
use crate::game::Reply;

/// How a seat was led back from a dead end, so that it could be given a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retreat {
    /// The hint ignores what was typed.
    FromText,
    /// One or more merges were undone.
    FromMerges,
}

#[derive(Debug, Default)]
pub(super) struct Hints {
    ladder: Ladder,
    /// Each hint so far, with the number of merges that were on the table then.
    given: Vec<(Hint, usize)>,
    /// The piles for which the last request found no new hint.
    spent_for: Option<Vec<Expr>>,
}

impl Turn {
    pub(super) fn hint(&mut self, start: &Position) -> Option<Feedback> {
        let mut position = match start {
            Position::Typed(text) if !text.is_empty() => Position::Typed(self.after_merges(text)),
            _ => Position::Piles(self.piles.all()),
        };
        let deal = Rc::clone(&self.deal);
        let solutions = deal.solutions.iter().collect_vec();
        let mut retreat = None;
        loop {
            match self.hints.ladder.climb(&deal.puzzle, &solutions, &position) {
                Hint::Slip(mut judged) => {
                    self.limit_advice(&mut judged);
                    return Some(Feedback::Reply(Reply::Slip(*judged)));
                }
                Hint::Finished => return Some(Feedback::Hint(Hint::Finished, None)),
                Hint::BarredSign(_) | Hint::NotWhole | Hint::Dead | Hint::Stuck => {
                    retreat = Some(self.retreat_from(&position)?);
                    position = Position::Piles(self.piles.all());
                }
                hint => return self.give(hint, retreat),
            }
        }
    }

    /// Goes back by one step. `None` if only the dealt cards are left.
    fn retreat_from(&mut self, position: &Position) -> Option<Retreat> {
        match position {
            Position::Typed(_) => Some(Retreat::FromText),
            Position::Piles(_) if self.piles.merges().is_empty() => None,
            Position::Piles(_) => {
                self.piles.undo();
                Some(Retreat::FromMerges)
            }
        }
    }

    fn give(&mut self, hint: Hint, retreat: Option<Retreat>) -> Option<Feedback> {
        let is_the_answer = matches!(hint, Hint::Answer(_));
        let is_repeat = self.hints.given.iter().any(|(earlier, _)| *earlier == hint);
        if !is_the_answer && !is_repeat {
            self.attempt.hints = self.attempt.hints.saturating_add(1);
            self.hints.given.push((hint.clone(), self.piles.merges().len()));
            return Some(Feedback::Hint(hint, retreat));
        }
        self.hints.spent_for = Some(self.piles.all());
        let last = if is_the_answer { self.standing_hint()?.clone() } else { hint };
        Some(if retreat.is_some() {
            Feedback::Hint(last, retreat)
        } else {
            Feedback::LastHint(last)
        })
    }

    /// The latest hint that still fits the table. A step is stale once the seat has merged again.
    pub fn standing_hint(&self) -> Option<&Hint> {
        let merges = self.piles.merges().len();
        let fits = |(hint, merges_then): &&(Hint, usize)| match hint {
            Hint::NextStep(_) | Hint::StartWith(_) | Hint::WhichSign(..) => *merges_then == merges,
            _ => true,
        };
        self.hints.given.iter().rfind(fits).map(|(hint, _)| hint)
    }

    pub(super) fn are_hints_spent(&self) -> bool {
        self.hints.spent_for.as_ref().is_some_and(|piles| *piles == self.piles.all())
    }
}
