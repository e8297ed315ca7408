//! The text of each hint.

use crate::cards::Puzzle;
use crate::coach::{Hint, Need};
use crate::expr::{Op, Value};
use crate::language::Lang;

impl Lang {
    pub(crate) fn hint(self, puzzle: &Puzzle, hint: &Hint) -> String {
        let target = puzzle.terms.target;
        match hint {
            Hint::Slip(judged) => self.verdict(puzzle, judged),
            Hint::BarredSign(op) => {
                let sign = op.typeset();
                say!(
                    self,
                    "You can't use {sign} here. Try another start.",
                    "这里不能用 {sign}，换个开头吧。"
                )
            }
            Hint::NotWhole if puzzle.hand.has_negative_card() => say!(
                self,
                "That does not divide exactly. Try another start.",
                "这样除不尽，换个开头吧。"
            ),
            Hint::NotWhole if !puzzle.terms.rules.signs.allows(Op::Div) => say!(
                self,
                "That takes away more than you have. Try another start.",
                "这样不够减，换个开头吧。"
            ),
            Hint::NotWhole => say!(
                self,
                "That takes away too much, or does not divide exactly. Try another start.",
                "这样算不够减，或者除不尽。换个开头吧。"
            ),
            Hint::Dead => say!(
                self,
                "No right answer starts like this. Try another start.",
                "这样开头算不出 {target}，换个开头吧。"
            ),
            Hint::Stuck => say!(
                self,
                "These numbers cannot make {target}. Go back a step.",
                "剩下的数算不出 {target}，退回一步吧。"
            ),
            Hint::Finished => say!(self, "That is it. Send it in.", "就是这样，提交吧。"),
            Hint::NothingNew => say!(
                self,
                "This start leads to what you have found. Try another for a new one.",
                "这样开头会算出已找到的解法，换个开头试试。"
            ),
            Hint::Needs(need) => self.need(*need).to_owned(),
            Hint::RestMakes { seen, needed } => {
                let are_partners = needed.is_whole()
                    && seen.is_whole()
                    && seen.apply(Op::Mul, *needed) == Some(Value::target(target));
                let seen = self.number_in_view(*seen);
                let needed = needed.typeset();
                match are_partners {
                    true => say!(
                        self,
                        "You have {seen}. Can the rest make its partner, {needed}?",
                        "见 {seen} 想 {needed}：其余的牌能凑出 {needed} 吗？"
                    ),
                    false => say!(
                        self,
                        "You have {seen}. Can the rest make {needed}?",
                        "先留下 {seen}：其余的牌能凑出 {needed} 吗？"
                    ),
                }
            }
            Hint::AlreadyMade { part, goal } => {
                let part = part.steps().last().map_or(part.to_string(), |step| step.question());
                say!(
                    self,
                    "{part} is {target} already. Can the rest make {goal}?",
                    "{part} 已经是 {target} 了。其余的牌能凑出 {goal} 吗？"
                )
            }
            Hint::TooMany { total, over } => say!(
                self,
                "They add up to {total}. That is {over} too many. Which card is half of {over}?",
                "全加起来是 {total}，多了 {over}。哪张牌是 {over} 的一半？"
            ),
            Hint::UseToMake { seen, goal } => {
                let seen = self.number_in_view(*seen);
                let goal = goal.typeset();
                say!(
                    self,
                    "You have {seen}. Can you use it to make {goal}?",
                    "先看 {seen}：能用它凑出 {goal} 吗？"
                )
            }
            Hint::WhichSign(one, other) => {
                let one = one.typeset();
                let other = other.typeset();
                say!(
                    self,
                    "You have {one} and {other}. Which sign makes {target}?",
                    "{one} 和 {other}，怎样算能得 {target}？"
                )
            }
            Hint::Aim(technique, step) => {
                let question = step.question();
                match technique.map(|technique| self.technique(technique)) {
                    Some(name) => say!(
                        self,
                        "The idea is to {name}. Aim for {question}.",
                        "试试{name}：想办法凑出 {question}。"
                    ),
                    None => say!(self, "Aim for {question}.", "想办法凑出 {question}。"),
                }
            }
            Hint::Harmless(op) => self.harmless(*op).to_owned(),
            Hint::StartWith(first) => {
                let way = match Value::target(target) > *first {
                    true => self.pick("bigger", "大"),
                    false => self.pick("smaller", "小"),
                };
                let first = first.typeset();
                say!(
                    self,
                    "Start with {first}. {target} is {way}: which sign gets you there?",
                    "从 {first} 开始。{target} 比它{way}，该用哪个符号？"
                )
            }
            Hint::NextStep(step) if step.only_names_a_fraction() => {
                let question = step.question();
                let fraction = step.value.typeset();
                say!(
                    self,
                    "Work out {question}, and keep it as the fraction {fraction}.",
                    "先算 {question}，得数写成分数 {fraction}。"
                )
            }
            Hint::NextStep(step) => say!(self, "Work out {step}.", "算一算：{step}。"),
            Hint::Answer(answer) => say!(
                self,
                "The answer is {answer}. This hand counts as not solved.",
                "答案是 {answer}，这题算未解出。"
            ),
        }
    }

    fn need(self, need: Need) -> &'static str {
        match need {
            Need::OnlyBrackets => self.pick(
                "Your cards and signs are right. Only brackets are missing.",
                "牌和符号都对了，只差括号。",
            ),
            Need::Bracket => self.pick(
                "This start can work, if you put a bracket into it.",
                "这样开头可以，不过要添上括号。",
            ),
            Need::Working => self.pick(
                "This can be a step on the way. End the step with = and its result, then go on.",
                "这可以是中间的一步。写完这一步，写上等号和得数，再接着算。",
            ),
            Need::Minus => self.pick(
                "From here it takes a minus before a number. A new start is easier.",
                "这样开头得在数前面加负号，换个开头更容易。",
            ),
        }
    }

    fn harmless(self, op: Op) -> &'static str {
        match op {
            Op::Add => self.pick("Adding 0 changes nothing.", "一个数加 0，还得原数。"),
            Op::Sub => self.pick("Taking away 0 changes nothing.", "一个数减 0，还得原数。"),
            Op::Mul => self.pick("Multiplying by 1 changes nothing.", "一个数乘 1，还得原数。"),
            Op::Div => self.pick("Dividing by 1 changes nothing.", "一个数除以 1，还得原数。"),
        }
    }

    /// Formats a number, with an English article if it could be a card: "an 8", but "30".
    fn number_in_view(self, number: Value) -> String {
        let article = match number.to_whole() {
            Some(8 | 11) => "an ",
            Some(0..=13) => "a ",
            _ => "",
        };
        format!("{}{}", self.pick(article, ""), number.typeset())
    }
}
