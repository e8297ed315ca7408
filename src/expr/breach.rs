//! Whether an expression, as written, keeps the house rules.

use super::{Expr, Op, Value};
use crate::cards::{HouseRules, Puzzle};

/// The house rule that a step breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Sign(Op),
    Fraction,
    Negative,
}

fn breach(rules: &HouseRules, has_negative_card: bool, op: Op, result: Value) -> Option<Breach> {
    if !rules.signs.allows(op) {
        Some(Breach::Sign(op))
    } else if rules.whole && result.is_negative() && !has_negative_card {
        Some(Breach::Negative)
    } else if rules.whole && !result.is_whole() {
        Some(Breach::Fraction)
    } else {
        None
    }
}

impl Puzzle {
    /// The house rule, if any, that is broken by applying `op` and getting `result`.
    pub(crate) fn breach(&self, op: Op, result: Value) -> Option<Breach> {
        breach(&self.terms.rules, self.hand.has_negative_card(), op, result)
    }
}

impl Expr {
    /// The first subexpression, in evaluation order, that breaks a rule. Negation counts as `−`.
    pub fn first_breach(&self, puzzle: &Puzzle) -> Option<(&Self, Breach)> {
        self.first_breach_by(&|op, result| puzzle.breach(op, result))
    }

    /// Whether a whole answer, with every card of its hand, keeps the rules.
    pub fn keeps(&self, rules: &HouseRules) -> bool {
        let has_negative_card = self.has_negative_card();
        self.first_breach_by(&|op, result| breach(rules, has_negative_card, op, result)).is_none()
    }

    fn first_breach_by(
        &self,
        test: &dyn Fn(Op, Value) -> Option<Breach>,
    ) -> Option<(&Self, Breach)> {
        let (earlier, op) = match self {
            Self::Card(_) => return None,
            Self::Minus(inner) => (inner.first_breach_by(test), Op::Sub),
            Self::Step(step) => (
                step.left.first_breach_by(test).or_else(|| step.right.first_breach_by(test)),
                step.op,
            ),
        };
        earlier.or_else(|| Some((self, test(op, self.value())?)))
    }
}
