//! What a solution does, in a teacher's terms.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use crate::expr::{Chain, Expr, Op, Step};
use crate::solver::Solution;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Technique {
    AddUp,
    FactorPair,
    MultiplyAdjust,
    Overshoot,
    DivideDown,
    CancelPair,
    Fraction,
}

impl Technique {
    /// A hand goes by its simplest solution.
    pub fn of_hand(solutions: &[Solution]) -> Option<Self> {
        solutions.first().map(|simplest| Self::of(&simplest.expr))
    }

    pub fn of(expr: &Expr) -> Self {
        if expr.needs_fraction() {
            return Self::Fraction;
        }
        if expr.idle_cards() >= 2 {
            return Self::CancelPair;
        }
        let Some(last) = deciding_step(expr) else { return Self::AddUp };
        let products = [last.left.steps(), last.right.steps()].concat();
        let largest = products.into_iter().filter(|s| multiplies(s)).map(|s| s.value.abs()).max();
        match (last.op, largest) {
            (Op::Mul, _) => Self::FactorPair,
            (Op::Div, _) => Self::DivideDown,
            (_, None) => Self::AddUp,
            (_, Some(product)) if product > expr.value() => Self::Overshoot,
            (_, Some(_)) => Self::MultiplyAdjust,
        }
    }
}

/// The step that arrives at the value. Any steps after it, such as `+9−9` or `×1`, are idle.
pub(super) fn deciding_step(expr: &Expr) -> Option<&Step> {
    expr.steps().into_iter().find(|step| step.value.abs() == expr.value().abs())
}

fn multiplies(step: &Step) -> bool {
    let is_idle = |side: &Expr| side.value().abs() <= Chain::Product.idle();
    step.op == Op::Mul && !is_idle(&step.left) && !is_idle(&step.right)
}
