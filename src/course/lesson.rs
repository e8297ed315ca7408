//! What follows from a lesson's outline: its example, its way with a hand, and its hands.

use itertools::Itertools;

use super::{Lesson, Stage};
use crate::cards::{HouseRules, Puzzle, Ranks, Target, Terms, every_hand};
use crate::expr::{Expr, Value};
use crate::parser;
use crate::solver::Solution;

impl Lesson {
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.number() == number)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize
    }

    pub fn stage(self) -> Stage {
        self.outline().stage
    }

    /// The worked example: a hand, and the answer to play out on it.
    #[expect(clippy::expect_used, reason = "the examples are constants, and a test reads each")]
    pub fn example(self) -> (Puzzle, Expr) {
        let read = |text| {
            let answer = parser::parse(text).ok()?.evaluate()?.ok()?;
            let target = answer.value().to_whole()?.try_into().ok()?;
            let puzzle = Puzzle::new(&parser::numbers_in(text).sorted().collect_vec(), target);
            Some((puzzle.ok()?.under(self.stage().rules()), answer))
        };
        read(self.outline().example).expect("an example is an expression over a hand")
    }

    /// Whether a right answer is by this lesson's method.
    pub fn fits(self, answer: &Expr) -> bool {
        (self.outline().fits)(answer)
    }

    /// The lesson's own way with a hand: the simplest solution that shows its method plainly, or
    /// else the simplest that fits.
    pub fn way<'a>(self, puzzle: &Puzzle, solutions: &'a [Solution]) -> Option<&'a Solution> {
        let fitting =
            solutions.iter().filter(|s| s.expr.keeps(&puzzle.terms.rules) && self.fits(&s.expr));
        fitting.min_by_key(|solution| !self.is_plain(&solution.expr))
    }

    /// A card of 1 that is only multiplied in leaves a hand too little to show a method with.
    pub(super) fn is_plain(self, way: &Expr) -> bool {
        let is_ace = |side: &Expr| side.card_count() == 1 && side.value() == Value::ONE;
        let wastes_ace = way.steps().iter().any(|step| {
            let left_is_idle = is_ace(&step.left) && !step.op.is_inverse();
            step.op.chain().idle() == Value::ONE && (left_is_idle || is_ace(&step.right))
        });
        !wastes_ace && (self.outline().is_plain)(way)
    }

    /// Every hand and target within the lesson's limits, but for its example. Most do not fit.
    pub(super) fn candidates(self) -> Vec<Puzzle> {
        let (outline, (example, _)) = (self.outline(), self.example());
        let (low, high) = outline.ranks.into_inner();
        let deck = Ranks::new(low.into(), high.into()).unwrap_or(Ranks::FULL);
        let hands = every_hand(example.cards().len(), HouseRules { deck, ..example.terms.rules });
        let targets = outline.targets.filter_map(|target| Target::try_from(target).ok());
        let puzzles = hands.cartesian_product(targets);
        let puzzles = puzzles.map(|(hand, target)| Terms { target, ..example.terms }.puzzle(hand));
        puzzles.filter(|puzzle| *puzzle != example).collect()
    }
}

impl Stage {
    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::ALL.into_iter().filter(move |lesson| lesson.stage() == self)
    }
}
