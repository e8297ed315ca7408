//! What a lesson says during a hand, in words for a child: one instruction, or one reply.

use itertools::Itertools;

use super::{Message, Tone};
use crate::cards::Puzzle;
use crate::coach::{Hint, Judged};
use crate::course::{Exercise, Lesson, Part, Unit};
use crate::expr::Expr;
use crate::game::Reply;
use crate::judge::Verdict;
use crate::language::Lang;

impl Lang {
    /// What to do first. A test does not say which method to use.
    pub(crate) fn lesson_instruction(self, exercise: &Exercise) -> String {
        let target = exercise.puzzle.terms.target;
        match &exercise.begun {
            Some(begun) => self.begun_for_you(exercise, begun),
            None if matches!(exercise.slot.part, Part::Test { .. }) => {
                say!(self, "Use every card to make {target}.", "每张牌都用上，算出 {target}。")
            }
            None => self.lesson_cue(exercise.lesson).to_owned(),
        }
    }

    fn begun_for_you(self, exercise: &Exercise, begun: &Expr) -> String {
        let puzzle = &exercise.puzzle;
        let target = puzzle.terms.target;
        let Some(step) = begun.steps().pop() else {
            return say!(
                self,
                "Start with the {begun}. Add, or take away?",
                "从 {begun} 开始。是加还是减？"
            );
        };
        if exercise.lesson != Lesson::FourCards {
            return say!(
                self,
                "{step} is done for you. Now make {target}.",
                "已经帮你算好 {step}。接着算出 {target} 吧。"
            );
        }
        let total: i32 = puzzle.cards().iter().copied().map(i32::from).sum();
        let over = total - i32::from(target.get());
        say!(
            self,
            "Adding them all makes {total}: {over} too many. Take away half of {over}.",
            "全加起来是 {total}，多了 {over}。把 {over} 的一半那张牌改成减。"
        )
    }

    /// The lesson's method in a few words, to stand under each of its hands.
    fn lesson_cue(self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::TwoCards => self.pick("Add, or take away?", "是加还是减？"),
            Lesson::ThreeCards => self.pick("Start with any two cards.", "先挑两张牌算一算。"),
            Lesson::FourCards => self
                .pick("Add all four. Is that 24, or too many?", "四张全加起来，是 24 还是多了？"),
            Lesson::FindPartner | Lesson::BuildPartner => {
                self.pick("Keep one card. Make its partner.", "留下一张牌，想想它乘几得 24。")
            }
            Lesson::BuildBoth => self.pick("Make two pairs, then multiply.", "分成两组，再相乘。"),
            Lesson::OneOrZero => self.pick(
                "Can you use a 1 or a 0? If not, any way!",
                "能用上 1 或 0 吗？不能就换个办法。",
            ),
            Lesson::MultiplyAdd => {
                self.pick("Multiply to get near 24, then add.", "先乘到接近 24，再加。")
            }
            Lesson::Overshoot => {
                self.pick("Multiply past 24, then take away.", "先乘到超过 24，再减。")
            }
            Lesson::DivideAdjust => self.pick("Divide first.", "先做除法。"),
            Lesson::DivideDown => {
                self.pick("Make a big number, then divide.", "先凑一个大数，再除。")
            }
            Lesson::TimesFraction => {
                self.pick("Make a fraction, then multiply.", "先凑一个分数，再乘。")
            }
            Lesson::OverFraction => {
                self.pick("Make a fraction to divide by.", "凑一个分数来做除数。")
            }
        }
    }

    /// The word between the cards and the target.
    pub(crate) fn before_target(self) -> &'static str {
        self.pick("make", "算出")
    }

    pub(crate) fn now_for_stars(self, unit: Unit) -> String {
        self.join(self.pick("Right!", "答对了！"), &self.how_to_pass(unit))
    }

    pub(crate) fn go_back_to(self, lesson: Lesson, key: &str) -> String {
        let number = lesson.number();
        say!(self, "Too hard? Try lesson {number}: {key}", "有点难？试试第 {number} 课：{key}")
    }

    /// As [`Self::reply`], with no times, tries or scores.
    pub(crate) fn lesson_reply(self, puzzle: &Puzzle, reply: &Reply) -> Message {
        match reply {
            Reply::Right(..) => Tone::Good.says(say!(self, "Right! Well done.", "答对了，真棒！")),
            Reply::Slip(judged) if let Some(said) = self.no_such_card(puzzle, judged) => {
                Tone::Caution.says(said)
            }
            Reply::Miss { judged, tries_left } => {
                let next = match tries_left {
                    Some(_) => self.pick("Try again.", "再试一次。"),
                    None => self.pick("Here is how it goes.", "来看看怎么算。"),
                };
                let fault = match &judged.verdict {
                    Verdict::WrongValue(answer) if judged.other_brackets.is_none() => {
                        self.not_the_target(puzzle, &answer.0)
                    }
                    // It ends with a right answer to type, so nothing need follow it.
                    _ => return Tone::Bad.says(self.verdict(puzzle, judged)),
                };
                Tone::Bad.says(self.join(&fault, next))
            }
            Reply::Hint(Hint::Answer(answer)) => Tone::Hint.says(say!(
                self,
                "Here is how it goes: {answer}.",
                "可以这样算：{answer}。"
            )),
            Reply::Revealed => Tone::Hint.says(self.pick("Here is how it goes.", "来看看怎么算。")),
            _ => self.reply(puzzle, reply),
        }
    }

    fn not_the_target(self, puzzle: &Puzzle, answer: &Expr) -> String {
        let value = answer.value().typeset();
        let target = puzzle.terms.target;
        say!(self, "{answer} is {value}, not {target}.", "{answer} 得 {value}，不是 {target}。")
    }

    /// `None` unless the answer is one expression with a number that is on no card.
    fn no_such_card(self, puzzle: &Puzzle, judged: &Judged) -> Option<String> {
        let Verdict::WrongCards(error) = &judged.verdict else { return None };
        let (number, _) = error.extra.clone().filter(|_| error.working.is_none())?;
        let cards = puzzle.cards().iter().map(ToString::to_string).collect_vec();
        let is_on_no_card = !cards.contains(&number.to_string());
        let cards = cards.join(self.pick(", ", "、"));
        is_on_no_card.then(|| {
            say!(
                self,
                "There is no {number} card. You have {cards}.",
                "没有 {number} 这张牌。你的牌是 {cards}。"
            )
        })
    }
}
