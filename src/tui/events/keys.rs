//! What one key means, whatever the platform and the keyboard layout.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Platform {
    Unix,
    Windows,
}

/// Letters of other scripts, each above the Latin letter that shares its key. On Windows,
/// crossterm reports Ctrl+R on a Russian keyboard as Ctrl and the Cyrillic `к`.
///
/// The Cyrillic `с` is the C key in Russian but the S key in Serbian. It is read as S, so that it
/// never quits. Ctrl+C needs no entry for any layout: the console reports it as an interrupt.
const LAYOUTS: [[&str; 2]; 6] = [
    // Russian
    ["йцукенгшщзфывапролдячмить", "qwertyuiopasdfghjklzxvbnm"],
    // Serbian and Macedonian
    ["с", "s"],
    // Ukrainian and Belarusian, where they differ from Russian
    ["іў", "so"],
    // Greek
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
    // Hebrew
    ["קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"],
    // Arabic
    ["ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"],
];

/// The press as the app should see it, or `None` if it means nothing.
pub(super) fn clean(press: KeyEvent, platform: Platform) -> Option<KeyEvent> {
    // Shift is already in the character, or in `BackTab`. Shift+Backspace only means that Shift
    // is still held after typing a bracket.
    let modifiers = press.modifiers - KeyModifiers::SHIFT;
    let is_windows = platform == Platform::Windows;
    let KeyCode::Char(c) = press.code else {
        // With Num Lock off, the digits of an Alt code arrive as Alt+End, Alt+Down and so on.
        let is_alt_code =
            is_windows && modifiers == KeyModifiers::ALT && press.code != KeyCode::Backspace;
        return (!is_alt_code).then(|| KeyEvent::new(press.code, modifiers));
    };
    if modifiers == KeyModifiers::CONTROL {
        return latin_letter(c).map(|letter| KeyEvent::new(KeyCode::Char(letter), modifiers));
    }
    // Windows reports AltGr as Ctrl+Alt. Where the pair makes no character, as in Ctrl+Alt+T,
    // crossterm fills in the key's own letter.
    let is_alt_gr = is_windows
        && modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT
        && latin_letter(c).is_none();
    (modifiers.is_empty() || is_alt_gr).then(|| press.code.into())
}

/// The lower-case Latin letter on the key that types `c`, if `c` is a letter key's own letter.
fn latin_letter(c: char) -> Option<char> {
    let c = c.to_lowercase().next()?;
    if c.is_ascii_lowercase() {
        return Some(c);
    }
    let mut pairs = LAYOUTS.iter().flat_map(|[own, latin]| own.chars().zip(latin.chars()));
    pairs.find_map(|(own, latin)| (own == c).then_some(latin))
}

/// The character keys that are down on Windows, kept to tell an Alt code from a key coming up.
///
/// Alt+0215 arrives as a release of `×` with no press. But so do these, which must not type:
///
/// | The player | Press | Release |
/// |---|---|---|
/// | Types `*`, and lets go of Shift first | Shift+`*` | `8` |
/// | Does the same for `2` on a French keyboard | Shift+`2` | `é` |
/// | Spells a word to a Chinese input method | none | `j`, `i`, `a` |
#[derive(Default)]
pub(super) struct HeldKeys(Vec<KeyEvent>);

impl HeldKeys {
    /// More than ten fingers can hold. An input method may send presses that are never released.
    const MOST: usize = 16;

    /// Returns `key` if it is a press, or the typed character if it is the release of an Alt code.
    pub fn press_in(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let KeyCode::Char(c) = key.code else { return (!key.is_release()).then_some(key) };
        let same = self.0.iter().position(|held| held.code == key.code);
        if !key.is_release() {
            if same.is_none() {
                self.0.insert(0, key);
                self.0.truncate(Self::MOST);
            }
            return Some(key);
        }
        // A key comes up as another character if its modifier came up first.
        let modified = || self.0.iter().position(|held| !held.modifiers.is_empty());
        if let Some(index) = same.or_else(modified) {
            self.0.remove(index);
            return None;
        }
        (!c.is_ascii() && key.modifiers.is_empty()).then(|| key.code.into())
    }
}
