//! One run of the program: a profile, a clock, one [`Setup`], and the [`Activity`] that it started.
//!
//! The full-screen game and the plain game both drive this.

mod alone;
mod choices;
mod daily;
mod hosting;
mod learning;
mod matches;
mod praise;
mod visiting;
mod waiting;

use std::mem::replace;
use std::time::{Duration, Instant};

use self::alone::Alone;
pub(crate) use self::choices::{Draft, Sequel};
pub(crate) use self::daily::DailyResult;
pub(crate) use self::hosting::{HostError, Hosting, Turned, Viewer};
pub(crate) use self::learning::Pointer;
use self::matches::Match;
pub(crate) use self::praise::{Praise, RatingNews};
pub(crate) use self::visiting::{Link, Visit};
pub(crate) use self::waiting::Waiting;
use crate::clock::{Now, Stopwatch};
use crate::game::{Deal, House, Mode, Move, NothingToDeal, Reply, Rules, Setup};
use crate::language::Lang;
use crate::net::{Bell, Listen};
use crate::progress::{History, Notice, Profile, Settings, Stats, ThemeName};

#[derive(Debug)]
pub(crate) struct Session {
    pub lang: Lang,
    pub profile: Profile,
    /// The theme that suits this terminal, used if the profile has chosen none.
    pub usual_theme: ThemeName,
    /// What the player last copied, which is printed again on exit.
    pub shared: Vec<String>,
    /// Where a room would listen.
    pub listen: Listen,
    /// The network rings it to wake the event loop.
    pub bell: Bell,
    setup: Setup,
    activity: Activity,
    /// Goes up with every new activity, so the app knows when to replace its screen.
    serial: usize,
    stopwatch: Stopwatch,
    sitting: Sitting,
}

#[derive(Debug)]
pub(crate) enum Activity {
    Alone(Box<Alone>),
    /// Versus was asked for, but the lineup is still empty.
    ChoosingSeats,
    Match(Box<Match>),
    Hosting(Box<Hosting>),
    /// Playing in a room that another computer hosts.
    Visiting(Box<Visit>),
}

/// What is kept from one activity to the next, mostly to print on exit.
#[derive(Debug, Default)]
struct Sitting {
    /// The latest earlier game that had a finished hand.
    last_game: Option<(Setup, Activity)>,
    has_offered_lesson: bool,
    /// The settings before any flag changed them.
    saved_at_start: Settings,
}

impl Activity {
    fn open(
        setup: &Setup,
        profile: &mut Profile,
        stopwatch: &Stopwatch,
    ) -> Result<Self, NothingToDeal> {
        if !setup.rules().is_a_race() {
            return Ok(Self::Alone(Box::new(Alone::open(setup, profile, stopwatch)?)));
        }
        setup.check()?;
        let seated = Match::open(setup, profile, stopwatch.elapsed);
        Ok(seated.map_or(Self::ChoosingSeats, |seated| Self::Match(Box::new(seated))))
    }

    /// Whether its clock stops while the cards are hidden by a menu, the help or a small window.
    fn pauses_with_screen(&self) -> bool {
        match self {
            Self::Alone(_) | Self::Match(_) => true,
            Self::ChoosingSeats | Self::Hosting(_) | Self::Visiting(_) => false,
        }
    }
}

impl Session {
    pub fn start(
        setup: Setup,
        mut profile: Profile,
        lang: Lang,
        now: Now,
    ) -> Result<Self, NothingToDeal> {
        let stopwatch = Stopwatch::start(now);
        let activity = Activity::open(&setup, &mut profile, &stopwatch)?;
        let usual_theme = ThemeName::Terminal;
        let sitting = Sitting { saved_at_start: profile.settings(), ..Sitting::default() };
        Ok(Self {
            lang,
            profile,
            usual_theme,
            shared: Vec::new(),
            listen: Listen::default(),
            bell: Bell::default(),
            setup,
            activity,
            serial: 0,
            stopwatch,
            sitting,
        })
    }

    /// Starts the activity that `setup` describes. If it cannot start, nothing changes.
    fn replace_game(&mut self, setup: Setup) -> Result<(), NothingToDeal> {
        self.keep_daily(Duration::ZERO);
        self.open(setup)
    }

    fn open(&mut self, setup: Setup) -> Result<(), NothingToDeal> {
        let activity = Activity::open(&setup, &mut self.profile, &self.stopwatch)?;
        self.replace_activity(setup, activity);
        Ok(())
    }

    fn replace_activity(&mut self, setup: Setup, activity: Activity) {
        let has_hands = !self.played().is_empty();
        let left = (replace(&mut self.setup, setup), replace(&mut self.activity, activity));
        if has_hands {
            self.sitting.last_game = Some(left);
        }
        self.serial += 1;
    }

    /// Call this when the player quits. If the game in play has no finished hand, it goes back to
    /// the last that had, so that the closing summary and its code are of one game.
    pub fn wind_up(&mut self) {
        self.keep_daily(Duration::ZERO);
        let is_blank = self.game().is_some_and(|game| game.played().is_empty());
        if let Some(last) = self.sitting.last_game.take_if(|_| is_blank) {
            (self.setup, self.activity) = last;
        }
    }

