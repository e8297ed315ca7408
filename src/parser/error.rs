//! Why a text is not an expression: a kind and a place. `text::verdicts` has the messages.

use std::ops::Range;

pub(crate) const MAX_LENGTH: usize = 1000;
pub(crate) const MAX_DEPTH: usize = 64;

/// A place in a text, counted in characters.
pub(crate) type Span = Range<usize>;

pub(crate) fn text_at(text: &str, span: &Span) -> String {
    text.chars().skip(span.start).take(span.len()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Empty,
    TooLong,
    TooDeep,
    Stray,
    Power,
    Factorial,
    Decimal,
    Unclosed,
    Unopened,
    EmptyBrackets,
    /// A sign with nothing before it, or straight after another sign.
    NothingBefore,
    NothingAfter,
    MissingSign,
    /// An implied `×` straight after a divisor, as in `12/1(8-2)`.
    TwoReadings,
    /// "a 除 b" is b ÷ a at school, and often a ÷ b in speech.
    DividesEitherWay,
}

impl Fault {
    pub fn at(self, span: Span) -> SyntaxError {
        SyntaxError { fault: self, span }
    }
}

/// A text is not an expression in `+ − × ÷` and brackets, or it reads two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub(crate) fault: Fault,
    pub(crate) span: Span,
}

impl SyntaxError {
    /// Where the trouble is, counted in characters rather than bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
