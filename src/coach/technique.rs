//! Classifies a solution by the technique that it uses. `docs/coach.md` defines each name.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::shape::{Operand, Spare, deciding_step};
use crate::cards::HouseRules;
use crate::expr::{Chain, Expr, Op, Step, Value};
use crate::solver::Solution;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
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
    DivideAdjust,
    DivideDown,
    CancelPair,
    MakeOne,
    MakeZero,
    Fraction,
}

impl Technique {
    /// A hand's technique is that of its simplest solution.
    pub fn of_hand(solutions: &[Solution]) -> Option<Self> {
        solutions.first().map(|simplest| Self::of(&simplest.expr))
    }

    pub fn of(expr: &Expr) -> Self {
        match Method::of(expr) {
            Method::Fraction(_) => Self::Fraction,
            Method::CancelPair(_) => Self::CancelPair,
            Method::Spare(Chain::Product) => Self::MakeOne,
            Method::Spare(Chain::Sum) => Self::MakeZero,
            Method::Adjust { step, .. } if step.op == Op::Div => Self::DivideAdjust,
            Method::Adjust { term, .. } if term > expr.value() => Self::Overshoot,
            Method::Adjust { .. } => Self::MultiplyAdjust,
            Method::Direct(Some(Step { op: Op::Mul, .. })) => Self::FactorPair,
            Method::Direct(Some(Step { op: Op::Div, .. })) => Self::DivideDown,
            Method::Direct(_) => Self::AddUp,
        }
    }

    /// Whether some hand of the deck has an answer by this technique that keeps the rules.
    pub fn can_occur(self, rules: &HouseRules) -> bool {
        let [add, sub, mul, div] = Op::ALL.map(|op| rules.signs.allows(op));
        // Adding a negative card does the work of taking away.
        let sub = sub || (add && rules.red_negative);
        match self {
            Self::AddUp => add || sub,
            Self::FactorPair => mul,
            Self::MultiplyAdjust => mul && (add || sub),
            Self::Overshoot => mul && sub,
            Self::DivideAdjust => div && (add || sub),
            Self::DivideDown => div,
            Self::CancelPair => sub || div || (mul && rules.red_negative),
            Self::MakeOne => div || (mul && sub),
            Self::MakeZero => sub || (add && (mul || div) && rules.deck.range().contains(&0)),
            Self::Fraction => div && !rules.whole,
        }
    }
}

/// A technique, with the numbers that it uses in one answer. The first variant that applies wins.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Method<'a> {
    /// The last intermediate result that is a fraction.
    Fraction(Value),
    /// Two numbers of equal size cancel out.
    CancelPair([Value; 2]),
    /// Other spare cards come to 0 in a sum, or 1 in a product.
    Spare(Chain),
    /// A sum that contains a product, or failing that a quotient. `term` is the value of `step`,
    /// negated if it is subtracted.
    Adjust { step: &'a Step, term: Value },
    /// None of the above, so the [`deciding_step`] alone describes it. A lone card has none.
    Direct(Option<&'a Step>),
}

impl<'a> Method<'a> {
    pub fn of(expr: &'a Expr) -> Self {
        let steps = expr.steps();
        if let Some(fraction) = steps.iter().rfind(|step| !step.value.is_whole()) {
            return Self::Fraction(fraction.value);
        }
        let spares = Spare::all(expr);
        if let Some(pair) = spares.iter().find_map(Spare::pair) {
            return Self::CancelPair(pair);
        }
        if let Some(spare) = spares.last() {
            return Self::Spare(spare.chain);
        }
        match deciding_step(expr) {
            Some(last) if last.op.chain() == Chain::Sum => {
                Self::adjusting(expr).unwrap_or(Self::Direct(Some(last)))
            }
            // In 1×24 the only step is idle.
            last => Self::Direct(last.or(steps.last().copied())),
        }
    }

    fn adjusting(sum: &'a Expr) -> Option<Self> {
        let worked_terms = Operand::all(Chain::Sum, sum).into_iter().filter_map(|member| {
            Some((deciding_step(member.expr)?, Operand::total(Chain::Sum, &[member])?))
        });
        let (step, term) = worked_terms.max_by_key(|&(step, term)| (step.op == Op::Mul, term))?;
        Some(Self::Adjust { step, term })
    }
}
