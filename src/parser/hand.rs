//! Reads a hand, with any of the usual separators between its cards.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::spelling::{is_invisible, plain, rank};
use crate::cards::{Faces, Hand, HouseRules, MAX_CARD, MAX_CARDS, PuzzleError};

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
    match plain_numbers(text) {
        Some(numbers) => Hand::new(&numbers),
        None => Hand::new(&numbers(text)?),
    }
    .map_err(HandError::Limit)
}

fn numbers(text: &str) -> Result<Vec<i32>, HandError> {
    let is_one_word = || words(text).count() == 1;
    let card = |word: &str| match number(word, text) {
        Some(number) if is_card(number) => Ok(number),
        _ if is_card_symbols(word) && is_one_word() => Err(HandError::RunTogether(word.to_owned())),
        Some(_) => Err(HandError::TooLarge(word.to_owned())),
        None => Err(HandError::NotACard(word.to_owned())),
    };
    words(text).map(card).collect()
}

fn is_card(number: i32) -> bool {
    number.abs() <= MAX_CARD.into()
}

/// Reads numbers of one or two digits and perhaps a minus, with one space or comma between each and
/// the next.
fn plain_numbers(text: &str) -> Option<ArrayVec<i32, MAX_CARDS>> {
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let mut numbers = ArrayVec::new();
    for word in text.as_bytes().split(|byte| matches!(byte, b' ' | b',')) {
        let digits = word.strip_prefix(b"-");
        let sign = if digits.is_some() { -1 } else { 1 };
        let size = match *digits.unwrap_or(word) {
            [ones] => digit(ones)?,
            [tens, ones] => 10 * digit(tens)? + digit(ones)?,
            _ => return None,
        };
        numbers.try_push(sign * size as i32).ok()?;
    }
    Some(numbers)
}

/// Reads a hand under house rules. They say what the letters J, Q and K count, though `11` is
/// always 11, and whether a card that is typed with ♥ or ♦ is negative.
pub(crate) fn read_hand_under(text: &str, rules: HouseRules) -> Result<Hand, HandError> {
    let mut hand = read_hand(text)?;
    if rules.red_negative && text.contains(is_red_suit) {
        let signed =
            |(&card, is_red): (&i8, bool)| i32::from(if is_red { -card.abs() } else { card });
        let cards = hand.cards().iter().zip(which_are_red(text)?).map(signed).collect_vec();
        hand = Hand::new(&cards).map_err(HandError::Limit)?;
    }
    if rules.faces == Faces::Ranked {
        return Ok(hand);
    }
    let is_letter = |word| symbols(word).any(|c| rank(c).is_some());
    Ok(hand.counting_faces(rules.faces, |place| words(text).nth(place).is_some_and(is_letter)))
}

/// Whether each card has a red suit. A suit may come before or after its card, so suits are paired
/// with cards in order: over the whole text, or else within each run between separators.
fn which_are_red(text: &str) -> Result<Vec<bool>, HandError> {
    let paired = |run: &str| {
        let suits = run.chars().filter(|&c| is_suit(c)).map(is_red_suit).collect_vec();
        let cards = words(run).count();
        if suits.is_empty() {
            Some(vec![false; cards])
        } else {
            (suits.len() == cards).then_some(suits)
        }
    };
    let of_run = |run| paired(run).ok_or_else(|| HandError::NotACard(run.to_owned()));
    paired(text).map_or_else(|| text.split(is_separator).map(of_run).flatten_ok().collect(), Ok)
}

/// `3388` as `3 3 8 8`, if it has one digit or letter for each of `cards`. Any other text is
/// unchanged. This is only for typed hands: in a file, `3388` may be a pupil's number.
pub(crate) fn spaced_out(text: &str, cards: usize) -> String {
    match words(text).exactly_one() {
        Ok(word) if is_card_symbols(word) && symbols(word).count() == cards => {
            symbols(word).join(" ")
        }
        _ => text.to_owned(),
    }
}

/// How many cards a text holds, or 0 if it holds anything else.
pub(crate) fn card_count(text: &str) -> usize {
    let count_on = |count, word| number(word, text).is_some_and(is_card).then_some(count + 1);
    words(text).try_fold(0, count_on).unwrap_or(0)
}

