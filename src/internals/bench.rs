//! Handles on the work that a player waits for.

use std::error::Error;
use std::io::{self, Sink};
use std::path::Path;

use crossterm::event::{Event, KeyEvent};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::cards::Puzzle;
use crate::clock::Now;
use crate::coach::{Ladder, Position};
use crate::game::{Deck, Filter, Setup};
use crate::language::Lang;
use crate::progress::{Profile, ProfileName};
use crate::session::Session;
use crate::solver::Solution;
use crate::tui::{Abilities, App, Colours};

/// The first hint for a start.
pub fn hint(puzzle: &Puzzle, solutions: &[Solution], start: &str) -> impl Sized + use<> {
    Ladder::default().climb(puzzle, &Vec::from_iter(solutions), Position::Typed(start))
}

/// One hand at the level of that name.
pub fn deal(level: &str, seed: &str) -> impl Sized + use<> {
    let level = serde_json::from_value(level.into()).ok();
    Deck::different_hands(seed, Filter { level, ..Filter::default() }, 1)
}

/// The full-screen game, with its output thrown away.
pub struct Screen {
    app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Screen {
    /// Starts Classic in a window of this size.
    pub fn new(home: &Path, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let profile = Profile::open(home.to_owned(), ProfileName::default());
        let session =
            Session::start(Setup::default(), profile, Lang::En, Now::read()).or(Err("no hand"))?;
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, width, height)) };
        let terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), options)?;
        Ok(Self {
            app: App::new(session, Abilities { colours: Colours::Many, has_unicode: true }),
            terminal,
        })
    }

    /// All the work from a key to its frame.
    pub fn press(&mut self, key: KeyEvent) -> io::Result<()> {
        self.app.tick(Now::read());
        self.app.handle(&Event::Key(key));
        self.terminal.draw(|frame| self.app.draw(frame)).map(drop)
    }
}
