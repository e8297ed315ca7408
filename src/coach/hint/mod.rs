//! Hints that follow the player, each giving a little more away than the last.

mod plan;
mod position;
mod rungs;

use super::{Judged, Technique};
use crate::cards::Puzzle;
use crate::expr::{Expr, Op, Step, Value};
use crate::solver::Solution;

pub(super) use plan::HintPlan;
#[cfg(test)]
pub(super) use plan::as_explained;
pub(crate) use position::Position;
use rungs::HintRung;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The text has a slip, which must be corrected before a hint can continue from it.
    Slip(Box<Judged>),
    /// The start has a sign that the house rules leave out.
    BarredSign(Op),
    /// The start has a step that is a fraction or below zero, which the house rules forbid.
    NotWhole,
    /// No right answer begins this way.
    Dead,
    /// The steps so far cannot lead to the target.
    Stuck,
    /// The text is a right answer as it stands.
    Finished,
    /// The start leads only to solutions that are found already.
    NothingNew,
    /// The start can lead to a right answer, but not just by typing more at its end.
    Needs(Need),
    /// "You have an 8. Can the rest make 3?"
    RestMakes {
        seen: Value,
        needed: Value,
    },
    /// "You have a 7. Can you use it to make 8?"
    UseToMake {
        seen: Value,
        goal: Value,
    },
    /// "4×6 is 24 already. Can the other cards make 1?"
    AlreadyMade {
        part: Expr,
        goal: Value,
    },
    /// "Added up they make 30, which is 6 too many. Which card is half of 6?"
    TooMany {
        total: Value,
        over: Value,
    },
    /// "You have 1 and 5. Which sign makes 4?"
    WhichSign(Value, Value),
    /// "Aim for 32−8": the last step that is not idle. The technique is named if that adds
    /// anything.
    Aim(Option<Technique>, Step),
    /// "Multiplying by 1 changes nothing", or the like for another sign.
    Harmless(Op),
    /// A step whose operands are both on the table.
    NextStep(Step),
    /// The left operand of the only step that is left, since the step itself is the answer.
    StartWith(Value),
    Answer(Expr),
}

/// What the typed text lacks, where adding to its end cannot make it right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// Every card and sign is in its place.
    OnlyBrackets,
    /// A bracket must open inside what is typed.
    Bracket,
    /// It is a step of a right answer, but not the beginning of one.
    Working,
    /// A minus must go before a number.
    Minus,
}

/// The hints given so far on one hand, and the answer that they lead to.
#[derive(Debug, Default)]
pub(crate) struct Ladder {
    /// The answer that the hints so far lead to.
    toward: Option<Expr>,
    climbed: Vec<(HintRung, Hint)>,
    /// No hint is left but the answer.
    is_at_top: bool,
}

impl Ladder {
    /// The next hint toward the first solution in `wanted` that can be reached from `position`. If
    /// the earlier hints' answer no longer can be, they start again from the vaguest.
    pub fn climb(&mut self, puzzle: &Puzzle, wanted: &[&Solution], position: &Position) -> Hint {
        let plan = match HintPlan::new(puzzle, wanted, position, self.toward.as_ref()) {
            Ok(plan) => plan,
            Err(remark) => return remark,
        };
        if !self.toward.as_ref().is_some_and(|earlier| plan.agrees_with(earlier)) {
            self.climbed.clear();
        }
        self.toward = Some(plan.answer.clone());
        let is_climbed =
            |(rung, _): &(HintRung, Hint)| self.climbed.iter().any(|(old, _)| old == rung);
        let (given, not_given): (Vec<_>, Vec<_>) = plan.rungs().into_iter().partition(is_climbed);
        let was_at_top = std::mem::replace(&mut self.is_at_top, not_given.len() <= 1);
        if let Some((rung, hint)) = not_given.into_iter().next() {
            self.climbed.push((rung, hint.clone()));
            return hint;
        }
        // Giving the answer ends the hand. If the player was not told that it comes next, repeat
        // the last hint instead.
        let again = given.into_iter().next_back().filter(|_| !was_at_top);
        again.map_or(Hint::Answer(plan.answer), |(_, hint)| hint)
    }

    /// Whether asking again from the same place would give the answer away.
    pub fn answer_is_next(&self) -> bool {
        self.is_at_top
    }

    /// The hints given so far that still lead to the current answer.
    /// A [`Hint::Needs`] is left out too: it may stop being true as soon as the player types more.
    pub fn standing_rungs(&self) -> impl Iterator<Item = &Hint> {
        self.climbed
            .iter()
            .filter(|(rung, _)| !matches!(rung, HintRung::Need(_)))
            .map(|(_, hint)| hint)
    }
}
