//! The flags of `mark` that overrule its choice of columns.

use crate::cards::{MAX_CARDS, MIN_CARDS};
use crate::parser::plain_word;
use crate::problem::Problem;
use crate::tables::Picks;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct ColumnFlags {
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
    cards: Option<usize>,
}

impl ColumnFlags {
    pub fn picks(&self) -> Picks {
        Picks {
            name_columns: self.name_column.clone(),
            id_columns: self.id_column.clone(),
            hand_columns: self.hand_column.clone(),
            answer_columns: self.answer_column.clone(),
            skip_columns: self.skip_column.clone(),
            cards: self.cards,
        }
    }
}

fn cards(text: &str) -> Result<usize, Problem> {
    let range = MIN_CARDS..=MAX_CARDS;
    let count = plain_word(text).parse().ok().filter(|count| range.contains(count));
    count.ok_or(Problem::OutOfRange("--cards", range))
}
