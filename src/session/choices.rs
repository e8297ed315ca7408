//! What the player can change between hands: the mode, what is dealt, and who plays.

use std::time::Duration;

use super::{Activity, Session};
use crate::cards::Puzzle;
use crate::coach::{Level, Technique};
use crate::course::Unit;
use crate::game::{Filter, House, Minutes, Mode, NothingToDeal, Played, Setup};
use crate::opponents::Challenge;
use crate::progress::{ProfileName, Settings};

const DRILL_HANDS: usize = 10;

/// Whether the player has started to enter an answer. Only the screen knows, so it passes this in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draft {
    Blank,
    Begun,
}

/// What follows a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The hands from `--hand` or `--hands` are used up.
    Quit,
    Play(Mode),
    /// More hands of the same technique.
    Drill,
    Study(Unit),
    Rematch,
}

impl Session {
    /// Starts a new game of `mode`, keeping the house rules and the level.
    pub fn switch_mode(&mut self, mode: Mode) -> Result<(), NothingToDeal> {
        self.replace_game(self.setup.for_mode(mode))
    }

    /// Starts a short game of Train on one technique.
    pub fn drill(&mut self, technique: Technique) -> Result<(), NothingToDeal> {
        let mut setup = Setup { count: Some(DRILL_HANDS), ..self.setup.for_mode(Mode::Train) };
        setup.filter.technique = Some(technique);
        self.replace_game(setup)
    }

    /// The hands of this game that have a solution and were not solved. A lesson deals its own.
    pub fn misses(&self) -> Vec<Puzzle> {
        let is_miss = |played: &&Played| !played.is_solved() && played.technique.is_some();
        let missed = self.played().iter().filter(is_miss).filter(|played| played.lesson.is_none());
        missed.map(|played| played.puzzle.clone()).collect()
    }

    /// Deals [`Self::misses`] again, unrated. Their summary leads where this game's would have.
    pub fn retry_misses(&mut self) -> Result<(), NothingToDeal> {
        let next = match self.sequel() {
            Sequel::Play(mode) => Some(mode),
            Sequel::Drill => Some(self.mode()),
            _ => None,
        };
        let mode = if self.rules().finds_all { self.mode() } else { Mode::Train };
        self.replace_game(Setup { given: self.misses(), ..self.setup.for_mode(mode) })?;
        if let Activity::Alone(alone) = &mut self.activity {
            alone.next = next;
        }
        Ok(())
    }

    /// Goes to `mode` from the menu. A game with finished hands first ends on its summary, unless
    /// it is a daily or a lesson, which can be taken up again.
    pub fn leave_for(&mut self, mode: Mode) -> Result<(), NothingToDeal> {
        let can_resume = self.daily_in_play().is_some() || self.study().is_some();
        let has_summary = self.is_under_way() && !self.played().is_empty() && !can_resume;
        match &mut self.activity {
            Activity::Alone(alone) if has_summary => {
                self.setup.for_mode(mode).check()?;
                alone.game.end();
                alone.next = Some(mode);
                Ok(())
            }
            _ => self.switch_mode(mode),
        }
    }

    /// Whether a game of `mode` is under way, with no technique or challenge, so that choosing the
    /// mode in the menu should only resume it.
    pub fn is_playing(&self, mode: Mode) -> bool {
        let setup = &self.setup;
        mode == setup.mode
            && self.is_under_way()
            && setup.filter.technique.is_none()
            && setup.ghost.is_empty()
    }

    pub fn sequel(&self) -> Sequel {
        match self.study() {
            _ if let Some(mode) = self.alone().and_then(|alone| alone.next) => Sequel::Play(mode),
            Some(study) if study.is_passed() => {
                study.unit.next().map_or(Sequel::Play(Mode::Train), Sequel::Study)
            }
            Some(study) => {
                let go_back = study.lesson_to_go_back_to().filter(|_| study.is_test());
                Sequel::Study(go_back.map_or(study.unit, Unit::Lesson))
            }
            None if self.race().is_some() => Sequel::Rematch,
            None if !self.setup.given.is_empty() && self.setup.ghost.is_empty() => Sequel::Quit,
            None if self.daily_in_play().is_some() => Sequel::Play(Mode::default()),
            None if self.setup.dealt().technique.is_some() => Sequel::Drill,
            None => Sequel::Play(self.mode()),
        }
    }

    pub fn accept(&mut self, challenge: &Challenge) -> Result<(), NothingToDeal> {
        self.replace_game(self.setup.for_mode(Mode::Classic).against(challenge))
    }

    /// Starts what [`Self::sequel`] names.
    pub fn play_on(&mut self) -> Result<(), NothingToDeal> {
        match self.sequel() {
            Sequel::Quit => Ok(()),
            Sequel::Play(mode) => self.switch_mode(mode),
            Sequel::Drill => self.replace_game(self.setup.reseeded()),
            Sequel::Study(unit) => self.start_unit(unit),
            // `Setup::for_mode` keeps the lineup.
            Sequel::Rematch => self.switch_mode(Mode::Versus),
        }
    }

