//! The four signs, and the sets of them that house rules allow.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Add,
    Sub,
    Mul,
    Div,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];

    pub fn ascii(self) -> char {
        match self {
            Self::Add => '+',
            Self::Sub => '-',
            Self::Mul => '*',
            Self::Div => '/',
        }
    }
}

/// A non-empty set of signs, with a bit for each. It is saved as text, such as `+-*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Signs(u8);

impl Signs {
    pub const ALL: Self = Self(0b1111);
    pub const ADD_AND_SUBTRACT: Self = Self(0b0011);

    /// `None` if there is no sign.
    pub fn of(ops: impl IntoIterator<Item = Op>) -> Option<Self> {
        let bits = ops.into_iter().fold(0, |bits, op| bits | 1 << op as u8);
        (bits != 0).then_some(Self(bits))
    }

    #[inline]
    pub fn allows(self, op: Op) -> bool {
        self.0 & 1 << op as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Op> + Clone {
        Op::ALL.into_iter().filter(move |&op| self.allows(op))
    }
}

impl From<Signs> for String {
    fn from(signs: Signs) -> Self {
        signs.iter().map(Op::ascii).collect()
    }
}

impl TryFrom<String> for Signs {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let sign = |c| Op::ALL.into_iter().find(|op| op.ascii() == c);
        text.chars().map(sign).collect::<Option<Vec<_>>>().and_then(Self::of).ok_or("not signs")
    }
}
