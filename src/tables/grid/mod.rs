//! One view of a text file and of a worksheet: a cursor over rows of typed cells.

mod file;
mod html;
mod row;
mod text;
mod workbook;

use std::collections::VecDeque;
use std::io;

use encoding_rs::UTF_8;

pub(crate) use self::file::Decoding;
pub(super) use self::file::{Fit, open, starts_web_page};
pub(super) use self::row::{CellType, GridCell, GridRow, trim};
pub(super) use self::text::SplitRow;
use self::text::TextGrid;
use super::{Notes, TableFault, TableNote};
use crate::lines::TextLine;

/// In the order in which they are preferred.
pub(super) const SEPARATORS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];

/// How a row is divided into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A worksheet's cells are apart already.
    Columns,
    Character(char),
}

pub(super) enum Grid {
    Text(Box<TextGrid>),
    /// The current row and those below it.
    Sheet(VecDeque<GridRow>),
}

impl Grid {
    /// Moves to the first line after `last_line`, and gives it as it would be typed. In a
    /// worksheet, that is with tabs between the cells.
    pub fn line_after(&mut self, last_line: usize) -> io::Result<Option<TextLine>> {
        match self {
            Self::Text(text) => {
                while text.waiting.pop_front_if(|line| line.number <= last_line).is_some() {}
                text.reach(0)?;
                Ok(text.waiting.front().cloned())
            }
            Self::Sheet(rows) => {
                while rows.pop_front_if(|row| row.line <= last_line).is_some() {}
                Ok(rows.front().map(as_line))
            }
        }
    }

    /// Whether [`Self::line_after`] will not block.
    pub fn has_line_after(&self, last_line: usize) -> bool {
        let Self::Text(text) = self else { return true };
        text.waiting.back().is_some_and(|line| line.number > last_line)
            || text.lines.has_line_ready()
    }

    /// The current row, if it is a worksheet's.
    pub fn typed_row(&self) -> Option<&GridRow> {
        if let Self::Sheet(rows) = self { rows.front() } else { None }
    }

    /// The separators that could divide the current row, whose first line is `line`.
    pub fn separators(&self, line: &str) -> Vec<Separator> {
        if let Self::Sheet(_) = self {
            return vec![Separator::Columns];
        }
        // If a quote is left open, the first separator may be on a later line.
        let may_go_on = line.matches('"').count() % 2 == 1;
        let found = SEPARATORS.into_iter().filter(|&it| may_go_on || line.contains(it));
        found.map(Separator::Character).collect()
    }

    /// The cells of the current row. The grid does not move, so another separator may be tried.
    pub fn split(&mut self, separator: Separator, may_span: bool) -> io::Result<SplitRow> {
        match (self, separator) {
            (Self::Text(text), Separator::Character(separator)) => text.split(separator, may_span),
            (grid, _) => {
                let row = grid.typed_row().cloned();
                let last_line = row.as_ref().map_or(0, |row| row.line);
                Ok(SplitRow { row: row.ok_or(TableFault::NoRows), last_line })
            }
        }
    }

    /// A wrongly guessed encoding garbles text without any error, so a guess is always told,
    /// unless it is UTF-8, which other text hardly ever passes for.
    pub fn note_guess(&self, notes: &mut Notes) {
        if let Self::Text(text) = self
            && let Some(guess) = text.lines.guessed_encoding().filter(|&guess| guess != UTF_8)
        {
            notes.add_once(0, TableNote::GuessedEncoding(guess.name()));
        }
    }
}

/// Any run of empty cells between two filled ones is shown as one.
fn as_line(row: &GridRow) -> TextLine {
    let mut text = String::new();
    let mut next_place = None;
    for cell in &row.cells {
        if let Some(next_place) = next_place {
            text.push_str(if cell.place() > next_place { "\t\t" } else { "\t" });
        }
        text.push_str(&cell.text);
        next_place = Some(cell.places().end() + 1);
    }
    TextLine { number: row.line, text, is_cut: false }
}
