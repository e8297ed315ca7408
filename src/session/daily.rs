//! Keeps the time and the hints of a daily's unfinished hand, so that leaving cannot wipe them.

use std::time::Duration;

use super::{Alone, Session};
use crate::progress::{DailySlot, Settings, UnfinishedHand};

/// The most time that a crash can take off a hand.
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(5);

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
    /// Saves the open hand of a daily if it has had a hint, or `slack` more time, since it was last
    /// saved.
    pub(super) fn keep_daily(&mut self, slack: Duration) {
        let Some((slot, round)) = self.alone().and_then(Alone::daily_slot).zip(self.round()) else {
            return;
        };
        let (time, hints) = (round.time_so_far(self.stopwatch.elapsed), round.attempt.hints);
        let saved = self.profile.settings().unfinished_daily.filter(|saved| saved.slot == slot);
        let (saved_millis, saved_hints) = saved.map_or((0, 0), |saved| (saved.millis, saved.hints));
        if hints > saved_hints || time > Duration::from_millis(saved_millis.into()) + slack {
            let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
            let hand = UnfinishedHand { slot, millis, hints };
            self.profile.remember(|settings| settings.unfinished_daily = Some(hand));
        }
    }
}
