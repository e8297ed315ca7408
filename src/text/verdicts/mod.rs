//! Verdicts: what is wrong with an answer, and how to mend it.

mod cards;
mod unreadable;

use itertools::Itertools;

use super::{ascii_for, printable};
use crate::cards::{Puzzle, Signs};
use crate::coach::Judged;
use crate::expr::{Breach, Expr, Op};
use crate::judge::{FalseStep, RuleError, Verdict};
use crate::language::Lang;
use crate::parser::{plain_word, sign_for, text_at};

/// Quotes what the player typed, truncated if it is long.
///
/// ASCII mode would print the times sign `·` as `|`, so such signs are quoted in their usual form.
fn quote(typed: &str) -> String {
    const LONGEST: usize = 20;
    let usual = |c| ascii_for(c).and(sign_for(c)).map_or(c, Op::typeset);
    let words: String = typed.chars().take(LONGEST).map(usual).collect();
    printable(&words) + if typed.chars().nth(LONGEST).is_some() { "…" } else { "" }
}

pub(super) fn sign_list(signs: Signs) -> String {
    signs.iter().map(Op::typeset).join(" ")
}

impl Lang {
    pub(crate) fn verdict(self, puzzle: &Puzzle, judged: &Judged) -> String {
        let target = puzzle.terms.target;
        let typed = text_at(&judged.text, &judged.span().unwrap_or_default());
        let said = match &judged.verdict {
            Verdict::Unreadable(error) => {
                self.fault_under(&puzzle.terms.rules, error.fault, &typed)
            }
            Verdict::WrongCards(error) => self.wrong_cards(puzzle, error, &judged.text),
            Verdict::DivisionByZero(_) => {
                let spot = quote(&typed);
                say!(
                    self,
                    "That divides by {spot}, which is worth 0.",
                    "除数 {spot} 等于 0，0 不能作除数。"
                )
            }
            Verdict::AgainstRules(error) => {
                let [fault, advice] =
                    self.breach(&error.step, error.breach, puzzle.terms.rules.signs);
                if self.mended(judged).is_some() { fault } else { self.join(&fault, &advice) }
            }
            Verdict::WrongValue(answer) => {
                let value = answer.value().typeset();
                let steps = self.steps(&answer.0);
                say!(
                    self,
                    "That makes {value}, not {target}: {steps}.",
                    "结果是 {value}，不是 {target}：{steps}。"
                )
            }
            Verdict::Correct(_) if judged.is_false_working => {
                say!(self, "Right cards!", "牌用对了！")
            }
            Verdict::Correct(_) => {
                say!(self, "Right: that makes {target}.", "答对了，正好是 {target}。")
            }
        };
        let said = match (&judged.verdict, &judged.false_step) {
            (Verdict::Correct(_), step) => self.but_for(&said, step.as_deref()),
            // Put the false step first, unless the verdict already mentions it.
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
        let step = quote(&false_step.step);
        let stated = quote(&false_step.stated);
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
            if !plain_word(&judged.text).contains(['(', '[', '{']) {
                return Some(say!(
                    self,
                    "With brackets it works: {expr}",
                    "加个括号就对了：{expr}"
                ));
            }
            return Some(say!(
                self,
                "With other brackets it works: {expr}",
                "换个括号就对了：{expr}"
            ));
        }
        let expr = judged.other_form.as_ref()?;
        Some(match judged.verdict {
            Verdict::AgainstRules(RuleError { breach: Breach::Sign(_), .. }) => {
                say!(self, "Written another way it works: {expr}", "换个写法就对了：{expr}")
            }
            _ => say!(self, "In another order it works: {expr}", "换一下运算顺序就对了：{expr}"),
        })
    }

    /// What cannot be done under the house rules, and what to do instead, in a child's words.
    pub(super) fn breach(self, part: &Expr, breach: Breach, signs: Signs) -> [String; 2] {
        match (breach, part) {
            (Breach::Sign(op), _) => self.barred_sign(op, signs),
            (Breach::Negative, Expr::Step(step)) => {
                let small = step.left.value().typeset();
                let big = step.right.value().typeset();
                let what = if part.card_count() == 2 { "card" } else { "number" };
                [
                    say!(self, "You can't take {big} from {small}.", "{small} 减 {big} 不够减。"),
                    say!(self, "Start with the bigger {what}.", "要用大的数减小的数。"),
                ]
            }
            (Breach::Negative, _) => [
                say!(self, "{part} is below 0.", "{part} 比 0 还小。"),
                say!(self, "Take away only from a bigger number.", "要用大的数减小的数。"),
            ],
            (Breach::Fraction, _) => {
                let step = part.steps().last().map_or(part.to_string(), |step| step.question());
                [
                    say!(self, "{step} leaves some over.", "{step} 有余数。"),
                    say!(self, "Here you must divide exactly.", "这里的除法要正好除尽。"),
                ]
            }
        }
    }

    fn barred_sign(self, op: Op, signs: Signs) -> [String; 2] {
        let sign = op.typeset();
        let signs = sign_list(signs);
        [
            say!(self, "You can't use {sign} here.", "这里不能用 {sign}。"),
            say!(self, "Use only {signs}.", "只能用 {signs}。"),
        ]
    }

    pub(super) fn forbidden_sign(self, op: Op, signs: Signs) -> String {
        let [fault, advice] = self.barred_sign(op, signs);
        self.join(&fault, &advice)
    }

    pub(crate) fn steps(self, expr: &Expr) -> String {
        expr.steps().iter().join(self.pick(", ", "，"))
    }

    pub(crate) fn same_as(self, solution: &Expr) -> String {
        say!(self, "It is the solution {solution}.", "对应的解法是 {solution}。")
    }
}
