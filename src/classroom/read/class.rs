//! Cuts a class's file into tables, and reads each pupil's answers from them.

use itertools::Itertools;

use super::cells::{self, Kind, Splitter, cell, separators_in};
use super::header::Header;
use super::headings::{Column, heads_totals};
use super::layout::Layout;
use super::records::Record;
use super::table::InputTable;
use super::{Entry, Notes, Picks, Records, json};
use crate::cards::Terms;
use crate::text::{Note, Problem, TableFault};

/// Which pupil a row is from, as far as the row tells.
#[derive(Debug, Default)]
pub(crate) struct Who {
    /// Empty if there is none.
    pub name: String,
    /// The email, number, class and year, as far as the row has them.
    pub details: Vec<(Column, String)>,
    /// The row is all that one pupil sent, so it never continues the row above.
    pub is_whole_form: bool,
    /// The table has no names at all, so its rows are one pupil's.
    pub is_sole_pupil: bool,
}

/// Calls `take` with each row's entries. An error means that the file cannot be marked at all.
pub(crate) fn read_class(
    records: &mut Records,
    (terms, picks): (Terms, &Picks),
    notes: &mut Notes,
    take: impl FnMut(Who, Vec<Entry>),
) -> Result<(), Problem> {
    let splitter = Splitter::default();
    let (table, title, any_header, any_entry) = Default::default();
    let mut reader =
        ClassReader { terms, picks, notes, take, splitter, table, title, any_header, any_entry };
    while let Some(record) = records.next(|_| true)? {
        reader.read(record)?;
    }
    reader.end_table()?;
    let fault = if reader.any_header { TableFault::NoRows } else { TableFault::NoHeader };
    if reader.any_entry {
        Ok(())
    } else {
        Err(Problem::from(fault).in_guessed_encoding(records.guessed_legacy_encoding()))
    }
}

struct ClassReader<'a, F> {
    terms: Terms,
    picks: &'a Picks,
    notes: &'a mut Notes,
    take: F,
    splitter: Splitter,
    /// The rows since the last header.
    table: Option<InputTable>,
    /// The last row that was neither a header nor in a table, with its line.
    title: Option<(usize, String)>,
    any_header: bool,
    any_entry: bool,
}

