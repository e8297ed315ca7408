//! Decides what each column of a class's table holds, from its heading and its cells together.
//!
//! ```text
//! ID, Name, What is your name?, Which year? (3, 4, 5), Make 24: 2 5 8 9
//! 1,      , Ana,                4,                     2+5+8+9
//! ```
//!
//! Two headings mention a name, and only the second has any. Two headings have cards, and only the
//! second has arithmetic under it.

use itertools::Itertools;

use super::cells::{cell, is_no_answer};
use super::chooser::{Asked, Chooser};
use super::class::Who;
use super::header::{Header, text_at};
use super::headings::Column;
use super::table::InputTable;
use super::{Entry, Notes, Picks, Source};
use crate::cards::{Puzzle, Terms};
use crate::classroom::spreadsheet;
use crate::parser::plain_word;
use crate::text::{Note, Problem, Reading, TableFault};

#[derive(Default)]
pub(super) struct Layout {
    /// One column, or those of the first and last names.
    names: Vec<usize>,
    details: Vec<(Column, usize)>,
    /// Each with the column of its answers.
    questions: Vec<(Asked, usize)>,
    /// Each row is all that one pupil sent.
    is_form: bool,
    /// See [`Who::is_sole_pupil`].
    is_sole_pupil: bool,
}

impl Layout {
    /// `None` if the table has no hands and no answers, and so is only some titles.
    pub fn choose(
        table: &mut InputTable,
        terms: Terms,
        picks: &Picks,
        notes: &mut Notes,
    ) -> Result<Option<Self>, Problem> {
        let told = picks.apply(table, terms)?;
        // Emails are known by their cells, under a heading in any language.
        for place in table.header.places(Column::Unknown).collect_vec() {
            if table.cells(place).next().is_some()
                && table.cells(place).all(|cell| cell.contains('@'))
            {
                table.header.columns[place] = Column::Email;
            }
        }
        table.header.refuse_two_targets()?;

        let tallies = (0..table.header.columns.len()).map(|place| table.tally(place)).collect_vec();
        let chooser = Chooser { table, tallies, told_answers: told.answers };
        let questions = chooser.questions(terms, picks.cards)?;
        let stray = chooser.stray_answers(&questions);
        let is_headed = !table.header.headings.concat().is_empty();
        if questions.is_empty() {
            // A lone title such as `Class 3B,2/3/26` can pass for a row with an answer.
            let stray = stray.first().filter(|_| is_headed || table.rows.len() > 1);
            let unanswered = table.first_asked().filter(|_| !table.rows.is_empty());
            return match (stray, unanswered) {
                (Some(&at), _) => Err(TableFault::AnswersWithNoHand(table.heading(at)).into()),
                (_, Some(at)) => Err(TableFault::NoAnswers(table.heading(at)).into()),
                _ => Ok(None),
            };
        }
        let is_in_heading = matches!(questions[0].0, Asked::Heading(_));
        let is_form = questions.len() > 1 || is_in_heading || table.header.has(Column::Timestamp);
        let names =
            Some(told.names).filter(|told| !told.is_empty()).or_else(|| table.named_pupils());
        let names =
            names.unwrap_or_else(|| chooser.unheaded_names(questions[0].1).into_iter().collect());
        let mut details = table.details(&names, is_form);
        details.extend(told.ids.into_iter().map(|place| (Column::Unknown, place)));

        let is_sole_pupil = names.is_empty() && !is_form && !table.header.has(Column::Name);
        let layout = Self { names, details, questions, is_form, is_sole_pupil };
        notes.add(table.line, Note::Read(layout.reading(table).into()));
        for place in stray {
            notes.add(table.line, Note::AnswersLeftOut(table.heading(place)));
        }
        // These are columns of `mark --csv`.
        if table.header.headings.windows(2).any(|pair| pair == ["verdict", "score"]) {
            notes.add(table.line, Note::MarkedAfresh);
        }
        Ok(Some(layout))
    }

    pub fn of_names(names: Vec<usize>, table: &InputTable) -> Self {
        Self { details: table.details(&names, true), names, is_form: true, ..Self::default() }
    }

