//! The time. It is read at the edge of the program and handed inward.

use std::time::{Duration, Instant};

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// Monotonic. Every game clock runs on this.
    pub instant: Instant,
    pub timestamp: Timestamp,
    pub today: Date,
}

impl Now {
    pub fn read() -> Self {
        let local = ZonedDateTime::now();
        Self { instant: Instant::now(), timestamp: local.timestamp(), today: local.date() }
    }

    /// Noon on 1 March 2026.
    #[cfg(test)]
    pub fn fixed() -> Self {
        let timestamp = "2026-03-01T12:00:00Z".parse().unwrap();
        Self { instant: Instant::now(), timestamp, today: jiff::civil::date(2026, 3, 1) }
    }

    #[cfg(test)]
    pub fn plus_seconds(self, seconds: u64) -> Self {
        let timestamp = self.timestamp + Duration::from_secs(seconds);
        let today = timestamp.to_zoned_datetime(jiff::tz::TimeZone::UTC).date();
        Self { instant: self.instant + Duration::from_secs(seconds), timestamp, today }
    }
}

/// Counts the time in which the cards are in view.
#[derive(Debug)]
pub(crate) struct Stopwatch {
    pub now: Now,
    pub elapsed: Duration,
}

impl Stopwatch {
    pub fn start(now: Now) -> Self {
        Self { now, elapsed: Duration::ZERO }
    }

    /// Counts the time since the last call, or since `running_since` if that is later.
    pub fn advance(&mut self, now: Now, running_since: Option<Instant>) {
        if let Some(since) = running_since {
            self.elapsed += now.instant.saturating_duration_since(since.max(self.now.instant));
        }
        self.now = now;
    }
}
