//! Keys go into the app, and the screen is read back.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use insta::assert_snapshot;
use itertools::Itertools;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::style::Color;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::activity_kind::ActivityKind;
use super::app::{App, Flow};
use super::theme::{Abilities, Colours};
use crate::cards::Puzzle;
use crate::clock::Now;
use crate::game::room::Room;
use crate::game::{Deal, Filter, House, Mode, Race, Setup};
use crate::language::Lang;
use crate::progress::{Profile, ProfileName};
use crate::session::{Activity, Alone, Hosting, Match, Session};
use crate::text::Label;

mod desk;
mod fair_match;
mod front_door;
mod host_forms;
mod house_rules;
mod learn;
mod modes;
mod monkey;
mod motion;
mod my_cards;
mod room;
mod runs;
mod screens;
mod signed;
mod summary;
mod table;
mod versus;

const COLOUR: Abilities = Abilities { colours: Colours::Many, has_unicode: true };

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    now: Now,
    home: TempDir,
}

fn dealt(mode: Mode) -> Setup {
    Setup { mode, seed: "tests".to_owned(), ..Setup::default() }
}

fn given(cards: &[i32]) -> Setup {
    Setup { given: vec![Puzzle::of(cards)], ..dealt(Mode::Classic) }
}

impl Player {
    fn new(setup: Setup) -> Self {
        Self::at_home(setup, TempDir::new().unwrap(), Now::fixed())
    }

    /// With motion off, so that a test need not wait for the cards.
    fn at_home(setup: Setup, home: TempDir, now: Now) -> Self {
        let mut profile = Profile::open(home.path().to_owned(), ProfileName::default());
        profile.remember(|settings| settings.no_motion = true);
        Self::starting(setup, Session::new(profile, Lang::En, now), home)
    }

    fn with_motion(setup: Setup) -> Self {
        let home = TempDir::new().unwrap();
        let profile = Profile::open(home.path().to_owned(), ProfileName::default());
        Self::starting(setup, Session::new(profile, Lang::En, Now::fixed()), home)
    }

    fn starting(setup: Setup, mut session: Session, home: TempDir) -> Self {
        let activity = Activity::open(setup, &mut session).unwrap();
        Self::seated(activity, session, COLOUR, home)
    }

    /// The same session, on another kind of terminal.
    fn on(self, colours: Colours, has_unicode: bool) -> Self {
        Self::seated(
            self.app.activity,
            self.app.session,
            Abilities { colours, has_unicode },
            self.home,
        )
    }

