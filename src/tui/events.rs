//! Keys and signals, each read on a thread of its own and fed into one channel.
//!
//! Neither thread is ever joined: once a terminal has gone, crossterm's read may never return.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event};
pub(super) use platform::{die_of, suspend, watch_signals};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Input {
    Event(Event),
    /// The process was stopped, and runs again.
    Continued,
    Killed(i32),
    /// An interrupt, or the end of input.
    Ended,
}

pub(super) fn watch_terminal(sender: Sender<Input>) {
    thread::spawn(move || {
        while event::read().is_ok_and(|event| sender.send(Input::Event(event)).is_ok()) {}
        let _ = sender.send(Input::Ended);
    });
}

#[cfg(unix)]
mod platform {
    use std::io;

    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{Input, Sender, thread};

    pub fn watch_signals(sender: Sender<Input>) -> io::Result<()> {
        let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let input = |signal| match signal {
            SIGCONT => Input::Continued,
            SIGINT => Input::Ended,
            _ => Input::Killed(signal),
        };
        thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(input(signal))));
        Ok(())
    }

    /// Ends the process as the signal would have, so that the parent sees the true cause.
    pub fn die_of(signal: i32) -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(signal)
    }

    /// Stops the whole job, as Ctrl+Z does outside raw mode. With no shell to come back from, the
    /// system ignores it.
    pub fn suspend() {
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use super::{Input, Sender};

    pub fn watch_signals(_: Sender<Input>) -> io::Result<()> {
        Ok(())
    }

    pub fn die_of(_: i32) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}
}
