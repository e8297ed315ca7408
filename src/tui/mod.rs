//! The full-screen game.
//!
//! Data flows one way: an event becomes an [`Action`](action::Action), the top
//! [`Screen`](screen::Screen) turns that into a transition, and [`App`] follows it.

mod action;
mod answering;
mod app;
mod chrome;
mod command;
mod events;
mod keymap;
mod line_edit;
mod run;
mod screen;
mod screens;
mod scroll;
mod terminal;
mod theme;
mod view;
mod widgets;
mod wrap;

use std::io;

pub(crate) use self::app::App;
pub(crate) use self::theme::Theme;
use crate::session::Session;

/// Plays until the player quits, and hands the session back.
pub(crate) fn run(session: Session, ascii: bool) -> io::Result<Session> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    run::run(App::new(session, Theme::new(colour, ascii))).map(|app| app.session)
}

#[cfg(test)]
mod tests;
