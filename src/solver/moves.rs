//! Which operations the search may try under the house rules.

use crate::cards::Puzzle;
use crate::expr::{Op, Value};

/// The search works on flattened chains, however they will be written. So `add` is set whenever `−`
/// is allowed, since `9−(5−2)` adds the 2, and `multiply` whenever `÷` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moves {
    pub add: bool,
    pub subtract: bool,
    pub multiply: bool,
    pub divide: bool,
    whole: bool,
}

impl Moves {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.terms.rules;
        let allows = |op| rules.signs.allows(op);
        // Adding a negative card subtracts its size.
        let subtract = allows(Op::Sub) || (allows(Op::Add) && puzzle.hand.has_negative_card());
        let divide = allows(Op::Div);
        let add = allows(Op::Add) || subtract;
        let multiply = allows(Op::Mul) || divide;
        Self { add, subtract, multiply, divide, whole: rules.whole }
    }

    /// Whether a complete chain may have this value. A partial product may be a fraction under any
    /// rules: the search finds `8×9÷3` as 9 times `8÷3`.
    #[inline]
    pub fn admits(self, value: Value) -> bool {
        !self.whole || value.is_whole()
    }
}
