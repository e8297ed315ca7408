//! Reads lists of hands and tables of answers, as text or as a workbook.
//!
//! `records` turns the input into rows. `list` reads each row as it arrives, for `solve`, `check`
//! and `--hands`. `class` collects a whole table first, so that `layout` can decide each column from
//! its heading and its cells together. Whatever is assumed is reported in a [`Note`].

mod answer_line;
mod bare;
mod cells;
mod chooser;
mod class;
mod header;
mod headings;
mod json;
mod layout;
mod list;
mod names;
mod picks;
mod question;
mod records;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod workbook;

use std::mem::{Discriminant, discriminant};

pub(super) use self::cells::{calls_impossible, is_no_answer};
pub(super) use self::class::{Who, read_class};
pub(super) use self::headings::Column;
pub(crate) use self::list::{Reader, Wanted};
pub(super) use self::names::read_names;
pub(crate) use self::picks::Picks;
pub(crate) use self::records::{Decoding, Records};
pub(crate) use self::terms::{read_faces, read_puzzle, read_signs};
use crate::cards::Puzzle;
use crate::text::{Note, Problem};

/// One hand of the input with its answer, or the reason why a row gave no hand.
#[derive(Debug)]
pub(crate) struct Entry {
    pub puzzle: Result<Puzzle, Problem>,
    /// Empty if there is none.
    pub answer: String,
    pub source: Source,
}

/// The row that an entry came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub line: usize,
    /// The `id` of a JSON line, which is copied to its result.
    pub id: Option<Box<serde_json::Value>>,
    /// The guessed encoding, if a wrong guess could have garbled this row.
    pub doubtful_encoding: Option<&'static str>,
}

impl Source {
    fn entry(&self, puzzle: Result<Puzzle, Problem>, answer: &str) -> Entry {
        Entry { puzzle, answer: answer.to_owned(), source: self.clone() }
    }

    /// Adds the line to a problem, and the encoding if that is in doubt.
    pub fn locate(&self, problem: Problem) -> Problem {
        Problem::OnLine(self.line, problem.in_guessed_encoding(self.doubtful_encoding).into())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// Each note with its line.
    pub list: Vec<(usize, Note)>,
    given_once: Vec<Discriminant<Note>>,
}

impl Notes {
    pub(super) fn add(&mut self, line: usize, note: Note) {
        self.list.push((line, note));
    }

    /// Adds the note unless one of the same variant was added by this method before.
    pub(super) fn add_once(&mut self, line: usize, note: Note) {
        if !self.given_once.contains(&discriminant(&note)) {
            self.given_once.push(discriminant(&note));
            self.add(line, note);
        }
    }
}
