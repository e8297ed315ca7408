//! The grammar of an answer, with a function for each rule.
//!
//! ```text
//! answer  = [[number] "="] sum ["=" [claim]]
//! claim   = ["−"] number ["÷" number]
//! sum     = product {("+" | "−") product}
//! product = factor {["×" | "÷"] factor}
//! factor  = ["−"] atom
//! atom    = number | "(" sum ")"
//! ```
//!
//! A product may leave out `×` beside a bracket, except straight after a divisor.

use super::lexer::{Kind, Token, tokens};
use super::syntax::Tree;
use super::{Fault, MAX_DEPTH, MAX_LENGTH, Piece, Reading, Span, SyntaxError};
use crate::expr::{Chain, Op};

type Parsed<T> = Result<T, SyntaxError>;

/// Reads a whole answer.
pub(crate) fn parse(text: &str) -> Parsed<Reading> {
    read(text, false)
}

/// Reads an answer that is still being typed: it may stop anywhere.
pub(crate) fn parse_start(text: &str) -> Parsed<Reading> {
    read(text, true)
}

fn read(text: &str, may_stop_short: bool) -> Parsed<Reading> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Fault::TooLong.at(MAX_LENGTH..MAX_LENGTH + 1));
    }
    let tokens = tokens(text);
    let tokens = without_claims(&tokens, may_stop_short);
    for token in tokens {
        if let Kind::Bad(fault) = token.kind {
            return Err(fault.at(token.span.clone()));
        }
    }
    if let Some(equals) = tokens.iter().find(|token| token.kind == Kind::Equals) {
        return Err(Fault::SeveralExpressions.at(equals.span.clone()));
    }
    let mut parser = Parser { tokens, at: 0, depth: 0, reading: Reading::default() };
    match parser.answer() {
        Ok(tree) => Ok(Reading { tree: Some(tree), ..parser.reading }),
        Err(_) if may_stop_short && parser.peek().is_none() => Ok(parser.reading),
        Err(error) => Err(error),
    }
}

/// Sets aside `24 =` and `= 24`: only the expression is judged.
fn without_claims(tokens: &[Token], may_stop_short: bool) -> &[Token] {
    use Kind::{Equals, Number, Sign};
    let kinds: Vec<Kind> = tokens.iter().map(|token| token.kind).collect();
    let start = match kinds[..] {
        [Number(_), Equals, _, ..] => 2,
        [Number(_), Equals] if may_stop_short => 2,
        [Equals, ..] => 1,
        _ => 0,
    };
    let claim = match kinds[start..] {
        [.., Equals] => 1,
        [.., Equals, Number(_)] => 2,
        [.., Equals, Sign(Op::Sub), Number(_)] => 3,
        [.., Equals, Number(_), Sign(Op::Div), Number(_)] => 4,
        [.., Equals, Sign(Op::Sub), Number(_), Sign(Op::Div), Number(_)] => 5,
        _ => 0,
    };
    &tokens[start..tokens.len() - claim]
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    reading: Reading,
}

impl Parser<'_> {
    fn answer(&mut self) -> Parsed<Tree> {
        let tree = self.sum()?;
        match self.peek() {
            None => Ok(tree),
            Some(_) => Err(Fault::Unopened.at(self.span(self.at, self.at))),
        }
    }

    fn sum(&mut self) -> Parsed<Tree> {
        let mut tree = self.product()?;
        while let Some(Kind::Sign(op @ (Op::Add | Op::Sub))) = self.peek() {
            self.take(Piece::Sign(op));
            tree = self.step(tree, op, Self::product)?;
        }
        Ok(tree)
    }

    fn product(&mut self) -> Parsed<Tree> {
        let mut tree = self.factor()?;
        let mut op = Op::Mul;
        loop {
            match (self.previous(), self.peek()) {
                (_, Some(Kind::Sign(sign))) if sign.chain() == Chain::Product => {
                    op = sign;
                    self.take(Piece::Sign(op));
                }
                (Some(Kind::Number(_)), Some(Kind::Number(_))) => {
                    return Err(Fault::MissingSign.at(self.span(self.at - 1, self.at)));
                }
                (_, Some(Kind::Number(_) | Kind::Open)) if op == Op::Div => {
                    return Err(Fault::TwoReadings.at(self.span(self.at - 1, self.at)));
                }
                (_, Some(Kind::Number(_) | Kind::Open)) => {
                    self.reading.pieces.push(Piece::Sign(Op::Mul));
                }
                _ => return Ok(tree),
            }
            tree = self.step(tree, op, Self::factor)?;
        }
    }

    fn factor(&mut self) -> Parsed<Tree> {
        if self.peek() == Some(Kind::Sign(Op::Sub)) {
            self.take(Piece::Minus);
            return Ok(Tree::Minus(Box::new(self.atom()?)));
        }
        self.atom()
    }

    fn atom(&mut self) -> Parsed<Tree> {
        let here = self.at;
        let before = here.saturating_sub(1);
        let (fault, from, to) = match (self.previous(), self.peek()) {
            (_, Some(Kind::Number(number))) => {
                self.reading.numbers.push((number, self.span(here, here)));
                self.take(Piece::Number(number));
                return Ok(Tree::Number(number));
            }
            (_, Some(Kind::Open)) => return self.brackets(),
            (_, Some(Kind::Sign(_))) => (Fault::NothingBefore, here, here),
            (Some(Kind::Sign(_)), _) => (Fault::NothingAfter, before, before),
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

    /// Joins `left` to what `rule` reads next.
    fn step(&mut self, left: Tree, op: Op, rule: fn(&mut Self) -> Parsed<Tree>) -> Parsed<Tree> {
        let from = self.at;
        let right = Box::new(rule(self)?);
        Ok(Tree::Step { left: Box::new(left), op, right, right_span: self.span(from, self.at - 1) })
    }

    fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.at).map(|token| token.kind)
    }

    fn previous(&self) -> Option<Kind> {
        self.tokens[..self.at].last().map(|token| token.kind)
    }

    fn take(&mut self, piece: Piece) {
        self.reading.pieces.push(piece);
        self.at += 1;
    }

    /// From the start of one token to the end of another.
    fn span(&self, from: usize, to: usize) -> Span {
        self.tokens[from].span.start..self.tokens[to].span.end
    }
}
