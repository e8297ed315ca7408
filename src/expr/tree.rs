//! The expression tree.

use std::sync::Arc;

use super::{Op, Value};
use crate::cards::Card;

/// An expression over the cards of one hand. It always has a value: one that divides by zero
/// cannot be built.
#[derive(Clone, Debug, PartialEq, Eq)]
// A word-sized tag lets it be copied as two whole words, which avoids store-forwarding stalls.
#[repr(usize)]
pub(crate) enum Expr {
    Card(Card),
    Minus(Arc<Expr>),
    Step(Arc<Step>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub left: Expr,
    pub op: Op,
    pub right: Expr,
    pub value: Value,
}

impl Expr {
    /// `None` is a division by zero.
    #[inline]
    pub fn step(left: Self, op: Op, right: Self) -> Option<Self> {
        let value = left.value().apply(op, right.value())?;
        Some(Self::Step(Arc::new(Step { left, op, right, value })))
    }

    pub fn minus(self) -> Self {
        Self::Minus(Arc::new(self))
    }

    #[inline]
    pub fn value(&self) -> Value {
        match self {
            Self::Card(card) => Value::card(*card),
            Self::Minus(inner) => inner.negated_value(),
            Self::Step(step) => step.value,
        }
    }

    /// Separate from `value` so that `value` is not recursive, and can be inlined.
    #[cold]
    fn negated_value(&self) -> Value {
        self.value().negated()
    }

    pub fn card_count(&self) -> usize {
        match self {
            Self::Card(_) => 1,
            Self::Minus(inner) => inner.card_count(),
            Self::Step(step) => step.left.card_count() + step.right.card_count(),
        }
    }

    pub fn has_negative_card(&self) -> bool {
        match self {
            Self::Card(card) => *card < 0,
            Self::Minus(inner) => inner.has_negative_card(),
            Self::Step(step) => step.left.has_negative_card() || step.right.has_negative_card(),
        }
    }

    /// The steps in evaluation order.
    pub fn steps(&self) -> Vec<&Step> {
        match self {
            Self::Card(_) => Vec::new(),
            Self::Minus(inner) => inner.steps(),
            Self::Step(step) => [step.left.steps(), step.right.steps(), vec![&**step]].concat(),
        }
    }

    pub fn needs_fraction(&self) -> bool {
        self.steps().iter().any(|step| !step.value.is_whole())
    }
}
