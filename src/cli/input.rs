//! Rows of text from a file or a pipe, however it was saved.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::args::Terms;
use super::console::Console;
use crate::cards::Puzzle;
use crate::lines::Lines;
use crate::parser::{is_invisible, looks_like_cards};
use crate::text::Problem;

/// A cell such as `#REF!` is a broken card, and must not pass for a comment.
const SPREADSHEET_ERRORS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

pub(crate) struct Row {
    pub line: usize,
    pub text: String,
    /// The line was too long, and this is only its start.
    pub is_cut: bool,
}

pub(crate) struct Rows(Lines<Box<dyn Read>>);

impl Rows {
    /// Waits for the first bytes, which tell the encoding.
    pub fn new(source: impl Read + 'static) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        let start = source.fill_buf()?;
        let encoding = match *start {
            // A terminal reports the end of input only once.
            [] => return Ok(Self(Lines::new(Box::new(io::empty())))),
            [0, 1..=0x7f, ..] => Some(UTF_16BE),
            [1..=0x7f, 0, ..] => Some(UTF_16LE),
            _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
        };
        Ok(Self(Lines::new(match encoding {
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new().encoding(encoding).strip_bom(true).build(source),
            ),
            None => Box::new(source),
        })))
    }

    pub fn has_row_ready(&self) -> bool {
        self.0.has_line_ready()
    }

    pub fn next_row(&mut self) -> io::Result<Option<Row>> {
        let Some(line) = self.0.next_line()? else { return Ok(None) };
        let text = match str::from_utf8(line.bytes) {
            Ok(text) => Cow::from(text),
            // Chinese Windows saves in GBK, and Western Windows in a code page of its own.
            Err(_) => GB18030
                .decode_without_bom_handling_and_without_replacement(line.bytes)
                .unwrap_or_else(|| {
                    encoding_rs::WINDOWS_1252.decode_without_bom_handling(line.bytes).0
                }),
        };
        Ok(Some(Row { line: line.number, text: text.into_owned(), is_cut: line.is_cut }))
    }
}

impl Row {
    /// The row without its `#` comment.
    pub fn content(&self) -> &str {
        match self.text.split_once(['#', '＃']) {
            Some((before, after))
                if !SPREADSHEET_ERRORS.iter().any(|error| after.starts_with(error)) =>
            {
                before
            }
            _ => &self.text,
        }
    }

    /// Whether it has only empty cells and a comment. A 0x1A may end a file from DOS.
    pub fn is_blank(&self) -> bool {
        let is_filler =
            |c: char| c.is_whitespace() || is_invisible(c) || ",;\"|，；\x1a".contains(c);
        !self.is_cut && self.content().chars().all(is_filler)
    }

    pub fn puzzle(&self, terms: Terms) -> Result<Puzzle, Problem> {
        if self.is_cut { Err(Problem::LineTooLong) } else { terms.read_puzzle(self.content()) }
    }
}

/// Tells the title and header rows at the top of a list of hands from the list itself.
#[derive(Default)]
pub(super) struct Titles {
    pub any_seen: bool,
    pub hands_began: bool,
}

impl Titles {
    /// Says so, if it does.
    pub fn skips(&mut self, row: &Row, console: &mut Console) -> bool {
        self.hands_began = self.hands_began || row.is_cut || looks_like_cards(row.content());
        if !self.hands_began {
            self.any_seen = true;
            console.note(&console.lang.skipped_title(row.line, &row.text));
        }
        !self.hands_began
    }
}
