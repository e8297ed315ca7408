//! Goes down a grid, and tells its headers from the rows under them and from all else.

use std::cmp::Reverse;
use std::io;

use super::roles::heads_totals;
use super::{Header, Role, Sought};
use crate::lines::TextLine;
use crate::tables::grid::{Grid, GridRow, Separator, SplitRow, starts_web_page};
use crate::tables::hands::holds_hand;
use crate::tables::{Notes, TableFault, TableNote, cells, json};

/// What one row of the grid is.
pub(in crate::tables) enum RowKind {
    /// It starts a table.
    Header(Header),
    /// The table's header again.
    RepeatedHeader,
    /// A row of the table, with its first line as it was typed.
    Row(GridRow, TextLine),
    /// A line with no header above it: a title, or an item of a bare list.
    Line(TextLine),
    Json(TextLine),
    /// A row that cannot be divided into cells, with its line.
    Fault(usize, TableFault),
    /// An empty row, a comment, a banner, a row of subheadings or a row of totals.
    Nothing,
}

pub(in crate::tables) struct Finder {
    pub grid: Grid,
    sought: Sought,
    /// The header of the table that is being read.
    pub header: Option<Header>,
    rows_under_header: usize,
    /// The last line of the row that was found last.
    last_line: usize,
    is_at_start: bool,
    /// A search for a header's closing quote failed at this line. It is not repeated from each
    /// line before it, which would take quadratic time.
    searched_to: usize,
}

impl Finder {
    pub fn new(grid: Grid, sought: Sought) -> Self {
        Self {
            grid,
            sought,
            header: None,
            rows_under_header: 0,
            last_line: 0,
            is_at_start: true,
            searched_to: 0,
        }
    }

    /// Whether the next row can be read without blocking.
    pub fn has_line_ready(&self) -> bool {
        self.grid.has_line_after(self.last_line)
    }

    /// The next line, not yet divided. An error means that the file as a whole cannot be read.
    pub fn next_line(&mut self, notes: &mut Notes) -> Result<Option<TextLine>, TableFault> {
        let Some(line) = self.grid.line_after(self.last_line)? else { return Ok(None) };
        self.last_line = line.number;
        self.grid.note_guess(notes);
        if self.is_at_start && !cells::is_blank(&line.text) {
            self.is_at_start = false;
            if json::starts_document(&line.text) {
                return Err(TableFault::JsonDocument);
            } else if starts_web_page(&line.text) {
                return Err(TableFault::WebPage);
            }
        }
        Ok(Some(line))
    }

    pub fn next(&mut self, notes: &mut Notes) -> Result<Option<RowKind>, TableFault> {
        let Some(line) = self.next_line(notes)? else { return Ok(None) };
        Ok(Some(if line.is_cut {
            RowKind::Fault(line.number, TableFault::LineTooLong)
        } else if self.header.is_none() && self.sought.is_bare_item(&line.text) {
            RowKind::Line(line)
        } else if json::is_object(&line.text) {
            RowKind::Json(line)
        } else if cells::is_filler(&line.text, self.header.is_some()) {
            RowKind::Nothing
        } else if let Some(separator) = self.header.as_ref().map(|header| header.separator) {
            self.within_table(line, separator, notes)?
        } else {
            let may_span = self.sought.header_may_span(&line.text);
            self.new_header(&line, may_span)?.unwrap_or(RowKind::Line(line))
        }))
    }

    fn within_table(
        &mut self,
        line: TextLine,
        separator: Separator,
        notes: &mut Notes,
    ) -> io::Result<RowKind> {
        let SplitRow { row, last_line } = self.grid.split(separator, true)?;
        self.last_line = last_line;
        let (row, header) = match (row, &self.header) {
            (Err(fault), _) => return Ok(RowKind::Fault(line.number, fault)),
            (Ok(row), Some(header)) if !row.cells.is_empty() => (row, header),
            _ => return Ok(RowKind::Nothing),
        };
        if header.is_repeated_by(&row) {
            return Ok(RowKind::RepeatedHeader);
        } else if self.rows_under_header == 0 && self.sought.is_subheader(&row, header) {
            return Ok(RowKind::Nothing);
        } else if header.has_banner(&row) {
            notes.add(row.line, TableNote::Title(row.quoted()));
            return Ok(RowKind::Nothing);
        } else if !self.sought.surely_belongs(&row, header)
            && let Some(header) = self.new_header(&line, true)?
        {
            return Ok(header);
        } else if heads_totals(&row) {
            notes.add(row.line, TableNote::Totals);
            return Ok(RowKind::Nothing);
        }
        self.rows_under_header += 1;
        Ok(RowKind::Row(row, line))
    }

    fn new_header(&mut self, line: &TextLine, may_span: bool) -> io::Result<Option<RowKind>> {
        let Some((header, last_line)) = self.as_header(line, may_span)? else { return Ok(None) };
        let open = self.header.as_ref().map(|open| (open, self.rows_under_header));
        if !self.sought.is_header(&header, open) {
            return Ok(None);
        }
        self.last_line = last_line;
        self.start_table(header.clone(), 0);
        Ok(Some(RowKind::Header(header)))
    }

    /// The current row as a header, divided so as to give the most known headings, with its last
    /// line.
    pub fn as_header(
        &mut self,
        line: &TextLine,
        may_span: bool,
    ) -> io::Result<Option<(Header, usize)>> {
        let splits = self.splits(line, may_span)?.into_iter();
        let headers = splits.map(|(separator, row, end)| (Header::new(separator, &row), end));
        let rank = |(header, _): &(Header, usize)| {
            Reverse(header.known() + header.headings().filter(|it| holds_hand(it)).count())
        };
        let best = headers.min_by_key(rank);
        if best.is_some() || self.grid.typed_row().is_some() {
            return Ok(best);
        }
        let space = Separator::Character(' ');
        let header = self.grid.split(space, false)?.row.ok().map(|row| Header::new(space, &row));
        let header = header.filter(|header| header.width > 1 && !header.has(Role::Unknown));
        Ok(header.map(|header| (header, line.number)))
    }

    /// Each way to divide the current row into columns, with the row's last line.
    pub fn splits(
        &mut self,
        line: &TextLine,
        may_span: bool,
    ) -> io::Result<Vec<(Separator, GridRow, usize)>> {
        let may_span = may_span && line.number > self.searched_to;
        let mut splits = Vec::new();
        let mut failed_at = 0;
        for separator in self.grid.separators(&line.text) {
            let SplitRow { row, last_line } = self.grid.split(separator, may_span)?;
            match row {
                Ok(row) if row.width > 1 || separator == Separator::Columns => {
                    splits.push((separator, row, last_line));
                }
                Ok(_) => {}
                Err(_) => failed_at = failed_at.max(last_line),
            }
        }
        self.searched_to = self.searched_to.max(failed_at);
        Ok(splits)
    }

    /// Reads what follows under a header that the caller has made, after a first row that ends
    /// on `last_line`.
    pub fn assume_header(&mut self, header: Header, last_line: usize) {
        self.last_line = last_line;
        self.start_table(header, 1);
    }

    fn start_table(&mut self, header: Header, rows: usize) {
        self.header = Some(header);
        self.rows_under_header = rows;
    }
}
