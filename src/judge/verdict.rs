//! What the judge can say.

use std::fmt;

use crate::cards::Card;
use crate::expr::{Breach, Expr, Op, Value};
use crate::parser::{Span, SyntaxError, has_arithmetic, text_at};
use crate::solver::Solution;

/// What the judge says of an answer. The first that applies is the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is not an expression, or it reads two ways.
    Unreadable(SyntaxError),
    /// Its numbers are not the dealt cards, each exactly once. Where a card is negative, a minus
    /// that only turns a number round counts as using another card.
    WrongCards(CardError),
    /// A divisor is worth 0. The range says where it stands, in characters.
    DivisionByZero(std::ops::Range<usize>),
    /// A step breaks a house rule.
    AgainstRules(RuleError),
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
    pub(crate) extra: Option<(i32, Span)>,
    pub(crate) unused: Vec<Card>,
    /// More detail, if the answer has several steps.
    pub(crate) working: Option<Box<WorkingError>>,
    pub(crate) minus: Option<Box<MinusSlip>>,
}

/// A minus that is missing or misused, in a hand with a negative card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MinusSlip {
    /// The extra number is this negative card without its minus.
    LeftOff {
        card: Card,
        /// The number and the sign before it, where the answer has them: the 4 and `+` of `4+6`.
        number_before: Option<i32>,
        sign_before: Option<Op>,
    },
    /// A minus only turns its operand round. The span covers both.
    TurnsRound {
        span: Span,
        /// The operand, if it is a positive card with no brackets.
        card: Option<Card>,
    },
}

impl CardError {
    /// Where the first number that no card is left for stands, in characters, or else a minus that
    /// no card has. `None` when the only trouble is that cards are left over.
    pub fn span(&self) -> Option<std::ops::Range<usize>> {
        match (&self.extra, self.minus.as_deref()) {
            (Some((_, span)), _) | (None, Some(MinusSlip::TurnsRound { span, .. })) => {
                Some(span.clone())
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WorkingError {
    /// What the step with the extra number could have used, or else what is left at the end.
    pub table: Vec<Value>,
    /// The extra number was available earlier, but a step has used it.
    pub is_used_up: bool,
    /// A false result that a later step relied on.
    pub misstated: Option<Misstated>,
}

/// A step whose stated result is false. It holds spans of the answer; [`FalseStep`] holds the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misstated {
    pub step: Span,
    pub value: Value,
    pub said: Value,
    /// Where `said` is written. It is `None` in `8-4=5×6`, where the 5 is not a stated result but
    /// the first operand of the next step.
    pub stated: Option<Span>,
}

/// A false result in the words of the answer, such as `7+3=11`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FalseStep {
    pub step: String,
    /// What the step really comes to.
    pub value: Value,
    pub stated: String,
    /// Where `stated` stands in the answer.
    pub span: Span,
    /// It is a decimal or a whole number near the true fraction, as in `3/7=0.43`.
    pub is_rounded: bool,
}

impl Misstated {
    /// `None` if no result was stated.
    pub fn quoted_from(&self, text: &str) -> Option<FalseStep> {
        let span = self.stated.clone()?;
        let stated = text_at(text, &span);
        let off_by_one = |op| self.value.apply(op, Value::ONE);
        let is_near =
            off_by_one(Op::Sub) < Some(self.said) && Some(self.said) < off_by_one(Op::Add);
        let is_rounded = is_near && !self.value.is_whole() && !has_arithmetic(&stated);
        Some(FalseStep {
            step: text_at(text, &self.step),
            value: self.value,
            stated,
            span,
            is_rounded,
        })
    }
}

/// The first step that breaks a house rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    pub(crate) breach: Breach,
    pub(crate) step: Expr,
    pub(crate) span: Span,
    /// The whole answer, or `None` if that is still being typed.
    pub(crate) answer: Option<Expr>,
}

impl RuleError {
    /// Where the step stands, in characters.
    pub fn span(&self) -> std::ops::Range<usize> {
        self.span.clone()
    }
}

impl Verdict {
    /// The place in the text to point at.
    pub(crate) fn span(&self) -> Option<Span> {
        match self {
            Self::Unreadable(error) => Some(error.span()).filter(|span| !span.is_empty()),
            Self::WrongCards(error) => error.span(),
            Self::DivisionByZero(span) => Some(span.clone()),
            Self::AgainstRules(error) => Some(error.span()),
            Self::WrongValue(_) | Self::Correct(_) => None,
        }
    }

    pub(crate) fn expr(&self) -> Option<&Expr> {
        match self {
            Self::WrongValue(answer) | Self::Correct(answer) => Some(&answer.0),
            Self::AgainstRules(error) => error.answer.as_ref(),
            _ => None,
        }
    }
}
