//! Which hands a lesson has, and their order.

use std::sync::OnceLock;

use itertools::Itertools;

use super::syllabus::takes_away;
use super::{Lesson, Stage};
use crate::cards::{Puzzle, Random};
use crate::expr::Expr;
use crate::order::{OrderBy, Ordered};
use crate::solver::Solver;

/// A hand of a lesson, with the solution that the lesson teaches for it.
#[derive(Debug)]
pub(super) struct LessonHand {
    pub puzzle: Puzzle,
    pub way: Expr,
    need: Need,
}

/// How far a hand calls for the lesson's method. Hands are dealt in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    OnlyMethod,
    SimplestMethod,
    OneOfSeveral,
    /// The method does not solve the hand, though it looks as if it might.
    Decoy,
}

/// Hands in the order in which to deal them.
pub(super) type Queue = Vec<&'static LessonHand>;

impl Lesson {
    /// Every hand that the lesson's method solves, in a random order.
    pub fn puzzles(self, random: &mut Random) -> Vec<Puzzle> {
        let mut hands = self.shuffled(random);
        if self.stage() == Stage::Adding {
            hands = in_mixed_pairs(hands, random);
        }
        hands.into_iter().map(|hand| hand.dealt(random)).collect()
    }

    /// The lesson's hands, in one queue for each kind that a guesser could not tell apart. The
    /// first kind is the one that the example shows.
    pub(super) fn queues(self, random: &mut Random) -> Vec<Queue> {
        let mut taught = self.shuffled(random);
        let decoys = self.hands().iter().filter(|hand| hand.need == Need::Decoy).collect_vec();
        let mut others = random.shuffled(decoys);
        if self.stage() == Stage::Adding {
            others.extend(taught.extract_if(.., |hand| !takes_away(&hand.way)));
        }
        if self == Self::FourCards {
            // The nearer the total is to 24, the smaller the number to halve.
            taught.order_by(|hand| hand.total());
        }
        [taught, others].into_iter().filter(|queue| !queue.is_empty()).collect()
    }

    fn shuffled(self, random: &mut Random) -> Queue {
        let hands = self.hands().iter().filter(|hand| hand.need != Need::Decoy).collect_vec();
        random.shuffled(hands).into_iter().ordered_by(|hand| hand.need).collect()
    }

    /// Finding them solves up to 1,820 hands, so the list is kept for every later learner.
    fn hands(self) -> &'static [LessonHand] {
        const COUNT: usize = Lesson::ALL.len();
        static HANDS: [OnceLock<Vec<LessonHand>>; COUNT] = [const { OnceLock::new() }; COUNT];
        HANDS[self.number() - 1].get_or_init(|| {
            let mut solver = Solver::default();
            let candidates = self.candidates().into_iter();
            candidates.filter_map(|puzzle| self.hand_for(puzzle, &mut solver)).collect()
        })
    }

    fn hand_for(self, puzzle: Puzzle, solver: &mut Solver) -> Option<LessonHand> {
        let solutions = solver.solve(&puzzle);
        let Some(way) = self.way(&puzzle, &solutions) else {
            let way = solutions.first()?.expr.clone();
            let is_decoy = (self.row().is_decoy)(&puzzle, &way);
            return is_decoy.then_some(LessonHand { puzzle, way, need: Need::Decoy });
        };
        let need = match solutions.iter().position(|solution| !self.fits(&solution.expr)) {
            None => Need::OnlyMethod,
            Some(0) => Need::OneOfSeveral,
            Some(_) => Need::SimplestMethod,
        };
        self.is_plain(&way.expr).then(|| LessonHand { puzzle, way: way.expr.clone(), need })
    }
}

impl LessonHand {
    /// The hand with its cards in a random order.
    pub fn dealt(&self, random: &mut Random) -> Puzzle {
        self.puzzle.terms.puzzle(random.shuffle(&self.puzzle.hand))
    }

    pub fn is_decoy(&self) -> bool {
        self.need == Need::Decoy
    }

    fn total(&self) -> i32 {
        self.puzzle.cards().iter().copied().map(i32::from).sum()
    }
}

/// Pairs a hand that takes away with one that only adds, in either order, so that any stretch of
/// the list has both kinds.
fn in_mixed_pairs(hands: Queue, random: &mut Random) -> Queue {
    let (taking, adding): (Queue, Queue) = hands.iter().partition(|hand| takes_away(&hand.way));
    let pairs = taking.into_iter().interleave(adding).chunks(2);
    pairs.into_iter().flat_map(|pair| random.shuffled(pair.collect())).collect()
}
