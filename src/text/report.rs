//! The report of a group.

use jiff::civil::Date;

use super::labels::phrases;
use crate::course::Lesson;
use crate::language::Lang;
use crate::progress::{FEWEST_HANDS, HandResult, LATEST_HANDS, Mastery};

phrases! {
    /// What most of a pupil's hands have in common. It says what happened, and not why.
    enum Habit, fn habit;
    AlwaysHints "A hint on every hand" "每题都用了提示";
    Hints "A hint on most hands" "多数题用了提示";
    Misses "Wrong tries on most hands" "多数题答错过";
    Passes "No answer to most hands" "多数题没有作答";
}

pub(crate) struct ReportWords {
    pub next_time: &'static str,
    pub hardest: &'static str,
    pub lesson: &'static str,
    pub days: &'static str,
    pub unaided: &'static str,
    pub absent: &'static str,
    pub between_names: &'static str,
    pub nobody_has_played: &'static str,
    pub about_unaided: &'static str,
    pub about_movement: &'static str,
    pub day_by_day: &'static str,
    pub latest_days: &'static str,
    pub day_columns: [&'static str; 3],
    pub to_try_again: &'static str,
}

pub(crate) fn mastery_mark(mastery: Mastery, ascii: bool) -> char {
    match mastery {
        Mastery::Secure => '■',
        Mastery::Working => '○',
        // The usual ASCII for a middle dot is `|`, which would look like a border here.
        Mastery::NotReached if ascii => '.',
        Mastery::NotReached => '·',
        Mastery::TooFewHands => ' ',
    }
}

pub(crate) fn result_mark(result: HandResult) -> char {
    match result {
        HandResult::Unaided => '✓',
        HandResult::AfterAMiss => '○',
        HandResult::Hinted => '?',
        HandResult::Passed => '−',
        HandResult::Wrong => '✗',
    }
}

impl Lang {
    pub(crate) fn report_words(self) -> ReportWords {
        ReportWords {
            next_time: self.pick("Next time", "下节课分组"),
            hardest: self.marks().hardest,
            lesson: self.pick("Lesson", "第几课"),
            days: self.pick("Days", "出勤"),
            unaided: self.pick("Unaided", "独立做对"),
            absent: self.pick("absent", "缺席"),
            between_names: self.pick(", ", "、"),
            nobody_has_played: self.pick("Nobody has finished a hand yet.", "还没有人做完一题。"),
            about_unaided: self.pick(
                "Unaided: solved at the first try, with no hint.",
                "独立做对：不用提示，一次答对。",
            ),
            about_movement: self.pick(
                "2 → 5: the lesson after their first day, and now.",
                "2 → 5：第一天结束时和现在各学到第几课。",
            ),
            day_by_day: self.pick("Day by day", "每次的情况"),
            latest_days: self.pick("The latest days", "最近几次的情况"),
            day_columns: self.pick(
                ["Unaided", "With a hint or another try", "Not solved"],
                ["独立做对", "靠提示或重试做对", "没做出"],
            ),
            to_try_again: self.pick("To try again together", "一起再试一试"),
        }
    }

    /// `group` is empty for a room with no group.
    pub(crate) fn report_title(self, group: &str) -> String {
        if group.is_empty() {
            say!(self, "Report", "学情报告")
        } else {
            say!(self, "{group} report", "{group} 学情报告")
        }
    }

    /// What the file of the pupils' own pages is called.
    pub(crate) fn pupil_pages_title(self, group: &str) -> String {
        say!(self, "{group} pupils", "{group} 个人报告").trim().to_owned()
    }

    pub(crate) fn next_sheets_title(self, group: &str) -> String {
        say!(self, "{group} next lesson", "{group} 下节课练习").trim().to_owned()
    }

    pub(crate) fn attendance(self, played: usize, pupils: usize) -> String {
        say!(self, "{played} of {pupils} played", "应到 {pupils} 人，实到 {played} 人")
    }

