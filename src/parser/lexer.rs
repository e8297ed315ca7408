//! Splits an answer into numbers, signs and brackets.

use super::spelling::{is_invisible, plain, rank};
use super::{Fault, MAX_LENGTH, Span};
use crate::expr::Op;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Stops growing at `u32::MAX`: a huge number is just not a card.
    Number(u32),
    Sign(Op),
    Open,
    Close,
    Equals,
    Bad(Fault),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// The numbers in a text that need not be an expression yet.
pub(crate) fn numbers_in(text: &str) -> impl Iterator<Item = u32> {
    tokens(text).into_iter().filter_map(|token| match token.kind {
        Kind::Number(number) => Some(number),
        _ => None,
    })
}

/// The sign that one key stands for.
pub(crate) fn sign_for(key: char) -> Option<Op> {
    match first_token(&[plain(key)]) {
        (Some(Kind::Sign(op)), _) => Some(op),
        _ => None,
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let visible = text.chars().take(MAX_LENGTH).enumerate().filter(|&(_, c)| !is_invisible(c));
    let (places, typed): (Vec<usize>, Vec<char>) = visible.unzip();
    let chars: Vec<char> = typed.iter().copied().map(plain).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        let (kind, length) = match typed[at..] {
            // One press of the dash key on a Chinese keyboard gives two dashes.
            ['—', '—', ..] => (Some(Kind::Sign(Op::Sub)), 2),
            ['加', '上', ..] => (Some(Kind::Sign(Op::Add)), 2),
            ['减', '去' | '掉', ..] => (Some(Kind::Sign(Op::Sub)), 2),
            ['乘', '以' | '上', ..] => (Some(Kind::Sign(Op::Mul)), 2),
            ['除', '以', ..] => (Some(Kind::Sign(Op::Div)), 2),
            ['等', '于', ..] => (Some(Kind::Equals), 2),
            _ => first_token(&chars[at..]),
        };
        let span = places[at]..places[at + length - 1] + 1;
        tokens.extend(kind.map(|kind| Token { kind, span }));
        at += length;
    }
    tokens
}

/// The token that `chars` start with, or `None` for a space, and its length.
fn first_token(chars: &[char]) -> (Option<Kind>, usize) {
    let run = |from: usize, test: fn(&char) -> bool| {
        from + chars[from..].iter().take_while(|c| test(c)).count()
    };
    let is_decimal_point = |at: usize| matches!(chars[at..], ['.', '0'..='9', ..]);
    let (kind, length) = match *chars {
        // A full stop may end the answer, as it would a sentence.
        [] | [' ', ..] | ['.'] => return (None, 1),
        ['0'..='9' | '.', ..] if is_decimal_point(run(0, char::is_ascii_digit)) => {
            (Kind::Bad(Fault::Decimal), run(run(0, char::is_ascii_digit) + 1, char::is_ascii_digit))
        }
        ['0'..='9', ..] => {
            let length = run(0, char::is_ascii_digit);
            let digits = chars[..length].iter().filter_map(|c| c.to_digit(10));
            let number = digits.fold(0_u32, |n, digit| n.saturating_mul(10).saturating_add(digit));
            (Kind::Number(number), length)
        }
        [letter @ 'a'..='z', ..] => {
            let word = &chars[..run(0, char::is_ascii_lowercase)];
            if word.iter().any(|&c| c != 'x' && rank(c).is_none()) {
                (Kind::Bad(Fault::Stray), word.len())
            } else {
                (rank(letter).map_or(Kind::Sign(Op::Mul), |card| Kind::Number(card.into())), 1)
            }
        }
        ['*', '*', ..] => (Kind::Bad(Fault::Power), 2),
        [symbol, ..] => (symbol_kind(symbol), 1),
    };
    (Some(kind), length)
}

fn symbol_kind(symbol: char) -> Kind {
    match symbol {
        '+' => Kind::Sign(Op::Add),
        '-' => Kind::Sign(Op::Sub),
        '*' => Kind::Sign(Op::Mul),
        // Some Chinese keyboards give 、 for the slash key.
        '/' | '、' => Kind::Sign(Op::Div),
        '(' => Kind::Open,
        ')' => Kind::Close,
        '=' => Kind::Equals,
        // … is what those keyboards give for ^.
        '^' | '…' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '√' | '∛' => {
            Kind::Bad(Fault::Power)
        }
        '!' => Kind::Bad(Fault::Factorial),
        '除' => Kind::Bad(Fault::DividesEitherWay),
        ',' | ';' => Kind::Bad(Fault::SeveralExpressions),
        _ => Kind::Bad(Fault::Stray),
    }
}
