//! Finds the columns of answers in a class's table, and the hand that each one answers.

use std::collections::HashMap;

use itertools::Itertools;

use super::headings::{Column, trailing_number};
use super::question;
use super::table::{Table, Tally};
use crate::cards::{Puzzle, Terms};
use crate::text::{Problem, TableFault};

/// Where a question's hand is written.
pub(super) enum Asked {
    Heading(Puzzle),
    Column(usize),
    /// Wherever `Header::hand` finds it, which may be in a column for each card.
    Row,
}

pub(super) struct Chooser<'a> {
    pub table: &'a Table,
    pub tallies: Vec<Tally>,
    /// The columns that `--answer-column` names, each with the hand if it gives one.
    pub told_answers: HashMap<usize, Option<Puzzle>>,
}

impl Chooser<'_> {
    /// Each question with the column of its answers.
    pub fn questions(
        &self,
        terms: Terms,
        count: Option<usize>,
    ) -> Result<Vec<(Asked, usize)>, Problem> {
        let header = &self.table.header;
        let is_told_hand = self.told_answers.values().any(Option::is_some);
        if is_told_hand || !(header.names_hand() && header.names_answer()) {
            let in_headings = self.in_headings(terms, count)?;
            if !in_headings.is_empty() {
                return Ok(in_headings);
            }
        }
        self.in_cells()
    }

    /// A row for each pupil, with a hand in the heading of each column of answers.
    fn in_headings(
        &self,
        terms: Terms,
        count: Option<usize>,
    ) -> Result<Vec<(Asked, usize)>, Problem> {
        let mut asked: Vec<(Puzzle, usize)> = Vec::new();
        for (place, tally) in self.tallies.iter().enumerate() {
            let told = self.told_answers.get(&place);
            if told.is_none() && (self.column(place) == Column::Remark || !tally.may_be_answers()) {
                continue;
            }
            let told_hand = told.cloned().flatten().map(Ok);
            let Some(puzzle) =
                told_hand.or_else(|| self.table.hand_in_heading(place, terms, count))
            else {
                continue;
            };
            // With no cells to go by, the heading must be a task, or little more than the cards. An
            // empty column that repeats a hand is for comments on it.
            let heading = &self.table.header.headings[place];
            let words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
            let is_plain = question::is_task(heading)
                || heading.contains("24")
                || words.map(str::len).sum::<usize>() <= 9;
            let is_repeat = |puzzle: &Puzzle| asked.iter().any(|(earlier, _)| earlier == puzzle);
            if told.is_some()
                || tally.filled > 0
                || is_plain && !puzzle.as_ref().is_ok_and(is_repeat)
            {
                asked.push((puzzle?, place));
            }
        }
        Ok(asked.into_iter().map(|(puzzle, place)| (Asked::Heading(puzzle), place)).collect())
    }

    /// The hands are in the cells: one in each row, or several with an answer for each.
    fn in_cells(&self) -> Result<Vec<(Asked, usize)>, Problem> {
        let header = &self.table.header;
        let has_hands = |at: &usize| {
            self.tallies[*at].mostly(self.tallies[*at].hands) && !self.told_answers.contains_key(at)
        };
        let mut hands = header.places(Column::Hand).filter(has_hands).collect_vec();
        if !header.names_hand() {
            hands = self.unheaded().filter(has_hands).collect();
        }
        let answers = self.answer_columns(hands.len());
        let numbered = |hand: usize| {
            let number = trailing_number(&header.headings[hand])?;
            let is_its = |&&at: &&usize| trailing_number(&header.headings[at]) == Some(number);
            answers.iter().filter(is_its).exactly_one().ok().copied()
        };
        let by_number: Option<Vec<_>> = hands.iter().map(|&hand| numbered(hand)).collect();
        let answers = by_number.filter(|_| !hands.is_empty()).unwrap_or(answers);
        match (&hands[..], &answers[..]) {
            (_, []) => Ok(Vec::new()),
            ([], _) if !header.names_hand() => Ok(Vec::new()),
            ([], &[answer]) => Ok(vec![(Asked::Row, answer)]),
            _ if hands.len() == answers.len() => {
                Ok(hands.into_iter().map(Asked::Column).zip(answers).collect())
            }
            _ => {
                let headings = |places: Vec<usize>| {
                    places.into_iter().map(|at| self.table.heading(at)).collect()
                };
                let is_hands = hands.len() > answers.len();
                Err(if is_hands {
                    TableFault::WhichHands(headings(hands))
                } else {
                    TableFault::WhichAnswers(headings(answers))
                }
                .into())
            }
        }
    }

    /// The columns of the surest sort that has any: named by a flag, headed as answers, headed as
    /// solutions, or just full of arithmetic.
    fn answer_columns(&self, hands: usize) -> Vec<usize> {
        let header = &self.table.header;
        let headed = |column| {
            header.places(column).filter(|&at| self.tallies[at].may_be_answers()).collect_vec()
        };
        // With a column for each question, one that nobody could answer must keep its place.
        let all_headed = header.places(Column::Answer).collect_vec();
        let is_worked =
            |&at: &usize| self.tallies[at].workings > 0 && self.tallies[at].may_be_answers();
        let in_words =
            all_headed.iter().copied().filter(|&at| self.tallies[at].words > 0).collect();
        let sorts = [
            self.told_answers.keys().copied().sorted().collect(),
            if hands > 1 { all_headed.clone() } else { headed(Column::Answer) },
            // Beside answers in words, such as `I give up`, the solutions may be the teacher's.
            Some(headed(Column::Solution))
                .filter(|it| !it.is_empty())
                .map_or(Vec::new(), |it| [in_words, it].concat()),
            self.unheaded().filter(is_worked).collect(),
            all_headed,
        ];
        sorts.into_iter().find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The columns that look like answers, and are not read as any.
    pub fn stray_answers(&self, questions: &[(Asked, usize)]) -> Vec<usize> {
        let is_stray = |&at: &usize| {
            let could_be = matches!(
                self.column(at),
                Column::Unknown | Column::Unnamed | Column::Answer | Column::Hand
            );
            could_be
                && self.tallies[at].mostly(self.tallies[at].workings)
                && questions.iter().all(|&(_, answer)| answer != at)
        };
        (0..self.tallies.len()).filter(is_stray).collect()
    }

    /// Where no heading mentions a name: the first column of words before the answers.
    pub fn unheaded_names(&self, first_answer: usize) -> Option<usize> {
        let is_short = |at| {
            self.table
                .cells(at)
                .all(|cell| cell.split(' ').count() <= 5 && !super::bare::is_row_number(cell))
        };
        self.unheaded().find(|&at| {
            at < first_answer && self.tallies[at].mostly(self.tallies[at].words) && is_short(at)
        })
    }

    fn column(&self, place: usize) -> Column {
        self.table.header.columns[place]
    }

    /// The columns whose headings are empty or unknown.
    fn unheaded(&self) -> impl Iterator<Item = usize> {
        self.table.header.columns.iter().positions(|column| !column.is_known())
    }
}