impl<F: FnMut(Who, Vec<Entry>)> ClassReader<'_, F> {
    fn read(&mut self, Record { source, text, fault }: Record) -> Result<(), Problem> {
        if !self.any_entry && self.table.is_none() && json::starts_document(&text) {
            return Err(TableFault::JsonDocument.into());
        } else if let Some(fault) = fault {
            self.emit(Who::default(), vec![source.entry(Err(fault), "")]);
            return Ok(());
        } else if json::is_object(&text) {
            let (entry, name) = json::read(source, &text, self.terms, true);
            self.emit(Who { is_sole_pupil: name.is_empty(), name, ..Who::default() }, vec![entry]);
            return Ok(());
        } else if cells::is_filler(&text, self.table.is_some()) {
            return Ok(());
        }
        let open = self.table.as_ref().map(|table| &table.header);
        let cells = open.map(|header| self.splitter.split(&text, header.separator));
        let row = open.zip(cells.as_ref());
        if row.is_some_and(|(header, cells)| header.headings == *cells) {
            self.skip_title_of_next_table();
            return Ok(());
        }
        let is_answers = row.is_some_and(|(header, cells)| is_answers(header, cells));
        let header = if is_answers { None } else { Header::split(&text, &mut self.splitter) };
        if let Some(header) = header.filter(|header| self.is_header(header)) {
            self.skip_title_of_next_table();
            self.end_table()?;
            self.table = Some(InputTable { line: source.line, header, rows: Vec::new() });
        } else if let Some((table, cells)) = self.table.as_mut().zip(cells) {
            if heads_totals(&cells) {
                self.notes.add(source.line, Note::Totals);
            } else {
                table.rows.push((source, cells));
            }
        } else if let Some((header, cells)) = self.start_without_header(&text) {
            self.table =
                Some(InputTable { line: source.line, header, rows: vec![(source, cells)] });
        } else {
            self.skip_title(Some((source.line, text)));
        }
        Ok(())
    }

    fn is_header(&self, row: &Header) -> bool {
        let kinds = row.headings.iter().map(|heading| Kind::of(heading)).collect_vec();
        let hands = kinds.iter().filter(|&&kind| kind == Kind::Hand).count();
        let is_of_pupil =
            |&c: &Column| c.is_name() || matches!(c, Column::Email | Column::Timestamp);
        let is_named = row.columns.iter().any(is_of_pupil);
        let is_sure = is_named && hands > 0 || row.names_answer() && (is_named || row.names_hand());
        // A header with no rows and no questions, such as `Name,Q1`, gives way to any other.
        let open = self.table.as_ref().filter(|table| {
            !table.rows.is_empty() || table.header.names_answer() || table.first_asked().is_some()
        });
        match open.map(|table| cell(&table.header.headings, 0)) {
            _ if kinds.windows(2).any(|pair| pair == [Kind::Hand, Kind::Working]) => false,
            _ if is_sure => true,
            // Within a table, a doubtful header must start as the last one did.
            Some(first) => !first.is_empty() && first == row.headings[0],
            None if row.names_answer() => true,
            None if kinds.contains(&Kind::Working) => false,
            // `Who,3 3 8 8` is a header, and `Ava,3 3 8 8,` is a row with a blank answer.
            None if hands == 1 => is_named || row.known() > 0 || kinds.ends_with(&[Kind::Hand]),
            None => is_named || hands > 1,
        }
    }

    /// A row with a hand or an answer starts a table even with no known header. A full row of the
    /// same width just above it gives the headings, which may be in any language.
    fn start_without_header(&mut self, text: &str) -> Option<(Header, Vec<String>)> {
        let is_data = |cell: &String| matches!(Kind::of(cell), Kind::Hand | Kind::Working);
        let mut splits =
            separators_in(text).map(|separator| (separator, self.splitter.split(text, separator)));
        let (separator, cells) =
            splits.find(|(_, cells)| cells.len() > 1 && cells.iter().any(is_data))?;
        let above = self.title.as_ref().map(|(_, title)| self.splitter.split(title, separator));
        let headings =
            above.filter(|above| above.len() == cells.len() && !above.contains(&String::new()));
        self.title.take_if(|_| headings.is_some());
        Some((Header::new(separator, headings.unwrap_or(vec![String::new(); cells.len()])), cells))
    }

    /// Notes the previous title, and holds `next` in case it turns out to be headings.
    fn skip_title(&mut self, next: Option<(usize, String)>) {
        if let Some((line, text)) = std::mem::replace(&mut self.title, next) {
            self.notes.add(line, Note::Title(text));
        }
    }

    fn skip_title_of_next_table(&mut self) {
        let title = self.table.as_mut().and_then(InputTable::take_title);
        self.skip_title(title);
    }

    fn end_table(&mut self) -> Result<(), Problem> {
        self.skip_title(None);
        let Some(mut table) = self.table.take() else { return Ok(()) };
        table.add_unheaded_columns();
        let layout = Layout::choose(&mut table, self.terms, self.picks, self.notes);
        let InputTable { line, header, rows } = table;
        let Some(layout) = layout.map_err(|problem| Problem::OnLine(line, problem.into()))? else {
            // What looked like a table was a block of titles, such as `Name,Ava` above `Class,3B`.
            let rows = rows.into_iter().map(|(source, cells)| (source.line, cells));
            for (line, cells) in [(line, header.headings)].into_iter().chain(rows) {
                let title = cells.iter().filter(|cell| !cell.is_empty()).join(", ");
                self.notes.list.extend((!title.is_empty()).then_some((line, Note::Title(title))));
            }
            return Ok(());
        };
        self.any_header = true;
        for (source, cells) in rows {
            let entries = layout.entries(&header, (&source, &cells), self.terms, self.notes);
            self.emit(layout.who(&cells), entries);
        }
        Ok(())
    }

    fn emit(&mut self, who: Who, entries: Vec<Entry>) {
        self.any_entry = true;
        (self.take)(who, entries);
    }
}

/// Whether a row plainly belongs under `header`, and so cannot be another header. A pupil may be
/// called Student, so `Student,3 3 8 8,` belongs under `Name,Hand,Answer`.
fn is_answers(header: &Header, cells: &[String]) -> bool {
    // From the right, where the answers are, so that most rows are settled by one cell.
    let kinds = [Kind::Words].into_iter().chain(cells.iter().rev().map(|cell| Kind::of(cell)));
    let is_blank_answer = |pair| pair == (Kind::Hand, Kind::Blank) && header.names_hand();
    kinds
        .tuple_windows()
        .any(|(right, kind)| kind == Kind::Working || is_blank_answer((kind, right)))
}
