//! Rows of cells from lines of text. A row with a quoted cell may span several lines.

use std::collections::VecDeque;
use std::io;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use itertools::Itertools;

use super::{CellType, GridCell, GridRow};
use crate::lines::{MAX_LINE_BYTES, TextLine, TextLines};
use crate::tables::TableFault;

/// csv takes only a one-byte separator, so the real one is replaced with this control character.
const UNIT_SEPARATOR: &str = "\x1f";

pub(in crate::tables) struct TextGrid {
    pub(super) lines: TextLines,
    /// The current line, and those after it that were read in search of a closing quote.
    pub(super) waiting: VecDeque<TextLine>,
    csv: Reader,
}

/// The row that starts on the current line.
pub(in crate::tables) struct SplitRow {
    pub row: Result<GridRow, TableFault>,
    pub last_line: usize,
}

impl TextGrid {
    pub fn new(lines: TextLines) -> Self {
        let csv = ReaderBuilder::new().delimiter(UNIT_SEPARATOR.as_bytes()[0]).build();
        Self { lines, waiting: VecDeque::new(), csv }
    }

    /// Reads on until the line `offset` after the current one is waiting. False at the end.
    pub fn reach(&mut self, offset: usize) -> io::Result<bool> {
        if self.waiting.len() <= offset {
            self.waiting.extend(self.lines.next_line()?);
        }
        Ok(self.waiting.len() > offset)
    }

    /// A space as the separator stands for any run of spaces. Unless the row `may_span`, an open
    /// quote ends with the line.
    pub fn split(&mut self, separator: char, may_span: bool) -> io::Result<SplitRow> {
        let line = self.waiting.front().map_or(0, |line| line.number);
        let mut record = Record::default();
        let mut lines_read = 0;
        let mut is_complete = false;
        self.csv.reset();
        while !is_complete && record.raw.len() <= MAX_LINE_BYTES && self.reach(lines_read)? {
            let text = with_unit_separators(&self.waiting[lines_read].text, separator);
            lines_read += 1;
            is_complete = record.feed(&mut self.csv, &text);
            if !is_complete && !may_span {
                is_complete = record.feed(&mut self.csv, "");
            }
        }
        let last_line = line + lines_read.saturating_sub(1);
        let fits = record.raw.len() <= MAX_LINE_BYTES;
        let row = if is_complete && (lines_read == 1 || fits && record.is_quoted_whole()) {
            Ok(record.into_row(line, separator))
        } else {
            Err(TableFault::UnclosedQuote { last_line })
        };
        Ok(SplitRow { row, last_line })
    }
}

fn with_unit_separators(line: &str, separator: char) -> String {
    let pieces = line.split(separator).filter(|piece| separator != ' ' || !piece.is_empty());
    pieces.map(without_space_before_quote).join(UNIT_SEPARATOR) + "\n"
}

/// csv sees a quote only at the very start of a cell, and people type `a, "b"`.
fn without_space_before_quote(piece: &str) -> &str {
    Some(piece.trim_start_matches(' ')).filter(|rest| rest.starts_with('"')).unwrap_or(piece)
}

/// What csv has been given of one row, and has made of it.
#[derive(Default)]
struct Record {
    raw: String,
    /// The unquoted cells, one after another.
    bytes: Vec<u8>,
    /// Where in `bytes` each cell ends.
    ends: Vec<usize>,
}

impl Record {
    /// Whether the row is now complete. An empty text is the end of the input.
    fn feed(&mut self, csv: &mut Reader, text: &str) -> bool {
        let old_bytes = self.bytes.len();
        let old_ends = self.ends.len();
        self.raw.push_str(text);
        self.bytes.resize(old_bytes + text.len() + 1, 0);
        self.ends.resize(old_ends + text.matches(UNIT_SEPARATOR).count() + 2, 0);
        let (result, _, bytes, ends) = csv.read_record(
            text.as_bytes(),
            &mut self.bytes[old_bytes..],
            &mut self.ends[old_ends..],
        );
        self.bytes.truncate(old_bytes + bytes);
        self.ends.truncate(old_ends + ends);
        result != ReadRecordResult::InputEmpty
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        // Only ASCII was taken out of valid UTF-8.
        let cell = |(start, &end)| str::from_utf8(&self.bytes[start..end]).unwrap_or_default();
        starts.zip(&self.ends).map(cell)
    }

    /// Whether each cell of several lines ends at its closing quote. If not, a stray quote opened
    /// it, and it has swallowed the rows down to the next quote.
    fn is_quoted_whole(&self) -> bool {
        let is_quoted =
            |text: &str| self.raw.contains(&format!("\"{}\"", text.replace('"', "\"\"")));
        let is_whole = |cell: &str| is_quoted(cell) || is_quoted(cell.trim_end_matches(' '));
        self.cells().filter(|cell| cell.contains('\n')).all(is_whole)
    }

    fn into_row(self, line: usize, separator: char) -> GridRow {
        let mut buffer = [0; 4];
        let separator = separator.encode_utf8(&mut buffer);
        let cell = |(place, text): (u16, &str)| {
            GridCell::new(place, &text.replace(UNIT_SEPARATOR, separator), CellType::Text)
        };
        let mut cells = (0..u16::MAX).zip(self.cells()).filter_map(cell).collect_vec();
        cells.shrink_to_fit();
        GridRow { line, width: self.ends.len(), cells }
    }
}
