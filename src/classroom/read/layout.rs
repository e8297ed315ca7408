//! Decides what each column of a class's table holds, from its heading and its cells together.
//!
//! ```text
//! ID, Name, What is your name?, Which year? (3, 4, 5), Make 24: 2 5 8 9
//! 1,      , Ana,                4,                     2+5+8+9
//! ```
//!
//! Two headings mention a name, and only the second has any. Two headings have cards, and only the
//! second has arithmetic under it.

use std::collections::HashMap;

use itertools::Itertools;

use super::cells::cell;
use super::class::Who;
use super::header::text_at;
use super::headings::Column;
use super::questions::{Asked, Chooser};
use super::table::Table;
use super::terms::read_puzzle;
use super::{Notes, question};
use crate::cards::Terms;
use crate::classroom::spreadsheet;
use crate::parser::plain_word;
use crate::text::{Note, Problem, Reading, TableFault};

/// The flags that overrule the choice of columns. A column is given by its heading or its letter.
#[derive(Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Picks {
    #[arg(long, value_name = "COLUMN")]
    name_column: Vec<String>,
    #[arg(long, value_name = "COLUMN")]
    id_column: Vec<String>,
    #[arg(long, value_name = "COLUMN")]
    hand_column: Vec<String>,
    #[arg(long, value_name = "COLUMN[=CARDS]")]
    answer_column: Vec<String>,
    #[arg(long, value_name = "COLUMN")]
    skip_column: Vec<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=7))]
    cards: Option<u8>,
}

#[derive(Default)]
pub(super) struct Layout {
    /// One column, or those of the first and last names.
    pub names: Vec<usize>,
    details: Vec<(Column, usize)>,
    /// Each with the column of its answers.
    pub questions: Vec<(Asked, usize)>,
    /// Each row is all that one pupil sent.
    pub is_form: bool,
    is_sole_pupil: bool,
}

impl Layout {
    /// `None` if the table has no hands and no answers, and so is only some titles.
    pub fn choose(
        table: &mut Table,
        terms: Terms,
        picks: &Picks,
        notes: &mut Notes,
    ) -> Result<Option<Self>, Problem> {
        let told_names = table.find_all(&picks.name_column)?;
        let told_ids = table.find_all(&picks.id_column)?;
        let told_hands = table.find_all(&picks.hand_column)?;
        let mut told_answers = HashMap::new();
        for pick in &picks.answer_column {
            let (column, cards) =
                pick.split_once('=').filter(|_| table.find(pick).is_err()).unzip();
            let read = |cards| {
                question::read_in_cell(cards, terms).unwrap_or_else(|| read_puzzle(terms, cards))
            };
            told_answers.insert(table.find(column.unwrap_or(pick))?, cards.map(read).transpose()?);
        }
        // One file of a week may lack a column that is to be skipped.
        let skipped =
            picks.skip_column.iter().filter_map(|column| table.find(column).ok()).collect_vec();
        for &place in skipped.iter().chain(&told_names).chain(&told_ids) {
            table.header.columns[place] = Column::Remark;
        }
        if !told_hands.is_empty() {
            let headed =
                table.header.places(Column::Hand).chain(table.header.cards()).collect_vec();
            headed.into_iter().for_each(|place| table.header.columns[place] = Column::Remark);
            told_hands.iter().for_each(|&place| table.header.columns[place] = Column::Hand);
        }
        for place in table.header.places(Column::Unknown).collect_vec() {
            if table.cells(place).next().is_some()
                && table.cells(place).all(|cell| cell.contains('@'))
            {
                table.header.columns[place] = Column::Email;
            }
        }
        table.header.refuse_two_targets()?;

        let tallies = (0..table.header.columns.len()).map(|place| table.tally(place)).collect_vec();
        let chooser = Chooser { table, tallies, told_answers };
        let questions = chooser.questions(terms, picks.cards.map(usize::from))?;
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
            Some(told_names).filter(|told| !told.is_empty()).or_else(|| table.named_pupils());
        let names =
            names.unwrap_or_else(|| chooser.unheaded_names(questions[0].1).into_iter().collect());
        let mut details = table.details(&names, is_form);
        details.extend(told_ids.into_iter().map(|place| (Column::Unknown, place)));

        let is_sole_pupil = names.is_empty() && !is_form && !table.header.has(Column::Name);
        let layout = Self { names, details, questions, is_form, is_sole_pupil };
        notes.add(table.line, Note::Read(layout.reading(table).into()));
        stray
            .into_iter()
            .for_each(|at| notes.add(table.line, Note::AnswersLeftOut(table.heading(at))));
        if ["verdict", "score"]
            .iter()
            .all(|ours| table.header.headings.iter().any(|heading| heading == ours))
        {
            notes.add(table.line, Note::MarkedAfresh);
        }
        Ok(Some(layout))
    }

    pub fn of_names(names: Vec<usize>, table: &Table) -> Self {
        Self { details: table.details(&names, true), names, is_form: true, ..Self::default() }
    }

    pub fn who(&self, cells: &[String]) -> Who {
        let name = |&place: &usize| {
            // `'Ofa` keeps its apostrophe, while that of `'=A1` was added for the spreadsheet.
            let is_escaped = spreadsheet::words(text_at(cells, place)) == cell(cells, place);
            if is_escaped { text_at(cells, place) } else { cell(cells, place) }
        };
        let details =
            self.details.iter().map(|&(column, place)| (column, cell(cells, place).to_owned()));
        Who {
            name: self
                .names
                .iter()
                .map(name)
                .filter(|name| !is_nameless(name))
                .flat_map(str::split_whitespace)
                .join(" "),
            details: details.filter(|(_, text)| !is_nameless(text)).collect(),
            is_whole_form: self.is_form,
            is_sole_pupil: self.is_sole_pupil,
        }
    }

    fn reading(&self, table: &Table) -> Reading {
        let header = &table.header;
        let (mut hands, mut answers, mut asked) = (Vec::new(), Vec::new(), Vec::new());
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
