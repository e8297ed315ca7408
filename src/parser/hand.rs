//! Reads a hand, with any of the usual separators between its cards.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::spelling::{is_invisible, plain, rank};
use crate::cards::{Faces, Hand, MAX_CARD, MAX_CARDS, PuzzleError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HandError {
    NotACard(String),
    /// `3388` might be 3 3 8 8, or 33 88.
    RunTogether(String),
    TooLarge(String),
    Limit(PuzzleError),
}

pub(crate) fn read_hand(text: &str) -> Result<Hand, HandError> {
    // A fast path for long lists, where nearly every hand is plain ASCII numbers.
    if let Some(numbers) = plain_numbers(text) {
        return Hand::new(&numbers).map_err(HandError::Limit);
    }
    let mut numbers = Vec::new();
    for word in words(text) {
        let is_alone = || words(text).count() == 1;
        numbers.push(match number(word) {
            Some(number) if number <= MAX_CARD.into() => number,
            _ if is_card_symbols(word) && is_alone() => {
                return Err(HandError::RunTogether(word.to_owned()));
            }
            Some(_) => return Err(HandError::TooLarge(word.to_owned())),
            None => return Err(HandError::NotACard(word.to_owned())),
        });
    }
    Hand::new(&numbers).map_err(HandError::Limit)
}

/// Reads numbers of one or two digits, with one space or comma between each and the next.
fn plain_numbers(text: &str) -> Option<ArrayVec<i32, MAX_CARDS>> {
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let mut numbers = ArrayVec::new();
    for word in text.as_bytes().split(|byte| matches!(byte, b' ' | b',')) {
        let number = match *word {
            [ones] => digit(ones)?,
            [tens, ones] => 10 * digit(tens)? + digit(ones)?,
            _ => return None,
        };
        numbers.try_push(number as i32).ok()?;
    }
    Some(numbers)
}

/// Reads a hand in which the letters J, Q and K count as `faces` says. `11` is always 11.
pub(crate) fn read_hand_counting(text: &str, faces: Faces) -> Result<Hand, HandError> {
    let hand = read_hand(text)?;
    if faces == Faces::Ranked {
        return Ok(hand);
    }
    let is_letter = |word| symbols(word).any(|c| rank(c).is_some());
    Ok(hand.counting_faces(faces, |place| words(text).nth(place).is_some_and(is_letter)))
}

/// How many cards a text holds, or 0 if it holds anything else.
pub(crate) fn card_count(text: &str) -> usize {
    let is_card = |word| number(word).is_some_and(|number| number <= MAX_CARD.into());
    words(text).try_fold(0, |count, word| is_card(word).then_some(count + 1)).unwrap_or(0)
}

/// Whether a row is meant as a hand, well formed or not, rather than as a title or a header:
/// in some cell, over two thirds of the words are cards or numbers.
pub(crate) fn looks_like_cards(row: &str) -> bool {
    let is_numeric = |word: &str| {
        let groups = word.split(['.', '-']).filter(|group| !group.is_empty()).collect_vec();
        let is_date = groups.len() == 3;
        // `Q1` and `A2` are column headings, not cards run together.
        let is_label = symbols(word)
            .collect_tuple()
            .is_some_and(|(a, b)| rank(a).is_some() && b.is_ascii_digit());
        !is_date && !is_label && groups.into_iter().all(is_card_symbols)
    };
    row.split(|c| c == '\t' || matches!(plain(c), ',' | ';' | '、' | '|')).any(|cell| {
        let has_symbols = |word: &&str| word.chars().any(char::is_alphanumeric);
        let numeric = words(cell).filter(has_symbols).filter(|word| is_numeric(word)).count();
        3 * numeric > 2 * words(cell).count()
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_suit = |c| matches!(c, '♠'..='♧');
    text.split(move |c| {
        matches!(plain(c), ' ' | ',' | ';' | '、' | '|' | '"' | '(' | ')') || is_suit(c)
    })
    .filter(|word| !word.chars().all(is_invisible))
}

fn symbols(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| !is_invisible(c)).map(plain)
}

fn is_card_symbols(word: &str) -> bool {
    symbols(word).all(|c| c.is_ascii_digit() || rank(c).is_some())
}

fn number(word: &str) -> Option<i32> {
    match symbols(word).exactly_one().ok().and_then(rank) {
        Some(card) => Some(card.into()),
        None => whole_number(word).map(|number| i32::try_from(number).unwrap_or(i32::MAX)),
    }
}

/// Reads `8`, or a spreadsheet's `8.0`. Saturates at `u32::MAX`.
pub(crate) fn whole_number(word: &str) -> Option<u32> {
    let word: String = symbols(word.trim()).collect();
    // A spreadsheet may save 8 as 8.0 or 8.00, while 8.000 may be eight thousand.
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(&word);
    match *digits.as_bytes() {
        // The `000` of `1,000` is not the card 0.
        [] | [b'0', _, _, ..] => None,
        _ if digits.bytes().all(|b| b.is_ascii_digit()) => Some(digits.parse().unwrap_or(u32::MAX)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_set_cards_apart_reads_alike() {
        for text in [
            "1 5 5 13",
            "1,5,5,13",
            "[1, 5, 5, 13]",
            "1，5，5，13",
            "1、5、5、13",
            "1;5;5;13;;",
            "1\t5\t\t5\t13",
            "a 5 5 K",
            "A♠ ♥\u{fe0f}5 5♢K♣",
            "\"1\",\"5\",\"5\",\"13\"",
            "（１　５　５　１３）",
            "\u{feff}1\u{a0}5 \u{200b} 5 13\u{200e}",
            "1.0,5.00,05,13.0",
        ] {
            assert_eq!(read_hand(text), Ok(Hand::new(&[1, 5, 5, 13]).unwrap()), "{text}");
        }
    }

    #[test]
    fn a_bad_hand_names_its_cause() {
        let word = str::to_owned;
        assert_eq!(read_hand("3388"), Err(HandError::RunTogether(word("3388"))));
        assert_eq!(read_hand("A555"), Err(HandError::RunTogether(word("A555"))));
        assert_eq!(read_hand("3 101"), Err(HandError::TooLarge(word("101"))));
        assert_eq!(read_hand("3 99999999999"), Err(HandError::TooLarge(word("99999999999"))));
        assert_eq!(read_hand("3 -8"), Err(HandError::NotACard(word("-8"))));
        assert_eq!(read_hand("3 1.5"), Err(HandError::NotACard(word("1.5"))));
        assert_eq!(read_hand("3 1,000"), Err(HandError::NotACard(word("000"))));
        assert_eq!(read_hand("1 2 3 4 5 6 7 8"), Err(HandError::Limit(PuzzleError::CardCount(8))));
        assert_eq!(read_hand("24"), Err(HandError::Limit(PuzzleError::CardCount(1))));
    }

    #[test]
    fn titles_are_told_from_bad_hands() {
        for title in [
            "Class 3 2026",
            "Q1,Q2",
            "Week 3 hands",
            "Card 1,Card 2",
            "24点练习",
            "2026-12-25",
            "sep=;",
            "-----",
        ] {
            assert!(!looks_like_cards(title), "{title}");
        }
        for hand in ["3388", "3 3 8 x", "x,y,z,8", "1.5 2.5", "3-3-8-8", "-1 -2"] {
            assert!(looks_like_cards(hand), "{hand}");
        }
    }
}
