//! The full-screen game.
//!
//! Data flows one way: an event becomes an [`Action`](action::Action), the top
//! [`Screen`](screen::Screen) turns that into a transition, and [`App`] follows it.

mod action;
mod activity_kind;
mod app;
mod chrome;
mod command;
mod events;
mod form;
mod grouped_rows;
mod hand_row;
mod keymap;
mod line_edit;
mod motion;
mod page;
mod run;
mod screen;
mod screens;
mod scroll;
mod selection;
mod table;
mod terminal;
mod theme;
mod view;
mod widgets;
mod wrap;

use std::io;

pub(crate) use self::app::App;
pub(crate) use self::theme::{Abilities, Colours};
use crate::session::{Activity, Desktop, Session};

/// Plays until the player quits, and hands back the activity that was going on then. With a `room`
/// to join, it first asks for the player's name.
pub(crate) fn run(
    activity: Activity,
    mut session: Session,
    has_unicode: bool,
    room: Option<&str>,
) -> io::Result<(Activity, Session)> {
    session.desktop = Desktop::of_this_user(session.profile.home());
    let abilities = Abilities { colours: Colours::of_this_terminal(), has_unicode };
    let mut app = App::new(activity, session, abilities);
    if let Some(address) = room {
        app.ask_to_join(address);
    }
    run::run(app).map(|app| (app.activity, app.session))
}

#[cfg(test)]
mod tests;
