//! Writes a chain when the house rules allow `−` without `+`, or `÷` without `×`.
//!
//! Brackets then replace the missing sign: `9+2−5` is written `9−(5−2)`. Each step combines two
//! operands with opposite `inverse` flags, and the result keeps the flag of the left one.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::tidy::{Operands, SortedMember};
use crate::cards::{HouseRules, MAX_CARDS};
use crate::expr::{BRACKET_EFFORT, Chain, Expr, Op, Value};

/// Whether the rules allow only the chain's inverse sign.
pub(super) fn is_needed(chain: Chain, rules: &HouseRules) -> bool {
    !rules.signs.allows(chain.op(false))
}

/// Whether a sum may have to subtract a negative, as in `50−(1−5)×3`.
pub(super) fn may_negate_a_term(rules: &HouseRules) -> bool {
    is_needed(Chain::Sum, rules) && !rules.whole
}

/// The order in which to combine the members of a chain, as indices into the list of members.
#[derive(Debug, Default)]
pub(super) struct Nesting {
    /// The member to write negated, as `1−5` for `5−1`, when the sum has nothing else to subtract.
    negated: Option<usize>,
    /// The left and right operand of each step. The result replaces the left one.
    steps: ArrayVec<(usize, usize), MAX_CARDS>,
    /// The effort of its steps and brackets.
    pub effort: u16,
}

impl Nesting {
    /// `None` if no order keeps the rules. An order with only [`Steps::Plain`] is preferred.
    pub fn find(chain: Chain, total: Value, members: &[SortedMember], whole: bool) -> Option<Self> {
        let mut members = Operands::try_from(members).ok()?;
        // Subtracting 0 is adding it, and dividing by 1 is multiplying by it. So an idle member is
        // made inverse, which needs no brackets, unless it has to lead the chain.
        members.iter_mut().for_each(|member| member.inverse |= chain.is_idle(member.value));
        if members.iter().all(|member| member.inverse) {
            members.iter_mut().find(|member| chain.is_idle(member.value))?.inverse = false;
        }
        let mut nesting = Self::default();
        if !members.iter().any(|member| member.inverse) {
            let at = members.iter().position(|member| member.can_be_negated)?;
            let value = members[at].value.negated();
            members[at] = SortedMember { value, inverse: true, ..members[at] };
            nesting.negated = Some(at);
            nesting.effort = value.effort();
        }
        let piece = |(at, member): (usize, &SortedMember)| Piece {
            at,
            value: member.value,
            inverse: member.inverse,
        };
        let mut open: Pieces = members.iter().enumerate().map(piece).collect();
        open.sort_by_key(|piece| (piece.inverse, Reverse(piece.value)));
        let op = chain.op(true);
        let is_found = nesting.join(&open, op, total, Steps::Plain)
            || (!whole && nesting.join(&open, op, total, Steps::Any));
        is_found.then_some(nesting)
    }

    /// Searches depth-first for an order that combines all of `open`, and records it in `steps`.
    fn join(&mut self, open: &Pieces, op: Op, total: Value, allowed: Steps) -> bool {
        if let [last] = open.as_slice() {
            return !last.inverse;
        }
        // A plain step never increases its left operand, so some piece must be at least `total`.
        let can_lead = |piece: &Piece| !piece.inverse && piece.value >= total;
        if allowed == Steps::Plain && !open.iter().any(can_lead) {
            return false;
        }
        for (index, a) in open.iter().enumerate() {
            for b in open.iter().filter(|b| b.inverse != a.inverse) {
                let Some(value) = a.value.apply(op, b.value) else { continue };
                let is_plain = if op == Op::Sub { !value.is_negative() } else { value.is_whole() };
                if allowed == Steps::Plain && !is_plain {
                    continue;
                }
                let mut next = open.clone();
                next[index].value = value;
                next.retain(|piece| piece.at != b.at);
                let is_bracketed = self.steps.iter().any(|&(earlier, _)| earlier == b.at);
                self.steps.push((a.at, b.at));
                if self.join(&next, op, total, allowed) {
                    self.effort += if is_bracketed { BRACKET_EFFORT } else { 0 };
                    self.effort += op.effort(value);
                    return true;
                }
                self.steps.pop();
            }
        }
        false
    }

    /// `members` are in the order that `find` was given them.
    pub fn write(&self, chain: Chain, mut members: ArrayVec<Expr, MAX_CARDS>) -> Option<Expr> {
        if let Some(at) = self.negated {
            members[at] = negated(&members[at])?;
        }
        for &(left, right) in &self.steps {
            members[left] =
                Expr::step(members[left].clone(), chain.op(true), members[right].clone())?;
        }
        Some(members.swap_remove(self.steps.last()?.0))
    }
}

/// A member of the chain, or several that are already joined.
#[derive(Clone, Copy)]
struct Piece {
    /// The index of its leftmost member.
    at: usize,
    value: Value,
    inverse: bool,
}

type Pieces = ArrayVec<Piece, MAX_CARDS>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steps {
    /// No subtraction goes below zero, and no division leaves a fraction.
    Plain,
    Any,
}

/// The negative of `expr`, made by swapping the operands of one of its subtractions.
fn negated(expr: &Expr) -> Option<Expr> {
    let Expr::Step(step) = expr else { return None };
    let left = step.left.clone();
    let right = step.right.clone();
    if step.op == Op::Sub {
        Expr::step(right, Op::Sub, left)
    } else if let Some(left) = negated(&left) {
        Expr::step(left, step.op, right)
    } else {
        Expr::step(left, step.op, negated(&right)?)
    }
}
