//! The judge: a puzzle and a text give a verdict.

use std::fmt;

use crate::cards::{Card, Puzzle};
use crate::expr::{Expr, Value};
use crate::parser::{self, Fault, Reading, Span, SyntaxError, ZeroDivisor};
use crate::solver::Solution;

/// What the judge says of an answer. The first that applies is the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is not an expression, or it reads two ways.
    Unreadable(SyntaxError),
    /// Its numbers are not the dealt cards, each exactly once.
    WrongCards(CardError),
    /// A divisor is worth 0. The range says where it stands, in characters.
    DivisionByZero(std::ops::Range<usize>),
    /// It is not worth the target.
    WrongValue(Answer),
    /// It uses each card once and makes the target.
    Correct(Answer),
}

/// An expression that uses each card once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(pub(crate) Expr);

impl Answer {
    /// What it is worth, exactly.
    pub fn value(&self) -> Value {
        self.0.value()
    }

    /// Whether it is `solution`, perhaps in another form.
    pub fn is_same_as(&self, solution: &Solution) -> bool {
        self.0.core() == solution.core
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.to_ascii())
    }
}

/// How the numbers of an answer differ from the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardError {
    /// The first number that no card is left for.
    pub(crate) extra: Option<(u32, Span)>,
    pub(crate) unused: Vec<Card>,
}

impl CardError {
    /// Where the first number that no card is left for stands, in characters. `None` when the
    /// only trouble is that cards are left over.
    pub fn span(&self) -> Option<std::ops::Range<usize>> {
        self.extra.as_ref().map(|(_, span)| span.clone())
    }

    /// Sets each number against a card. Nothing is wrong if nothing is extra or unused.
    pub(crate) fn tally(puzzle: &Puzzle, reading: &Reading) -> Self {
        let mut unused = puzzle.cards().to_vec();
        let mut extra = None;
        for (number, span) in &reading.numbers {
            match unused.iter().position(|&card| u32::from(card) == *number) {
                Some(place) => drop(unused.remove(place)),
                None => extra = extra.or(Some((*number, span.clone()))),
            }
        }
        Self { extra, unused }
    }
}

/// Judges an answer, in exact fractions.
///
/// It reads the spellings that people use: `x` and `÷`, full-width characters, rank letters,
/// implied times, and a trailing `= 24`.
///
/// ```
/// use make24::{Puzzle, Verdict, judge};
///
/// let puzzle = Puzzle::new(&[3, 3, 8, 8], 24)?;
/// assert!(matches!(judge(&puzzle, "8÷（3-8/3）"), Verdict::Correct(_)));
/// assert!(matches!(judge(&puzzle, "3x8"), Verdict::WrongCards(_)));
/// if let Verdict::WrongValue(answer) = judge(&puzzle, "3*8+3/8") {
///     assert_eq!(answer.value().to_string(), "195/8");
/// }
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn judge(puzzle: &Puzzle, text: &str) -> Verdict {
    let reading = match parser::parse(text) {
        Ok(reading) => reading,
        Err(error) => return Verdict::Unreadable(error),
    };
    let cards = CardError::tally(puzzle, &reading);
    if cards.extra.is_some() || !cards.unused.is_empty() {
        return Verdict::WrongCards(cards);
    }
    match reading.evaluate() {
        None => Verdict::Unreadable(Fault::Empty.at(0..0)),
        Some(Err(ZeroDivisor(span))) => Verdict::DivisionByZero(span),
        Some(Ok(expr)) if expr.value() == Value::target(puzzle.target) => {
            Verdict::Correct(Answer(expr))
        }
        Some(Ok(expr)) => Verdict::WrongValue(Answer(expr)),
    }
}

/// What a text is worth so far, if it is an expression over some of the cards.
pub(crate) fn value_so_far(puzzle: &Puzzle, text: &str) -> Option<Value> {
    let reading = parser::parse(text).ok()?;
    if CardError::tally(puzzle, &reading).extra.is_some() {
        return None;
    }
    Some(reading.evaluate()?.ok()?.value())
}

impl Verdict {
    /// A slip is a fault of typing, and does not cost the try.
    pub(crate) fn is_slip(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::WrongCards(_))
    }

    /// The place in the text to point at.
    pub(crate) fn span(&self) -> Option<Span> {
        match self {
            Self::Unreadable(error) => Some(error.span()).filter(|span| !span.is_empty()),
            Self::WrongCards(error) => error.span(),
            Self::DivisionByZero(span) => Some(span.clone()),
            Self::WrongValue(_) | Self::Correct(_) => None,
        }
    }

    pub(crate) fn expr(&self) -> Option<&Expr> {
        match self {
            Self::WrongValue(answer) | Self::Correct(answer) => Some(&answer.0),
            _ => None,
        }
    }
}
