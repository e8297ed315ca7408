//! The pupils of a list with no header.
//!
//! ```text
//! Ava Reed        1,Ava,Reed,F      Ava Reed,Cy Dunn      王一、李二、张三
//! Cole, Ben       2,Ben,Cole,M      Ben Cole,Di Fox
//! a name a line   a name in parts   two blocks            names in a row
//! ```

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ClassList;
use super::labels::{cleaned, is_label, is_sex};
use crate::order::{OrderBy, Ordered};
use crate::tables::cells::is_east_asian;
use crate::tables::grid::{GridRow, Separator};
use crate::tables::hands::is_row_number;
use crate::tables::{ColumnName, Role, TableFault, TableNote};

pub(super) struct BareRow {
    pub row: GridRow,
    pub separator: Separator,
    /// The line as it was typed.
    pub text: String,
}

/// A row with the cells that may be names or parts of one.
struct Named<'a> {
    line: &'a BareRow,
    /// By their columns.
    words: BTreeMap<usize, String>,
}

pub(super) fn read(mut lines: Vec<BareRow>, list: &mut ClassList) -> Result<(), TableFault> {
    // All that stands above a lone `Name` is titles.
    let is_heading = |line: &BareRow| {
        Role::named(&line.text) == Role::Name && !line.text.contains(char::is_numeric)
    };
    if let Some(heading) = lines.iter().position(is_heading).filter(|&at| at + 1 < lines.len()) {
        for title in lines.drain(..=heading).take(heading) {
            list.notes.add(title.row.line, TableNote::Title(title.row.quoted()));
        }
    }
    let mut rows = Vec::new();
    for line in &lines {
        let words = words(&line.row);
        if words.is_empty() {
            list.notes.add(line.row.line, TableNote::NotAPupil(line.row.quoted()));
        } else {
            rows.push(Named { line, words });
        }
    }
    let titles = rows.iter().take_while(|row| row.line.row.cells.len() == 1).count();
    if starts_with_headings(&rows[titles..]) {
        for Named { line, .. } in rows.drain(..=titles) {
            list.notes.add(line.row.line, TableNote::NotAPupil(line.row.quoted()));
        }
    }
    let columns = name_columns(&rows);
    let is_table =
        rows.iter().all(|row| !is_typed(row.line)) && rows.iter().any(|row| row.line.row.width > 1);
    let is_block = |place: &usize| has_label(&lines, *place) || is_numbered(&rows, *place);
    let has_whole_names = |place: &usize| mostly(&rows, *place, is_whole_name);
    let has_other_data =
        rows.iter().any(|row| !is_typed(row.line) && row.line.row.texts().any(is_detail));
    let is_sentence = |row: &Named| {
        is_typed(row.line) && (row.words.len() > 2 || row.line.text.contains(" and "))
    };
    let is_in_a_row = rows.len() == 1 && columns.len() > 2 && !has_other_data
        || rows.iter().any(is_sentence)
        || rows.iter().any(|row| row.line.separator == Separator::Character('、'));

    let used = if columns.len() == 1 || is_in_a_row || columns.iter().all(is_block) {
        Layout::NameInEach
    } else if columns.iter().all(has_whole_names) {
        // Beside a telephone number or an email, the second name may be a parent's.
        if has_other_data { Layout::Unclear } else { Layout::NameInEach }
    } else if is_table && columns.first().is_some_and(has_whole_names) {
        Layout::FirstColumn
    } else {
        Layout::Parts
    };
    let columns = if used == Layout::FirstColumn { &columns[..1] } else { &columns[..] };
    if is_table {
        list.columns =
            columns.iter().map(|&place| ColumnName { place, heading: String::new() }).collect();
    }
    match used {
        Layout::NameInEach | Layout::FirstColumn => add_each(&rows, columns, is_table, list),
        Layout::Parts => rows.iter().try_for_each(|row| add_joined(row, columns, list)),
        Layout::Unclear => Err(TableFault::NotOneName.on_line(rows[0].line.row.line)),
    }
}

/// What the columns of words are.
#[derive(PartialEq)]
enum Layout {
    NameInEach,
    /// A name, and other things about the pupil.
    FirstColumn,
    Parts,
    Unclear,
}

/// The cells of a row that may be names. Empty for a title, such as `Teacher,Ms Li`.
fn words(row: &GridRow) -> BTreeMap<usize, String> {
    let cells = row.cells.iter().map(|cell| (cell.place(), cleaned(&cell.text))).collect_vec();
    let is_word = |text: &str| text.contains(char::is_alphabetic) || text.contains("??");
    let is_plain =
        |text: &str| is_word(text) && !text.contains(|c: char| c.is_numeric() || c == '@');
    let first = cells.iter().find(|(_, text)| is_plain(text));
    // `Pupil 7`, or an email, is a name only if the row has no better one.
    let Some(first) = first.or_else(|| cells.iter().find(|(_, text)| is_word(text))) else {
        return BTreeMap::new();
    };
    if is_title(&first.1) {
        return BTreeMap::new();
    }
    let is_another = |text: &str| is_plain(text) && !is_sex(text) && !is_title(text);
    cells.iter().filter(|&cell| cell == first || is_another(&cell.1)).cloned().collect()
}

/// `Ben and Cy` may end a sentence of names.
fn is_title(text: &str) -> bool {
    !text.contains('@') && text.split(" and ").any(is_label)
}

