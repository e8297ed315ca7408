//! What the player can change between hands: the mode, what is dealt, and who plays.

use super::Session;
use crate::coach::{Level, Technique};
use crate::course::Unit;
use crate::game::{Filter, Hands, House, Mode, NothingToDeal, Score, Setup, Study};
use crate::progress::{ProfileName, Settings};

/// Whether the player has begun an answer, which only the face knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draft {
    Blank,
    Begun,
}

/// What follows a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// Given hands are all that was asked for.
    Quit,
    Play(Mode),
    Study(Unit),
}

impl Session {
    /// Starts a new game, with the same choices as far as the mode takes them.
    pub fn switch_mode(
        &mut self,
        mode: Mode,
        technique: Option<Technique>,
    ) -> Result<(), NothingToDeal> {
        let setup = self.game.setup().for_mode(mode);
        self.replace_game(Setup { filter: Filter { technique, ..setup.filter }, ..setup })
    }

    /// Whether a plain game of `mode` is under way, so that choosing it should change nothing.
    pub fn is_playing(&self, mode: Mode) -> bool {
        let setup = self.game.setup();
        mode == setup.mode
            && self.is_under_way()
            && setup.filter.technique.is_none()
            && setup.ghost.is_empty()
    }

    pub fn sequel(&self) -> Sequel {
        match self.game.rules().hands {
            _ if self.game.duel().is_some() => Sequel::Play(self.mode()),
            _ if !self.game.setup().given.is_empty() => Sequel::Quit,
            Hands::OfTheDay => Sequel::Play(Mode::default()),
            Hands::Dealt | Hands::Trained => Sequel::Play(self.mode()),
            Hands::OfTheCourse => {
                let next = |study: &Study| {
                    if study.is_passed() { study.unit.next() } else { Some(study.unit) }
                };
                self.game.study().and_then(next).map_or(Sequel::Play(Mode::Train), Sequel::Study)
            }
        }
    }

    /// Starts what [`Self::sequel`] names.
    pub fn play_on(&mut self) -> Result<(), NothingToDeal> {
        match self.sequel() {
            Sequel::Quit => Ok(()),
            Sequel::Play(mode) => self.switch_mode(mode, self.game.setup().dealt().technique),
            Sequel::Study(unit) => self.start_unit(unit),
        }
    }

    pub fn set_level(&mut self, level: Option<Level>, draft: Draft) -> Result<(), NothingToDeal> {
        let setup = self.game.setup().reseeded();
        self.deal_by(Setup { filter: Filter { level, ..setup.filter }, ..setup }, draft)?;
        self.profile.remember(|settings| settings.level = level);
        Ok(())
    }

    /// Starts the game again by other rules. One that has no use for them gives way to Classic.
    pub fn set_house(&mut self, house: House) -> Result<(), NothingToDeal> {
        let mut setup = self.game.setup().for_mode(self.mode());
        setup.filter.house = house;
        if setup.dealt().house != house
            || matches!(setup.rules().hands, Hands::OfTheDay | Hands::OfTheCourse)
        {
            setup.mode = Mode::default();
        }
        self.replace_game(setup)?;
        self.profile.remember(|settings| settings.house = house);
        Ok(())
    }

    pub fn set_impossible(&mut self, impossible: bool, draft: Draft) -> Result<(), NothingToDeal> {
        self.deal_by(Setup { impossible, ..self.game.setup().reseeded() }, draft)
    }

    /// Where the change bears on this game, a hand that nobody has worked on is replaced. A timed
    /// game starts again, as its best belongs to one set of choices.
    fn deal_by(&mut self, setup: Setup, draft: Draft) -> Result<(), NothingToDeal> {
        let effect = |setup: &Setup| (setup.filter.level_dealt(), setup.rules().may_be_impossible);
        let bears = setup.deals_from_deck() && effect(&setup) != effect(self.game.setup());
        let Some(round) = self.game.round().filter(|_| bears) else {
            self.game.deal_by(setup.clone(), &self.standing())?;
            if bears {
                self.in_race(|race| race.deal_by(setup));
            }
            return Ok(());
        };
        if setup.rules().time_limit().is_some() {
            return self.replace_game(setup);
        }
        let is_fresh = round.attempt.is_untouched() && draft == Draft::Blank;
        self.game.deal_by(setup, &self.standing())?;
        if is_fresh {
            self.next_hand();
        }
        Ok(())
    }

    /// Hands the table to another player, who starts the same kind of game: on the same hands if
    /// they were named, and otherwise with that player's own choices.
    pub fn switch_profile(&mut self, name: ProfileName) -> Result<(), NothingToDeal> {
        let Settings { ascii, theme, .. } = self.profile.settings();
        let sibling = self.profile.sibling(name);
        let mut setup = self.game.setup().clone();
        setup.lineup.reseat(self.profile.name().as_str(), sibling.name().as_str());
        if !setup.is_seed_given {
            setup = suited(setup, sibling.settings());
        }
        let before = std::mem::replace(&mut self.profile, sibling);
        self.replace_game(setup).inspect_err(|_| self.profile = before)?;
        self.profile.catch_up();
        // These suit the terminal, which has not changed hands.
        self.profile.remember(|settings| {
            settings.ascii |= ascii;
            settings.theme = settings.theme.or(theme);
        });
        self.total = Score::default();
        self.lang = self.profile.settings().lang.unwrap_or(self.lang);
        self.daily = self.daily_in_play();
        Ok(())
    }

    pub fn switch_language(&mut self) {
        self.lang = self.lang.other();
        self.profile.remember(|settings| settings.lang = Some(self.lang));
    }
}

/// The same kind of game with another player's choices. Where those leave nothing to deal, the
/// level gives way, and then the mode.
fn suited(setup: Setup, Settings { level, house, .. }: Settings) -> Setup {
    let technique = setup.filter.technique.filter(|_| house == setup.filter.house);
    let filter = Filter { house, level, technique };
    let own = Setup { eases_in: true, unit: None, filter, ..setup.reseeded() };
    let any_level = Setup { filter: Filter { level: None, ..filter }, ..own.clone() };
    let classic = any_level.for_mode(Mode::Classic);
    [own, any_level].into_iter().find(Setup::has_a_hand_to_deal).unwrap_or(classic)
}
