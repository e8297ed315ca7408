//! The signals that end a plain host. They reach its loop, so that it can ask first, tell its
//! guests, and say what is not saved. Off Unix they end it at once.

use std::cell::Cell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use crate::net::Bell;

/// The same on every Unix.
const SIGINT: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// Ctrl+C.
    Interrupt,
    Terminate,
}

pub(super) struct Stops {
    /// The latest signal that `next` has yet to return, or 0.
    pending: Arc<AtomicI32>,
    /// The signal that the last call of `next` returned, if any.
    obeyed: Cell<Option<i32>>,
}

impl Stops {
    pub fn watch(bell: &Bell) -> io::Result<Self> {
        let pending = Arc::default();
        #[cfg(unix)]
        forward(Arc::clone(&pending), bell.clone())?;
        #[cfg(not(unix))]
        let _ = bell;
        Ok(Self { pending, obeyed: Cell::new(None) })
    }

    pub fn next(&self) -> Option<Stop> {
        let signal = self.pending.swap(0, Ordering::SeqCst);
        self.obeyed.set((signal != 0).then_some(signal));
        Some(if self.obeyed.get()? == SIGINT { Stop::Interrupt } else { Stop::Terminate })
    }

    /// If a signal closed the room, ends the process by it, so that a shell sees why.
    pub fn finish(self) -> io::Result<()> {
        #[cfg(unix)]
        if let Some(signal) = self.obeyed.get() {
            signal_hook::low_level::emulate_default_handler(signal)?;
        }
        Ok(())
    }
}

#[cfg(unix)]
fn forward(pending: Arc<AtomicI32>, bell: Bell) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    /// The loop may be blocked on an output that nobody reads, and `kill` must still work.
    const TIME_TO_CLOSE: std::time::Duration = std::time::Duration::from_secs(5);

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            pending.store(signal, Ordering::SeqCst);
            bell.ring();
            if signal != SIGINT {
                std::thread::sleep(TIME_TO_CLOSE);
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}