/// Whether a row is meant as a hand, well formed or not, rather than as a title or a header. It is
/// if, in some cell, over two thirds of the words are cards or numbers.
pub(crate) fn looks_like_cards(row: &str) -> bool {
    let is_numeric = |word: &str| {
        let groups =
            word.split(|c| c == '.' || is_minus(c)).filter(|group| !group.is_empty()).collect_vec();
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
    text.split(|c| is_separator(c) || is_suit(c)).filter(|word| !word.chars().all(is_invisible))
}

fn is_separator(c: char) -> bool {
    matches!(plain(c), ' ' | ',' | ';' | '、' | '|' | '"' | '(' | ')')
}

fn is_suit(c: char) -> bool {
    matches!(c, '♠'..='♧')
}

fn is_red_suit(c: char) -> bool {
    matches!(c, '♥' | '♡' | '♦' | '♢')
}

/// Any dash, or the Chinese for "negative".
fn is_minus(c: char) -> bool {
    plain(c) == '-' || matches!(c, '负' | '負')
}

fn symbols(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| !is_invisible(c)).map(plain)
}

fn is_card_symbols(word: &str) -> bool {
    symbols(word).all(|c| c.is_ascii_digit() || rank(c).is_some())
}

/// One word of `hand`. It may have a plus only if some card has a minus, as in `+3 −6`: otherwise
/// `3 +8` is more likely a sum.
fn number(word: &str, hand: &str) -> Option<i32> {
    let word = word.trim_start_matches(is_invisible);
    // One press of the dash key on a Chinese keyboard gives two dashes.
    if let Some(rest) = word.strip_prefix("——").or_else(|| word.strip_prefix(is_minus)) {
        return size(rest).map(|size| -size);
    }
    match word.strip_prefix(['+', '＋']) {
        Some(rest) if hand.contains(is_minus) => size(rest),
        _ => size(word),
    }
}

fn size(word: &str) -> Option<i32> {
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
    fn every_way_to_write_a_minus_reads_alike() {
        for text in
            ["3 -6 -13", "3，−6，－Ｋ", "(+3)(-6)(-k)", "3、负6、負13", "3 ——6 \u{200e}–13.0"]
        {
            assert_eq!(read_hand(text), Ok(Hand::new(&[3, -6, -13]).unwrap()), "{text}");
        }
    }

    #[test]
    fn a_red_suit_is_a_minus_only_under_that_rule() {
        let rules = HouseRules { red_negative: true, faces: Faces::Ten, ..HouseRules::STANDARD };
        let read = |text, rules| read_hand_under(text, rules).map(|hand| hand.to_string());
        for text in ["3♠ 6♥ K♦", "♣3♡6♢K", "♠ 3 ♥ 6 ♦ K", "3 ♥6 -K♦", "3 -6 -K"]
        {
            assert_eq!(read(text, rules).as_deref(), Ok("3 -6 -10"), "{text}");
        }
        assert_eq!(read("3 ♥ 6 K", rules), Err(HandError::NotACard("♥".to_owned())));
        assert_eq!(read("3♠ 6♥ K♦", HouseRules::STANDARD).as_deref(), Ok("3 6 13"));
    }

    #[test]
    fn cards_are_spaced_out_only_if_each_has_one_symbol() {
        let spaced = ["3388", " ３３８８ ", "A55K", "33810", "338", "-338", "33 88"]
            .map(|text| spaced_out(text, 4));
        assert_eq!(spaced, ["3 3 8 8", "3 3 8 8", "a 5 5 k", "33810", "338", "-338", "33 88"]);
    }

    #[test]
    fn a_bad_hand_names_its_cause() {
        let word = str::to_owned;
        assert_eq!(read_hand("3388"), Err(HandError::RunTogether(word("3388"))));
        assert_eq!(read_hand("A555"), Err(HandError::RunTogether(word("A555"))));
        assert_eq!(read_hand("3 101"), Err(HandError::TooLarge(word("101"))));
        assert_eq!(read_hand("3 99999999999"), Err(HandError::TooLarge(word("99999999999"))));
        assert_eq!(read_hand("3 -101"), Err(HandError::TooLarge(word("-101"))));
        assert_eq!(read_hand("3 - 8"), Err(HandError::NotACard(word("-"))));
        assert_eq!(read_hand("3 --8"), Err(HandError::NotACard(word("--8"))));
        assert_eq!(read_hand("3 +8"), Err(HandError::NotACard(word("+8"))));
        assert_eq!(read_hand("3-3-8-8"), Err(HandError::NotACard(word("3-3-8-8"))));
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
