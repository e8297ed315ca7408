//! What the player can change between hands: the mode, what is dealt, and who plays.

use super::{Activity, Alone, Session};
use crate::coach::Level;
use crate::game::{Filter, House, Minutes, Mode, NothingToDeal, Setup};
use crate::progress::{ProfileName, Settings};

/// Whether the player has started to enter an answer. Only the screen knows, so it passes this in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draft {
    Blank,
    Begun,
}

impl Activity {
    /// Goes to `mode` from the menu. A game with finished hands first ends on its summary, unless
    /// it is a daily or a lesson, which can be taken up again.
    pub fn leave_for(&mut self, mode: Mode, session: &mut Session) -> Result<(), NothingToDeal> {
        let next = self.setup().for_mode(mode);
        match self {
            Self::Alone(alone) if alone.is_due_a_summary() => {
                next.check()?;
                alone.game.end();
                alone.next = Some(mode);
                Ok(())
            }
            _ => self.start(next, session),
        }
    }

    pub fn is_playing(&self, mode: Mode) -> bool {
        matches!(self, Self::Alone(alone) if alone.is_playing(mode))
    }

    pub fn set_level(
        &mut self,
        level: Option<Level>,
        draft: Draft,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        self.deal_by(self.setup().at_level(level), draft, session)?;
        session.profile.remember(|settings| settings.level = level);
        Ok(())
    }

    /// Restarts with other house rules. If this mode would ignore them, Classic starts instead. A
    /// room stays open, and deals by them from its next game.
    pub fn set_house(&mut self, house: House, session: &mut Session) -> Result<(), NothingToDeal> {
        let mut setup = self.setup().for_mode(self.setup().mode);
        setup.filter.house = house;
        if setup.dealt().house != house || setup.rules().hands.are_set() {
            setup.mode = Mode::default();
        }
        match self {
            Self::Hosting(hosting) => hosting.deal_by(setup)?,
            _ => self.start(setup, session)?,
        }
        session.profile.remember(|settings| settings.house = house);
        Ok(())
    }

    /// A sprint that is under way starts again.
    pub fn set_sprint_length(
        &mut self,
        length: Minutes,
        draft: Draft,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        self.deal_by(Setup { sprint_length: length, ..self.setup().reseeded() }, draft, session)?;
        session.profile.remember(|settings| settings.minutes = length);
        Ok(())
    }

    pub fn set_impossible(
        &mut self,
        impossible: bool,
        draft: Draft,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        self.deal_by(Setup { impossible, ..self.setup().reseeded() }, draft, session)
    }

    /// Changes what is dealt without ending the game.
    fn deal_by(
        &mut self,
        setup: Setup,
        draft: Draft,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        if setup.deals_unlike(self.setup()) {
            setup.check()?;
        }
        match self {
            Self::Alone(alone) => alone.deal_by(setup, draft, session)?,
            Self::ChoosingSeats(chosen) => **chosen = setup,
            Self::Match(seated) => seated.deal_by(setup),
            Self::Hosting(hosting) => hosting.deal_by(setup)?,
            // The host chooses the hands.
            Self::Visiting(_) => {}
        }
        Ok(())
    }

    /// Starts the same mode for another profile: with the same hands if a seed was given, and
    /// otherwise with that profile's level and house rules.
    pub fn switch_profile(
        &mut self,
        name: ProfileName,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        let Settings { ascii, theme, .. } = session.profile.settings();
        let sibling = session.profile.sibling(name);
        let mut setup = self.setup().clone();
        setup.lineup.reseat(session.profile.name().as_str(), sibling.name().as_str());
        if !setup.is_seed_given {
            setup = with_settings(setup, sibling.settings());
        }
        self.save_open_hand(session);
        let before = std::mem::replace(&mut session.profile, sibling);
        let next = Self::open(setup, session).inspect_err(|_| session.profile = before)?;
        self.replace_with(next, session);
        session.profile.catch_up();
        // The new player is at the same terminal, so carry over the settings that depend on it.
        session.profile.remember(|settings| {
            settings.ascii |= ascii;
            settings.theme = settings.theme.or(theme);
        });
        session.last_game = None;
        session.lang = session.profile.settings().lang.unwrap_or(session.lang);
        Ok(())
    }
}

impl Alone {
    /// Whether a game of `mode` is under way, with no technique or challenge, so that choosing the
    /// mode should only resume it.
    pub fn is_playing(&self, mode: Mode) -> bool {
        mode == self.setup.mode
            && !self.game.is_over()
            && self.setup.filter.technique.is_none()
            && self.setup.ghost.is_empty()
    }

    fn is_due_a_summary(&self) -> bool {
        let can_resume = self.game.date().is_some() || self.game.study().is_some();
        !self.game.is_over() && !self.game.played().is_empty() && !can_resume
    }

    /// An untouched hand is replaced at once. A timed game restarts instead, as its best belongs to
    /// one set of choices.
    fn deal_by(
        &mut self,
        setup: Setup,
        draft: Draft,
        session: &mut Session,
    ) -> Result<(), NothingToDeal> {
        let has_effect = setup.deals_unlike(&self.setup) && !self.game.is_over();
        if has_effect && setup.rules().time_limit().is_some() {
            return self.start(setup, session);
        }
        self.setup = setup;
        if has_effect {
            self.game.deal_by(&self.setup);
            let is_untouched = self.game.round().is_some_and(|round| round.attempt.is_untouched());
            if draft == Draft::Blank && is_untouched {
                self.next_hand(session);
            }
        }
        Ok(())
    }
}

/// `setup` with another profile's level and house rules. If those leave no hand to deal, the level
/// is dropped, and failing that the mode becomes Classic.
fn with_settings(setup: Setup, Settings { level, house, minutes, .. }: Settings) -> Setup {
    let technique = setup.filter.technique.filter(|_| house == setup.filter.house);
    let filter = Filter { house, level, technique };
    let own =
        Setup { eases_in: true, unit: None, filter, sprint_length: minutes, ..setup.reseeded() };
    let any_level = Setup { filter: Filter { level: None, ..filter }, ..own.clone() };
    let classic = any_level.for_mode(Mode::Classic);
    [own, any_level].into_iter().find(Setup::has_a_hand_to_deal).unwrap_or(classic)
}
