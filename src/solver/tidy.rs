//! Puts the members of a chain in the order that is easiest to work.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::cards::MAX_CARDS;
use crate::expr::{Chain, Expr, Op, Value};

/// Each member, and whether it is subtracted or divided by.
pub(super) type Operands = ArrayVec<(Expr, bool), MAX_CARDS>;

/// Adding before subtracting keeps every step from going below zero, and multiplying before
/// dividing keeps fractions out. Idle members go last: `3×8+9−9`.
pub(super) fn tidy(chain: Chain, mut operands: Operands) -> Option<Expr> {
    operands.sort_by_key(|(expr, inverse)| (*inverse, Reverse(expr.card_count()), expr.value()));
    let working = move_idle_last(chain, &mut operands);
    if chain == Chain::Product {
        divide_early(&mut operands[..working]);
    }
    let (first, _) = operands.remove(operands.iter().position(|(_, inverse)| !inverse)?);
    let mut rest = operands.into_iter();
    rest.try_fold(first, |left, (right, inverse)| Expr::step(left, chain.op(inverse), right))
}

/// Returns how many members are left in front.
fn move_idle_last(chain: Chain, operands: &mut [(Expr, bool)]) -> usize {
    let mut working = operands.len();
    for at in (0..operands.len()).rev() {
        let Some((expr, inverse)) = operands[..working].get(at) else { continue };
        let (value, inverse) = (expr.value(), *inverse);
        let twin = operands[..at].iter().rposition(|o| inverse && !o.1 && o.0.value() == value);
        if twin.is_some() || value == chain.idle() {
            for idle in [Some(at), twin].into_iter().flatten() {
                operands[idle..working].rotate_left(1);
                working -= 1;
            }
        }
    }
    working
}

/// Starts with a division that comes out even, which keeps the numbers small: `9÷3×8`.
fn divide_early(operands: &mut [(Expr, bool)]) {
    let factors = operands.partition_point(|(_, inverse)| !inverse);
    for divisor in factors..operands.len() {
        let by = operands[divisor].0.value();
        let is_even = |(expr, _): &(Expr, bool)| {
            by.is_whole() && expr.value().apply(Op::Div, by).is_some_and(Value::is_whole)
        };
        if let Some(factor) = operands[..factors].iter().position(is_even) {
            operands[..=factor].rotate_right(1);
            operands[1..=divisor].rotate_right(1);
            return;
        }
    }
}
