//! `HAND<tab>ANSWER`, as `check` reads it.

use itertools::Itertools;

use super::bare::{CARDS_IN_A_SURE_HAND, find_hand, is_row_number};
use super::cells::Splitter;
use super::header::Header;
use super::headings::Column;
use super::terms::read_puzzle;
use super::{Entry, Source};
use crate::cards::Terms;
use crate::parser::card_count;
use crate::text::{Problem, TableFault};

/// The hand is the first cell, the cell after a row number, or a run of cells with a card in each.
/// The answer is the very next cell; any after it are remarks.
pub(super) fn read(source: &Source, line: &str, is_cut: bool, terms: Terms) -> Entry {
    let text = if is_cut { line } else { without_remark(line) }.trim_start();
    let cells = text.split('\t').map(str::trim).collect_vec();
    let cells = match &cells[..] {
        [_] if is_cut => return source.entry(Err(Problem::LineTooLong), ""),
        [_] => return source.entry(Err(unless_header(line, Problem::NoTab)), ""),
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
    // The whole of a cut line is passed on, so that the judge refuses it as too long.
    let answer = if is_cut { line } else { rest[0] };
    let answer = answer.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(answer);
    source.entry(puzzle.map_err(|problem| unless_header(line, problem)), answer)
}

/// `6*4 # easy` ends in a comment. `6*4#+99` and `6*4 #+99` do not, and must not be marked right.
fn without_remark(text: &str) -> &str {
    let starts_remark = |&(at, mark): &(usize, &str)| {
        let next = text[at + mark.len()..].chars().next();
        text[..at].ends_with(' ') && next.is_none_or(|c| c == ' ' || c.is_alphabetic())
    };
    text.match_indices(['#', '＃']).find(starts_remark).map_or(text, |(at, _)| &text[..at])
}

/// For a line that is a header, advice to use `mark` replaces the problem.
fn unless_header(line: &str, problem: Problem) -> Problem {
    let header = Header::split(line, &mut Splitter::default());
    let is_header = header.is_some_and(|header| header.names_answer() || header.has(Column::Name));
    if is_header { TableFault::HeaderIsForMark.into() } else { problem }
}
