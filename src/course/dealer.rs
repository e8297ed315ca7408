//! Deals the hands of a lesson or a test.

use std::collections::HashMap;

use itertools::Itertools;

use super::hands::{LessonHand, Queue};
use super::{Lesson, Part, STARS_TO_PASS, Slot, Stage, Unit};
use crate::cards::{Puzzle, Random};
use crate::expr::{Chain, Expr};

/// One hand of the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub puzzle: Puzzle,
    pub lesson: Lesson,
    /// The first step of the lesson's solution, if it is taken for the player. For a hand of two
    /// cards it is only the first card.
    pub begun: Option<Expr>,
    /// Whether any right answer earns a star: in a test, or if the lesson's method does not apply.
    pub takes_any_way: bool,
    /// What to save with the hand's record.
    pub slot: Slot,
}

/// It never runs out of hands.
#[derive(Debug)]
pub(crate) struct Dealer {
    unit: Unit,
    random: Random,
    dealt: usize,
    /// Whether a lesson's next hand comes with its first step taken.
    pub begins_next: bool,
    /// For each lesson, the hands still to deal: a queue for each kind of hand.
    undealt: HashMap<Lesson, Vec<Queue>>,
    /// The lessons that a test will ask about next.
    to_test: Vec<Lesson>,
}

impl Dealer {
    pub fn new(unit: Unit, random: Random) -> Self {
        Self {
            unit,
            random,
            dealt: 0,
            begins_next: true,
            undealt: HashMap::new(),
            to_test: Vec::new(),
        }
    }

    pub fn deal(&mut self) -> Option<Exercise> {
        let (lesson, part) = match self.unit {
            Unit::Lesson(lesson) if self.begins_next => (lesson, Part::Begun),
            Unit::Lesson(lesson) => (lesson, Part::Own),
            Unit::Test(stage) => (self.next_in_test(stage)?, Part::Test { hand: self.dealt + 1 }),
        };
        self.dealt += 1;
        self.begins_next = false;
        let hand = self.next_hand(lesson, part)?;
        Some(Exercise {
            puzzle: hand.dealt(&mut self.random),
            lesson,
            begun: (part == Part::Begun).then(|| beginning(&hand.way).clone()),
            takes_any_way: matches!(part, Part::Test { .. }) || hand.is_decoy(),
            slot: Slot::new(lesson.number(), part),
        })
    }

    /// The kind of each hand is drawn afresh, so the hands so far say nothing about the next. A
    /// begun hand is of the example's kind.
    fn next_hand(&mut self, lesson: Lesson, part: Part) -> Option<&'static LessonHand> {
        let random = &mut self.random;
        let queues = self.undealt.entry(lesson).or_insert_with(|| lesson.queues(random));
        let has_choice = queues.len() > 1 && part != Part::Begun;
        let kind = if has_choice { random.below(queues.len()) } else { 0 };
        let queue = queues.get_mut(kind)?;
        if queue.is_empty() {
            *queue = lesson.queues(random).into_iter().nth(kind)?;
        }
        Some(queue.remove(0))
    }

    /// Each run of [`STARS_TO_PASS`] hands has every lesson of the stage, so none can be left out
    /// of a test that is passed.
    fn next_in_test(&mut self, stage: Stage) -> Option<Lesson> {
        if self.to_test.is_empty() {
            let lessons = self.random.draw(stage.lessons().collect(), STARS_TO_PASS);
            let mixed = lessons.into_iter().cycle().take(STARS_TO_PASS).collect_vec();
            self.to_test = self.random.shuffled(mixed);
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
