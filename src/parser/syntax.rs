//! What the parser makes of an answer, before its numbers are known to be cards.

use itertools::Itertools;

use super::Span;
use crate::cards::Card;
use crate::expr::{Expr, Op, Value};

/// One symbol of an answer, with any implied `×` added. `Minus` is the unary minus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Number(i32),
    Sign(Op),
    Minus,
    Open,
    Close,
}

/// A text, or the start of one, that reads as an expression.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub pieces: Vec<Piece>,
    pub numbers: Vec<(i32, Span)>,
    /// Each unary minus: its index in `pieces`, and its span with its operand.
    pub(super) negations: Vec<(usize, Span)>,
    /// `None` for an unfinished expression.
    pub(super) tree: Option<Tree>,
}

#[derive(Clone, Debug)]
pub(super) enum Tree {
    /// `place` is an index into [`Reading::numbers`].
    Number {
        place: usize,
    },
    Minus {
        inner: Box<Tree>,
        span: Span,
    },
    Step {
        left: Box<Tree>,
        op: Op,
        right: Box<Tree>,
        span: Span,
        right_span: Span,
    },
}

/// Where a divisor worth 0 stands.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ZeroDivisor(pub Span);

impl Reading {
    /// The first unary minus that only turns its operand round: its index in `pieces`, and its
    /// span with its operand. The minus of `−3×2+10` is not one, as it takes 3×2 away from the 10.
    pub fn turning_minus(&self) -> Option<(usize, Span)> {
        let turning = self.negations.iter().filter(|(at, _)| !self.takes_from_its_sum(*at));
        turning.min_by_key(|(at, _)| *at).cloned()
    }

    /// Whether the minus at `pieces[at]` begins a sum in which some later term is added.
    fn takes_from_its_sum(&self, at: usize) -> bool {
        if !matches!(self.pieces[..at].last(), None | Some(Piece::Open)) {
            return false;
        }
        let mut depth = 0;
        for piece in &self.pieces[at..] {
            match piece {
                Piece::Sign(Op::Add) if depth == 0 => return true,
                Piece::Close if depth == 0 => return false,
                Piece::Close => depth -= 1,
                Piece::Open => depth += 1,
                _ => {}
            }
        }
        false
    }

    /// The pieces before the number at `span`.
    pub fn pieces_before(&self, span: &Span) -> &[Piece] {
        let number = self.numbers.iter().position(|(_, other)| other == span);
        let mut places = self.pieces.iter().positions(|piece| matches!(piece, Piece::Number(_)));
        &self.pieces[..number.and_then(|number| places.nth(number)).unwrap_or(0)]
    }

    /// Evaluates the expression, or gives `None` if it is unfinished. The caller must have checked
    /// that its numbers are a hand's cards, or the arithmetic could overflow.
    pub fn evaluate(&self) -> Option<Result<Expr, ZeroDivisor>> {
        let cards: Vec<Expr> = self.numbers.iter().map(|(n, _)| Expr::Card(*n as Card)).collect();
        self.evaluate_with(&cards, &mut |_, _| {})
    }

    /// Evaluates the expression with `operands` in place of its numbers. `visit` is called for each
    /// step and each unary minus, in the order of evaluation.
    pub fn evaluate_with(
        &self,
        operands: &[Expr],
        visit: &mut impl FnMut(&Expr, &Span),
    ) -> Option<Result<Expr, ZeroDivisor>> {
        let tree = self.tree.as_ref().filter(|_| operands.len() == self.numbers.len())?;
        Some(tree.evaluate(operands, visit))
    }
}

impl Tree {
    /// The value with any numbers, which need not be cards. `None` for a division by zero, or for
    /// numbers so large that the arithmetic could overflow.
    pub fn value(&self, numbers: &[Value]) -> Option<Value> {
        let operand = |tree: &Self| {
            let (numerator, denominator) = tree.value(numbers)?.to_fraction();
            let term = |term| i32::try_from(term).ok().map(|term| Value::whole(term.into()));
            term(numerator)?.apply(Op::Div, term(denominator)?)
        };
        match self {
            Self::Number { place } => numbers.get(*place).copied(),
            Self::Minus { inner, .. } => inner.value(numbers).map(Value::negated),
            Self::Step { left, op, right, .. } => operand(left)?.apply(*op, operand(right)?),
        }
    }

    fn evaluate(
        &self,
        operands: &[Expr],
        visit: &mut impl FnMut(&Expr, &Span),
    ) -> Result<Expr, ZeroDivisor> {
        let (expr, span) = match self {
            Self::Number { place } => return Ok(operands[*place].clone()),
            Self::Minus { inner, span } => (inner.evaluate(operands, visit)?.minus(), span),
            Self::Step { left, op, right, span, right_span } => {
                let left = left.evaluate(operands, visit)?;
                let right = right.evaluate(operands, visit)?;
                (Expr::step(left, *op, right).ok_or_else(|| ZeroDivisor(right_span.clone()))?, span)
            }
        };
        visit(&expr, span);
        Ok(expr)
    }
}
