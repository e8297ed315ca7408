//! How a header finds the hand in a row below it.

use itertools::Itertools;

use super::bare::find_hand;
use super::question;
use super::terms::{read_house_rules, read_puzzle, read_target};
use crate::cards::{Puzzle, Terms};
use crate::parser::card_count;
use crate::tables::cells::{is_date, without_comment};
use crate::tables::grid::GridRow;
use crate::tables::header::Header;
use crate::tables::{Notes, Role, TableFault, TableNote};

impl Header {
    /// The puzzle whose hand is `text`, under the row's own target and house rules if it has them.
    pub fn puzzle(
        &self,
        text: &str,
        row: &GridRow,
        mut terms: Terms,
        notes: &mut Notes,
    ) -> Result<Puzzle, TableFault> {
        match self.places(Role::Target).next().map(|place| row.text(place)) {
            Some("") => notes.add_once(row.line, TableNote::NoTarget(terms.target)),
            Some(target) => terms.target = read_target(target)?,
            None => {}
        }
        if let Some(place) = self.places(Role::HouseRules).next() {
            terms.rules = read_house_rules(row.text(place), terms.rules)?;
        }
        // The cell may hold more than the hand, as `Make 24: 3 3 8 8` and `7) 3 3 8 8` do.
        if let Some(puzzle) = question::read_in_cell(text, terms) {
            return puzzle;
        }
        let parts = find_hand(text, false)?;
        let puzzle = read_puzzle(terms, parts.hand).map_err(|error| {
            if is_date(text) { TableFault::HandIsDate(text.to_owned()) } else { error.into() }
        })?;
        if [parts.before, parts.after].iter().any(|rest| rest.contains(char::is_alphanumeric)) {
            notes.add_once(row.line, TableNote::OnlyTheHand(puzzle.hand.clone()));
        }
        Ok(puzzle)
    }

    /// The text of a row's one hand. Where several columns could hold it, it is the cell that does.
    pub fn hand(&self, row: &GridRow) -> Result<String, TableFault> {
        let named = self.places(Role::Hand).collect_vec();
        let cards = self.cards();
        let cell = |place| cards_at(row, place);
        if let ([place], []) = (&named[..], &cards[..]) {
            return self.hand_from(*place, row);
        }
        self.refuse_overflow(row)?;
        let is_unnamed = named.is_empty() && cards.is_empty();
        let places = if is_unnamed { self.places(Role::Unknown).collect() } else { named };
        match places.iter().filter(|&&place| card_count(cell(place)) >= 3).at_most_one() {
            Ok(Some(&place)) => Ok(cell(place).to_owned()),
            Ok(None) if is_unnamed => Err(TableFault::NoHandColumn),
            Ok(None) if cards.is_empty() => Ok(cell(places[0]).to_owned()),
            Ok(None) => card_in_each(&cards.into_iter().map(cell).collect_vec()),
            Err(_) => Err(TableFault::TwoHands),
        }
    }

    /// If the cell at `place` has just one card, the hand goes on in the unnamed columns after it.
    /// That happens to `3,3,8,8` under a heading that is merged across four columns, or is the
    /// last.
    pub fn hand_from(&self, place: usize, row: &GridRow) -> Result<String, TableFault> {
        let text = cards_at(row, place);
        if card_count(text) != 1 {
            self.refuse_overflow(row)?;
            return if text.is_empty() { Err(TableFault::EmptyHand) } else { Ok(text.to_owned()) };
        }
        let next_named = self.places_where(|role| role != Role::Unnamed).find(|&at| at > place);
        if next_named.is_some() || self.has(Role::Unknown) {
            self.refuse_overflow(row)?;
        }
        let merged =
            self.column(place).map(|column| column.places.clone()).filter(|it| *it.end() > place);
        if let Some(places) = merged {
            return card_in_each(&places.map(|at| cards_at(row, at)).collect_vec());
        }
        let places = place..next_named.unwrap_or(row.width);
        let cells = row.cells.iter().filter(|cell| places.contains(&cell.place()));
        Ok(cells.map(|cell| cards_at(row, cell.place())).join(","))
    }
}

fn cards_at(row: &GridRow, place: usize) -> &str {
    without_comment(row.unescaped(place))
}

/// A table may mix hands of four cards and more, so the cells after the fourth may be left empty.
fn card_in_each(cells: &[&str]) -> Result<String, TableFault> {
    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let needed = &cells[..filled.max(cells.len().min(4))];
    // A spreadsheet may show −6 as (6).
    let is_bracketed =
        |cell: &&&str| cell.starts_with('(') && cell[1..].starts_with(char::is_numeric);
    match needed.iter().position(|cell| cell.is_empty() || card_count(cell) > 1) {
        _ if filled == 0 => Err(TableFault::EmptyHand),
        _ if filled == 1 && card_count(cells[0]) > 1 => Ok(cells[0].to_owned()),
        Some(place) => Err(TableFault::NotOneCard { place: place + 1 }),
        None => match needed.iter().find(is_bracketed) {
            Some(&card) => Err(TableFault::CardInBrackets(card.to_owned())),
            None => Ok(needed.join(" ")),
        },
    }
}
