//! A partly typed answer, and the ways to parse it.

use itertools::Itertools;

use super::SearchScope;
use crate::cards::{MAX_CARDS, Puzzle, Signs};
use crate::expr::{Expr, Op};
use crate::parser::Piece;

/// The typed tokens, and in `spare` the numbers that are not used yet.
pub(in crate::coach) struct Start {
    pub pieces: Vec<Piece>,
    /// What each number among the pieces stands for: a card, or the result of an earlier step.
    pub operands: Vec<Expr>,
    pub spare: Vec<Expr>,
    has_negative_card: bool,
}

/// A candidate subexpression: the tokens `pieces[from..to]`, followed by the unused numbers in the
/// bit mask `spare`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stretch {
    from: usize,
    to: usize,
    spare: u8,
    place: Place,
}

/// Where a stretch stands in the sum around it. In a hand with a negative card, a unary minus may
/// only begin a sum that adds a later term, as in `−3×2−1+10`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// It is the first terms of such a sum: `−3×2−1`.
    FirstTerms,
    /// It is the first factors of its first term: `−3`.
    FirstFactors,
    /// Anywhere else, or it does not matter.
    Other,
}

/// One way to read a stretch as an expression. With a spare 8, `−(1+2` may be `Negated` of `(1+2`
/// and the 8, or a `Join` of `−(1+2` to the 8 by any sign.
pub(super) enum Cut {
    Number(Expr),
    /// A spare number, with a minus that the player has yet to type.
    NegatedNumber(Expr),
    Bracketed(Stretch),
    Negated(Stretch),
    Join(Stretch, Op, Stretch),
}

impl Start {
    pub fn new(pieces: &[Piece], operands: Vec<Expr>, spare: Vec<Expr>, puzzle: &Puzzle) -> Self {
        let pieces = without_repeats(pieces, puzzle.terms.rules.signs);
        Self { pieces, operands, spare, has_negative_card: puzzle.hand.has_negative_card() }
    }

    pub(super) fn whole(&self) -> Stretch {
        Stretch::new(0, self.pieces.len(), (1 << self.spare.len()) - 1)
    }

    /// The stretches that parse without further input: `8÷3` and `3−8` in `8÷3+(3−8×`.
    pub(super) fn complete_runs(&self) -> impl Iterator<Item = Stretch> {
        let open = (0..self.pieces.len()).filter(|&at| stays_open(&self.pieces[at..]));
        let starts = [0].into_iter().chain(open.clone().map(|at| at + 1));
        starts.zip(open.chain([self.pieces.len()])).filter_map(|(from, limit)| {
            let ends_run = |&at: &usize| matches!(self.pieces[at], Piece::Number(_) | Piece::Close);
            Some(Stretch::new(from, (from..limit).rfind(ends_run)? + 1, 0))
        })
    }

    pub(super) fn typed_numbers(&self, stretch: Stretch) -> usize {
        let pieces = &self.pieces[stretch.from..stretch.to];
        pieces.iter().filter(|piece| matches!(piece, Piece::Number(_))).count()
    }

    pub(super) fn numbers(&self, stretch: Stretch) -> usize {
        self.typed_numbers(stretch) + stretch.spare.count_ones() as usize
    }

    /// Whether the stretch covers all the typed text, and could be one step of a step-by-step
    /// answer.
    pub(super) fn could_be_a_step(&self, stretch: Stretch) -> bool {
        let has_all = stretch.from == 0 && stretch.to == self.pieces.len();
        // A lone earlier result counts too: the last 1/3 of `3−8/3=1/3` is parsed as the start of a
        // step, though the player may have meant only to state it.
        let has_result = self.operands.iter().any(|operand| operand.card_count() > 1);
        has_all && !self.pieces.is_empty() && (self.numbers(stretch) > 1 || has_result)
    }

    pub(super) fn cuts(&self, stretch: Stretch, scope: SearchScope) -> Vec<Cut> {
        let mut cuts = self.as_one_operand(stretch, scope);
        for at in self.outside_brackets(stretch) {
            if let Piece::Sign(op) = self.pieces[at] {
                let left = self.left_operand(Stretch { to: at, spare: 0, ..stretch }, op);
                cuts.push(Cut::Join(left, op, Stretch::new(at + 1, stretch.to, stretch.spare)));
            }
        }
        let Stretch { from, to, spare, .. } = stretch;
        for bits in (1..=spare).filter(|bits| bits & spare == *bits) {
            let head = Stretch { spare: spare ^ bits, ..stretch };
            let tail = Stretch::new(to, to, bits);
            if self.numbers(head) == 0 {
                continue;
            }
            // Between spare numbers, a+b and a×b need only be tried one way round.
            let is_mirror = from == to && head.spare > bits;
            let ops = Op::ALL.into_iter().filter(|op| op.is_inverse() || !is_mirror);
            cuts.extend(ops.map(|op| Cut::Join(self.left_operand(head, op), op, tail)));
            if scope.as_working && self.could_be_a_step(head) {
                let head = Stretch { place: Place::Other, ..head };
                cuts.extend([Op::Sub, Op::Div].map(|op| Cut::Join(tail, op, head)));
            }
        }
        cuts
    }

