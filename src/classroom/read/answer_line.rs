//! `HAND<tab>ANSWER`, as `check` reads it.

use itertools::Itertools;

use super::bare::{CARDS_IN_A_SURE_HAND, find_hand, is_row_number};
use super::header::Header;
use super::terms::read_puzzle;
use super::{Entry, Source, Wanted};
use crate::cards::Terms;
use crate::lines::Row;
use crate::parser::card_count;
use crate::text::{Problem, TableFault};

/// The hand is the first cell, the cell after a row number, or a run of cells with a card in each.
/// The answer is the very next cell; any after it are remarks.
pub(super) fn read(row: &Row, terms: Terms) -> Entry {
    let text = if row.is_cut { &row.text } else { without_remark(&row.text) }.trim_start();
    let cells = text.split('\t').map(str::trim).collect_vec();
    let cells = match &cells[..] {
        [_] if row.is_cut => return Entry::failed(row.line, Problem::LineTooLong),
        [_] => return Entry::failed(row.line, unless_header(row, terms, Problem::NoTab)),
        [number, hand, _, ..]
            if is_row_number(number) && card_count(hand) >= CARDS_IN_A_SURE_HAND =>
        {
            &cells[1..]
        }
        cells => cells,
    };
    // The last cell is the answer, even if it is a bare 24.
    let spread = cells[..cells.len() - 1].iter().take_while(|cell| card_count(cell) == 1).count();
    let (hand, rest) = cells.split_at(spread.max(1));
    let puzzle = find_hand(&hand.join(" "), false).and_then(|parts| read_puzzle(terms, parts.hand));
    // What is left of a cut line must stay too long to be judged.
    let answer = if row.is_cut { &row.text } else { rest[0] };
    let answer = answer.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(answer);
    let puzzle = puzzle.map_err(|problem| unless_header(row, terms, problem));
    Entry { puzzle, source: Source { answer: answer.to_owned(), ..Source::at(row.line) } }
}

/// `6*4 # easy` ends in a comment. `6*4#+99` and `6*4 #+99` do not, and must not be marked right.
fn without_remark(text: &str) -> &str {
    let starts_remark = |&(at, mark): &(usize, &str)| {
        let next = text[at + mark.len()..].chars().next();
        text[..at].ends_with(' ') && next.is_none_or(|c| c == ' ' || c.is_alphabetic())
    };
    text.match_indices(['#', '＃']).find(starts_remark).map_or(text, |(at, _)| &text[..at])
}

fn unless_header(row: &Row, terms: Terms, problem: Problem) -> Problem {
    match Header::read(&row.text, terms, Wanted::Class, true) {
        Ok(Some(_)) => TableFault::HeaderIsForMark.into(),
        _ => problem,
    }
}
