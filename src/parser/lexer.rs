//! Splits an answer into numbers, signs and brackets.

use super::spelling::{is_invisible, plain, rank};
use super::{Fault, MAX_LENGTH, Span};
use crate::cards::Faces;
use crate::expr::{Op, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// Saturates at `i64::MAX`, which no cards can make.
    Number(i64),
    Decimal(Value),
    Sign(Op),
    Open,
    Close,
    Equals,
    /// A comma, a semicolon, a full stop before a space, or a word such as `then`.
    Separator,
    Bad(Fault),
}

#[derive(Clone)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    pub gap_before: Gap,
    /// Its first character, as typed.
    pub initial: char,
}

impl Token {
    /// `、` separates the items of a Chinese list, and some keyboards also give it for `/`.
    pub fn is_list_comma(&self) -> bool {
        plain(self.initial) == '、'
    }
}

/// Words that stand for symbols, separated by `|`. Those of one Chinese character for `+`, `−` and
/// `×` are in `spelling`, so that they also work as keys.
const WORDS: [(TokenKind, &str); 6] = [
    (TokenKind::Sign(Op::Add), "plus|add|added to|加上"),
    (
        TokenKind::Sign(Op::Sub),
        "minus|take|take away|takeaway|subtract|negative|负|負|减去|减掉|減去|減掉",
    ),
    (
        TokenKind::Sign(Op::Mul),
        "times|times by|timesed by|multiply|multiply by|multiplied by|lots of|乘以|乘上",
    ),
    (TokenKind::Sign(Op::Div), "divide|divide by|divided by|shared by|over|除以"),
    (
        TokenKind::Equals,
        "equals|equal|equal to|is|is equal to|makes|gives|which is|which makes|which equals|\
         to get|to make|you get|等于|等於|就等于|约等于|約等於|得|得到|得出|是|就是",
    ),
    (
        TokenKind::Separator,
        "then|and|so|first|next|finally|because|i did|先|先算|先用|再|再算|再用|然后|然後|然后用|\
         然后算|接着|接著|最后|最後|最后用|最后算|所以|因为|因為",
    ),
];

/// The white space between two tokens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    LineBreak,
}

impl Gap {
    fn of(c: char) -> Self {
        match c {
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineBreak,
            _ => Self::Space,
        }
    }
}

/// From the start of the first token to the end of the last.
pub(super) fn span_of(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// Saturates, since a number that large matches no card either way.
pub(super) fn clamped(number: i64) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}

/// The numbers in a text that need not be an expression yet.
pub(crate) fn numbers_in(text: &str) -> impl Iterator<Item = i32> {
    tokens(text, Faces::Ranked).into_iter().filter_map(|token| match token.kind {
        TokenKind::Number(number) => Some(clamped(number)),
        _ => None,
    })
}

/// Whether a text has a sign between two numbers or brackets. `、` does not count as one.
pub(crate) fn has_arithmetic(text: &str) -> bool {
    let is_operand = |token: &Token| {
        matches!(
            token.kind,
            TokenKind::Number(_) | TokenKind::Decimal(_) | TokenKind::Open | TokenKind::Close
        )
    };
    let is_sign = |token: &Token| {
        matches!(token.kind, TokenKind::Sign(_) | TokenKind::Bad(Fault::DividesEitherWay))
            && !token.is_list_comma()
    };
    let tokens = tokens(text, Faces::Ranked);
    tokens.windows(3).any(|run| is_operand(&run[0]) && is_sign(&run[1]) && is_operand(&run[2]))
}

/// The sign that one key stands for.
pub(crate) fn sign_for(key: char) -> Option<Op> {
    match first_token(&[plain(key)], Faces::Ranked) {
        (Some(TokenKind::Sign(op)), _) => Some(op),
        _ => None,
    }
}

pub(super) fn tokens(text: &str, faces: Faces) -> Vec<Token> {
    let visible = text.chars().take(MAX_LENGTH).enumerate().filter(|&(_, c)| !is_invisible(c));
    let (places, typed): (Vec<usize>, Vec<char>) = visible.unzip();
    let chars: Vec<char> = typed.iter().copied().map(plain).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut gap_before = Gap::None;
    while at < chars.len() {
        let (kind, length) = match word(&typed[at..], &chars[at..]) {
            Some((kind, length)) => (Some(kind), length),
            // One press of the dash key on a Chinese keyboard gives two dashes.
            None if typed[at..].starts_with(&['—', '—']) => (Some(TokenKind::Sign(Op::Sub)), 2),
            None => first_token(&chars[at..], faces),
        };
        let span = places[at]..places[at + length - 1] + 1;
        tokens.extend(kind.map(|kind| Token { kind, span, gap_before, initial: typed[at] }));
        gap_before = if kind.is_some() { Gap::None } else { gap_before.max(Gap::of(typed[at])) };
        at += length;
    }
    tokens
}

