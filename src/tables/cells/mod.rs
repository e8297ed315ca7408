//! What the text of a cell or a line means.

mod comments;
mod kind;
mod written;

pub(super) use self::comments::{is_blank, is_filler, without_comment};
pub(super) use self::kind::Content;
pub(crate) use self::kind::{calls_impossible, is_no_answer};
pub(crate) use self::written::Loss;
pub(super) use self::written::{is_date, is_spoilt, loss_by_type, written_answer};
use crate::parser::plain_word;

/// In lower case, with no spaces or punctuation.
pub(super) fn bare_name(text: &str) -> String {
    plain_word(text).chars().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

/// Whether `word` is in a list with spaces between its words.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.contains(word) && words.split(' ').any(|known| known == word)
}

/// Whether a text is all Chinese characters or Korean syllables, in which a name has its surname
/// first and no space.
pub(super) fn is_east_asian(text: &str) -> bool {
    let is_syllable =
        |c| matches!(c, '\u{3400}'..='\u{9fff}' | '가'..='힣' | '\u{20000}'..='\u{3ffff}');
    !text.is_empty() && text.chars().all(is_syllable)
}
