//! Signals and job control. Windows has only the console's interrupt, which is Ctrl+C.

pub(in crate::tui) use platform::{can_be_resumed, die_of, stop, stop_for_terminal, watch};

#[cfg(unix)]
mod platform {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use crossterm::event::Event;
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH,
    };
    use signal_hook::iterator::Signals;

    use crate::tui::events::{Exit, LoopEvent};

    pub fn watch(sender: Sender<LoopEvent>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH])?;
        let input = |signal| match signal {
            SIGCONT => Some(LoopEvent::Continued),
            SIGTSTP => Some(LoopEvent::Suspend),
            SIGINT => Some(LoopEvent::End(Exit::Quit)),
            // The key thread tried to read in the background. The signal's default action would
            // stop the game again before it could act on `kill %1`.
            SIGTTIN => None,
            // crossterm reports resizes too, but not after a key that it cannot parse, such as
            // keypad 5: it then blocks until the next key.
            SIGWINCH => {
                let (columns, rows) = crossterm::terminal::size().ok()?;
                Some(LoopEvent::Event(Event::Resize(columns, rows)))
            }
            _ => Some(LoopEvent::End(Exit::Killed { signal })),
        };
        thread::spawn(move || {
            signals.forever().filter_map(input).try_for_each(|input| sender.send(input))
        });
        Ok(())
    }

    /// Ends the process as the signal would have, so that the parent sees the true cause.
    pub fn die_of(signal: i32) -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(signal)
    }

    /// Whether a shell runs the game as a job. A game that a terminal window started directly is
    /// in its session's first process group, and nothing would ever continue it.
    pub fn can_be_resumed() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Stops the whole job, as Ctrl+Z does outside raw mode. TSTP would not, as [`watch`] catches
    /// it.
    pub fn stop() {
        let _ = kill_current_process_group(Signal::STOP);
    }

    /// Stops the whole job, as the system does when a background job needs the terminal.
    pub fn stop_for_terminal() {
        let _ = kill_current_process_group(Signal::TTOU);
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::events::{Exit, LoopEvent};

    pub fn watch(sender: Sender<LoopEvent>) -> io::Result<()> {
        let quit = move || drop(sender.send(LoopEvent::End(Exit::Quit)));
        ctrlc::set_handler(quit).map_err(io::Error::other)
    }

    pub fn die_of(_: i32) -> io::Result<()> {
        Ok(())
    }

    pub fn can_be_resumed() -> bool {
        false
    }

    pub fn stop() {}

    pub fn stop_for_terminal() {}
}
