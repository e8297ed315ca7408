//! An answer with its verdict, and what the coach can add to a miss.

use super::completion::with_other_brackets;
use crate::cards::Puzzle;
use crate::expr::{Expr, Value};
use crate::judge::{FalseStep, Judgement, RuleError, Verdict, judge_in_detail};
use crate::parser::{self, Span};
use crate::solver::solve;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judged {
    pub text: String,
    pub verdict: Verdict,
    /// The first false result that the answer states. It does not change the verdict.
    pub false_step: Option<Box<FalseStep>>,
    /// The same cards and signs, bracketed so that they do make the target.
    pub other_brackets: Option<Expr>,
    /// The same solution, in a form that keeps the house rules.
    pub other_form: Option<Expr>,
    /// It is correct, but counts as a slip because of `false_step`, as in a lesson.
    pub is_false_working: bool,
}

impl Judged {
    pub fn new(puzzle: &Puzzle, text: &str) -> Self {
        let Judgement { verdict, false_step, pieces } = judge_in_detail(puzzle, text);
        let mut judged = Self { false_step: false_step.map(Box::new), ..Self::slip(text, verdict) };
        let rebracketed = || with_other_brackets(puzzle, pieces?);
        match &judged.verdict {
            Verdict::WrongValue(_) | Verdict::DivisionByZero(_) => {
                judged.other_brackets = rebracketed();
            }
            Verdict::AgainstRules(RuleError { answer: Some(answer), .. }) => {
                judged.other_form = form_within_rules(puzzle, answer);
                judged.other_brackets = judged.other_form.is_none().then(rebracketed).flatten();
            }
            _ => {}
        }
        judged
    }

    /// As [`Self::new`], but brackets left open at the end are closed if that makes it right.
    pub fn in_game(puzzle: &Puzzle, text: &str) -> Self {
        let judged = Self::new(puzzle, text);
        let closed = parser::with_brackets_closed(text).filter(|_| judged.is_slip());
        let closed = closed.map(|closed| Self::new(puzzle, &closed));
        closed.filter(|closed| closed.right().is_some()).unwrap_or(judged)
    }

    pub(super) fn slip(text: &str, verdict: Verdict) -> Self {
        Self {
            text: text.to_owned(),
            verdict,
            false_step: None,
            other_brackets: None,
            other_form: None,
            is_false_working: false,
        }
    }

    /// Turns a right answer that has a false step into a slip. A miss stays a miss.
    pub fn slip_if_false_step(self) -> Self {
        Self { is_false_working: self.right().is_some() && self.false_step.is_some(), ..self }
    }

    /// Whether it is unreadable, misuses the cards or breaks a house rule. Such a slip does not
    /// cost the player a try.
    pub fn is_slip(&self) -> bool {
        self.is_false_working
            || matches!(
                self.verdict,
                Verdict::Unreadable(_) | Verdict::WrongCards(_) | Verdict::AgainstRules(_)
            )
    }

    /// The answer, if it is right.
    pub fn right(&self) -> Option<&Expr> {
        match &self.verdict {
            Verdict::Correct(answer) if !self.is_false_working => Some(&answer.0),
            _ => None,
        }
    }

    /// The answer, if it uses each card once and has a value.
    pub fn expr(&self) -> Option<&Expr> {
        self.verdict.expr()
    }

    /// The place in the text to point at.
    pub fn span(&self) -> Option<Span> {
        match &self.false_step {
            Some(step) if self.is_false_working => Some(step.span.clone()),
            _ => self.verdict.span(),
        }
    }

    /// The word for the verdict in JSON and CSV.
    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Unreadable(_) => "unreadable",
            Verdict::WrongCards(_) => "wrong_cards",
            Verdict::DivisionByZero(_) => "division_by_zero",
            Verdict::AgainstRules(_) => "against_rules",
            Verdict::WrongValue(_) => "wrong_value",
            Verdict::Correct(_) => "correct",
        }
    }
}

/// `None` for an answer that misses the target, since reordering it would not make it right.
fn form_within_rules(puzzle: &Puzzle, answer: &Expr) -> Option<Expr> {
    let core = (answer.value() == Value::target(puzzle.terms.target)).then(|| answer.core())?;
    solve(puzzle).into_iter().find(|solution| solution.core == core).map(|listed| listed.expr)
}
