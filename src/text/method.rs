//! Praise that names the method of a player's own answer.

use crate::coach::Method;
use crate::expr::{Expr, Op, Step, Value};
use crate::language::Lang;

impl Lang {
    /// One short sentence, such as "Three eights make 24."
    pub(crate) fn method(self, answer: &Expr) -> String {
        let total = answer.value().typeset();
        match Method::of(answer) {
            Method::Fraction(fraction) => {
                let fraction = fraction.typeset();
                say!(self, "You got there by way of {fraction}.", "巧用了分数 {fraction}。")
            }
            Method::CancelPair(pair) => match pair.map(Value::typeset) {
                [one, other] if one == other => {
                    say!(self, "The two {one}s cancel out.", "两个 {one} 正好抵消。")
                }
                [one, other] => {
                    say!(self, "{one} and {other} cancel out.", "{one} 和 {other} 正好抵消。")
                }
            },
            Method::Spare(chain) => {
                let idle = chain.idle();
                say!(self, "You turned the spare cards into a {idle}.", "多余的牌正好凑成 {idle}。")
            }
            Method::Adjust { step, term } => self.adjustment(step, term, answer.value()),
            Method::Direct(Some(step)) => self.last_step(step),
            Method::Direct(None) => say!(self, "That makes {total}.", "正好是 {total}。"),
        }
    }

    fn adjustment(self, step: &Step, term: Value, total: Value) -> String {
        let question = step.question();
        let worth = step.value.typeset();
        let rest = total.apply(Op::Sub, term).unwrap_or(total);
        let gap = rest.abs();
        let from = rest.typeset();
        let total = total.typeset();
        if term != step.value {
            say!(
                self,
                "{question} is {worth}, and {from} less that is {total}.",
                "{question} 得 {worth}，用 {from} 减去它，正好是 {total}。"
            )
        } else if rest.is_negative() {
            say!(
                self,
                "{question} is {worth}, and {gap} less makes {total}.",
                "{question} 得 {worth}，再减 {gap} 正好是 {total}。"
            )
        } else {
            say!(
                self,
                "{question} is {worth}, and {gap} more makes {total}.",
                "{question} 得 {worth}，再加 {gap} 正好是 {total}。"
            )
        }
    }

    fn last_step(self, step: &Step) -> String {
        let left = step.left.value();
        let right = step.right.value();
        let counted = match step.op {
            Op::Mul => self.times_table(left.min(right), left.max(right)),
            Op::Add if left == right => self.double(left),
            _ => None,
        };
        let [left, right, total] = [left, right, step.value].map(Value::typeset);
        counted.unwrap_or_else(|| match step.op {
            Op::Add => {
                say!(self, "{left} and {right} make {total}.", "{left} 加 {right} 得 {total}。")
            }
            Op::Sub => {
                say!(self, "{left} take away {right} is {total}.", "{left} 减 {right} 得 {total}。")
            }
            Op::Mul => {
                say!(self, "{left} times {right} is {total}.", "{left} 乘 {right} 得 {total}。")
            }
            Op::Div => say!(
                self,
                "{left} divided by {right} is {total}.",
                "{left} 除以 {right} 得 {total}。"
            ),
        })
    }

    fn double(self, half: Value) -> Option<String> {
        let halves = many(half.to_whole()?)?;
        Some(say!(self, "You added two {halves}.", "两个 {half} 相加。"))
    }

    /// The product as it is recited in the times tables, which go up to 12 in English and 9 in
    /// Chinese.
    fn times_table(self, smaller: Value, larger: Value) -> Option<String> {
        let smaller = smaller.to_whole()?;
        let larger = larger.to_whole()?;
        let count = word(&COUNTS, smaller - 2)?;
        let things = many(larger)?;
        let product = smaller * larger;
        if self == Self::En {
            return Some(format!("{count} {things} make {product}."));
        }
        let digit = |digit| word(&DIGITS, digit);
        let first = digit(smaller)?;
        let second = digit(larger)?;
        let units = digit(product % 10)?;
        Some(match product {
            ..10 => format!("{first}{second}得{units}。"),
            10 => format!("{first}{second}一十。"),
            11..20 => format!("{first}{second}十{units}。"),
            _ => format!("{first}{second}{}十{units}。", digit(product / 10)?),
        })
    }
}

const COUNTS: [&str; 11] =
    ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve"];

/// The entry for 0 is empty, since a final 0 is not spoken: 20 is 二十.
const DIGITS: [&str; 10] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];

fn word(words: &[&'static str], place: i64) -> Option<&'static str> {
    words.get(usize::try_from(place).ok()?).copied()
}

/// The plural of a number's name, from "twos" to "twelves".
fn many(number: i64) -> Option<String> {
    let ending = if number == 6 { "es" } else { "s" };
    Some(word(&COUNTS, number - 2)?.to_lowercase() + ending)
}

#[cfg(test)]
mod tests {
    use crate::coach::tests::expr;
    use crate::language::Lang;

    #[test]
    fn praise_names_the_numbers_of_the_answer() {
        for (answer, en, zh) in [
            ("(10-2)*(6-3)", "Three eights make 24.", "三八二十四。"),
            ("6*4*1", "Four sixes make 24.", "四六二十四。"),
            ("2*5", "Two fives make 10.", "二五一十。"),
            ("3*2", "Two threes make 6.", "二三得六。"),
            ("3*4", "Three fours make 12.", "三四十二。"),
            ("5*8", "Five eights make 40.", "五八四十。"),
            ("2*(5+7)", "Two twelves make 24.", "2 乘 12 得 24。"),
            ("24*1", "24 times 1 is 24.", "24 乘 1 得 24。"),
            ("(2-10)*(3-6)", "−8 times −3 is 24.", "−8 乘 −3 得 24。"),
            ("(5+7)+(3+9)", "You added two twelves.", "两个 12 相加。"),
            ("3+5+7+9", "15 and 9 make 24.", "15 加 9 得 24。"),
            ("9-4", "9 take away 4 is 5.", "9 减 4 得 5。"),
            ("(6*9-6)/2", "48 divided by 2 is 24.", "48 除以 2 得 24。"),
            ("3*6+1+5", "3×6 is 18, and 6 more makes 24.", "3×6 得 18，再加 6 正好是 24。"),
            ("6*8-3*8", "6×8 is 48, and 24 less makes 24.", "6×8 得 48，再减 24 正好是 24。"),
            ("9*10/6+9", "90÷6 is 15, and 9 more makes 24.", "90÷6 得 15，再加 9 正好是 24。"),
            ("30-2*3", "2×3 is 6, and 30 less that is 24.", "2×3 得 6，用 30 减去它，正好是 24。"),
            ("3*8*9/9", "The two 9s cancel out.", "两个 9 正好抵消。"),
            ("6+(2-8)+3*8", "6 and −6 cancel out.", "6 和 −6 正好抵消。"),
            ("4*6*(8-7)", "You turned the spare cards into a 1.", "多余的牌正好凑成 1。"),
            ("4*6+2+3-5", "You turned the spare cards into a 0.", "多余的牌正好凑成 0。"),
            ("8/(3-8/3)", "You got there by way of 1/3.", "巧用了分数 1/3。"),
        ] {
            assert_eq!([Lang::En, Lang::Zh].map(|lang| lang.method(&expr(answer))), [en, zh]);
        }
    }
}
