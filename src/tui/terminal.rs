//! The guard that puts the terminal back, however the game ends.
//!
//! ratatui's own would leave the mouse and paste modes on, and aborts if the terminal has gone.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Makes `leave` run only once. If both the panic hook and `Drop` ran it, the second would move the
/// cursor back over the panic message.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct FullScreen {
    /// Never dropped: its drop would panic on a terminal that has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        // Under NO_COLOR the theme has no colours, but a QR code must still be black on white.
        crossterm::style::force_color_output(true);
        // A frame goes out in one write.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(64 * 1024, io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    pub fn reenter(&mut self) -> io::Result<()> {
        // The screen is about to be cleared, so the next frame must be diffed against a blank one.
        self.terminal.swap_buffers();
        // If the game left from the background, crossterm still believes that raw mode is on.
        terminal::disable_raw_mode()?;
        enter()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

/// False while a shell has given the terminal to itself or to another job.
pub fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(group) = rustix::termios::tcgetpgrp(io::stdin()) {
        return group == rustix::process::getpgrp();
    }
    true
}

/// Asks the terminal to put `text` on the clipboard, by OSC 52. Not every terminal does, and none
/// answers.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

fn enter() -> io::Result<()> {
    IS_ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    set_up_mouse_and_keys()?;
    // Old Windows consoles refuse this.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

#[cfg(unix)]
fn set_up_mouse_and_keys() -> io::Result<()> {
    use crossterm::style::Print;

    // Buttons and the wheel, in the two encodings that reach past column 223. crossterm's own
    // command would also ask for a report of every movement.
    const MOUSE_BUTTONS: &str = "\x1b[?1000h\x1b[?1015h\x1b[?1006h";
    // Another program may have left the keypad sending escape codes, which crossterm drops.
    const NUMERIC_KEYPAD: &str = "\x1b>";
    execute!(io::stdout(), Print(MOUSE_BUTTONS), Print(NUMERIC_KEYPAD))
}

#[cfg(windows)]
fn set_up_mouse_and_keys() -> io::Result<()> {
    use crossterm_winapi::{ConsoleMode, Handle};

    // Makes the console send Ctrl+C as an interrupt. It recognises the key in every keyboard
    // layout, whereas crossterm passes on only the layout's own letter.
    const ENABLE_PROCESSED_INPUT: u32 = 1;
    execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)
}

/// Gives the terminal back, until [`FullScreen::reenter`]. Each step is tried even if one fails.
pub fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        // From the background this would stop the process, and the shell has set its own modes.
        if is_in_foreground() {
            let _ = terminal::disable_raw_mode();
        }
    }
}
