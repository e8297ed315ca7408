//! The one app-state struct. It routes: an event goes to the top screen, whose transition moves
//! the stack.

use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::Frame;
use ratatui::layout::Size;

use super::action::Action;
use super::chrome::{self, Banner};
use super::keymap;
use super::motion::FRAME;
use super::screen::{Screen, Transition};
use super::screens::{self, GameState, Help, Prompt, Question};
use super::theme::{Abilities, Theme};
use super::view::{Buttons, View};
use crate::clock::Now;
use crate::language::Lang;
use crate::session::{Hosting, Session};

/// What the event loop should do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Unchanged,
    Redraw,
    /// Put this text on the clipboard, and redraw.
    Copy(String),
    Suspend,
    Quit,
}

pub(crate) struct App {
    pub(super) session: Session,
    abilities: Abilities,
    /// The screen of the game itself, and the state of the session that it was made for.
    game: (GameState, Box<dyn Screen>),
    /// The screens that are open over it, topmost last.
    above: Vec<Box<dyn Screen>>,
    banner: Banner,
    /// Those of the last frame.
    pub(super) buttons: Buttons,
    window: Size,
    is_suspended: bool,
}

impl App {
    pub fn new(mut session: Session, abilities: Abilities) -> Self {
        session.usual_theme = abilities.colours.usual_theme();
        Self {
            game: (GameState::of(&session), screens::for_game(&session)),
            above: screens::openers(&session),
            session,
            abilities,
            banner: Banner::default(),
            buttons: Buttons::default(),
            window: Size::ZERO,
            is_suspended: false,
        }
    }

    /// Reads the history, which the first frame does not wait for.
    pub fn catch_up(&mut self) {
        self.session.profile.catch_up();
        self.follow_session();
    }

    /// Stops the game's clock while the shell has the terminal.
    pub fn set_suspended(&mut self, is_suspended: bool) {
        self.is_suspended = is_suspended;
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.window = frame.area().as_size();
        let theme =
            Theme::new(self.session.theme(), self.session.profile.settings().ascii, self.abilities);
        let mut view = View::new(frame, theme, self.session.lang);
        let screen = self.above.last_mut().unwrap_or(&mut self.game.1);
        chrome::draw(screen.as_mut(), &self.session, &self.banner, &mut view);
        self.buttons = view.buttons;
    }

    pub fn until_next_change(&self) -> Option<Duration> {
        self.top().until_change(&self.session).filter(|_| self.is_visible())
    }

    /// Returns whether the screen shows a change.
    pub fn tick(&mut self, now: Now) -> bool {
        let wait = self.until_next_change();
        let passed = now.instant - self.session.now().instant;
        let revision = |session: &Session| session.hosting().map(Hosting::revision);
        let before = revision(&self.session);
        self.session.tick(now, self.cards_in_view_since());
        self.session.serve(Lang::room_page);
        let mut has_changed = revision(&self.session) != before;
        while self.session.hear_host() {
            has_changed = true;
        }
        self.follow_session();
        has_changed || wait.is_some_and(|wait| wait <= passed.max(FRAME))
    }

    /// Opens over the game, as if from the menu, the form that asks a guest's name.
    pub fn ask_to_join(&mut self, address: &str) {
        self.above
            .push(Box::new(Prompt::new(Question::GuestName(address.to_owned()), &self.session)));
    }

    pub fn handle(&mut self, event: &Event) -> Flow {
        match keymap::action_for(event, self.top(), &self.session, &self.buttons) {
            Some(Action::Quit) => Flow::Quit,
            // Stopping the process would freeze every guest.
            Some(Action::Suspend) if self.session.hosting().is_some() => Flow::Unchanged,
            Some(Action::Suspend) => Flow::Suspend,
            // Nothing may happen to a game that cannot be seen.
            Some(action) if self.is_visible() => self.update(&action),
            None if event.is_resize() => Flow::Redraw,
            _ => Flow::Unchanged,
        }
    }

    fn update(&mut self, action: &Action) -> Flow {
        self.banner.dismiss_by(action);
        let screen = self.above.last_mut().unwrap_or(&mut self.game.1);
        match (screen.update(action, &mut self.session), action) {
            (Transition::Quit, _) => return Flow::Quit,
            (Transition::Copy(text), _) => return Flow::Copy(text),
            (Transition::Open(screen), _) => self.above.push(screen),
            (Transition::Close, _) | (Transition::Pass, Action::Back) => drop(self.above.pop()),
            (Transition::ToGame, _) => self.above.clear(),
            (Transition::Refuse(refusal), _) => self.banner.refusal = Some(refusal),
            (Transition::Pass, Action::Help) => self.above.push(Box::new(Help::new(&self.session))),
            (Transition::Pass, Action::SwitchLanguage) => self.session.switch_language(),
            (Transition::Pass | Transition::Stay, _) => {}
        }
        self.follow_session();
        Flow::Redraw
    }

    fn follow_session(&mut self) {
        let state = GameState::of(&self.session);
        if state != self.game.0 {
            self.game = (state, screens::for_game(&self.session));
            self.above.extend(screens::openers(&self.session));
        }
        self.game.1.follow(&self.session);
        self.banner.notices.extend(self.session.take_notices());
    }

    fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.game.1).as_ref()
    }

    fn is_visible(&self) -> bool {
        !self.is_suspended && chrome::fits(self.window)
    }

    fn cards_in_view_since(&self) -> Option<Instant> {
        self.top().shows_cards_since().filter(|_| self.is_visible())
    }
}
