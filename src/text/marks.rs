//! A class's marks, and every profile side by side.

use crate::language::Lang;

pub(crate) struct MarkWords {
    pub pupils: &'static str,
    pub hardest: &'static str,
    pub wrong: &'static str,
    pub no_name: &'static str,
    pub blank: &'static str,
    pub incomplete: &'static str,
}

impl Lang {
    pub(crate) fn marks(self) -> MarkWords {
        MarkWords {
            pupils: self.pick("Scores", "成绩"),
            hardest: self.pick("Hardest hands", "最难的题"),
            wrong: self.pick("Wrong answers", "错题"),
            no_name: self.pick("(no name)", "（未写姓名）"),
            blank: self.pick("No answer was given.", "未作答。"),
            incomplete: self.pick(
                "a row could not be marked, so these marks are incomplete.",
                "有的行没能批改，以上成绩不完整。",
            ),
        }
    }

    pub(crate) fn class_total(self, pupils: usize, answers: usize, right: usize) -> String {
        let (people, things) =
            (Self::plural(pupils, "pupil", "pupils"), Self::plural(answers, "answer", "answers"));
        say!(
            self,
            "{pupils} {people}, {answers} {things}, {right} right.",
            "{pupils} 名学生，共 {answers} 题，答对 {right} 题。"
        )
    }

    pub(crate) fn left_blank(self, count: usize) -> String {
        say!(self, "{count} blank", "{count} 题未答")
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
