//! Reads a list of hands a row at a time, so that a pipe is answered as it is written.

use std::io::Read;

use super::answer_line;
use super::bare::{self, BareRows};
use crate::cards::Terms;
use crate::lines::TextLine;
use crate::parser::looks_like_cards;
use crate::tables::cells::{self, without_comment};
use crate::tables::grid::{self, CellType, Fit, Grid, GridRow};
use crate::tables::header::{Finder, Header, RowKind, Sought};
use crate::tables::{Decoding, Notes, Role, TableEntry, TableFault, TableNote, json};

/// What each line of a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListKind {
    Hands,
    /// A hand and an answer. Every line gives a result, so there are no titles and no header.
    AnswerLines,
}

pub(crate) struct ListReader {
    /// What the last line gave, for the caller to take.
    pub entry: Option<TableEntry>,
    pub notes: Notes,
    finder: Finder,
    terms: Terms,
    kind: ListKind,
    bare: BareRows,
    any_heading: bool,
    any_entry: bool,
}

impl ListReader {
    pub fn open(
        source: impl Read + 'static,
        decoding: Decoding,
        terms: Terms,
        kind: ListKind,
    ) -> Result<Self, TableFault> {
        let mut notes = Notes::default();
        let fit = |sheet| Self::new(sheet, terms, kind).fit();
        let grid = grid::open(source, decoding, &fit, &mut notes)?;
        Ok(Self { notes, ..Self::new(grid, terms, kind) })
    }

    fn new(grid: Grid, terms: Terms, kind: ListKind) -> Self {
        Self {
            entry: None,
            notes: Notes::default(),
            finder: Finder::new(grid, Sought::Hands),
            terms,
            kind,
            bare: BareRows::default(),
            any_heading: false,
            any_entry: false,
        }
    }

    /// Two numbers side by side, as a pivot table has, may pass for a bare hand.
    fn fit(mut self) -> Fit {
        let mut hands = 0;
        let mut faults = 0;
        let mut is_sure = false;
        while self.read_line().unwrap_or(false) {
            match self.entry.take().map(|entry| entry.puzzle) {
                Some(Ok(puzzle)) => {
                    hands += 1;
                    is_sure |= puzzle.cards().len() > 2 || self.finder.header.is_some();
                }
                Some(Err(_)) => faults += 1,
                None => {}
            }
        }
        match hands {
            0 => Fit::No,
            _ if is_sure && hands > faults => Fit::Yes,
            _ => Fit::Perhaps(hands),
        }
    }

    /// Whether the next row can be read without blocking.
    pub fn has_line_ready(&self) -> bool {
        self.finder.has_line_ready()
    }

    /// Reads one row, or returns false at the end. A bad row is an entry like any other; an error
    /// here means that the input as a whole cannot be read.
    pub fn read_line(&mut self) -> Result<bool, TableFault> {
        self.entry = match self.kind {
            ListKind::AnswerLines => match self.finder.next_line(&mut self.notes)? {
                Some(line) => self.answer_line(&line)?,
                None => return Ok(false),
            },
            ListKind::Hands => match self.finder.next(&mut self.notes)? {
                Some(found) => self.hand(found)?,
                None if self.any_heading && !self.any_entry => return Err(TableFault::NoHands),
                None => return Ok(false),
            },
        };
        self.any_entry |= self.entry.is_some();
        Ok(true)
    }

    fn answer_line(&mut self, line: &TextLine) -> Result<Option<TableEntry>, TableFault> {
        let mut entry = match self.finder.grid.typed_row() {
            _ if line.is_cut => answer_line::from_text(line, self.terms),
            _ if json::is_object(&line.text) => {
                return Ok(json::read(line, self.terms, true));
            }
            _ if cells::is_blank(&line.text) => return Ok(None),
            Some(row) => answer_line::from_worksheet(row, self.terms),
            None => answer_line::from_text(line, self.terms),
        };
        if entry.puzzle.is_err()
            && let Some((header, _)) = self.finder.as_header(line, false)?
            && (header.names_answer() || header.has(Role::Name))
        {
            entry.puzzle = Err(TableFault::HeaderIsForMark);
        }
        Ok(Some(entry))
    }