/// The longest of [`WORDS`] that the text starts with, and its length. `chars` is `typed` in its
/// plain spelling.
fn word(typed: &[char], chars: &[char]) -> Option<(TokenKind, usize)> {
    typed.first().filter(|c| c.is_alphabetic())?;
    let length_of = |word: &str| {
        let text = if word.is_ascii() { chars } else { typed };
        let length = word.chars().count();
        let goes_on = word.is_ascii() && text.get(length).is_some_and(char::is_ascii_lowercase);
        (text.iter().copied().take(length).eq(word.chars()) && !goes_on).then_some(length)
    };
    let found = WORDS.iter().flat_map(|&(kind, words)| {
        words.split('|').filter_map(length_of).map(move |length| (kind, length))
    });
    found.max_by_key(|&(_, length)| length)
}

/// The token that `chars` start with, or `None` for a space, and its length.
fn first_token(chars: &[char], faces: Faces) -> (Option<TokenKind>, usize) {
    let run = |from: usize, test: fn(&char) -> bool| {
        from + chars[from..].iter().take_while(|c| test(c)).count()
    };
    let is_decimal_point = |at: usize| matches!(chars[at..], ['.', '0'..='9', ..]);
    let (kind, length) = match *chars {
        // A full stop may end the answer, as it would a sentence.
        [] | [' ', ..] | ['.'] => return (None, 1),
        ['0'..='9' | '.', ..] if is_decimal_point(run(0, char::is_ascii_digit)) => {
            let point = run(0, char::is_ascii_digit);
            let length = run(point + 1, char::is_ascii_digit);
            (TokenKind::Decimal(decimal(&chars[..point], &chars[point + 1..length])), length)
        }
        ['0'..='9', ..] => {
            let length = run(0, char::is_ascii_digit);
            (TokenKind::Number(number(&chars[..length]).unwrap_or(i64::MAX)), length)
        }
        ['.', ' ', ..] => (TokenKind::Separator, 1),
        [letter @ 'a'..='z', ..] => {
            let word = &chars[..run(0, char::is_ascii_lowercase)];
            if word.iter().any(|&c| c != 'x' && rank(c).is_none()) {
                (TokenKind::Bad(Fault::Stray), word.len())
            } else {
                let card = rank(letter).map(|rank| TokenKind::Number(faces.value_of(rank).into()));
                (card.unwrap_or(TokenKind::Sign(Op::Mul)), 1)
            }
        }
        ['*', '*', ..] => (TokenKind::Bad(Fault::Power), 2),
        [symbol, ..] => (symbol_kind(symbol), 1),
    };
    (Some(kind), length)
}

/// `None` if it is too large.
fn number(digits: &[char]) -> Option<i64> {
    let mut digits = digits.iter().filter_map(|c| c.to_digit(10));
    digits.try_fold(0_i64, |number, digit| number.checked_mul(10)?.checked_add(digit.into()))
}

/// The exact value of `whole.places`. One with too many digits counts as a huge number.
fn decimal(whole: &[char], places: &[char]) -> Value {
    let places = &places[..places.iter().rposition(|&c| c != '0').map_or(0, |last| last + 1)];
    let terms = number(&[whole, places].concat()).zip(10_i64.checked_pow(places.len() as u32));
    let value = terms.and_then(|(numerator, denominator)| {
        Value::whole(numerator).apply(Op::Div, Value::whole(denominator))
    });
    value.unwrap_or(Value::whole(i64::MAX))
}

fn symbol_kind(symbol: char) -> TokenKind {
    match symbol {
        '+' => TokenKind::Sign(Op::Add),
        '-' => TokenKind::Sign(Op::Sub),
        '*' => TokenKind::Sign(Op::Mul),
        // Some Chinese keyboards give 、 for the slash key.
        '/' | '、' => TokenKind::Sign(Op::Div),
        '(' => TokenKind::Open,
        ')' => TokenKind::Close,
        '=' => TokenKind::Equals,
        // Chinese keyboards give … for the ^ key.
        '^' | '…' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '√' | '∛' => {
            TokenKind::Bad(Fault::Power)
        }
        '!' => TokenKind::Bad(Fault::Factorial),
        '除' => TokenKind::Bad(Fault::DividesEitherWay),
        ',' | ';' => TokenKind::Separator,
        _ => TokenKind::Bad(Fault::Stray),
    }
}
