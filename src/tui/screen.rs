//! What every screen does, and where it can lead.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::action::Action;
use super::activity_kind::{self, ActivityKind};
use super::command::Command;
use super::view::View;
use crate::game::{Mode, NothingToDeal, Setup, Timer};
use crate::problem::Problem;
use crate::progress::ProfileName;
use crate::session::{Activity, Alone, Match, Session};
use crate::text::Label;

/// A screen owns its state, and is lent its activity `A` and the session. One that can open over
/// any activity takes the whole enum.
pub(super) trait Screen<A = Activity> {
    fn heading(&self, activity: &A, session: &Session) -> Heading;

    /// The keys that work here. The key bar shows them in this order.
    fn commands(&self, activity: &A, session: &Session) -> Vec<Command>;

    /// For keys that the players choose, which no list can hold. It is asked before the commands.
    fn action_for_key(&self, _key: KeyCode) -> Option<Action> {
        None
    }

    fn update(&mut self, action: &Action, activity: &mut A, session: &mut Session) -> Transition;

    /// Changes nothing but how far a pane is scrolled, which depends on its size.
    fn draw(&mut self, activity: &A, session: &Session, view: &mut View, area: Rect);

    /// Brings the screen's state up to date with its activity. It is called after every action and
    /// tick.
    fn follow(&mut self, _activity: &A, _session: &Session) {}

    /// When the cards became readable here, if they are. The game's clock runs only while they are.
    fn shows_cards_since(&self) -> Option<Instant> {
        None
    }

    /// How long until the screen changes by itself.
    fn until_change(&self, _activity: &A, _session: &Session) -> Option<Duration> {
        None
    }
}

/// What the header says. A narrow window drops details and facts, last first.
#[derive(Default)]
pub(super) struct Heading {
    pub title: String,
    pub details: Vec<String>,
    /// At the right, before the timer.
    pub facts: Vec<String>,
    pub timer: Option<Timer>,
}

impl Heading {
    pub fn titled(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    /// `title`, and the profile's name unless that is the default.
    pub fn new(session: &Session, title: Label) -> Self {
        let name = Some(session.profile.name()).filter(|&name| *name != ProfileName::default());

        let details = name.iter().map(ToString::to_string).collect();
        Self { details, ..Self::titled(session.lang.label(title)) }
    }

    /// The mode, and how its hands differ from the usual.
    pub fn of_game(alone: &Alone, session: &Session) -> Self {
        let mut details = session.lang.game_details(alone);
        details.extend(Self::new(session, Label::AppName).details);
        Self { details, ..Self::titled(session.lang.mode(alone.setup().mode)) }
    }

    /// Leaves out the profile's name, since a match has several players.
    pub fn of_match(seated: &Match, session: &Session) -> Self {
        let details = session.lang.house_name(seated.house()).into_iter().collect();
        Self { details, ..Self::titled(session.lang.mode(Mode::Versus)) }
    }

    /// Replaces the title with `title`, and keeps the old one as the first detail.
    pub fn under(mut self, title: &str) -> Self {
        self.details.insert(0, std::mem::replace(&mut self.title, title.to_owned()));
        self
    }
}

/// What should happen after an action.
pub(super) enum Transition {
    /// The screen did not handle the action. `App` still may, as it does for Esc and help.
    Pass,
    Stay,
    Open(Box<dyn Screen>),
    /// Close this screen, and open that one.
    Replace(Box<dyn Screen>),
    Close,
    /// Close every screen that is over the game.
    ToGame,
    /// Close every screen, and replace the activity with this game or match.
    Start(Box<Setup>),
    Refuse(Problem),
    /// Stay, and put this text on the clipboard.
    Copy(String),
    Quit,
}

impl Transition {
    pub fn open<A: ActivityKind>(screen: impl Screen<A> + 'static) -> Self {
        Self::Open(activity_kind::boxed(screen))
    }

    /// Turns `Open` into `Replace`, so that the new screen takes the place of the top one.
    pub fn replacing_top(self) -> Self {
        if let Self::Open(screen) = self { Self::Replace(screen) } else { self }
    }

    pub fn start(setup: Setup) -> Self {
        Self::Start(Box::new(setup))
    }

    /// `self` if `change` succeeded, and otherwise a `Refuse` with its error.
    pub fn unless_refused(self, change: Result<(), NothingToDeal>) -> Self {
        change.map_or_else(|why| Self::Refuse(Problem::Undealable(why)), |()| self)
    }
}
