//! One player's history, a row for each hand.
//!
//! Scripts read it, so it has no byte-order mark. It is ASCII instead, which Excel reads rightly.

use std::io::{self, Write};

use crate::cards::Puzzle;
use crate::classroom::spreadsheet::{self, CsvColumn, Spreadsheet};
use crate::coach::Judged;
use crate::parser::plain_word;
use crate::progress::{Profile, Record};

pub(super) fn write(profile: &mut Profile, out: impl Write) -> io::Result<()> {
    let mut sheet = Spreadsheet::unmarked(out, &COLUMNS.map(|(heading, _)| heading))?;
    let mut result = Ok(());
    profile.each_record(|record| {
        if result.is_ok() {
            result = sheet.row(&COLUMNS.map(|(_, cell)| cell(&record)));
        }
    });
    result.and_then(|()| sheet.finish())
}

const COLUMNS: [CsvColumn<Record>; 15] = [
    ("at", |hand| hand.at.to_string()),
    ("day", |hand| hand.day.to_string()),
    ("mode", |hand| saved_word(hand.mode)),
    ("origin", |hand| saved_word(hand.origin)),
    ("cards", |hand| spreadsheet::cards(&hand.cards)),
    ("target", |hand| hand.target.to_string()),
    ("outcome", |hand| saved_word(hand.outcome)),
    ("answer", |hand| spreadsheet::answer(&in_ascii(&hand.puzzle(), hand.answer.as_deref()))),
    ("seconds", |hand| format!("{}.{:03}", hand.millis / 1000, hand.millis % 1000)),
    ("misses", |hand| hand.misses.to_string()),
    ("hints", |hand| hand.hints.to_string()),
    ("level", |hand| saved_word(hand.level)),
    ("technique", |hand| saved_word(hand.technique)),
    ("strength", |hand| spreadsheet::optional(hand.strength)),
    ("rated", |hand| hand.rated.to_string()),
];

/// The word that the history file has for a choice, or nothing for `None`.
fn saved_word(choice: impl serde::Serialize) -> String {
    let json = serde_json::to_value(choice).unwrap_or_default();
    json.as_str().unwrap_or_default().to_owned()
}

/// The same answer, with each sign, bracket and digit in ASCII. Any other text stays as it is.
fn in_ascii(puzzle: &Puzzle, answer: Option<&str>) -> String {
    const LONG_SIGNS: [(&str, &str); 8] = [
        ("——", "-"),
        ("加上", "+"),
        ("减去", "-"),
        ("减掉", "-"),
        ("乘以", "*"),
        ("乘上", "*"),
        ("除以", "/"),
        ("等于", "="),
    ];
    let answer = answer.unwrap_or_default().to_owned();
    let answer = LONG_SIGNS.iter().fold(answer, |text, (long, sign)| text.replace(long, sign));
    let spell = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        _ if c.is_whitespace() => " ".to_owned(),
        _ => plain_word(&c.to_string()),
    };
    let mut answer: String = answer.chars().map(spell).collect();
    // Each `、` either divides or separates steps. It divided if `/` leaves the meaning the same.
    let meaning = |text: &str| Judged::new(puzzle, text).expr().cloned();
    while answer.contains('、') {
        let divided = answer.replacen('、', "/", 1);
        let divides = meaning(&divided) == meaning(&answer);
        answer = if divides { divided } else { answer.replacen('、', ",", 1) };
    }
    answer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_respelt_in_ascii() {
        for (cards, typed, expected) in [
            ([3, 3, 8, 8], "8÷（3−８除以3）", "8/(3-8/3)"),
            ([3, 3, 8, 8], "8、（3-8、3）", "8/(3-8/3)"),
            ([13, 1, 1, 2], "K——A＝12，12×2　等于24", "K-A=12,12*2 =24"),
            ([2, 3, 6, 10], "10-2、6-3、8*3", "10-2,6-3,8*3"),
            ([8, 2, 2, 3], "8、2=4、2×3=6、4×6=24", "8/2=4,2*3=6,4*6=24"),
        ] {
            let puzzle = Puzzle::new(&cards, 24).unwrap();
            assert_eq!(in_ascii(&puzzle, Some(typed)), expected);
        }
    }
}
