//! The grammar of one expression, with a function for each rule.
//!
//! ```text
//! sum     = product {("+" | "−") product}
//! product = factor {["×" | "÷"] factor}
//! factor  = ["−"] atom
//! atom    = number | "(" sum ")"
//! ```
//!
//! A product may leave out `×` beside a bracket, except straight after a divisor.

use super::lexer::{Token, TokenKind, clamped, span_of};
use super::syntax::Tree;
use super::{Fault, MAX_DEPTH, Piece, Reading, Span, SyntaxError};
use crate::expr::{Chain, Op};

type Parsed<T> = Result<T, SyntaxError>;

/// Reads one expression. With `may_stop_short`, running out of tokens is no error.
pub(super) fn expression(tokens: &[Token], may_stop_short: bool) -> Parsed<Reading> {
    for token in tokens {
        let fault = match token.kind {
            TokenKind::Bad(fault) => fault,
            TokenKind::Decimal(_) => Fault::Decimal,
            TokenKind::Equals | TokenKind::Separator => Fault::Stray,
            _ => continue,
        };
        return Err(fault.at(token.span.clone()));
    }
    let mut parser = Parser { tokens, at: 0, depth: 0, reading: Reading::default() };
    match parser.expression() {
        Ok(tree) => Ok(Reading { tree: Some(tree), ..parser.reading }),
        Err(_) if may_stop_short && parser.peek().is_none() => Ok(parser.reading),
        Err(error) => Err(error),
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    reading: Reading,
}

impl Parser<'_> {
    fn expression(&mut self) -> Parsed<Tree> {
        let tree = self.sum()?;
        match self.peek() {
            None => Ok(tree),
            Some(_) => Err(Fault::Unopened.at(self.span(self.at, self.at))),
        }
    }

    fn sum(&mut self) -> Parsed<Tree> {
        let start = self.at;
        let mut tree = self.product()?;
        while let Some(TokenKind::Sign(op @ (Op::Add | Op::Sub))) = self.peek() {
            self.take(Piece::Sign(op));
            tree = self.step(start, tree, op, Self::product)?;
        }
        Ok(tree)
    }

    fn product(&mut self) -> Parsed<Tree> {
        let start = self.at;
        let mut tree = self.factor()?;
        let mut op = Op::Mul;
        loop {
            match (self.previous(), self.peek()) {
                (_, Some(TokenKind::Sign(sign))) if sign.chain() == Chain::Product => {
                    op = sign;
                    self.take(Piece::Sign(op));
                }
                (Some(TokenKind::Number(_)), Some(TokenKind::Number(_))) => {
                    return Err(Fault::MissingSign.at(self.span(self.at - 1, self.at)));
                }
                (_, Some(TokenKind::Number(_) | TokenKind::Open)) if op == Op::Div => {
                    return Err(Fault::TwoReadings.at(self.span(self.at - 1, self.at)));
                }
                (_, Some(TokenKind::Number(_) | TokenKind::Open)) => {
                    self.reading.pieces.push(Piece::Sign(Op::Mul));
                }
                _ => return Ok(tree),
            }
            tree = self.step(start, tree, op, Self::factor)?;
        }
    }

    fn factor(&mut self) -> Parsed<Tree> {
        if self.peek() == Some(TokenKind::Sign(Op::Sub)) {
            let start = self.at;
            let piece = self.reading.pieces.len();
            self.take(Piece::Minus);
            let inner = Box::new(self.atom()?);
            let span = self.span(start, self.at - 1);
            self.reading.negations.push((piece, span.clone()));
            return Ok(Tree::Minus { inner, span });
        }
        self.atom()
    }

    fn atom(&mut self) -> Parsed<Tree> {
        let here = self.at;
        let before = here.saturating_sub(1);
        let (fault, from, to) = match (self.previous(), self.peek()) {
            (_, Some(TokenKind::Number(number))) => {
                let number = clamped(number);
                let place = self.reading.numbers.len();
                self.reading.numbers.push((number, self.span(here, here)));
                self.take(Piece::Number(number));
                return Ok(Tree::Number { place });
            }
            (_, Some(TokenKind::Open)) => return self.brackets(),
            (_, Some(TokenKind::Sign(_))) => (Fault::NothingBefore, here, here),
            (Some(TokenKind::Sign(_)), _) => (Fault::NothingAfter, before, before),
            (Some(_), Some(_)) => (Fault::EmptyBrackets, before, here),
            (Some(_), None) => (Fault::Unclosed, before, before),
            (None, Some(_)) => (Fault::Unopened, here, here),
            (None, None) => return Err(Fault::Empty.at(0..0)),
        };
        Err(fault.at(self.span(from, to)))
    }

    fn brackets(&mut self) -> Parsed<Tree> {
        let open = self.span(self.at, self.at);
        if self.depth == MAX_DEPTH {
            return Err(Fault::TooDeep.at(open));
        }
        self.take(Piece::Open);
        self.depth += 1;
        let tree = self.sum()?;
        self.depth -= 1;
        if self.peek().is_none() {
            return Err(Fault::Unclosed.at(open));
        }
        self.take(Piece::Close);
        Ok(tree)
    }

    /// Joins `left`, which began at the token `start`, to what `rule` reads next.
    fn step(
        &mut self,
        start: usize,
        left: Tree,
        op: Op,
        rule: fn(&mut Self) -> Parsed<Tree>,
    ) -> Parsed<Tree> {
        let from = self.at;
        let right = Box::new(rule(self)?);
        let span = self.span(start, self.at - 1);
        let right_span = self.span(from, self.at - 1);
        Ok(Tree::Step { left: Box::new(left), op, right, span, right_span })
    }

    fn peek(&self) -> Option<TokenKind> {
        self.tokens.get(self.at).map(|token| token.kind)
    }

    fn previous(&self) -> Option<TokenKind> {
        self.tokens[..self.at].last().map(|token| token.kind)
    }

    fn take(&mut self, piece: Piece) {
        self.reading.pieces.push(piece);
        self.at += 1;
    }

    /// From the start of one token to the end of another.
    fn span(&self, from: usize, to: usize) -> Span {
        span_of(&self.tokens[from..=to])
    }
}
