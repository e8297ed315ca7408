//! One hand on the table, and what is known of it. It is the same for every seat.

use super::Origin;
use crate::cards::Puzzle;
use crate::coach::Difficulty;
use crate::course::Exercise;
use crate::expr::Expr;
use crate::solver::{Solution, solve};

#[derive(Debug)]
pub(crate) struct Deal {
    pub puzzle: Puzzle,
    pub solutions: Vec<Solution>,
    pub difficulty: Option<Difficulty>,
    pub origin: Origin,
    /// `None` outside the course.
    pub exercise: Option<Exercise>,
}

impl Deal {
    pub(super) fn new(puzzle: Puzzle, origin: Origin) -> Self {
        let solutions = solve(&puzzle);
        let difficulty = Difficulty::of(&puzzle);
        Self { puzzle, solutions, difficulty, origin, exercise: None }
    }

    pub(super) fn of_exercise(exercise: Exercise) -> Self {
        let deal = Self::new(exercise.puzzle.clone(), Origin::Fresh);
        Self { exercise: Some(exercise), ..deal }
    }

    /// The first step, if a lesson takes it for the player.
    pub fn begun(&self) -> Option<&Expr> {
        self.exercise.as_ref()?.begun.as_ref()
    }

    /// Whether a right answer ends the hand. In a lesson it must be by the lesson's method.
    pub(super) fn is_settled_by(&self, answer: &Expr) -> bool {
        let lesson = self.exercise.as_ref().filter(|exercise| !exercise.takes_any_way);
        lesson.is_none_or(|exercise| exercise.lesson.accepts(answer, &self.solutions))
    }

    /// The solution that hints lead to and a reveal shows: a lesson's own, or else the simplest.
    pub fn model_solution(&self) -> Option<&Solution> {
        let lesson = self.exercise.as_ref().map(|exercise| exercise.lesson);
        lesson
            .and_then(|lesson| lesson.way(&self.puzzle, &self.solutions))
            .or(self.solutions.first())
    }
}
