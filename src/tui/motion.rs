//! Motion is a function of the time: nothing moves unless a frame is drawn, and nothing waits for it.

use std::time::{Duration, Instant};

use crate::session::Session;

/// The time between frames while anything moves.
pub(super) const FRAME: Duration = Duration::from_millis(16);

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

    /// How long ago something began. With motion off, all that has begun is long over.
    pub fn since(self, start: Instant) -> Duration {
        if self.has_motion { self.now.saturating_duration_since(start) } else { Duration::MAX }
    }
}

/// How far through `length` a movement is after `time`, from 0 to 1. It starts fast and settles.
pub(super) fn eased(time: Duration, length: Duration) -> f32 {
    1.0 - (1.0 - time.div_duration_f32(length).min(1.0)).powi(2)
}

pub(super) fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
