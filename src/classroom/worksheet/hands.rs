//! Chooses the hands of each sheet, and the worked example.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use crate::cards::{Puzzle, Random};
use crate::classroom::simplest;
use crate::coach::{Difficulty, Level, Technique};
use crate::course::Lesson;
use crate::game::{Deck, Filter, House, NothingToDeal};
use crate::order::OrderBy;
use crate::problem::Problem;
use crate::solver::solve;

const USUAL_COUNT: usize = 20;
/// Fewer, so that a child who is learning the method has room for working.
const USUAL_LESSON_COUNT: usize = 12;
const EXAMPLES_TRIED: usize = 60;

/// Shares the hands out over the sheets, in their order. No sheet is left empty.
pub(super) fn share_out(puzzles: &[Puzzle], sheets: usize) -> Result<Vec<Vec<Puzzle>>, Problem> {
    if puzzles.len() < sheets {
        return Err(Problem::OnlySoManyHands(puzzles.len()));
    }
    Ok(evenly(puzzles, sheets).map(<[Puzzle]>::to_vec).collect())
}

/// Cuts a list into parts whose lengths differ by one at most, the longer first.
pub(super) fn evenly<T>(items: &[T], parts: usize) -> impl Iterator<Item = &[T]> {
    let each = items.len() / parts;
    let spare = items.len() % parts;
    let start = move |part: usize| part * each + part.min(spare);
    (0..parts).map(move |part| &items[start(part)..start(part + 1)])
}

/// Different hands for all the sheets, `count` for each.
pub(super) fn deal_hands(
    seed: &str,
    filter: Filter,
    count: Option<usize>,
    sheets: usize,
) -> Result<Vec<Puzzle>, Problem> {
    let wanted = count.unwrap_or(USUAL_COUNT).saturating_mul(sheets);
    let hands = Deck::different_hands(seed, filter, wanted);
    if hands.is_empty() {
        return Err(Problem::Undealable(NothingToDeal::because_of(filter.house)));
    }
    let hands = in_equal_shares(hands, count, sheets)?;
    let mut puzzles = hands.into_iter().map(|hand| filter.house.terms.puzzle(hand)).collect_vec();
    if sheets > 1 && filter.level.is_none() {
        puzzles.order_by(hardness);
    }
    Ok(puzzles)
}

/// As [`deal_hands`], but the hands are those of a lesson.
pub(super) fn lesson_hands(
    seed: &str,
    lesson: Lesson,
    count: Option<usize>,
    sheets: usize,
) -> Result<Vec<Puzzle>, Problem> {
    let puzzles = lesson.puzzles(&mut Random::from_seed(seed));
    let wanted = count.unwrap_or(USUAL_LESSON_COUNT).saturating_mul(sheets);
    in_equal_shares(puzzles.into_iter().take(wanted).collect(), count, sheets)
}

/// If no `count` was given and there are too few hands for the usual one, each sheet gets fewer.
fn in_equal_shares<T>(
    mut hands: Vec<T>,
    count: Option<usize>,
    sheets: usize,
) -> Result<Vec<T>, Problem> {
    if hands.len() / sheets < count.unwrap_or(1) {
        return Err(Problem::OnlySoManyHands(hands.len()));
    }
    hands.truncate(hands.len() - hands.len() % sheets);
    Ok(hands)
}

/// The difficulty model's figure, if it has one. If not, a hand is harder if it needs a fraction,
/// then if it has fewer solutions, and then if its cards are larger.
pub(super) fn hardness(puzzle: &Puzzle) -> impl Ord + use<> {
    let solutions = solve(puzzle);
    (
        Difficulty::of(puzzle).map(Difficulty::strength),
        solutions.iter().all(|solution| solution.expr.needs_fraction()),
        Reverse(solutions.len()),
        puzzle.cards().iter().copied().map(i32::from).map(i32::abs).sum::<i32>(),
    )
}

/// A simple hand like those on the sheets, but on none of them. `None` if no such hand is left.
pub(super) fn example(on_sheets: &[Puzzle], technique: Option<Technique>) -> Option<Puzzle> {
    let Puzzle { hand, mut terms } = on_sheets.first()?.clone();
    // If the sheets have negative cards, the example must show how one is written.
    let is_signed = on_sheets.iter().any(|puzzle| puzzle.hand.has_negative_card());
    terms.rules.red_negative = is_signed;
    let any = Filter::any(House { cards: hand.cards().len(), terms });
    let level = technique.is_none().then_some(Level::Easy);
    let taken: HashSet<_> = on_sheets.iter().map(|puzzle| puzzle.hand.sorted()).collect();
    [Filter { technique, level, ..any }, any].into_iter().find_map(|filter| {
        let hands = Deck::different_hands("example", filter, EXAMPLES_TRIED).into_iter();
        let free = hands.filter(|hand| !taken.contains(&hand.sorted()));
        let alike = free.filter(|hand| hand.has_negative_card() == is_signed);
        alike.map(|hand| filter.house.terms.puzzle(hand)).min_by_key(clutter)
    })
}

/// Ranks the candidates for the example, the best first: no fraction, no card that changes nothing
/// (as in `×1`), no repeated card, brackets, two different signs, and small cards.
fn clutter(puzzle: &Puzzle) -> Option<impl Ord + use<>> {
    let answer = simplest(puzzle)?;
    Some((
        answer.needs_fraction(),
        answer.idle_cards(),
        !puzzle.cards().iter().all_unique(),
        !answer.to_ascii().contains('('),
        answer.steps().iter().map(|step| step.op).all_equal(),
        puzzle.hand.highest(),
    ))
}
