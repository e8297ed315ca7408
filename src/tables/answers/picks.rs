//! The flags of `mark` that overrule its choice of columns.

use std::collections::HashMap;

use itertools::{Itertools, chain};

use crate::cards::{Puzzle, Terms};
use crate::parser::plain_word;
use crate::tables::hands::{question, read_puzzle};
use crate::tables::header::Header;
use crate::tables::{Role, TableFault, column_letters};

/// The columns that `mark` is told to read. A column is given by its heading or its letter.
#[derive(Debug)]
pub(crate) struct Picks {
    pub name_columns: Vec<String>,
    pub id_columns: Vec<String>,
    pub hand_columns: Vec<String>,
    /// Each may give its hand, as in `C=3 3 8 8`.
    pub answer_columns: Vec<String>,
    pub skip_columns: Vec<String>,
    /// How many cards a hand has.
    pub cards: Option<usize>,
}

/// The columns of one table that the flags name.
pub(super) struct PickedColumns {
    pub names: Vec<usize>,
    pub ids: Vec<usize>,
    /// Each with its hand, if the flag gives one.
    pub answers: HashMap<usize, Option<Puzzle>>,
}

impl Picks {
    pub const NONE: Self = Self {
        name_columns: Vec::new(),
        id_columns: Vec::new(),
        hand_columns: Vec::new(),
        answer_columns: Vec::new(),
        skip_columns: Vec::new(),
        cards: None,
    };

    /// Relabels the columns that the flags name, so that none of them is read as something else.
    pub(super) fn apply(
        &self,
        header: &mut Header,
        terms: Terms,
    ) -> Result<PickedColumns, TableFault> {
        let find = |column: &str| find(header, column);
        let find_all =
            |columns: &[String]| columns.iter().map(|it| find(it)).collect::<Result<Vec<_>, _>>();
        let names = find_all(&self.name_columns)?;
        let ids = find_all(&self.id_columns)?;
        let hands = find_all(&self.hand_columns)?;
        let mut answers = HashMap::new();
        for pick in &self.answer_columns {
            // A heading such as `1 1 5 8 = 10` has an equals sign of its own.
            let (column, cards) = pick.split_once('=').filter(|_| find(pick).is_err()).unzip();
            let read = |cards| {
                question::read_in_cell(cards, terms)
                    .unwrap_or_else(|| Ok(read_puzzle(terms, cards)?))
            };
            answers.insert(find(column.unwrap_or(pick))?, cards.map(read).transpose()?);
        }
        // One file of a week may lack a column that is to be skipped.
        let mut unread =
            self.skip_columns.iter().filter_map(|column| find(column).ok()).collect_vec();
        if !hands.is_empty() {
            unread.extend(header.places(Role::Hand).chain(header.cards()));
        }
        for &place in answers.keys() {
            header.include(place);
        }
        for &place in chain!(&unread, &names, &ids) {
            header.include(place).role = Role::Remark;
        }
        for &place in &hands {
            header.include(place).role = Role::Hand;
        }
        Ok(PickedColumns { names, ids, answers })
    }
}

fn find(header: &Header, column: &str) -> Result<usize, TableFault> {
    let wanted = plain_word(column);
    let by_heading = header.columns.iter().find(|it| plain_word(&it.heading) == wanted);
    let width = header.columns.last().map_or(0, |last| last.place + 1).max(header.width);
    let by_letter = || (0..width).find(|&at| column_letters(at).eq_ignore_ascii_case(&wanted));
    by_heading
        .map(|it| it.place)
        .or_else(by_letter)
        .ok_or_else(|| TableFault::NoSuchColumn(column.to_owned()))
}
