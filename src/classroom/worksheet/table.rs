//! A worksheet as a table to fill in, which `mark` takes back.

use std::io;

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::Booklet;
use super::question::typed_hand;
use crate::classroom::spreadsheet::{self, Spreadsheet, house_rules};

struct Column {
    heading: &'static str,
    /// In characters.
    width: u8,
    cells: Vec<Cell>,
}

#[derive(Clone)]
enum Cell {
    Number(u32),
    Text(String),
}

pub(super) fn csv(booklet: &Booklet) -> io::Result<Vec<u8>> {
    let columns = columns(booklet);
    let headings = columns.iter().map(|column| column.heading).collect_vec();
    let mut bytes = Vec::new();
    let mut table = Spreadsheet::new(&mut bytes, &headings)?;
    for row in 0..columns[0].cells.len() {
        let cells = columns.iter().map(|column| match &column.cells[row] {
            Cell::Number(number) => number.to_string(),
            Cell::Text(text) => text.clone(),
        });
        table.row(&cells.collect_vec())?;
    }
    table.finish()?;
    Ok(bytes)
}

/// Every cell that is typed in has the format Text, so `7-3` stays an answer and does not become a
/// date, and `-1+25` is not worked out.
pub(super) fn workbook(booklet: &Booklet) -> Result<Vec<u8>, XlsxError> {
    let as_text = Format::new().set_num_format("@").set_num_format_index(49);
    let as_number = Format::new().set_align(rust_xlsxwriter::FormatAlign::Left);
    let as_heading = as_text.clone().set_bold();
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_freeze_panes(1, 0)?;
    for (place, column) in (0..).zip(columns(booklet)) {
        sheet.set_column_width(place, column.width)?;
        // This also covers the rows that a teacher adds below ours.
        sheet.set_column_format(place, &as_text)?;
        sheet.write_string_with_format(0, place, column.heading, &as_heading)?;
        for (row, cell) in (1..).zip(column.cells) {
            match cell {
                Cell::Number(n) => sheet.write_number_with_format(row, place, n, &as_number)?,
                Cell::Text(text) => sheet.write_string_with_format(row, place, text, &as_text)?,
            };
        }
    }
    workbook.save_to_buffer()
}

/// The sheet's number and the house rules are left out for one sheet and standard rules.
fn columns(booklet: &Booklet) -> Vec<Column> {
    let [name, sheet, number, hand, target, answer, rules_heading] = booklet.words.table_columns;
    let sheets = &booklet.sheets;
    let puzzles = sheets.iter().flat_map(|sheet| &sheet.questions).map(|one| &one.puzzle);
    let puzzles = puzzles.collect_vec();
    let rules = puzzles.first().map(|it| house_rules(it.terms.rules)).unwrap_or_default();

    let repeated = |text: &str| vec![Cell::Text(text.to_owned()); puzzles.len()];
    let sheet_numbers =
        (1..).zip(sheets).flat_map(|(n, sheet)| vec![Cell::Number(n); sheet.questions.len()]);
    let numbers = sheets.iter().flat_map(|sheet| (1..).take(sheet.questions.len()));
    let hands = puzzles.iter().map(|puzzle| Cell::Text(hand_cell(&typed_hand(&puzzle.hand))));
    let targets = puzzles.iter().map(|puzzle| Cell::Number(puzzle.terms.target.get().into()));

    let mut columns = vec![Column { heading: name, width: 20, cells: repeated("") }];
    if sheets.len() > 1 {
        columns.push(Column { heading: sheet, width: 8, cells: sheet_numbers.collect() });
    }
    columns.push(Column { heading: number, width: 6, cells: numbers.map(Cell::Number).collect() });
    columns.push(Column { heading: hand, width: 20, cells: hands.collect() });
    columns.push(Column { heading: target, width: 8, cells: targets.collect() });
    columns.push(Column { heading: answer, width: 36, cells: repeated("") });
    if !rules.is_empty() {
        columns.push(Column { heading: rules_heading, width: 26, cells: repeated(&rules) });
    }
    columns
}

/// In CSV, a spreadsheet could take two or three cards for a date, and a leading minus for a
/// formula.
fn hand_cell(hand: &str) -> String {
    let is_safe = hand.split(' ').count() >= 4 && !hand.contains('-');
    if is_safe { hand.to_owned() } else { spreadsheet::cards(hand) }
}
