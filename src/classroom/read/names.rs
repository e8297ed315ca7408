//! Reads a class list: a name on each line, or a table with a column of names.

use itertools::Itertools;

use super::bare::is_row_number;
use super::cells::{self, Splitter, separators_in};
use super::header::Header;
use super::headings::{Column, heads_totals};
use super::layout::Layout;
use super::table::InputTable;
use super::{Records, Source, Who};
use crate::text::{Problem, TableFault};

/// Each pupil with their line.
pub(crate) fn read_names(records: &mut Records) -> Result<Vec<(usize, Who)>, Problem> {
    let mut splitter = Splitter::default();
    let mut rows = Vec::new();
    while let Some(record) = records.next(|_| true)? {
        if let Some(fault) = record.fault {
            return Err(record.source.locate(fault));
        }
        rows.extend(
            Some((record.source, record.text)).filter(|(_, text)| !cells::is_filler(text, true)),
        );
    }
    let header = rows.iter().enumerate().find_map(|(at, (_, text))| {
        let header = Header::split(text, &mut splitter).filter(|header| header.separator != ' ');
        let header = header.unwrap_or_else(|| Header::new('\t', splitter.split(text, '\t')));
        let names_pupils =
            |c: &Column| c.is_name() || matches!(c, Column::Email | Column::PupilNumber);
        header.columns.iter().any(names_pupils).then_some((at, header))
    });
    let Some((at, header)) = header else {
        let read = |(source, text): &(Source, String)| {
            let who = lone_name(text, &mut splitter);
            who.map(|who| (source.line, who)).map_err(|fault| source.locate(fault.into()))
        };
        return rows.iter().map(read).collect();
    };
    let line = rows[at].0.line;
    let rows = rows
        .drain(at + 1..)
        .map(|(source, text)| (source, splitter.split(&text, header.separator)));
    let rows =
        rows.filter(|(_, cells)| *cells != header.headings && !heads_totals(cells)).collect();
    let mut table = InputTable { line, header, rows };
    table.add_unheaded_columns();
    let layout = Layout::of_names(table.named_pupils().unwrap_or_default(), &table);
    let read = |(source, cells): &(Source, Vec<String>)| {
        table
            .header
            .refuse_overflow(cells)
            .map(|()| (source.line, layout.who(cells)))
            .map_err(|problem| source.locate(problem))
    };
    table.rows.iter().map(read).collect()
}

/// A line such as `Ana Oak`, `3. Ana Oak` or `3,Oak,Ana,ana@example.org`.
fn lone_name(text: &str, splitter: &mut Splitter) -> Result<Who, TableFault> {
    let marker =
        text.split_once(['.', '．', ')', '）']).filter(|(number, _)| is_row_number(number));
    let text = marker.map_or(text, |(_, rest)| rest);
    let mut cells = splitter.split(text, separators_in(text).next().unwrap_or('\t'));
    cells.retain(|cell| !cell.is_empty());
    if cells.len() > 1 {
        cells.retain(|cell| !cell.contains(|c: char| c.is_numeric() || c == '@'));
    }
    let name = cells.iter().flat_map(|cell| cell.split_whitespace()).join(" ");
    let who = Who { name, is_whole_form: true, ..Who::default() };
    if matches!(cells.len(), 1 | 2) { Ok(who) } else { Err(TableFault::NotOneName) }
}
