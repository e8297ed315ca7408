//! Turns the typed text or the merged cards into `Start`s, which the completer can finish.

use itertools::Itertools;

use super::Hint;
use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::coach::completion::{Completer, SearchScope, Start};
use crate::expr::{Breach, Expr, Op, Value};
use crate::judge::{SoFar, likely_readings, so_far};
use crate::parser::{Piece, plain_word};

/// The partial answer that a hint continues from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Position {
    /// One expression or working, which may stop anywhere.
    Typed(String),
    /// The cards, some of them merged.
    Piles(Vec<Expr>),
}

impl Position {
    /// At least one, the likeliest first.
    pub(super) fn starts(&self, puzzle: &Puzzle) -> Result<Vec<Start>, Hint> {
        let start =
            |SoFar { step, operands, spare, .. }| Start::new(&step.pieces, operands, spare, puzzle);
        match self {
            Self::Typed(text) => Ok(readings(puzzle, text)?.into_iter().map(start).collect()),
            Self::Piles(piles) => Ok(vec![Start::new(&[], Vec::new(), piles.to_vec(), puzzle)]),
        }
    }
}

/// The readings of `text` that have no slip, or else the slip of the likeliest. There are several
/// if it reads two ways, or if its last number may be half typed.
fn readings(puzzle: &Puzzle, text: &str) -> Result<Vec<SoFar>, Hint> {
    let typed = so_far(puzzle, text);
    let mut readings = likely_readings(puzzle, text);
    let mut numbers = spellings(puzzle, &readings);
    if typed.slip.is_some() {
        // The slip may be the start of the target: `2` on the way to `24=3×8`.
        numbers.push(format!("{}=", puzzle.terms.target));
    }
    for ending in endings(text, &numbers) {
        readings.extend(likely_readings(puzzle, &format!("{text}{ending}")));
    }
    readings.retain(|reading| reading.slip.is_none());
    match typed.slip {
        _ if !readings.is_empty() => Ok(readings),
        Some(slip) => Err(Hint::Slip(Judged::slip(text, slip).into())),
        None => Ok(vec![typed]),
    }
}

/// The ways to write each card, and each number that one of `readings` has on its table.
fn spellings(puzzle: &Puzzle, readings: &[SoFar]) -> Vec<String> {
    let on_tables = readings.iter().flat_map(|reading| &reading.table).map(Expr::value);
    let cards = puzzle.cards().iter().copied().map(Value::card);
    let mut spellings = Vec::new();
    for value in on_tables.chain(cards) {
        spellings.push(value.abs().to_string());
        spellings.push(value.abs().approximate().to_string());
        if value.is_negative() && puzzle.hand.has_negative_card() {
            spellings.push(value.to_string());
        }
    }
    spellings
}

/// The digits that would complete one of `numbers` at the end of `text`: `3` for 13 after `2×1`.
fn endings<'a>(text: &str, numbers: &'a [String]) -> impl Iterator<Item = &'a str> {
    let text = if text.ends_with(char::is_whitespace) { String::new() } else { plain_word(text) };
    let halves = numbers.iter().flat_map(|number| (1..number.len()).map(|at| number.split_at(at)));
    let is_begun = move |(first, _): &(&str, &str)| {
        text.strip_suffix(first).is_some_and(|before| {
            first.starts_with('-') || !before.ends_with(|c: char| c.is_ascii_digit())
        })
    };
    halves.filter(is_begun).map(|(_, ending)| ending).unique()
}

/// The hint that names a house rule which `start` breaks, whatever is added to it.
pub(super) fn broken_rule(start: &Start, puzzle: &Puzzle) -> Option<Hint> {
    let sign = |piece: &Piece| match *piece {
        Piece::Sign(op) => Some(op),
        Piece::Minus => Some(Op::Sub),
        _ => None,
    };
    let barred =
        start.pieces.iter().filter_map(sign).find(|&op| !puzzle.terms.rules.signs.allows(op));
    let mut piles = start.operands.iter().chain(&start.spare);
    let in_piles = || piles.find_map(|pile| Some(pile.first_breach(puzzle)?.1));
    barred.map(Breach::Sign).or_else(in_piles).map(|breach| match breach {
        Breach::Sign(op) => Hint::BarredSign(op),
        Breach::Fraction | Breach::Negative => Hint::NotWhole,
    })
}

/// The hint that says why `start` leads to no right answer.
pub(super) fn dead_end(start: &Start, puzzle: &Puzzle) -> Hint {
    if start.pieces.is_empty() {
        Hint::Stuck
    } else if puzzle.terms.rules.whole
        && !(puzzle.hand.has_negative_card() && start.pieces.contains(&Piece::Minus))
        && Completer::new(start, puzzle, SearchScope::default(), None).has_impossible_run()
    {
        Hint::NotWhole
    } else {
        Hint::Dead
    }
}
