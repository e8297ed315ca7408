//! A double click on Windows opens a console that closes as soon as the program ends. This keeps it
//! open until the last words have been read.

use std::io::{self, IsTerminal, Write};

use super::{Status, locale};

/// A console that was opened for this program alone.
pub(super) struct OwnWindow;

impl OwnWindow {
    /// Call this before anything is printed: a new console is known by its cursor at the top left,
    /// whereas a shell has at least printed a prompt. From then on a panic waits for Enter too.
    pub fn find() -> Option<Self> {
        let is_own = cfg!(windows)
            && io::stdin().is_terminal()
            && io::stderr().is_terminal()
            && crossterm::cursor::position().is_ok_and(|position| position == (0, 0));
        is_own.then(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                report(panic);
                wait_for_enter();
            }));
            Self
        })
    }

    /// A double click gives no arguments, and its game may end on a challenge code or a warning.
    /// A command with arguments may be a script's, so it waits only after an error.
    pub fn close(self, status: Status) {
        if status == Status::BadInput || std::env::args_os().len() == 1 {
            wait_for_enter();
        }
    }
}

fn wait_for_enter() {
    let _ = writeln!(io::stderr(), "{}", locale::language().press_enter_to_close());
    let _ = io::stdin().read_line(&mut String::new());
}
