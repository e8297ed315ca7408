//! One player's work on a deal: tries, hints, finds and the outcome.

use std::time::Duration;

use itertools::Itertools;

use super::begun::{after_begun, continuing_begun};
use super::played::Finds;
use super::{Deal, Move, Outcome, Played, Reply, Rules};
use crate::coach::{Difficulty, Hint, Judged, Ladder, Likeness, Position, Technique};
use crate::course::{Exercise, Slot};
use crate::expr::Expr;
use crate::judge::FalseStep;

#[derive(Debug)]
pub(crate) struct Attempt {
    rules: Rules,
    end: Option<(Outcome, Duration)>,
    answer: Option<String>,
    pub(super) misses: u16,
    pub hints: u16,
    ladder: Ladder,
    /// The player's right answers, one for each solution.
    finds: Vec<Expr>,
    /// The false step in the latest of `finds`.
    pub false_step: Option<Box<FalseStep>>,
    /// In a lesson, a right answer by another method, with its text.
    other_way: Option<(Expr, String)>,
}

/// A reply, and the outcome if the move ended the attempt.
type Effect = (Reply, Option<Outcome>);

impl Attempt {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            end: None,
            answer: None,
            misses: 0,
            hints: 0,
            ladder: Ladder::default(),
            finds: Vec::new(),
            false_step: None,
            other_way: None,
        }
    }

    /// The rules at the time of the deal. The menu may have changed the game's since.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// `time` is how long the cards have been in view.
    pub(super) fn play(&mut self, deal: &Deal, action: &Move, time: Duration) -> Option<Reply> {
        let (reply, outcome) = match action {
            Move::Answer(text) => self.answer(deal, text, time),
            Move::Hint(_) if self.rules.may_be_impossible => (Reply::HintsAreOff, None),
            Move::Hint(_) if !self.rules.has_hints() => (Reply::NoHintsInAClimb, None),
            Move::Hint(start) => self.hint(deal, start),
            Move::NoSolution if self.rules.may_be_impossible => self.call_no_solution(deal),
            Move::NoSolution => (Reply::AlwaysSolvable, None),
            Move::Reveal => self.give_up(deal, Reply::Revealed, Outcome::Revealed),
            Move::Skip => self.give_up(deal, Reply::Skipped, Outcome::Skipped),
            Move::Claim | Move::Begin | Move::Merge { .. } | Move::Undo => return None,
        };
        // The player did solve the hand, though they did not go on to find the lesson's way.
        if outcome.is_some_and(|outcome| outcome != Outcome::Solved)
            && let Some(((answer, text), way)) = self.other_way.clone().zip(deal.model_solution())
        {
            self.finds = vec![answer];
            self.answer = Some(text);
            self.end(Outcome::Solved, time);
            return Some(Reply::LessonsWay(way.expr.clone()));
        }
        self.end = outcome.map(|outcome| (outcome, time));
        Some(reply)
    }

    /// Ends the attempt without a move, as when time runs out or a rival wins.
    pub(super) fn end(&mut self, outcome: Outcome, time: Duration) {
        self.end = Some((outcome, time));
    }

    fn answer(&mut self, deal: &Deal, text: &str, time: Duration) -> Effect {
        let mut judged = Judged::in_game(&deal.puzzle, text);
        // If a lesson gave the first step, accept an answer that has only the remaining steps.
        if let Some(begun) = deal.begun().filter(|_| judged.is_slip()) {
            let text = after_begun(begun, text);
            let whole = Judged::in_game(&deal.puzzle, &text);
            judged = if whole.is_slip() { judged } else { whole };
        }
        if deal.exercise.is_some() {
            judged = judged.slip_if_false_step();
        }
        if judged.is_slip() {
            return (Reply::Slip(judged), None);
        }
        // The text stays in the box, and a second Enter on it is not a second try.
        let is_another_try =
            self.answer.replace(judged.text.clone()).as_ref() != Some(&judged.text);
        let Some(expr) = judged.right() else {
            self.misses = self.misses.saturating_add(is_another_try.into());
            let left = self.rules.tries.map(|tries| tries.saturating_sub(self.misses));
            let miss = Reply::Miss { judged, tries_left: left.filter(|&left| left > 0) };
            return (miss, (left == Some(0)).then_some(Outcome::Wrong));
        };
        if let Some(earlier) = self.finds.iter().find(|find| find.core() == expr.core()) {
            return (Reply::Repeat(earlier.clone(), Likeness::between(earlier, expr)), None);
        }
        self.ladder = Ladder::default();
        if !deal.is_settled_by(expr) {
            self.other_way = Some((expr.clone(), judged.text.clone()));
            return (Reply::AnotherWay(expr.clone()), None);
        }
        self.finds.push(expr.clone());
        let count = self.finds.len();
        let of = deal.solutions.len();
        let false_step = judged.false_step;
        self.false_step = false_step.clone();
        match self.rules.finds_all {
            true if count < of => (Reply::Found { count, of, false_step }, None),
            true => (Reply::FoundAll { count, time, false_step }, Some(Outcome::Solved)),
            false => (Reply::Right(time, false_step), Some(Outcome::Solved)),
        }
    }

    fn give_up(&self, deal: &Deal, reply: Reply, outcome: Outcome) -> Effect {
        match self.finds.len() {
            0 => (reply, Some(outcome)),
            count => (Reply::FoundSome { count, of: deal.solutions.len() }, Some(outcome)),
        }
    }

    fn call_no_solution(&mut self, deal: &Deal) -> Effect {
        let rightly = deal.solutions.is_empty();
        self.misses += u16::from(!rightly);
        (Reply::Called { rightly }, Some(if rightly { Outcome::Solved } else { Outcome::Wrong }))
    }

    fn hint(&mut self, deal: &Deal, start: &Position) -> Effect {
        let other_way = self.other_way.iter().map(|(answer, _)| answer);
        let found = self.finds.iter().chain(other_way).map(Expr::core).collect_vec();
        let in_order =
            deal.model_solution().into_iter().chain(&deal.solutions).unique_by(|s| s.core);
        let wanted = in_order.filter(|s| !found.contains(&s.core)).collect_vec();
        let start = match start {
            Position::Typed(text)
                if let Some(begun) = deal.begun()
                    && let Some(whole) = continuing_begun(&deal.puzzle, begun, text) =>
            {
                Position::Typed(whole)
            }
            _ => start.clone(),
        };
        match self.ladder.climb(&deal.puzzle, &wanted, &start) {
            Hint::Slip(judged) => (Reply::Slip(*judged), None),
            hint => {
                self.hints = self.hints.saturating_add(1);
                let outcome = matches!(hint, Hint::Answer(_)).then_some(Outcome::Revealed);
                (Reply::Hint(hint), outcome)
            }
        }
    }

    /// The record of the attempt, once it has ended.
    pub(super) fn played(&self, deal: &Deal) -> Option<Played> {
        let (outcome, time) = self.end?;
        let finds = Finds { answers: self.finds.clone(), of: deal.solutions.len() };
        Some(Played {
            puzzle: deal.puzzle.clone(),
            origin: deal.origin,
            outcome,
            answer: self.answer.clone(),
            time,
            misses: self.misses,
            hints: self.hints,
            level: deal.difficulty.map(|difficulty| difficulty.level),
            strength: deal.difficulty.map(Difficulty::strength),
            technique: Technique::of_hand(&deal.solutions),
            lesson: deal.exercise.as_ref().map(|exercise| self.slot(exercise, deal)),
            finds: self.rules.finds_all.then_some(finds),
            pitch: None,
        })
    }

    fn slot(&self, exercise: &Exercise, deal: &Deal) -> Slot {
        let may_be_a_guess = self.misses > 0;
        let is_uncredited = |answer| may_be_a_guess || !deal.is_settled_by(answer);
        Slot { uncredited: self.finds.last().is_some_and(is_uncredited), ..exercise.slot }
    }

    /// Whether the player must do every sum, and is not shown what a merge comes to. That holds
    /// while the hand can earn a star, or trying each sign in turn would earn it.
    pub fn hides_values(&self, deal: &Deal) -> bool {
        deal.exercise.is_some() && self.is_unaided(deal)
    }

    /// Whether the player has had no first step, no hint and no verdict on a wrong answer.
    pub(super) fn is_unaided(&self, deal: &Deal) -> bool {
        deal.begun().is_none() && self.misses == 0 && self.hints == 0
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    pub fn is_open(&self) -> bool {
        self.end.is_none()
    }

    pub(super) fn time_taken(&self) -> Option<Duration> {
        self.end.map(|(_, time)| time)
    }

    /// Whether the player has used no try and no hint.
    pub fn is_untouched(&self) -> bool {
        self.is_open() && self.answer.is_none() && self.hints == 0
    }

    /// The hints so far, less those that the player's later steps have made irrelevant.
    pub fn hints_given(&self) -> impl Iterator<Item = &Hint> {
        self.ladder.standing_rungs()
    }

    pub fn finds(&self) -> &[Expr] {
        &self.finds
    }

    pub fn answer_is_next_hint(&self) -> bool {
        self.ladder.answer_is_next()
    }
}
