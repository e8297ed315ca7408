//! The text of the statistics.

use std::time::Duration;

use super::Label;
use crate::game::Mode;
use crate::language::Lang;
use crate::progress::{RecentWins, Rivalry, Stats};

/// Formats a time as minutes and seconds, such as `1:05`.
pub(crate) fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub(crate) fn percent(share: Option<u32>) -> String {
    or_dash(share.map(|share| format!("{share}%")))
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "−".to_owned(), |figure| figure.to_string())
}

impl Lang {
    /// The time that a hand took: in tenths up to ten seconds, and then in whole seconds.
    pub(crate) fn time_taken(self, time: Duration) -> String {
        if time.as_secs() < 10 { self.tenths(time) } else { self.whole_seconds(time) }
    }

    pub(crate) fn seconds(self, seconds: Option<f64>) -> String {
        let places = |seconds: f64| usize::from(seconds < 99.95);
        or_dash(seconds.map(|s| format!("{s:.*} {}", places(s), self.pick("s", "秒"))))
    }

    fn totals(self, stats: &Stats) -> String {
        let total = &stats.total;
        let hands = total.hands;
        let solved = total.solved;
        let hinted = total.hinted;
        let accuracy = percent(total.accuracy_percent);
        let median = self.seconds(total.median_seconds);
        let noun = Self::plural(hands as usize, "hand", "hands");
        say!(
            self,
            "{hands} {noun}, {solved} solved ({accuracy}), {hinted} of them hinted. Median time {median}.",
            "共 {hands} 题，解出 {solved} 题（{accuracy}），其中 {hinted} 题用了提示。中位用时 {median}。"
        )
    }

    pub(crate) fn rated_hands(self, count: usize) -> String {
        let hands = Self::plural(count, "hand", "hands");
        say!(self, "{count} rated {hands}", "{count} 道计分题")
    }

    pub(crate) fn most_in_a_day(self, hands: u32) -> String {
        say!(self, "up to {hands}", "最多 {hands} 题")
    }

    /// The weakest technique, the reviews that are due and the daily streak.
    fn outlook(self, stats: &Stats) -> String {
        let due = stats.reviews_due;
        let streak = stats.daily_streak;
        let rest = say!(
            self,
            "Reviews due: {due}. Daily streak: {streak}.",
            "待复习 {due} 题。每日挑战连续 {streak} 天。"
        );
        let Some((technique, Some(RecentWins { wins, hands }))) =
            stats.weakest_technique.map(|t| (t, stats.recent_wins[t]))
        else {
            return rest;
        };
        let name = self.technique(technique);
        let weakest = say!(
            self,
            "Weakest: {name}. You solved {wins} of the last {hands} unaided, first try.",
            "弱项：{name}，最近 {hands} 题中独立答对 {wins} 题。"
        );
        self.join(&weakest, &rest)
    }

    fn course_so_far(
        self,
        Stats { lessons_passed, lessons, stages_mastered, .. }: &Stats,
    ) -> String {
        let stages = Self::plural(*stages_mastered, "stage", "stages");
        say!(
            self,
            "Learn: {lessons_passed} of {lessons} lessons passed, {stages_mastered} {stages} mastered.",
            "课程：已通过 {lessons_passed}/{lessons} 课，掌握 {stages_mastered} 个单元。"
        )
    }

    /// The sentences that open `make24 stats`.
    pub(crate) fn overview(self, stats: &Stats) -> Vec<String> {
        let mut sentences = match stats.total.hands {
            0 => vec![self.label(Label::NoHistory).to_owned()],
            _ => vec![
                self.join(&self.totals(stats), &self.course_so_far(stats)),
                self.outlook(stats),
            ],
        };
        sentences.extend(self.matches(stats));
        sentences
    }

    pub(crate) fn matches(self, stats: &Stats) -> Option<String> {
        let rivalry = |Rivalry { opponent, won, lost }: &Rivalry| {
            format!("{} {won}:{lost}", self.who(opponent))
        };
        let matches =
            stats.matches.iter().map(rivalry).collect::<Vec<_>>().join(self.pick(", ", "，"));
        (!matches.is_empty())
            .then(|| say!(self, "Matches won and lost against {matches}.", "对战胜负：{matches}。"))
    }

    /// The figures that open the statistics screen, each with its name.
    pub(crate) fn headline_figures(self, stats: &Stats) -> [(String, &'static str); 4] {
        let third = match stats.rating.filter(|_| !stats.is_rating_unsure) {
            Some(rating) => (rating.to_string(), self.label(Label::Rating)),
            None => (stats.bests.streak.to_string(), self.pick("Most in a row", "最长连对")),
        };
        [
            (stats.total.solved.to_string(), self.pick("Solved", "解出")),
            (or_dash(stats.total.accuracy_percent), self.pick("Accuracy %", "正确率 %")),
            third,
            (stats.daily_streak.to_string(), self.pick("Daily streak", "连续天数")),
        ]
    }

    pub(crate) fn bests(self, stats: &Stats) -> [(&'static str, String); 6] {
        let bests = &stats.bests;
        [
            (self.label(Label::Rating), or_dash(bests.rating.filter(|_| !stats.is_rating_unsure))),
            (self.pick("In a row", "连对"), bests.streak.to_string()),
            (self.pick("Fastest", "最快"), self.seconds(bests.fastest_seconds)),
            (self.mode(Mode::Climb), or_dash(bests.climb)),
            (
                self.pick("Sprint 1/2/5 min", "冲刺 1/2/5 分钟"),
                bests.sprints.into_array().map(or_dash).join(" / "),
            ),
            (self.pick("Daily streak", "连续天数"), bests.daily_streak.to_string()),
        ]
    }
}
