//! A class's marks, and every profile side by side.

use jiff::civil::Date;

use super::labels::phrases;
use super::printable;
use crate::cards::{Puzzle, Target};
use crate::course::Lesson;
use crate::language::Lang;

phrases! {
    /// What went wrong with an answer, in the order of the report.
    enum Mistake, fn mistake;
    FalseSum "A false sum" "计算错误";
    Brackets "Brackets" "括号有误";
    Cards "Cards misused" "牌用错了";
    OtherNumber "Did not make the target" "结果不是目标数";
    HouseRules "Broke a house rule" "不合规则";
    CalledImpossible "Called a hand impossible" "误判为无解";
    Unreadable "Could not be read" "无法识别";
    Overruled "Marked wrong by the teacher" "老师判为错";
    MissedAndPassed "Missed, and then passed" "答错后放弃";
    Blank "Left blank" "未作答";
    Hinted "Right with a hint" "看了提示才答对";
    MissedFirst "Right after a miss" "先错后对";
}

pub(crate) struct MarkWords {
    pub title: &'static str,
    pub mistakes: &'static str,
    pub lessons: &'static str,
    pub about_lessons: &'static str,
    pub try_again: &'static str,
    pub all_right: &'static str,
    pub cannot_be_done: &'static str,
    pub hardest: &'static str,
    pub wrong: &'static str,
    pub overruled: &'static str,
    pub blank: &'static str,
    pub incomplete: &'static str,
}

/// The hand, with its target unless that is 24.
pub(crate) fn hand_and_target(Puzzle { hand, terms }: &Puzzle) -> String {
    if terms.target == Target::STANDARD {
        hand.typeset()
    } else {
        format!("{} → {}", hand.typeset(), terms.target)
    }
}

impl Lang {
    pub(crate) fn marks(self) -> MarkWords {
        MarkWords {
            title: self.pick("Marks", "批改结果"),
            mistakes: self.pick("What went wrong", "错在哪里"),
            lessons: self.pick("Lessons for the missed hands", "错题对应的课"),
            about_lessons: self.pick(
                "Each hand counts under the lesson that teaches its simplest solution. After a name is that pupil's score on those hands.",
                "每道题按最简单的解法归入一课。姓名后面是这类题答对的题数和总题数。",
            ),
            try_again: self.pick("Try these again too:", "这些也再试一试："),
            all_right: self.pick("Every answer is right. Well done!", "全部答对，真棒！"),
            cannot_be_done: self.pick("This hand cannot be done.", "这道题无解。"),
            hardest: self.pick("Hardest hands", "最难的题"),
            wrong: self.pick("Wrong answers", "错题"),
            overruled: self.pick("The teacher gave this score.", "这道题的分数是老师给的。"),
            blank: self.pick("No answer was given.", "未作答。"),
            incomplete: self.pick(
                "a row could not be marked, so these marks are incomplete.",
                "有的行没能批改，以上成绩不完整。",
            ),
        }
    }

    pub(crate) fn class_total(self, pupils: usize, answers: usize, right: usize) -> String {
        let people = Self::plural(pupils, "pupil", "pupils");
        let things = Self::plural(answers, "answer", "answers");
        say!(
            self,
            "{pupils} {people}, {answers} {things}, {right} right.",
            "{pupils} 名学生，共 {answers} 题，答对 {right} 题。"
        )
    }

    /// `right` counts those unaided, those with a hint, and the others after a miss.
    pub(crate) fn room_total(self, pupils: usize, hands: usize, right: [usize; 3]) -> String {
        let [unaided, hinted, retried] = right;
        let people = Self::plural(pupils, "pupil", "pupils");
        let things = Self::plural(hands, "hand", "hands");
        say!(
            self,
            "{pupils} {people}, {hands} {things}: {unaided} right unaided, {hinted} with a hint, {retried} after a miss.",
            "{pupils} 名学生，共 {hands} 题：独立答对 {unaided} 题，看提示答对 {hinted} 题，先错后对 {retried} 题。"
        )
    }

    pub(crate) fn scores_on(self, day: Option<Date>) -> String {
        match day {
            Some(day) => say!(self, "Scores on {day}", "{day} 的成绩"),
            None => say!(self, "Scores", "成绩"),
        }
    }

    pub(crate) fn right_with_help(self, hands: usize) -> String {
        say!(
            self,
            "With a hint or another try, you got {hands} more.",
            "另有 {hands} 题是看了提示或再试之后答对的。"
        )
    }

