//! A clock as a player reads it.

use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    Up(Duration),
    Down(Duration),
    Stopped(Duration),
}

impl Timer {
    /// In whole seconds. A countdown shows 1 until the very end.
    pub fn reading(self) -> Duration {
        Duration::from_secs(match self {
            Self::Up(time) | Self::Stopped(time) => time.as_secs(),
            Self::Down(left) => left.as_secs() + u64::from(left.subsec_nanos() > 0),
        })
    }

    /// How long until the reading changes.
    pub fn until_change(self) -> Option<Duration> {
        match self {
            Self::Up(time) => Some(self.reading() + SECOND - time),
            Self::Down(left) => Some(left + SECOND - self.reading()),
            Self::Stopped(_) => None,
        }
    }
}