    pub(crate) fn absent_on(self, date: Option<Date>) -> String {
        match date.map(|date| self.day_and_month(date)) {
            Some(date) => say!(self, "Absent on {date}", "{date}缺席"),
            None => say!(self, "Absent", "缺席"),
        }
    }

    pub(crate) fn unaided_of(self, unaided: usize, pupils: usize) -> String {
        say!(self, "{unaided} of {pupils} unaided", "{pupils} 人中 {unaided} 人独立做对")
    }

    pub(crate) fn mastery_legend(self, ascii: bool) -> String {
        let dot = mastery_mark(Mastery::NotReached, ascii);
        say!(
            self,
            "■ secure: passed, or 80% of its last {LATEST_HANDS} hands unaided. ○ working on it. {dot} not reached. Blank: under {FEWEST_HANDS} hands, too few to tell.",
            "■ 已掌握：已过关，或这一课最近 {LATEST_HANDS} 题有八成独立做对。○ 正在学。{dot} 还没学到。空白：不足 {FEWEST_HANDS} 题，无法判断。"
        )
    }

    pub(crate) fn results_legend(self) -> String {
        say!(
            self,
            "✓ unaided, ○ after a wrong try, ? with a hint, ✗ wrong, − no answer.",
            "✓ 独立做对，○ 答错后做对，? 用了提示，✗ 答错，− 未答。"
        )
    }

    pub(crate) fn name_at_lesson(self, name: &str, lesson: Lesson) -> String {
        let number = lesson.number();
        say!(self, "{name} (at {number})", "{name}（第 {number} 课）")
    }

    pub(crate) fn copies_for(self, count: usize, names: &str) -> String {
        let copies = Self::plural(count, "copy", "copies");
        say!(self, "{count} {copies}, for {names}", "共 {count} 份，发给：{names}")
    }

    pub(crate) fn pupil_total(self, days: usize, hands: usize, unaided: usize) -> String {
        let day_word = Self::plural(days, "day", "days");
        let hand_word = Self::plural(hands, "hand", "hands");
        say!(
            self,
            "Played {hands} {hand_word} on {days} {day_word}, and solved {unaided} unaided: at the first try, with no hint.",
            "{days} 天共做了 {hands} 题，其中 {unaided} 题独立做对（不用提示，一次答对）。"
        )
    }

    pub(crate) fn now_at(self, lesson: Lesson) -> String {
        let number = lesson.number();
        let title = self.lesson_title(lesson);
        let count = Lesson::ALL.len();
        say!(
            self,
            "Now at lesson {number} of {count}: {title}",
            "现在学到第 {number} 课（共 {count} 课）：{title}"
        )
    }

    pub(crate) fn was_at(self, date: Date, lesson: Lesson) -> String {
        let date = self.day_and_month(date);
        let number = lesson.number();
        say!(
            self,
            "After the first day, {date}, it was lesson {number}.",
            "第一天（{date}）结束时是第 {number} 课。"
        )
    }

    pub(crate) fn day_and_month(self, date: Date) -> String {
        date.strftime(self.pick("%-d %B", "%-m月%-d日")).to_string()
    }

    pub(crate) fn weekday_and_date(self, date: Date) -> String {
        let weekday = ["一", "二", "三", "四", "五", "六", "日"]
            [usize::from(date.weekday().to_monday_zero_offset().unsigned_abs())];
        let english = date.strftime("%A %-d %B %Y");
        let chinese = date.strftime("%Y年%-m月%-d日");
        say!(self, "{english}", "{chinese} 星期{weekday}")
    }

    pub(crate) fn date_range(self, first: Date, last: Date) -> String {
        let full = |date: Date| date.strftime(self.pick("%-d %B %Y", "%Y年%-m月%-d日")).to_string();
        // The year is said once if it can be: last in English, and first in Chinese.
        let [first, last] = match self {
            _ if first.year() != last.year() => [full(first), full(last)],
            Self::En => [self.day_and_month(first), full(last)],
            Self::Zh => [full(first), self.day_and_month(last)],
        };
        say!(self, "{first} to {last}", "{first}至{last}")
    }
}
