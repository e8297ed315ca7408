//! Whether an expression, as written, keeps the house rules.

use super::{Expr, Op, Value};
use crate::cards::HouseRules;

/// The house rule that a step breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Sign(Op),
    Fraction,
    Negative,
}

impl HouseRules {
    /// The rule, if any, that is broken by applying `op` and getting `result`.
    pub(crate) fn breach(&self, op: Op, result: Value) -> Option<Breach> {
        if !self.signs.allows(op) {
            Some(Breach::Sign(op))
        } else if self.whole && result.is_negative() {
            Some(Breach::Negative)
        } else if self.whole && !result.is_whole() {
            Some(Breach::Fraction)
        } else {
            None
        }
    }
}

impl Expr {
    /// The first subexpression, in evaluation order, that breaks a rule. Negation counts as `−`.
    pub fn first_breach(&self, rules: &HouseRules) -> Option<(&Self, Breach)> {
        let (earlier, op) = match self {
            Self::Card(_) => return None,
            Self::Minus(inner) => (inner.first_breach(rules), Op::Sub),
            Self::Step(step) => {
                (step.left.first_breach(rules).or_else(|| step.right.first_breach(rules)), step.op)
            }
        };
        earlier.or_else(|| Some((self, rules.breach(op, self.value())?)))
    }

    pub fn keeps(&self, rules: &HouseRules) -> bool {
        self.first_breach(rules).is_none()
    }
}