    /// `None` for a row that is not meant as a hand.
    fn hand(&mut self, found: RowKind) -> Result<Option<TableEntry>, TableFault> {
        Ok(match found {
            RowKind::Nothing | RowKind::RepeatedHeader => None,
            RowKind::Fault(line, fault) => Some(TableEntry::refused(line, fault)),
            RowKind::Json(line) => json::read(&line, self.terms, false),
            RowKind::Line(line) => self.bare_hand(&line),
            RowKind::Row(row, line) => self.hand_under_header(row, &line),
            RowKind::Header(header) => {
                header.refuse_two_targets().map_err(|fault| fault.on_line(header.line))?;
                // A misspelt heading would lose a card.
                if header.has(Role::Unknown) && !header.cards().is_empty() {
                    let unknown =
                        header.places(Role::Unknown).map(|at| header.heading(at).to_owned());
                    self.notes.add(header.line, TableNote::IgnoredColumns(unknown.collect()));
                }
                self.any_heading = true;
                None
            }
        })
    }

    fn bare_hand(&mut self, line: &TextLine) -> Option<TableEntry> {
        let text = without_comment(&line.text);
        let fault = match self.bare.read(line.number, text, self.terms, &mut self.notes) {
            Ok(puzzle) => return Some(TableEntry::new(line.number, Ok(puzzle), "")),
            Err(fault) => fault,
        };
        let is_first = self.finder.header.is_none() && !self.any_entry;
        let only_cell = self.finder.grid.typed_row().map(|row| &row.cells[..]);
        if text.is_empty() {
            // It is a comment after all, and not a header whose first heading is `#`.
            None
        } else if is_first && !looks_like_cards(text) {
            self.any_heading = true;
            self.notes.add(line.number, TableNote::Title(line.text.clone()));
            None
        } else if only_cell.is_some_and(|cells| matches!(cells, [it] if it.kind == CellType::Date))
        {
            Some(TableEntry::refused(line.number, TableFault::HandIsDate(text.to_owned())))
        } else {
            Some(TableEntry::refused(line.number, fault))
        }
    }

    fn hand_under_header(&mut self, mut row: GridRow, line: &TextLine) -> Option<TableEntry> {
        // `Level,Easy` has one known heading. It was a title if the first row has another width.
        let was_title = |header: &mut Header| {
            let is_doubtful = !self.any_entry && header.known() == 1 && header.has(Role::Unknown);
            let has_only_numbers = bare::is_plain(&line.text.replace('\t', ","));
            is_doubtful && has_only_numbers && row.width != header.width
        };
        if let Some(title) = self.finder.header.take_if(was_title) {
            let headings: Vec<_> = title.headings().collect();
            self.notes.add(title.line, TableNote::Title(headings.join(", ")));
        }
        let Some(header) = &self.finder.header else { return self.bare_hand(line) };
        if header.columns.iter().all(|it| matches!(it.role, Role::Card(_) | Role::Hand)) {
            drop_comment(&mut row);
        }
        // A typed list may have `A,B,C,D` above `3 3 8 8`, which is then read as a bare row.
        let has_numbers =
            [Role::RowNumber, Role::Id, Role::Target].into_iter().any(|it| header.has(it));
        if row.width <= 1 && !has_numbers {
            return self.bare_hand(line);
        }
        let puzzle = header
            .hand(&row)
            .and_then(|hand| header.puzzle(&hand, &row, self.terms, &mut self.notes));
        let is_comment = puzzle.is_err() && row.text(0) == "#";
        (!is_comment).then(|| TableEntry::new(row.line, puzzle, ""))
    }
}

/// Drops the cells that the commas of a comment made, as in `3,3,8,8 # hard, they say`.
fn drop_comment(row: &mut GridRow) {
    if let Some(last) = row.cells.iter().position(|cell| without_comment(&cell.text) != &*cell.text)
    {
        row.cells.truncate(last + 1);
        row.width = row.cells[last].place() + 1;
    }
}
