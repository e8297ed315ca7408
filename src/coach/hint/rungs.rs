//! The hints for a plan, in order from the vaguest to the most explicit.

use std::cmp::Reverse;
use std::ptr;

use itertools::Itertools;

use super::{Hint, HintPlan, Need};
use crate::coach::shape::{Idle, Operand, Spare, past_idle_steps};
use crate::coach::{Method, Technique, deciding_step};
use crate::expr::{Chain, Expr, Op, Step, Value};
use crate::order::OrderBy;

/// A kind of hint. Each is given only once for one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HintRung {
    Need(Need),
    /// A question that starts from a number the player can see.
    Question,
    Method,
    /// There is a new one each time that the player takes a step.
    Step {
        steps_left: usize,
        result: Value,
    },
}

impl HintPlan {
    pub(super) fn rungs(&self) -> Vec<(HintRung, Hint)> {
        let need = self.need.map(|need| (HintRung::Need(need), Hint::Needs(need)));
        let question = self.question().map(|hint| (HintRung::Question, hint));
        let method = self.method().map(|hint| (HintRung::Method, hint));
        [need, question, method, self.next_step()].into_iter().flatten().collect()
    }

    fn question(&self) -> Option<Hint> {
        if let Some(spare) = self.spare_to_make() {
            let goal = spare.chain.idle();
            let made = self.target_beside(&spare).map(|part| Hint::AlreadyMade { part, goal });
            return made.or_else(|| self.use_to_make(&spare.parts, goal));
        }
        let [first, second] = self.open_sides()?;
        if let [one, other] = self.numbers(&self.answer)[..] {
            let one = one.value();
            let other = other.value();
            return Some(Hint::WhichSign(one.min(other), one.max(other)));
        }
        let rest_makes = |seen: &Expr, rest: &Expr| {
            let hint = Hint::RestMakes { seen: seen.value(), needed: rest.value() };
            self.is_in_view(seen).then_some(hint)
        };
        self.too_many()
            .or_else(|| rest_makes(first, second))
            .or_else(|| rest_makes(second, first))
            .or_else(|| self.use_to_make(&[first], first.value()))
    }

    /// The operands of the deciding step, unless the player has taken it. The one to work on comes
    /// first: the product or quotient of a sum, or else the larger.
    fn open_sides(&self) -> Option<[&Expr; 2]> {
        let last = deciding_step(&self.answer).filter(|step| !self.is_taken(step))?;
        let has_term = |side: &Expr| match Method::of(&self.answer) {
            Method::Adjust { step, .. } => side.steps().into_iter().any(|s| ptr::eq(s, step)),
            _ => false,
        };
        let mut sides = [&last.left, &last.right].map(past_idle_steps);
        sides.order_by(|side| Reverse((has_term(side), side.value().abs())));
        Some(sides)
    }

    /// The number or the single step, such as `4×6`, that makes the target without the `spare`
    /// cards.
    fn target_beside(&self, spare: &Spare) -> Option<Expr> {
        let spare = spare.parts.iter().flat_map(|part| self.numbers(part)).collect_vec();
        let mut kept = self.numbers(&self.answer);
        kept.retain(|number| !spare.iter().any(|other| ptr::eq(*other, *number)));
        let is_target = |part: &Expr| part.value() == self.answer.value();
        match kept[..] {
            [only] => Some(only.clone()).filter(is_target),
            [one, other] => {
                let join = |step: &Step| Expr::step(one.clone(), step.op, other.clone());
                self.answer.steps().into_iter().filter_map(join).find(is_target)
            }
            _ => None,
        }
    }

    /// For a long sum with one card to take away. That card is half of the excess of the total,
    /// since it goes from being added to being subtracted: 10+9+8+3 is 6 over 24.
    fn too_many(&self) -> Option<Hint> {
        let numbers = self.numbers(&self.answer);
        let members = Operand::all(Chain::Sum, &self.answer);
        let taken = members.iter().filter(|member| member.inverse).exactly_one().ok()?.expr;
        let is_long_sum = members.len() >= 4 && members.len() == self.answer.card_count();
        let add = |sum: Value, number: &&Expr| sum.apply(Op::Add, number.value());
        let total = numbers.iter().try_fold(Value::ZERO, add)?;
        let over = total.apply(Op::Sub, self.answer.value())?;
        (is_long_sum && over > Value::ZERO && Some(over) == add(taken.value(), &taken))
            .then_some(Hint::TooMany { total, over })
    }

    /// Asks for `goal` to be made from the largest number in `parts` that differs from it.
    fn use_to_make(&self, parts: &[&Expr], goal: Value) -> Option<Hint> {
        let numbers = parts.iter().flat_map(|part| self.numbers(part)).map(Expr::value);
        Some(Hint::UseToMake { seen: numbers.filter(|&seen| seen != goal).max()?, goal })
    }

    /// Says that `×1` or `+0` changes nothing, if spare cards must make a 1 or a 0. Otherwise it
    /// names the deciding step, unless both its operands are on the table and it is the next step
    /// anyway.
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

    /// The step to take next. It is in the part that [`Self::question`] asks about, if that part
    /// has a step left.
    fn next_step(&self) -> Option<(HintRung, Hint)> {
        let left =
            self.answer.steps().into_iter().filter(|step| !self.is_taken(step)).collect_vec();
        let parts = self.spare_to_make().map(|spare| spare.parts);
        let parts = parts.or(self.open_sides().map(Vec::from)).unwrap_or_default();
        let in_parts =
            parts.iter().flat_map(|part| part.steps()).filter(|step| !self.is_taken(step));
        let is_not_idle = |step: &&Step| Idle::of(step).is_none();
        let (step, hint) = match in_parts.chain(left.iter().copied()).find(is_not_idle) {
            Some(step) if left.len() == 1 => (step, Hint::StartWith(step.left.value())),
            Some(step) => (step, Hint::NextStep(step.clone())),
            None => {
                left.iter().find(|s| Idle::of(s).is_some()).map(|&s| (s, Hint::Harmless(s.op)))?
            }
        };
        Some((HintRung::Step { steps_left: left.len(), result: step.value }, hint))
    }

    /// Spare cards that the player has still to turn into a 0 or a 1, and has not put to other use.
    fn spare_to_make(&self) -> Option<Spare<'_>> {
        let in_view = self.numbers(&self.answer);
        Spare::all(&self.answer).into_iter().find(|spare| {
            let numbers = spare.parts.iter().flat_map(|part| self.numbers(part)).collect_vec();
            let is_free = |number: &&Expr| in_view.iter().any(|seen| ptr::eq(*seen, *number));
            (self.signs.allows(Op::Add) || !spare.needs_plus)
                && numbers.len() > 1
                && numbers.iter().all(is_free)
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

    /// The cards and the player's own results that `part` is made from.
    fn numbers<'a>(&self, part: &'a Expr) -> Vec<&'a Expr> {
        match part {
            _ if self.is_in_view(part) => vec![part],
            Expr::Minus(inner) => self.numbers(inner),
            Expr::Step(step) => [self.numbers(&step.left), self.numbers(&step.right)].concat(),
            Expr::Card(_) => vec![part],
        }
    }
}
