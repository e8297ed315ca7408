//! The one reader of lists and tables: lines go in, and hands come out with their answers.
//!
//! A line is a JSON object, a header, a row under a header, or a bare row. No number becomes a
//! card unless its place says that it is one; where the reader has to assume, it leaves a [`Note`].

mod answer_line;
mod bare;
mod cells;
mod header;
mod headings;
mod json;
mod question;
mod quoted;
mod row;
mod terms;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::mem::{Discriminant, discriminant};

use encoding_rs::{Encoding, UTF_8};

use self::bare::BareRows;
use self::header::Header;
pub(crate) use self::terms::{read_faces, read_puzzle, read_signs};
use crate::cards::Puzzle;
use crate::cards::Terms;
use crate::lines::{Row, Rows};
use crate::parser::looks_like_cards;
use crate::text::{Note, Problem, TableFault};

/// What a command needs of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Hands,
    /// A hand and an answer on every line. There are no titles and no header.
    AnswerLines,
    /// A table of pupils' answers.
    Class,
}

/// One hand of the input, or the reason why a row gave none.
#[derive(Debug)]
pub(crate) struct Entry {
    pub puzzle: Result<Puzzle, Problem>,
    pub source: Source,
}

/// Where a hand came from, and what came with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub line: usize,
    /// Empty if there is none.
    pub answer: String,
    /// Empty if there is none.
    pub pupil: String,
    /// A JSON line's own, to be passed through to its result.
    pub id: Option<serde_json::Value>,
    /// The guessed encoding, if a wrong guess could have spoilt this row.
    pub doubtful_encoding: Option<&'static str>,
}

impl Entry {
    fn new(line: usize, puzzle: Result<Puzzle, Problem>) -> Self {
        Self { puzzle, source: Source::at(line) }
    }

    fn failed(line: usize, problem: impl Into<Problem>) -> Self {
        Self::new(line, Err(problem.into()))
    }
}

impl Source {
    fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Adds the line to a problem, and the encoding if that is in doubt.
    pub fn locate(&self, problem: Problem) -> Problem {
        Problem::OnLine(self.line, problem.in_guessed_encoding(self.doubtful_encoding).into())
    }
}

/// What has been read and not yet taken.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub entries: Vec<Entry>,
    /// Each with its line.
    pub notes: Vec<(usize, Note)>,
    noted: Vec<Discriminant<Note>>,
}

impl Found {
    fn note_once(&mut self, line: usize, note: Note) {
        if !self.noted.contains(&discriminant(&note)) {
            self.noted.push(discriminant(&note));
            self.notes.push((line, note));
        }
    }
}

pub(crate) struct Reader {
    pub found: Found,
    rows: Rows,
    terms: Terms,
    wanted: Wanted,
    header: Option<Header>,
    header_line: usize,
    bare: BareRows,
    /// A row whose quoted cell goes on in the next line.
    unfinished: Option<Row>,
    any_title: bool,
    any_entry: bool,
    any_hand: bool,
}

impl Reader {
    pub fn open(
        source: impl Read + 'static,
        encoding: Option<&'static Encoding>,
        terms: Terms,
        wanted: Wanted,
    ) -> Result<Self, Problem> {
        let rows = Rows::in_encoding(source, encoding)?;
        if rows.is_workbook() {
            return Err(TableFault::Workbook.into());
        }
        let (found, header, header_line, bare, unfinished) = Default::default();
        let [any_title, any_entry, any_hand] = [false; 3];
        Ok(Self {
            found,
            rows,
            terms,
            wanted,
            header,
            header_line,
            bare,
            unfinished,
            any_title,
            any_entry,
            any_hand,
        })
    }

    /// Whether the next line can be had without waiting for input.
    pub fn has_line_ready(&self) -> bool {
        self.rows.has_row_ready()
    }

    /// Reads one line into [`Self::found`], or returns false at the end. A bad row is an entry
    /// like any other; an error here means that the input as a whole cannot be read.
    pub fn read_line(&mut self) -> Result<bool, Problem> {
        let Some(row) = self.rows.next_row()? else { return self.finish() };
        if let Some(row) = self.join_quoted_lines(row) {
            let first_new = self.found.entries.len();
            self.read_row(&row)?;
            let doubtful_encoding = self.doubtful_encoding(&row);
            for entry in &mut self.found.entries[first_new..] {
                entry.source.doubtful_encoding = doubtful_encoding;
                self.any_entry = true;
                self.any_hand |= entry.puzzle.is_ok();
            }
        }
        Ok(true)
    }

    fn finish(&mut self) -> Result<bool, Problem> {
        if let Some(row) = self.unfinished.take() {
            self.report_unclosed_quote(&row);
            return Ok(true);
        }
        let problem: Problem = match self.wanted {
            _ if self.any_entry => return Ok(false),
            Wanted::Class if self.header.is_some() => TableFault::NoRows.into(),
            Wanted::Class => TableFault::NoHeader.into(),
            Wanted::Hands if self.any_title || self.header.is_some() => Problem::NoHands,
            Wanted::Hands | Wanted::AnswerLines => return Ok(false),
        };
        Err(problem.in_guessed_encoding(self.guessed_legacy_encoding()))
    }

