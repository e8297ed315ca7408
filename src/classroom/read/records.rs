//! The rows of a text file or a workbook. A row with a quoted cell may span several lines.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};

use super::cells::ends_in_quotes;
use super::{Notes, Source, json, workbook};
use crate::lines::{MAX_LINE_BYTES, Row, Rows};
use crate::text::{Note, Problem, TableFault};

/// `--encoding` and `--tab`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Decoding<'a> {
    pub encoding: Option<&'static Encoding>,
    pub tab: Option<&'a str>,
}

pub(crate) enum Records {
    Text(Box<Rows>),
    Sheet(std::vec::IntoIter<Row>),
}

pub(super) struct Record {
    pub source: Source,
    pub text: String,
    /// Set if the row is too long, or opens a quote that is never closed.
    pub fault: Option<Problem>,
}

impl Records {
    /// Blocks until the first bytes arrive. A workbook is read whole.
    pub fn open(
        source: impl Read + 'static,
        Decoding { encoding, tab }: Decoding,
        notes: &mut Notes,
    ) -> Result<Self, Problem> {
        let mut source = BufReader::with_capacity(64 * 1024, source);
        Ok(match source.fill_buf()? {
            [b'P', b'K', 3, 4, ..] => Self::Sheet(workbook::rows(source, tab, notes)?.into_iter()),
            // An old `.xls`, or a workbook with a password.
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(TableFault::BadWorkbook.into()),
            // A terminal reports the end of input only once, so it must not be read again.
            [] => Self::Sheet(Vec::new().into_iter()),
            _ => Self::Text(Rows::new(source, encoding)?.into()),
        })
    }

    /// Whether the next line can be read without blocking.
    pub fn has_line_ready(&self) -> bool {
        !matches!(self, Self::Text(rows) if !rows.has_row_ready())
    }

    /// The guessed encoding, unless it is UTF-8, which other text hardly ever passes for.
    pub fn guessed_legacy_encoding(&self) -> Option<&'static str> {
        self.guess().filter(|&guess| guess != UTF_8).map(Encoding::name)
    }

    /// A wrongly guessed encoding garbles names without any error, so the guess is always told.
    pub fn note_guess(&self, notes: &mut Notes) {
        notes.list.extend(self.guessed_legacy_encoding().map(|name| (0, Note::Guessed(name))));
    }

    fn guess(&self) -> Option<&'static Encoding> {
        if let Self::Text(rows) = self { rows.guessed_encoding() } else { None }
    }

    fn next_line(&mut self) -> io::Result<Option<Row>> {
        match self {
            Self::Text(rows) => rows.next_row(),
            Self::Sheet(rows) => Ok(rows.next()),
        }
    }

    /// An open quote joins the next lines to this one only if `may_span` accepts this one.
    pub(super) fn next(&mut self, may_span: impl Fn(&str) -> bool) -> io::Result<Option<Record>> {
        let Some(Row { line, mut text, is_cut }) = self.next_line()? else { return Ok(None) };
        let mut fault = is_cut.then_some(Problem::LineTooLong);
        let mut is_open = text.contains('"') && !is_cut && ends_in_quotes(&text, false);
        if is_open && !json::is_object(&text) && !text.starts_with("# ") && may_span(&text) {
            while is_open && text.len() <= MAX_LINE_BYTES {
                let Some(next) = self.next_line()? else { break };
                is_open = ends_in_quotes(&next.text, true);
                text.extend(["\n", &next.text]);
            }
            // An odd count means that the quote which closed the cell was meant to open another.
            if is_open || text.len() > MAX_LINE_BYTES || text.matches('"').count() % 2 == 1 {
                let last_line = line + text.matches('\n').count();
                fault = Some(TableFault::UnclosedQuote { last_line }.into());
            }
        }
        let doubtful = self.guess().filter(|&guess| {
            if guess == UTF_8 { text.contains('\u{fffd}') } else { !text.is_ascii() }
        });
        let source = Source { line, id: None, doubtful_encoding: doubtful.map(Encoding::name) };
        Ok(Some(Record { source, text, fault }))
    }
}
