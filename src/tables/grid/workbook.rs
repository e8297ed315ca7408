//! Rows of cells from a sheet of an `.xlsx` workbook.

use std::io::Cursor;

use calamine::{Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::file::{Fit, MAX_BYTES, TOO_LARGE, damaged};
use super::{CellType, Grid, GridCell, GridRow};
use crate::order::OrderBy;
use crate::tables::{Notes, TableFault, TableNote};

/// Whether a sheet holds what is wanted is judged by this many rows.
const ROWS_TRIED: usize = 1000;

struct Workbook {
    sheets: Xlsx<Cursor<Vec<u8>>>,
    /// A shared string or a merged cell is stored once and read many times, so the size of the
    /// file does not limit that of its cells.
    bytes_read: u64,
}

/// The sheet named `tab`, or else the first visible worksheet that fits best.
pub(super) fn open(
    bytes: Vec<u8>,
    tab: Option<&str>,
    fit: &dyn Fn(Grid) -> Fit,
    notes: &mut Notes,
) -> Result<Grid, TableFault> {
    let sheets = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let all = sheets.sheets_metadata().iter();
    let visible =
        all.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let names = visible.map(|sheet| sheet.name.clone()).collect_vec();
    let mut book = Workbook { sheets, bytes_read: 0 };
    let chosen = match tab {
        Some(tab) => {
            let missing =
                || TableFault::NoSuchSheet { wanted: tab.to_owned(), sheets: names.clone() };
            let name =
                names.iter().find(|name| name.eq_ignore_ascii_case(tab)).ok_or_else(missing)?;
            Some((name, book.rows(name)?))
        }
        None => book.best_sheet(&names, fit)?,
    };
    let Some((name, rows)) = chosen else { return Ok(Grid::Sheet([].into())) };
    let others = names.iter().filter(|other| *other != name).cloned().collect();
    notes.add(0, TableNote::Sheet { name: name.clone(), others });
    Ok(Grid::Sheet(rows.into()))
}

impl Workbook {
    /// `None` if every sheet is empty.
    fn best_sheet<'a>(
        &mut self,
        names: &'a [String],
        fit: &dyn Fn(Grid) -> Fit,
    ) -> Result<Option<(&'a String, Vec<GridRow>)>, TableFault> {
        let mut best = None;
        let mut best_fit = None;
        for name in names {
            let rows = self.rows(name)?;
            let first_rows = || Grid::Sheet(rows.iter().take(ROWS_TRIED).cloned().collect());
            let this_fit = match names {
                _ if rows.is_empty() => None,
                [_] => Some(Fit::Yes),
                _ => Some(fit(first_rows())),
            };
            if this_fit > best_fit {
                best_fit = this_fit;
                best = Some((name, rows));
            }
            if best_fit == Some(Fit::Yes) {
                break;
            }
        }
        Ok(best)
    }

    /// Cell by cell, since calamine's `Range` would allocate every empty cell up to the farthest.
    fn rows(&mut self, name: &str) -> Result<Vec<GridRow>, TableFault> {
        let merges = self.sheets.merge_cells_by_sheet_name(name).map_err(damaged)?;
        let mut cells = self.sheets.worksheet_cells_reader(name).map_err(damaged)?;
        let mut rows = Vec::<GridRow>::new();
        while let Some(found) = cells.next_cell_with_formula().map_err(damaged)? {
            let line = found.pos.0 as usize + 1;
            let place = u16::try_from(found.pos.1).map_err(damaged)?;
            let (text, kind) = content(found.value, found.formula);
            count(&mut self.bytes_read, &text)?;
            let Some(cell) = GridCell::new(place, &text, kind) else { continue };
            let width = cell.place() + 1;
            match rows.last_mut() {
                Some(row) if (row.line, row.width) >= (line, width) => {
                    return Err(TableFault::BadWorkbook);
                }
                Some(row) if row.line == line => {
                    row.width = width;
                    row.cells.push(cell);
                }
                _ => rows.push(GridRow { line, width, cells: vec![cell] }),
            }
        }
        fill_merged_ranges(&mut rows, &merges, &mut self.bytes_read)?;
        Ok(rows)
    }
}

fn count(bytes_read: &mut u64, text: &str) -> Result<(), TableFault> {
    *bytes_read += (text.len() + size_of::<GridCell>()) as u64;
    if *bytes_read <= 2 * MAX_BYTES { Ok(()) } else { Err(TOO_LARGE) }
}

/// A merged cell covers its columns, and is copied into each of its rows that has any other cell.
fn fill_merged_ranges(
    rows: &mut [GridRow],
    merges: &[Dimensions],
    bytes_read: &mut u64,
) -> Result<(), TableFault> {
    let mut copies = Vec::new();
    for &Dimensions { start: (top, left), end: (bottom, right) } in merges {
        let Ok(first) = rows.binary_search_by_key(&(top as usize + 1), |row| row.line) else {
            continue;
        };
        let cells = &mut rows[first].cells;
        let Ok(at) = cells.binary_search_by_key(&(left as usize), GridCell::place) else {
            continue;
        };
        cells[at].merge_up_to(u16::try_from(right).map_err(damaged)?);
        let mut copy = cells[at].clone();
        copy.is_from_above = true;
        let below = (first + 1..rows.len()).take_while(|&at| rows[at].line <= bottom as usize + 1);
        for at in below {
            count(bytes_read, &copy.text)?;
            copies.push((at, copy.clone()));
        }
    }
    for (at, copy) in copies {
        rows[at].width = rows[at].width.max(copy.place() + 1);
        rows[at].cells.push(copy);
    }
    for row in rows {
        // Some programs keep values hidden under a merged cell.
        row.cells.order_by(|cell| (cell.place(), !cell.is_from_above));
        row.cells.dedup_by(|cell, before| before.places().contains(&cell.place()));
        row.cells.shrink_to_fit();
    }
    Ok(())
}

fn content(value: DataRef, formula: Option<String>) -> (String, CellType) {
    // A pupil who typed `=8/(3-8/3)` made a formula, whose value would be just 24. With `x` for
    // times, it would be an error.
    let has_no_value = matches!(value, DataRef::Error(_) | DataRef::Empty);
    let is_reference = |c: char| c.is_alphabetic() && !(has_no_value && matches!(c, 'x' | 'X'));
    if let Some(sum) = formula.filter(|sum| !sum.is_empty() && !sum.contains(is_reference)) {
        return (sum, CellType::Text);
    }
    match value {
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let (.., hour, minute, _, _) = time.to_ymd_hms_milli();
            (format!("{hour:02}:{minute:02}"), CellType::Date)
        }
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            (format!("{year}-{month:02}-{day:02}"), CellType::Date)
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text, CellType::Date),
        DataRef::Error(error) => (error.to_string(), CellType::Error),
        value => (Data::from(value).to_string().replace("\r\n", "\n"), CellType::Text),
    }
}
