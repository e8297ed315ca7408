//! Standard input, read on its own thread so that the game can go on while a line is being typed.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::cli::locale;
use crate::lines::{TextLine, TextLines};
use crate::net::Bell;

pub(in crate::cli) enum Typed {
    Line {
        row: TextLine,
        /// The next line has already arrived.
        has_more: bool,
    },
    /// The wait ran out, or the bell rang.
    Nothing,
    End,
}

pub(in crate::cli) struct Input(Receiver<io::Result<Typed>>);

impl Input {
    pub fn from_stdin(bell: &Bell) -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        let network = sender.clone();
        // If the channel is full, the loop is about to wake anyway.
        bell.connect(move || _ = network.try_send(Ok(Typed::Nothing)));
        thread::spawn(move || {
            let read =
                TextLines::new(io::stdin(), None, locale::language()).and_then(|mut rows| {
                    while let Some(row) = rows.next_line()? {
                        _ = sender.send(Ok(Typed::Line { row, has_more: rows.has_line_ready() }));
                    }
                    Ok(Typed::End)
                });
            _ = sender.send(read);
        });
        Self(lines)
    }

    /// Waits for a line, for at most `wait` if there is one.
    pub fn next(&self, wait: Option<Duration>) -> io::Result<Typed> {
        match self.0.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(typed) => typed,
            Err(RecvTimeoutError::Timeout) => Ok(Typed::Nothing),
            Err(RecvTimeoutError::Disconnected) => Ok(Typed::End),
        }
    }
}
