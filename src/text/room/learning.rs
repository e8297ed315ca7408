//! The words of Learn in a room. Those of the lessons themselves are the course's.

use crate::course::{Demo, Lesson, Unit};
use crate::game::Played;
use crate::game::room::{LearnStep, Learner, Onward, Room};
use crate::language::Lang;

impl Lang {
    /// `unit` is its name.
    pub(crate) fn unit_begins(self, unit: &str) -> String {
        say!(self, "{unit}.", "{unit}。")
    }

    /// The label of the button that goes on.
    pub(crate) fn onward_label(self, learner: &Learner) -> &'static str {
        match (learner.step, learner.next_step()) {
            (LearnStep::Idea, Some(LearnStep::Example(_))) => self.pick("Show me", "看例题"),
            (LearnStep::Hand, Some(LearnStep::Hand)) => self.pick("Next", "下一题"),
            (_, Some(LearnStep::Hand)) => self.pick("My turn", "我来试试"),
            (LearnStep::Result, _) if !learner.study.is_passed() => {
                self.pick("Try again", "再试一次")
            }
            _ => self.pick("Next", "继续"),
        }
    }

    pub(crate) fn back_to_lesson(self, lesson: Lesson) -> String {
        let number = lesson.number();
        say!(self, "Back to lesson {number}", "回到第 {number} 课")
    }

    /// As at the keyboard, but with nothing about which keys to press.
    pub(crate) fn demo_on_a_device(self, demo: Demo) -> &'static str {
        match demo {
            Demo::TimesGoesFirst => self.pick(
                "× and ÷ go before + and −, so here 2×3 comes first.",
                "先乘除，后加减，所以这里先算 2×3。",
            ),
            Demo::BracketsGoFirst => self.pick(
                "Brackets mean: do this first. In (1+2)×3, that is 1+2.",
                "有括号，先算括号里面的。(1+2)×3 要先算 1+2。",
            ),
            _ => self.demo(demo),
        }
    }

    /// What a finished hand did for the learner's stars.
    pub(crate) fn star_news(self, played: &Played) -> &'static str {
        match played.lesson {
            _ if played.is_practice() => "",
            Some(slot) if played.is_clean_solve() && !slot.uncredited => {
                self.pick("You won a star!", "得到一颗星！")
            }
            _ if played.is_solved() && !played.is_win() => self.pick(
                "Right first time, with no hint, wins a star.",
                "不看提示、一次做对，才能得星。",
            ),
            _ => "",
        }
    }

    pub(crate) fn group_has_passed(self, room: &Room) -> String {
        let passed = room.lessons_passed();
        let lessons = Self::plural(passed, "lesson", "lessons");
        match passed {
            0 => say!(self, "No lesson is passed yet.", "还没有人过关。"),
            _ => say!(
                self,
                "Together you have passed {passed} {lessons}.",
                "大家一共通过了 {passed} 课。"
            ),
        }
    }

    pub(crate) fn has_passed(self, name: &str, unit: Unit) -> String {
        let unit = self.unit(unit);
        say!(self, "{name} passed {unit}.", "{name} 过关了：{unit}。")
    }

    /// For the plain guest: what to type in place of a button.
    pub(crate) fn type_to(self, onward: Onward, label: &str) -> String {
        let word = match onward {
            Onward::Next => self.pick("next", "继续"),
            Onward::Back => self.pick("back", "返回"),
        };
        say!(self, "{label}: type {word}.", "{label}：输入“{word}”。")
    }
}
