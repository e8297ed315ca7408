//! Finishes the start of an answer.
//!
//! The typed pieces are read with no precedence, which is the same as adding any brackets, and
//! the spare cards follow in any order with any signs.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::cards::{Card, Puzzle};
use crate::expr::{BRACKET_EFFORT, Core, Expr, Op, Value};
use crate::parser::{self, Piece};

const MINUS_EFFORT: u16 = 20;

/// An expression, and how much work it is.
#[derive(Clone)]
pub(super) struct Candidate {
    pub expr: Expr,
    pub effort: u16,
}

/// The same cards and signs in the same order, bracketed so that they make the target.
/// The numbers of `text` must be the puzzle's cards.
pub(super) fn with_other_brackets(puzzle: &Puzzle, text: &str) -> Option<Expr> {
    let mut pieces = parser::parse(text).ok()?.pieces;
    pieces.retain(|piece| !matches!(piece, Piece::Open | Piece::Close));
    let found = completions(&pieces, &[], Value::target(puzzle.target), Breadth::default());
    found.into_iter().min_by_key(|candidate| candidate.effort).map(|best| best.expr)
}

/// How wide to search. Each costs more, and is tried only if the narrow search fails.
#[derive(Clone, Copy, Default)]
pub(super) struct Breadth {
    /// A completion may put a minus of its own before a number or a bracket.
    pub adds_minus: bool,
    /// Every solution that the start leads to is found, rather than at least one.
    pub every_core: bool,
}

/// Right answers that begin with `typed` and go on with `spare`. Empty only if there is none.
pub(super) fn completions(
    typed: &[Piece],
    spare: &[Expr],
    target: Value,
    breadth: Breadth,
) -> Vec<Candidate> {
    let mut completer = Completer { typed, spare, breadth, known: FxHashMap::default() };
    let whole = Stretch { from: 0, to: typed.len(), spare: (1 << spare.len()) - 1 };
    let mut found = Vec::new();
    completer.each(whole, &mut |value, _, build| {
        if value == target {
            found.extend(build());
        }
    });
    found
}

/// A run of typed pieces, and a bit for each spare card that follows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stretch {
    from: usize,
    to: usize,
    spare: u8,
}

/// Takes a value, its effort, and the means to build it if it is wanted.
type Sink<'a> = dyn FnMut(Value, u16, &dyn Fn() -> Option<Candidate>) + 'a;

struct Completer<'a> {
    typed: &'a [Piece],
    spare: &'a [Expr],
    breadth: Breadth,
    known: FxHashMap<Stretch, Rc<[Candidate]>>,
}

impl Completer<'_> {
    /// The simplest expression for each value that a stretch can make.
    fn simplest(&mut self, stretch: Stretch) -> Rc<[Candidate]> {
        if let Some(known) = self.known.get(&stretch) {
            return Rc::clone(known);
        }
        let Breadth { adds_minus, every_core } = self.breadth;
        let mut kept = FxHashMap::<(Value, Option<Core>), Candidate>::default();
        self.each(stretch, &mut |value, effort, build| {
            let core = every_core.then(build).flatten().map(|candidate| candidate.expr.core());
            match kept.entry((value, core)) {
                Entry::Occupied(known) if known.get().effort <= effort => {}
                entry => drop(build().map(|candidate| entry.insert_entry(candidate))),
            }
        });
        let mut simplest: Vec<Candidate> = kept.values().cloned().collect();
        if adds_minus && stretch.from == stretch.to {
            let lack_opposite = kept
                .iter()
                .filter(|((value, core), _)| !kept.contains_key(&(value.negated(), *core)));
            simplest.extend(lack_opposite.map(|(_, candidate)| candidate.negated()));
        }
        Rc::clone(self.known.entry(stretch).or_insert(simplest.into()))
    }

    /// Offers each way to read a stretch as one expression.
    fn each(&mut self, stretch: Stretch, take: &mut Sink) {
        let Stretch { from, to, spare } = stretch;
        let inner = Stretch { from: from + 1, ..stretch };
        let mut offer = |c: Candidate| take(c.expr.value(), c.effort, &|| Some(c.clone()));
        match self.typed[from..to] {
            [] if spare.is_power_of_two() => {
                offer(Candidate::given(self.spare[spare.trailing_zeros() as usize].clone()));
            }
            [Piece::Number(card)] if spare == 0 => {
                offer(Candidate::given(Expr::Card(card as Card)))
            }
            [Piece::Minus, ..] => self.each(inner, &mut |value, effort, build| {
                take(value.negated(), effort + MINUS_EFFORT, &|| Some(build()?.negated()));
            }),
            [Piece::Open, ..] => match self.outside_brackets(stretch).first() {
                None => self.each(inner, take),
                Some(&close) if close + 1 == to && spare == 0 => {
                    self.each(Stretch { to: close, ..inner }, take)
                }
                Some(_) => {}
            },
            _ => {}
        }
        for at in self.outside_brackets(stretch) {
            if let Piece::Sign(op) = self.typed[at] {
                let left = Stretch { from, to: at, spare: 0 };
                self.join(left, &[op], Stretch { from: at + 1, ..stretch }, take);
            }
        }
        for tail in (1..=spare).filter(|tail| tail & spare == *tail) {
            let left = Stretch { spare: spare ^ tail, ..stretch };
            // Between spare cards, a+b and a×b need only be tried one way round.
            let is_mirror = from == to && left.spare > tail;
            let ops: &[Op] = if is_mirror { &[Op::Sub, Op::Div] } else { &Op::ALL };
            if from < to || left.spare != 0 {
                self.join(left, ops, Stretch { from: to, to, spare: tail }, take);
            }
        }
    }

    fn join(&mut self, left: Stretch, ops: &[Op], right: Stretch, take: &mut Sink) {
        let (lefts, rights) = (self.simplest(left), self.simplest(right));
        for left in lefts.iter() {
            for right in rights.iter() {
                for &op in ops {
                    let Some(value) = left.expr.value().apply(op, right.expr.value()) else {
                        continue;
                    };
                    let effort =
                        left.effort_before(op) + step_effort(op, value) + right.effort_after(op);
                    take(value, effort, &|| {
                        let expr = Expr::step(left.expr.clone(), op, right.expr.clone())?;
                        Some(Candidate { expr, effort })
                    });
                }
            }
        }
    }

    /// The places in a stretch after which no bracket is open.
    fn outside_brackets(&self, stretch: Stretch) -> Vec<usize> {
        let mut depth = 0;
        let is_outside = |&at: &usize| {
            depth += i32::from(self.typed[at] == Piece::Open)
                - i32::from(self.typed[at] == Piece::Close);
            depth == 0
        };
        (stretch.from..stretch.to).filter(is_outside).collect()
    }
}

/// Cancelling is free, so that a hint says `+(9−9)` rather than `+9` and then `−9`.
fn step_effort(op: Op, result: Value) -> u16 {
    if op.is_inverse() && result == op.chain().idle() { 0 } else { op.effort(result) }
}

impl Candidate {
    fn given(expr: Expr) -> Self {
        Self { expr, effort: 0 }
    }

    fn negated(&self) -> Self {
        Self { expr: self.expr.clone().minus(), effort: self.effort + MINUS_EFFORT }
    }

    fn effort_before(&self, op: Op) -> u16 {
        self.effort + u16::from(self.expr.needs_brackets_before(op)) * BRACKET_EFFORT
    }

    fn effort_after(&self, op: Op) -> u16 {
        self.effort + u16::from(self.expr.needs_brackets_after(op)) * BRACKET_EFFORT
    }
}
