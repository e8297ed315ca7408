//! Deals the hands of a lesson or a test.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Lesson, Part, RUN_LENGTH, Slot, Stage, Unit};
use crate::cards::{Puzzle, Random};
use crate::expr::{Chain, Expr};
use crate::solver::Solver;

/// One hand of the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub puzzle: Puzzle,
    pub lesson: Lesson,
    /// The first step of the lesson's way, taken for the player. Of two cards, just the first.
    pub begun: Option<Expr>,
    /// What to save with the hand's record.
    pub slot: Slot,
}

/// It never runs out. A test's hands come in runs of [`RUN_LENGTH`], each a test of its own.
#[derive(Debug)]
pub(crate) struct Dealer {
    unit: Unit,
    random: Random,
    dealt: usize,
    stocks: BTreeMap<Lesson, Stock>,
    /// The lessons that the test in hand has still to ask about.
    to_test: Vec<Lesson>,
}

impl Dealer {
    pub fn new(unit: Unit, random: Random) -> Self {
        Self { unit, random, dealt: 0, stocks: BTreeMap::new(), to_test: Vec::new() }
    }

    pub fn deal(&mut self) -> Option<Exercise> {
        let (lesson, part) = match self.unit {
            Unit::Lesson(lesson) if self.dealt == 0 => (lesson, Part::Begun),
            Unit::Lesson(lesson) => (lesson, Part::Own),
            Unit::Test(stage) => {
                (self.next_in_test(stage)?, Part::Test { hand: self.dealt % RUN_LENGTH + 1 })
            }
        };
        self.dealt += 1;
        let (puzzle, way) =
            self.stocks.entry(lesson).or_default().draw(lesson, &mut self.random)?;
        Some(Exercise {
            puzzle: Puzzle { hand: self.random.shuffle(&puzzle.hand), ..puzzle },
            lesson,
            begun: (part == Part::Begun).then(|| beginning(&way).clone()),
            slot: Slot { lesson: lesson.number(), part },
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

/// The hands of one lesson. None comes twice until all have come.
#[derive(Debug, Default)]
struct Stock {
    /// Solved only as they are drawn, so that the first hand comes at once.
    untried: Vec<Puzzle>,
    /// Hands that fit but have a simpler solution by another method. They come last.
    second_best: Vec<(Puzzle, Expr)>,
}

impl Stock {
    /// A hand, and the lesson's way with it.
    fn draw(&mut self, lesson: Lesson, random: &mut Random) -> Option<(Puzzle, Expr)> {
        self.draw_unseen(lesson, random).or_else(|| {
            self.untried = lesson.candidates();
            self.draw_unseen(lesson, random)
        })
    }

    fn draw_unseen(&mut self, lesson: Lesson, random: &mut Random) -> Option<(Puzzle, Expr)> {
        let mut solver = Solver::default();
        while !self.untried.is_empty() {
            let puzzle = self.untried.swap_remove(random.below(self.untried.len()));
            let solutions = solver.solve(&puzzle);
            let way = lesson.way(&puzzle, &solutions).filter(|way| lesson.is_plain(&way.expr));
            let Some(way) = way else { continue };
            if solutions.first().is_some_and(|simplest| lesson.fits(&simplest.expr)) {
                return Some((puzzle, way.expr.clone()));
            }
            self.second_best.push((puzzle, way.expr.clone()));
        }
        self.second_best.pop()
    }
}
