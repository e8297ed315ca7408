//! One player's history, a row for each hand.
//!
//! Scripts read it, so it has no byte-order mark. It is ASCII instead, which Excel reads rightly.

use std::io::{self, Write};

use crate::classroom::spreadsheet::{self, Spreadsheet};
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

/// A heading, and how to get its cell.
pub(super) type Column<Row> = (&'static str, fn(&Row) -> String);

const COLUMNS: [Column<Record>; 15] = [
    ("at", |hand| hand.at.to_string()),
    ("day", |hand| hand.day.to_string()),
    ("mode", |hand| saved_word(hand.mode)),
    ("origin", |hand| saved_word(hand.origin)),
    ("cards", |hand| spreadsheet::cards(&hand.cards)),
    ("target", |hand| hand.target.to_string()),
    ("outcome", |hand| saved_word(hand.outcome)),
    ("answer", |hand| spreadsheet::answer(&in_ascii(hand.answer.as_deref().unwrap_or_default()))),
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
fn in_ascii(answer: &str) -> String {
    const LONG_SIGNS: [(&str, &str); 9] = [
        ("——", "-"),
        ("加上", "+"),
        ("减去", "-"),
        ("减掉", "-"),
        ("乘以", "*"),
        ("乘上", "*"),
        ("除以", "/"),
        ("等于", "="),
        ("、", "/"),
    ];
    let answer =
        LONG_SIGNS.iter().fold(answer.to_owned(), |text, (long, sign)| text.replace(long, sign));
    let spell = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        _ if c.is_whitespace() => " ".to_owned(),
        _ => plain_word(&c.to_string()),
    };
    answer.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_respelt_in_ascii() {
        assert_eq!(in_ascii("8÷（3−８除以3）"), "8/(3-8/3)");
        assert_eq!(in_ascii("K——A＝12，12×2　等于24"), "K-A=12,12*2 =24");
    }
}