    /// Moves on to `now`. `in_view_since` is when the cards became visible, if they are.
    pub fn tick(&mut self, now: Now, in_view_since: Option<Instant>) {
        let pauses = self.activity.pauses_with_screen();
        let before = self.stopwatch.elapsed;
        self.stopwatch.advance(now, if pauses { in_view_since } else { Some(self.now().instant) });
        let elapsed = self.stopwatch.elapsed;
        match &mut self.activity {
            Activity::Alone(alone) => alone.game.tick(elapsed),
            Activity::Match(seated) => seated.change(now, |race| race.tick(elapsed)),
            Activity::Hosting(hosting) => hosting.tick(now, elapsed - before),
            Activity::ChoosingSeats | Activity::Visiting(_) => {}
        }
        self.keep_daily(daily::SAVE_EVERY);
    }

    /// The one way in for a move. A hand that it finishes is saved before this returns. `None` if
    /// the move has no reply, or `seat` may not make it now. In a room the reply is in the seat's
    /// next view instead.
    pub fn play(&mut self, seat: usize, action: &Move) -> Option<Reply> {
        let now = self.now();
        match &mut self.activity {
            Activity::Alone(_) => self.play_alone(action),
            Activity::Match(seated) => seated.change(now, |race| race.play(seat, action)),
            Activity::Hosting(hosting) => {
                hosting.change(now, |room| room.play(seat, action));
                None
            }
            Activity::Visiting(visit) => {
                visit.play(action);
                None
            }
            Activity::ChoosingSeats => None,
        }
    }

    /// The seat that this keyboard answers for. In a match that is whoever has claimed the hand.
    pub fn keyboard_seat(&self) -> usize {
        let own_seat = self.hosting().and_then(Hosting::own_seat);
        self.heat().and_then(|(_, heat)| heat.answerer()).or(own_seat).unwrap_or(0)
    }

    pub fn skip_countdown(&mut self) {
        match &mut self.activity {
            Activity::Alone(alone) => alone.game.skip_countdown(self.stopwatch.elapsed),
            Activity::Match(seated) => seated.race.skip_countdown(),
            Activity::ChoosingSeats | Activity::Hosting(_) | Activity::Visiting(_) => {}
        }
    }

    /// Deals the next hand, or ends the game if it has no more.
    pub fn next_hand(&mut self) {
        match &mut self.activity {
            Activity::Alone(alone) => {
                alone.deal(&self.setup, self.profile.history(), &self.stopwatch)
            }
            Activity::Match(seated) => seated.race.next_hand(self.stopwatch.elapsed),
            Activity::ChoosingSeats | Activity::Hosting(_) | Activity::Visiting(_) => {}
        }
    }

    pub fn end_game(&mut self) {
        self.keep_daily(Duration::ZERO);
        match &mut self.activity {
            Activity::Alone(alone) => alone.game.end(),
            Activity::Match(seated) => seated.race.end(),
            Activity::ChoosingSeats | Activity::Hosting(_) | Activity::Visiting(_) => {}
        }
    }

    /// The hand on the table, until the game or the match is over.
    pub fn deal(&self) -> Option<&Deal> {
        match &self.activity {
            Activity::Alone(alone) => Some(&alone.game.round()?.deal),
            Activity::Match(seated) => Some(&seated.race.heat()?.deal),
            Activity::Hosting(hosting) => hosting.room().shared_deal(),
            Activity::ChoosingSeats | Activity::Visiting(_) => None,
        }
    }

    /// How long until something happens without a move, such as a computer's answer.
    pub fn until_deadline(&self) -> Option<Duration> {
        match self.hosting() {
            Some(hosting) => Some(hosting.until_due(self.now().instant)),
            None => self.heat()?.1.until_deadline(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.deal().is_some()
    }

    /// New notices from the player's profile, and from those of the seats of a match.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = self.profile.take_unseen_notices();
        if let Activity::Match(seated) = &mut self.activity {
            notices.extend(seated.take_notices());
        } else if let Activity::Hosting(hosting) = &mut self.activity {
            notices.extend(hosting.take_notices());
        }
        notices
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn game_serial(&self) -> usize {
        self.serial
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn rules(&self) -> Rules {
        self.setup.rules()
    }

    /// The house of the hand on the table, or else of those that the game deals.
    pub fn house(&self) -> House {
        self.deal().map_or_else(|| self.setup.dealt().house, |deal| House::of(&deal.puzzle))
    }

    pub fn theme(&self) -> ThemeName {
        self.profile.settings().theme.unwrap_or(self.usual_theme)
    }

    pub fn history(&self) -> &History {
        self.profile.history()
    }

    /// The time of the last tick.
    pub fn now(&self) -> Now {
        self.stopwatch.now
    }

    pub fn stats(&mut self) -> Stats {
        self.profile.catch_up();
        Stats::of(self.history(), self.now().timestamp, self.now().today)
    }
}

#[cfg(test)]
mod tests;
