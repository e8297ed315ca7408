//! The flags of `mark` that overrule its choice of columns.

use std::collections::HashMap;

use itertools::{Itertools, chain};

use super::headings::Column;
use super::question;
use super::table::InputTable;
use super::terms::read_puzzle;
use crate::cards::{MAX_CARDS, MIN_CARDS, Puzzle, Terms};
use crate::parser::plain_word;
use crate::text::{Problem, TableFault, column_letters};

// A column is given by its heading or its letter.
#[derive(Debug, Default, clap::Args)]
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
    #[arg(long, value_name = "N", value_parser = cards)]
    pub(super) cards: Option<usize>,
}

/// The columns of one table that the flags name.
pub(super) struct Told {
    pub names: Vec<usize>,
    pub ids: Vec<usize>,
    /// Each with its hand, if the flag gives one.
    pub answers: HashMap<usize, Option<Puzzle>>,
}

impl Picks {
    /// Relabels the columns that the flags name, so that none of them is read as something else.
    pub(super) fn apply(&self, table: &mut InputTable, terms: Terms) -> Result<Told, Problem> {
        let header = &mut table.header;
        let find = |column: &str| find(&header.headings, column);
        let find_all =
            |columns: &[String]| columns.iter().map(|it| find(it)).collect::<Result<Vec<_>, _>>();
        let names = find_all(&self.name_column)?;
        let ids = find_all(&self.id_column)?;
        let hands = find_all(&self.hand_column)?;
        let mut answers = HashMap::new();
        for pick in &self.answer_column {
            // A heading such as `1 1 5 8 = 10` has an equals sign of its own.
            let (column, cards) = pick.split_once('=').filter(|_| find(pick).is_err()).unzip();
            let read = |cards| {
                question::read_in_cell(cards, terms).unwrap_or_else(|| read_puzzle(terms, cards))
            };
            answers.insert(find(column.unwrap_or(pick))?, cards.map(read).transpose()?);
        }
        // One file of a week may lack a column that is to be skipped.
        let mut unread =
            self.skip_column.iter().filter_map(|column| find(column).ok()).collect_vec();
        if !hands.is_empty() {
            unread.extend(header.places(Column::Hand).chain(header.cards()));
        }
        chain!(&unread, &names, &ids).for_each(|&place| header.columns[place] = Column::Remark);
        hands.iter().for_each(|&place| header.columns[place] = Column::Hand);
        Ok(Told { names, ids, answers })
    }
}

fn cards(text: &str) -> Result<usize, Problem> {
    let range = MIN_CARDS..=MAX_CARDS;
    let count = plain_word(text).parse().ok().filter(|count| range.contains(count));
    count.ok_or(Problem::OutOfRange("--cards", range))
}

fn find(headings: &[String], column: &str) -> Result<usize, Problem> {
    let wanted = plain_word(column);
    let by_heading = headings.iter().position(|heading| plain_word(heading) == wanted);
    let by_letter =
        || (0..headings.len()).find(|&at| column_letters(at).eq_ignore_ascii_case(&wanted));
    by_heading.or_else(by_letter).ok_or_else(|| TableFault::NoSuchColumn(column.to_owned()).into())
}
