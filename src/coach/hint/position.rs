//! Turns the typed text or the merged cards into `Start`s, which the completer can finish.

use itertools::Itertools;

use super::Hint;
use crate::cards::{HouseRules, Puzzle};
use crate::coach::Judged;
use crate::coach::completion::{Breadth, Completer, Start};
use crate::expr::{Breach, Expr, Op};
use crate::judge::{SoFar, so_far};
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
    /// At least one, the likeliest first. A text has more if its last number may be half typed.
    pub(super) fn starts(&self, puzzle: &Puzzle) -> Result<Vec<Start>, Hint> {
        let signs = puzzle.terms.rules.signs;
        let text = match self {
            Self::Typed(text) => text,
            Self::Piles(piles) => {
                return Ok(vec![Start::new(&[], Vec::new(), piles.to_vec(), signs)]);
            }
        };
        let typed = so_far(puzzle, text);
        let mut numbers =
            typed.table.iter().map(|number| number.value().abs().to_string()).collect_vec();
        if typed.slip.is_some() {
            // The slip may be the start of the target: `2` on the way to `24=3×8`.
            numbers = vec![format!("{}=", puzzle.terms.target)];
        }
        let longer =
            endings(text, &numbers).map(|ending| so_far(puzzle, &format!("{text}{ending}")));
        let mut readings = longer.filter(|reading| reading.slip.is_none()).collect_vec();
        let last_number_end = typed.step.numbers.last().map(|(_, span)| span.end);
        match typed.slip {
            Some(slip) if readings.is_empty() => {
                return Err(Hint::Slip(Judged::slip(text, slip).into()));
            }
            Some(_) => {}
            // The digits at the end are not a number on the table, so only the longer readings count.
            None if last_number_end != Some(text.chars().count()) && !readings.is_empty() => {}
            None => readings.insert(0, typed),
        }
        let start =
            |SoFar { step, operands, spare, .. }| Start::new(&step.pieces, operands, spare, signs);
        Ok(readings.into_iter().map(start).collect())
    }
}

/// The digits that would complete one of `numbers` at the end of `text`: `3` for 13 after `2×1`.
fn endings<'a>(text: &str, numbers: &'a [String]) -> impl Iterator<Item = &'a str> {
    let text = if text.ends_with(char::is_whitespace) { String::new() } else { plain_word(text) };
    let halves = numbers.iter().flat_map(|number| (1..number.len()).map(|at| number.split_at(at)));
    let is_begun = move |(first, _): &(&str, &str)| {
        text.strip_suffix(first)
            .is_some_and(|before| !before.ends_with(|c: char| c.is_ascii_digit()))
    };
    halves.filter(is_begun).map(|(_, ending)| ending).unique()
}

/// How a start breaks the house rules, whatever comes after it.
pub(super) fn broken_rule(start: &Start, rules: HouseRules) -> Option<Hint> {
    let sign = |piece: &Piece| match *piece {
        Piece::Sign(op) => Some(op),
        Piece::Minus => Some(Op::Sub),
        _ => None,
    };
    let barred = start.pieces.iter().filter_map(sign).find(|&op| !rules.signs.allows(op));
    let mut piles = start.operands.iter().chain(&start.spare);
    let in_piles = || piles.find_map(|pile| Some(pile.first_breach(&rules)?.1));
    barred.map(Breach::Sign).or_else(in_piles).map(|breach| match breach {
        Breach::Sign(op) => Hint::BarredSign(op),
        Breach::Fraction | Breach::Negative => Hint::NotWhole,
    })
}

/// Why a start that leads to no right answer does not.
pub(super) fn dead_end(start: &Start, rules: HouseRules) -> Hint {
    if start.pieces.is_empty() {
        Hint::Stuck
    } else if rules.whole
        && Completer::new(start, rules, Breadth::default(), None).has_impossible_run()
    {
        Hint::NotWhole
    } else {
        Hint::Dead
    }
}
