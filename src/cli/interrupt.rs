//! Lets the plain game say how many hands are unsaved when a signal ends it. The full-screen game
//! does that in its own event loop.

use std::io::{self, Write};
use std::thread;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::progress::Profile;
use crate::text::Wording;

pub(super) fn watch(profile: &Profile, wording: Wording) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let last_try = profile.last_try();
    thread::spawn(move || {
        for signal in signals.forever() {
            for notice in last_try() {
                let _ = writeln!(io::stderr(), "{}", wording.spell(&wording.lang.notice(&notice)));
            }
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}
