//! What there is to say about a plan, from the least that helps to the most.

use std::cmp::Reverse;
use std::ptr;

use itertools::Itertools;

use super::{Hint, Need, Plan};
use crate::coach::shape::{Idle, Spare, past_idle_steps};
use crate::coach::{Technique, deciding_step};
use crate::expr::{Expr, Op, Step, Value};

/// A place on the ladder. Each is climbed once on the way to one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rung {
    Need(Need),
    /// A question that starts from a number the player can see.
    Look,
    Method,
    /// There is a new one each time that the player takes a step.
    Step {
        steps_left: usize,
        result: Value,
    },
}

impl Plan {
    pub(super) fn rungs(&self) -> Vec<(Rung, Hint)> {
        let need = self.need.map(|need| (Rung::Need(need), Hint::Needs(need)));
        let look = self.look().map(|hint| (Rung::Look, hint));
        let method = self.method().map(|hint| (Rung::Method, hint));
        [need, look, method, self.next_step()].into_iter().flatten().collect()
    }

    fn look(&self) -> Option<Hint> {
        if let Some(spare) = self.spare_to_make() {
            return self.use_to_make(&spare.parts, spare.chain.idle());
        }
        let last = deciding_step(&self.answer).filter(|step| !self.is_taken(step))?;
        if let [one, other] = self.numbers(&self.answer)[..] {
            let (one, other) = (one.value(), other.value());
            return Some(Hint::WhichSign(one.min(other), one.max(other)));
        }
        let mut sides = [&last.left, &last.right].map(past_idle_steps);
        sides.sort_by_key(|side| Reverse(side.value().abs()));
        let each_way_round = [(sides[0], sides[1]), (sides[1], sides[0])];
        match each_way_round.into_iter().find(|(side, _)| self.is_in_view(side)) {
            Some((seen, rest)) => {
                Some(Hint::RestMakes { seen: seen.value(), needed: rest.value() })
            }
            None => sides.into_iter().find_map(|side| self.use_to_make(&[side], side.value())),
        }
    }

    /// Starts from the largest number in `parts` that is not the goal already.
    fn use_to_make(&self, parts: &[&Expr], goal: Value) -> Option<Hint> {
        let numbers = parts.iter().flat_map(|part| self.numbers(part)).map(Expr::value);
        Some(Hint::UseToMake { seen: numbers.filter(|&seen| seen != goal).max()?, goal })
    }

    /// Why the spare cards do no harm, or else the step to aim for. A step whose numbers are both
    /// in view is no aim: it comes as the next step.
    fn method(&self) -> Option<Hint> {
        if let Some(spare) = self.spare_to_make() {
            let uses_spare = |step: &&Step| {
                Idle::of(step).is_some_and(|idle| ptr::eq(idle.spare, spare.parts[0]))
            };
            return self.answer.steps().into_iter().find(uses_spare).map(|s| Hint::Harmless(s.op));
        }
        let last = deciding_step(&self.answer).filter(|step| !self.is_taken(step))?;
        let is_ready =
            [&last.left, &last.right].map(past_idle_steps).iter().all(|s| self.is_in_view(s));
        let technique = Some(Technique::of(&self.answer)).filter(|technique| {
            use Technique::{AddUp, CancelPair, MakeOne, MakeZero};
            !matches!(technique, AddUp | CancelPair | MakeOne | MakeZero)
        });
        (!is_ready).then(|| Hint::Aim(technique, last.clone()))
    }

    /// The spare cards come first, as they are the point of such an answer.
    fn next_step(&self) -> Option<(Rung, Hint)> {
        let left =
            self.answer.steps().into_iter().filter(|step| !self.is_taken(step)).collect_vec();
        let parts = self.spare_to_make().map(|spare| spare.parts).unwrap_or_default();
        let in_spare =
            parts.iter().flat_map(|part| part.steps()).filter(|step| !self.is_taken(step));
        let teaches = |step: &&Step| Idle::of(step).is_none() && !only_names_a_fraction(step);
        let (step, hint) = match in_spare.chain(left.iter().copied()).find(teaches) {
            Some(step) => (step, Hint::NextStep(step.clone())),
            None => {
                left.iter().find(|s| Idle::of(s).is_some()).map(|&s| (s, Hint::Harmless(s.op)))?
            }
        };
        Some((Rung::Step { steps_left: left.len(), result: step.value }, hint))
    }

    /// Spare cards that the player has still to turn into a 0 or a 1, and has not put to other use.
    fn spare_to_make(&self) -> Option<Spare<'_>> {
        let in_view = self.numbers(&self.answer);
        Spare::all(&self.answer).into_iter().find(|spare| {
            let numbers = spare.parts.iter().flat_map(|part| self.numbers(part)).collect_vec();
            let is_free = |number: &&Expr| in_view.iter().any(|seen| ptr::eq(*seen, *number));
            numbers.len() > 1 && numbers.iter().all(is_free)
        })
    }

    fn is_taken(&self, step: &Step) -> bool {
        self.made.iter().flat_map(Expr::steps).any(|taken| ptr::eq(taken, step))
    }

    /// Whether it is a card, or a number that the player has made.
    fn is_in_view(&self, part: &Expr) -> bool {
        match part {
            Expr::Card(_) => true,
            Expr::Minus(_) => self.made.contains(part),
            Expr::Step(step) => self.is_taken(step),
        }
    }

    /// The numbers in view from which a part is to be made.
    fn numbers<'a>(&self, part: &'a Expr) -> Vec<&'a Expr> {
        match part {
            _ if self.is_in_view(part) => vec![part],
            Expr::Minus(inner) => self.numbers(inner),
            Expr::Step(step) => [self.numbers(&step.left), self.numbers(&step.right)].concat(),
            Expr::Card(_) => vec![part],
        }
    }
}

/// `8÷3 = 8/3` says nothing, and the step after it shows the same fraction in use.
fn only_names_a_fraction(step: &Step) -> bool {
    let (over, under) = step.value.to_fraction();
    let operands = [&step.left, &step.right].map(Expr::value);
    step.op == Op::Div && operands == [over, under].map(Value::whole)
}
