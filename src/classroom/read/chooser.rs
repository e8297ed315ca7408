//! Finds the columns of answers in a class's table, and the hand that each one answers.

use std::collections::HashMap;

use itertools::Itertools;

use super::bare::is_row_number;
use super::headings::{Column, trailing_number};
use super::question;
use super::table::{InputTable, Tally};
use crate::cards::{Puzzle, Terms};
use crate::parser::card_count;
use crate::text::{Problem, TableFault};

/// Where a question's hand is written.
pub(super) enum Asked {
    Heading(Puzzle),
    Column(usize),
    /// Wherever `Header::hand` finds it, which may be in a column for each card.
    Row,
}

/// A table, with the tally of each column.
pub(super) struct Chooser<'a> {
    pub table: &'a InputTable,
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
            let has_no_answers = tally.workings == 0 && tally.filled > 0;
            if told.is_none() && (self.column(place) == Column::Remark || has_no_answers) {
                continue;
            }
            let in_heading = || self.table.hand_in_heading(place, terms, count);
            let Some(puzzle) = told.cloned().flatten().map(Ok).or_else(in_heading) else {
                continue;
            };
            let is_asked = match &puzzle {
                // A hand's second column may be for comments, as `How did you do 1 2 3 4?` is.
                Ok(puzzle) if asked.iter().any(|(earlier, _)| earlier == puzzle) => {
                    tally.may_be_answers() && self.table.answers(place, puzzle)
                }
                // Most pupils may give up on a hard hand, each in their own words.
                _ if !tally.may_be_answers() => {
                    puzzle.as_ref().is_ok_and(|puzzle| self.table.answers(place, puzzle))
                }
                // An empty column may be a hand that nobody did.
                _ => tally.filled > 0 || is_surely_a_hand(&self.table.header.headings[place]),
            };
            if told.is_some() || is_asked {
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
        let has_pair = |at| self.table.cells(at).next().is_some_and(|cell| card_count(cell) == 2);
        let mut hands =
            header.places(Column::Hand).filter(|at| has_hands(at) || has_pair(*at)).collect_vec();
        if !header.names_hand() {
            hands = self.unheaded().filter(has_hands).collect();
        }
        let answers = self.answer_columns(hands.len());
        // `Question 2` goes with `Response 2`. Otherwise they are paired from left to right.
        let numbered = |hand: usize| {
            let number = trailing_number(&header.headings[hand])?;
            let is_its = |&&at: &&usize| trailing_number(&header.headings[at]) == Some(number);
            answers.iter().filter(is_its).exactly_one().ok().copied()
        };
        let by_number: Option<Vec<_>> = hands.iter().map(|&hand| numbered(hand)).collect();
        let answers = by_number.filter(|_| !hands.is_empty()).unwrap_or(answers);
        let headings =
            |places: Vec<usize>| places.into_iter().map(|at| self.table.heading(at)).collect();
        match (&hands[..], &answers[..]) {
            (_, []) => Ok(Vec::new()),
            ([], _) if !header.names_hand() => Ok(Vec::new()),
            ([], &[answer]) => Ok(vec![(Asked::Row, answer)]),
            _ if hands.len() == answers.len() => {
                Ok(hands.into_iter().map(Asked::Column).zip(answers).collect())
            }
            _ if hands.len() > answers.len() => Err(TableFault::WhichHands(headings(hands)).into()),
            _ => Err(TableFault::WhichAnswers(headings(answers)).into()),
        }
    }

    /// The first of these that there are: the columns that a flag names, those headed as answers,
    /// those headed as solutions, unknown ones full of arithmetic, and any headed as answers.
    fn answer_columns(&self, hands: usize) -> Vec<usize> {
        let header = &self.table.header;
        let tallies = &self.tallies;
        let headed = |column| header.places(column).filter(|&at| tallies[at].may_be_answers());
        let all_headed = header.places(Column::Answer).collect_vec();
        let mut solutions = headed(Column::Solution).collect_vec();
        if !solutions.is_empty() {
            // Beside answers such as `I give up`, they may be the teacher's, so both are offered.
            solutions.extend(all_headed.iter().filter(|&&at| tallies[at].words > 0));
        }
        let is_worked = |&at: &usize| tallies[at].workings > 0 && tallies[at].may_be_answers();
        let sorts = [
            self.told_answers.keys().copied().sorted().collect(),
            // With a column for each question, one that nobody could answer must keep its place.
            if hands > 1 { all_headed.clone() } else { headed(Column::Answer).collect() },
            solutions,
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
        // A date or a time may have words in it, as `2 mars 2026` and `9:14 a. m.` do.
        let may_be_name = |cell: &str| {
            let numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            cell.split(' ').count() <= 5 && !is_row_number(cell) && numbers.count() < 2
        };
        self.unheaded().find(|&at| {
            let tally = self.tallies[at];
            at < first_answer && tally.mostly(tally.words) && self.table.cells(at).all(may_be_name)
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

/// Whether a heading with cards is a task, or has no more than a word such as `Question` beside them.
fn is_surely_a_hand(heading: &str) -> bool {
    let words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    question::is_task(heading) || heading.contains("24") || words.map(str::len).sum::<usize>() <= 9
}
