//! Verdicts: what is wrong with an answer, and how to mend it.

mod cards;
mod unreadable;

use itertools::Itertools;

use super::{ascii_for, printable};
use crate::cards::{Puzzle, Signs};
use crate::coach::Judged;
use crate::expr::{Breach, Expr, Notation, Op};
use crate::judge::{FalseStep, RuleError, Ruling, Verdict};
use crate::language::Lang;
use crate::parser::{sign_for, text_at};

/// Quotes what the player typed, truncated if it is long.
///
/// ASCII mode would print the times sign `·` as `|`, so such signs are quoted in their usual form.
fn quote(typed: &str) -> String {
    const LONGEST: usize = 20;
    let usual = |c| ascii_for(c).and(sign_for(c)).map_or(c, |op| op.symbol(Notation::Typeset));
    let words: String = typed.chars().take(LONGEST).map(usual).collect();
    printable(&words) + if typed.chars().nth(LONGEST).is_some() { "…" } else { "" }
}

pub(super) fn sign_list(signs: Signs) -> String {
    signs.iter().map(|op| op.symbol(Notation::Typeset)).join(" ")
}

impl Lang {
    pub(crate) fn verdict(self, puzzle: &Puzzle, judged: &Judged) -> String {
        let target = puzzle.terms.target;
        let typed = text_at(&judged.text, &judged.span().unwrap_or_default());
        let said = match &judged.ruling {
            Ruling::Verdict(Verdict::Unreadable(error)) => {
                self.fault_under(&puzzle.terms.rules, error.fault, &typed)
            }
            Ruling::Verdict(Verdict::WrongCards(error)) => {
                self.wrong_cards(puzzle, error, &judged.text)
            }
            Ruling::Verdict(Verdict::DivisionByZero(_)) => {
                let spot = quote(&typed);
                say!(
                    self,
                    "That divides by {spot}, which is worth 0.",
                    "除数 {spot} 等于 0，0 不能作除数。"
                )
            }
            Ruling::AgainstRules(error, _) => {
                self.breach(&error.step, error.breach, puzzle.terms.rules.signs)
            }
            Ruling::Verdict(Verdict::WrongValue(answer)) => {
                let (value, steps) = (answer.value().typeset(), self.steps(&answer.0));
                say!(
                    self,
                    "That makes {value}, not {target}: {steps}.",
                    "结果是 {value}，不是 {target}：{steps}。"
                )
            }
            Ruling::Verdict(Verdict::Correct(_)) => {
                say!(self, "Right: that makes {target}.", "答对了，正好是 {target}。")
            }
            Ruling::FalseWorking(_) => say!(self, "Right cards!", "牌用对了！"),
        };
        let said = match (&judged.ruling, &judged.false_step) {
            (Ruling::Verdict(Verdict::Correct(_)) | Ruling::FalseWorking(_), step) => {
                self.but_for(&said, step.as_deref())
            }
            // A slip that comes of the false step has named it already.
            (_, Some(step)) if !said.contains(&self.false_step(step)) => {
                self.join(&self.false_step(step), &said)
            }
            _ => said,
        };
        match self.mended(judged) {
            Some(mended) => self.join(&said, &mended),
            None => said,
        }
    }

    /// "7+3 is 10, not 11."
    pub(crate) fn false_step(self, false_step: &FalseStep) -> String {
        let (step, stated) = (quote(&false_step.step), quote(&false_step.stated));
        let value = false_step.value.typeset();
        if false_step.is_rounded {
            say!(
                self,
                "{stated} is not exact: keep the fraction {value}.",
                "{stated} 是近似值，请保留分数 {value}。"
            )
        } else {
            say!(self, "{step} is {value}, not {stated}.", "{step} 等于 {value}，不是 {stated}。")
        }
    }

    /// The praise for a right answer, and then its false step if it has one.
    pub(crate) fn but_for(self, praise: &str, false_step: Option<&FalseStep>) -> String {
        match false_step.map(|step| self.false_step(step)) {
            Some(step) => say!(self, "{praise} But {step}", "{praise}不过 {step}"),
            None => praise.to_owned(),
        }
    }

    /// Suggests a right answer that differs only slightly from the player's, if there is one.
    fn mended(self, judged: &Judged) -> Option<String> {
        if let Some(expr) = &judged.other_brackets {
            return Some(say!(
                self,
                "With other brackets it works: {expr}",
                "换个括号就对了：{expr}"
            ));
        }
        let expr = judged.other_form.as_ref()?;
        Some(match judged.ruling {
            Ruling::AgainstRules(RuleError { breach: Breach::Sign(_), .. }, _) => {
                say!(self, "Written another way it works: {expr}", "换个写法就对了：{expr}")
            }
            _ => say!(self, "In another order it works: {expr}", "换一下运算顺序就对了：{expr}"),
        })
    }

    pub(super) fn breach(self, part: &Expr, breach: Breach, signs: Signs) -> String {
        let step = match part {
            Expr::Step(step) => step.question(),
            signed => signed.to_string(),
        };
        match breach {
            Breach::Sign(op) => {
                let (sign, signs) = (op.symbol(Notation::Typeset), sign_list(signs));
                say!(
                    self,
                    "{step} uses {sign}, and the house rules allow only {signs}.",
                    "{step} 用了 {sign}，按规则只能用 {signs}。"
                )
            }
            Breach::Fraction => say!(
                self,
                "{step} does not divide exactly, and the house rules keep every step whole.",
                "{step} 不能整除，按规则每一步都要得整数。"
            ),
            Breach::Negative if matches!(part, Expr::Step(_)) => say!(
                self,
                "{step} goes below 0, and the house rules keep every step at 0 or more.",
                "{step} 不够减，按规则不能出现负数。"
            ),
            Breach::Negative => say!(
                self,
                "{step} is below 0, and the house rules keep every step at 0 or more.",
                "{step} 是负数，按规则不能出现负数。"
            ),
        }
    }

    pub(super) fn forbidden_sign(self, op: Op, signs: Signs) -> String {
        let (sign, signs) = (op.symbol(Notation::Typeset), sign_list(signs));
        say!(
            self,
            "That uses {sign}, and the house rules allow only {signs}.",
            "这里用了 {sign}，按规则只能用 {signs}。"
        )
    }

    pub(crate) fn steps(self, expr: &Expr) -> String {
        expr.steps().iter().join(self.pick(", ", "，"))
    }

    pub(crate) fn same_as(self, solution: &Expr) -> String {
        say!(self, "It is the solution {solution}.", "对应的解法是 {solution}。")
    }
}
