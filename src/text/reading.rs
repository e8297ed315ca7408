//! Says which columns of a class's table were read, and as what.

use itertools::Itertools;

use super::problems::short;
use crate::cards::{Puzzle, Target};
use crate::language::Lang;

/// Past this many, a list of columns gives only their letters.
const HEADINGS_SHOWN: usize = 6;

/// A column, counted from 0, and its heading, which may be empty.
#[derive(Debug, PartialEq)]
pub(crate) struct Heading {
    pub place: usize,
    pub text: String,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Reading {
    pub names: Vec<Heading>,
    /// The columns that tell namesakes apart.
    pub details: Vec<Heading>,
    /// The columns of answers whose hand is in the heading.
    pub asked: Vec<(usize, Puzzle)>,
    pub hands: Vec<Heading>,
    pub answers: Vec<Heading>,
    pub left_out: Vec<Heading>,
}

/// As a spreadsheet shows them: A to Z, then AA.
pub(crate) fn column_letters(place: usize) -> String {
    let before = if place < 26 { String::new() } else { column_letters(place / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}

impl Lang {
    pub(super) fn quoted(self, text: &str) -> String {
        let text = short(text);
        say!(self, "\"{text}\"", "“{text}”")
    }

    pub(super) fn column(self, Heading { place, text }: &Heading) -> String {
        let letters = column_letters(*place);
        if text.is_empty() { letters } else { format!("{letters} {}", self.quoted(text)) }
    }

    pub(super) fn column_list(self, columns: &[Heading]) -> String {
        let (first, rest) = columns.split_at(columns.len().min(HEADINGS_SHOWN));
        let first = first.iter().map(|column| self.column(column));
        first
            .chain(rest.iter().map(|column| column_letters(column.place)))
            .join(self.pick(", ", "、"))
    }

    pub(super) fn reading(self, line: usize, reading: &Reading) -> String {
        let asked = reading.asked.iter().map(|(place, Puzzle { hand, terms })| {
            let letters = column_letters(*place);
            let target = terms.target;
            if target == Target::STANDARD {
                format!("{letters} [{hand}]")
            } else {
                format!("{letters} [{hand} → {target}]")
            }
        });
        let names = match &reading.names[..] {
            [] => self.pick("none", "无").to_owned(),
            names => self.column_list(names),
        };
        let parts = [
            (self.pick("Names", "姓名"), names),
            (self.pick("Namesakes told apart by", "区分同名"), self.column_list(&reading.details)),
            (
                self.pick("Hands", "题目"),
                self.column_list(&reading.hands) + &{ asked }.join(self.pick(", ", "、")),
            ),
            (self.pick("Answers", "答案"), self.column_list(&reading.answers)),
            (self.pick("Left out", "未读取"), self.column_list(&reading.left_out)),
        ];
        let parts = parts.iter().filter(|(_, list)| !list.is_empty());
        let parts = parts
            .map(|(what, list)| format!("{what}{}{list}", self.colon()))
            .join(self.pick(". ", "；"));
        say!(
            self,
            "read the table at line {line}. {parts}.",
            "已读取第 {line} 行起的表格。{parts}。"
        )
    }
}
