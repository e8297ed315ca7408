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
        self.first_breach_of(&puzzle.terms.rules, puzzle.hand.has_negative_card())
    }

    /// Whether a whole answer, with every card of its hand, keeps the rules.
    pub fn keeps(&self, rules: &HouseRules) -> bool {
        self.first_breach_of(rules, self.has_negative_card()).is_none()
    }

    fn first_breach_of(
        &self,
        rules: &HouseRules,
        has_negative_card: bool,
    ) -> Option<(&Self, Breach)> {
        let within = |part| Self::first_breach_of(part, rules, has_negative_card);
        let (earlier, op) = match self {
            Self::Card(_) => return None,
            Self::Minus(inner) => (within(inner), Op::Sub),
            Self::Step(step) => (within(&step.left).or_else(|| within(&step.right)), step.op),
        };
        earlier.or_else(|| Some((self, breach(rules, has_negative_card, op, self.value())?)))
    }
}
