//! Why two answers are the same solution.

use crate::expr::Expr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    Identical,
    /// Only order and grouping differ.
    Rearranged,
    /// A subtraction's operands are swapped, or a sign is moved, as well.
    Signs,
    /// Without their idle parts, such as `×1`, both reduce to this.
    IdleParts(Expr),
    /// As `IdleParts`, where a card is negative, so that signs have to be ignored too.
    Sizes(Expr),
}

impl Likeness {
    /// The two must have the same core.
    pub fn between(one: &Expr, other: &Expr) -> Self {
        if one == other {
            Self::Identical
        } else if let Some(core) = one.core().to_expr().filter(|_| one.idle_cards() > 0) {
            if one.has_negative_card() { Self::Sizes(core) } else { Self::IdleParts(core) }
        } else if one.has_negative_part() || other.has_negative_part() {
            Self::Signs
        } else {
            Self::Rearranged
        }
    }
}
