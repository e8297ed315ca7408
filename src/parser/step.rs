//! One step of an answer, before its numbers are matched with cards or earlier results.

use std::ops::Range;

use super::lexer::{Token, TokenKind, span_of};
use super::{Fault, Reading, Span, Stated, SyntaxError, grammar};
use crate::expr::{Op, Value};

#[derive(Clone)]
pub(crate) struct WrittenStep {
    pub(super) tokens: Vec<Token>,
    /// It is still being typed, so it may stop anywhere.
    pub is_open: bool,
}

/// A run of tokens that may be one number: `6`, `0.2`, `−6`, `8/3` or `−8/3`.
#[derive(Clone)]
pub(crate) struct Numeral {
    pub value: Value,
    pub span: Span,
    tokens: Range<usize>,
    /// Its minus follows an operand, so a `+` is implied before it: `10−6` for `10+(−6)`.
    pub implies_plus: bool,
}

impl Numeral {
    /// Whether it is a fraction or has a minus, and so could also be read as arithmetic.
    pub fn is_compound(&self) -> bool {
        self.tokens.len() > 1
    }
}

impl WrittenStep {
    pub fn span(&self) -> Span {
        span_of(&self.tokens)
    }

    /// For each number, the numerals that it could be part of, longest first.
    ///
    /// In `−8/3×9` the 8 may be read as `−8/3`, `8/3`, `−8` or `8`.
    pub fn numerals(&self) -> impl Iterator<Item = Vec<Numeral>> {
        self.numerals_with(false)
    }

    /// As [`Self::numerals`]. With `may_imply_plus`, the 6 of `10−6` may also be read as `−6`.
    pub fn numerals_with(&self, may_imply_plus: bool) -> impl Iterator<Item = Vec<Numeral>> {
        let each_token = (0..self.tokens.len()).map(move |at| self.numerals_at(at, may_imply_plus));
        each_token.filter(|found| !found.is_empty())
    }

    fn numerals_at(&self, at: usize, may_imply_plus: bool) -> Vec<Numeral> {
        if value_of(&self.tokens[at..=at]).is_none() {
            return Vec::new();
        }
        let follows_minus =
            matches!(&self.tokens[..at], [.., sign] if sign.kind == TokenKind::Sign(Op::Sub));
        let ends_operand =
            |token: &Token| !matches!(token.kind, TokenKind::Open | TokenKind::Sign(_));
        let minus_follows_operand = at >= 2 && ends_operand(&self.tokens[at - 2]);
        let may_have_minus = follows_minus && (may_imply_plus || !minus_follows_operand);
        let numeral = |(has_minus, has_denominator): (bool, bool)| {
            let tokens = at - usize::from(has_minus)..at + if has_denominator { 3 } else { 1 };
            let run = self.tokens.get(tokens.clone())?;
            let value = value_of(run)?;
            // Nobody writes the number 2 as 8/4, or 0 as −0.
            let is_needed = !(has_denominator && value.is_whole());
            (is_needed && value.is_negative() == has_minus).then(|| Numeral {
                value,
                span: span_of(run),
                tokens,
                implies_plus: has_minus && minus_follows_operand,
            })
        };
        let shapes = [(true, true), (false, true), (true, false), (false, false)];
        shapes
            .into_iter()
            .filter(|&(has_minus, _)| may_have_minus || !has_minus)
            .filter_map(numeral)
            .collect()
    }

    /// Reads the step with each of `numerals`, which are in order, as one number.
    pub fn read(&self, numerals: &[Numeral]) -> Result<Reading, SyntaxError> {
        let mut tokens = self.tokens.clone();
        for Numeral { value, span, tokens: run, implies_plus } in numerals.iter().rev() {
            let kind = TokenKind::Number(value.to_whole().unwrap_or(i64::MAX));
            let number = Token { kind, span: span.clone(), ..tokens[run.start] };
            let plus = implies_plus
                .then(|| Token { kind: TokenKind::Sign(Op::Add), ..tokens[run.start].clone() });
            tokens.splice(run.clone(), plus.into_iter().chain([number]));
        }
        grammar::expression(&tokens, self.is_open)
    }

    /// The step as plain arithmetic, whatever the cards are. A remark after it is left out, as
    /// in `24, I think` or `24!`.
    pub fn as_result(&self) -> Option<Stated> {
        let is_remark =
            |token: &Token| matches!(token.kind, TokenKind::Bad(Fault::Stray | Fault::Factorial));
        let tokens = self.tokens.split(is_remark).next()?.to_vec();
        let step = Self { tokens, is_open: false };
        let singles = step.single_numerals();
        let values: Vec<Value> = singles.iter().map(|numeral| numeral.value).collect();
        let value = step.read(&singles).ok()?.tree?.value(&values)?;
        Some(Stated { value, span: step.span() })
    }

    /// The step's syntax error, if any. A decimal is an error only in the first step, since later
    /// it may stand for an earlier result.
    pub(super) fn error(&self, is_first: bool) -> Option<SyntaxError> {
        let numerals = if is_first { Vec::new() } else { self.single_numerals() };
        self.read(&numerals).err()
    }

    /// Each number alone, with no minus and no denominator.
    fn single_numerals(&self) -> Vec<Numeral> {
        self.numerals().filter_map(|mut numerals| numerals.pop()).collect()
    }
}

/// The value of the tokens, if they are one numeral, with or without brackets.
pub(super) fn value_of(tokens: &[Token]) -> Option<Value> {
    use TokenKind::{Close, Decimal, Number, Open, Sign};
    const LONGEST: usize = "(-8/3)".len();
    let kinds: Vec<TokenKind> = tokens.iter().take(LONGEST + 1).map(|token| token.kind).collect();
    let unsigned = |kinds: &[TokenKind]| match *kinds {
        [Number(number)] => Some(Value::whole(number)),
        [Decimal(value)] => Some(value),
        [Number(numerator), Sign(Op::Div), Number(denominator)] => {
            Value::whole(numerator).apply(Op::Div, Value::whole(denominator))
        }
        _ => None,
    };
    match &kinds[..] {
        [Open, Sign(Op::Sub), rest @ .., Close] | [Sign(Op::Sub), rest @ ..] => {
            unsigned(rest).map(Value::negated)
        }
        [Open, rest @ .., Close] | rest => unsigned(rest),
    }
}