    /// `left`, which has the place of the stretch that it is cut from, as the left operand of `op`.
    fn left_operand(&self, left: Stretch, op: Op) -> Stretch {
        let begins_with_minus = self.pieces[left.from..left.to].first() == Some(&Piece::Minus);
        let place = match (op, left.place) {
            _ if !(self.has_negative_card && begins_with_minus) => Place::Other,
            (Op::Add, _) | (Op::Sub, Place::FirstTerms) => Place::FirstTerms,
            (Op::Sub, _) | (_, Place::Other) => Place::Other,
            (Op::Mul | Op::Div, _) => Place::FirstFactors,
        };
        Stretch { place, ..left }
    }

    /// The ways to read a stretch as one operand: a number, a bracket or a negation.
    fn as_one_operand(&self, stretch: Stretch, scope: SearchScope) -> Vec<Cut> {
        let Stretch { from, to, spare, .. } = stretch;
        let inner = Stretch::new(from + 1, to, spare);
        match self.pieces[from..to] {
            // Negating single numbers is enough, as any subexpression can be negated that way.
            [] if spare.is_power_of_two() => {
                let number = &self.spare[spare.trailing_zeros() as usize];
                let negated = scope.adds_minus.then(|| Cut::NegatedNumber(number.clone()));
                [Cut::Number(number.clone())].into_iter().chain(negated).collect()
            }
            [Piece::Number(_)] if spare == 0 => {
                let place = self.typed_numbers(Stretch::new(0, from, spare));
                self.operands.get(place).cloned().map(Cut::Number).into_iter().collect()
            }
            [Piece::Minus, ..] if !self.has_negative_card || stretch.place != Place::Other => {
                vec![Cut::Negated(inner)]
            }
            [Piece::Open, ..] => match self.outside_brackets(stretch).first() {
                None => vec![Cut::Bracketed(inner)],
                Some(&close) if close + 1 == to && spare == 0 => {
                    vec![Cut::Bracketed(Stretch { to: close, ..inner })]
                }
                Some(_) => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// The indices of the tokens in a stretch after which no bracket is open.
    fn outside_brackets(&self, stretch: Stretch) -> Vec<usize> {
        let depths = depths(&self.pieces[stretch.from..stretch.to]);
        depths.positions(|depth| depth == 0).map(|at| stretch.from + at).collect()
    }
}

impl Stretch {
    fn new(from: usize, to: usize, spare: u8) -> Self {
        Self { from, to, spare, place: Place::Other }
    }

    pub fn is_all_typed(self) -> bool {
        self.spare == 0
    }
}

/// How many brackets are open after each piece.
fn depths(pieces: &[Piece]) -> impl Iterator<Item = i32> {
    pieces.iter().scan(0, |depth, &piece| {
        *depth += i32::from(piece == Piece::Open) - i32::from(piece == Piece::Close);
        Some(*depth)
    })
}

/// Whether the pieces begin with a bracket that is never closed.
fn stays_open(pieces: &[Piece]) -> bool {
    pieces.first() == Some(&Piece::Open) && depths(pieces).all(|depth| depth > 0)
}

/// Drops the pieces that lengthen the search and cannot change the solutions that it finds.
///
/// Where unclosed brackets have only minus signs between them, all but the last bracket are
/// dropped. Then minus signs in a row are dropped in pairs, down to as many as can matter. So
/// `−(−(−(−(−(` becomes `−(`.
fn without_repeats(pieces: &[Piece], signs: Signs) -> Vec<Piece> {
    let mut kept = Vec::new();
    for (at, &piece) in pieces.iter().enumerate() {
        let next = (at + 1..pieces.len()).find(|&next| pieces[next] != Piece::Minus);
        let is_before_open = next.is_some_and(|next| stays_open(&pieces[next..]));
        if is_before_open && stays_open(&pieces[at..]) {
            continue;
        }
        kept.push(piece);
        // Before an unclosed bracket one minus is enough, since −(a−b) is also found as −a+b.
        let most = if is_before_open && signs.allows(Op::Add) { 1 } else { MAX_CARDS };
        if kept.iter().rev().take_while(|&&piece| piece == Piece::Minus).count() > most {
            kept.truncate(kept.len() - 2);
        }
    }
    kept
}
