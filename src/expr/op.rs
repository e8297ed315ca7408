//! How much effort each operator takes a person, and the two kinds of chain that operators form.

use super::{Op, Value};

/// What a pair of brackets adds to [`Op::effort`].
pub(crate) const BRACKET_EFFORT: u16 = 2;

impl Op {
    pub fn chain(self) -> Chain {
        match self {
            Self::Add | Self::Sub => Chain::Sum,
            Self::Mul | Self::Div => Chain::Product,
        }
    }

    /// Whether it subtracts or divides.
    pub fn is_inverse(self) -> bool {
        matches!(self, Self::Sub | Self::Div)
    }

    /// How much work the step is for a person. "Simplest" means the least of this.
    pub fn effort(self, result: Value) -> u16 {
        self.sign_effort() + result.effort()
    }

    pub fn sign_effort(self) -> u16 {
        match self {
            Self::Add => 2,
            Self::Sub | Self::Mul => 3,
            Self::Div => 5,
        }
    }
}

impl Value {
    /// The extra effort of a step whose result is this value.
    pub(crate) fn effort(self) -> u16 {
        let fraction = if self.is_whole() { 0 } else { 50 };
        let negative = if self.is_negative() { 10 } else { 0 };
        fraction + negative
    }
}

/// A run of `+ −` or of `× ÷`, in which order and grouping do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Chain {
    Sum,
    Product,
}

impl Chain {
    pub fn op(self, inverse: bool) -> Op {
        match (self, inverse) {
            (Self::Sum, false) => Op::Add,
            (Self::Sum, true) => Op::Sub,
            (Self::Product, false) => Op::Mul,
            (Self::Product, true) => Op::Div,
        }
    }

    /// The kind of the chains that can be its members.
    pub fn other(self) -> Self {
        match self {
            Self::Sum => Self::Product,
            Self::Product => Self::Sum,
        }
    }

    pub fn is_idle(self, value: Value) -> bool {
        match self {
            Self::Sum => value.is_zero(),
            Self::Product => value.is_one(),
        }
    }

    /// The identity: 0 for a sum and 1 for a product. A member with this value is called idle.
    pub fn idle(self) -> Value {
        match self {
            Self::Sum => Value::ZERO,
            Self::Product => Value::ONE,
        }
    }
}
