//! A header: which column holds what.

use itertools::Itertools;

use super::bare::{CARDS_IN_A_SURE_HAND, is_plain, is_row_number};
use super::cells::{Splitter, splitters};
use super::headings::Column;
use super::{Wanted, question};
use crate::cards::{Puzzle, Terms};
use crate::parser::card_count;
use crate::text::{Note, Problem, TableFault};

pub(super) struct Header {
    pub splitter: Splitter,
    pub terms: Terms,
    pub wanted: Wanted,
    pub headings: Vec<String>,
    pub columns: Vec<Column>,
    /// In a table with a row for each pupil, the columns whose headings are hands.
    pub questions: Vec<(usize, Puzzle)>,
}

impl Header {
    /// `None` if the row is no header. A row of answers can look like questions, so where they
    /// would replace a header that was read before (`has_rival`), they need `Name` beside them.
    pub fn read(
        text: &str,
        terms: Terms,
        wanted: Wanted,
        has_rival: bool,
    ) -> Result<Option<Self>, Problem> {
        let read = |splitter| Self::split(text, splitter, terms, wanted);
        // The separator is the one that gives most known names. Of equals, `min` takes the first.
        let best = splitters(text).map(read).min_by_key(|header| std::cmp::Reverse(header.known()));
        let spaced =
            || Some(read(Splitter::new(' '))).filter(|header| !header.has(Column::Unknown));
        let Some(mut header) = best.or_else(spaced) else { return Ok(None) };
        if header.columns.len() < 2 {
            return Ok(None);
        }
        if wanted == Wanted::Class && !(header.names_hand() && header.answer().is_some()) {
            let asked = header.questions_asked().collect_vec();
            let is_named = header.columns.iter().any(|&column| is_known(column));
            // One column is left for the names.
            let is_all_questions = asked.len() > 1 && asked.len() + 1 >= header.columns.len();
            let is_sure =
                if has_rival { header.has(Column::Pupil) } else { is_named || is_all_questions };
            if is_sure && !asked.is_empty() {
                let questions = asked.into_iter().map(|(place, puzzle)| Ok((place, puzzle?)));
                header.questions = questions.collect::<Result<_, Problem>>()?;
                return Ok(Some(header));
            }
        }
        if !header.explains_rows() {
            return Ok(None);
        }
        header.refuse_twins()?;
        Ok(Some(header))
    }

    /// The columns of a class's row that has no header: perhaps a name, a hand, and the answer last.
    pub fn assumed(text: &str, terms: Terms) -> Option<Self> {
        splitters(text).find_map(|mut splitter| {
            let cells = splitter.split(text);
            let is_hand = |cell: &String| card_count(cell) >= CARDS_IN_A_SURE_HAND;
            let hand = cells.iter().position(is_hand).filter(|hand| hand + 1 < cells.len())?;
            let is_name =
                |cell: &String| cell.contains(char::is_alphabetic) && !is_row_number(cell);
            let column = |(place, cell): (usize, &String)| match place {
                _ if place == hand => Some(Column::Hand),
                _ if place == hand + 1 => Some(Column::Answer),
                _ if place > hand => cell.is_empty().then_some(Column::Unnamed),
                _ => Some(if is_name(cell) { Column::Pupil } else { Column::RowNumber }),
            };
            let columns = cells.iter().enumerate().map(column).collect::<Option<_>>()?;
            let (headings, questions) = Default::default();
            Some(Self { splitter, terms, wanted: Wanted::Class, headings, columns, questions })
        })
    }

    fn split(text: &str, mut splitter: Splitter, terms: Terms, wanted: Wanted) -> Self {
        let headings = splitter.split(text);
        let mut columns = headings.iter().map(|heading| Column::named(heading)).collect_vec();
        // One card makes no hand: `Card` alone heads the whole hand, and `A` alone is just a letter.
        let cards = columns.iter_mut().filter(|column| matches!(column, Column::Card(_)));
        if let Ok(column) = cards.exactly_one() {
            *column = if *column == Column::Card(0) { Column::Hand } else { Column::Unknown };
        }
        Self { splitter, terms, wanted, headings, columns, questions: Vec::new() }
    }

