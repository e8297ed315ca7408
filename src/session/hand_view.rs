//! One view of a hand, whoever deals it. The table follows and draws this, and knows no more.

use std::time::Duration;

use crate::cards::{Puzzle, Suit};
use crate::coach::Hint;
use crate::expr::Expr;
use crate::game::{Attempt, Deal, Outcome, OwnHand, Timer};
use crate::solver::Solution;

/// The hand in front of this keyboard.
pub(crate) struct HandView<'a> {
    /// Changes whenever another hand is dealt, even one with the same cards.
    pub serial: usize,
    pub puzzle: &'a Puzzle,
    /// `None` unless the cards come from one real pack. Suits are otherwise derived from the hand.
    pub suits: Option<Vec<Option<Suit>>>,
    pub state: HandState,
    /// The first step, if a lesson takes it for the player.
    pub begun: Option<&'a Expr>,
    /// The latest hint that still applies.
    pub hint: Option<&'a Hint>,
    /// The right answers that were given at this keyboard.
    pub finds: &'a [Expr],
    /// An answer to play out once the hand is over, if the player found none.
    pub to_show: Option<&'a Expr>,
    /// Listed once the hand is over. A guest is never sent them.
    pub solutions: &'a [Solution],
}

/// The part of a [`HandView`] that changes with the clock and with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HandState {
    pub phase: HandPhase,
    pub aid: Option<Aid>,
    /// The value of an answer shows as it is typed.
    pub previews_value: bool,
    /// The last merge is submitted even if it misses the target, so signs cannot be tried for free.
    pub submits_last_merge: bool,
    /// A merged pile shows its sum, and not what that comes to.
    pub hides_values: bool,
    /// `None` unless a clock is running out.
    pub time: Option<TimeLeft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandPhase {
    /// Until this countdown ends.
    FaceDown(Timer),
    /// The cards are up, but nobody at this keyboard may answer yet.
    Watching,
    Answering,
    Won,
    /// Over, and not won at this keyboard.
    Lost,
}

/// What the player can ask for, apart from giving the hand up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Hint,
    /// The next hint is the whole answer.
    LastHint,
    /// The hand may be impossible, and the player may say so.
    NoSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLeft {
    pub left: Duration,
    pub limit: Duration,
}

impl<'a> HandView<'a> {
    /// An open hand with no help and no clock.
    pub(super) fn open(serial: usize, puzzle: &'a Puzzle) -> Self {
        Self {
            serial,
            puzzle,
            suits: None,
            state: HandState {
                phase: HandPhase::Answering,
                aid: None,
                previews_value: false,
                submits_last_merge: false,
                hides_values: false,
                time: None,
            },
            begun: None,
            hint: None,
            finds: &[],
            to_show: None,
            solutions: &[],
        }
    }

    pub fn of_own(hand: &'a OwnHand) -> Self {
        Self::of_attempt(0, &hand.deal, &hand.attempt)
    }

    /// One player's attempt at a deal.
    pub(super) fn of_attempt(serial: usize, deal: &'a Deal, attempt: &'a Attempt) -> Self {
        let rules = attempt.rules();
        let mut view = Self::open(serial, &deal.puzzle);
        view.state.phase = match attempt.outcome() {
            None => HandPhase::Answering,
            Some(Outcome::Solved) => HandPhase::Won,
            Some(_) => HandPhase::Lost,
        };
        view.state.aid = match rules {
            _ if rules.may_be_impossible => Some(Aid::NoSolution),
            _ if !rules.has_hints() => None,
            _ if attempt.answer_is_next_hint() => Some(Aid::LastHint),
            _ => Some(Aid::Hint),
        };
        let is_in_course = deal.exercise.is_some();
        view.state.previews_value = rules.previews_value && !is_in_course;
        view.state.submits_last_merge = is_in_course;
        view.state.hides_values = attempt.hides_values(deal);
        view.begun = deal.begun();
        view.hint = attempt.hints_given().last();
        view.finds = attempt.finds();
        view.solutions = &deal.solutions;
        let is_shown = attempt.outcome() == Some(Outcome::Revealed) || is_in_course;
        if is_shown && view.finds.is_empty() {
            view.to_show = deal.model_solution().map(|solution| &solution.expr);
        }
        view
    }
}

impl HandPhase {
    pub fn is_face_down(self) -> bool {
        matches!(self, Self::FaceDown(_))
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

impl TimeLeft {
    /// `None` unless `timer` counts down from a limit.
    pub(super) fn of(timer: Option<Timer>, limit: Option<Duration>) -> Option<Self> {
        let Timer::Down(left) = timer? else { return None };
        Some(Self { left, limit: limit? })
    }
}
