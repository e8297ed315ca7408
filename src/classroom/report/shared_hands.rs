//! A day on which everyone had the same hands. Only then can pupils be compared hand by hand.

use itertools::Itertools;
use jiff::civil::Date;

use super::MarkbookPupil;
use crate::cards::Puzzle;
use crate::classroom::simplest;
use crate::expr::Expr;
use crate::order::Ordered;
use crate::progress::{DiaryHand, HandResult};

const HARDEST_SHOWN: usize = 3;

#[derive(Debug)]
pub(super) struct SharedHands {
    pub puzzles: Vec<Puzzle>,
    /// For each pupil, their first result on each of `puzzles`.
    pub results: Vec<Vec<Option<HandResult>>>,
    /// Those with the smallest share of unaided solves, the hardest first.
    pub hardest: Vec<HardHand>,
}

#[derive(Debug)]
pub(super) struct HardHand {
    /// Its column in the grid, from 1.
    pub number: usize,
    pub puzzle: Puzzle,
    pub unaided: usize,
    pub of: usize,
    pub solution: Option<Expr>,
}

impl SharedHands {
    /// `None` unless `days` is one day, on which no hand came from a lesson, and on which two or
    /// more pupils played and, on average, had more than half of the hands each.
    pub fn of(pupils: &[&MarkbookPupil], days: &[Date]) -> Option<Self> {
        let [date] = days else { return None };
        let rows: Vec<&[DiaryHand]> = pupils
            .iter()
            .map(|pupil| pupil.diary.days().get(date).map_or(&[][..], |day| &day.hands))
            .collect();
        if rows.iter().copied().flatten().any(|hand| hand.lesson.is_some()) {
            return None;
        }
        // The longest row goes first, so that the order is not that of someone who came late.
        let longest_first = rows.iter().copied().ordered_by(|row| std::cmp::Reverse(row.len()));
        let puzzles =
            longest_first.flatten().map(|hand| hand.puzzle.clone()).unique().collect_vec();
        let results_of = |row: &&[DiaryHand]| {
            let first_result =
                |puzzle: &Puzzle| Some(row.iter().find(|it| it.puzzle == *puzzle)?.result);
            puzzles.iter().map(first_result).collect_vec()
        };
        let results = rows.iter().map(results_of).collect_vec();
        let players = rows.iter().filter(|row| !row.is_empty()).count();
        let filled = results.iter().flatten().flatten().count();
        let is_shared = players > 1 && 2 * filled > players * puzzles.len();
        is_shared.then(|| Self { hardest: hardest(&puzzles, &results), puzzles, results })
    }
}

fn hardest(puzzles: &[Puzzle], results: &[Vec<Option<HandResult>>]) -> Vec<HardHand> {
    let scored = puzzles.iter().enumerate().map(|(column, puzzle)| {
        let played = results.iter().filter_map(|row| row[column]);
        HardHand {
            number: column + 1,
            puzzle: puzzle.clone(),
            unaided: played.clone().filter(|&result| result == HandResult::Unaided).count(),
            of: played.count(),
            solution: None,
        }
    });
    let with_solution = |hand: HardHand| HardHand { solution: simplest(&hand.puzzle), ..hand };
    scored
        .filter(|hand| hand.unaided < hand.of && hand.of > 1)
        .sorted_by(|a, b| (a.unaided * b.of).cmp(&(b.unaided * a.of)))
        .take(HARDEST_SHOWN)
        .map(with_solution)
        .collect()
}
