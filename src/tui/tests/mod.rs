//! Keys go into the app, and the screen is read back.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use insta::assert_snapshot;
use itertools::Itertools;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Flow};
use super::theme::Theme;
use crate::cards::Puzzle;
use crate::clock::Now;
use crate::game::{Filter, Mode, Setup};
use crate::language::Lang;
use crate::progress::{Profile, ProfileName};
use crate::session::Session;

mod modes;
mod screens;
mod table;

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    now: Now,
    home: TempDir,
}

fn dealt(mode: Mode) -> Setup {
    Setup { mode, seed: "tests".to_owned(), ..Setup::default() }
}

fn given(cards: &[u32]) -> Setup {
    Setup { given: vec![Puzzle::of(cards)], ..dealt(Mode::Classic) }
}

impl Player {
    fn new(setup: Setup) -> Self {
        Self::at_home(setup, TempDir::new().unwrap(), Now::fixed())
    }

    fn at_home(setup: Setup, home: TempDir, now: Now) -> Self {
        let profile = Profile::open(home.path().to_owned(), ProfileName::default());
        let app = App::new(
            Session::start(setup, profile, Lang::En, now).unwrap(),
            Theme::new(true, false),
        );
        let mut player =
            Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(), now, home };
        player.app.catch_up();
        player.draw();
        player
    }

    /// Quits, and starts the program again some time later.
    fn returns(self, setup: Setup, seconds: u64) -> Self {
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
        self.now = self.now.plus_seconds(seconds);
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
        let right = self.app.session.game().round().unwrap().deal.solutions[0].to_string();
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

    fn menu(&mut self, item: &str) -> &mut Self {
        self.press(KeyCode::Esc).click(item)
    }

    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let line = |row: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            while let Some(cell) = row.get(line.width()) {
                line.push_str(cell.symbol());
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
