//! Chooses the hands of each sheet, and the worked example.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::cli::args::Worksheet;
use crate::cli::console::Console;
use crate::coach::{Difficulty, Level, Technique};
use crate::game::{Deck, Filter, House};
use crate::solver::solve;
use crate::text::Problem;

const USUAL_COUNT: usize = 20;
const EXAMPLES_TRIED: usize = 60;

/// No sheet is empty. Given hands are shared out in their order.
pub(super) fn for_sheets(
    args: &Worksheet,
    seed: &str,
    console: &mut Console,
) -> Result<Vec<Vec<Puzzle>>, Problem> {
    let given =
        args.given.read(args.house.terms(), false, console).map_err(Problem::off_the_game)?;
    let puzzles = if given.is_empty() { dealt(args, seed)? } else { given };
    if puzzles.len() < args.sheets {
        return Err(Problem::OnlySoManyHands(puzzles.len()));
    }
    Ok(evenly(&puzzles, args.sheets).map(<[Puzzle]>::to_vec).collect())
}

/// Cuts a list into parts whose lengths differ by one at most, the longer first.
pub(super) fn evenly<T>(items: &[T], parts: usize) -> impl Iterator<Item = &[T]> {
    let (each, spare) = (items.len() / parts, items.len() % parts);
    let start = move |part: usize| part * each + part.min(spare);
    (0..parts).map(move |part| &items[start(part)..start(part + 1)])
}

fn dealt(args: &Worksheet, seed: &str) -> Result<Vec<Puzzle>, Problem> {
    let filter = args.deal.filter(args.house.terms())?;
    let wanted = args.deal.count.unwrap_or(USUAL_COUNT).saturating_mul(args.sheets);
    let hands = Deck::different_hands(seed, filter, wanted);
    if hands.is_empty() {
        return Err(Problem::NothingToDeal);
    } else if hands.len() < args.sheets || args.deal.count.is_some() && hands.len() < wanted {
        return Err(Problem::OnlySoManyHands(hands.len()));
    }
    // Where there are too few for twenty each, the sheets are still of one length.
    let used = hands.len() - hands.len() % args.sheets;
    let mut puzzles =
        hands.into_iter().take(used).map(|hand| filter.house.terms.puzzle(hand)).collect_vec();
    if args.sheets > 1 && args.deal.level.is_none() {
        puzzles.sort_by_cached_key(hardness);
    }
    Ok(puzzles)
}

/// The model's figure where it has one. Elsewhere a hand is harder if it needs a fraction, then if
/// it has fewer solutions, and then if its cards are larger.
fn hardness(puzzle: &Puzzle) -> impl Ord + use<> {
    let solutions = solve(puzzle);
    (
        Difficulty::of(puzzle).map(Difficulty::strength),
        solutions.iter().all(|solution| solution.expr.needs_fraction()),
        Reverse(solutions.len()),
        puzzle.cards().iter().copied().map(u32::from).sum::<u32>(),
    )
}

/// A plain hand of the sheets' kind that gives none of their answers away. `None` if they have
/// used up that kind.
pub(super) fn example(on_sheets: &[Puzzle], technique: Option<Technique>) -> Option<Puzzle> {
    let Puzzle { hand, terms } = on_sheets.first()?.clone();
    let any = Filter::any(House { cards: hand.cards().len(), terms });
    let level = technique.is_none().then_some(Level::Easy);
    let taken: HashSet<_> = on_sheets.iter().map(|puzzle| puzzle.hand.sorted()).collect();
    [Filter { technique, level, ..any }, any].into_iter().find_map(|filter| {
        let hands = Deck::different_hands("example", filter, EXAMPLES_TRIED).into_iter();
        let free = hands.filter(|hand| !taken.contains(&hand.sorted()));
        free.map(|hand| filter.house.terms.puzzle(hand)).min_by_key(clutter)
    })
}

/// An example teaches most if its cards all differ and all do some work, in whole numbers. Then it
/// should show brackets or two signs, with small cards.
fn clutter(puzzle: &Puzzle) -> Option<impl Ord + use<>> {
    let answer = solve(puzzle).into_iter().next()?.expr;
    Some((
        answer.needs_fraction(),
        answer.idle_cards(),
        !puzzle.cards().iter().all_unique(),
        !answer.to_ascii().contains('('),
        answer.steps().iter().map(|step| step.op).all_equal(),
        puzzle.cards().iter().copied().max(),
    ))
}
