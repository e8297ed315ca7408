//! Turns the typed text or the merged cards into `Start`s, which the completer can finish.

use itertools::Itertools;

use super::Hint;
use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::coach::completion::{Completer, SearchScope, Start};
use crate::expr::{Breach, Expr, Op, Value};
use crate::judge::{SoFar, other_readings, so_far};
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
    /// At least one, the likeliest first. A text has more if its last number may be half typed, or
    /// if a minus may be a card's own.
    pub(super) fn starts(&self, puzzle: &Puzzle) -> Result<Vec<Start>, Hint> {
        let text = match self {
            Self::Typed(text) => text,
            Self::Piles(piles) => {
                return Ok(vec![Start::new(&[], Vec::new(), piles.to_vec(), puzzle)]);
            }
        };
        let typed = so_far(puzzle, text);
        let is_signed = puzzle.hand.has_negative_card();
        let values = typed.table.iter().map(Expr::value);
        // Another reading of the text may have left other cards on the table.
        let cards = puzzle.cards().iter().copied().map(Value::card);
        let with_minus =
            values.clone().chain(cards).filter(|value| is_signed && value.is_negative());
        let mut numbers =
            values.map(Value::abs).chain(with_minus).map(|it| it.to_string()).collect_vec();
        if typed.slip.is_some() {
            // The slip may be the start of the target: `2` on the way to `24=3×8`.
            numbers = vec![format!("{}=", puzzle.terms.target)];
        }
        let longer_texts =
            endings(text, &numbers).map(|ending| format!("{text}{ending}")).collect_vec();
        let longer = longer_texts.iter().map(|text| so_far(puzzle, text));
        let mut readings = longer.filter(|reading| reading.slip.is_none()).collect_vec();
        let last_number_end = typed.step.numbers.last().map(|(_, span)| span.end);
        let ends_with_minus = plain_word(text).ends_with('-');
        let ends_mid_number = !ends_with_minus && last_number_end != Some(text.chars().count());
        match typed.slip {
            Some(slip) if readings.is_empty() => {
                return Err(Hint::Slip(Judged::slip(text, slip).into()));
            }
            Some(_) => {}
            // The digits at the end are not a number on the table, so only the longer readings count.
            None if ends_mid_number && !readings.is_empty() => {}
            None => readings.insert(0, typed),
        }
        if is_signed {
            let others =
                longer_texts.iter().chain([text]).flat_map(|text| other_readings(puzzle, text));
            readings.extend(others.filter(|reading| reading.slip.is_none()));
        }
        let start =
            |SoFar { step, operands, spare, .. }| Start::new(&step.pieces, operands, spare, puzzle);
        Ok(readings.into_iter().map(start).collect())
    }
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
