//! One seat's work on one hand.

use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::ResultId;
use super::hints::{Hints, Retreat};
use crate::coach::{Hint, Judged};
use crate::course::{Exercise, Lesson, Slot};
use crate::expr::{Expr, Op, Value};
use crate::game::{
    Attempt, BadMerge, Deal, Mode, Move, Outcome, Piles, Played, Reply, Rules, continuing_begun,
};
use crate::judge::{Verdict, so_far};
use crate::parser::MAX_LENGTH;

/// A seat that has held a hand for this long has tried it, even if it has made no move.
const TIME_TO_TRY: Duration = Duration::from_secs(30);

/// What the seat was last told about this hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Feedback {
    Reply(Reply),
    BadMerge(BadMerge),
    /// All the cards were merged, but into this value and not the target.
    Missed(Value),
    /// A hint, after the retreat from a dead end if it needed one.
    Hint(Hint, Option<Retreat>),
    /// Any further hint would be the answer. This is the last one again.
    LastHint(Hint),
}

/// Why a hand ended before a seat had finished it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndCause {
    TimeUp,
    /// The host ended this hand.
    Host,
    /// Every connected seat had solved or passed.
    AllDone,
    /// The game ended, or the class was moved to another lesson.
    GameChanged,
    /// The seat had no device when the hand ended.
    CutOff,
}

#[derive(Debug)]
pub(crate) struct Turn {
    /// The id by which a guest's move refers to this hand. It is unique within the room.
    pub hand: u32,
    /// In Together, every seat shares the same one.
    pub deal: Rc<Deal>,
    /// The merges that a phone has made. They are kept here so that a reload loses nothing.
    pub piles: Piles,
    pub feedback: Option<Feedback>,
    /// How long the seat has had the cards.
    pub time: Duration,
    /// This was the hand's first solve with no hint.
    pub is_first: bool,
    /// It found a way that nobody else did. Known only once the hand is over.
    pub has_own_way: bool,
    /// `None` unless the hand was ended for the seat.
    pub end_cause: Option<EndCause>,
    /// The hand's place in the course, if the room was held to a lesson.
    pub held_exercise: Option<Exercise>,
    /// The lesson that the hand came from, if the seat's pitch chose it.
    pub(super) paced_lesson: Option<Lesson>,
    pub(super) result: Option<ResultId>,
    pub(super) hints: Hints,
    /// The attempt that is scored and saved. It ends at the first right answer.
    pub(super) attempt: Attempt,
    /// Takes every answer after that one, to tell new ways from repeats.
    further: Attempt,
    /// The latest answer that cost no try, which is saved if the seat gives no other. Unreadable
    /// text does not replace an earlier one.
    slip: Option<String>,
    /// When the seat passed a shared hand. The pass can be taken back until the hand ends.
    passed_at: Option<Duration>,
    /// Other seats are working on the same cards, so no reply may contain a solution.
    is_shared: bool,
}

impl Turn {
    pub(super) fn own(hand: u32, deal: Rc<Deal>) -> Self {
        let rules = Rules { tries: None, ..Mode::Versus.rules() };
        Self {
            hand,
            piles: piles_as_dealt(&deal),
            deal,
            feedback: None,
            time: Duration::ZERO,
            is_first: false,
            has_own_way: false,
            end_cause: None,
            held_exercise: None,
            paced_lesson: None,
            result: None,
            hints: Hints::default(),
            attempt: Attempt::new(rules),
            further: Attempt::new(Rules { finds_all: true, ..rules }),
            slip: None,
            passed_at: None,
            is_shared: false,
        }
    }

    /// A hand of Learn, under the same rules as at the keyboard.
    pub(super) fn of_course(hand: u32, deal: Rc<Deal>) -> Self {
        Self { attempt: Attempt::new(Mode::Learn.rules()), ..Self::own(hand, deal) }
    }

    pub(super) fn shared(hand: u32, deal: Rc<Deal>) -> Self {
        Self { is_shared: true, ..Self::own(hand, deal) }
    }

