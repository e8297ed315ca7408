//! Animation. Each frame is computed from the current time, so nothing ever waits for one.

use std::time::{Duration, Instant};

use crate::session::Session;

/// The time between frames while anything moves.
pub(super) const FRAME: Duration = Duration::from_millis(16);
/// Enter is ignored for this long after a hand or a game ends by itself. It was probably meant for
/// an answer, and would move on before anyone had seen the result.
pub(super) const LATE_ENTER: Duration = Duration::from_millis(700);

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub now: Instant,
    pub has_motion: bool,
}

impl Moment {
    pub fn of(session: &Session) -> Self {
        Self { now: session.now().instant, has_motion: !session.profile.settings().no_motion }
    }

    /// The time since `start`. With motion off it is `Duration::MAX`, so every animation has ended.
    pub fn since(self, start: Instant) -> Duration {
        if self.has_motion { self.now.saturating_duration_since(start) } else { Duration::MAX }
    }
}

/// How far through `length` a movement is after `time`, from 0 to 1. This is a quadratic ease-out.
pub(super) fn eased(time: Duration, length: Duration) -> f32 {
    1.0 - (1.0 - time.div_duration_f32(length).min(1.0)).powi(2)
}

pub(super) fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
