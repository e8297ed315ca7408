//! Cuts a class's file into tables, and reads each pupil's answers from them.

use super::cells::{self, Kind, Splitter, cell, separators_in};
use super::header::{Header, text_at};
use super::headings::{Column, heads_totals};
use super::layout::{Layout, Picks};
use super::questions::Asked;
use super::records::Record;
use super::table::Table;
use super::{Entry, Notes, Records, json};
use crate::cards::Terms;
use crate::text::{Note, Problem, TableFault};

/// What a row says of whose it is.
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
    let (splitter, (table, title, any_header, any_entry)) = (Splitter::new(), Default::default());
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
    table: Option<Table>,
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
            (self.take)(Who::default(), vec![source.entry(Err(fault), "")]);
            self.any_entry = true;
            return Ok(());
        } else if json::is_object(&text) {
            let (entry, name) = json::read(source, &text, self.terms, true);
            (self.take)(
                Who { is_sole_pupil: name.is_empty(), name, ..Who::default() },
                vec![entry],
            );
            self.any_entry = true;
            return Ok(());
        } else if cells::is_filler(&text, self.table.is_some()) {
            return Ok(());
        }
        let open = self.table.as_ref().map(|table| &table.header);
        let cells = open.map(|header| self.splitter.split(&text, header.separator));
        if open.map(|header| &header.headings) == cells.as_ref() && open.is_some() {
            self.skip_title_of_next_table();
            return Ok(());
        }
        let has_working = cells.iter().flatten().any(|cell| Kind::of(cell) == Kind::Working);
        let header = if has_working { None } else { Header::split(&text, &mut self.splitter) };
        if let Some(header) = header.filter(|header| self.is_header(header)) {
            self.skip_title_of_next_table();
            self.end_table()?;
            self.table = Some(Table { line: source.line, header, rows: Vec::new() });
        } else if let Some((table, cells)) = self.table.as_mut().zip(cells) {
            if heads_totals(&cells) {
                self.notes.add(source.line, Note::Totals);
            } else {
                table.rows.push((source, cells));
            }
        } else if let Some((header, cells)) = self.start_without_header(&text) {
            self.table = Some(Table { line: source.line, header, rows: vec![(source, cells)] });
        } else {
            self.skip_title(Some((source.line, text)));
        }
        Ok(())
    }

    fn is_header(&self, row: &Header) -> bool {
        let kinds: Vec<_> = row.headings.iter().map(|heading| Kind::of(heading)).collect();
        let hands = kinds.iter().filter(|&&kind| kind == Kind::Hand).count();
        let is_named = row
            .columns
            .iter()
            .any(|&c| c.is_name() || matches!(c, Column::Email | Column::Timestamp));
        // A header with no rows and no word of answers, such as `Name,Q1`, gives way to any other.
        let open = self.table.as_ref().filter(|table| {
            !table.rows.is_empty() || table.header.names_answer() || table.first_asked().is_some()
        });
        // A pupil may be called Student, so `Student,3 3 8 8,` is a row of `Name,Hand,Answer`.
        let has_hand_cells = open.is_some_and(|table| table.header.names_hand());
        let is_answered_hand = |pair: &[Kind]| {
            pair == [Kind::Hand, Kind::Working]
                || has_hand_cells && pair == [Kind::Hand, Kind::Blank]
        };
        match open.map(|table| cell(&table.header.headings, 0)) {
            _ if kinds.windows(2).any(is_answered_hand) => false,
            _ if row.names_answer() && (is_named || row.names_hand()) || hands > 0 && is_named => {
                true
            }
            Some(first) => !first.is_empty() && first == row.headings[0],
            None if row.names_answer() => true,
            None if kinds.contains(&Kind::Working) => false,
            None => {
                is_named
                    || hands > 1
                    || hands > 0 && (row.known() > 0 || kinds.ends_with(&[Kind::Hand]))
            }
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
        let title = self.table.as_mut().and_then(Table::take_title);
        self.skip_title(title);
    }

    fn end_table(&mut self) -> Result<(), Problem> {
        self.skip_title(None);
        let Some(mut table) = self.table.take() else { return Ok(()) };
        let on_line = move |problem: Problem| Problem::OnLine(table.line, problem.into());
        let Some(layout) =
            Layout::choose(&mut table, self.terms, self.picks, self.notes).map_err(on_line)?
        else {
            // What looked like a table was a block of titles, such as `Name,Ava` above `Class,3B`.
            let heading = Some((table.line, table.header.headings))
                .filter(|(_, cells)| !cells.concat().is_empty());
            for (line, cells) in heading
                .into_iter()
                .chain(table.rows.into_iter().map(|(at, cells)| (at.line, cells)))
            {
                self.notes.add(line, Note::Title(cells.join(", ")));
            }
            return Ok(());
        };
        self.any_header = true;
        for (source, cells) in table.rows {
            let header = &table.header;
            let mut entry = |(asked, answer): &(Asked, usize)| {
                let hand = match asked {
                    Asked::Heading(puzzle) => {
                        return source.entry(Ok(puzzle.clone()), text_at(&cells, *answer));
                    }
                    Asked::Column(place) => header.hand_from(*place, &cells),
                    Asked::Row => header.hand(&cells),
                };
                let read = |hand: String| {
                    header.puzzle(&hand, (source.line, &cells), self.terms, self.notes)
                };
                source.entry(hand.and_then(read), text_at(&cells, *answer))
            };
            // Of several questions in a row, a pupil may not have been set the last ones.
            let was_asked = |(asked, answer): &&(Asked, usize)| match asked {
                Asked::Column(hand) if layout.questions.len() > 1 => {
                    [*hand, *answer].iter().any(|&at| !cell(&cells, at).is_empty())
                }
                _ => true,
            };
            let entries = match header.refuse_overflow(&cells) {
                Err(problem) if layout.is_form => vec![source.entry(Err(problem), "")],
                _ => layout.questions.iter().filter(was_asked).map(&mut entry).collect(),
            };
            (self.take)(layout.who(&cells), entries);
            self.any_entry = true;
        }
        Ok(())
    }
}
