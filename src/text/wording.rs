//! Text for output that is not drawn on the screen: its language, its symbols and its columns.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::ascii_for;
use crate::language::Lang;

/// The language, and whether symbols such as `×` are replaced with ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    pub lang: Lang,
    pub ascii: bool,
}

impl Wording {
    /// For the program's own words only. A name, a title or an answer stays as it was typed.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self.ascii { to_ascii(text).into() } else { text.into() }
    }
}

/// Replaces the program's symbols with ASCII. Text in quotation marks is a user's, and is kept.
pub(crate) fn to_ascii(text: &str) -> String {
    let mut is_quoted = false;
    let spell = |(at, c): (usize, char)| {
        match c {
            // In `"""`, the middle one is the text that is quoted.
            '"' if text[..at].ends_with('"') && text[at + 1..].starts_with('"') => {}
            '"' => is_quoted = !is_quoted,
            '“' => is_quoted = true,
            '”' | '\n' => is_quoted = false,
            _ => {}
        }
        ascii_for(c).filter(|_| !is_quoted || c == '“').unwrap_or(c)
    };
    text.char_indices().map(spell).collect()
}

/// Lays rows out in columns. The columns in `figures` are aligned right.
pub(crate) fn columns<const N: usize>(rows: &[[String; N]], figures: Range<usize>) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let cell = |(column, text): (usize, &String)| {
        let space = " ".repeat(widths[column] - text.width());
        if figures.contains(&column) { space + text } else { format!("{text}{space}") }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).join("  ").trim_end().to_owned())
        .collect()
}
