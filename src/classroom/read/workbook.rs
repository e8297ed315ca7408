//! Reads one sheet of an `.xlsx` workbook as tab-separated rows, like those of a text file.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};
use itertools::Itertools;

use super::Notes;
use super::cells::SEPARATORS;
use crate::lines::{MAX_LINE_BYTES, Row};
use crate::text::{Note, Problem, TableFault};

/// The limit on a workbook, both as a file and unpacked.
const MAX_MEGABYTES: u64 = 32;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
const TOO_LARGE: TableFault = TableFault::WorkbookTooLarge { megabytes: MAX_MEGABYTES };

/// The rows of the sheet named `tab`, or else of the first visible sheet that has any.
pub(super) fn rows(
    source: impl Read,
    tab: Option<&str>,
    notes: &mut Notes,
) -> Result<Vec<Row>, Problem> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(&bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible =
        book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names = visible.map(|sheet| sheet.name.clone()).collect_vec();
    for name in names.iter().filter(|name| tab.is_none_or(|tab| name.eq_ignore_ascii_case(tab))) {
        let rows = sheet_rows(&mut book, name)?;
        if tab.is_some() || !rows.is_empty() {
            let others = names.iter().filter(|other| *other != name).cloned().collect();
            notes.add(0, Note::Sheet { name: name.clone(), others });
            return Ok(rows);
        }
    }
    tab.map_or(Ok(Vec::new()), |tab| Err(TableFault::NoSuchSheet(tab.to_owned(), names).into()))
}

fn damaged(_: impl std::error::Error) -> TableFault {
    TableFault::BadWorkbook
}

/// The sizes that a zip declares may be false, so each part is unpacked up to its declared size.
fn check_size(bytes: &[u8]) -> Result<(), TableFault> {
    let within_limit = |size| if size <= MAX_BYTES.into() { Ok(()) } else { Err(TOO_LARGE) };
    within_limit(bytes.len() as u128)?;
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut total = 0;
    (0..zip.len()).try_for_each(|index| {
        let part = zip.by_index(index).map_err(damaged)?;
        let declared = part.size();
        total += u128::from(declared);
        within_limit(total)?;
        let unpacked = io::copy(&mut part.take(declared + 1), &mut io::sink()).map_err(damaged)?;
        if unpacked == declared { Ok(()) } else { Err(TableFault::BadWorkbook) }
    })
}

/// Cell by cell, since calamine's `Range` would allocate every empty cell up to the farthest one.
fn sheet_rows(book: &mut Xlsx<Cursor<Vec<u8>>>, name: &str) -> Result<Vec<Row>, TableFault> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = Vec::<Row>::new();
    let mut last_column = 0;
    let mut size = 0;
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        let line = cell.pos.0 as usize + 1;
        let column = cell.pos.1 as usize;
        let text = cell_text(cell.value, cell.formula);
        if text.is_empty() {
            continue;
        } else if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, text: String::new(), is_cut: false });
            last_column = 0;
        }
        let tabs = column.checked_sub(last_column).ok_or(TableFault::BadWorkbook)?;
        last_column = column;
        size += (tabs + text.len()) as u64;
        let row = rows.last_mut().filter(|_| size <= MAX_BYTES).ok_or(TOO_LARGE)?;
        row.text.extend(["\t".repeat(tabs), text]);
        row.is_cut = row.text.len() > MAX_LINE_BYTES;
    }
    Ok(rows)
}

fn cell_text(value: DataRef, formula: Option<String>) -> String {
    let text = match (value, formula) {
        // A pupil who typed `=8/(3-8/3)` made a formula, whose value would be just 24.
        (_, Some(sum)) if !sum.is_empty() && !sum.contains(char::is_alphabetic) => sum,
        (DataRef::DateTime(date), _) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        (value, _) => Data::from(value).to_string().replace("\r\n", "\n"),
    };
    let needs_quotes = text.contains(SEPARATORS) || text.contains(['"', '\n', '\r']);
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
