//! The plain depth-first search: take any two values, join them each way, and repeat.
//!
//! It lists every form of every solution, and tests use it as the reference for the fast search.

use itertools::Itertools;

use super::Solution;
use crate::cards::Puzzle;
use crate::expr::{Expr, Op, Value};

/// Six cards would take some 20 million expressions.
pub(crate) const MAX_CARDS_FOR_FORMS: usize = 5;

/// Each sign, and whether the two values swap places: a+b, a×b, a−b, b−a, a÷b, b÷a.
const JOINS: [(Op, bool); 6] = [
    (Op::Add, false),
    (Op::Mul, false),
    (Op::Sub, false),
    (Op::Sub, true),
    (Op::Div, false),
    (Op::Div, true),
];

/// For each of `solutions`, the forms that have its core.
pub(crate) fn forms_by_solution(puzzle: &Puzzle, solutions: &[Solution]) -> Vec<Vec<Expr>> {
    let mut by_core = every_form(puzzle).into_iter().into_group_map_by(Expr::core);
    solutions.iter().map(|solution| by_core.remove(&solution.core).unwrap_or_default()).collect()
}

/// Each expression that makes the target within the house rules, without duplicates.
pub(super) fn every_form(puzzle: &Puzzle) -> Vec<Expr> {
    let target = Value::target(puzzle.terms.target);
    let mut found = Vec::new();
    search(&cards(puzzle), puzzle, &mut |expr| {
        found.extend((expr.value() == target).then(|| expr.clone()));
    });
    found.into_iter().unique_by(Expr::to_ascii).collect()
}

/// The expression whose value is nearest to the target, among the values that `counts` accepts. A
/// tie goes to one with no negative step. `None` if the house rules allow no such expression.
pub(crate) fn nearest(puzzle: &Puzzle, counts: impl Fn(Value) -> bool) -> Option<Expr> {
    let target = Value::target(puzzle.terms.target);
    let mut best = None;
    search(&cards(puzzle), puzzle, &mut |expr| {
        let distance = expr.value().apply(Op::Sub, target).map(Value::abs);
        let rank = (distance, expr.steps().iter().any(|step| step.value.is_negative()));
        if counts(expr.value()) && best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, expr.clone()));
        }
    });
    best.map(|(_, expr)| expr)
}

fn cards(puzzle: &Puzzle) -> Vec<Expr> {
    puzzle.hand.sorted().cards().iter().copied().map(Expr::Card).collect()
}

/// Calls `found` with each expression that joins all of `values` by the house rules.
fn search(values: &[Expr], puzzle: &Puzzle, found: &mut dyn FnMut(&Expr)) {
    if let [only] = values {
        found(only);
    }
    for first in 0..values.len() {
        for second in first + 1..values.len() {
            let mut next = values.to_vec();
            next.remove(second);
            for (op, swapped) in JOINS {
                let (left, right) = if swapped { (second, first) } else { (first, second) };
                if let Some(step) = Expr::step(values[left].clone(), op, values[right].clone())
                    && puzzle.breach(op, step.value()).is_none()
                {
                    next[first] = step;
                    search(&next, puzzle, found);
                }
            }
        }
    }
}
