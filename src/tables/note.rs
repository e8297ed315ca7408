//! What was read from a file, and what had to be assumed.

use std::mem::{Discriminant, discriminant};

use crate::cards::{Hand, Puzzle, Target};

#[derive(Debug, PartialEq)]
pub(crate) enum TableNote {
    Sheet {
        name: String,
        others: Vec<String>,
    },
    GuessedEncoding(&'static str),
    Title(String),
    Totals,
    RowNumbers,
    OnlyTheHand(Hand),
    CountsUp,
    EmptyCell(Hand),
    IgnoredColumns(Vec<String>),
    NoTarget(Target),
    Read(Box<ColumnsRead>),
    AnswersLeftOut(ColumnName),
    MarkedAfresh,
    /// An answer is just the target, which is also what a CSV file keeps of a formula.
    BareTarget,
    NotAPupil(String),
    LostName(String),
    WhichNamesake(String),
    NameFromAbove,
    AnsweredTwice(String),
    /// A file of a folder has no pupil's answers.
    FilePassedOver,
}

#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// Each note with its line, which is 0 for a note on the whole file.
    pub list: Vec<(usize, TableNote)>,
    given_once: Vec<Discriminant<TableNote>>,
}

impl Notes {
    pub fn add(&mut self, line: usize, note: TableNote) {
        self.list.push((line, note));
    }

    /// Adds the note unless one of the same variant was added by this method before.
    pub fn add_once(&mut self, line: usize, note: TableNote) {
        if !self.given_once.contains(&discriminant(&note)) {
            self.given_once.push(discriminant(&note));
            self.add(line, note);
        }
    }
}

/// A column's place, counted from 0, and its heading, which may be empty.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColumnName {
    pub place: usize,
    pub heading: String,
}

/// Which columns of a table of answers were read, and as what.
#[derive(Debug, PartialEq)]
pub(crate) struct ColumnsRead {
    pub names: Vec<ColumnName>,
    /// The columns that tell namesakes apart.
    pub details: Vec<ColumnName>,
    /// The columns of answers whose hand is in the heading.
    pub asked: Vec<(usize, Puzzle)>,
    pub hands: Vec<ColumnName>,
    pub answers: Vec<ColumnName>,
    pub left_out: Vec<ColumnName>,
}

/// As a spreadsheet shows them: A to Z, then AA.
pub(crate) fn column_letters(place: usize) -> String {
    let before = if place < 26 { String::new() } else { column_letters(place / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}
