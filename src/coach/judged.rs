//! An answer with its verdict, and what the coach can add to a miss.

use super::completion::with_other_brackets;
use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::judge::{Verdict, judge};
use crate::parser::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judged {
    pub text: String,
    pub verdict: Verdict,
    /// The same cards and signs, bracketed so that they do make the target.
    pub other_brackets: Option<Expr>,
}

impl Judged {
    pub fn new(puzzle: &Puzzle, text: &str) -> Self {
        let verdict = judge(puzzle, text);
        let missed = matches!(verdict, Verdict::WrongValue(_) | Verdict::DivisionByZero(_));
        let other_brackets = missed.then(|| with_other_brackets(puzzle, text)).flatten();
        Self { text: text.to_owned(), verdict, other_brackets }
    }

    /// A slip is a fault of typing, and does not cost the try.
    pub fn is_slip(&self) -> bool {
        self.verdict.is_slip()
    }

    /// The answer, if it is right.
    pub fn right(&self) -> Option<&Expr> {
        self.verdict.expr().filter(|_| matches!(self.verdict, Verdict::Correct(_)))
    }

    /// The answer, if it uses each card once and has a value.
    pub fn expr(&self) -> Option<&Expr> {
        self.verdict.expr()
    }

    /// The place in the text to point at.
    pub fn span(&self) -> Option<Span> {
        self.verdict.span()
    }

    /// The word for the verdict in JSON and CSV.
    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Unreadable(_) => "unreadable",
            Verdict::WrongCards(_) => "wrong_cards",
            Verdict::DivisionByZero(_) => "division_by_zero",
            Verdict::WrongValue(_) => "wrong_value",
            Verdict::Correct(_) => "correct",
        }
    }

    pub(super) fn slip(text: &str, verdict: Verdict) -> Self {
        Self { text: text.to_owned(), verdict, other_brackets: None }
    }
}
