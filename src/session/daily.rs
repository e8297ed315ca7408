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
        if let Some(saved) = settings.unfinished_daily.filter(|s| Some(s.slot) == self.daily_slot())
        {
            self.game.resume_hand(Duration::from_millis(saved.millis.into()), saved.hints);
        }
    }
}

impl Session {
    /// In a daily, its result, once it is finished.
    pub fn daily_result(&self) -> Option<DailyResult<'_>> {
        let date = self.daily_in_play()?;
        let hands = self.history().daily(date);
        let streak = self.history().daily_streak(date);
        let until_next = (date == self.now().today).then_some(self.now().until_midnight);
        (hands.len() >= DAILY_HANDS).then_some(DailyResult { date, hands, streak, until_next })
    }

    /// Saves the open hand of a daily if it has had a hint, or `slack` more time, since it was last
    /// saved.
    pub(super) fn keep_daily(&mut self, slack: Duration) {
        let Some((slot, round)) = self.alone().and_then(Alone::daily_slot).zip(self.round()) else {
            return;
        };
        let time = round.time_so_far(self.stopwatch.elapsed);
        let hints = round.attempt.hints;
        let saved = self.profile.settings().unfinished_daily.filter(|saved| saved.slot == slot);
        let (saved_millis, saved_hints) = saved.map_or((0, 0), |saved| (saved.millis, saved.hints));
        if hints > saved_hints || time > Duration::from_millis(saved_millis.into()) + slack {
            let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
            let hand = UnfinishedHand { slot, millis, hints };
            self.profile.remember(|settings| settings.unfinished_daily = Some(hand));
        }
    }
}
