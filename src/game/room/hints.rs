//! Hints in a room. They have a price, so only one that says something new is counted. They speak
//! of the cards on the table, and stop short of the step that finishes the hand.

use std::rc::Rc;

use itertools::Itertools;

use super::{Feedback, Turn};
use crate::coach::{Hint, Ladder, Position};
use crate::expr::{Expr, Step};
use crate::game::Reply;
use crate::judge::so_far;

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
                hint => return self.give(hint, &position, retreat),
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

    fn give(&mut self, hint: Hint, at: &Position, retreat: Option<Retreat>) -> Option<Feedback> {
        let table = match at {
            Position::Typed(text) => so_far(&self.deal.puzzle, text).table,
            Position::Piles(piles) => piles.clone(),
        };
        let hint = match hint {
            Hint::NextStep(step) => Hint::NextStep(first_step_from(&table, &step).clone()),
            hint => hint,
        };
        let is_the_answer = match &hint {
            Hint::NextStep(step) => {
                step.left.card_count() + step.right.card_count() == self.deal.puzzle.cards().len()
            }
            hint => matches!(hint, Hint::Answer(_)),
        };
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
            Hint::NextStep(_) | Hint::WhichSign(..) => *merges_then == merges,
            _ => true,
        };
        self.hints.given.iter().rfind(fits).map(|(hint, _)| hint)
    }

    pub(super) fn are_hints_spent(&self) -> bool {
        self.hints.spent_for.as_ref().is_some_and(|piles| *piles == self.piles.all())
    }
}

/// The first step on the way to `step` whose operands are both on the table: 8÷3, for 3−8÷3.
fn first_step_from<'a>(table: &[Expr], step: &'a Step) -> &'a Step {
    let is_on_table = |operand: &Expr| {
        let is_same = |pile: &Expr| {
            pile.value() == operand.value() && pile.card_count() == operand.card_count()
        };
        table.iter().any(is_same)
    };
    let unmade = [&step.left, &step.right].into_iter().find_map(|operand| match operand {
        Expr::Step(inner) if !is_on_table(operand) => Some(inner),
        _ => None,
    });
    unmade.map_or(step, |inner| first_step_from(table, inner))
}
