//! What the house rules leave for the search to try.

use crate::cards::HouseRules;
use crate::expr::{Op, Value};

/// The search sees a chain as members on two sides, however it will be written. So it adds
/// wherever `−` is allowed, since `9−(5−2)` adds the 2, and multiplies wherever `÷` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moves {
    pub add: bool,
    pub subtract: bool,
    pub multiply: bool,
    pub divide: bool,
    whole: bool,
}

impl Moves {
    pub fn under(rules: &HouseRules) -> Self {
        let allows = |op| rules.signs.allows(op);
        let (subtract, divide) = (allows(Op::Sub), allows(Op::Div));
        let (add, multiply) = (allows(Op::Add) || subtract, allows(Op::Mul) || divide);
        Self { add, subtract, multiply, divide, whole: rules.whole }
    }

    /// Whether a finished chain may be worth `value`. An unfinished product may be a fraction
    /// under any rules: the search finds `8×9÷3` as 9 times `8÷3`.
    #[inline]
    pub fn admits(self, value: Value) -> bool {
        !self.whole || value.is_whole()
    }
}
