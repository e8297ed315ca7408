//! Which key claims for which seat of a match. A key goes by its name, which is also what is saved.

use crossterm::event::KeyCode;
use itertools::Itertools;

use crate::game::Lineup;
use crate::parser::{plain_word, sign_for};
use crate::progress::ChosenKeys;
use crate::tui::action::Action;

/// The keys that ← and → offer on the set-up screen. No input method swallows them, and all but the
/// last are on every keyboard.
pub(super) const OFFERED: [&str; 7] = ["Tab", "Space", "Up", "Down", "Page Up", "Page Down", "'"];

/// The name of `key`, or `None` if it cannot claim because answers or the game need it. A character
/// that a Chinese keyboard sends for a key has that key's name.
pub(super) fn name_of(key: KeyCode) -> Option<String> {
    use KeyCode::*;
    Some(match key {
        Char('\t') => Tab.to_string(),
        Char(c) if c.is_whitespace() => "Space".to_owned(),
        Char('`' | '~' | '·' | '｀' | '～') => "`".to_owned(),
        Char('\'' | '‘' | '’' | '＇') => "'".to_owned(),
        Char(c) => {
            let plain = plain_word(&c.to_lowercase().to_string());
            let is_needed =
                |c: char| c.is_numeric() || sign_for(c).is_some() || "ajqk()=,;.?".contains(c);
            (!plain.is_empty() && !plain.contains(is_needed)).then(|| plain.to_ascii_uppercase())?
        }
        Tab | Up | Down | PageUp | PageDown | F(3..) => key.to_string(),
        _ => return None,
    })
}

/// The name of each seat's key. A computer has none, and nor has a person who plays only computers.
pub(super) struct ClaimKeys(Vec<Option<String>>);

impl ClaimKeys {
    /// People who chose no key get keys that lie far apart, from left to right as their plates do.
    pub fn of(lineup: &Lineup, chosen: &ChosenKeys) -> Self {
        let defaults: &[&str] = match lineup.people() {
            ..=1 => &[],
            2 => &["Tab", "Down"],
            3 => &["Tab", "Space", "Down"],
            _ => &["Tab", "Space", "'", "Down"],
        };
        let seats = lineup.entrants.iter().positions(|entrant| entrant.who.is_person());
        let people = seats.zip(defaults.iter().copied()).collect_vec();
        let chosen =
            people.iter().filter_map(|&(seat, _)| Some((seat, chosen.get(&seat)?.as_str())));
        let spare = people.iter().map(|&(seat, _)| seat).cartesian_product(OFFERED);
        // Each seat gets the first of its chosen key, its default and the spare keys that is free.
        let mut keys = vec![None; lineup.entrants.len()];
        for (seat, key) in chosen.chain(people.iter().copied()).chain(spare) {
            if keys[seat].is_none() && !keys.contains(&Some(key.to_owned())) {
                keys[seat] = Some(key.to_owned());
            }
        }
        Self(keys)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn key_of(&self, seat: usize) -> Option<&str> {
        self.0[seat].as_deref()
    }

    pub fn owner_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|key| key.as_deref() == Some(name))
    }

    /// The seat that `key` claims for. The backquote, just above Tab, also claims for Tab's seat.
    pub fn seat_of(&self, key: KeyCode) -> Option<usize> {
        let name = name_of(key)?;
        self.owner_of(&name).or(self.owner_of("Tab").filter(|_| name == "`"))
    }

    /// Removes claim keys from a paste. On Windows, a key that is hammered can arrive as one.
    pub fn kept_out_of(&self, action: &Action) -> Action {
        match action {
            Action::Paste(text) => {
                Action::Paste(text.replace(|c| self.seat_of(KeyCode::Char(c)).is_some(), ""))
            }
            _ => action.clone(),
        }
    }
}
