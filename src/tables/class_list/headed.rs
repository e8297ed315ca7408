//! The pupils of a table whose header names them.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::ClassList;
use super::labels::{cleaned, is_label, is_test_pupil};
use crate::tables::cells::{bare_name, is_among};
use crate::tables::grid::GridRow;
use crate::tables::hands::holds_hand;
use crate::tables::header::{HeadedColumn, Header};
use crate::tables::table::{EVERY_COLUMN, FilledTable, NameColumns};
use crate::tables::{Role, TableFault, TableNote};

pub(super) fn read(mut table: FilledTable, list: &mut ClassList) -> Result<(), TableFault> {
    table.recognise_emails();
    for row in &table.rows {
        table.header.refuse_overflow(row).map_err(|fault| fault.on_line(row.line))?;
    }
    for block in blocks(&table.header) {
        if let Some(names) = name_columns(&table, &block) {
            read_block(&table, &block, &names, list)?;
        }
    }
    Ok(())
}

/// The columns of each block. A long list is often printed as several, side by side, each with the
/// same headings.
fn blocks(header: &Header) -> Vec<Range<usize>> {
    // `Name 1` and `Name 2` are alike. A form's `Name` and `Name2` are one pupil's.
    let key = |column: &HeadedColumn| bare_name(&column.heading).replace(char::is_numeric, "0");
    let Some(first) = header.columns.iter().position(|column| column.role.is_name()) else {
        return vec![EVERY_COLUMN];
    };
    let name = key(&header.columns[first]);
    let before_name = header.columns[..first].iter().map(key).collect_vec();
    let later_names = header.columns.iter().positions(|column| key(column) == name).skip(1);
    let start = |name: usize| {
        let before = header.columns[..name].iter().rev().take(first);
        let own = before.take_while(|column| before_name.contains(&key(column))).count();
        header.columns[name - own].place
    };
    let bounds = [0].into_iter().chain(later_names.map(start)).chain([usize::MAX]);
    bounds.tuple_windows().map(|(start, end)| start..end).collect()
}

/// Under a heading that is not known, the first column of words is better than an email.
fn name_columns(table: &FilledTable, block: &Range<usize>) -> Option<NameColumns> {
    let has_words = |place: &usize| {
        let tally = table.tally(*place);
        tally.mostly(tally.words) && table.sample(*place).all(|it| !it.contains(char::is_numeric))
    };
    let is_headed = table.header.places_where(Role::is_name).any(|place| block.contains(&place));
    if is_headed {
        return table.headed_names(block).or_else(|| table.codes(block));
    }
    let unknown = table.header.places(Role::Unknown).find(has_words);
    unknown.map(|place| NameColumns::InOrder(vec![place])).or_else(|| table.codes(block))
}

fn read_block(
    table: &FilledTable,
    block: &Range<usize>,
    names: &NameColumns,
    list: &mut ClassList,
) -> Result<(), TableFault> {
    let header = &table.header;
    let places = names.places();
    for name in places.iter().map(|&place| header.name(place)) {
        if !list.columns.contains(&name) {
            list.columns.push(name);
        }
    }
    let details = table.details(block, names, true);
    let fields = pupils_fields(table, block, &places);
    let is_code = places.iter().any(|&place| header.role(place).is_detail());
    let role_column =
        header.columns.iter().find(|it| is_among(&bare_name(&it.heading), "role roles 角色 身份"));
    // A table of answers or of attempts has several rows for a pupil.
    let repeats_pupils =
        header.names_answer() || header.has(Role::Timestamp) || header.headings().any(holds_hand);
    let mut seen = HashSet::new();
    for row in &table.rows {
        let is_from_above = |&place: &usize| row.cell(place).is_none_or(|cell| cell.is_from_above);
        let written = names.name(row);
        if written.is_empty() || places.iter().all(is_from_above) {
            continue;
        }
        let is_identified =
            is_code || fields.iter().any(|&place| identifies(row, place, header.role(place)));
        // A gradebook has rows such as `Points Possible` between its header and its first pupil.
        let is_above_pupils =
            seen.is_empty() && fields.len() >= 2 && fields.iter().all(|&at| row.cell(at).is_none());
        let is_staff = role_column.is_some_and(|it| is_staff(row.text(it.place)));
        let name = cleaned(&written);
        if is_staff || is_test_pupil(&name) || is_above_pupils || !is_identified && is_label(&name)
        {
            list.notes.add(row.line, TableNote::NotAPupil(written));
            continue;
        }
        // A pupil who is in two sections is listed in each, under one email or number.
        let codes = details.iter().filter(|(role, _)| !matches!(role, Role::Class | Role::Year));
        let code = codes.map(|&(_, place)| row.text(place)).join("");
        let is_new = seen.insert((name.to_lowercase(), code.clone()));
        if is_new || code.is_empty() && !repeats_pupils {
            let texts = details.iter().map(|&(_, place)| row.text(place));
            let detail = texts.filter(|text| !text.is_empty()).join(", ");
            list.add(row.line, name, detail)?;
        }
    }
    Ok(())
}

/// The columns that a pupil's row fills and a row of another kind does not: those of a number, an
/// email, a class, and the second part of a name.
fn pupils_fields(table: &FilledTable, block: &Range<usize>, names: &[usize]) -> Vec<usize> {
    let first_name_column = names.iter().min().copied();
    let is_field = |role: Role| {
        role.is_detail() || role.is_name() || matches!(role, Role::Id | Role::RowNumber)
    };
    let places = table.header.places_where(is_field).filter(|place| block.contains(place));
    let is_mostly_filled = |place| {
        2 * table.rows.iter().filter(|row| row.cell(place).is_some()).count() >= table.rows.len()
    };
    places.filter(|&place| Some(place) != first_name_column && is_mostly_filled(place)).collect()
}

/// Whether a cell has the email or the number that only a person would have.
fn identifies(row: &GridRow, place: usize, role: Role) -> bool {
    let text = row.text(place);
    match role {
        Role::Email => !text.is_empty(),
        Role::PupilNumber | Role::Id => {
            text.contains(char::is_numeric)
                && text.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c))
        }
        _ => false,
    }
}

fn is_staff(role: &str) -> bool {
    let role = role.to_lowercase();
    let words = "teacher instructor tutor observer designer manager owner assistant parent \
                 教师 老师 助教 家长";
    role == "ta" || words.split(' ').any(|word| role.contains(word))
}
