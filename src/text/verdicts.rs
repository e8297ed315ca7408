//! Verdicts: what is wrong with an answer, and how to mend it.

use itertools::Itertools;

use super::printable;
use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::judge::{CardError, Verdict};
use crate::language::Lang;
use crate::parser::{Fault, MAX_DEPTH, MAX_LENGTH, Span};

/// The words at a spot, cut short if they run on.
fn quote(text: &str, span: &Span) -> String {
    const LONGEST: usize = 20;
    let words: String = text.chars().skip(span.start).take(span.len().min(LONGEST)).collect();
    printable(&words) + if span.len() > LONGEST { "…" } else { "" }
}

impl Lang {
    pub(crate) fn verdict(self, puzzle: &Puzzle, judged: &Judged) -> String {
        let target = puzzle.target;
        let spot = quote(&judged.text, &judged.verdict.span().unwrap_or_default());
        let said = match &judged.verdict {
            Verdict::Unreadable(error) => self.fault(error.fault, &spot),
            Verdict::WrongCards(error) => self.wrong_cards(puzzle, error, &spot),
            Verdict::DivisionByZero(_) => say!(
                self,
                "That divides by {spot}, which is worth 0.",
                "除数 {spot} 等于 0，0 不能作除数。"
            ),
            Verdict::WrongValue(answer) => {
                let (value, steps) = (answer.value().typeset(), self.steps(&answer.0));
                say!(
                    self,
                    "That makes {value}, not {target}: {steps}.",
                    "结果是 {value}，不是 {target}：{steps}。"
                )
            }
            Verdict::Correct(_) => {
                say!(self, "Right: that makes {target}.", "答对了，正好是 {target}。")
            }
        };
        match &judged.other_brackets {
            Some(expr) => self.join(
                &said,
                &say!(self, "With other brackets it works: {expr}", "换个括号就对了：{expr}"),
            ),
            None => said,
        }
    }

    pub(crate) fn steps(self, expr: &Expr) -> String {
        expr.steps().iter().join(self.pick(", ", "，"))
    }

    pub(super) fn fault(self, fault: Fault, spot: &str) -> String {
        match fault {
            Fault::Empty => say!(
                self,
                "There is no expression here. Join the cards with + − × ÷.",
                "还没有算式，请用 + − × ÷ 把牌连起来。"
            ),
            Fault::TooLong => say!(
                self,
                "An answer can have {MAX_LENGTH} characters at most.",
                "算式最多 {MAX_LENGTH} 个字符。"
            ),
            Fault::TooDeep => say!(
                self,
                "Brackets can go {MAX_DEPTH} levels deep at most.",
                "括号最多套 {MAX_DEPTH} 层。"
            ),
            Fault::Stray => say!(
                self,
                "\"{spot}\" is not a card or a sign. Use only the cards, + − × ÷ and brackets.",
                "“{spot}”不是牌，也不是运算符号。只能用牌、+ − × ÷ 和括号。"
            ),
            Fault::Power => say!(
                self,
                "Powers and roots are not part of the game. Use only + − × ÷.",
                "不能用乘方或开方，只能用 + − × ÷。"
            ),
            Fault::Factorial => say!(
                self,
                "Factorials are not part of the game. Use only + − × ÷.",
                "不能用阶乘，只能用 + − × ÷。"
            ),
            Fault::Decimal => say!(
                self,
                "Decimals such as {spot} are not part of the game. Divide one card by another.",
                "不能用 {spot} 这样的小数，可以用两张牌相除。"
            ),
            Fault::SeveralExpressions => say!(
                self,
                "Write one expression, with brackets for the early steps, like (1+2)×(1+7).",
                "请写成一个算式，先算的部分加括号，例如 (1+2)×(1+7)。"
            ),
            Fault::Unclosed => say!(
                self,
                "This bracket is still open. Close it with ).",
                "这个左括号缺少对应的右括号，请补上。"
            ),
            Fault::Unopened => say!(
                self,
                "This bracket closes nothing. Remove it, or add ( before it.",
                "这个右括号没有对应的左括号，请删掉它或补上左括号。"
            ),
            Fault::EmptyBrackets => say!(
                self,
                "These brackets are empty. Fill them or remove them.",
                "括号里是空的，请填上内容或删掉。"
            ),
            Fault::NothingBefore => say!(
                self,
                "This {spot} needs a card before it. Add one, or remove the sign.",
                "{spot} 前面少了一张牌，请补上或删掉这个符号。"
            ),
            Fault::NothingAfter => say!(
                self,
                "This {spot} needs a card after it. Add one, or remove the sign.",
                "{spot} 后面少了一张牌，请补上或删掉这个符号。"
            ),
            Fault::MissingSign => say!(
                self,
                "Two cards need a sign between them: + − × or ÷.",
                "两张牌之间要有运算符号：+ − × ÷。"
            ),
            Fault::TwoReadings => say!(
                self,
                "This reads two ways after ÷. Write the × in, or put the divisor in brackets.",
                "除号后省略乘号会有两种理解。请写出 ×，或给除数加上括号。"
            ),
            Fault::DividesEitherWay => say!(
                self,
                "\"{spot}\" alone can divide either way round. Write ÷ or /.",
                "只写“{spot}”容易弄反被除数和除数，请写“除以”或 ÷。"
            ),
        }
    }

    fn wrong_cards(self, puzzle: &Puzzle, error: &CardError, spot: &str) -> String {
        let unused = error.unused.iter().join(self.pick(", ", "、"));
        let Some((number, _)) = error.extra else {
            return say!(
                self,
                "Use every card once. Still to use: {unused}.",
                "每张牌都要用一次，还没用到：{unused}。"
            );
        };
        let dealt = puzzle.cards().iter().filter(|&&card| u32::from(card) == number).count();
        let joined = |pair: Vec<&u8>| pair.iter().join("") == number.to_string();
        let said = match dealt {
            0 if error.unused.iter().permutations(2).any(joined) => say!(
                self,
                "{spot} was not dealt: cards do not join into one number.",
                "没有 {spot} 这张牌：两张牌不能拼成一个数。"
            ),
            0 => say!(self, "{spot} was not dealt.", "没有 {spot} 这张牌。"),
            1 => say!(
                self,
                "{spot} is used twice, but there is only one.",
                "{spot} 只有一张，不能重复使用。"
            ),
            _ => say!(
                self,
                "{spot} is used too often: there are only {dealt}.",
                "{spot} 只有 {dealt} 张，用多了。"
            ),
        };
        let fix = if unused.is_empty() {
            say!(self, "Take it out.", "请去掉它。")
        } else {
            say!(self, "Still to use: {unused}.", "还没用到：{unused}。")
        };
        self.join(&said, &fix)
    }

    pub(crate) fn same_as(self, solution: &Expr) -> String {
        say!(self, "It is the solution {solution}.", "对应的解法是 {solution}。")
    }
}
