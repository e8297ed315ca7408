//! Writes a chain when the house rules allow `−` without `+`, or `÷` without `×`.
//!
//! Brackets then do the work of the missing sign: `9+2−5` is written `9−(5−2)`. Each step joins a
//! member that is added to one that is subtracted, and the result takes the side of the left one.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::tidy::Operands;
use crate::cards::{HouseRules, MAX_CARDS};
use crate::expr::{BRACKET_EFFORT, Chain, Expr, Op, Value};

/// Whether the rules allow only the chain's inverse sign.
pub(super) fn is_needed(chain: Chain, rules: &HouseRules) -> bool {
    !rules.signs.allows(chain.op(false))
}

/// A member of the chain, or several that are already joined.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub value: Value,
    /// Subtracted, or divided by.
    pub inverse: bool,
    /// It holds a subtraction, so it can be written as its own negative: `3×(1−5)`.
    pub can_turn: bool,
}

pub(super) type Pieces = ArrayVec<Piece, MAX_CARDS>;

/// The order in which to join the members of a chain, which are known by their places.
#[derive(Debug, Default)]
pub(super) struct Nesting {
    /// The member to write as its own negative, because nothing else can be subtracted.
    turned: Option<usize>,
    /// The left and right side of each step. Its result takes the place of the left.
    steps: ArrayVec<(usize, usize), MAX_CARDS>,
    /// What its brackets, fractions and negative steps add to the effort of the chain.
    pub effort: u16,
}

impl Nesting {
    /// `None` if no order keeps the rules. An order with only plain steps is preferred.
    pub fn find(chain: Chain, total: Value, mut pieces: Pieces, whole: bool) -> Option<Self> {
        // An idle member may stand on either side. `−0` and `÷1` are always a plain step.
        pieces.iter_mut().for_each(|piece| piece.inverse |= piece.value == chain.idle());
        if pieces.iter().all(|piece| piece.inverse) {
            pieces.iter_mut().find(|piece| piece.value == chain.idle())?.inverse = false;
        }
        let mut nesting = Self::default();
        if !pieces.iter().any(|piece| piece.inverse) {
            let place = pieces.iter().position(|piece| piece.can_turn)?;
            let value = pieces[place].value.negated();
            pieces[place] = Piece { value, inverse: true, can_turn: false };
            nesting.turned = Some(place);
            nesting.effort = Op::Sub.effort(Value::ONE.negated()) - Op::Sub.effort(Value::ONE);
        }
        let mut open: Open = pieces.into_iter().enumerate().collect();
        open.sort_by_key(|(_, piece)| (piece.inverse, Reverse(piece.value)));
        let op = chain.op(true);
        let is_found = nesting.join(&open, op, total, Steps::Plain)
            || (!whole && nesting.join(&open, op, total, Steps::Any));
        is_found.then_some(nesting)
    }

    /// Joins two of the open pieces in each way, depth-first, until one piece is left.
    fn join(&mut self, open: &Open, op: Op, total: Value, allowed: Steps) -> bool {
        if let [(_, last)] = open.as_slice() {
            return !last.inverse;
        }
        // A plain step never grows its left side, so some piece must be as large as the total.
        let can_lead = |(_, piece): &(usize, Piece)| !piece.inverse && piece.value >= total;
        if allowed == Steps::Plain && !open.iter().any(can_lead) {
            return false;
        }
        for (at, &(left, a)) in open.iter().enumerate() {
            for &(right, b) in open.iter().filter(|(_, b)| b.inverse != a.inverse) {
                let Some(value) = a.value.apply(op, b.value) else { continue };
                let is_plain = if op == Op::Sub { !value.is_negative() } else { value.is_whole() };
                if allowed == Steps::Plain && !is_plain {
                    continue;
                }
                let mut next = open.clone();
                next[at].1.value = value;
                next.retain(|(place, _)| *place != right);
                let is_bracketed = self.steps.iter().any(|&(earlier, _)| earlier == right);
                self.steps.push((left, right));
                if self.join(&next, op, total, allowed) {
                    self.effort += if is_bracketed { BRACKET_EFFORT } else { 0 };
                    self.effort += if is_plain { 0 } else { op.effort(value) };
                    return true;
                }
                self.steps.pop();
            }
        }
        false
    }

    /// `operands` are the chain's members, in the order that `find` was given them.
    pub fn write(&self, chain: Chain, mut operands: Operands) -> Option<Expr> {
        if let Some(place) = self.turned {
            operands[place].0 = turned(&operands[place].0)?;
        }
        for &(left, right) in &self.steps {
            let (a, b) = (operands[left].0.clone(), operands[right].0.clone());
            operands[left].0 = Expr::step(a, chain.op(true), b)?;
        }
        Some(operands.swap_remove(self.steps.last()?.0).0)
    }
}

/// The pieces not yet on the right of a step, each with its place in the chain.
type Open = ArrayVec<(usize, Piece), MAX_CARDS>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steps {
    /// No subtraction goes below zero, and no division leaves a fraction.
    Plain,
    Any,
}

/// The negative of `expr`, made by turning one of its subtractions round.
fn turned(expr: &Expr) -> Option<Expr> {
    let Expr::Step(step) = expr else { return None };
    let (left, right) = (step.left.clone(), step.right.clone());
    if step.op == Op::Sub {
        Expr::step(right, Op::Sub, left)
    } else if let Some(left) = turned(&left) {
        Expr::step(left, step.op, right)
    } else {
        Expr::step(left, step.op, turned(&right)?)
    }
}
