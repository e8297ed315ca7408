//! Finds the columns of answers in a class's table, and the hand that each one answers.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::heading::{hand_in_heading, has_answer_to};
use crate::cards::{Puzzle, Terms};
use crate::order::Ordered;
use crate::parser::card_count;
use crate::tables::hands::{is_row_number, question};
use crate::tables::header::trailing_number;
use crate::tables::table::{CellCounts, FilledTable};
use crate::tables::{Role, TableFault};

/// Where a question's hand is written.
#[derive(PartialEq)]
pub(super) enum Asked {
    Heading(Puzzle),
    Column(usize),
    /// Wherever `Header::hand` finds it, which may be in a column for each card.
    Row,
}

/// A table, with the tally of each column.
pub(super) struct Chooser<'a> {
    pub table: &'a FilledTable,
    pub tallies: BTreeMap<usize, CellCounts>,
    /// The columns that `--answer-column` names, each with the hand if it gives one.
    pub picked_answers: HashMap<usize, Option<Puzzle>>,
}

impl Chooser<'_> {
    /// Each question with the column of its answers.
    pub fn questions(
        &self,
        terms: Terms,
        count: Option<usize>,
    ) -> Result<Vec<(Asked, usize)>, TableFault> {
        let header = &self.table.header;
        let is_picked_hand = self.picked_answers.values().any(Option::is_some);
        if is_picked_hand || !(header.names_hand() && header.names_answer()) {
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
    ) -> Result<Vec<(Asked, usize)>, TableFault> {
        let mut asked: Vec<(Puzzle, usize)> = Vec::new();
        for (&place, tally) in &self.tallies {
            let picked = self.picked_answers.get(&place);
            // `12 -4 -2` is an answer that also reads as a hand.
            let has_no_answers =
                tally.workings + tally.spoilt + tally.hands == 0 && tally.filled > 0;
            let is_remark = self.table.header.role(place) == Role::Remark;
            if picked.is_none() && (is_remark || has_no_answers) {
                continue;
            }
            let in_heading = || hand_in_heading(self.table, place, terms, count);
            let Some(puzzle) = picked.cloned().flatten().map(Ok).or_else(in_heading) else {
                continue;
            };
            let is_asked = match &puzzle {
                // A hand's second column may be for comments, as `How did you do 1 2 3 4?` is.
                Ok(puzzle) if asked.iter().any(|(earlier, _)| earlier == puzzle) => {
                    tally.may_be_answers() && has_answer_to(self.table, place, puzzle)
                }
                // Most pupils may give up on a hard hand, each in their own words.
                _ if !tally.may_be_answers() => {
                    puzzle.as_ref().is_ok_and(|puzzle| has_answer_to(self.table, place, puzzle))
                }
                // An empty column may be a hand that nobody did.
                _ => tally.filled > 0 || is_surely_a_hand(self.table.header.heading(place)),
            };
            if picked.is_some() || is_asked {
                asked.push((puzzle?, place));
            }
        }
        Ok(asked.into_iter().map(|(puzzle, place)| (Asked::Heading(puzzle), place)).collect())
    }

    /// The hands are in the cells: one in each row, or several with an answer for each.
    fn in_cells(&self) -> Result<Vec<(Asked, usize)>, TableFault> {
        let header = &self.table.header;
        let has_hands = |at: &usize| {
            self.tallies[at].mostly(self.tallies[at].hands) && !self.picked_answers.contains_key(at)
        };
        let has_pair = |at| self.table.sample(at).next().is_some_and(|cell| card_count(cell) == 2);
        let mut hands =
            header.places(Role::Hand).filter(|at| has_hands(at) || has_pair(*at)).collect_vec();
        if !header.names_hand() {
            hands = self.unheaded().filter(has_hands).collect();
        }
        let answers = self.answer_columns(hands.len());
        // `Question 2` goes with `Response 2`. Otherwise they are paired from left to right.
        let numbered = |hand: usize| {
            let number = trailing_number(header.heading(hand))?;
            let is_its = |&&at: &&usize| trailing_number(header.heading(at)) == Some(number);
            answers.iter().filter(is_its).exactly_one().ok().copied()
        };
        let by_number: Option<Vec<_>> = hands.iter().map(|&hand| numbered(hand)).collect();
        let answers = by_number.filter(|_| !hands.is_empty()).unwrap_or(answers);
        let headings = |places: Vec<usize>| places.into_iter().map(|at| header.name(at)).collect();
        match (&hands[..], &answers[..]) {
            (_, []) => Ok(Vec::new()),
            ([], _) if !header.names_hand() => Ok(Vec::new()),
            ([], &[answer]) => Ok(vec![(Asked::Row, answer)]),
            _ if hands.len() == answers.len() => {
                Ok(hands.into_iter().map(Asked::Column).zip(answers).collect())
            }
            _ if hands.len() > answers.len() => Err(TableFault::WhichHands(headings(hands))),
            _ => Err(TableFault::WhichAnswers(headings(answers))),
        }
    }

    /// The first of these that there are: the columns that a flag names, those headed as answers,
    /// those headed as solutions, unknown ones full of arithmetic, and any headed as answers.
    fn answer_columns(&self, hands: usize) -> Vec<usize> {
        let header = &self.table.header;
        let tallies = &self.tallies;
        let headed = |role| header.places(role).filter(|at| tallies[at].may_be_answers());
        let all_headed = header.places(Role::Answer).collect_vec();
        let mut solutions = headed(Role::Solution).collect_vec();
        if !solutions.is_empty() {
            // If a column headed as answers has words such as `I give up`, the solutions may be the
            // teacher's, so that column is a candidate too.
            solutions.extend(all_headed.iter().filter(|&at| tallies[at].words > 0));
        }
        let is_worked = |at: &usize| tallies[at].workings > 0 && tallies[at].may_be_answers();
        let choices = [
            self.picked_answers.keys().copied().ordered().collect(),
            // With a column for each question, one that nobody could answer must keep its place.
            if hands > 1 { all_headed.clone() } else { headed(Role::Answer).collect() },
            solutions,
            self.unheaded().filter(is_worked).collect(),
            all_headed,
        ];
        choices.into_iter().find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The columns that look like answers, and are not read as any.
    pub fn stray_answers(&self, questions: &[(Asked, usize)]) -> Vec<usize> {
        let is_stray = |&at: &usize| {
            let could_be = matches!(
                self.table.header.role(at),
                Role::Unknown | Role::Unnamed | Role::Answer | Role::Hand
            );
            could_be
                && self.tallies[&at].mostly(self.tallies[&at].workings)
                && questions.iter().all(|&(_, answer)| answer != at)
        };
        self.tallies.keys().copied().filter(is_stray).collect()
    }

    /// Where no heading mentions a name: the first column of words before the answers.
    pub fn unheaded_names(&self, first_answer: usize) -> Option<usize> {
        // A date or a time may have words in it, as `2 mars 2026` and `9:14 a. m.` do.
        let may_be_name = |cell: &str| {
            let numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            cell.split(' ').count() <= 5 && !is_row_number(cell) && numbers.count() < 2
        };
        self.unheaded().find(|&at| {
            let tally = self.tallies[&at];
            at < first_answer && tally.mostly(tally.words) && self.table.sample(at).all(may_be_name)
        })
    }

    /// The columns whose headings are empty or unknown.
    fn unheaded(&self) -> impl Iterator<Item = usize> {
        self.table.header.places_where(|role| !role.is_known())
    }
}

/// Whether a heading with cards is a task, or has no more than a word such as `Question` beside
/// them.
fn is_surely_a_hand(heading: &str) -> bool {
    let words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    question::is_task(heading) || heading.contains("24") || words.map(str::len).sum::<usize>() <= 9
}
