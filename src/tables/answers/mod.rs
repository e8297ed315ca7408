//! Cuts a class's file into tables, and reads each pupil's answers from them.

mod chooser;
mod heading;
mod layout;
mod picks;
mod results;

use std::io::Read;

use itertools::Itertools;

use self::layout::AnswerLayout;
pub(crate) use self::picks::Picks;
pub(crate) use self::results::{Correction, RoomHand};
use super::cells::{Content, is_no_answer};
use super::grid::{self, Fit, Grid, GridRow, Separator};
use super::header::{Finder, Header, RowKind, Sought};
use super::table::FilledTable;
use super::{Decoding, Notes, Role, TableEntry, TableFault, TableNote};
use crate::cards::Terms;
use crate::lines::TextLine;

/// Which pupil a row is from, as far as the row tells.
#[derive(Debug, Default)]
pub(crate) struct RowOwner {
    /// Empty if there is none.
    pub name: String,
    /// The email, number, class and year, as far as the row has them.
    pub details: Vec<(Role, String)>,
    /// The row is all that one pupil sent, so it never continues the row above.
    pub is_whole_form: bool,
    /// The table has no names at all, so its rows are one pupil's.
    pub is_sole_pupil: bool,
}

/// A row of a class's table, with an entry for each question that its pupil was set.
pub(crate) struct AnswerRow {
    pub owner: RowOwner,
    pub entries: Vec<TableEntry>,
    pub in_room: Option<RoomHand>,
    pub correction: Option<Correction>,
    pub earlier_mark: Option<EarlierMark>,
}

/// What a row of `mark --csv` says of its answer. The teacher may have edited any of it.
pub(crate) struct EarlierMark {
    pub is_called_correct: bool,
    pub scores: bool,
    pub message: String,
}

impl AnswerRow {
    fn new(owner: RowOwner, entries: Vec<TableEntry>) -> Self {
        Self { owner, entries, in_room: None, correction: None, earlier_mark: None }
    }

    fn refused(owner: RowOwner, line: usize, fault: TableFault) -> Self {
        Self::new(owner, vec![TableEntry::refused(line, fault)])
    }
}

/// Calls `take` with each row. An error means that the file cannot be marked at all.
pub(crate) fn read_answers(
    source: impl Read + 'static,
    decoding: Decoding,
    terms: Terms,
    picks: &Picks,
    notes: &mut Notes,
    take: &mut dyn FnMut(AnswerRow),
) -> Result<(), TableFault> {
    let grid = grid::open(source, decoding, &|sheet| fit(sheet, terms, picks), notes)?;
    read_grid(grid, terms, picks, notes, take)
}

/// A sheet of hands with no answers, or an answer key with no names, is taken only if no other will
/// do.
fn fit(sheet: Grid, terms: Terms, picks: &Picks) -> Fit {
    let mut answers = 0;
    let mut is_named = false;
    let mut count = |row: AnswerRow| {
        let is_answered = |entry: &&TableEntry| {
            !is_no_answer(&entry.answer)
                || matches!(entry.puzzle, Err(TableFault::AnswerLost { .. }))
        };
        let filled = row.entries.iter().filter(is_answered).count();
        answers += filled;
        is_named |= filled > 0 && !row.owner.name.is_empty();
    };
    match read_grid(sheet, terms, picks, &mut Notes::default(), &mut count) {
        Err(fault) if fault.is_lack_of_answers() => Fit::No,
        Ok(()) if is_named => Fit::Yes,
        // If its columns are unclear, the teacher should hear of that, and not of a cover sheet.
        Err(_) => Fit::Perhaps(usize::MAX),
        Ok(()) => Fit::Perhaps(answers),
    }
}

fn read_grid(
    grid: Grid,
    terms: Terms,
    picks: &Picks,
    notes: &mut Notes,
    take: &mut dyn FnMut(AnswerRow),
) -> Result<(), TableFault> {
    let mut reader = AnswerReader {
        finder: Finder::new(grid, Sought::Answers),
        terms,
        picks,
        notes,
        take,
        header: None,
        rows: Vec::new(),
        title: None,
        any_header: false,
        any_row: false,
    };
    while let Some(found) = reader.finder.next(reader.notes)? {
        reader.read(found)?;
    }
    reader.end_table()?;
    if reader.any_row {
        Ok(())
    } else if reader.any_header {
        Err(TableFault::NoRows)
    } else {
        Err(TableFault::NoHeader)
    }
}

