//! The full-screen game.
//!
//! Data flows one way: an event becomes an [`Action`](action::Action), [`App::update`] applies it,
//! and the view draws `&App`.

mod action;
mod app;
mod events;
mod keymap;
mod screens;
mod table;
mod terminal;
mod theme;
mod view;
mod widgets;
mod wrap;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

pub(crate) use self::app::App;
use self::app::Flow;
use self::events::Input;
use self::terminal::FullScreen;
pub(crate) use self::theme::Theme;
use crate::clock::Now;
use crate::session::Session;

/// How often an idle game checks that its terminal is still there.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// Plays until the player quits, and hands the session back.
pub(crate) fn run(session: Session, ascii: bool) -> io::Result<Session> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(session, Theme::new(colour, ascii));
    let (sender, inputs) = std::sync::mpsc::channel();
    // Signals are caught first, so that none can find the terminal changed and unguarded.
    events::watch_signals(sender.clone())?;
    let mut screen = FullScreen::enter()?;
    events::watch_terminal(sender);
    screen.draw(|frame| app.draw(frame))?;
    app.catch_up();
    let signal = event_loop(&mut app, &mut screen, &inputs)?;
    drop(screen);
    signal.map(events::die_of).transpose()?;
    Ok(app.session)
}

/// Returns the signal that ended the game, if one did.
fn event_loop(
    app: &mut App,
    screen: &mut FullScreen,
    inputs: &Receiver<Input>,
) -> io::Result<Option<i32>> {
    let mut is_stale = true;
    loop {
        if is_stale {
            screen.draw(|frame| app.draw(frame))?;
        }
        let input = inputs.recv_timeout(app.until_clock_changes().unwrap_or(HEARTBEAT));
        let clock_changed = app.tick(Now::read());
        let flow = match input {
            Ok(Input::Event(event)) => app.handle(&event),
            Ok(Input::Continued) => {
                screen.reenter()?;
                Flow::Redraw
            }
            Ok(Input::Killed(signal)) => return Ok(Some(signal)),
            Ok(Input::Ended) => Flow::Quit,
            Err(_) if !io::stdin().is_terminal() => Flow::Quit,
            Err(_) => Flow::Unchanged,
        };
        match flow {
            Flow::Quit => return Ok(None),
            Flow::Suspend => {
                app.session.set_cards_in_view(false);
                screen.step_aside(events::suspend)?;
                app.tick(Now::read());
            }
            Flow::Redraw | Flow::Unchanged => {}
        }
        is_stale = clock_changed || flow != Flow::Unchanged;
    }
}

#[cfg(test)]
mod tests;
