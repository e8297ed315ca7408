//! Keys and signals, each read on a thread of its own and fed into one channel.
//!
//! Neither thread is ever joined: once a terminal has gone, crossterm's read may never return.

mod keys;
mod paste;
mod repair;
pub(super) mod signals;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{self, Event};

use self::keys::Platform;
use self::repair::Repair;

/// Whether this system can put the game in the background with Ctrl+Z.
pub(crate) const CAN_SUSPEND: bool = cfg!(unix);

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum LoopEvent {
    /// Already cleaned by [`Repair`].
    Event(Event),
    /// A guest or a host has sent something, which the next tick takes in.
    Network,
    /// Another process has asked the game to stop, as Ctrl+Z does.
    Suspend,
    /// The process was stopped, and runs again.
    Continued,
    End(Exit),
}

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Exit {
    /// The player quit or interrupted the game, or the input ended.
    Quit,
    Killed {
        signal: i32,
    },
}

pub(super) fn watch_terminal(sender: Sender<LoopEvent>) {
    thread::spawn(move || {
        let mut repair =
            Repair::new(if cfg!(windows) { Platform::Windows } else { Platform::Unix });
        while let Ok(events) = read(&mut repair) {
            if events.into_iter().any(|event| sender.send(LoopEvent::Event(event)).is_err()) {
                return;
            }
        }
        let _ = sender.send(LoopEvent::End(Exit::Quit));
    });
}

/// Waits for one raw event, or until the keys that `repair` is holding back are due.
fn read(repair: &mut Repair) -> io::Result<Vec<Event>> {
    if let Some(deadline) = repair.deadline()
        && !event::poll(deadline.saturating_duration_since(Instant::now()))?
    {
        return Ok(repair.flush());
    }
    let raw = event::read()?;
    Ok(repair.push(raw, Instant::now()))
}

#[cfg(test)]
mod tests;
