//! One hand, from the deal to its outcome. Every mode plays this same round.

use std::time::Duration;

use itertools::Itertools;

use super::played::Finds;
use super::setup::Rules;
use super::{Origin, Outcome, Played};
use crate::cards::Puzzle;
use crate::coach::{Difficulty, Hint, Judged, Ladder, Likeness, Position, Technique};
use crate::expr::Expr;
use crate::parser::plain_word;
use crate::solver::{Solution, solve};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Move<'a> {
    Answer(&'a str),
    Hint(Position<'a>),
    NoSolution,
    Reveal,
    Skip,
}

impl<'a> Move<'a> {
    /// What a submitted text means, if it is not blank.
    pub fn from_text(text: &'a str) -> Option<Self> {
        match plain_word(text).as_str() {
            "" => None,
            "q" => Some(Self::Reveal),
            "none" | "no solution" | "无解" => Some(Self::NoSolution),
            _ => Some(Self::Answer(text)),
        }
    }
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// Costs nothing.
    Slip(Judged),
    Miss(Judged),
    Right(Duration),
    /// A new solution, with more still to find.
    Found,
    /// The same solution as an earlier find.
    Repeat(Expr, Likeness),
    Hint(Hint),
    HintsAreOff,
    Called {
        rightly: bool,
    },
    /// "No solution" was called in a game that deals no such hand.
    AlwaysSolvable,
    Revealed,
    Skipped,
}

#[derive(Debug)]
pub(crate) struct Round {
    pub puzzle: Puzzle,
    pub solutions: Vec<Solution>,
    pub origin: Origin,
    pub rules: Rules,
    difficulty: Option<Difficulty>,
    dealt: Duration,
    end: Option<(Outcome, Duration)>,
    answer: Option<String>,
    misses: u16,
    hints: u16,
    ladder: Ladder,
    /// The player's right answers, one for each solution.
    finds: Vec<Expr>,
}

impl Round {
    pub(super) fn new(puzzle: Puzzle, origin: Origin, rules: Rules, now: Duration) -> Self {
        Self {
            solutions: solve(&puzzle),
            difficulty: Difficulty::of(&puzzle),
            puzzle,
            origin,
            rules,
            dealt: now,
            end: None,
            answer: None,
            misses: 0,
            hints: 0,
            ladder: Ladder::default(),
            finds: Vec::new(),
        }
    }

    pub(super) fn play(&mut self, action: Move, now: Duration) -> Reply {
        let time = self.time(now);
        let (reply, outcome) = match action {
            Move::Answer(text) => self.answer(text, time),
            Move::Hint(_) if self.rules.may_be_impossible => (Reply::HintsAreOff, None),
            Move::Hint(position) => self.hint(position),
            Move::NoSolution if !self.rules.may_be_impossible => (Reply::AlwaysSolvable, None),
            Move::NoSolution => {
                let rightly = self.solutions.is_empty();
                self.misses += u16::from(!rightly);
                (
                    Reply::Called { rightly },
                    Some(if rightly { Outcome::Solved } else { Outcome::Wrong }),
                )
            }
            Move::Reveal => (Reply::Revealed, Some(Outcome::Revealed)),
            Move::Skip => (Reply::Skipped, Some(Outcome::Skipped)),
        };
        self.end = outcome.map(|outcome| (outcome, time));
        reply
    }

    fn answer(&mut self, text: &str, time: Duration) -> (Reply, Option<Outcome>) {
        let judged = Judged::new(&self.puzzle, text);
        if judged.is_slip() {
            return (Reply::Slip(judged), None);
        }
        // The text stays in the box, and a second Enter on it is not a second try.
        let is_another_try = self.answer.replace(text.to_owned()).as_deref() != Some(text);
        let Some(expr) = judged.right().cloned() else {
            self.misses = self.misses.saturating_add(is_another_try.into());
            return (Reply::Miss(judged), (self.tries_left() == Some(0)).then_some(Outcome::Wrong));
        };
        if let Some(earlier) = self.finds.iter().find(|find| find.core() == expr.core()) {
            return (Reply::Repeat(earlier.clone(), Likeness::between(earlier, &expr)), None);
        }
        self.finds.push(expr);
        self.ladder = Ladder::default();
        if self.rules.finds_all && self.finds.len() < self.solutions.len() {
            (Reply::Found, None)
        } else {
            (Reply::Right(time), Some(Outcome::Solved))
        }
    }

    fn hint(&mut self, position: Position) -> (Reply, Option<Outcome>) {
        let found = self.finds.iter().map(Expr::core).collect_vec();
        let wanted = self.solutions.iter().filter(|s| !found.contains(&s.core)).collect_vec();
        match self.ladder.climb(&self.puzzle, &wanted, position) {
            Hint::Slip(judged) => (Reply::Slip(judged), None),
            hint => {
                self.hints = self.hints.saturating_add(1);
                let outcome = matches!(hint, Hint::Answer(_)).then_some(Outcome::Revealed);
                (Reply::Hint(hint), outcome)
            }
        }
    }

    /// The record of the hand, once it has ended.
    pub(super) fn played(&self) -> Option<Played> {
        let (outcome, time) = self.end?;
        Some(Played {
            puzzle: self.puzzle.clone(),
            origin: self.origin,
            outcome,
            answer: self.answer.clone(),
            time,
            misses: self.misses,
            hints: self.hints,
            level: self.difficulty.map(|difficulty| difficulty.level),
            strength: self.difficulty.map(Difficulty::strength),
            technique: Technique::of_hand(&self.solutions),
            finds: self
                .rules
                .finds_all
                .then(|| Finds { answers: self.finds.clone(), of: self.solutions.len() }),
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    /// How long the hand has taken, or took.
    pub fn time(&self, now: Duration) -> Duration {
        self.end.map_or(now.saturating_sub(self.dealt), |(_, time)| time)
    }

    pub fn tries_left(&self) -> Option<u16> {
        self.rules.tries.map(|tries| tries.saturating_sub(self.misses))
    }

    /// Withheld while it would give away that the hand can be solved.
    pub fn shown_difficulty(&self) -> Option<Difficulty> {
        self.difficulty.filter(|_| !self.rules.may_be_impossible || self.end.is_some())
    }

    /// Whether nothing has been spent on the hand, or learnt of it.
    pub fn is_untouched(&self) -> bool {
        self.end.is_none() && self.answer.is_none() && self.hints == 0
    }

    pub fn finds(&self) -> &[Expr] {
        &self.finds
    }

    pub fn answer_is_next_hint(&self) -> bool {
        self.ladder.answer_is_next()
    }
}
