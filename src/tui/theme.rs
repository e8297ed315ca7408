//! Colours and emphasis. It keeps the terminal's own background and its 16 colours, and leaves
//! running text in the terminal's own colour, so that it reads on light and dark alike.
//! Colour is seldom bold: many terminals brighten it then, and it washes out on white.

use ratatui::style::{Color, Style};

use crate::text::Tone;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    /// Without it no colour is set at all, as crossterm would drop bold and reverse along with it.
    colour: bool,
    pub(super) ascii: bool,
}

impl Theme {
    pub fn new(colour: bool, ascii: bool) -> Self {
        Self { colour, ascii }
    }

    fn fg(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    fn on(self, fg: Color, bg: Color) -> Style {
        if self.colour { Style::new().fg(fg).bg(bg) } else { Style::new().reversed() }
    }

    pub(super) fn strong(self) -> Style {
        Style::new().bold()
    }

    /// Text of less importance. Not grey, which some themes make the background.
    pub(super) fn quiet(self) -> Style {
        Style::new().dim()
    }

    /// What may fade away without loss: borders, and cards that are used.
    pub(super) fn faint(self) -> Style {
        if self.colour { self.fg(Color::DarkGray) } else { self.quiet() }
    }

    pub(super) fn accent(self) -> Style {
        self.fg(Color::Cyan)
    }

    pub(super) fn selected(self) -> Style {
        self.on(Color::Black, Color::Cyan)
    }

    pub(super) fn red_suit(self) -> Style {
        self.fg(Color::LightRed)
    }

    pub(super) fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.fg(Color::Green),
            Tone::Bad => self.fg(Color::LightRed),
            Tone::Caution => self.fg(Color::Yellow),
            Tone::Hint => self.accent(),
            Tone::Quiet => self.faint(),
        }
    }

    pub(super) fn badge(self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.on(Color::Black, Color::Green),
            Tone::Bad => self.on(Color::White, Color::Red),
            Tone::Caution => self.on(Color::Black, Color::Yellow),
            Tone::Hint => self.selected(),
            Tone::Quiet => Style::new(),
        }
    }
}
