//! Reads a class list: its pupils, all of them and no others.

mod bare;
mod headed;
mod labels;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::grid::{self, Fit, Grid, GridRow, Separator};
use super::header::{Finder, Header, RowKind, Sought};
use super::table::FilledTable;
use super::{ColumnName, Decoding, Notes, TableFault, TableNote, extension, typed_paths};
use crate::language::Lang;
use crate::order::OrderBy;

const MAX_ROWS: usize = 5000;
/// A sheet with no header is a list for sure if it has this many names.
const NAMES_IN_A_SURE_LIST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedPupil {
    /// The full name. Separate columns are joined in spoken order, and a single cell keeps
    /// its order.
    pub name: String,
    /// An email, a number or a class, which may tell namesakes apart. It may be empty.
    pub detail: String,
}

#[derive(Debug, Default)]
pub(crate) struct ClassList {
    /// In the list's order.
    pub pupils: Vec<ListedPupil>,
    /// `None` if the names were pasted.
    pub file: Option<PathBuf>,
    /// The columns that the names were in. Empty for a plain list.
    pub columns: Vec<ColumnName>,
    /// Which sheet was read, and each row that was skipped.
    pub notes: Notes,
}

impl ClassList {
    pub fn from_file(path: &Path, decoding: Decoding) -> Result<Self, TableFault> {
        let list = Self::read(File::open(path)?, decoding)?;
        Ok(Self { file: Some(path.to_owned()), ..list })
    }

    /// From pasted names, or from the file whose path was typed or dropped on the terminal.
    pub fn from_typed(text: &str, lang: Lang) -> Result<Self, TableFault> {
        if let [path] = &typed_paths(text)[..]
            && !text.trim().contains(['\n', '\r'])
            && (path.is_file() || is_meant_as_path(path))
        {
            return Self::from_file(path, Decoding::guessing(lang));
        }
        let decoding = Decoding { encoding: Some(UTF_8), tab: None, lang };
        Self::read(Cursor::new(text.to_owned()), decoding)
    }

    pub fn names(&self) -> Vec<String> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }

    fn read(source: impl Read + 'static, decoding: Decoding) -> Result<Self, TableFault> {
        let mut list = Self::default();
        let grid = grid::open(source, decoding, &fit, &mut list.notes)?;
        list.read_grid(grid)?;
        list.notes.list.order_by(|&(line, _)| line);
        Ok(list)
    }

    /// Returns whether the names were under a header.
    fn read_grid(&mut self, grid: Grid) -> Result<bool, TableFault> {
        let mut finder = Finder::new(grid, Sought::Names);
        let mut tables = Vec::<(Header, Vec<GridRow>)>::new();
        let mut lines = Vec::new();
        let mut rows = 0;
        while let Some(found) = finder.next(&mut self.notes)? {
            rows += usize::from(!matches!(found, RowKind::Nothing));
            match found {
                _ if rows > MAX_ROWS => return Err(TableFault::ListTooLong { rows: MAX_ROWS }),
                RowKind::Nothing | RowKind::RepeatedHeader => {}
                RowKind::Fault(line, fault) => return Err(fault.on_line(line)),
                RowKind::Json(line) => return Err(TableFault::NotOneName.on_line(line.number)),
                RowKind::Header(header) => tables.push((header, Vec::new())),
                RowKind::Row(row, _) => {
                    if let Some((_, rows)) = tables.last_mut() {
                        rows.push(row);
                    }
                }
                RowKind::Line(line) => {
                    let first = finder.grid.separators(&line.text).first().copied();
                    let separator = first.unwrap_or(Separator::Character('\t'));
                    let row = finder.grid.split(separator, false)?.row?;
                    lines.push(bare::BareRow { row, separator, text: line.text });
                }
            }
        }
        for (header, rows) in tables {
            headed::read(FilledTable::new(header, rows), self)?;
        }
        let is_headed = !self.pupils.is_empty();
        if is_headed {
            for line in lines {
                self.notes.add(line.row.line, TableNote::Title(line.row.quoted()));
            }
        } else {
            self.columns.clear();
            bare::read(lines, self)?;
        }
        if self.pupils.is_empty() { Err(TableFault::NoNames) } else { Ok(is_headed) }
    }

    fn add(&mut self, line: usize, name: String, detail: String) -> Result<(), TableFault> {
        if name.contains(['<', '>']) || name.contains(char::is_control) {
            return Err(TableFault::NotOneName.on_line(line));
        } else if name.contains("??") || name.contains('\u{fffd}') {
            self.notes.add_once(line, TableNote::LostName(name.clone()));
        }
        self.pupils.push(ListedPupil { name, detail });
        Ok(())
    }
}

fn fit(sheet: Grid) -> Fit {
    let mut list = ClassList::default();
    match list.read_grid(sheet) {
        Err(_) => Fit::No,
        // A cover sheet may have `Name` beside the teacher's.
        Ok(true) if list.pupils.len() > 1 => Fit::Yes,
        Ok(_) if list.pupils.len() >= NAMES_IN_A_SURE_LIST => Fit::Yes,
        Ok(is_headed) => Fit::Perhaps(list.pupils.len() + usize::from(is_headed)),
    }
}

/// A mistyped path is reported as one, and is not taken for a pupil.
fn is_meant_as_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    text.starts_with('/')
        || text.contains('\\')
        || ["csv", "tsv", "txt", "xls", "xlsx", "ods", "zip"].contains(&extension(path).as_str())
}
