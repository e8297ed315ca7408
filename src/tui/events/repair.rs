//! Turns crossterm's events, which differ by platform, into the same clean events everywhere.
//!
//! The app receives only these:
//!
//! - Key presses, with no SHIFT. A typed character has no modifier at all, and Ctrl+letter is a
//!   lower-case Latin letter with CONTROL alone.
//! - A paste, as one [`Event::Paste`].
//! - Mouse buttons, the wheel, and resizes.
//!
//! This reads no terminal and no clock, so the rules of each platform are tested on any.

use std::time::Instant;

use crossterm::event::{Event, KeyEvent, MouseEventKind};

use super::keys::{self, HeldKeys, Platform};
use super::paste::Burst;

pub(super) struct Repair {
    platform: Platform,
    held: HeldKeys,
    burst: Burst,
}

impl Repair {
    pub fn new(platform: Platform) -> Self {
        Self { platform, held: HeldKeys::default(), burst: Burst::default() }
    }

    /// Takes one raw event, and returns the clean events that are now ready.
    pub fn push(&mut self, raw: Event, now: Instant) -> Vec<Event> {
        match raw {
            Event::Key(key) if self.platform == Platform::Windows => {
                self.push_windows_key(key, now)
            }
            Event::Key(key) if key.is_release() => Vec::new(),
            Event::Key(key) => {
                keys::clean(key, self.platform).map(Event::Key).into_iter().collect()
            }
            // Windows always reports mouse motion. A stream of it keeps `poll` from timing out, so
            // check the deadline here too.
            Event::Mouse(mouse)
                if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)) =>
            {
                let is_due = self.deadline().is_some_and(|deadline| deadline <= now);
                if is_due { self.flush() } else { Vec::new() }
            }
            Event::FocusGained | Event::FocusLost => {
                // Keys that are down now will be released in another window.
                self.held = HeldKeys::default();
                Vec::new()
            }
            Event::Mouse(_) | Event::Paste(_) | Event::Resize(..) => self.flush_then(raw),
        }
    }

    /// When to call [`Self::flush`], if no event has come by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.burst.deadline()
    }

    /// Returns the keys that were held back in case they were the start of a paste.
    pub fn flush(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.burst).into_events()
    }

    fn push_windows_key(&mut self, raw: KeyEvent, now: Instant) -> Vec<Event> {
        if raw.is_release() {
            self.burst.note_release();
        }
        let key = self.held.press_in(raw).and_then(|press| keys::clean(press, self.platform));
        match key {
            Some(key) if !self.burst.accept(key, now) => self.flush_then(Event::Key(key)),
            _ => Vec::new(),
        }
    }

    fn flush_then(&mut self, event: Event) -> Vec<Event> {
        let mut events = self.flush();
        events.push(event);
        events
    }
}
