//! What a teacher asks for, by `make24 worksheet` or at the desk.

use super::hands::{deal_hands, hardness, lesson_hands, share_out};
use super::{Booklet, SheetCode};
use crate::cards::{Puzzle, Terms};
use crate::course::Lesson;
use crate::game::Filter;
use crate::order::OrderBy;
use crate::problem::Problem;
use crate::text::Wording;

#[derive(Clone, Debug)]
pub(crate) struct SheetOrder {
    pub hands: SheetHands,
    pub seed: String,
    /// The hands on each sheet. `None` is the usual number, or fewer if there are too few.
    pub count: Option<usize>,
    pub sheets: usize,
    pub title: Option<String>,
    pub has_key: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum SheetHands {
    Dealt(Filter),
    /// A lesson's hands. Its idea and example head each page, and the key gives its method first.
    Lesson(Lesson),
    /// The hands of an earlier sheet, dealt again from its code.
    Coded(SheetCode, Terms),
    /// The teacher's own, with the file that holds just these hands, if there is one.
    Listed(Vec<Puzzle>, Option<HandsFile>),
}

/// What `--hands` needs in order to read a file again.
#[derive(Clone, Debug)]
pub(crate) struct HandsFile {
    pub name: String,
    pub encoding: Option<&'static str>,
    pub terms: Terms,
}

impl SheetOrder {
    pub fn booklet(&self, wording: Wording) -> Result<Booklet, Problem> {
        let puzzles = match &self.hands {
            SheetHands::Dealt(filter) => deal_hands(&self.seed, *filter, self.count, self.sheets)?,
            SheetHands::Lesson(it) => lesson_hands(&self.seed, *it, self.count, self.sheets)?,
            SheetHands::Coded(code, terms) => code.puzzles(*terms)?,
            SheetHands::Listed(puzzles, _) => puzzles.clone(),
        };
        let mut sheets = share_out(&puzzles, self.sheets)?;
        if self.lesson().is_some() {
            // Each sheet is sorted by itself, so a seed still puts the same hands on it.
            sheets.iter_mut().for_each(|sheet| sheet.order_by(hardness));
        }
        Booklet::new(&sheets, self, wording)
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        if let SheetHands::Lesson(lesson) = self.hands { Some(lesson) } else { None }
    }

    pub(super) fn filter(&self) -> Option<Filter> {
        if let SheetHands::Dealt(filter) = self.hands { Some(filter) } else { None }
    }
}

/// Six letters and digits, without those that look alike.
pub(crate) fn new_seed() -> String {
    const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
    (0..6).map(|_| char::from(LETTERS[rand::random_range(..LETTERS.len())])).collect()
}
