//! Keeps the second half of a double click from choosing whatever has just appeared under the
//! mouse.

use std::time::{Duration, Instant};

use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::screen::Transition;

const LONGEST_GAP: Duration = Duration::from_millis(400);

pub(in crate::tui) struct DoubleClick {
    until: Instant,
}

impl DoubleClick {
    pub fn from_now(session: &Session) -> Self {
        Self { until: session.now().instant + LONGEST_GAP }
    }

    /// `Stay` for a click that comes too soon, and `Pass` for anything else.
    pub fn swallow(&self, action: &Action, session: &Session) -> Transition {
        match action {
            Action::Choose(_) if session.now().instant < self.until => Transition::Stay,
            _ => Transition::Pass,
        }
    }
}
