//! The hands that `--hand`, `--hands` and `--sheet` give.

use std::fs::File;
use std::path::Path;

use super::args::GivenHands;
use super::console::Console;
use super::{Status, batch};
use crate::cards::{Puzzle, Terms};
use crate::game::{GAME_CARDS, House};
use crate::parser::spaced_out;
use crate::problem::Problem;
use crate::solver::solve;
use crate::tables::{ListKind, ListReader, TableEntry, TableFault, read_puzzle};

/// What to do with a given hand that has no solution.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unsolvable {
    Allow,
    Refuse,
    /// Refuse it, and say that `--impossible` would allow it. Only the game has that flag.
    SuggestFlag,
}

impl GivenHands {
    /// Empty if no such flag was given. A row of the file may have a target of its own. Each
    /// puzzle has as many cards as the game can show.
    pub(super) fn read(
        &self,
        terms: Terms,
        unsolvable: Unsolvable,
        console: &mut Console,
    ) -> Result<Vec<Puzzle>, Problem> {
        if let Some(code) = &self.sheet {
            return code.puzzles(terms);
        }
        let accept = |puzzle| playable(puzzle, unsolvable);
        let typed = self.hand.iter().map(|cards| accept(typed_puzzle(terms, cards)?));
        let mut puzzles = typed.collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.hands {
            let listed = self.read_file(path, terms, accept, console);
            puzzles.extend(listed.map_err(|problem| problem.in_file(path))?);
        }
        Ok(puzzles)
    }

    /// The first bad row stops it.
    fn read_file(
        &self,
        path: &Path,
        terms: Terms,
        accept: impl Fn(Puzzle) -> Result<Puzzle, Problem>,
        console: &mut Console,
    ) -> Result<Vec<Puzzle>, Problem> {
        let decoding = self.input.decoding(console.lang);
        let mut reader = ListReader::open(File::open(path)?, decoding, terms, ListKind::Hands)?;
        let mut puzzles = Vec::new();
        batch::each_entry(&mut reader, console, |TableEntry { puzzle, origin, .. }, _| {
            let puzzle = puzzle.map_err(Problem::from).and_then(&accept);
            puzzles.push(puzzle.map_err(|problem| problem.on_line(origin.line))?);
            Ok(Status::Yes)
        })?;
        if puzzles.is_empty() { Err(TableFault::NoHands.into()) } else { Ok(puzzles) }
    }
}

/// A hand on the command line, where `3388` is four cards.
pub(super) fn typed_puzzle(terms: Terms, cards: &str) -> Result<Puzzle, Problem> {
    Ok(read_puzzle(terms, &spaced_out(cards, House::default().cards))?)
}

fn playable(puzzle: Puzzle, unsolvable: Unsolvable) -> Result<Puzzle, Problem> {
    if !GAME_CARDS.contains(&puzzle.cards().len()) {
        Err(Problem::NotPlayable(puzzle.hand))
    } else if unsolvable == Unsolvable::Allow || !solve(&puzzle).is_empty() {
        Ok(puzzle)
    } else if unsolvable == Unsolvable::SuggestFlag {
        Err(Problem::Impossible(puzzle))
    } else {
        Err(Problem::NoSolution(puzzle))
    }
}
