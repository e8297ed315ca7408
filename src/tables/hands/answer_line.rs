//! `HAND<tab>ANSWER`, as `check` reads it.

use itertools::Itertools;

use super::bare::{CARDS_IN_A_SURE_HAND, find_hand, is_row_number};
use super::terms::read_puzzle;
use crate::cards::Terms;
use crate::lines::TextLine;
use crate::parser::card_count;
use crate::tables::cells::loss_by_type;
use crate::tables::grid::GridRow;
use crate::tables::{TableEntry, TableFault};

pub(super) fn from_text(line: &TextLine, terms: Terms) -> TableEntry {
    let text = if line.is_cut { &line.text } else { without_remark(&line.text) };
    let cells = text.trim_start().split('\t').map(str::trim).collect_vec();
    let Some((hand, at)) = hand_and_answer(&cells) else {
        let fault = if line.is_cut { TableFault::LineTooLong } else { TableFault::NoTab };
        return TableEntry::refused(line.number, fault);
    };
    // The whole of a cut line is passed on, so that the judge refuses it as too long.
    let answer = if line.is_cut { &line.text } else { cells[at] };
    let answer = answer.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(answer);
    entry(line.number, &hand, answer, terms)
}

pub(super) fn from_worksheet(row: &GridRow, terms: Terms) -> TableEntry {
    // No more cells than these can be a row's number, its cards and its answer.
    const WIDEST: usize = 12;
    let first = row.cells.first().map_or(0, |cell| cell.place());
    let places = (first..row.width.max(first + 2)).take(WIDEST);
    let cells = places.map(|place| row.text(place)).collect_vec();
    let Some((hand, at)) = hand_and_answer(&cells) else {
        return TableEntry::refused(row.line, TableFault::NoTab);
    };
    let column = first + at;
    match row.cell(column).and_then(loss_by_type) {
        Some(loss) => {
            let text = cells[at].to_owned();
            TableEntry::refused(row.line, TableFault::AnswerLost { loss, column, text })
        }
        None => entry(row.line, &hand, cells[at], terms),
    }
}

fn entry(line: usize, hand: &str, answer: &str, terms: Terms) -> TableEntry {
    let puzzle = find_hand(hand, false).and_then(|parts| Ok(read_puzzle(terms, parts.hand)?));
    TableEntry::new(line, puzzle, answer)
}

/// The hand, and the index of the answer. The hand is the first cell, the cell after a row number,
/// or a run of cells with a card in each. The answer is the very next cell; any after it are
/// remarks.
fn hand_and_answer(cells: &[&str]) -> Option<(String, usize)> {
    let start = match cells {
        [] | [_] => return None,
        [number, hand, _, ..]
            if is_row_number(number) && card_count(hand) >= CARDS_IN_A_SURE_HAND =>
        {
            1
        }
        _ => 0,
    };
    // The last cell is the answer, even if it is a bare 24.
    let spread =
        cells[start..cells.len() - 1].iter().take_while(|cell| card_count(cell) == 1).count();
    let end = start + spread.max(1);
    Some((cells[start..end].join(" "), end))
}

/// `6*4 # easy` ends in a comment. `6*4#+99` and `6*4 #+99` do not, and must not be marked right.
fn without_remark(text: &str) -> &str {
    let starts_remark = |&(at, mark): &(usize, &str)| {
        let next = text[at + mark.len()..].chars().next();
        text[..at].ends_with(' ') && next.is_none_or(|c| c == ' ' || c.is_alphabetic())
    };
    text.match_indices(['#', '＃']).find(starts_remark).map_or(text, |(at, _)| &text[..at])
}