    /// UTF-8 is left out because bytes hardly ever pass for it by chance.
    pub fn guessed_legacy_encoding(&self) -> Option<&'static str> {
        self.rows.guessed_encoding().filter(|&guess| guess != UTF_8).map(Encoding::name)
    }

    fn doubtful_encoding(&self, row: &Row) -> Option<&'static str> {
        let guess = self.rows.guessed_encoding()?;
        let is_doubtful = |c: char| if guess == UTF_8 { c == '\u{fffd}' } else { !c.is_ascii() };
        row.text.contains(is_doubtful).then(|| guess.name())
    }

    fn read_row(&mut self, row: &Row) -> Result<(), Problem> {
        let (line, text) = (row.line, row.text.as_str());
        let entry = match self.wanted {
            // Nearly every row is such, and a long list should not pay for the rest.
            Wanted::Hands if self.header.is_none() && !row.is_cut && bare::is_plain(text) => {
                Entry::new(line, self.bare.read(line, text, self.terms, &mut self.found))
            }
            _ if !self.any_entry && json::starts_document(text) => {
                return Err(TableFault::JsonDocument.into());
            }
            Wanted::AnswerLines if row.is_cut => answer_line::read(row, self.terms),
            _ if row.is_cut => Entry::failed(line, Problem::LineTooLong),
            _ if json::is_object(text) => json::read(line, text, self.terms, self.wanted),
            Wanted::AnswerLines if cells::is_blank(text) => return Ok(()),
            Wanted::AnswerLines => answer_line::read(row, self.terms),
            Wanted::Hands | Wanted::Class => return self.read_table_row(line, text),
        };
        self.found.entries.push(entry);
        Ok(())
    }

    fn read_table_row(&mut self, line: usize, text: &str) -> Result<(), Problem> {
        // `#` may head the column of row numbers, and start each of them.
        let is_numbering = |c: char| match self.header {
            Some(_) => c.is_ascii_digit(),
            None => ",;\t".contains(c) && !self.any_entry,
        };
        let is_numbered = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(is_numbering));
        if cells::is_decoration(text) || cells::is_blank(text) && !is_numbered {
            return Ok(());
        }
        let may_be_header = !self.any_hand && text.contains(char::is_alphabetic);
        if may_be_header && self.read_header(line, text)? {
            return Ok(());
        }
        if let Some(title) =
            self.header.take_if(|header| !self.any_entry && header.is_title_above(text))
        {
            self.skip_title(self.header_line, &title.headings.join(", "));
        }
        match (&mut self.header, self.wanted) {
            (Some(header), _) => header.read_row(line, text, &mut self.bare, &mut self.found),
            (None, _) if is_numbered => {}
            (None, Wanted::Class) => self.read_class_row_with_no_header(line, text),
            (None, _) => self.read_bare_row(line, text)?,
        }
        Ok(())
    }

    /// Until a hand has been read, a later header replaces an earlier one.
    fn read_header(&mut self, line: usize, text: &str) -> Result<bool, Problem> {
        let header = Header::read(text, self.terms, self.wanted, self.header.is_some());
        let on_line = |problem: Problem| Problem::OnLine(line, problem.into());
        let Some(header) = header.map_err(on_line)? else { return Ok(false) };
        self.found.notes.extend(header.notes().map(|note| (line, note)));
        (self.header, self.header_line) = (Some(header), line);
        Ok(true)
    }

    fn read_bare_row(&mut self, line: usize, text: &str) -> Result<(), Problem> {
        let content = cells::without_comment(text);
        let puzzle = self.bare.read(line, content, self.terms, &mut self.found);
        if puzzle.is_err() {
            // Lists may have been joined, so a header counts even below bare rows.
            if self.read_header(line, text)? {
                return Ok(());
            } else if !self.any_entry && !looks_like_cards(content) {
                self.skip_title(line, text);
                return Ok(());
            }
        }
        self.found.entries.push(Entry::new(line, puzzle));
        Ok(())
    }

    fn read_class_row_with_no_header(&mut self, line: usize, text: &str) {
        self.header = Header::assumed(text, self.terms);
        match &mut self.header {
            Some(header) => {
                self.found.note_once(line, Note::ColumnsAssumed);
                header.read_row(line, text, &mut self.bare, &mut self.found);
            }
            None if self.any_entry => {
                self.found.entries.push(Entry::failed(line, TableFault::NoHeader));
            }
            None => self.skip_title(line, text),
        }
    }

    fn skip_title(&mut self, line: usize, text: &str) {
        self.any_title = true;
        self.found.notes.push((line, Note::Title(text.to_owned())));
    }
}
