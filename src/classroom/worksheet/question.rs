//! A hand on a sheet, with what the key says of it.

use itertools::Itertools;

use crate::cards::{Card, Hand, Puzzle, rank_letter};
use crate::coach::{Difficulty, Technique};
use crate::course::Lesson;
use crate::expr::Expr;
use crate::language::Lang;
use crate::solver::solve;
use crate::text::Wording;

/// Enough for marking, and few enough to keep the key short.
const OTHER_SOLUTIONS_SHOWN: usize = 5;

pub(super) struct Question {
    pub puzzle: Puzzle,
    /// The lesson's way, or else the simplest solution.
    pub answer: Expr,
    pub steps: String,
    /// The technique and the level.
    pub about: String,
    pub others: Vec<Expr>,
    /// Says how many solutions are not shown, if any.
    pub more: Option<String>,
}

impl Question {
    /// `None` if the hand has no solution.
    pub fn new(puzzle: &Puzzle, lesson: Option<Lesson>, lang: Lang) -> Option<Self> {
        let solutions = solve(puzzle);
        let way = lesson.and_then(|lesson| lesson.way(puzzle, &solutions));
        let answer = way.or(solutions.first())?.expr.clone();
        let others =
            solutions.into_iter().map(|it| it.expr).filter(|other| *other != answer).collect();
        Some(Self::answered(puzzle.clone(), answer, others, lang))
    }

    pub fn answered(puzzle: Puzzle, answer: Expr, mut others: Vec<Expr>, lang: Lang) -> Self {
        let level = Difficulty::of(&puzzle).map(|difficulty| lang.level(difficulty.level));
        let more = others.len().saturating_sub(OTHER_SOLUTIONS_SHOWN);
        others.truncate(OTHER_SOLUTIONS_SHOWN);
        Self {
            puzzle,
            steps: lang.steps(&answer),
            about: [lang.technique(Technique::of(&answer))].into_iter().chain(level).join(" · "),
            more: (more > 0).then(|| lang.and_more(more)),
            answer,
            others,
        }
    }

    pub fn any_needs_fraction(&self) -> bool {
        self.answer.needs_fraction() || self.others.iter().any(Expr::needs_fraction)
    }
}

/// As `--hand` takes it. A face card that counts by a house rule is its letter: `K 3 3 8`.
pub(super) fn typed_hand(hand: &Hand) -> String {
    let card = |(&card, &rank): (&Card, &Card)| match rank_letter(rank.abs()) {
        Some(letter) if rank != card && card < 0 => format!("-{letter}"),
        Some(letter) if rank != card => letter.to_owned(),
        _ => card.to_string(),
    };
    hand.cards().iter().zip(hand.ranks()).map(card).join(" ")
}

/// As [`typed_hand`], but a negative card has a true minus sign.
pub(super) fn printed_hand(hand: &Hand, wording: Wording) -> String {
    wording.spell(&typed_hand(hand).replace('-', "−")).into_owned()
}
