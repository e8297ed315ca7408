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
use super::screens::{self, GameState, Help, Prompt};
use super::theme::{Abilities, Theme};
use super::view::{Buttons, View};
use crate::clock::Now;
use crate::problem::Problem;
use crate::seat_page;
use crate::session::{Activity, Session};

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
    pub(super) activity: Activity,
    abilities: Abilities,
    /// The screen of the activity itself.
    game: Box<dyn Screen>,
    /// The state of the activity that `game` was made for.
    made_for: GameState,
    /// The screens that are open over it, topmost last.
    above: Vec<Box<dyn Screen>>,
    /// The place in `above` of the question that Ctrl+C asked, while it is open.
    quit_question: Option<usize>,
    banner: Banner,
    /// The clickable areas of the last frame.
    pub(super) buttons: Buttons,
    window: Size,
    is_suspended: bool,
}

impl App {
    pub fn new(activity: Activity, mut session: Session, abilities: Abilities) -> Self {
        session.usual_theme = abilities.colours.usual_theme();
        Self {
            game: screens::for_game(&activity, &session),
            made_for: GameState::of(&activity, &session),
            above: screens::openers(&activity, &session),
            session,
            activity,
            abilities,
            quit_question: None,
            banner: Banner::default(),
            buttons: Buttons::default(),
            window: Size::ZERO,
            is_suspended: false,
        }
    }

    /// Reads the history, which the first frame does not wait for.
    pub fn catch_up(&mut self) {
        self.session.profile.catch_up();
        self.follow_activity();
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
        let screen = self.above.last_mut().unwrap_or(&mut self.game);
        chrome::draw(screen.as_mut(), &self.activity, &self.session, &self.banner, &mut view);
        self.buttons = view.buttons;
    }

    pub fn until_next_change(&self) -> Option<Duration> {
        self.top().until_change(&self.activity, &self.session).filter(|_| self.is_visible())
    }

    /// How long the event loop may sleep. A room goes on while its screen is covered or too small.
    pub fn until_next_tick(&self) -> Option<Duration> {
        let room = match &self.activity {
            Activity::Hosting(hosting) => Some(hosting.until_due(self.session.now().instant)),
            _ => None,
        };
        self.until_next_change().into_iter().chain(room).min()
    }

    /// Returns whether the screen shows a change.
    pub fn tick(&mut self, now: Now) -> bool {
        let wait = self.until_next_change();
        let passed = now.instant - self.session.now().instant;
        self.session.tick(now);
        let has_news = self.tick_activity(now);
        self.follow_activity();
        has_news || wait.is_some_and(|wait| wait <= passed.max(FRAME))
    }

    /// Returns whether a room has changed.
    fn tick_activity(&mut self, now: Now) -> bool {
        let in_view_since = self.cards_in_view_since();
        let mut has_news = false;
        match &mut self.activity {
            Activity::Alone(alone) => alone.tick(in_view_since, &mut self.session),
            Activity::Match(seated) => seated.tick(in_view_since, &self.session),
            Activity::Hosting(hosting) => {
                hosting.tick(now);
                seat_page::serve(hosting);
                has_news = hosting.take_news();
            }
            Activity::Visiting(visit) => {
                while visit.hear(now.instant) {
                    has_news = true;
                }
            }
            Activity::ChoosingSeats(_) => {}
        }
        has_news
    }

    /// Saves a hosted room's hands, and tells its guests that it has closed.
    pub fn close_any_room(&mut self) {
        if let Activity::Hosting(hosting) = &mut self.activity {
            let next = hosting.close(self.session.now());
            seat_page::serve(hosting);
            self.activity = Activity::ChoosingSeats(Box::new(next));
        }
    }

    /// Opens over the game, as if from the menu, the form that asks a guest's name.
    pub fn ask_to_join(&mut self, address: &str) {
        self.above.push(Box::new(Prompt::guest_name(address, &self.session)));
    }