    fn seated(activity: Activity, session: Session, abilities: Abilities, home: TempDir) -> Self {
        let now = session.now();
        let app = App::new(activity, session, abilities);
        let mut player =
            Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(), now, home };
        player.app.catch_up();
        player.draw();
        player
    }

    fn alone(&self) -> &Alone {
        Alone::within(&self.app.activity).unwrap()
    }

    fn race(&self) -> &Race {
        &Match::within(&self.app.activity).unwrap().race
    }

    fn room(&self) -> &Room {
        Hosting::within(&self.app.activity).unwrap().room()
    }

    /// The hand on the table, if there is one.
    fn deal(&self) -> Option<&Deal> {
        match &self.app.activity {
            Activity::Alone(alone) => Some(&alone.game.round()?.deal),
            Activity::Match(seated) => Some(&seated.race.heat()?.deal),
            Activity::Hosting(hosting) => hosting.room().shared_deal(),
            Activity::ChoosingSeats(_) | Activity::Visiting(_) => None,
        }
    }

    fn prepare_to_quit(&mut self) {
        if let Activity::Alone(alone) = &mut self.app.activity {
            alone.prepare_to_quit(&mut self.app.session);
        }
    }

    /// Quits, and starts the program again some time later.
    fn returns(mut self, setup: Setup, seconds: u64) -> Self {
        self.prepare_to_quit();
        Self::at_home(setup, self.home, self.now.plus_seconds(seconds))
    }

    fn draw(&mut self) -> &mut Self {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self
    }

    fn send(&mut self, event: Event) -> Flow {
        let flow = self.app.handle(&event);
        self.draw();
        flow
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.draw()
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.wait_millis(1000 * seconds)
    }

    fn wait_millis(&mut self, millis: u64) -> &mut Self {
        self.now = self.now.plus(Duration::from_millis(millis));
        self.app.tick(self.now);
        self.draw()
    }

    fn press(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(code.into()));
        self
    }

    fn ctrl(&mut self, key: char) -> &mut Self {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char(key), KeyModifiers::CONTROL)));
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, c| player.press(KeyCode::Char(c)))
    }

    fn enter(&mut self) -> &mut Self {
        self.press(KeyCode::Enter)
    }

    fn answer(&mut self, text: &str) -> &mut Self {
        self.types(text).enter()
    }

    fn solve(&mut self) -> &mut Self {
        let right = self.alone().game.round().unwrap().deal.solutions[0].to_string();
        self.send(Event::Paste(right));
        self.enter()
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> Flow {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the middle of the first place where `text` shows.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place = (0..)
            .zip(screen.lines())
            .find_map(|(row, line)| Some((line[..line.find(text)?].width(), row)));
        let (column, row) = place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.mouse(
            MouseEventKind::Down(MouseButton::Left),
            (column + text.width() / 2) as u16,
            row,
        );
        self
    }

    /// Clicks the card at a place, from 0.
    fn click_card(&mut self, place: usize) -> &mut Self {
        self.click_on(&Action::Choose(place))
    }

    /// Clicks whatever does `action`, which must be on the screen.
    #[track_caller]
    fn click_on(&mut self, action: &Action) -> &mut Self {
        let mut cells = self.terminal.backend().buffer().area.positions();
        let at = cells.find(|&at| self.app.buttons.at(at).as_ref() == Some(action));
        let at = at.unwrap_or_else(|| panic!("no {action:?} in\n{}", self.screen()));
        self.mouse(MouseEventKind::Down(MouseButton::Left), at.x, at.y);
        self
    }

    /// Clicks a card, the button of a sign, and a card.
    fn click_step(&mut self, first: usize, sign: char, second: usize) -> &mut Self {
        self.click_card(first).click_sign(sign).click_card(second)
    }

    fn click_sign(&mut self, sign: char) -> &mut Self {
        self.click_on(&Action::Sign(crate::parser::sign_for(sign).unwrap()))
    }

    /// How many cells are painted in one of the 256 colours.
    fn cells_in(&self, colour: u8) -> usize {
        let cells = &self.terminal.backend().buffer().content;
        cells.iter().filter(|cell| cell.bg == Color::Indexed(colour)).count()
    }

    fn menu(&mut self, item: &str) -> &mut Self {
        self.press(KeyCode::Esc).choose(item)
    }

    /// Presses the share key, and returns what it copies.
    fn share(&mut self) -> String {
        let flow = self.send(Event::Key(KeyCode::Char('s').into()));
        let Flow::Copy(text) = flow else { panic!("nothing is copied in\n{}", self.screen()) };
        text
    }

    /// Leaves the menu from one step in.
    fn resume(&mut self) -> &mut Self {
        self.press(KeyCode::Esc).press(KeyCode::Esc)
    }

    /// Clicks an item of the open menu, or of a list that is one step into it.
    fn choose(&mut self, item: &str) -> &mut Self {
        let has_row = |player: &Self| {
            let starts_a_row =
                |line: &str| line.trim_start_matches([' ', '│', '|', '▸', '>']).starts_with(item);
            player
                .screen()
                .lines()
                .skip(1)
                .any(|line| starts_a_row(line) && !line.contains(['.', '。']))
        };
        for list in [Label::PlayHeading, Label::Friends, Label::Settings] {
            let name = format!(" {}", self.app.session.lang.label(list));
            if has_row(self) || has_row(self.click(&name)) {
                break;
            }
            self.press(KeyCode::Esc);
        }
        let pointer = if self.screen().contains(&format!("  {item}")) { "  " } else { " " };
        self.click(&format!("{pointer}{item}"))
    }

    /// A cell that is only paint reads as a space.
    fn screen(&self) -> String {
        self.read(Cell::symbol)
    }

    fn read(&self, symbol: impl Fn(&Cell) -> &str) -> String {
        let buffer = self.terminal.backend().buffer();
        let line = |row: &[Cell]| {
            let mut line = String::new();
            while let Some(cell) = row.get(line.width()) {
                line.push_str(symbol(cell));
            }
            line.trim_end().to_owned()
        };
        buffer.content.chunks(buffer.area.width.max(1).into()).map(line).join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }
}
