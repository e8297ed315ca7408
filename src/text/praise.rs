//! Praise for a solved hand, and what it did to the rating.

use super::{Label, Message, Tone};
use crate::expr::Expr;
use crate::language::Lang;
use crate::session::{Praise, RatingNews};

/// A figure and its caption, such as ("12 s", "your fastest!").
pub(crate) type Fact = (String, String);

impl Lang {
    pub(crate) fn right(self, answer: &Expr, other_ways: usize) -> Message {
        let others = match other_ways {
            0 => say!(self, "It is the only way.", "这是唯一的解法。"),
            1 => say!(self, "There is one other way.", "还有 1 种解法。"),
            _ => say!(self, "There are {other_ways} other ways.", "还有 {other_ways} 种解法。"),
        };
        let right = self.join(self.pick("Right!", "答对了！"), &self.method(answer));
        Tone::Good.says(self.join(&right, &others))
    }

    /// For a right answer by another method than the lesson's.
    pub(crate) fn right_another_way(self, way: &Expr) -> Message {
        Tone::Good.says(self.join(self.pick("Right!", "答对了！"), &self.lessons_way(way)))
    }

    /// The praise as a single line, for when there is no room to show it beside the cards.
    pub(crate) fn right_in_passing(self, praise: Praise) -> Message {
        Tone::Good
            .says(self.join(self.pick("Right!", "答对了！"), &self.facts(self.praise(praise))))
    }

    pub(crate) fn facts(self, facts: impl IntoIterator<Item = Fact>) -> String {
        let facts =
            facts.into_iter().map(|(figure, words)| format!("{figure} {words}").trim().to_owned());
        facts.collect::<Vec<_>>().join(" · ")
    }

    pub(crate) fn praise(self, praise: Praise) -> Vec<Fact> {
        let seconds = praise.time.as_secs();
        let pace = match praise.beat_usual.map(|usual| usual.as_secs()) {
            _ if praise.is_fastest => say!(self, "your fastest!", "最快纪录！"),
            Some(usual) => say!(self, "usually {usual} s", "平时 {usual} 秒"),
            None => String::new(),
        };
        let best = if praise.is_best_streak { self.pick("your best!", "新纪录！") } else { "" };
        let height = |height| (self.height(height), say!(self, "a new best!", "新纪录！"));
        let streak =
            |streak| (say!(self, "{streak} in a row", "连对 {streak} 题"), best.to_owned());
        [(say!(self, "{seconds} s", "{seconds} 秒"), pace)]
            .into_iter()
            .chain(praise.new_height.map(height).or(praise.streak.map(streak)))
            .collect()
    }

    pub(crate) fn rating_fact(self, rating: RatingNews) -> Fact {
        let words = match rating {
            RatingNews::Unsure(_) => self.pick("rating so far", "等级分（暂定）"),
            RatingNews::Settled { .. } => self.pick("rating", self.label(Label::Rating)),
        };
        (rating_figure(rating), words.to_owned())
    }
}

/// `1612 +9`, or `1612?` while it is unsure.
pub(super) fn rating_figure(rating: RatingNews) -> String {
    match rating {
        RatingNews::Unsure(points) => format!("{points}?"),
        RatingNews::Settled { points, change: None } => points.to_string(),
        RatingNews::Settled { points, change: Some(change) } => {
            format!("{points} {change:+}").replace('-', "−")
        }
    }
}
