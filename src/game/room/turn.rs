//! One seat's work on one hand.

use std::rc::Rc;
use std::time::Duration;

use crate::coach::{Hint, Position};
use crate::expr::{Expr, Op, Value};
use crate::game::{Attempt, BadMerge, Deal, Mode, Move, Outcome, Piles, Played, Reply, Rules};

/// A seat that has held a hand for this long has tried it, even if it has made no move.
const TIME_TO_TRY: Duration = Duration::from_secs(30);

/// What the seat was last told about this hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Feedback {
    Reply(Reply),
    BadMerge(BadMerge),
    /// All the cards were merged, but into this value and not the target.
    Missed(Value),
}

#[derive(Debug)]
pub(crate) struct Turn {
    /// Names the hand in a move. No two hands of a room share one.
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
    /// The attempt that is scored and saved. It ends at the first right answer.
    attempt: Attempt,
    /// Takes every answer after that one, to tell new ways from repeats.
    further: Attempt,
    /// Other seats are working on the same cards, so no reply may contain a solution.
    is_shared: bool,
}

impl Turn {
    pub(super) fn new(hand: u32, deal: Rc<Deal>, is_shared: bool) -> Self {
        let rules = Rules { tries: None, last_hint_reveals: false, ..Mode::Versus.rules() };
        Self {
            hand,
            piles: Piles::new(&deal.puzzle),
            deal,
            feedback: None,
            time: Duration::ZERO,
            is_first: false,
            has_own_way: false,
            attempt: Attempt::new(rules),
            further: Attempt::new(Rules { finds_all: true, ..rules }),
            is_shared,
        }
    }

    pub(super) fn play(&mut self, action: &Move) {
        self.feedback = match action {
            _ if !self.takes_answers() => return,
            Move::Answer(text) => self.answer(text),
            &Move::Merge { from, sign, to } => self.merge(from, sign, to),
            Move::Undo => {
                self.piles.undo();
                None
            }
            Move::Hint(start) if self.is_open() => self.hint(start),
            Move::Skip | Move::Reveal | Move::NoSolution if self.is_open() => {
                self.attempt.play(&self.deal, action, self.time).map(Feedback::Reply)
            }
            _ => return,
        };
        // Advice on a wrong answer can be a whole solution.
        if let (Some(Feedback::Reply(Reply::Slip(judged) | Reply::Miss { judged, .. })), true) =
            (&mut self.feedback, self.is_shared)
        {
            judged.other_brackets = None;
            judged.other_form = None;
        }
    }

    fn answer(&mut self, text: &str) -> Option<Feedback> {
        let answer = Move::Answer(text.to_owned());
        let was_open = self.is_open();
        let attempt = if was_open { &mut self.attempt } else { &mut self.further };
        let reply = attempt.play(&self.deal, &answer, self.time)?;
        if was_open && self.is_solved() {
            self.further.play(&self.deal, &answer, self.time);
        }
        if reply.faulted().is_none() {
            self.piles = Piles::new(&self.deal.puzzle);
        }
        Some(Feedback::Reply(reply))
    }

    /// The merge that leaves one card is judged as an answer.
    fn merge(&mut self, from: usize, sign: Op, to: usize) -> Option<Feedback> {
        if let Err(refusal) = self.piles.merge_by(from, sign, to) {
            return Some(Feedback::BadMerge(refusal));
        }
        let whole = self.piles.only()?.clone();
        match self.answer(&whole.to_string())? {
            Feedback::Reply(Reply::Miss { .. }) => Some(Feedback::Missed(whole.value())),
            feedback => Some(feedback),
        }
    }

    /// With nothing typed, the hint follows the merged cards.
    fn hint(&mut self, start: &Position) -> Option<Feedback> {
        let merged = Position::Piles(self.piles.all());
        let start = if *start == Position::Typed(String::new()) { &merged } else { start };
        let reply = self.attempt.play(&self.deal, &Move::Hint(start.clone()), self.time);
        reply.map(Feedback::Reply)
    }

    /// Ends an attempt that is still open, as when time runs out.
    pub(super) fn close(&mut self) {
        if self.is_open() {
            let has_missed = self.attempt.misses > 0;
            let outcome = if has_missed { Outcome::Wrong } else { Outcome::Unclaimed };
            self.attempt.end(outcome, self.time);
        }
    }

    /// Neither solved nor passed.
    pub fn is_open(&self) -> bool {
        self.attempt.is_open()
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.outcome() == Some(Outcome::Solved)
    }

    pub(super) fn is_worked_on(&self) -> bool {
        !self.attempt.is_untouched() || self.time >= TIME_TO_TRY
    }

    /// The answer to a hand of the seat's own that it passed, or ran out of time for.
    pub fn missed_answer(&self) -> Option<&Expr> {
        let is_missed = !self.is_shared && !self.is_open() && !self.is_solved();
        self.deal.solutions.first().map(|solution| &solution.expr).filter(|_| is_missed)
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.attempt.outcome(), Some(Outcome::Skipped | Outcome::Revealed))
    }

    /// After a solve of a shared hand, the seat may look for more ways while any are left.
    pub fn takes_answers(&self) -> bool {
        self.is_open() || (self.is_shared && self.is_solved() && self.further.is_open())
    }

    /// The seat's right answers, one for each distinct solution.
    pub fn finds(&self) -> &[Expr] {
        self.further.finds()
    }

    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.attempt.hints_given()
    }

    /// `None` while the attempt is open.
    pub fn played(&self) -> Option<Played> {
        self.attempt.played(&self.deal)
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
