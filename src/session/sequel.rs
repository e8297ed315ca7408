//! What follows a game for one player: another game, or its missed hands again.

use super::{Alone, Session};
use crate::cards::Puzzle;
use crate::course::Unit;
use crate::game::{Mode, NothingToDeal, Played, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The hands from `--hand` or `--hands` are used up.
    Quit,
    Play(Mode),
    /// More hands of the same technique.
    Drill,
    Study(Unit),
}

impl Alone {
    pub fn sequel(&self) -> Sequel {
        match self.game.study() {
            _ if let Some(mode) = self.next => Sequel::Play(mode),
            Some(study) if study.is_passed() => {
                study.unit.next().map_or(Sequel::Play(Mode::Train), Sequel::Study)
            }
            Some(study) => {
                let go_back = study.lesson_to_go_back_to().filter(|_| study.is_test());
                Sequel::Study(go_back.map_or(study.unit, Unit::Lesson))
            }
            None if !self.setup.given.is_empty() && self.setup.ghost.is_empty() => Sequel::Quit,
            None if self.game.date().is_some() => Sequel::Play(Mode::default()),
            None if self.setup.dealt().technique.is_some() => Sequel::Drill,
            None => Sequel::Play(self.setup.mode),
        }
    }

    /// The game that [`Self::sequel`] names, unless that is to quit.
    pub fn setup_of_sequel(&self) -> Option<Setup> {
        match self.sequel() {
            Sequel::Quit => None,
            Sequel::Play(mode) => Some(self.setup.for_mode(mode)),
            Sequel::Drill => Some(self.setup.reseeded()),
            Sequel::Study(unit) => Some(self.setup.for_unit(unit)),
        }
    }

    /// The hands of this game that have a solution and were not solved. A lesson deals its own.
    pub fn misses(&self) -> Vec<Puzzle> {
        let is_miss = |played: &&Played| {
            !played.is_solved() && played.technique.is_some() && played.lesson.is_none()
        };
        self.game.played().iter().filter(is_miss).map(|played| played.puzzle.clone()).collect()
    }

    /// Deals [`Self::misses`] again, unrated. Their summary leads where this game's would have.
    pub fn retry_misses(&mut self, session: &mut Session) -> Result<(), NothingToDeal> {
        let next = match self.sequel() {
            Sequel::Play(mode) => Some(mode),
            Sequel::Drill => Some(self.setup.mode),
            Sequel::Quit | Sequel::Study(_) => None,
        };
        let mode = if self.game.rules().finds_all { self.setup.mode } else { Mode::Train };
        self.start(Setup { given: self.misses(), ..self.setup.for_mode(mode) }, session)?;
        self.next = next;
        Ok(())
    }
}
