//! People's names: checking them, comparing them, and shortening them for a screen.

mod full;
mod seat;
mod shown;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

pub(crate) use self::full::{FullName, MAX_FULL_NAME_CHARS};
pub(crate) use self::seat::{MAX_NAME_WIDTH, SeatName};
pub(crate) use self::shown::shown_names;
use crate::parser::is_invisible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadName {
    Empty,
    TooLong,
    /// It has a control character, or one that is invisible or changes the direction of text.
    Hidden,
}

/// Whether two texts name the same person. Rooms, groups, profiles and `mark` all ask this.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// What [`is_same_name`] compares, for use as the key of a map.
///
/// It ignores case, full-width forms, whether an accent is a character of its own, apostrophes, and
/// spaces between Chinese characters. Other punctuation counts as a space, and a space does count:
/// `Jo Anne` and `Joanne` may be two pupils.
pub(crate) fn name_key(name: &str) -> String {
    let letters = name.chars().map(narrow).filter(|&c| !is_invisible(c) && !is_apostrophe(c));
    let lowercase = letters.nfc().collect::<String>().to_lowercase();
    let mut key = String::with_capacity(lowercase.len());
    for word in lowercase.split(is_separator).filter(|word| !word.is_empty()) {
        if !key.is_empty() && !key.ends_with(is_chinese) && !word.starts_with(is_chinese) {
            key.push(' ');
        }
        key.push_str(word);
    }
    // A name of nothing but punctuation is only the same as itself.
    if key.is_empty() { name.trim().to_owned() } else { key }
}

/// The ASCII form of a full-width character.
pub(crate) fn narrow(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’' | 'ʼ' | '`' | '´')
}

/// A question mark is not one: it stands for a letter that a file's encoding lost.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || (c.is_ascii_punctuation() && c != '?')
        || matches!(c, '\u{2010}'..='\u{2015}' | '“' | '”' | '。' | '、' | '·' | '•' | '・' | '‧')
}

fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

/// Whether a name may not have this character. Persian, Indic scripts and emoji need the joiners
/// and the variation selector, so those are allowed.
pub(crate) fn is_hidden(c: char) -> bool {
    let is_needed = matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || (is_invisible(c) && !is_needed)
}

/// `text` with single spaces, if it is fit to show.
fn tidied(text: &str) -> Result<String, BadName> {
    let name = text.split_whitespace().join(" ");
    if text.trim().contains(is_hidden) {
        Err(BadName::Hidden)
    } else if name.replace(' ', "").width() == 0 {
        Err(BadName::Empty)
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests;
