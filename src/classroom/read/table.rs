//! A header with all its rows, and what the cells of each column are like.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::cells::{Kind, cell};
use super::header::Header;
use super::headings::Column;
use super::{Source, question};
use crate::cards::{Puzzle, Terms};
use crate::judge::{Verdict, judge};
use crate::parser::plain_word;
use crate::text::{Heading, Problem, TableFault, column_letters};

/// A column's kind is judged by this many of its cells, not counting empty ones.
const SAMPLE: usize = 200;

pub(super) struct Table {
    /// That of the header.
    pub line: usize,
    pub header: Header,
    pub rows: Vec<(Source, Vec<String>)>,
}

/// How many cells of each kind a column's sample has.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub hands: usize,
    pub workings: usize,
    pub words: usize,
    /// Those that are not [`Kind::Blank`].
    pub filled: usize,
}

impl Tally {
    /// Many pupils may write just `24`, so a fifth is enough. An empty column may hold answers too.
    pub fn may_be_answers(self) -> bool {
        5 * self.workings >= self.filled
    }

    pub fn mostly(self, count: usize) -> bool {
        2 * count > self.filled
    }
}

impl Table {
    pub fn asks(&self) -> bool {
        self.header.headings.iter().any(|heading| question::holds_hand(heading))
    }

    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |(_, cells)| cell(cells, place)).filter(|cell| !cell.is_empty())
    }

    pub fn tally(&self, place: usize) -> Tally {
        let kinds = self.cells(place).take(SAMPLE).map(Kind::of).collect_vec();
        let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
        let [hands, workings, words, blank] =
            [Kind::Hand, Kind::Working, Kind::Words, Kind::Blank].map(count);
        Tally { hands, workings, words, filled: kinds.len() - blank }
    }

    pub fn heading(&self, place: usize) -> Heading {
        Heading { place, text: self.header.headings[place].clone() }
    }

    /// The column that a flag names.
    pub fn find(&self, column: &str) -> Result<usize, Problem> {
        let (wanted, headings) = (plain_word(column), &self.header.headings);
        let by_letter =
            || (0..headings.len()).find(|&at| column_letters(at).eq_ignore_ascii_case(&wanted));
        let place =
            headings.iter().position(|heading| plain_word(heading) == wanted).or_else(by_letter);
        place.ok_or_else(|| TableFault::NoSuchColumn(column.to_owned()).into())
    }

    pub fn find_all(&self, columns: &[String]) -> Result<Vec<usize>, Problem> {
        columns.iter().map(|column| self.find(column)).collect()
    }

    /// The columns of names: the fullest of those headed so, or else an email or a number.
    pub fn named_pupils(&self) -> Option<Vec<usize>> {
        let (header, first) = (&self.header, |column| self.header.places(column).next());
        let given = first(Column::FirstName).or(first(Column::Name));
        let both = given.zip(first(Column::LastName)).map(|(a, b)| vec![a.min(b), a.max(b)]);
        let singles = [Column::Name, Column::AsksName, Column::FirstName, Column::LastName];
        let codes = [Column::Email, Column::PupilNumber];
        let alone = |column| header.places(column).map(|place| vec![place]);
        let fullest = |sources: Vec<Vec<usize>>| {
            let rank = |source: &Vec<usize>| {
                let tallies = source.iter().map(|&place| self.tally(place));
                tallies.map(|tally| (tally.words > 0, tally.filled)).max().unwrap_or_default()
            };
            // Of equals, `min_by_key` takes the first, whose heading is the surest.
            sources
                .into_iter()
                .filter(|source| rank(source).1 > 0)
                .min_by_key(|source| Reverse(rank(source)))
        };
        fullest(both.into_iter().chain(singles.into_iter().flat_map(alone)).collect())
            .or_else(|| fullest(codes.into_iter().flat_map(alone).collect()))
    }

    /// The columns that tell namesakes apart.
    pub fn details(&self, names: &[usize], is_form: bool) -> Vec<(Column, usize)> {
        let detail = |(place, &column): (usize, &Column)| match column {
            _ if names.contains(&place) || self.tally(place).filled == 0 => None,
            Column::Id if self.numbers_pupils(place, *names.first()?, is_form) => {
                Some((Column::Id, place))
            }
            _ => column.is_detail().then_some((column, place)),
        };
        let columns = self
            .header
            .columns
            .iter()
            .enumerate()
            .filter(|(_, c)| c.is_detail() || **c == Column::Id);
        columns.filter_map(detail).unique_by(|&(column, _)| column).collect()
    }

    /// Whether a column such as `ID` numbers the pupils, and not the rows or the questions.
    fn numbers_pupils(&self, place: usize, name: usize, is_form: bool) -> bool {
        if is_form {
            // A form numbers its responses 1, 2, 3 in the first column.
            return place > name || self.cells(place).all(|id| id.len() > 3);
        }
        let mut names = HashMap::new();
        let mut pairs = self.rows.iter().map(|(_, cells)| (cell(cells, place), cell(cells, name)));
        let has_one_name_each = pairs.all(|(id, name)| *names.entry(id).or_insert(name) == name);
        has_one_name_each && self.cells(place).tuple_windows().any(|(id, next)| id == next)
    }

    /// The hand in a heading. 问卷星 numbers a question as it lists cards: `2、3、3、8、8算24点`.
    pub fn hand_in_heading(
        &self,
        place: usize,
        terms: Terms,
        count: Option<usize>,
    ) -> Option<Result<Puzzle, Problem>> {
        let after_number = |place: usize| {
            let rest = self.header.headings[place].trim_start_matches(|c: char| c.is_ascii_digit());
            rest.strip_prefix('、')
        };
        let whole = question::read(&self.header.headings[place], terms, count);
        let is_numbered =
            |at| after_number(at).is_some_and(|rest| !rest.starts_with(char::is_numeric));
        let has_unused_card = |puzzle: &Puzzle| {
            let uses_all =
                |cell| matches!(judge(puzzle, cell), Verdict::Correct(_) | Verdict::WrongValue(_));
            puzzle.cards().len() > 4
                && count.is_none()
                && !self.cells(place).take(SAMPLE).any(uses_all)
        };
        match after_number(place) {
            Some(rest)
                if (0..self.header.headings.len()).any(is_numbered)
                    || whole.iter().flatten().any(has_unused_card) =>
            {
                question::read(rest, terms, count)
            }
            _ => whole,
        }
    }
}
