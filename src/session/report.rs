//! How a game went: the facts that a summary words.

use std::time::Duration;

use jiff::civil::Date;

use super::{RatingNews, Session};
use crate::game::{DAILY_HANDS, Deal, Duel, Game, Played, Score, Study};

pub(crate) struct Report<'a> {
    pub score: Score,
    /// `None` unless the game was rated.
    pub rating: Option<RatingNews>,
    pub study: Option<&'a Study>,
    /// `None` unless this is a challenge that was played to its end.
    pub duel: Option<Duel<'a>>,
    pub run: Option<RunResult>,
    /// The hand that time ran out on.
    pub cut_off: Option<&'a Deal>,
}

/// How a sprint or a climb went.
pub(crate) struct RunResult {
    pub is_climb: bool,
    /// Hands solved with no hint.
    pub solved: u32,
    /// The best of the earlier runs, or 0.
    pub best: u32,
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
    pub fn report(&self) -> Report<'_> {
        let score: Score = self.played().iter().collect();
        let (game, rules) = (self.game(), self.rules());
        let (solved, best) = (score.clean(), self.best_to_beat().unwrap_or(0));
        let is_run = rules.lives.is_some() || rules.time_limit().is_some();
        let is_climb = rules.lives.is_some();
        Report {
            score,
            rating: self.rating().filter(|_| score.hands > 0),
            run: is_run.then_some(RunResult { is_climb, solved, best }),
            study: self.study(),
            duel: game.filter(|game| !game.has_more()).and_then(Game::duel),
            cut_off: game.and_then(Game::cut_off),
        }
    }

    /// In a daily, its result, once it is finished.
    pub fn daily_result(&self) -> Option<DailyResult<'_>> {
        let date = self.daily_in_play()?;
        let hands = self.history().daily(date);
        let streak = self.history().daily_streak(date);
        let until_next = (date == self.now().today).then_some(self.now().until_midnight);
        (hands.len() >= DAILY_HANDS).then_some(DailyResult { date, hands, streak, until_next })
    }
}
