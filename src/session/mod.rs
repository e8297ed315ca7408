//! One run of the program. [`Session`] holds what all activities share. A front end holds it, and
//! beside it the one [`Activity`] that is going on.
//!
//! The full-screen game and the plain game both drive these.

mod activity;
mod alone;
mod choices;
mod daily;
mod desktop;
mod hand_view;
mod hosting;
mod learning;
mod matches;
mod playable;
mod praise;
mod room_problem;
mod sequel;
mod typed;
mod visiting;
mod waiting;

pub(crate) use self::activity::Activity;
pub(crate) use self::alone::Alone;
pub(crate) use self::choices::Draft;
pub(crate) use self::daily::DailyResult;
pub(crate) use self::desktop::Desktop;
pub(crate) use self::hand_view::{Aid, HandPhase, HandState, HandView, TimeLeft};
pub(crate) use self::hosting::{DoorNotice, Hosting, Viewer};
pub(crate) use self::learning::Pointer;
pub(crate) use self::matches::Match;
pub(crate) use self::playable::Playable;
pub(crate) use self::praise::{Praise, RatingNews};
pub(crate) use self::room_problem::RoomProblem;
pub(crate) use self::sequel::Sequel;
pub(crate) use self::visiting::{Link, Visit};
pub(crate) use self::waiting::Waiting;
use crate::clock::Now;
use crate::language::Lang;
use crate::net::{Bell, Listen};
use crate::progress::{ChosenKeys, History, Profile, Settings, Stats, ThemeName};

#[derive(Debug)]
pub(crate) struct Session {
    pub lang: Lang,
    pub profile: Profile,
    /// The theme that suits this terminal, used if the profile has chosen none.
    pub usual_theme: ThemeName,
    /// What the player last copied, which is printed again on exit.
    pub shared: Vec<String>,
    /// The claim keys that were chosen on the set-up screen of a match.
    pub claim_keys: ChosenKeys,
    /// Where a room would listen.
    pub listen: Listen,
    /// The network rings it to wake the event loop.
    pub bell: Bell,
    pub desktop: Desktop,
    now: Now,
    activities_ended: usize,
    /// The latest earlier game that had a finished hand, to sum up on exit.
    last_game: Option<Alone>,
    has_offered_lesson: bool,
    /// The settings before any flag changed them.
    saved_at_start: Settings,
}

impl Session {
    pub fn new(profile: Profile, lang: Lang, now: Now) -> Self {
        Self {
            lang,
            saved_at_start: profile.settings(),
            desktop: Desktop::in_home(profile.home()),
            profile,
            usual_theme: ThemeName::Terminal,
            shared: Vec::new(),
            claim_keys: ChosenKeys::new(),
            listen: Listen::default(),
            bell: Bell::default(),
            now,
            activities_ended: 0,
            last_game: None,
            has_offered_lesson: false,
        }
    }

    /// The time of the last tick.
    pub fn now(&self) -> Now {
        self.now
    }

    /// Call this before the activity's own `tick`, which reads the time from here.
    pub fn tick(&mut self, now: Now) {
        self.now = now;
    }

    /// How many activities have been replaced so far. A front end watches it to
    /// notice a replacement.
    pub fn activities_ended(&self) -> usize {
        self.activities_ended
    }

    pub fn theme(&self) -> ThemeName {
        self.profile.settings().theme.unwrap_or(self.usual_theme)
    }

    pub fn history(&self) -> &History {
        self.profile.history()
    }

    pub fn stats(&mut self) -> Stats {
        self.profile.catch_up();
        Stats::of(self.history(), self.now.timestamp, self.now.today)
    }

    pub fn switch_language(&mut self) {
        self.lang = self.lang.other();
        self.profile.remember(|settings| settings.lang = Some(self.lang));
    }
}

#[cfg(test)]
mod tests;