struct AnswerReader<'a> {
    finder: Finder,
    terms: Terms,
    picks: &'a Picks,
    notes: &'a mut Notes,
    take: &'a mut dyn FnMut(AnswerRow),
    /// The table that is being collected.
    header: Option<Header>,
    rows: Vec<GridRow>,
    /// The last line before any table, which may yet turn out to be its headings.
    title: Option<Title>,
    any_header: bool,
    any_row: bool,
}

struct Title {
    line: TextLine,
    splits: Vec<(Separator, GridRow)>,
}

impl AnswerReader<'_> {
    fn read(&mut self, found: RowKind) -> Result<(), TableFault> {
        match found {
            RowKind::Nothing => {}
            RowKind::Row(row, _) => self.rows.push(row),
            RowKind::RepeatedHeader => self.skip_title_of_next_table(),
            RowKind::Header(header) => {
                self.skip_title_of_next_table();
                self.end_table()?;
                self.header = Some(header);
            }
            RowKind::Line(line) => self.read_line(line)?,
            RowKind::Fault(line, fault) => {
                self.emit(AnswerRow::refused(RowOwner::default(), line, fault))
            }
            RowKind::Json(line) => self.emit(results::read(&line, self.terms)),
        }
        Ok(())
    }

    /// A row with a hand or an answer starts a table even with no known header. A full row of the
    /// same width just above it gives the headings, which may be in any language.
    fn read_line(&mut self, line: TextLine) -> Result<(), TableFault> {
        let is_data = |text| matches!(Content::of(text), Content::Hand | Content::Working);
        let splits = self.finder.splits(&line, true)?;
        let Some((separator, row, last_line)) =
            splits.iter().find(|(_, row, _)| row.cells.len() > 1 && row.texts().any(is_data))
        else {
            self.skip_title();
            let splits = splits.into_iter().map(|(separator, row, _)| (separator, row)).collect();
            self.title = Some(Title { line, splits });
            return Ok(());
        };
        let heads_row = |(other, above): &&(Separator, GridRow)| {
            let is_full = row.cells.iter().all(|cell| above.cell(cell.place()).is_some());
            let is_as_wide = above.width == row.width || *separator == Separator::Columns;
            other == separator && is_full && is_as_wide && above.cells.len() > 1
        };
        let no_headings = GridRow { line: row.line, width: row.width, cells: Vec::new() };
        let headings = self.title.as_ref().and_then(|title| title.splits.iter().find(heads_row));
        let header = Header::new(*separator, headings.map_or(&no_headings, |(_, above)| above));
        if !header.columns.is_empty() {
            self.title = None;
        }
        self.finder.assume_header(header.clone(), *last_line);
        self.header = Some(header);
        self.rows.push(row.clone());
        Ok(())
    }

    fn skip_title(&mut self) {
        if let Some(Title { line, .. }) = self.title.take() {
            self.notes.add(line.number, TableNote::Title(line.text));
        }
    }

    /// Drops the last row if it is the title of the table that follows, such as `Tuesday`. It has
    /// one cell, and cannot be a pupil who left every answer blank.
    fn skip_title_of_next_table(&mut self) {
        let Some(header) = &self.header else { return };
        let line_above = self.rows.iter().nth_back(1).map_or(header.line, |row| row.line);
        let is_title = |row: &mut GridRow| {
            let is_short_line = row.width == 1 && header.separator != Separator::Columns;
            row.cells.len() == 1
                && (row.line > line_above + 1 || is_short_line || header.names_answer())
        };
        if let Some(row) = self.rows.pop_if(is_title) {
            self.notes.add(row.line, TableNote::Title(row.quoted()));
        }
    }

    fn end_table(&mut self) -> Result<(), TableFault> {
        self.skip_title();
        let Some(header) = self.header.take() else { return Ok(()) };
        let mut table = FilledTable::new(header, std::mem::take(&mut self.rows));
        let layout = AnswerLayout::choose(&mut table, self.terms, self.picks, self.notes);
        let FilledTable { header, rows, .. } = table;
        let Some(layout) = layout.map_err(|fault| fault.on_line(header.line))? else {
            // What looked like a table was a block of titles, such as `Name,Ava` above `Class,3B`.
            let mut titles = vec![(header.line, header.headings().join(", "))];
            titles.extend(rows.iter().map(|row| (row.line, row.quoted())));
            for (line, title) in titles.into_iter().filter(|(_, title)| !title.is_empty()) {
                self.notes.add(line, TableNote::Title(title));
            }
            return Ok(());
        };
        self.any_header = true;
        for row in rows {
            let read = layout.read(&header, &row, self.terms, self.notes);
            self.emit(read);
        }
        Ok(())
    }

    fn emit(&mut self, row: AnswerRow) {
        self.any_row = true;
        (self.take)(row);
    }
}
