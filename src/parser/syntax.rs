//! What the parser makes of an answer, before its numbers are known to be cards.

use super::Span;
use crate::cards::Card;
use crate::expr::{Expr, Op};

/// One symbol of an answer, with implied times spelt out and the two minus signs told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Number(u32),
    Sign(Op),
    Minus,
    Open,
    Close,
}

/// A text, or the start of one, that reads as an expression.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub pieces: Vec<Piece>,
    pub numbers: Vec<(u32, Span)>,
    /// `None` when the text stops short.
    pub(super) tree: Option<Tree>,
}

#[derive(Debug)]
pub(super) enum Tree {
    Number(u32),
    Minus(Box<Tree>),
    Step { left: Box<Tree>, op: Op, right: Box<Tree>, right_span: Span },
}

/// Where a divisor worth 0 stands.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ZeroDivisor(pub Span);

impl Reading {
    /// Works a whole expression out. Its numbers must first be matched with a hand's cards, as
    /// that is what keeps the arithmetic within bounds.
    pub fn evaluate(&self) -> Option<Result<Expr, ZeroDivisor>> {
        self.tree.as_ref().map(Tree::evaluate)
    }
}

impl Tree {
    fn evaluate(&self) -> Result<Expr, ZeroDivisor> {
        match self {
            Self::Number(number) => Ok(Expr::Card(*number as Card)),
            Self::Minus(inner) => Ok(inner.evaluate()?.minus()),
            Self::Step { left, op, right, right_span } => {
                Expr::step(left.evaluate()?, *op, right.evaluate()?)
                    .ok_or_else(|| ZeroDivisor(right_span.clone()))
            }
        }
    }
}