    pub(super) fn play(&mut self, action: &Move) {
        self.feedback = match action {
            Move::Undo if self.can_take_pass_back() => {
                self.passed_at = None;
                None
            }
            _ if !self.takes_answers() => return,
            Move::Answer(text) => self.answer(&self.after_merges(text)),
            &Move::Merge { from, sign, to } => self.merge(from, sign, to),
            Move::Undo if self.deal.begun().is_some() && self.is_as_dealt() => None,
            Move::Undo => {
                self.piles.undo();
                None
            }
            Move::NoSolution => Some(Feedback::Reply(Reply::AlwaysSolvable)),
            Move::Hint(start) if self.is_open() => self.hint(start),
            Move::Skip | Move::Reveal if self.is_open() => self.pass(),
            _ => return,
        };
    }

    fn pass(&mut self) -> Option<Feedback> {
        if !self.is_shared {
            return self.attempt.play(&self.deal, &Move::Skip, self.time).map(Feedback::Reply);
        }
        self.passed_at = Some(self.time);
        Some(Feedback::Reply(Reply::Skipped))
    }

    /// `text` with the seat's merges put in front as steps, if it has fewer
    /// faults when read as continuing from them.
    pub(super) fn after_merges(&self, text: &str) -> String {
        if self.is_as_dealt() {
            let continued = self
                .deal
                .begun()
                .and_then(|begun| continuing_begun(&self.deal.puzzle, begun, text));
            return continued.unwrap_or_else(|| text.to_owned());
        }
        let piles = self.piles.all();
        let steps = piles.iter().flat_map(Expr::steps);
        let continued = format!("{}, {text}", steps.format(", "));
        let puzzle = &self.deal.puzzle;
        let faults = |text: &str| {
            let uses_other_numbers = so_far(puzzle, text).slip.is_some();
            (Judged::in_game(puzzle, text).is_slip(), uses_other_numbers)
        };
        if faults(&continued) < faults(text) { continued } else { text.to_owned() }
    }

    fn answer(&mut self, text: &str) -> Option<Feedback> {
        let answer = Move::Answer(text.to_owned());
        let was_open = self.is_open();
        let attempt = if was_open { &mut self.attempt } else { &mut self.further };
        let mut reply = attempt.play(&self.deal, &answer, self.time)?;
        if was_open && self.is_solved() {
            self.further.play(&self.deal, &answer, self.time);
        }
        if let Reply::Slip(judged) = &reply
            && (self.slip.is_none() || !matches!(judged.verdict, Verdict::Unreadable(_)))
        {
            self.slip = Some(text.chars().take(MAX_LENGTH).collect());
        }
        match &mut reply {
            Reply::Slip(judged) | Reply::Miss { judged, .. } => self.limit_advice(judged),
            _ => self.piles = piles_as_dealt(&self.deal),
        }
        Some(Feedback::Reply(reply))
    }

    /// Advice on a wrong answer can be a whole solution. It is kept from a seat that shares the
    /// hand, and for any other it counts as a hint.
    pub(super) fn limit_advice(&mut self, judged: &mut Judged) {
        if self.is_shared {
            judged.other_brackets = None;
            judged.other_form = None;
        } else if judged.other_brackets.is_some() || judged.other_form.is_some() {
            self.attempt.hints = self.attempt.hints.max(1);
        }
    }

    /// The merge that leaves one card is judged as an answer.
    fn merge(&mut self, from: usize, sign: Op, to: usize) -> Option<Feedback> {
        if let Err(refusal) = self.piles.merge_by(from, sign, to) {
            return Some(Feedback::BadMerge(refusal));
        }
        let whole = self.piles.only()?.clone();
        // No advice is shown for merged cards, so none is charged for.
        let hints = self.attempt.hints;
        let feedback = self.answer(&whole.to_string())?;
        if !matches!(feedback, Feedback::Reply(Reply::Miss { .. })) {
            return Some(feedback);
        }
        self.attempt.hints = hints;
        Some(Feedback::Missed(whole.value()))
    }

