//! The guard that puts the terminal back, however the game ends.
//!
//! ratatui's own would leave the mouse and paste modes on, and aborts if the terminal has gone.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// So that the panic hook and the drop do not both leave: that would move the cursor back over
/// the panic message.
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
        // A frame goes out in one write.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(64 * 1024, io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Gives the terminal back for as long as `meanwhile` runs.
    pub fn step_aside(&mut self, meanwhile: impl FnOnce()) -> io::Result<()> {
        leave();
        meanwhile();
        // The screen is blank now, and so must be the frame that the next is compared with.
        self.terminal.swap_buffers();
        enter()
    }

    /// For when something else may have had the terminal.
    pub fn reenter(&mut self) -> io::Result<()> {
        self.step_aside(|| ())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    IS_ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // Old Windows consoles have no bracketed paste; there a paste arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last.
fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