    pub fn set_level(&mut self, level: Option<Level>, draft: Draft) -> Result<(), NothingToDeal> {
        let setup = self.setup.reseeded();
        self.deal_by(Setup { filter: Filter { level, ..setup.filter }, ..setup }, draft)?;
        self.profile.remember(|settings| settings.level = level);
        Ok(())
    }

    /// Restarts with other house rules. If this mode would ignore them, Classic starts instead.
    pub fn set_house(&mut self, house: House) -> Result<(), NothingToDeal> {
        let mut setup = self.setup.for_mode(self.mode());
        setup.filter.house = house;
        if setup.dealt().house != house || setup.rules().hands.are_set() {
            setup.mode = Mode::default();
        }
        if self.hosting().is_some() {
            // A room stays open, and deals by them from its next game.
            setup.check()?;
            self.setup = setup;
        } else {
            self.replace_game(setup)?;
        }
        self.profile.remember(|settings| settings.house = house);
        Ok(())
    }

    /// A sprint that is under way starts again.
    pub fn set_sprint_length(
        &mut self,
        length: Minutes,
        draft: Draft,
    ) -> Result<(), NothingToDeal> {
        self.deal_by(Setup { sprint_length: length, ..self.setup.reseeded() }, draft)?;
        self.profile.remember(|settings| settings.minutes = length);
        Ok(())
    }

    pub fn set_impossible(&mut self, impossible: bool, draft: Draft) -> Result<(), NothingToDeal> {
        self.deal_by(Setup { impossible, ..self.setup.reseeded() }, draft)
    }

    /// Changes what is dealt without ending the game. An untouched hand is replaced at once. A timed
    /// game restarts instead, as its best belongs to one set of choices.
    fn deal_by(&mut self, setup: Setup, draft: Draft) -> Result<(), NothingToDeal> {
        let effect = |setup: &Setup| {
            (setup.filter.level_dealt(), setup.rules().may_be_impossible, setup.rules().clock)
        };
        if setup.deals_from_deck() && effect(&setup) != effect(&self.setup) {
            setup.check()?;
            match &mut self.activity {
                Activity::Alone(alone) if alone.game.is_over() => {}
                Activity::Alone(_) if setup.rules().time_limit().is_some() => {
                    return self.replace_game(setup);
                }
                Activity::Alone(alone) => {
                    alone.game.deal_by(&setup);
                    if draft == Draft::Blank
                        && alone.game.round().is_some_and(|round| round.attempt.is_untouched())
                    {
                        alone.deal(&setup, self.profile.history(), &self.stopwatch);
                    }
                }
                Activity::Match(seated) => seated.race.deal_by(&setup),
                Activity::ChoosingSeats | Activity::Hosting(_) | Activity::Visiting(_) => {}
            }
        }
        self.setup = setup;
        Ok(())
    }

    /// Starts the same mode for another profile: with the same hands if a seed was given, and
    /// otherwise with that profile's level and house rules.
    pub fn switch_profile(&mut self, name: ProfileName) -> Result<(), NothingToDeal> {
        let Settings { ascii, theme, .. } = self.profile.settings();
        let sibling = self.profile.sibling(name);
        let mut setup = self.setup.clone();
        setup.lineup.reseat(self.profile.name().as_str(), sibling.name().as_str());
        if !setup.is_seed_given {
            setup = suited(setup, sibling.settings());
        }
        self.keep_daily(Duration::ZERO);
        let before = std::mem::replace(&mut self.profile, sibling);
        self.open(setup).inspect_err(|_| self.profile = before)?;
        self.profile.catch_up();
        // The new player is at the same terminal, so carry over the settings that depend on it.
        self.profile.remember(|settings| {
            settings.ascii |= ascii;
            settings.theme = settings.theme.or(theme);
        });
        self.sitting.last_game = None;
        self.lang = self.profile.settings().lang.unwrap_or(self.lang);
        Ok(())
    }

    pub fn switch_language(&mut self) {
        self.lang = self.lang.other();
        self.visit().inspect(|visit| visit.ask_for_language(self.lang.tag()));
        self.profile.remember(|settings| settings.lang = Some(self.lang));
    }
}

/// `setup` with another profile's level and house rules. If those leave no hand to deal, the level
/// is dropped, and failing that the mode becomes Classic.
fn suited(setup: Setup, Settings { level, house, minutes, .. }: Settings) -> Setup {
    let technique = setup.filter.technique.filter(|_| house == setup.filter.house);
    let filter = Filter { house, level, technique };
    let own =
        Setup { eases_in: true, unit: None, filter, sprint_length: minutes, ..setup.reseeded() };
    let any_level = Setup { filter: Filter { level: None, ..filter }, ..own.clone() };
    let classic = any_level.for_mode(Mode::Classic);
    [own, any_level].into_iter().find(Setup::has_a_hand_to_deal).unwrap_or(classic)
}
