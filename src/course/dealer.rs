//! Deals the hands of a lesson or a test.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::syllabus::takes_away;
use super::{Lesson, Part, RUN_LENGTH, Slot, Stage, Unit};
use crate::cards::{Puzzle, Random};
use crate::expr::{Chain, Expr};
use crate::solver::Solver;

/// One hand of the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub puzzle: Puzzle,
    pub lesson: Lesson,
    /// The first step of the lesson's solution, if it is filled in for the player. For a hand of
    /// two cards it is only the first card.
    pub begun: Option<Expr>,
    /// What to save with the hand's record.
    pub slot: Slot,
}

impl Exercise {
    pub fn is_test(&self) -> bool {
        matches!(self.slot.part, Part::Test { .. })
    }
}

/// It never runs out. For a test, every [`RUN_LENGTH`] hands are one whole test.
#[derive(Debug)]
pub(crate) struct Dealer {
    unit: Unit,
    random: Random,
    dealt: usize,
    /// Whether a lesson's next hand comes with its first step filled in.
    pub begins_next: bool,
    /// For each lesson, the hands still to deal, each with the lesson's solution.
    undealt: BTreeMap<Lesson, std::vec::IntoIter<(Puzzle, Expr)>>,
    /// The lessons that the current test has still to ask about.
    to_test: Vec<Lesson>,
}

impl Dealer {
    pub fn new(unit: Unit, random: Random) -> Self {
        let (undealt, to_test) = Default::default();
        Self { unit, random, dealt: 0, begins_next: true, undealt, to_test }
    }

    pub fn deal(&mut self) -> Option<Exercise> {
        let (lesson, part) = match self.unit {
            Unit::Lesson(lesson) if self.begins_next => (lesson, Part::Begun),
            Unit::Lesson(lesson) => (lesson, Part::Own),
            Unit::Test(stage) => {
                (self.next_in_test(stage)?, Part::Test { hand: self.dealt % RUN_LENGTH + 1 })
            }
        };
        self.dealt += 1;
        self.begins_next = false;
        let undealt = self.undealt.entry(lesson).or_default();
        if undealt.len() == 0 {
            *undealt = hands_in_order(lesson, &mut self.random).into_iter();
        }
        let (puzzle, way) = undealt.next()?;
        Some(Exercise {
            puzzle: Puzzle { hand: self.random.shuffle(&puzzle.hand), ..puzzle },
            lesson,
            begun: (part == Part::Begun).then(|| beginning(&way).clone()),
            slot: Slot::new(lesson.number(), part),
        })
    }

    /// Each of the stage's lessons comes once, and some twice, in any order.
    fn next_in_test(&mut self, stage: Stage) -> Option<Lesson> {
        if self.to_test.is_empty() {
            let lessons = self.random.draw(stage.lessons().collect(), RUN_LENGTH);
            let mixed = lessons.into_iter().cycle().take(RUN_LENGTH).collect_vec();
            self.to_test = self.random.draw(mixed, RUN_LENGTH);
        }
        self.to_test.pop()
    }
}

/// The first step of `way`, or its first card if that step is all there is. Where either of two
/// steps could come first, it is the × or ÷, which the lesson is about: 9÷9 in 12+13−9÷9.
fn beginning(way: &Expr) -> &Expr {
    let Expr::Step(step) = way else { return way };
    let is_sum = |first: &&Expr| matches!(first, Expr::Step(step) if step.op.chain() == Chain::Sum);
    let sides = [&step.left, &step.right].into_iter().filter(|side| side.card_count() > 1);
    let firsts = sides.map(|side| if side.card_count() == 2 { side } else { beginning(side) });
    firsts.min_by_key(is_sum).unwrap_or(&step.left)
}

/// Every hand of a lesson, shuffled. Those that only its method solves come first, and then those
/// whose simplest solution uses it.
fn hands_in_order(lesson: Lesson, random: &mut Random) -> Vec<(Puzzle, Expr)> {
    let mut solver = Solver::default();
    let ranked = |puzzle: Puzzle| {
        let solutions = solver.solve(&puzzle);
        let way = lesson.way(&puzzle, &solutions).filter(|way| lesson.is_plain(&way.expr))?;
        let other_way = solutions.iter().position(|solution| !lesson.fits(&solution.expr));
        Some(((other_way.is_some(), other_way == Some(0)), (puzzle, way.expr.clone())))
    };
    let hands = lesson.candidates().into_iter().filter_map(ranked).collect_vec();
    let count = hands.len();
    let is_guessable = lesson.stage().is_guessable();
    let hands = random.draw(hands, count).into_iter().sorted_by_key(|&(rank, _)| rank);
    let hands = hands.map(|(_, hand)| hand).collect_vec();
    if is_guessable { in_mixed_pairs(hands, random) } else { hands }
}

/// Pairs a hand that takes away with one that only adds, in either order. Then no five hands in a
/// row hold four of one kind, and a child who always adds cannot pass.
fn in_mixed_pairs(hands: Vec<(Puzzle, Expr)>, random: &mut Random) -> Vec<(Puzzle, Expr)> {
    let (taking, adding): (Vec<_>, Vec<_>) =
        hands.into_iter().partition(|(_, way)| takes_away(way));
    let pairs = taking.into_iter().interleave(adding).chunks(2);
    pairs.into_iter().flat_map(|pair| random.draw(pair.collect(), 2)).collect()
}
