//! Cuts a row into cells, and tells the rows that hold nothing.

use std::io::{Cursor, SeekFrom};

use itertools::Itertools;

use crate::parser::is_invisible;

const SEPARATORS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];

/// csv takes a separator of one byte, so each is swapped for this one, which no text holds.
const UNIT_SEPARATOR: &str = "\x1f";

/// A cell such as `#REF!` is a broken card, and must not pass for a comment.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!", "ERROR!"];

/// Splits rows one at a time, as they arrive. A csv reader is slow to build, so one serves them all.
pub(super) struct Splitter {
    separator: char,
    reader: csv::Reader<Cursor<Vec<u8>>>,
}

/// A splitter for each separator that the text holds.
pub(super) fn splitters(text: &str) -> impl Iterator<Item = Splitter> {
    SEPARATORS.into_iter().filter(|&separator| text.contains(separator)).map(Splitter::new)
}

impl Splitter {
    /// A space stands for any run of spaces.
    pub fn new(separator: char) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(UNIT_SEPARATOR.as_bytes()[0]);
        Self { separator, reader: builder.from_reader(Cursor::default()) }
    }

    /// The cells, unquoted and trimmed.
    pub fn split(&mut self, text: &str) -> Vec<String> {
        let restore = self.separator.to_string();
        let tidy = |cell: &str| trim(cell).replace(UNIT_SEPARATOR, &restore);
        self.record(text).iter().map(tidy).collect()
    }

    pub fn ends_within_quotes(&mut self, text: &str) -> bool {
        // No line holds a CR, so this one ends the row unless a quote keeps it in the last cell.
        self.record(&format!("{text}\r"))
            .iter()
            .next_back()
            .is_some_and(|cell| cell.ends_with('\r'))
    }

    fn record(&mut self, text: &str) -> csv::StringRecord {
        // csv sees a quote only at the very start of a cell, so `a, "b"` loses its space here.
        let pieces =
            text.split(self.separator).filter(|piece| self.separator != ' ' || !piece.is_empty());
        let swapped = pieces.map(without_space_before_quote).join(UNIT_SEPARATOR);
        *self.reader.get_mut() = Cursor::new(swapped.into_bytes());
        let mut record = csv::StringRecord::new();
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        // Valid UTF-8 in memory cannot fail to be read.
        let _ = rewound.and_then(|()| self.reader.read_record(&mut record));
        record
    }
}

fn without_space_before_quote(piece: &str) -> &str {
    Some(piece.trim_start_matches(' ')).filter(|rest| rest.starts_with('"')).unwrap_or(piece)
}

pub(super) fn trim(cell: &str) -> &str {
    // A joiner or a selector may end an emoji in a name, so only these two marks are dropped.
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}' | '\u{200b}'))
}

/// The text before its `#` comment.
pub(super) fn without_comment(text: &str) -> &str {
    match text.split_once(['#', '＃']) {
        Some((before, after)) if !SPREADSHEET_ERRORS.iter().any(|e| after.starts_with(e)) => before,
        _ => text,
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    without_comment(text).trim().is_empty()
}

/// Whether a row has only empty cells and a comment. A 0x1A may end a file from DOS.
pub(super) fn is_blank(text: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ",;\"|，；\x1a".contains(c);
    let rest = text.trim_start_matches(is_filler);
    rest.is_empty() || rest.starts_with(['#', '＃']) && is_comment(rest)
}

/// Markdown's code fence, or the rule under its header.
pub(super) fn is_decoration(text: &str) -> bool {
    text.starts_with("```") || text.chars().all(|c| "|-:+= ".contains(c))
}
