//! The hands that `--hand`, `--hands` and `--sheet` give.

use std::fs::File;
use std::path::Path;

use super::args::GivenHands;
use super::console::Console;
use super::{Status, batch};
use crate::cards::{Puzzle, Terms};
use crate::classroom::{Entry, Reader, Wanted, read_puzzle};
use crate::game::GAME_CARDS;
use crate::solver::solve;
use crate::text::Problem;

impl GivenHands {
    /// Empty if no such flag was given. A row of the file may have a target of its own. Each
    /// puzzle has as many cards as the game can show, and one with no solution is refused with
    /// `if_unsolvable`, if there is one.
    pub fn read(
        &self,
        terms: Terms,
        if_unsolvable: Option<fn(Puzzle) -> Problem>,
        console: &mut Console,
    ) -> Result<Vec<Puzzle>, Problem> {
        if let Some(code) = &self.sheet {
            return code.puzzles(terms);
        }
        let accept = |puzzle: Puzzle| match if_unsolvable {
            _ if !GAME_CARDS.contains(&puzzle.cards().len()) => {
                Err(Problem::NotPlayable(puzzle.hand))
            }
            Some(problem) if solve(&puzzle).is_empty() => Err(problem(puzzle)),
            _ => Ok(puzzle),
        };
        let typed = self.hand.iter().map(|cards| read_puzzle(terms, cards).and_then(accept));
        let mut puzzles = typed.collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.hands {
            let in_file = |problem: Problem| Problem::InFile(path.clone(), problem.into());
            puzzles.extend(self.read_file(path, terms, accept, console).map_err(in_file)?);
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
        let mut reader =
            Reader::open(File::open(path)?, self.input.decoding(), terms, Wanted::Hands)?;
        let mut puzzles = Vec::new();
        batch::each_entry(&mut reader, console, |Entry { puzzle, source, .. }, _| {
            puzzles.push(puzzle.and_then(&accept).map_err(|problem| source.locate(problem))?);
            Ok(Status::Yes)
        })?;
        if puzzles.is_empty() { Err(Problem::NoHands) } else { Ok(puzzles) }
    }
}
