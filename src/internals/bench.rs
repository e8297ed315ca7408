//! Entry points for the benchmarks in `benches/game.rs`.

use std::error::Error;
use std::io::{self, Sink};
use std::path::Path;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::cards::Puzzle;
use crate::clock::Now;
use crate::coach::{Ladder, Position};
use crate::game::{Deck, Filter, Setup};
use crate::language::Lang;
use crate::progress::{Profile, ProfileName};
use crate::session::{Activity, Session};
use crate::solver::{Solution, Solver};
use crate::tui::{Abilities, App, Colours};

/// The first hint for a partly typed answer.
pub fn hint(puzzle: &Puzzle, solutions: &[Solution], start: &str) -> impl Sized + use<> {
    Ladder::default().climb(puzzle, &Vec::from_iter(solutions), &Position::Typed(start.to_owned()))
}

/// Solves a batch of hands with one solver, as `make24 solve` does.
pub fn count_solutions(puzzles: &[Puzzle]) -> usize {
    let mut solver = Solver::default();
    puzzles.iter().map(|puzzle| solver.solve(puzzle).len()).sum()
}

/// Deals one hand of the named level.
pub fn deal(level: &str, seed: &str) -> impl Sized + use<> {
    let level = serde_json::from_value(level.into()).ok();
    Deck::different_hands(seed, Filter { level, ..Filter::default() }, 1)
}

/// The full-screen game, with its output thrown away.
pub struct BenchScreen {
    app: App,
    now: Now,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl BenchScreen {
    /// Starts Classic in a window of this size.
    pub fn new(home: &Path, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let profile = Profile::open(home.to_owned(), ProfileName::default());
        let mut session = Session::new(profile, Lang::En, Now::read());
        let activity = Activity::open(Setup::default(), &mut session).or(Err("no hand"))?;
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, width, height)) };
        let terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), options)?;
        let abilities = Abilities { colours: Colours::Many, has_unicode: true };
        let mut screen =
            Self { now: session.now(), app: App::new(activity, session, abilities), terminal };
        screen.next_frame()?;
        Ok(screen)
    }

    /// Handles a key and draws the next frame.
    pub fn press(&mut self, key: KeyEvent) -> io::Result<()> {
        self.app.handle(&Event::Key(key));
        self.next_frame()
    }

    /// Draws the frame 16 ms after the last. If the animation has ended, restarts it with Space.
    pub fn next_frame(&mut self) -> io::Result<()> {
        self.now = self.now.plus(Duration::from_millis(16));
        self.app.tick(self.now);
        if self.app.until_next_change().is_none() {
            self.app.handle(&Event::Key(KeyCode::Char(' ').into()));
        }
        self.terminal.draw(|frame| self.app.draw(frame)).map(drop)
    }
}