    /// Ends an attempt that has no result yet. One that was taken from the seat is not a miss.
    pub(super) fn close(&mut self, cause: EndCause) {
        let outcome = match cause {
            _ if self.passed_at.is_some() => Outcome::Skipped,
            EndCause::GameChanged | EndCause::CutOff => Outcome::Unfinished,
            _ if self.attempt.misses > 0 => Outcome::Wrong,
            _ => Outcome::Unclaimed,
        };
        self.attempt.end(outcome, self.passed_at.unwrap_or(self.time));
        self.end_cause = Some(cause);
    }

    /// Whether the seat has made no merge of its own. A lesson may have taken the first step.
    pub fn is_as_dealt(&self) -> bool {
        self.piles.merges().len() == self.deal.begun().map_or(0, |begun| begun.steps().len())
    }

    /// As [`Attempt::hides_values`], but also for a hand of the lesson that the room is held to.
    pub fn hides_values(&self) -> bool {
        let is_of_course = self.held_exercise.is_some() || self.deal.exercise.is_some();
        is_of_course && self.is_open() && self.attempt.is_unaided(&self.deal)
    }

    /// Neither solved nor passed.
    pub fn is_open(&self) -> bool {
        self.attempt.is_open() && self.passed_at.is_none()
    }

    pub(super) fn has_result(&self) -> bool {
        !self.attempt.is_open()
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.outcome() == Some(Outcome::Solved)
    }

    /// Whether the seat has answered, passed or taken a hint.
    pub(super) fn has_moves(&self) -> bool {
        !self.attempt.is_untouched() || self.slip.is_some() || self.passed_at.is_some()
    }

    pub(super) fn is_worked_on(&self) -> bool {
        self.has_moves() || self.time >= TIME_TO_TRY
    }

    /// The answer to a hand of the seat's own that it passed, or ran out of time for.
    pub fn missed_answer(&self) -> Option<&Expr> {
        let is_missed = !self.is_shared && !self.is_open() && !self.is_solved();
        self.deal.solutions.first().map(|solution| &solution.expr).filter(|_| is_missed)
    }

    pub fn has_passed(&self) -> bool {
        self.passed_at.is_some() || self.attempt.outcome() == Some(Outcome::Skipped)
    }

    pub fn can_take_pass_back(&self) -> bool {
        self.passed_at.is_some() && !self.has_result()
    }

    /// After a solve of a shared hand, the seat may look for more ways while any are left.
    pub fn takes_answers(&self) -> bool {
        self.is_open() || (self.is_shared && self.is_solved() && self.further.is_open())
    }

    /// The seat's right answers, one for each distinct solution.
    pub fn finds(&self) -> &[Expr] {
        self.further.finds()
    }

    pub fn hint_count(&self) -> u16 {
        self.attempt.hints
    }

    /// `None` until it has a result.
    pub fn played(&self) -> Option<Played> {
        let mut played = self.attempt.played(&self.deal)?;
        played.answer = played.answer.or_else(|| self.slip.clone());
        if let Some(exercise) = &self.held_exercise {
            played.lesson = Some(self.slot_of(exercise));
        }
        Some(played)
    }

    /// The hand's slot in the course. As in a lesson, a solve earns no credit if it came after a
    /// wrong answer or was not by a method that the lesson accepts.
    fn slot_of(&self, exercise: &Exercise) -> Slot {
        let is_by_method =
            |find| exercise.takes_any_way || exercise.lesson.accepts(find, &self.deal.solutions);
        let is_uncredited = |find| self.attempt.misses > 0 || !is_by_method(find);
        Slot { uncredited: self.finds().first().is_some_and(is_uncredited), ..exercise.slot }
    }

    /// The points for the solve itself: 2, or 1 after a hint.
    pub fn solve_points(&self) -> u32 {
        match self.attempt.hints {
            _ if !self.is_solved() => 0,
            0 => 2,
            _ => 1,
        }
    }

    pub fn points(&self) -> u32 {
        self.solve_points() + u32::from(self.is_first) + u32::from(self.has_own_way)
    }
}

fn piles_as_dealt(deal: &Deal) -> Piles {
    deal.begun().map_or_else(|| Piles::new(&deal.puzzle), |begun| Piles::after(&deal.puzzle, begun))
}
