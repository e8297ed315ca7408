//! What is waiting for a player who comes back, for the menu and the first hand.

use super::{Alone, Session};
use crate::course::Unit;
use crate::game::{DAILY_HANDS, Filter, House, Mode, Setup};
use crate::progress::SprintRun;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waiting {
    /// Today's daily is not finished.
    Daily,
    Reviews,
    Lesson(Unit),
}

impl Waiting {
    pub fn mode(self) -> Mode {
        match self {
            Self::Daily => Mode::Daily,
            Self::Reviews => Mode::Train,
            Self::Lesson(_) => Mode::Learn,
        }
    }

    /// The setup of the suggested game, with the player's other choices taken from `chosen`.
    pub fn setup(self, chosen: &Setup) -> Setup {
        match self {
            Self::Lesson(unit) => chosen.for_unit(unit),
            Self::Daily | Self::Reviews => chosen.for_mode(self.mode()),
        }
    }
}

impl Alone {
    /// The one thing to suggest, on the first hand that a returning player sees.
    pub fn waiting(&self, session: &Session) -> Option<Waiting> {
        let history = session.history();
        let is_at_leisure = self.game.rules().time_limit().is_none()
            && (self.setup.is_rated() || self.setup.deals_from_deck());
        if !self.is_opening_hand(session) || !is_at_leisure || history.score().hands == 0 {
            return None;
        }
        let (done, streak) = session.daily_so_far();
        let daily = (done < DAILY_HANDS).then_some(Waiting::Daily);
        let has_reviews = session.reviews_due(&self.setup) > 0 && self.setup.mode != Mode::Train;
        let reviews = has_reviews.then_some(Waiting::Reviews);
        let lesson = history.course().next_unit().filter(|_| history.course().passed_count() > 0);
        // A streak is lost at midnight, so it comes first.
        let urgent = daily.filter(|_| streak > 0 || done > 0);
        urgent.or(lesson.map(Waiting::Lesson)).or(reviews).or(daily)
    }

    /// On the opening hand, the choices in effect that came from the profile and not from a flag.
    pub fn choices_left_over(&self, session: &Session) -> Option<Filter> {
        let saved = session.saved_at_start;
        let dealt = self.setup.dealt();
        let is_saved_house = saved.house == self.setup.filter.house;
        let house = if is_saved_house { dealt.house } else { House::default() };
        let level = dealt.level_dealt().filter(|_| saved.level == dealt.level);
        self.is_opening_hand(session).then_some(Filter { house, level, technique: None })
    }

    /// Whether the first hand of the game is in play.
    pub fn is_first_hand(&self) -> bool {
        self.game.round().is_some_and(|round| round.serial == 0 && round.attempt.is_open())
    }

    /// Whether the hand in play is the first since the program started, and was not named by a
    /// flag.
    fn is_opening_hand(&self, session: &Session) -> bool {
        session.activities_ended == 0 && self.is_first_hand() && !self.setup.names_its_hands()
    }
}

impl Session {
    /// How many of today's daily hands are finished, and the streak of days.
    pub fn daily_so_far(&self) -> (usize, usize) {
        let today = self.now().today;
        (self.history().daily(today).len(), self.history().daily_streak(today))
    }

    /// How many hands are due that Train could deal under the player's house rules.
    pub fn reviews_due(&self, setup: &Setup) -> usize {
        self.history().reviews_due(self.now().timestamp, setup.filter.house.terms.rules)
    }

    /// The best for a sprint that started now.
    pub fn best_sprint(&self, setup: &Setup) -> Option<u32> {
        let next = SprintRun::of(&setup.for_mode(Mode::Sprint), self.now().timestamp)?;
        self.history().best_sprint(setup.filter.house, |run| run.has_choices_of(next))
    }
}
