//! The daily: its result once it is finished, and until then the saving of the open hand's time
//! and hints, so that quitting does not reset them.

use std::time::Duration;

use jiff::civil::Date;

use super::{Alone, Session};
use crate::game::{DAILY_HANDS, Played};
use crate::progress::{DailySlot, Settings, UnfinishedHand};

/// The most time that a crash can take off a hand.
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(5);

/// A finished daily, to share.
pub(crate) struct DailyResult<'a> {
    pub date: Date,
    pub hands: &'a [Played],
    pub streak: usize,
    /// `None` if the next daily is out already.
    pub until_next: Option<Duration>,
}

impl Alone {
    /// `None` unless a hand of a daily is open.
    fn daily_slot(&self) -> Option<DailySlot> {
        self.game.round().filter(|round| round.attempt.is_open())?;
        Some(DailySlot { date: self.game.date()?, hand: self.game.hand_number() })
    }

    pub(super) fn resume_daily(&mut self, settings: Settings) {
        if let Some(saved) = settings.unfinished_daily
            && Some(saved.slot) == self.daily_slot()
        {
            self.game.resume_hand(Duration::from_millis(saved.millis.into()), saved.hints);
        }
    }

    /// In a daily, its result, once it is finished.
    pub fn daily_result<'a>(&self, session: &'a Session) -> Option<DailyResult<'a>> {
        let date = self.game.date()?;
        let hands = session.history().daily(date);
        let streak = session.history().daily_streak(date);
        let until_next = (date == session.now().today).then_some(session.now().until_midnight);
        (hands.len() >= DAILY_HANDS).then_some(DailyResult { date, hands, streak, until_next })
    }

    /// Call this before the game is left. Only a daily has an open hand that is kept.
    pub(super) fn save_open_hand(&self, session: &mut Session) {
        self.keep_daily(Duration::ZERO, session);
    }

    /// Saves the open hand of a daily if it has had a hint, or `slack` more time, since it was last
    /// saved.
    pub(super) fn keep_daily(&self, slack: Duration, session: &mut Session) {
        let Some((slot, round)) = self.daily_slot().zip(self.game.round()) else { return };
        let time = round.time_so_far(self.stopwatch.elapsed);
        let hints = round.attempt.hints;
        let saved = session.profile.settings().unfinished_daily.filter(|saved| saved.slot == slot);
        let saved = saved.unwrap_or(UnfinishedHand { slot, millis: 0, hints: 0 });
        if hints > saved.hints || time > Duration::from_millis(saved.millis.into()) + slack {
            let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
            let hand = UnfinishedHand { slot, millis, hints };
            session.profile.remember(|settings| settings.unfinished_daily = Some(hand));
        }
    }
}
