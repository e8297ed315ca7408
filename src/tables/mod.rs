//! Reads lists of hands, tables of answers and class lists, from text or a workbook.
//!
//! ```text
//! file → grid: rows of typed cells → header::Finder ─┬→ hands:      a row at a time
//!                                                    ├→ answers:    a table at a time
//!                                                    └→ class_list: a table at a time
//! ```
//!
//! What cannot be read is a [`TableFault`], and whatever is assumed is told in a [`TableNote`].

mod answers;
mod cells;
mod class_list;
mod fault;
mod grid;
mod hands;
mod header;
mod json;
mod note;
mod paths;
mod table;
#[cfg(test)]
pub(crate) mod test_workbook;

pub(crate) use self::answers::{
    AnswerRow, Correction, EarlierMark, Picks, RoomHand, RowOwner, read_answers,
};
pub(crate) use self::cells::{Loss, calls_impossible, is_no_answer};
pub(crate) use self::class_list::ClassList;
pub(crate) use self::fault::TableFault;
pub(crate) use self::grid::Decoding;
pub(crate) use self::hands::{ListKind, ListReader, read_faces, read_puzzle, read_signs};
pub(crate) use self::header::Role;
pub(crate) use self::note::{ColumnName, ColumnsRead, Notes, TableNote, column_letters};
pub(crate) use self::paths::{extension, tables_in, typed_paths};
use crate::cards::Puzzle;

/// One hand of the input with its answer, or the reason why a row gave no hand.
#[derive(Debug)]
pub(crate) struct TableEntry {
    pub puzzle: Result<Puzzle, TableFault>,
    /// Empty if there is none.
    pub answer: String,
    pub origin: PlaceInFile,
}

/// Where in its file an entry is.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlaceInFile {
    pub line: usize,
    /// The `id` of a JSON line, which is copied to its result.
    pub id: Option<Box<serde_json::Value>>,
}

impl TableEntry {
    fn new(line: usize, puzzle: Result<Puzzle, TableFault>, answer: &str) -> Self {
        Self { puzzle, answer: answer.to_owned(), origin: PlaceInFile { line, id: None } }
    }

    fn refused(line: usize, fault: TableFault) -> Self {
        Self::new(line, Err(fault), "")
    }
}
