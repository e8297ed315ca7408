//! A header row, and how it finds the hand in a row below it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bare::find_hand;
use super::cells::{Splitter, cell, separators_in, without_comment};
use super::headings::Column;
use super::terms::{read_house_rules, read_puzzle, read_target};
use super::{Notes, question};
use crate::cards::{Puzzle, Terms};
use crate::parser::card_count;
use crate::text::{Note, Problem, TableFault};

pub(super) struct Header {
    pub separator: char,
    pub headings: Vec<String>,
    /// What each heading says that its column holds.
    pub columns: Vec<Column>,
}

impl Header {
    pub fn new(separator: char, headings: Vec<String>) -> Self {
        let mut columns = headings.iter().map(|heading| Column::named(heading)).collect_vec();
        // One card makes no hand: `Card` alone heads the whole hand, and `A` alone is just a letter.
        let cards = columns.iter_mut().filter(|column| matches!(column, Column::Card(_)));
        if let Ok(column) = cards.exactly_one() {
            *column = if *column == Column::Card(0) { Column::Hand } else { Column::Unknown };
        }
        Self { separator, headings, columns }
    }

    /// Splits a row at the separator that gives the most known headings. `None` if it is one cell.
    pub fn split(text: &str, splitter: &mut Splitter) -> Option<Self> {
        let mut split = |separator| Self::new(separator, splitter.split(text, separator));
        let rank = |header: &Self| {
            let hands = header.headings.iter().filter(|heading| question::holds_hand(heading));
            Reverse(header.known() + hands.count())
        };
        let best = separators_in(text).map(&mut split).filter(Self::has_columns).min_by_key(rank);
        best.or_else(|| Some(split(' ')).filter(|h| h.has_columns() && !h.has(Column::Unknown)))
    }

    fn has_columns(&self) -> bool {
        self.columns.len() > 1
    }

    /// `AsksName` does not count, since a whole row that was split wrongly may mention a name.
    pub fn known(&self) -> usize {
        self.columns.iter().filter(|&&c| c.is_known() && c != Column::AsksName).count()
    }

    pub fn places(&self, column: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().positions(move |&other| other == column)
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    pub fn names_hand(&self) -> bool {
        self.has(Column::Hand) || !self.cards().is_empty()
    }

    pub fn names_answer(&self) -> bool {
        self.has(Column::Answer) || self.has(Column::Solution)
    }

    /// The columns with a card in each, in the order that their headings give.
    pub fn cards(&self) -> Vec<usize> {
        let card = |(place, column): (usize, &Column)| match column {
            Column::Card(order) => Some((*order, place)),
            _ => None,
        };
        self.columns.iter().enumerate().filter_map(card).sorted().map(|(_, place)| place).collect()
    }

    pub fn refuse_two_targets(&self) -> Result<(), Problem> {
        let heading = |place: usize| self.headings[place].clone();
        let two = self.places(Column::Target).map(heading).next_tuple();
        two.map_or(Ok(()), |(one, other)| Err(TableFault::TwoTargets(one, other).into()))
    }

    /// A comma too many moves every later cell into the wrong column.
    pub fn refuse_overflow(&self, cells: &[String]) -> Result<(), Problem> {
        let fault = TableFault::TooManyCells { cells: cells.len(), columns: self.columns.len() };
        let fits = cells.iter().skip(self.columns.len()).all(String::is_empty);
        if fits { Ok(()) } else { Err(fault.into()) }
    }

    /// The puzzle whose hand is `text`, under the row's own target and house rules if it has them.
    pub fn puzzle(
        &self,
        text: &str,
        (line, cells): (usize, &[String]),
        mut terms: Terms,
        notes: &mut Notes,
    ) -> Result<Puzzle, Problem> {
        match self.places(Column::Target).next().map(|place| cell(cells, place)) {
            Some("") => notes.add_once(line, Note::NoTarget(terms.target)),
            Some(target) => terms.target = read_target(target)?,
            None => {}
        }
        if let Some(place) = self.places(Column::HouseRules).next() {
            terms.rules = read_house_rules(cell(cells, place), terms.rules)?;
        }
        // The cell may hold more than the hand, as `Make 24: 3 3 8 8` and `7) 3 3 8 8` do.
        if let Some(puzzle) = question::read_in_cell(text, terms) {
            return puzzle;
        }
        let parts = find_hand(text, false)?;
        let puzzle = read_puzzle(terms, parts.hand)?;
        if [parts.before, parts.after].iter().any(|rest| rest.contains(char::is_alphanumeric)) {
            notes.add_once(line, Note::OnlyTheHand(puzzle.hand.clone()));
        }
        Ok(puzzle)
    }

    /// The text of a row's one hand. Where several columns could hold it, it is the cell that does.
    pub fn hand(&self, cells: &[String]) -> Result<String, Problem> {
        let named = self.places(Column::Hand).collect_vec();
        let cards = self.cards();
        let cell = |place| cards_at(cells, place);
        if let ([place], []) = (&named[..], &cards[..]) {
            return self.hand_from(*place, cells);
        }
        self.refuse_overflow(cells)?;
        let is_unnamed = named.is_empty() && cards.is_empty();
        let places = if is_unnamed { self.places(Column::Unknown).collect() } else { named };
        match places.iter().filter(|&&place| card_count(cell(place)) >= 3).at_most_one() {
            Ok(Some(&place)) => Ok(cell(place).to_owned()),
            Ok(None) if is_unnamed => Err(TableFault::NoHandColumn.into()),
            Ok(None) if cards.is_empty() => Ok(cell(places[0]).to_owned()),
            Ok(None) => card_in_each(&cards.into_iter().map(cell).collect_vec()),
            Err(_) => Err(TableFault::TwoHands.into()),
        }
    }

    /// If the cell at `place` has just one card, the hand goes on in the unnamed columns after it.
    /// That happens to `3,3,8,8` under a heading that is merged across four columns, or is the last.
    pub fn hand_from(&self, place: usize, cells: &[String]) -> Result<String, Problem> {
        let cell = |place| cards_at(cells, place);
        let next_named =
            (place + 1..self.columns.len()).find(|&at| self.columns[at] != Column::Unnamed);
        let runs_on = card_count(cell(place)) == 1;
        if !runs_on || next_named.is_some() || self.has(Column::Unknown) {
            self.refuse_overflow(cells)?;
        }
        match cell(place) {
            "" => Err(TableFault::EmptyHand.into()),
            _ if runs_on => Ok((place..next_named.unwrap_or(cells.len())).map(cell).join(",")),
            hand => Ok(hand.to_owned()),
        }
    }
}

/// Without the apostrophe that keeps a spreadsheet from taking text for a formula or a date.
pub(super) fn text_at(cells: &[String], place: usize) -> &str {
    cell(cells, place).strip_prefix('\'').unwrap_or(cell(cells, place))
}

fn cards_at(cells: &[String], place: usize) -> &str {
    without_comment(text_at(cells, place))
}

/// A table may mix hands of four cards and more, so the cells after the fourth may be left empty.
fn card_in_each(cells: &[&str]) -> Result<String, Problem> {
    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let needed = &cells[..filled.max(cells.len().min(4))];
    match needed.iter().position(|cell| cell.is_empty() || card_count(cell) > 1) {
        _ if filled == 0 => Err(TableFault::EmptyHand.into()),
        _ if filled == 1 && card_count(cells[0]) > 1 => Ok(cells[0].to_owned()),
        Some(place) => Err(TableFault::NotOneCard { place: place + 1 }.into()),
        None => Ok(needed.join(" ")),
    }
}
