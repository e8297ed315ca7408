//! What each sign costs a person, and the two kinds of chain that the signs form.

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
    /// What it adds to the effort of the step that comes to it.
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

    /// The value of a member that changes nothing.
    pub fn idle(self) -> Value {
        match self {
            Self::Sum => Value::ZERO,
            Self::Product => Value::ONE,
        }
    }
}
