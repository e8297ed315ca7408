//! The state of the whole screen, and how each action changes it.

use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::Frame;

use super::action::Action;
use super::keymap;
use super::screens::{self, Menu, Players};
use super::table::Table;
use super::theme::Theme;
use super::view::Drawn;
use super::widgets::Forms;
use crate::clock::Now;
use crate::game::{Mode, NothingToDeal};
use crate::progress::{Entry, Notice, Stats};
use crate::session::Session;
use crate::text::Label;

/// An Enter meant for the last hand of a sprint must not start the next sprint.
const DEAF_AFTER_TIME_UP: Duration = Duration::from_secs(1);

pub(super) enum Screen {
    Table,
    Summary,
    Menu(Menu),
    Players(Players),
    Help,
    Stats(Box<Stats>),
}

/// What the event loop should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Unchanged,
    Redraw,
    Suspend,
    Quit,
}

pub(crate) struct App {
    pub(super) session: Session,
    pub(super) theme: Theme,
    pub(super) table: Table,
    /// The screens that are open over the game, topmost last.
    above: Vec<Screen>,
    /// The hand that the summary shows.
    pub(super) looked_back_at: usize,
    /// Every form of the hand in view, while the player has them switched on.
    pub(super) forms: Option<Forms>,
    /// `None` leaves it to the view.
    pub(super) scroll: Option<usize>,
    pub(super) notices: Vec<Notice>,
    pub(super) refusal: Option<Label>,
    pub(super) drawn: Drawn,
    deaf_until: Option<Instant>,
}

impl App {
    pub fn new(session: Session, theme: Theme) -> Self {
        Self {
            table: Table::for_game(session.game()),
            session,
            theme,
            above: Vec::new(),
            looked_back_at: 0,
            forms: None,
            scroll: None,
            notices: Vec::new(),
            refusal: None,
            drawn: Drawn::default(),
            deaf_until: None,
        }
    }

    /// Reads the history, which the first frame does not wait for.
    pub fn catch_up(&mut self) {
        self.session.profile.catch_up();
        self.notices.extend(self.session.profile.take_unseen_notices());
    }

    /// Stops the game's clock while the shell has the terminal.
    pub fn set_suspended(&mut self, is_suspended: bool) {
        self.session.set_cards_in_view(!is_suspended && self.drawn.shows_cards);
    }

    pub(super) fn screen(&self) -> &Screen {
        let game = if self.session.game().is_over() { &Screen::Summary } else { &Screen::Table };
        self.above.last().unwrap_or(game)
    }

    pub(super) fn entry(&self) -> Entry {
        self.session.profile.settings().entry
    }

    pub(super) fn takes_steps(&self) -> bool {
        matches!(self.screen(), Screen::Table) && self.entry() == Entry::Steps
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.drawn = screens::draw(self, frame);
        self.session.set_cards_in_view(self.drawn.shows_cards);
    }

    /// The time in the header, if there is one: up for a hand, or down for a sprint.
    pub(super) fn clock(&self) -> Option<Duration> {
        let (game, now) = (self.session.game(), self.session.elapsed());
        let round = game.round().filter(|_| self.session.mode() != Mode::Train)?;
        // A countdown shows 0:01 until the very end.
        let left = game.time_left(now).map(|left| left + Duration::from_nanos(999_999_999));
        Some(Duration::from_secs(left.unwrap_or(round.time(now)).as_secs()))
    }

    pub(super) fn until_next_change(&self) -> Option<Duration> {
        let (game, now) = (self.session.game(), self.session.elapsed());
        let round = game.round().filter(|_| self.drawn.shows_cards && self.clock().is_some())?;
        let nanos = match game.time_left(now) {
            Some(left) => left.subsec_nanos(),
            None if round.outcome().is_none() => 1_000_000_000 - round.time(now).subsec_nanos(),
            None => return None,
        };
        Some(Duration::from_nanos(nanos.into()) + Duration::from_millis(1))
    }