    /// An entry for each question of a row.
    pub fn entries(
        &self,
        header: &Header,
        (source, cells): (&Source, &[String]),
        terms: Terms,
        notes: &mut Notes,
    ) -> Vec<Entry> {
        if let (Err(problem), true) = (header.refuse_overflow(cells), self.is_form) {
            return vec![source.entry(Err(problem), "")];
        }
        let entry = |&(ref asked, place): &(Asked, usize)| {
            let answer = text_at(cells, place);
            // A pupil may not have been set every question. Moodle then writes `-` in both cells.
            let is_unset =
                |place| self.is_form && is_no_answer(cell(cells, place)) && is_no_answer(answer);
            let hand = match asked {
                Asked::Heading(puzzle) if is_no_answer(answer) && self.is_extra(puzzle, place) => {
                    return None;
                }
                Asked::Heading(puzzle) => return Some(source.entry(Ok(puzzle.clone()), answer)),
                Asked::Column(place) if is_unset(*place) => return None,
                Asked::Column(place) => header.hand_from(*place, cells),
                Asked::Row => header.hand(cells),
            };
            let read = |hand: String| header.puzzle(&hand, (source.line, cells), terms, notes);
            Some(source.entry(hand.and_then(read), answer))
        };
        self.questions.iter().filter_map(entry).collect()
    }

    /// Whether an earlier column has the same hand, so that this one only asks for another way.
    fn is_extra(&self, puzzle: &Puzzle, place: usize) -> bool {
        let mut earlier = self.questions.iter().take_while(|&&(_, answer)| answer < place);
        earlier.any(|(asked, _)| matches!(asked, Asked::Heading(other) if other == puzzle))
    }

    pub fn who(&self, cells: &[String]) -> Who {
        let name = |&place: &usize| {
            // `'Ofa` keeps its apostrophe, while that of `'=A1` was added for the spreadsheet.
            let is_escaped = spreadsheet::words(text_at(cells, place)) == cell(cells, place);
            if is_escaped { text_at(cells, place) } else { cell(cells, place) }
        };
        let details =
            self.details.iter().map(|&(column, place)| (column, cell(cells, place).to_owned()));
        let names = self.names.iter().map(name).filter(|name| !is_nameless(name));
        Who {
            name: names.flat_map(str::split_whitespace).join(" "),
            details: details.filter(|(_, text)| !is_nameless(text)).collect(),
            is_whole_form: self.is_form,
            is_sole_pupil: self.is_sole_pupil,
        }
    }

    fn reading(&self, table: &InputTable) -> Reading {
        let header = &table.header;
        let mut hands = Vec::new();
        let mut answers = Vec::new();
        let mut asked = Vec::new();
        for (question, answer) in &self.questions {
            match question {
                Asked::Heading(puzzle) => asked.push((*answer, puzzle.clone())),
                Asked::Column(place) => hands.push(*place),
                Asked::Row => hands.extend(header.places(Column::Hand).chain(header.cards())),
            }
            answers.extend(Some(*answer).filter(|_| !matches!(question, Asked::Heading(_))));
        }
        if !hands.is_empty() {
            hands.extend(header.places(Column::Target).chain(header.places(Column::HouseRules)));
        }
        let details = self.details.iter().map(|&(_, place)| place).collect_vec();
        let mut left_out = (0..header.columns.len()).collect_vec();
        left_out.retain(|at| {
            let is_read = [&self.names, &details, &hands].iter().any(|read| read.contains(at))
                || self.questions.iter().any(|(_, answer)| answer == at);
            !is_read && (!header.headings[*at].is_empty() || table.cells(*at).next().is_some())
        });
        let [names, details, hands, answers, left_out] =
            [self.names.clone(), details, hands, answers, left_out]
                .map(|places| places.into_iter().map(|place| table.heading(place)).collect());
        Reading { names, details, asked, hands, answers, left_out }
    }
}

/// Whether a cell is what a form writes when it has no name or email.
fn is_nameless(cell: &str) -> bool {
    ["", "-", "(空)", "(跳过)", "anonymous", "匿名"].contains(&plain_word(cell).as_str())
}
