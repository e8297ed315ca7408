//! Messages shown while the player enters an answer.

use super::{Message, Tone};
use crate::cards::{HouseRules, Op, Puzzle};
use crate::expr::{Breach, Expr, Value};
use crate::game::Rules;
use crate::language::Lang;
use crate::parser::Fault;
use crate::session::{Alone, Session};

/// Why an input was refused. It does not cost a try.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Caution {
    TooLong,
    ClickWhileTyping,
    CardComesFirst,
    NoSuchCard(String),
    NoBrackets,
    /// The text is a hand, not an answer.
    OnlyCards,
    SignIsBarred(Op),
    DividesByZero,
    /// Merging the two cards would make this step, which breaks a house rule.
    Breaks(Expr, Breach),
}

impl Lang {
    pub(crate) fn caution(self, caution: &Caution, rules: HouseRules) -> Message {
        Tone::Caution.says(match caution {
            Caution::TooLong => self.fault(Fault::TooLong, ""),
            Caution::ClickWhileTyping => say!(
                self,
                "To pick cards instead of typing, press Ctrl+S. Your text will wait.",
                "想改用选牌的方式，请按 Ctrl+S，已输入的算式会保留。"
            ),
            Caution::CardComesFirst => {
                say!(self, "Pick a card first, and then a sign.", "先选一张牌，再选符号。")
            }
            Caution::NoSuchCard(name) => {
                say!(self, "There is no {name} to pick.", "没有 {name} 可以选。")
            }
            Caution::NoBrackets => say!(
                self,
                "Steps need no brackets. To type the whole answer, press Ctrl+S.",
                "选牌时不用括号。想输入完整的算式，请按 Ctrl+S。"
            ),
            Caution::OnlyCards => self.those_are_cards("Ctrl+G"),
            Caution::SignIsBarred(op) => self.forbidden_sign(*op, rules.signs),
            Caution::DividesByZero => say!(
                self,
                "Nothing can be divided by 0. Pick another card or sign.",
                "0 不能作除数，请换一张牌或换个符号。"
            ),
            Caution::Breaks(step, breach) => {
                let [fault, advice] = self.breach(step, *breach, rules.signs);
                self.join(&fault, &advice)
            }
        })
    }

    /// In entry by steps, all the cards were merged but the result is not the target.
    pub(crate) fn last_merge_missed(self, puzzle: &Puzzle, value: Value) -> Message {
        let value = value.typeset();
        let target = puzzle.terms.target;
        Tone::Caution.says(say!(
            self,
            "That makes {value}, not {target}. Undo, and try another way.",
            "结果是 {value}，不是 {target}。撤销一步，换个方法试试。"
        ))
    }

    pub(crate) fn before_sprint(self, alone: &Alone, session: &Session) -> String {
        let limit = self.time_limit(alone.game.rules());
        match alone.best_to_beat(session.history()) {
            Some(best) => say!(
                self,
                "You have {limit}. The best to beat is {best}.",
                "限时{limit}。你的纪录是 {best} 题，试试打破它。"
            ),
            None => say!(
                self,
                "You have {limit}. How many can you solve?",
                "限时{limit}，看你能做几题。"
            ),
        }
    }

    /// "two minutes" or "30 seconds".
    pub(super) fn time_limit(self, rules: Rules) -> String {
        let seconds = rules.time_limit().unwrap_or_default().as_secs();
        match (seconds / 60, seconds % 60) {
            (1, 0) => say!(self, "one minute", "一分钟"),
            (2, 0) => say!(self, "two minutes", "两分钟"),
            (minutes, 0) => say!(self, "{minutes} minutes", " {minutes} 分钟"),
            _ => say!(self, "{seconds} seconds", " {seconds} 秒"),
        }
    }
}
