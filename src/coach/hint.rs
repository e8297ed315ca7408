//! Hints that follow the player, each giving a little more away than the last.

use std::iter::zip;

use itertools::Itertools;

use super::completion::{Breadth, completions};
use super::shape::deciding_step;
use super::{Judged, Technique};
use crate::cards::Puzzle;
use crate::expr::{Core, Expr, Step, Value};
use crate::judge::{CardError, Verdict};
use crate::parser::{self, Piece, Reading};
use crate::solver::Solution;

/// How far the player has got.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Position<'a> {
    Typed(&'a str),
    /// The cards, some of them merged.
    Piles(&'a [Expr]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The text must be mended before there is anything to follow.
    Slip(Judged),
    /// No right answer begins this way.
    Dead,
    /// The merges so far cannot lead to the target.
    Stuck,
    /// Every card and sign is in its place.
    OnlyBrackets,
    /// The text is a right answer as it stands.
    Finished,
    /// The start leads only to solutions that are found already.
    NothingNew,
    /// `needs_minus`: the start can only be finished with a minus before a number or bracket.
    Technique {
        technique: Technique,
        needs_minus: bool,
    },
    LastStep(Step),
    NextStep(Step),
    Answer(Expr),
}

/// Remembers where the hints so far have pointed.
#[derive(Debug, Default)]
pub(crate) struct Ladder {
    toward: Option<Core>,
    reached: Rung,
}

#[derive(Debug, Default, PartialEq)]
enum Rung {
    #[default]
    Ground,
    Technique,
    LastStep,
    NextStep(Hint),
}

/// A right answer that the player can still reach.
pub(super) struct Plan {
    pub answer: Expr,
    /// `None` for a step that the player has taken already.
    last_step: Option<Step>,
    next_step: Option<Step>,
    needs_minus: bool,
    has_every_card: bool,
}

impl Ladder {
    /// The next hint toward one of `wanted`. It starts again from the technique when the player
    /// has turned toward another solution, and gives the answer only when asked twice over a step.
    pub fn climb(&mut self, puzzle: &Puzzle, wanted: &[&Solution], position: Position) -> Hint {
        let plan = match self.plan(puzzle, wanted, position) {
            Ok(plan) => plan,
            Err(hint) => return hint,
        };
        let toward = Some(plan.answer.core());
        if self.toward != toward {
            *self = Self { toward, reached: Rung::Ground };
        }
        let next_step = plan.next_step.map_or(Hint::OnlyBrackets, Hint::NextStep);
        let (rung, hint) = match (&self.reached, plan.last_step) {
            (Rung::Ground, _) if plan.has_every_card => (Rung::Technique, Hint::OnlyBrackets),
            (Rung::Ground, _) => {
                let technique = Technique::of(&plan.answer);
                (Rung::Technique, Hint::Technique { technique, needs_minus: plan.needs_minus })
            }
            (Rung::Technique, Some(step)) => (Rung::LastStep, Hint::LastStep(step)),
            (Rung::NextStep(given), _) if *given == next_step => return Hint::Answer(plan.answer),
            _ => (Rung::NextStep(next_step.clone()), next_step),
        };
        self.reached = rung;
        hint
    }

    /// Whether asking again from the same place would give the answer away.
    pub fn answer_is_next(&self) -> bool {
        matches!(self.reached, Rung::NextStep(_))
    }

    pub(super) fn plan(
        &self,
        puzzle: &Puzzle,
        wanted: &[&Solution],
        position: Position,
    ) -> Result<Plan, Hint> {
        let (start, spare) = match position {
            Position::Typed(text) => {
                read_start(puzzle, text).map_err(|slip| Hint::Slip(Judged::slip(text, slip)))?
            }
            Position::Piles(piles) => (Reading::default(), piles.to_vec()),
        };
        let target = Value::target(puzzle.target);
        let is_wanted = |answer: &Expr| wanted.iter().map(|s| s.core).contains(&answer.core());
        let as_typed = start.evaluate().filter(|_| spare.is_empty()).and_then(Result::ok);
        if as_typed.is_some_and(|expr| expr.value() == target && is_wanted(&expr)) {
            return Err(Hint::Finished);
        }
        let search = |breadth| {
            let found = completions(&start.pieces, &spare, target, breadth);
            found.into_iter().sorted_by_key(|c| c.effort).map(|c| c.expr).collect_vec()
        };
        let is_typed = matches!(position, Position::Typed(_));
        let mut breadth = Breadth::default();
        let mut answers =
            match spare.len() == puzzle.cards().len() && !start.pieces.contains(&Piece::Minus) {
                true => wanted.iter().map(|solution| solution.expr.clone()).collect(),
                false => search(breadth),
            };
        if answers.is_empty() && is_typed {
            breadth.adds_minus = true;
            answers = search(breadth);
        }
        if answers.is_empty() {
            return Err(if is_typed { Hint::Dead } else { Hint::Stuck });
        }
        if !answers.iter().any(is_wanted) {
            answers = search(Breadth { every_core: true, ..breadth });
        }
        let answers = answers.into_iter().filter(is_wanted);
        let answer = answers
            .min_by_key(|answer| Some(answer.core()) != self.toward)
            .ok_or(Hint::NothingNew)?;
        let left = steps_left(&answer, &start, &spare);
        let last_step = deciding_step(&answer).filter(|step| left.contains(step)).cloned();
        let next_step = left.first().copied().cloned();
        Ok(Plan {
            last_step,
            next_step,
            needs_minus: breadth.adds_minus,
            has_every_card: spare.is_empty(),
            answer,
        })
    }
}

/// The pieces typed so far, and the cards that are still to come.
fn read_start(puzzle: &Puzzle, text: &str) -> Result<(Reading, Vec<Expr>), Verdict> {
    let start = parser::parse_start(text).map_err(Verdict::Unreadable)?;
    let cards = CardError::tally(puzzle, &start);
    match &cards.extra {
        None => Ok((start, cards.unused.into_iter().map(Expr::Card).collect())),
        // A 1 at the very end may be half of a 12.
        Some((number, span))
            if span.end == text.chars().count()
                && cards
                    .unused
                    .iter()
                    .any(|card| card.to_string().starts_with(&number.to_string())) =>
        {
            read_start(puzzle, &text.chars().take(span.start).collect::<String>())
        }
        Some(_) => Err(Verdict::WrongCards(cards)),
    }
}

/// The steps of `answer` that the player has neither merged nor typed as they should stand.
fn steps_left<'a>(answer: &'a Expr, start: &Reading, piles: &[Expr]) -> Vec<&'a Step> {
    let needed = parser::parse(&answer.to_ascii()).unwrap_or_default();
    let stands =
        zip(brackets_opened(start), brackets_opened(&needed)).all(|(has, needs)| has >= needs);
    let typed = if stands { steps_within(answer, start.numbers.len()) } else { 0 };
    let merged = piles.iter().flat_map(Expr::steps).collect_vec();
    let is_merged = |step: &Step| merged.iter().any(|&done| std::ptr::eq(done, step));
    answer.steps().into_iter().skip(typed).filter(|step| !is_merged(step)).collect()
}

/// How many brackets open before each card.
fn brackets_opened(reading: &Reading) -> impl Iterator<Item = usize> {
    let up_to_each_card = reading.pieces.split_inclusive(|piece| matches!(piece, Piece::Number(_)));
    let opened = |pieces: &[Piece]| pieces.iter().filter(|&&piece| piece == Piece::Open).count();
    up_to_each_card.take(reading.numbers.len()).map(opened)
}

/// How many steps of `expr` use only its first `cards` cards.
fn steps_within(expr: &Expr, cards: usize) -> usize {
    match expr {
        _ if expr.card_count() <= cards => expr.card_count() - 1,
        Expr::Card(_) => 0,
        Expr::Minus(inner) => steps_within(inner, cards),
        Expr::Step(step) => {
            let for_right = cards.saturating_sub(step.left.card_count());
            steps_within(&step.left, cards) + steps_within(&step.right, for_right)
        }
    }
}
