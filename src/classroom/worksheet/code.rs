//! The short code by which the game deals one sheet's hands. It stands at the foot of a pupil's
//! page, where `--level easy` would tell the pupil who has the easy sheet.

use std::fmt;

use clap::ValueEnum;
use itertools::Itertools;

use super::hands::{deal_hands, share_out};
use crate::cards::{Puzzle, Terms};
use crate::coach::{Level, Technique};
use crate::game::{Filter, GAME_CARDS, House};
use crate::problem::Problem;

/// Written as `SEED-COUNT-SHEET-SHEETS-KIND`. In `k3m9x2-20-2-5-401`, the second of five sheets has
/// 20 hands. The digits of the kind are the cards, the technique in base 36, and the level, where
/// 0 is any.
#[derive(Clone, Debug)]
pub(crate) struct SheetCode {
    pub seed: String,
    pub count: usize,
    /// From 1.
    pub sheet: usize,
    pub sheets: usize,
    pub cards: usize,
    pub technique: Option<Technique>,
    pub level: Option<Level>,
}

impl SheetCode {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let read = || {
            let (kind, sheets, sheet, count, seed) = text.trim().rsplitn(5, '-').collect_tuple()?;
            let (cards, technique, level) = kind.chars().map(|c| c.to_digit(36)).collect_tuple()?;
            Some(Self {
                seed: seed.to_owned(),
                count: count.parse().ok()?,
                sheet: sheet.parse().ok()?,
                sheets: sheets.parse().ok()?,
                cards: cards? as usize,
                technique: choices().nth(technique? as usize)?,
                level: choices().nth(level? as usize)?,
            })
        };
        let is_possible = |code: &Self| {
            code.count > 0
                && (1..=code.sheets).contains(&code.sheet)
                && GAME_CARDS.contains(&code.cards)
        };
        read().filter(is_possible).ok_or(Problem::NotASheetCode)
    }

    pub fn puzzles(&self, terms: Terms) -> Result<Vec<Puzzle>, Problem> {
        let &Self { count, sheet, sheets, cards, technique, level, .. } = self;
        let filter = Filter { house: House { terms, cards }, level, technique };
        let all = deal_hands(&self.seed, filter, Some(count), sheets)?;
        Ok(share_out(&all, sheets)?.swap_remove(sheet - 1))
    }
}

impl fmt::Display for SheetCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, count, sheet, sheets, cards, technique, level } = self;
        write!(f, "{seed}-{count}-{sheet}-{sheets}-{cards}{}{}", digit(*technique), digit(*level))
    }
}

fn choices<T: ValueEnum + 'static>() -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(T::value_variants().iter().cloned().map(Some))
}

fn digit<T: ValueEnum + PartialEq + 'static>(choice: Option<T>) -> char {
    let place = choices().position(|other| other == choice).unwrap_or(0);
    char::from_digit(place as u32, 36).unwrap_or('0')
}
