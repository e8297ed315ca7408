//! Reads a row by its header.

use itertools::Itertools;

use super::bare::{BareRows, find_hand};
use super::cells::without_comment;
use super::header::Header;
use super::headings::{Column, heads_totals};
use super::terms::{read_house_rules, read_puzzle};
use super::{Entry, Found, Source, Wanted, question};
use crate::cards::{Puzzle, Target, Terms};
use crate::parser::{card_count, whole_number};
use crate::text::{Note, Problem, TableFault};

/// The cells of a row. Any that it lacks at the end are empty.
struct Cells(Vec<String>);

impl Cells {
    fn get(&self, place: usize) -> &str {
        self.0.get(place).map_or("", String::as_str)
    }

    /// Without the apostrophe that keeps a spreadsheet from taking text for a formula.
    fn text(&self, place: usize) -> &str {
        let cell = self.get(place);
        cell.strip_prefix('\'').unwrap_or(cell)
    }

    fn is_empty_from(&self, place: usize) -> bool {
        self.0.iter().skip(place).all(String::is_empty)
    }
}

impl Header {
    pub fn read_row(&mut self, line: usize, text: &str, bare: &mut BareRows, found: &mut Found) {
        let is_for_cards =
            |column: &Column| matches!(column, Column::Card(_) | Column::Hand | Column::Unnamed);
        let has_only_cards = self.columns.iter().all(is_for_cards);
        let text = if has_only_cards { without_comment(text) } else { text };
        let cells = Cells(self.splitter.split(text));
        if cells.0 == self.headings {
            return;
        }
        if cells.0.iter().find(|cell| !cell.is_empty()).is_some_and(|first| heads_totals(first)) {
            return found.notes.push((line, Note::Totals));
        }
        let is_numbered = self.has(Column::RowNumber) || self.has(Column::Target);
        if self.wanted == Wanted::Hands && cells.0.len() == 1 && !is_numbered {
            // The row is set apart in another way than its header, as a typed list may be.
            let puzzle = bare.read(line, without_comment(text), self.terms, found);
            return found.entries.push(Entry::new(line, puzzle));
        }
        let names = self.pupil().into_iter().map(|place| cells.text(place));
        let pupil = names.flat_map(str::split_whitespace).join(" ");
        let entry = |puzzle, answer: Option<usize>| {
            let answer = answer.map_or("", |place| cells.text(place)).to_owned();
            Entry { puzzle, source: Source { answer, pupil: pupil.clone(), ..Source::at(line) } }
        };
        if self.questions.is_empty() {
            let puzzle = self.puzzle(line, &cells, found);
            found.entries.push(entry(puzzle, self.answer()));
        } else if let Err(problem) = self.refuse_overflow(&cells) {
            found.entries.push(entry(Err(problem), None));
        } else {
            let answered =
                |(place, puzzle): &(usize, Puzzle)| entry(Ok(puzzle.clone()), Some(*place));
            found.entries.extend(self.questions.iter().map(answered));
        }
    }

    /// A comma too many moves every later cell into the wrong column.
    fn refuse_overflow(&self, cells: &Cells) -> Result<(), Problem> {
        let fault = TableFault::TooManyCells { cells: cells.0.len(), columns: self.columns.len() };
        if cells.is_empty_from(self.columns.len()) { Ok(()) } else { Err(fault.into()) }
    }

    fn puzzle(&self, line: usize, cells: &Cells, found: &mut Found) -> Result<Puzzle, Problem> {
        let cards = self.hand(cells)?;
        let mut terms = self.terms;
        match self.places(Column::Target).next().map(|place| cells.get(place)) {
            Some("") => found.note_once(line, Note::NoTarget(terms.target)),
            Some(target) => terms.target = read_target(target)?,
            None => {}
        }
        if let Some(place) = self.places(Column::HouseRules).next() {
            terms.rules = read_house_rules(cells.get(place), terms.rules)?;
        }
        read_cell(&cards, line, terms, found)
    }

    /// The text of the hand. Where several columns could hold it, it is the cell that does.
    fn hand(&self, cells: &Cells) -> Result<String, Problem> {
        let (named, cards) = (self.places(Column::Hand).collect_vec(), self.cards());
        let cell = |place| without_comment(cells.text(place));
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

    /// A hand whose own cell has one card runs on under the unnamed columns after it, as `3,3,8,8`
    /// does under a heading that was merged across four, or that is the last.
    fn hand_from(&self, place: usize, cells: &Cells) -> Result<String, Problem> {
        let cell = |place| without_comment(cells.text(place));
        let next_named =
            (place + 1..self.columns.len()).find(|&at| self.columns[at] != Column::Unnamed);
        let runs_on = card_count(cell(place)) == 1;
        if !runs_on || next_named.is_some() || self.has(Column::Unknown) {
            self.refuse_overflow(cells)?;
        }
        match cell(place) {
            "" => Err(TableFault::EmptyHand.into()),
            _ if runs_on => {
                let run = (place..next_named.unwrap_or(cells.0.len())).map(cell);
                Ok(run.collect_vec().join(","))
            }
            hand => Ok(hand.to_owned()),
        }
    }
}

pub(super) fn read_target(text: &str) -> Result<Target, Problem> {
    let target = whole_number(text).and_then(|number| Target::try_from(number).ok());
    target.ok_or_else(|| TableFault::NotATarget(text.to_owned()).into())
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

/// The cell may have more than the hand in it, as `7) 3 3 8 8` and `Make 24: 3 3 8 8` have.
fn read_cell(text: &str, line: usize, terms: Terms, found: &mut Found) -> Result<Puzzle, Problem> {
    let is_question = text.to_lowercase().contains("make") || text.contains('算');
    if let Some(puzzle) = is_question.then(|| question::read(text, terms)).flatten() {
        return puzzle;
    }
    let parts = find_hand(text, false)?;
    let puzzle = read_puzzle(terms, parts.hand)?;
    if [parts.before, parts.after].iter().any(|rest| rest.contains(char::is_alphanumeric)) {
        found.note_once(line, Note::OnlyTheHand(puzzle.hand.clone()));
    }
    Ok(puzzle)
}
