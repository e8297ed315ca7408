//! How a game went: the facts that a summary words.

use std::time::Duration;

use jiff::civil::Date;

use super::{RatingNews, Session};
use crate::game::{DAILY_HANDS, Deal, Duel, Played, Score, Study};

pub(crate) struct Report<'a> {
    pub score: Score,
    /// After a rated game.
    pub rating: Option<RatingNews>,
    pub study: Option<&'a Study>,
    /// Of a challenge that was played to its end.
    pub duel: Option<Duel<'a>>,
    pub sprint: Option<SprintResult>,
    /// The hand that time ran out on.
    pub cut_off: Option<&'a Deal>,
}

pub(crate) struct SprintResult {
    /// With no hint.
    pub solved: u32,
    pub against_best: AgainstBest,
}

pub(crate) enum AgainstBest {
    NoBestYet,
    Beaten,
    Stands(u32),
}

/// A finished daily, to share.
pub(crate) struct DailyResult<'a> {
    pub date: Date,
    pub hands: &'a [Played],
    pub streak: usize,
    /// `None` if the next daily is out already.
    pub until_next: Option<Duration>,
}

impl Session {
    /// On the game at the table.
    pub fn report(&self) -> Report<'_> {
        self.report_on(self.game.score())
    }

    /// On all that the player has played since sitting down, for when they leave.
    pub fn closing_report(&self) -> Report<'_> {
        // A daily's score takes in the hands that an earlier run finished.
        self.report_on(if self.daily_in_play().is_some() { self.game.score() } else { self.total })
    }

    fn report_on(&self, score: Score) -> Report<'_> {
        let rules = self.game.rules();
        let solved = self.game.score().clean();
        let against_best = match self.sprint_to_beat().unwrap_or(0) {
            best if solved > best => AgainstBest::Beaten,
            0 => AgainstBest::NoBestYet,
            best => AgainstBest::Stands(best),
        };
        Report {
            score,
            rating: self.rating().filter(|_| score.hands > 0),
            sprint: rules.time_limit().map(|_| SprintResult { solved, against_best }),
            study: self.game.study(),
            duel: self.game.duel().filter(|_| !self.game.has_more()),
            cut_off: self.game.cut_off(),
        }
    }

    /// Of the daily that was opened last, once it is finished.
    pub fn daily_result(&self) -> Option<DailyResult<'_>> {
        let date = self.daily?;
        let hands = self.history().daily(date);
        let streak = self.history().daily_streak(date);
        let until_next = (date == self.now().today).then_some(self.now().until_midnight);
        (hands.len() >= DAILY_HANDS).then_some(DailyResult { date, hands, streak, until_next })
    }
}