    pub fn handle(&mut self, event: &Event) -> Flow {
        match keymap::action_for(event, self.top(), &self.activity, &self.session, &self.buttons) {
            Some(Action::Quit) => self.quit_or_ask(),
            // Stopping the process would freeze every guest.
            Some(Action::Suspend) if matches!(self.activity, Activity::Hosting(_)) => {
                Flow::Unchanged
            }
            Some(Action::Suspend) => Flow::Suspend,
            // Nothing may happen to a game that cannot be seen.
            Some(action) if self.is_visible() => self.update(&action),
            None if event.is_resize() => Flow::Redraw,
            _ => Flow::Unchanged,
        }
    }

    /// A room in play is closed only by a second Ctrl+C, or by answering the question.
    fn quit_or_ask(&mut self) -> Flow {
        match &self.activity {
            Activity::Hosting(hosting)
                if hosting.room().is_in_play() && self.quit_question.is_none() =>
            {
                self.quit_question = Some(self.above.len());
                self.above.push(screens::quit_question(&self.session));
                Flow::Redraw
            }
            _ => Flow::Quit,
        }
    }

    fn update(&mut self, action: &Action) -> Flow {
        self.banner.dismiss_by(action);
        let screen = self.above.last_mut().unwrap_or(&mut self.game);
        let transition = match (action, &mut self.activity) {
            // The banner offers this over every screen, so no screen may swallow it.
            (Action::LetIn, Activity::Hosting(hosting)) => {
                if let Some((seat, _)) = hosting.room().asked_for() {
                    hosting.let_in(seat, self.session.now());
                }
                Transition::Stay
            }
            (_, activity) => screen.update(action, activity, &mut self.session),
        };
        if let Activity::Hosting(hosting) = &mut self.activity {
            // Serve the guests now: if the screen has just closed the room, this is the last chance
            // to send them the standings.
            seat_page::serve(hosting);
        }
        match (transition, action) {
            (Transition::Quit, _) => return Flow::Quit,
            (Transition::Copy(text), _) => return Flow::Copy(text),
            (Transition::Open(screen), _) => self.above.push(screen),
            (Transition::Replace(screen), _) => {
                self.above.pop();
                self.above.push(screen);
            }
            (Transition::Close, _) | (Transition::Pass, Action::Back) => drop(self.above.pop()),
            (Transition::ToGame, _) => self.above.clear(),
            (Transition::Start(setup), _) => match self.activity.start(*setup, &mut self.session) {
                Ok(()) => self.above.clear(),
                Err(why) => self.banner.refusal = Some(Problem::Undealable(why)),
            },
            (Transition::Refuse(refusal), _) => self.banner.refusal = Some(refusal),
            (Transition::Pass, Action::Help) => {
                self.above.push(Box::new(Help::new(&self.activity)))
            }
            (Transition::Pass, Action::SwitchLanguage) => self.session.switch_language(),
            (Transition::Pass | Transition::Stay, _) => {}
        }
        self.follow_activity();
        Flow::Redraw
    }

    fn follow_activity(&mut self) {
        self.quit_question.take_if(|place| *place >= self.above.len());
        let state = GameState::of(&self.activity, &self.session);
        if state != self.made_for {
            self.made_for = state;
            self.game = screens::for_game(&self.activity, &self.session);
            self.above.extend(screens::openers(&self.activity, &self.session));
        }
        self.game.follow(&self.activity, &self.session);
        for screen in &mut self.above {
            screen.follow(&self.activity, &self.session);
        }
        if let Activity::Visiting(visit) = &mut self.activity {
            visit.ask_for_language(self.session.lang);
        }
        self.banner.notices.extend(self.activity.take_notices(&mut self.session));
    }

    fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.game).as_ref()
    }

    fn is_visible(&self) -> bool {
        !self.is_suspended && chrome::fits(self.window)
    }

    fn cards_in_view_since(&self) -> Option<Instant> {
        self.top().shows_cards_since().filter(|_| self.is_visible())
    }
}
