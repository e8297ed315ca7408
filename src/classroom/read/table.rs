//! A header with all its rows, and what the cells of each column are like.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::cells::{Kind, cell};
use super::header::Header;
use super::headings::Column;
use super::{Source, question};
use crate::cards::{Puzzle, Terms};
use crate::judge::judge;
use crate::text::{Heading, Problem, TableFault};

/// A column's kind is judged by this many of its cells, not counting empty ones.
const SAMPLE: usize = 200;

pub(super) struct InputTable {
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

impl InputTable {
    /// The first column with a hand in its heading.
    pub fn first_asked(&self) -> Option<usize> {
        self.header.headings.iter().position(|heading| question::holds_hand(heading))
    }

    /// Removes the last row if it is the title of a table that follows, such as `Tuesday`. It has one
    /// cell, and cannot be a pupil who left every answer blank.
    pub fn take_title(&mut self) -> Option<(usize, String)> {
        let line_above = self.rows.iter().nth_back(1).map_or(self.line, |(source, _)| source.line);
        let is_title = |(source, cells): &mut (Source, Vec<String>)| {
            let is_apart =
                source.line > line_above + 1 || cells.len() == 1 || self.header.names_answer();
            is_apart && cells.iter().filter(|cell| !cell.is_empty()).count() == 1
        };
        self.rows.pop_if(is_title).map(|(source, cells)| (source.line, cells.concat()))
    }

    /// In a workbook or a tab-separated file, a cell beyond the last heading is an extra column, such
    /// as a teacher's note. In CSV it stays an error, since a comma in an answer may have caused it.
    pub fn add_unheaded_columns(&mut self) {
        if self.header.separator == '\t' {
            let widths = self.rows.iter().map(|(_, cells)| cells.len());
            let width = widths.fold(self.header.columns.len(), usize::max);
            self.header.headings.resize(width, String::new());
            self.header.columns.resize(width, Column::Unnamed);
        }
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

    /// The column, or the first and last name columns, that name the pupils. Of several with a name
    /// heading, the one with the most different values wins, since a class may share one account.
    /// If there is none, an email or a pupil number is used.
    pub fn named_pupils(&self) -> Option<Vec<usize>> {
        let header = &self.header;
        let first = |column| self.header.places(column).next();
        let given = first(Column::FirstName).or(first(Column::Name));
        let both = given.zip(first(Column::LastName)).map(|(a, b)| vec![a.min(b), a.max(b)]);
        let singles = [Column::Name, Column::AsksName, Column::FirstName, Column::LastName];
        let codes = [Column::Email, Column::PupilNumber];
        let alone = |column| header.places(column).map(|place| vec![place]);
        let best_of = |sources: Vec<Vec<usize>>| {
            let rank = |source: &Vec<usize>| {
                let tallies = source.iter().map(|&place| self.tally(place));
                let (has_words, filled) =
                    tallies.map(|tally| (tally.words > 0, tally.filled)).max().unwrap_or_default();
                let names = self.rows.iter().take(SAMPLE).map(|(_, cells)| {
                    source.iter().map(|&place| cell(cells, place)).join("").to_lowercase()
                });
                let different = names.filter(|name| Kind::of(name) != Kind::Blank).unique().count();
                (filled > 0).then_some((has_words, different, filled))
            };
            let ranked = sources.into_iter().filter_map(|source| Some((rank(&source)?, source)));
            // Of equals, `min_by_key` takes the first, whose heading is the surest.
            ranked.min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, source)| source)
        };
        best_of(both.into_iter().chain(singles.into_iter().flat_map(alone)).collect())
            .or_else(|| best_of(codes.into_iter().flat_map(alone).collect()))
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
            // A form's own `ID` comes first, and is small. Typed row numbers count 1, 2, 3.
            let counts_rows =
                (1..).zip(self.cells(place)).all(|(row, id): (usize, _)| id.parse() == Ok(row));
            let is_id = self.header.headings[place].eq_ignore_ascii_case("id");
            return place > name
                || self.cells(place).all(|id| id.len() > 3)
                || !is_id && !counts_rows;
        }
        let mut names = HashMap::new();
        let mut pairs = self.rows.iter().map(|(_, cells)| (cell(cells, place), cell(cells, name)));
        let has_one_name_each = pairs.all(|(id, name)| *names.entry(id).or_insert(name) == name);
        has_one_name_each && self.cells(place).tuple_windows().any(|(id, next)| id == next)
    }

    /// Whether any cell of a column is a sum of just the puzzle's cards.
    pub fn answers(&self, place: usize, puzzle: &Puzzle) -> bool {
        let uses_all = |cell| judge(puzzle, cell).expr().is_some();
        self.cells(place).take(SAMPLE).any(uses_all)
    }

    /// The hand in a heading. Its first number may be the question's, since 问卷星 numbers questions
    /// as it lists cards: `2、3、3、8、8算24点`. The other headings or the answers then tell.
    pub fn hand_in_heading(
        &self,
        place: usize,
        terms: Terms,
        count: Option<usize>,
    ) -> Option<Result<Puzzle, Problem>> {
        let heading = &self.header.headings[place];
        let read = |text| question::read(text, terms, count);
        let is_answered = |puzzle: &Puzzle| self.answers(place, puzzle);
        let is_numbered = |heading: &String| {
            after_number(heading).strip_prefix('、').is_some_and(|rest| !question::holds_hand(rest))
        };
        let whole = read(heading)?;
        let rest = after_number(heading);
        let may_be_too_long = count.is_none()
            && !whole.as_ref().is_ok_and(|it| it.cards().len() < 5 || is_answered(it));
        if rest.starts_with('、')
            && (may_be_too_long || self.header.headings.iter().any(is_numbered))
        {
            return read(rest);
        } else if !may_be_too_long || whole.is_err() {
            return Some(whole);
        }
        let shorter = read(rest).filter(|it| it.as_ref().is_ok_and(is_answered));
        // The answers to `1 1 5 8 10` may show that its last number is no card.
        let as_target = whole
            .as_ref()
            .ok()
            .and_then(|it| question::read(heading, terms, Some(it.cards().len() - 1)));
        let is_unclear = as_target.is_some_and(|it| it.as_ref().is_ok_and(is_answered));
        shorter.or(Some(if is_unclear {
            Err(TableFault::UnclearQuestion(heading.clone()).into())
        } else {
            whole
        }))
    }
}

fn after_number(heading: &str) -> &str {
    heading.trim_start_matches(|c: char| c.is_ascii_digit())
}
