//! The text around the lessons: the course map, suggestions to try a lesson, and results.

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::course::{Lesson, Progress, STARS_LOST, STARS_TO_PASS, Unit};
use crate::expr::Expr;
use crate::game::Study;
use crate::language::Lang;
use crate::session::Pointer;

/// The stars that are won, and an empty one for each that is still to win.
pub(crate) fn stars(won: usize) -> String {
    (0..STARS_TO_PASS).map(|star| if star < won { '★' } else { '☆' }).join(" ")
}

impl Lang {
    pub(crate) fn unit(self, unit: Unit) -> String {
        match unit {
            Unit::Lesson(lesson) => {
                let number = lesson.number();
                let title = self.lesson_title(lesson);
                say!(self, "{number}. {title}", "第 {number} 课 {title}")
            }
            Unit::Test(stage) => {
                let stage = self.stage(stage);
                say!(self, "Test: {stage}", "小测验：{stage}")
            }
        }
    }

    /// The unit's row on the course map. It omits the stage, which is the heading above it.
    pub(crate) fn unit_on_map(self, unit: Unit) -> String {
        match unit {
            Unit::Lesson(lesson) => format!("{:>2} {}", lesson.number(), self.lesson_title(lesson)),
            Unit::Test(_) => say!(self, "   Mixed test", "   小测验"),
        }
    }

    pub(crate) fn standing_at(self, unit: Unit, progress: &Progress) -> &'static str {
        match (progress.is_passed(unit), unit) {
            (true, Unit::Lesson(_)) => "✓",
            (true, Unit::Test(_)) => self.pick("✓ mastered", "✓ 已掌握"),
            _ if progress.next_unit() == Some(unit) => self.pick("next", "下一个"),
            _ => "",
        }
    }

    pub(crate) fn lessons_passed(self, passed: usize) -> String {
        let all = Lesson::ALL.len();
        say!(self, "{passed} of {all} lessons passed", "已通过 {passed}/{all} 课")
    }

    pub(crate) fn how_to_pass(self, unit: Unit) -> String {
        let stars = say!(
            self,
            "Win {STARS_TO_PASS} stars. Right first time wins one, and a miss or a hint loses {STARS_LOST}.",
            "集满 {STARS_TO_PASS} 颗星就过关。一次做对得 1 颗，做错或看提示减 {STARS_LOST} 颗。"
        );
        match unit {
            Unit::Lesson(_) => stars,
            Unit::Test(_) => self.join(self.pick("Mixed hands.", "混合题。"), &stars),
        }
    }

    pub(super) fn another_way(self, answer: &Expr) -> String {
        say!(
            self,
            "Yes, {answer} works! Now find this lesson's way too.",
            "对，{answer} 也行！再用这一课的方法算一次吧。"
        )
    }

    pub(super) fn lessons_way(self, way: &Expr) -> String {
        say!(
            self,
            "Your way was right. This lesson's way is {way}.",
            "你的算法是对的。用这一课的方法是 {way}。"
        )
    }

    pub(crate) fn example_again(self) -> &'static str {
        self.pick("Let's look at the example again.", "我们再看一遍例题。")
    }

    pub(crate) fn study_result(self, study: &Study) -> String {
        let unit = self.unit(study.unit);
        match (study.is_passed(), study.unit) {
            (true, Unit::Lesson(_)) => say!(self, "You passed lesson {unit}!", "{unit}，过关了！"),
            (true, Unit::Test(stage)) => {
                let stage = self.stage(stage);
                say!(self, "Mastered! {stage}.", "这个单元掌握了：{stage}！")
            }
            (false, _) => {
                say!(self, "Not yet. A little more practice first!", "还差一点，再练一练吧！")
            }
        }
    }

    /// A suggestion to try the course, as (tag, text). `key` is what to press or type.
    pub(crate) fn pointer_to_course(self, pointer: Pointer, key: &str) -> (String, String) {
        match pointer {
            Pointer::ForNewcomer => (
                say!(self, "New?", "新手"),
                say!(self, "Learn from two cards up: {key}.", "从两张牌学起：{key}。"),
            ),
            Pointer::AfterMisses(lesson) => {
                let number = lesson.number();
                let title = self.lesson_title(lesson);
                let text = say!(
                    self,
                    "Try lesson {number}, \"{title}\": {key}.",
                    "试试第 {number} 课“{title}”：{key}。"
                );
                (say!(self, "Hard?", "有点难"), text)
            }
        }
    }

    /// The same suggestion for the plain game, with a command in place of the key.
    pub(crate) fn pointer_in_words(self, pointer: Pointer) -> String {
        let words = match pointer {
            Pointer::ForNewcomer => say!(self, "type learn", "输入“学习”"),
            Pointer::AfterMisses(lesson) => {
                let number = lesson.number();
                say!(self, "type lesson {number}", "输入“课程 {number}”")
            }
        };
        let (tag, text) = self.pointer_to_course(pointer, &words);
        format!("{tag} {text}")
    }

    pub(crate) fn worked_example(self, puzzle: &Puzzle, answer: &Expr) -> String {
        let hand = &puzzle.hand;
        let target = puzzle.terms.target;
        let steps = self.steps(answer);
        say!(
            self,
            "With {hand}, {answer} makes {target}: {steps}.",
            "例如用 {hand}，{answer} 得 {target}：{steps}。"
        )
    }

    pub(crate) fn course_words(self) -> String {
        say!(
            self,
            "To go somewhere else, type map, lesson 4 or test 2, with any number.",
            "切换课程请输入：目录、课程 4、测验 2。"
        )
    }
}