/// Headings in any language: the first row has a word where every other has a number or an email.
fn starts_with_headings(rows: &[Named]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_code = |text: &str| text.contains(|c: char| c.is_numeric() || c == '@');
    let heads_codes = |&place: &usize| below.iter().all(|row| is_code(row.line.row.text(place)));
    below.len() > 1
        && first.words.len() > 1
        && !first.line.row.texts().any(is_code)
        && first.words.keys().any(heads_codes)
}

/// The columns of words, less those after the first whose few values repeat, as a house's do.
fn name_columns(rows: &[Named]) -> Vec<usize> {
    let all = rows.iter().flat_map(|row| row.words.keys().copied()).ordered().dedup();
    let is_category = |place: usize| {
        let words = column(rows, place).collect_vec();
        words.len() >= 6 && 3 * words.iter().unique().count() <= words.len()
    };
    let (categories, names): (Vec<_>, Vec<_>) = all.partition(|&place| is_category(place));
    // A class may have few Chinese surnames.
    let has_surnames = |&place: &usize| {
        mostly(rows, place, |word| is_east_asian(word) && word.chars().count() == 1)
    };
    if names.is_empty() {
        categories
    } else {
        categories.into_iter().filter(has_surnames).merge(names).collect()
    }
}

fn column<'a>(rows: &'a [Named], place: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().filter_map(move |row| row.words.get(&place).map(String::as_str))
}

fn mostly(rows: &[Named], place: usize, test: impl Fn(&str) -> bool) -> bool {
    3 * column(rows, place).filter(|word| test(word)).count() > 2 * column(rows, place).count()
}

fn is_whole_name(text: &str) -> bool {
    let is_capitalised = |word: &str| !word.starts_with(char::is_lowercase);
    let has_surname = text.contains(' ') && text.split(' ').next_back().is_some_and(is_capitalised);
    has_surname || is_east_asian(text) && (2..=4).contains(&text.chars().count())
}

/// Whether each name of a column has a row number just before it.
fn is_numbered(rows: &[Named], place: usize) -> bool {
    let mut filled = rows.iter().filter(|row| row.words.contains_key(&place));
    place > 0 && filled.all(|row| is_row_number(row.line.row.text(place - 1)))
}

/// A row of labels such as `Boys, Girls` heads blocks, and a title such as `Teacher, Ms Li` does
/// not.
fn has_label(lines: &[BareRow], place: usize) -> bool {
    lines.iter().any(|line| line.row.cell(place).is_some() && is_row_of_labels(&line.row))
}

fn is_row_of_labels(row: &GridRow) -> bool {
    row.cells.len() > 1 && row.texts().all(|it| is_label(it) && it.contains(char::is_alphabetic))
}

/// An email, or a number too long to be a row's.
fn is_detail(text: &str) -> bool {
    text.contains('@') || text.chars().filter(char::is_ascii_digit).count() > 3
}

/// Whether a line is written as a sentence is, and not as a row of a table.
fn is_typed(line: &BareRow) -> bool {
    match line.separator {
        Separator::Character(separator @ (',' | ';')) => {
            line.text.contains(&format!("{separator} "))
        }
        Separator::Character(separator) => !separator.is_ascii(),
        Separator::Columns => false,
    }
}

fn detail(row: &Named) -> String {
    let mut texts = row.line.row.texts();
    texts.find(|text| is_detail(text) && !text.contains(' ')).unwrap_or_default().to_owned()
}

/// A table is read down each column, and typed lines from left to right.
fn add_each(
    rows: &[Named],
    columns: &[usize],
    is_table: bool,
    list: &mut ClassList,
) -> Result<(), TableFault> {
    let mut cells = rows
        .iter()
        .flat_map(|row| row.words.iter().map(move |(place, words)| (row, place, words)))
        .collect_vec();
    cells.retain(|(row, place, _)| columns.contains(place) || row.words.len() == 1);
    if is_table && columns.len() > 1 {
        cells.order_by(|&(_, place, _)| place);
    }
    // `山田 太郎` is one name, unless the list has lines such as `王一 李二 张三`.
    let is_run_of_names =
        |text: &str| text.split(' ').all(|it| is_east_asian(it) && is_whole_name(it));
    let has_runs =
        cells.iter().any(|(_, _, text)| text.matches(' ').count() >= 2 && is_run_of_names(text));
    for (row, _, text) in cells {
        let between = if has_runs && is_run_of_names(text) { " " } else { " and " };
        for name in text.split(between) {
            let detail = if columns.len() == 1 { detail(row) } else { String::new() };
            list.add(row.line.row.line, name.to_owned(), detail)?;
        }
    }
    Ok(())
}

fn add_joined(row: &Named, columns: &[usize], list: &mut ClassList) -> Result<(), TableFault> {
    let line = row.line.row.line;
    let parts = columns.iter().filter_map(|place| row.words.get(place)).collect_vec();
    let name = match parts[..] {
        [] => row.words.values().join(" "),
        [name] => name.clone(),
        [one, other] if is_east_asian(one) && is_east_asian(other) => format!("{one}{other}"),
        [family, given] if is_typed(row.line) => format!("{family}, {given}"),
        [one, other] => format!("{one} {other}"),
        _ => return Err(TableFault::NotOneName.on_line(line)),
    };
    list.add(line, name, detail(row))
}