    pub(crate) fn handed_in_nothing(self, names: &[String]) -> String {
        let names = names.join(self.pick(", ", "、"));
        say!(self, "Handed in nothing: {names}.", "未交：{names}。")
    }

    /// Asks about a name that matches no one member of a group.
    pub(crate) fn who_is(self, name: &str, group: &str, likely: &[String]) -> String {
        let question =
            say!(self, "Who in {group} is \"{name}\"?", "“{name}”是 {group} 的哪位学生？");
        let names = likely.join(self.pick(" or ", "或"));
        let guess = say!(self, "Perhaps {names}.", "可能是{names}。");
        printable(&self.join(&question, if likely.is_empty() { "" } else { &guess }))
    }

    pub(crate) fn pick_a_pupil(self) -> &'static str {
        self.pick(
            "Type a number, or press Enter to list the name apart.",
            "请输入编号；直接按回车则单独列出这个姓名。",
        )
    }

    pub(crate) fn grid_legend(self, has_own_hands: bool, is_from_room: bool) -> String {
        let symbols = if is_from_room {
            self.pick(
                "✓ right unaided, ? right with a hint, ! right after a miss, ✗ wrong, − blank. Only ✓ scores.",
                "✓ 独立答对，? 看提示答对，! 先错后对，✗ 答错，− 未答。只有 ✓ 计分。",
            )
        } else {
            self.pick("✓ right, ✗ wrong, − blank.", "✓ 答对，✗ 答错，− 未答。")
        };
        let own = self.pick(
            "The pupils had different hands, so each row is in the order of that pupil's answers.",
            "每名学生的题目不同，各行按本人答题的先后排列。",
        );
        self.join(symbols, if has_own_hands { own } else { "" })
    }

    pub(crate) fn called_impossible(self, is_true: bool) -> &'static str {
        if is_true {
            self.pick("Right: this hand has no solution.", "答对了，这道题无解。")
        } else {
            self.pick("This hand does have a solution.", "这道题其实有解。")
        }
    }

    pub(crate) fn name_and_times(self, name: &str, times: usize) -> String {
        if times == 1 {
            name.to_owned()
        } else {
            say!(self, "{name} ({times})", "{name}（{times} 题）")
        }
    }

    /// `note` tells the pupil from namesakes. Either may be empty.
    pub(crate) fn pupil_label(self, name: &str, note: &str) -> String {
        match (name, note) {
            ("", "") => say!(self, "(no name)", "（未写姓名）"),
            ("", _) => say!(self, "(no name, {note})", "（未写姓名，{note}）"),
            (_, "") => name.to_owned(),
            _ => say!(self, "{name} ({note})", "{name}（{note}）"),
        }
    }

    pub(crate) fn line_number(self, line: usize) -> String {
        say!(self, "line {line}", "第 {line} 行")
    }

    pub(crate) fn numbered_lesson(self, lesson: Lesson) -> String {
        let number = lesson.number();
        let title = self.lesson_title(lesson);
        say!(self, "Lesson {number}: {title}", "第 {number} 课：{title}")
    }

    pub(crate) fn lesson_sheet_command(self, lesson: Lesson) -> String {
        format!("make24 worksheet --lesson {}{}", lesson.number(), self.pick("", " --lang zh"))
    }

    pub(crate) fn one_way(self, solution: &str) -> String {
        say!(self, "One way: {solution}", "可以这样算：{solution}")
    }

    pub(crate) fn more_hands(self, count: usize) -> String {
        say!(self, "and {count} more", "另有 {count} 题")
    }

    pub(crate) fn type_table(self) -> &'static str {
        self.pick(
            "Paste a table with a header such as Name,Hand,Answer. Ctrl+D ends.",
            "请粘贴带表头（如“姓名,题目,答案”）的表格，按 Ctrl+D 结束。",
        )
    }

    /// The headings of `stats --all`.
    pub(crate) fn profile_columns(self) -> [&'static str; 8] {
        self.pick(
            [
                "Profile",
                "Hands",
                "Solved",
                "Accuracy",
                "Median",
                "Rating",
                "Daily streak",
                "Weakest",
            ],
            ["玩家", "题数", "解出", "正确率", "中位用时", "等级分", "连续天数", "弱项"],
        )
    }
}
