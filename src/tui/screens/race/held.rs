//! Tells a claim from a key that is held down or hammered.
//!
//! A terminal reports no releases: a held key just repeats. So a key that was pressed too early
//! does not claim until it has been quiet for longer than a keyboard waits before repeating.

use std::collections::HashMap;
use std::time::{Duration, Instant};

/// The usual delays before a key repeats are 500 ms on Windows and macOS, and 660 ms on X11.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

/// By seat, the last press that did not claim the hand.
#[derive(Default)]
pub(super) struct RefusedPresses(HashMap<usize, Press>);

struct Press {
    at: Instant,
    counts_as_held: bool,
}

impl RefusedPresses {
    pub fn is_held(&self, seat: usize, now: Instant) -> bool {
        self.recent(seat, now).is_some_and(|press| press.counts_as_held)
    }

    /// Records a press that did not claim. If a rival `was_quicker`, one such press is just a lost
    /// race, and it takes a second for the key to count as held.
    pub fn refuse(&mut self, seat: usize, now: Instant, was_quicker: bool) {
        let counts_as_held = !was_quicker || self.recent(seat, now).is_some();
        self.0.insert(seat, Press { at: now, counts_as_held });
    }

    fn recent(&self, seat: usize, now: Instant) -> Option<&Press> {
        self.0.get(&seat).filter(|press| now < press.at + REPEAT_DELAY)
    }
}
