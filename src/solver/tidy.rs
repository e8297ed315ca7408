//! Puts the members of a chain in the order that is easiest to work.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::cards::MAX_CARDS;
use crate::expr::{Chain, Op, Value};

/// A member of a chain, with what is needed to sort it.
#[derive(Clone, Copy, Debug)]
pub(super) struct SortedMember {
    /// Its index in `Simplest::closed`.
    pub place: u32,
    pub value: Value,
    /// Subtracted, or divided by.
    pub inverse: bool,
    pub card_count: u8,
    /// It contains a subtraction, so `nesting` may write it negated: `3×(1−5)` for `3×(5−1)`.
    pub can_be_negated: bool,
}

pub(super) type Operands = ArrayVec<SortedMember, MAX_CARDS>;

/// Adding before subtracting keeps every step from going below zero, and multiplying before
/// dividing keeps fractions out. A pair that cancels goes first, where its step shows that it does
/// (`9−9+3×8`), and an idle member goes last (`2×3×4×1`).
pub(super) fn tidy(chain: Chain, operands: &mut [SortedMember]) {
    let is_idle = |operand: &SortedMember| chain.is_idle(operand.value);
    operands.sort_by_key(|o| (is_idle(o), o.inverse, Reverse(o.card_count), o.value));
    if operands.len() > 2 && operands.iter().any(|operand| operand.inverse) {
        let not_idle = operands.iter().take_while(|operand| !is_idle(operand)).count();
        let paired = move_pairs_first(&mut operands[..not_idle]);
        if chain == Chain::Product {
            divide_early(&mut operands[paired..not_idle]);
        }
    }
    // No chain starts with a sign, so the idle 1 of `1÷3` stays in front.
    if let Some(first @ 1..) = operands.iter().position(|operand| !operand.inverse) {
        operands[..=first].rotate_right(1);
    }
}

/// Moves cancelling pairs to the front, and returns the number of operands moved.
fn move_pairs_first(operands: &mut [SortedMember]) -> usize {
    let mut paired = 0;
    for at in first_inverse(operands)..operands.len() {
        let is_twin =
            |&twin: &usize| !operands[twin].inverse && operands[twin].value == operands[at].value;
        if let Some(twin) = (paired..at).find(is_twin) {
            bring_forward(&mut operands[paired..], twin - paired, at - paired);
            paired += 2;
        }
    }
    paired
}

/// Starts with a division that comes out even, which keeps the numbers small: `9÷3×8`.
fn divide_early(operands: &mut [SortedMember]) {
    let factors = first_inverse(operands);
    for divisor in factors..operands.len() {
        let by = operands[divisor].value;
        let is_even = |factor: &SortedMember| {
            by.is_whole() && factor.value.apply(Op::Div, by).is_some_and(Value::is_whole)
        };
        if let Some(factor) = operands[..factors].iter().position(is_even) {
            return bring_forward(operands, factor, divisor);
        }
    }
}

fn first_inverse(operands: &[SortedMember]) -> usize {
    operands.iter().take_while(|operand| !operand.inverse).count()
}

/// Moves two members to the front, and keeps the order of the others.
fn bring_forward(operands: &mut [SortedMember], first: usize, second: usize) {
    operands[..=first].rotate_right(1);
    operands[1..=second].rotate_right(1);
}
