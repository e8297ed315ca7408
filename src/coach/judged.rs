//! An answer with its verdict, and what the coach can add to a miss.

use super::completion::with_other_brackets;
use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::judge::{Verdict, judge};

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

    pub(super) fn slip(text: &str, verdict: Verdict) -> Self {
        Self { text: text.to_owned(), verdict, other_brackets: None }
    }
}
