//! The screens. Each is a file, and a line in the menu or in [`for_game`].

mod help;
mod house_rules;
mod look_back;
mod menu;
mod play;
mod players;
mod replay;
mod stats;
mod summary;

pub(super) use self::help::Help;
use self::play::Play;
use self::summary::Summary;
use super::screen::Screen;
use crate::session::Session;

/// Which game is on, and whether it is over. When this changes, so does the game's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stage {
    game: usize,
    is_over: bool,
}

impl Stage {
    pub fn of(session: &Session) -> Self {
        Self { game: session.game_serial(), is_over: session.game().is_over() }
    }
}

pub(super) fn for_game(session: &Session) -> Box<dyn Screen> {
    match session.game().round() {
        Some(round) => Box::new(Play::new(round, session)),
        None => Box::new(Summary::new(session)),
    }
}
