//! Writes CSV in which a spreadsheet will not take text for a formula, a number or a date.

use std::io::{self, Write};

use itertools::Itertools;

use crate::cards::{HouseRules, Signs};
use crate::text::printable;

/// A heading, and how to get its cell.
pub(crate) type CsvColumn<Row> = (&'static str, fn(&Row) -> String);

pub(crate) struct Spreadsheet<W: Write>(csv::Writer<W>);

impl<W: Write> Spreadsheet<W> {
    /// Starts with a byte-order mark, without which Excel reads UTF-8 in the local code page.
    pub fn new(mut out: W, headings: &[impl AsRef<[u8]>]) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        Self::unmarked(out, headings)
    }

    /// With no byte-order mark, for a table that is all ASCII.
    pub fn unmarked(out: W, headings: &[impl AsRef<[u8]>]) -> io::Result<Self> {
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.row(headings)?;
        Ok(sheet)
    }

    pub fn row(&mut self, cells: &[impl AsRef<[u8]>]) -> io::Result<()> {
        // csv's own conversion would hide that a pipe was closed.
        self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Without brackets, three cards such as 3 8 12 would be taken for a date.
pub(crate) fn cards(hand: impl std::fmt::Display) -> String {
    format!("[{hand}]")
}

/// The apostrophe stops a spreadsheet from reading `-1+25` as a formula, or `8/4/3` as a date.
pub(crate) fn answer(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("'{}", text.lines().map(printable).join("\n"))
    }
}

/// A name or a sentence. It needs the apostrophe only if it could pass for a formula, a number
/// or a date, as `=A1`, `007` and `May 5` could.
pub(crate) fn words(text: &str) -> String {
    let text = printable(text);
    let is_short_with_digit = text.len() <= "September 30, 2000".len()
        && text.is_ascii()
        && text.contains(|c: char| c.is_ascii_digit());
    let is_safe = text.starts_with(char::is_alphabetic) && !is_short_with_digit;
    if is_safe || text.is_empty() { text } else { format!("'{text}") }
}

/// An empty cell for a figure that does not exist.
pub(crate) fn optional(figure: Option<impl ToString>) -> String {
    figure.map(|figure| figure.to_string()).unwrap_or_default()
}

/// The rules by which an answer is judged, as `read_house_rules` reads them.
pub(super) fn house_rules(rules: HouseRules) -> String {
    let words = [
        (rules.signs != Signs::ALL).then(|| format!("signs={}", typed_signs(rules))),
        rules.whole.then(|| "whole".to_owned()),
        rules.faces.shared_value().map(|value| format!("faces={value}")),
    ];
    words.into_iter().flatten().join(" ")
}

/// As `--signs` takes them. Times is `x`, since bash would match `*` against the names of files.
pub(super) fn typed_signs(rules: HouseRules) -> String {
    String::from(rules.signs).replace('*', "x")
}