    fn known(&self) -> usize {
        let questions =
            if self.wanted == Wanted::Class { self.questions_asked().count() } else { 0 };
        // A whole row may speak of a name, so that shows nothing of its separator.
        let is_telling = |&&column: &&Column| is_known(column) && column != Column::LikelyPupil;
        self.columns.iter().filter(is_telling).count() + questions
    }

    fn questions_asked(&self) -> impl Iterator<Item = (usize, Result<Puzzle, Problem>)> {
        let ask = |(place, heading): (usize, &String)| {
            Some((place, question::read(heading, self.terms)?))
        };
        self.headings.iter().enumerate().filter_map(ask)
    }

    /// A header need not name the hand. If it names a number, the rows cannot be read as bare cards.
    fn explains_rows(&self) -> bool {
        let names_number = [Column::RowNumber, Column::Target, Column::Figure].map(|c| self.has(c));
        // `Target,36`, `7,3 3 8 8,puzzle` and `A,A,K,Q` are not headers.
        let numbers = self.headings.iter().filter(|heading| heading.contains(char::is_numeric));
        let most_cards = numbers.map(|heading| card_count(heading)).max().unwrap_or(0);
        if most_cards >= 3 || self.places(Column::Card(1)).count() > 1 {
            return false;
        }
        let has_values = most_cards > 0;
        let may_hold_hand = self.has(Column::Unknown) && !has_values;
        match self.wanted {
            Wanted::Class => self.answer().is_some() && (self.names_hand() || may_hold_hand),
            _ if self.names_hand() => !has_values || self.known() > 1,
            _ => may_hold_hand && names_number.contains(&true),
        }
    }

    /// `Level,Easy` has one known name, and was only a title if the plain row below does not fit it.
    pub fn is_title_above(&mut self, text: &str) -> bool {
        let is_doubtful =
            self.wanted == Wanted::Hands && self.known() == 1 && self.has(Column::Unknown);
        is_doubtful && is_plain(text) && self.splitter.split(text).len() != self.columns.len()
    }

    fn refuse_twins(&self) -> Result<(), Problem> {
        let answer =
            self.answer().filter(|_| self.wanted == Wanted::Class).map(|at| self.columns[at]);
        for column in [Column::Target].into_iter().chain(answer) {
            if let Some((one, other)) = self.places(column).next_tuple() {
                let [one, other] = [one, other].map(|place| self.headings[place].clone());
                return Err(TableFault::TwinColumns(one, other).into());
            }
        }
        Ok(())
    }

    /// A misspelt heading would lose a card or a question, so those that were not known are told.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let is_question = |place: &usize| self.questions.iter().any(|(at, _)| at == place);
        let unknown = self.places(Column::Unknown).filter(|place| !is_question(place));
        let unknown = unknown.map(|place| self.headings[place].clone()).collect_vec();
        let could_lose = !self.questions.is_empty() || !self.cards().is_empty();
        let ignored = (could_lose && !unknown.is_empty()).then_some(Note::IgnoredColumns(unknown));
        let is_nameless = self.wanted == Wanted::Class && self.pupil().is_empty();
        ignored.into_iter().chain(is_nameless.then_some(Note::NoPupilColumn))
    }

    pub fn places(&self, column: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().positions(move |&other| other == column)
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    fn names_hand(&self) -> bool {
        self.has(Column::Hand) || !self.cards().is_empty()
    }

    /// The columns with a card in each, in the order that their headings give.
    pub fn cards(&self) -> Vec<usize> {
        let card = |(place, column): (usize, &Column)| match column {
            Column::Card(order) => Some((*order, place)),
            _ => None,
        };
        self.columns.iter().enumerate().filter_map(card).sorted().map(|(_, place)| place).collect()
    }

    pub fn answer(&self) -> Option<usize> {
        self.places(Column::Answer).chain(self.places(Column::Solution)).next()
    }

    /// There may be several, such as a first and a last name.
    pub fn pupil(&self) -> Vec<usize> {
        let surest_first = [Column::Pupil, Column::LikelyPupil, Column::PupilCode];
        let column = surest_first.into_iter().find(|&column| self.has(column));
        column.into_iter().flat_map(|column| self.places(column)).collect()
    }
}

fn is_known(column: Column) -> bool {
    !matches!(column, Column::Unknown | Column::Unnamed)
}
