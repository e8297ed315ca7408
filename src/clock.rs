//! The current time. Only the outermost loop reads it and passes it down, so tests can set it.

use std::time::{Duration, Instant};

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// Monotonic. Every game clock runs on this.
    pub instant: Instant,
    pub timestamp: Timestamp,
    pub today: Date,
    pub until_midnight: Duration,
}

impl Now {
    pub fn read() -> Self {
        Self::at(Instant::now(), &ZonedDateTime::now())
    }

    fn at(instant: Instant, local: &ZonedDateTime) -> Self {
        let midnight = local.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let until = |midnight: ZonedDateTime| local.duration_until(&midnight).unsigned_abs();
        let until_midnight = midnight.map(until).unwrap_or_default();
        Self { instant, timestamp: local.timestamp(), today: local.date(), until_midnight }
    }

    /// Noon on 1 March 2026.
    #[cfg(test)]
    pub fn fixed() -> Self {
        Self::at(Instant::now(), &"2026-03-01T12:00:00[UTC]".parse().unwrap())
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn plus(self, time: Duration) -> Self {
        let local = (self.timestamp + time).to_zoned_datetime(jiff::tz::TimeZone::UTC);
        Self::at(self.instant + time, &local)
    }

    #[cfg(test)]
    pub fn plus_seconds(self, seconds: u64) -> Self {
        self.plus(Duration::from_secs(seconds))
    }
}

/// Accumulates the time for which the cards have been on screen.
#[derive(Debug)]
pub(crate) struct Stopwatch {
    pub now: Now,
    pub elapsed: Duration,
}

impl Stopwatch {
    pub fn start(now: Now) -> Self {
        Self { now, elapsed: Duration::ZERO }
    }

    /// Adds the time since the last call, or since `running_since` if that is later. `None` means
    /// paused.
    pub fn advance(&mut self, now: Now, running_since: Option<Instant>) {
        if let Some(since) = running_since {
            self.elapsed += now.instant.saturating_duration_since(since.max(self.now.instant));
        }
        self.now = now;
    }
}
