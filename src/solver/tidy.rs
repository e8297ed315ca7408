//! Puts the members of a chain in the order that is easiest to work.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::cards::MAX_CARDS;
use crate::expr::{Chain, Expr, Op, Value};

/// Each member, and whether it is subtracted or divided by.
pub(super) type Operands = ArrayVec<(Expr, bool), MAX_CARDS>;

/// Adding before subtracting keeps every step from going below zero, and multiplying before
/// dividing keeps fractions out. A pair that cancels goes first, where its step shows that it does
/// (`9−9+3×8`), and an idle member goes last (`2×3×4×1`).
pub(super) fn tidy(chain: Chain, operands: &mut Operands) -> Option<Expr> {
    let is_idle = |expr: &Expr| expr.value() == chain.idle();
    operands.sort_by_key(|(expr, inverse)| {
        (is_idle(expr), *inverse, Reverse(expr.card_count()), expr.value())
    });
    let working = operands.partition_point(|(expr, _)| !is_idle(expr));
    let paired = move_pairs_first(&mut operands[..working]);
    if chain == Chain::Product {
        divide_early(&mut operands[paired..working]);
    }
    let (first, _) = operands.remove(operands.iter().position(|(_, inverse)| !inverse)?);
    let mut rest = operands.drain(..);
    rest.try_fold(first, |left, (right, inverse)| Expr::step(left, chain.op(inverse), right))
}

/// Returns how many members the pairs take up.
fn move_pairs_first(operands: &mut [(Expr, bool)]) -> usize {
    let mut paired = 0;
    for at in operands.partition_point(|(_, inverse)| !inverse)..operands.len() {
        let is_twin =
            |&twin: &usize| !operands[twin].1 && operands[twin].0.value() == operands[at].0.value();
        if let Some(twin) = (paired..at).find(is_twin) {
            bring_forward(&mut operands[paired..], twin - paired, at - paired);
            paired += 2;
        }
    }
    paired
}

/// Moves two members to the front, and keeps the order of the others.
fn bring_forward(operands: &mut [(Expr, bool)], first: usize, second: usize) {
    operands[..=first].rotate_right(1);
    operands[1..=second].rotate_right(1);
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
            return bring_forward(operands, factor, divisor);
        }
    }
}
