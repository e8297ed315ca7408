//! Tells what kind of thing a cell holds.

use itertools::Itertools;

use super::{bare_name, is_among};
use crate::parser::{has_arithmetic, numbers_in, plain_word};
use crate::tables::hands::holds_hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tables) enum Content {
    /// Empty, or a reply such as `idk` or `impossible`, which any question might get.
    Blank,
    /// Cards, perhaps within a question.
    Hand,
    /// Arithmetic, whether or not it is well formed.
    Working,
    Words,
    /// A number, a score, a date or a time.
    Figure,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        let cell = cell.strip_prefix('\'').unwrap_or(cell);
        // `3 4 -6 10` has a sign between two numbers, and is a hand all the same.
        if is_working(cell) && !(cell.contains(' ') && holds_hand(cell)) {
            Self::Working
        } else if holds_hand(cell) {
            Self::Hand
        } else if is_no_answer(cell)
            || calls_impossible(cell)
            || is_among(&bare_name(cell), "anonymous 匿名")
        {
            Self::Blank
        } else if cell.contains(char::is_alphabetic) {
            Self::Words
        } else {
            Self::Figure
        }
    }
}

/// Whether a cell has a sign between two numbers, and is not a sentence, a date or a score.
fn is_working(cell: &str) -> bool {
    let numbers = numbers_in(cell).collect_vec();
    // A colon is left out, since `9:14` is a time.
    let cell = cell.replace([':', '：'], "~");
    let text = plain_word(&cell);
    let is_score = numbers.len() <= 2 && text.contains(" / ") || text.starts_with("--");
    if numbers.len() < 2 || is_score || numbers.iter().any(|year| (1900..2100).contains(year)) {
        return false;
    }
    let has_words = text.contains(|c: char| c.is_alphabetic() && !"ajqkx".contains(c));
    // `2-3 minutes` has too few numbers to be working with words in it.
    (numbers.len() > 2 || !has_words) && has_arithmetic(&cell)
}

/// Whether a cell is empty, gives up, or is what a form writes for a question that was not
/// answered. 问卷星 writes -2 or -3 in its numeric export.
pub(crate) fn is_no_answer(cell: &str) -> bool {
    const SIGNS: &str = "- -- -2 -3 ? n/a";
    const WORDS: &str = "null nan blank empty skipped noanswer noanswerprovided noresponse \
                         notanswered unanswered 空 空白 跳过 未答 未作答 未回答 未填 未填写 \
                         idk dunno idontknow dontknow igiveup toohard pass skip 不会 不会做 不知道";
    let signs = plain_word(cell).replace(' ', "");
    signs.is_empty()
        || is_among(signs.trim_matches(['(', ')']), SIGNS)
        || is_among(&bare_name(cell), WORDS)
}

/// Whether an answer says that the hand has no solution.
pub(crate) fn calls_impossible(cell: &str) -> bool {
    const PHRASES: &str = "none impossible notpossible nosolution nosolutions unsolvable \
                           noway cantbedone cannotbedone cantbemade 没有答案 无法算出 \
                           无解 無解 没有解 不可能 算不出 算不出来 算不了 做不出 做不出来 不能算出";
    const OPENINGS: &str = " its itis it thisis thereis theres 此题 这题 这道题 本题";
    let word = bare_name(cell);
    let word =
        word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '点').trim_end_matches("tomake");
    let word = word.trim_start_matches("ithink").trim_start_matches("我觉得");
    let mut rests = OPENINGS.split(' ').filter_map(|opening| word.strip_prefix(opening));
    rests.any(|rest| is_among(rest, PHRASES))
}
