//! Turns a palette into styles.

mod palette;

use ratatui::style::{Color, Modifier, Style};
use termprofile::{DetectorSettings, TermProfile, TermVars};

pub(super) use self::palette::{Paint, Palette, Stock};
use crate::game::room::Emblem;
use crate::progress::ThemeName;
use crate::text::Tone;

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abilities {
    pub colours: Colours,
    /// Its character set has more than ASCII.
    pub has_unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Many,
}

impl Colours {
    /// The theme for a player who has chosen none.
    pub fn usual_theme(self) -> ThemeName {
        if self == Self::Many { ThemeName::Felt } else { ThemeName::Terminal }
    }

    pub fn of_this_terminal() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::None;
        }
        // Asking tmux would start a process before the first frame.
        let settings = DetectorSettings::new().enable_tmux_info(false);
        let mut variables = TermVars::from_env(&std::io::stdout(), settings);
        // `CI` and the like describe a build log, and the game is in a real terminal.
        variables.special = Default::default();
        // A Windows console sets no variables, so crossterm asks the console itself.
        let has_many = TermProfile::detect_with_vars(variables) >= TermProfile::Ansi256
            || crossterm::style::available_color_count() >= 256;
        if has_many { Self::Many } else { Self::Sixteen }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub palette: &'static Palette,
    pub ascii: bool,
}

impl Theme {
    pub fn new(name: ThemeName, ascii: bool, abilities: Abilities) -> Self {
        let palette = match abilities.colours {
            Colours::None => &palette::COLOURLESS,
            Colours::Sixteen | Colours::Many => Palette::named(name),
        };
        Self { palette, ascii: ascii || !abilities.has_unicode }
    }

    /// Whether panels need a border to stand out from the table.
    pub fn is_flat(self) -> bool {
        self.palette.surface == self.palette.table
    }

    /// A card in a player's colour: the nearest of the terminal's 256. A theme that keeps to the
    /// terminal's own colours tells players apart by their symbols alone.
    pub fn stock_of(self, emblem: Emblem) -> Stock {
        const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        const FIRST_OF_CUBE: u8 = 16;
        if self.palette.table == Paint::Background {
            return self.palette.card;
        }
        let level = |part: u8| (0..6).min_by_key(|&at| CUBE_LEVELS[usize::from(at)].abs_diff(part));
        let [red, green, blue]: [u8; 3] = emblem.colour.map(|part| level(part).unwrap_or(0));
        let paint = |index| Paint::Colour(Color::Indexed(index));
        let black = paint(FIRST_OF_CUBE);
        Stock { paper: paint(FIRST_OF_CUBE + 36 * red + 6 * green + blue), black, red: black }
    }

    pub fn table(self) -> Style {
        self.palette.text.on(self.palette.table)
    }

    pub fn surface(self) -> Style {
        self.palette.text.on(self.palette.surface)
    }

    pub fn strong(self) -> Style {
        self.palette.text.ink().bold()
    }

    /// Secondary text. It uses dim rather than ANSI grey, which is invisible in some colour
    /// schemes.
    pub fn quiet(self) -> Style {
        self.faded(self.palette.quiet)
    }

    pub fn line(self) -> Style {
        self.faded(self.palette.line)
    }

    fn faded(self, paint: Paint) -> Style {
        if paint == Paint::Foreground { Style::new().dim() } else { paint.ink() }
    }

    pub fn accent(self) -> Style {
        self.tone(Tone::Hint)
    }

    pub fn selected(self) -> Style {
        self.chip(Tone::Hint)
    }

    pub fn tone(self, tone: Tone) -> Style {
        self.faded(self.paint(tone)).remove_modifier(match tone {
            Tone::Quiet => Modifier::empty(),
            _ => Modifier::DIM,
        })
    }

    /// Text on a patch of a tone's colour.
    pub fn chip(self, tone: Tone) -> Style {
        self.palette.surface.on(self.paint(tone))
    }

    pub fn paint(self, tone: Tone) -> Paint {
        match tone {
            Tone::Good => self.palette.good,
            Tone::Bad => self.palette.bad,
            Tone::Caution => self.palette.caution,
            Tone::Hint => self.palette.accent,
            Tone::Quiet => self.palette.quiet,
        }
    }
}

impl Paint {
    fn colour(self) -> Color {
        match self {
            Self::Colour(colour) => colour,
            Self::Foreground | Self::Background => Color::Reset,
        }
    }

    /// A style that sets only the text colour.
    fn ink(self) -> Style {
        Style::new().fg(self.colour())
    }

    /// Text of this colour on `paper`. The terminal's default colours are swapped by reverse video.
    pub fn on(self, paper: Self) -> Style {
        let plain = Style::new().remove_modifier(Modifier::all());
        if self == Self::Background || paper == Self::Foreground {
            plain.fg(paper.colour()).bg(self.colour()).reversed()
        } else {
            plain.fg(self.colour()).bg(paper.colour())
        }
    }

    /// The style that makes a blank cell this colour.
    pub fn fill(self) -> Style {
        if self == Self::Foreground { Self::Background.on(self) } else { Self::Foreground.on(self) }
    }
}

#[cfg(test)]
pub(super) mod tests;
