//! The event loop, which joins an [`App`] to the terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::app::{App, Flow};
use super::events::{self, Input};
use super::terminal::FullScreen;
use crate::clock::Now;

/// How often an idle game checks that its terminal is still there.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// Runs `app` on the whole screen until the player quits, and hands it back.
pub(crate) fn run(mut app: App) -> io::Result<App> {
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
    Ok(app)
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
        let input = inputs.recv_timeout(app.until_next_change().unwrap_or(HEARTBEAT));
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
                app.set_suspended(true);
                screen.step_aside(events::suspend)?;
                app.tick(Now::read());
                app.set_suspended(false);
            }
            Flow::Redraw | Flow::Unchanged => {}
        }
        is_stale = clock_changed || flow != Flow::Unchanged;
    }
}
