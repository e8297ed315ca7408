//! The event loop, which joins an [`App`] to the terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};

use super::app::{App, Flow};
use super::events::{self, Exit, LoopEvent, signals};
use super::terminal::{self, FullScreen};
use crate::clock::Now;
use crate::text::Wording;

/// How often an idle game checks that its terminal is still there.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// The least time between two frames. The events that arrive within it share the next frame.
const FRAME_GAP: Duration = Duration::from_millis(8);
/// How long a game that wakes in the background waits for a signal before it stops again.
/// `kill %1` wakes it, and the TERM that came with that takes a moment to reach the loop.
const TIME_FOR_A_SIGNAL: Duration = Duration::from_millis(500);

/// Runs `app` on the whole screen until the player quits, and hands it back.
pub(crate) fn run(mut app: App) -> io::Result<App> {
    let (sender, inputs) = mpsc::channel();
    // Catch signals before entering raw mode, so that none can kill the game and leave it on.
    signals::watch(sender.clone())?;
    let ended_in_background =
        if terminal::is_in_foreground() { None } else { while_suspended(&mut app, &inputs, || ()) };
    let exit = match ended_in_background {
        Some(exit) => exit,
        None => {
            let screen = FullScreen::enter()?;
            let network = sender.clone();
            app.session.bell.connect(move || _ = network.send(LoopEvent::Network));
            events::watch_terminal(sender);
            let next_frame = Instant::now();
            EventLoop { app: &mut app, screen, inputs, is_stale: true, next_frame }.run()?
        }
    };
    if let Exit::Killed { signal } = exit {
        // The last chance to save hands that were waiting for a lock, or to say that they are lost.
        let wording =
            Wording { lang: app.session.lang, ascii: app.session.profile.settings().ascii };
        for notice in app.session.profile.finish() {
            let _ = writeln!(io::stderr(), "{}", wording.spell(&wording.lang.notice(&notice)));
        }
        app.close_any_room();
        signals::die_of(signal)?;
    }
    Ok(app)
}

struct EventLoop<'a> {
    app: &'a mut App,
    screen: FullScreen,
    inputs: Receiver<LoopEvent>,
    /// The app has changed since the last frame.
    is_stale: bool,
    /// The earliest time for the next frame.
    next_frame: Instant,
}

impl EventLoop<'_> {
    fn run(mut self) -> io::Result<Exit> {
        // The first frame does not wait for the history.
        self.draw()?;
        self.app.catch_up();
        self.draw()?;
        loop {
            let input = self.inputs.recv_timeout(self.time_to_wait());
            self.is_stale |= self.app.tick(Now::read());
            let exit = match input {
                Ok(LoopEvent::Event(event)) => self.handle(&event)?,
                Ok(LoopEvent::Network) => None,
                Ok(LoopEvent::Suspend) => self.suspend()?,
                Ok(LoopEvent::Continued) => self.recover()?,
                Ok(LoopEvent::End(exit)) => Some(exit),
                Err(_) => (!io::stdin().is_terminal()).then_some(Exit::Quit),
            };
            if let Some(exit) = exit {
                return Ok(exit);
            }
            if self.is_stale && Instant::now() >= self.next_frame {
                self.draw()?;
            }
        }
    }

    fn time_to_wait(&self) -> Duration {
        if self.is_stale {
            self.next_frame.saturating_duration_since(Instant::now())
        } else {
            self.app.until_next_tick().unwrap_or(HEARTBEAT)
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.screen.draw(|frame| self.app.draw(frame))?;
        self.is_stale = false;
        self.next_frame = Instant::now() + FRAME_GAP;
        Ok(())
    }

    fn handle(&mut self, event: &Event) -> io::Result<Option<Exit>> {
        if self.is_stale && is_read_against_the_frame(event) {
            self.draw()?;
        }
        match self.app.handle(event) {
            Flow::Quit => return Ok(Some(Exit::Quit)),
            Flow::Suspend => return self.suspend(),
            Flow::Redraw => self.is_stale = true,
            Flow::Copy(text) => {
                terminal::copy(&text);
                self.is_stale = true;
            }
            Flow::Unchanged => {}
        }
        // Draw at once: the app learns the window's size by drawing, and ignores keys if it is too
        // small.
        if event.is_resize() {
            self.draw()?;
        }
        Ok(None)
    }

    /// Gives the terminal to the shell, and stops until `fg`.
    fn suspend(&mut self) -> io::Result<Option<Exit>> {
        if signals::can_be_resumed() { self.step_aside(signals::stop) } else { Ok(None) }
    }

    /// Runs after SIGCONT. While the game was stopped the shell may have changed the terminal's
    /// modes, and it may still own the terminal.
    fn recover(&mut self) -> io::Result<Option<Exit>> {
        if !terminal::is_in_foreground() {
            return self.step_aside(|| ());
        }
        terminal::leave();
        self.reenter()
    }

    fn step_aside(&mut self, stop: fn()) -> io::Result<Option<Exit>> {
        terminal::leave();
        match while_suspended(self.app, &self.inputs, stop) {
            Some(exit) => Ok(Some(exit)),
            None => self.reenter(),
        }
    }

    fn reenter(&mut self) -> io::Result<Option<Exit>> {
        self.screen.reenter()?;
        self.draw()?;
        Ok(None)
    }
}

/// A click is looked up in the last frame's buttons, so that frame must be up to date.
fn is_read_against_the_frame(event: &Event) -> bool {
    event.as_mouse_event().is_some_and(|mouse| matches!(mouse.kind, MouseEventKind::Down(_)))
}

/// Calls `stop`, then waits with the game's clock stopped until the game is in the foreground.
/// Returns how the game ended, if it was told to end first.
fn while_suspended(app: &mut App, inputs: &Receiver<LoopEvent>, stop: fn()) -> Option<Exit> {
    app.set_suspended(true);
    stop();
    loop {
        match inputs.recv_timeout(TIME_FOR_A_SIGNAL) {
            Ok(LoopEvent::End(exit)) => return Some(exit),
            Ok(LoopEvent::Continued) | Err(_) if terminal::is_in_foreground() => break,
            Err(_) => signals::stop_for_terminal(),
            Ok(_) => {}
        }
    }
    app.tick(Now::read());
    app.set_suspended(false);
    None
}
