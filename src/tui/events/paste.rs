//! Recognises a paste on Windows, where it arrives as keys.
//!
//! Taken as keys, a pasted spreadsheet row would skip a hand at each tab and submit one at its
//! line break. So text keys are held back for a moment, to see whether more follow at once.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Keys this close together are one burst. A held key repeats every 33 ms at the fastest.
const KEY_GAP: Duration = Duration::from_millis(10);
/// A long paste arrives in pieces, so a burst that is known to be one waits longer for the rest.
const PASTE_GAP: Duration = Duration::from_millis(100);
/// More characters than an input method commits as a word, or players press together.
const SHORTEST_PLAIN_PASTE: usize = 8;

/// Text keys that arrived with no pause between them.
#[derive(Default)]
pub(super) struct Burst {
    keys: Vec<KeyEvent>,
    /// One character for each key.
    text: String,
    has_tab_or_break: bool,
    /// A paste sends each key's release at once, whereas players who press together hold them down.
    has_release: bool,
    last_key_at: Option<Instant>,
}

impl Burst {
    /// Adds the key and returns true, unless it is one that no pasted text would send.
    pub fn accept(&mut self, key: KeyEvent, now: Instant) -> bool {
        let c = match (key.code, key.modifiers) {
            (KeyCode::Char(c), KeyModifiers::NONE) => c,
            (KeyCode::Tab, KeyModifiers::NONE) => '\t',
            (KeyCode::Enter, KeyModifiers::NONE) => '\r',
            (KeyCode::Enter | KeyCode::Char('j'), KeyModifiers::CONTROL) => '\n',
            _ => return false,
        };
        self.keys.push(key);
        self.text.push(c);
        self.has_tab_or_break |= c.is_ascii_control();
        self.last_key_at = Some(now);
        true
    }

    pub fn note_release(&mut self) {
        self.has_release |= !self.keys.is_empty();
    }

    /// When the burst is over, unless another key joins it.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.last_key_at? + if self.is_paste() { PASTE_GAP } else { KEY_GAP })
    }

    pub fn into_events(self) -> Vec<Event> {
        if self.is_paste() {
            vec![Event::Paste(self.text)]
        } else {
            self.keys.into_iter().map(Event::Key).collect()
        }
    }

    /// One key alone is never a paste: some terminals release every typed key at once, too.
    fn is_paste(&self) -> bool {
        self.keys.len() >= SHORTEST_PLAIN_PASTE
            || (self.keys.len() > 1 && self.has_tab_or_break && self.has_release)
    }
}
