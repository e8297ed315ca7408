//! Praise for a solved hand, and what it did to the rating.

use super::{Label, Message, Tone};
use crate::expr::Expr;
use crate::language::Lang;
use crate::session::{Praise, RatingNews};

/// A figure and its caption, such as ("12 s", "your fastest!").
pub(crate) type Fact = (String, String);

impl Lang {
    pub(crate) fn right(self, answer: &Expr) -> Message {
        Tone::Good.says(self.join(self.pick("Right!", "答对了！"), &self.method(answer)))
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
        let pace = match praise.beat_usual.map(|usual| self.time_taken(usual)) {
            _ if praise.is_fastest => say!(self, "your fastest!", "最快纪录！"),
            Some(usual) => say!(self, "usually {usual}", "平时 {usual}"),
            None => String::new(),
        };
        let best = if praise.is_best_streak { self.pick("your best!", "新纪录！") } else { "" };
        let height = |height| (self.height(height), say!(self, "a new best!", "新纪录！"));
        let streak =
            |streak| (say!(self, "{streak} in a row", "连对 {streak} 题"), best.to_owned());
        [(self.time_taken(praise.time), pace)]
            .into_iter()
            .chain(praise.new_height.map(height).or(praise.streak.map(streak)))
            .collect()
    }

    pub(crate) fn rating_fact(self, rating: RatingNews) -> Fact {
        (rating_figure(rating), self.pick("rating", self.label(Label::Rating)).to_owned())
    }
}

/// Such as `1612 +9`, or `1612` if it did not change.
pub(super) fn rating_figure(RatingNews { points, change }: RatingNews) -> String {
    if change == 0 {
        points.to_string()
    } else {
        format!("{points} {change:+}").replace('-', "−")
    }
}