    /// Returns whether the screen shows the change.
    pub fn tick(&mut self, now: Now) -> bool {
        let (clock, was_over) = (self.clock(), self.session.game().is_over());
        self.session.tick(now);
        self.deaf_until = self.deaf_until.filter(|&until| now.instant < until);
        if !was_over && self.session.game().is_over() {
            self.deaf_until = Some(now.instant + DEAF_AFTER_TIME_UP);
            self.clear_table();
        }
        self.clock() != clock
    }

    pub fn handle(&mut self, event: &Event) -> Flow {
        match keymap::action_for(self, event) {
            Some(action) => self.update(action),
            None if event.is_resize() => Flow::Redraw,
            None => Flow::Unchanged,
        }
    }

    fn update(&mut self, action: Action) -> Flow {
        self.refusal = None;
        if matches!(action, Action::Confirm | Action::Skip | Action::Back) {
            self.notices.clear();
        }
        let mut flow = Flow::Redraw;
        match (action, self.screen()) {
            (Action::Quit, _) => flow = Flow::Quit,
            (Action::Suspend, _) => flow = Flow::Suspend,
            // Nothing may happen to a game that cannot be seen.
            _ if self.drawn.lacks_room => flow = Flow::Unchanged,
            (Action::SwitchLanguage, _) => self.session.switch_language(),
            (Action::Back, Screen::Table | Screen::Summary) => {
                self.open(Screen::Menu(Menu::default()))
            }
            (Action::Back, _) | (Action::Help, Screen::Help) => self.close(),
            (Action::Help, _) => self.open(Screen::Help),
            (action, Screen::Menu(_)) => flow = self.update_menu(action),
            (action, Screen::Players(_)) => self.update_players(action),
            (Action::Scroll(rows), _) => self.scroll = Some(self.drawn.scrolled_by(rows)),
            (Action::Page(pages), _) => self.scroll = Some(self.drawn.paged_by(pages)),
            (action, Screen::Table) => self.update_table(action),
            (Action::Confirm, Screen::Summary) if self.deaf_until.is_some() => {}
            (action, Screen::Summary) => flow = self.update_summary(action),
            (Action::TrainWeakest, Screen::Stats(stats)) => {
                let weakest = stats.weakest_technique;
                self.begin(|session| session.switch_mode(Mode::Train, weakest));
            }
            (_, Screen::Help | Screen::Stats(_)) => flow = Flow::Unchanged,
        }
        self.notices.extend(self.session.profile.take_unseen_notices());
        flow
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Screen> {
        self.above.last_mut()
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.above.push(screen);
        self.scroll = None;
    }

    pub(super) fn close(&mut self) {
        self.above.pop();
        self.scroll = None;
    }

    /// Changes the game and goes to it, or says why not.
    pub(super) fn begin(&mut self, change: impl FnOnce(&mut Session) -> Result<(), NothingToDeal>) {
        match change(&mut self.session) {
            Ok(()) => {
                self.above.clear();
                self.clear_table();
            }
            Err(NothingToDeal) => self.refusal = Some(Label::NothingToDeal),
        }
    }

    /// Forgets all that belonged to the last hand.
    pub(super) fn clear_table(&mut self) {
        self.table = Table::for_game(self.session.game());
        (self.looked_back_at, self.forms, self.scroll) = (0, None, None);
    }

    pub(super) fn set_entry(&mut self, entry: Entry) {
        self.session.profile.remember(|settings| settings.entry = entry);
        self.table.remark = None;
    }

    pub(super) fn switch_entry(&mut self) {
        let other = if self.entry() == Entry::Typing { Entry::Steps } else { Entry::Typing };
        self.set_entry(other);
        // Steps can be carried on in type. A half-typed text is no set of steps, and just waits.
        let table = &mut self.table;
        if let (Entry::Typing, "", Some(pile)) =
            (other, table.input.value(), table.piles.largest_merged())
        {
            table.input = pile.to_string().into();
        }
    }
}
