//! What is computed from a lesson's row of the syllabus: its solution for a hand, and its hands.

use itertools::Itertools;

use super::{Lesson, Stage};
use crate::cards::{HouseRules, Puzzle, Ranks, Target, Terms, every_hand};
use crate::expr::{Expr, Value};
use crate::solver::Solution;

impl Lesson {
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|lesson| lesson.number() == number)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize
    }

    pub fn stage(self) -> Stage {
        self.row().stage
    }

    /// Whether a right answer is by this lesson's method.
    pub fn fits(self, answer: &Expr) -> bool {
        (self.row().fits)(answer)
    }

    /// Like [`Self::fits`], but any form of a listed solution that fits will do. A child who types
    /// `(1+2)×2×4` may well be thinking of `(1+2)×(2×4)`.
    pub fn accepts(self, answer: &Expr, solutions: &[Solution]) -> bool {
        let core = answer.core();
        self.fits(answer) || solutions.iter().any(|s| s.core == core && self.fits(&s.expr))
    }

    pub fn previous(self) -> Option<Self> {
        Self::from_number(self.number() - 1)
    }

    /// The solution that the lesson teaches for a hand: the simplest that shows its method plainly,
    /// or else the simplest that fits.
    pub fn way<'a>(self, puzzle: &Puzzle, solutions: &'a [Solution]) -> Option<&'a Solution> {
        let fitting =
            solutions.iter().filter(|s| s.expr.keeps(&puzzle.terms.rules) && self.fits(&s.expr));
        fitting.min_by_key(|solution| !self.is_plain(&solution.expr))
    }

    /// A solution with a bare `×1` is not plain, as only three of its cards show the method.
    pub(super) fn is_plain(self, way: &Expr) -> bool {
        let is_ace = |side: &Expr| side.card_count() == 1 && side.value() == Value::ONE;
        let wastes_ace = way.steps().iter().any(|step| {
            let left_is_idle = is_ace(&step.left) && !step.op.is_inverse();
            step.op.chain().idle() == Value::ONE && (left_is_idle || is_ace(&step.right))
        });
        !wastes_ace && (self.row().is_plain)(way)
    }

    /// Every hand and target within the lesson's limits, except its example. Most do not fit.
    pub(super) fn candidates(self) -> Vec<Puzzle> {
        let row = self.row();
        let (example, _) = self.example();
        let (low, high) = row.ranks.into_inner();
        let deck = Ranks::new(low as u32, high as u32).unwrap_or(Ranks::FULL);
        let hands = every_hand(example.cards().len(), HouseRules { deck, ..example.terms.rules });
        let targets = row.targets.filter_map(|target| Target::try_from(target).ok());
        let puzzles = hands.cartesian_product(targets);
        let puzzles = puzzles.map(|(hand, target)| Terms { target, ..example.terms }.puzzle(hand));
        puzzles.filter(|puzzle| *puzzle != example).collect()
    }
}

impl Stage {
    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::ALL.iter().copied().filter(move |lesson| lesson.stage() == self)
    }
}
