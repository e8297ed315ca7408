//! Reads a list of hands a row at a time, so that a pipe is answered as it is written.

use std::io::Read;

use itertools::Itertools;

use super::bare::{self, BareRows};
use super::cells::{self, Splitter, without_comment};
use super::header::Header;
use super::headings::{Column, heads_totals};
use super::records::Record;
use super::{Decoding, Entry, Notes, Records, answer_line, json};
use crate::cards::{Puzzle, Terms};
use crate::parser::{card_count, looks_like_cards};
use crate::text::{Note, Problem, TableFault};

/// What a command needs of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Hands,
    /// A hand and an answer on every line. There are no titles and no header.
    AnswerLines,
}

pub(crate) struct Reader {
    /// What the last line gave, for the caller to take.
    pub entry: Option<Entry>,
    pub notes: Notes,
    pub records: Records,
    terms: Terms,
    wanted: Wanted,
    splitter: Splitter,
    /// With its line.
    header: Option<(usize, Header)>,
    bare: BareRows,
    any_title: bool,
    any_entry: bool,
}

impl Reader {
    pub fn open(
        source: impl Read + 'static,
        decoding: Decoding,
        terms: Terms,
        wanted: Wanted,
    ) -> Result<Self, Problem> {
        let (entry, mut notes, header, bare, any_title, any_entry) = Default::default();
        let records = Records::open(source, decoding, &mut notes)?;
        let splitter = Splitter::default();
        Ok(Self {
            entry,
            notes,
            records,
            terms,
            wanted,
            splitter,
            header,
            bare,
            any_title,
            any_entry,
        })
    }

    /// Reads one row, or returns false at the end. A bad row is an entry like any other; an error
    /// here means that the input as a whole cannot be read.
    pub fn read_line(&mut self) -> Result<bool, Problem> {
        let may_span = |text: &str| {
            let may_be_header = !self.any_entry && !looks_like_cards(text);
            self.wanted == Wanted::Hands && (self.header.is_some() || may_be_header)
        };
        let Some(Record { source, text, fault }) = self.records.next(may_span)? else {
            let has_only_headings = !self.any_entry && (self.any_title || self.header.is_some());
            let no_hands =
                Problem::NoHands.in_guessed_encoding(self.records.guessed_legacy_encoding());
            return if has_only_headings { Err(no_hands) } else { Ok(false) };
        };
        let line = source.line;
        let terms = self.terms;
        self.entry = match (self.wanted, fault) {
            // A fast path for the commonest row, which holds nothing but numbers.
            (Wanted::Hands, None) if self.header.is_none() && bare::is_plain(&text) => {
                Some(source.entry(self.bare.read(line, &text, terms, &mut self.notes), ""))
            }
            _ if !self.any_entry && json::starts_document(&text) => {
                return Err(TableFault::JsonDocument.into());
            }
            (Wanted::AnswerLines, Some(_)) => Some(answer_line::read(&source, &text, true, terms)),
            (_, Some(fault)) => Some(source.entry(Err(fault), "")),
            (wanted, _) if json::is_object(&text) => {
                Some(json::read(source, &text, terms, wanted == Wanted::AnswerLines).0)
            }
            (Wanted::AnswerLines, _) if cells::is_blank(&text) => None,
            (Wanted::AnswerLines, _) => Some(answer_line::read(&source, &text, false, terms)),
            (Wanted::Hands, _) => {
                self.read_row(line, &text)?.map(|puzzle| source.entry(puzzle, ""))
            }
        };
        self.any_entry |= self.entry.is_some();
        Ok(true)
    }

    /// `None` for a row that is not meant as a hand: a header, a title, a comment or totals.
    fn read_row(
        &mut self,
        line: usize,
        text: &str,
    ) -> Result<Option<Result<Puzzle, Problem>>, Problem> {
        if cells::is_filler(text, self.header.is_some()) {
            return Ok(None);
        }
        self.drop_header_that_was_a_title(text);
        let puzzle = self.puzzle(line, text);
        if !matches!(puzzle, Some(Err(_))) {
            return Ok(puzzle);
        } else if let Some(header) = Header::split(text, &mut self.splitter).filter(explains_rows) {
            header.refuse_two_targets().map_err(|problem| Problem::OnLine(line, problem.into()))?;
            // A misspelt heading would lose a card.
            if header.has(Column::Unknown) && !header.cards().is_empty() {
                let unknown = header.places(Column::Unknown).map(|at| header.headings[at].clone());
                self.notes.add(line, Note::IgnoredColumns(unknown.collect()));
            }
            self.header = Some((line, header));
        } else if text.starts_with('#') && text[1..].starts_with([',', ';', '\t']) {
            // It is a comment after all, and not a header whose first heading is `#`.
        } else if self.header.is_none()
            && !self.any_entry
            && !looks_like_cards(without_comment(text))
        {
            self.any_title = true;
            self.notes.add(line, Note::Title(text.to_owned()));
        } else {
            return Ok(puzzle);
        }
        Ok(None)
    }

    fn puzzle(&mut self, line: usize, text: &str) -> Option<Result<Puzzle, Problem>> {
        if let Some((_, header)) = &self.header {
            let is_for_cards =
                |c: &Column| matches!(c, Column::Card(_) | Column::Hand | Column::Unnamed);
            let text =
                if header.columns.iter().all(is_for_cards) { without_comment(text) } else { text };
            let cells = self.splitter.split(text, header.separator);
            if cells == header.headings {
                return None;
            } else if heads_totals(&cells) {
                self.notes.add(line, Note::Totals);
                return None;
            }
            // A typed list may have `A,B,C,D` above `3 3 8 8`, which is then read as a bare row.
            if cells.len() > 1
                || [Column::RowNumber, Column::Id, Column::Target]
                    .map(|c| header.has(c))
                    .contains(&true)
            {
                let read = |hand: String| {
                    header.puzzle(&hand, (line, &cells), self.terms, &mut self.notes)
                };
                return Some(header.hand(&cells).and_then(read));
            }
        }
        Some(self.bare.read(line, without_comment(text), self.terms, &mut self.notes))
    }

    /// `Level,Easy` has one known heading. It was a title if the first row has another width.
    fn drop_header_that_was_a_title(&mut self, text: &str) {
        let is_title = |(_, header): &mut (usize, Header)| {
            let is_doubtful = !self.any_entry && header.known() == 1 && header.has(Column::Unknown);
            is_doubtful
                && bare::is_plain(text)
                && self.splitter.split(text, header.separator).len() != header.columns.len()
        };
        if let Some((line, title)) = self.header.take_if(is_title) {
            self.notes.add(line, Note::Title(title.headings.iter().join(", ")));
        }
    }
}

/// Whether a row is the header of a list. It need not name the hand: if it names any column of
/// numbers, the rows below cannot be read as bare cards.
fn explains_rows(header: &Header) -> bool {
    let numeric = [Column::RowNumber, Column::Id, Column::Year, Column::Target, Column::Figure];
    // `Target,36`, `7,3 3 8 8,puzzle` and `A,A,K,Q` are not headers.
    let numbers = header.headings.iter().filter(|heading| heading.contains(char::is_numeric));
    match numbers.map(|heading| card_count(heading)).max().unwrap_or(0) {
        most_cards if most_cards >= 3 || header.places(Column::Card(1)).count() > 1 => false,
        0 if !header.names_hand() => {
            header.has(Column::Unknown) && numeric.iter().any(|&c| header.has(c))
        }
        most_cards => header.names_hand() && (most_cards == 0 || header.known() > 1),
    }
}
