//! The themes, as data. A number is one of a terminal's 256 colours.

use ratatui::style::Color;

use crate::progress::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Colour(Color),
    /// The terminal's default text colour.
    Foreground,
    /// The terminal's default background.
    Background,
}

/// A card's colours. If `paper` is the table's own colour, the card gets an outline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stock {
    pub paper: Paint,
    pub black: Paint,
    pub red: Paint,
}

#[derive(Debug)]
pub(crate) struct Palette {
    pub table: Paint,
    /// The bars, the expression box and the panels.
    pub surface: Paint,
    /// This and the next five are text colours, readable on both `table` and `surface`.
    pub text: Paint,
    pub quiet: Paint,
    pub accent: Paint,
    pub good: Paint,
    pub bad: Paint,
    pub caution: Paint,
    /// Borders and the empty part of a gauge. Never text.
    pub line: Paint,
    pub shadow: Option<Paint>,
    pub card: Stock,
    pub used: Stock,
    pub picked: Stock,
    pub prize: Stock,
    /// The back of a card. Its pattern is drawn in `black`.
    pub back: Stock,
}

const fn c(index: u8) -> Paint {
    Paint::Colour(Color::Indexed(index))
}

const fn stock(paper: Paint, black: Paint, red: Paint) -> Stock {
    Stock { paper, black, red }
}

const FELT: Palette = Palette {
    table: c(23),
    surface: c(234),
    text: c(231),
    quiet: c(152),
    accent: c(221),
    good: c(157),
    bad: c(224),
    caution: c(223),
    line: c(30),
    shadow: Some(c(235)),
    card: stock(c(231), c(234), c(160)),
    used: stock(c(109), c(236), c(52)),
    picked: stock(c(229), c(234), c(160)),
    prize: stock(c(220), c(234), c(88)),
    back: stock(c(124), c(224), c(224)),
};

const DARK: Palette = Palette {
    table: c(233),
    surface: c(235),
    text: c(254),
    quiet: c(248),
    accent: c(117),
    good: c(114),
    bad: c(210),
    caution: c(222),
    line: c(239),
    shadow: Some(c(16)),
    card: stock(c(238), c(231), c(217)),
    used: stock(c(235), c(246), c(174)),
    picked: stock(c(24), c(231), c(224)),
    prize: stock(c(221), c(233), c(88)),
    back: stock(c(17), c(111), c(111)),
};

const LIGHT: Palette = Palette {
    table: c(152),
    surface: c(255),
    text: c(234),
    quiet: c(238),
    accent: c(24),
    good: c(22),
    bad: c(124),
    caution: c(90),
    line: c(109),
    shadow: Some(c(109)),
    card: stock(c(231), c(234), c(160)),
    used: stock(c(252), c(239), c(124)),
    picked: stock(c(229), c(234), c(160)),
    prize: stock(c(220), c(234), c(88)),
    back: stock(c(25), c(195), c(195)),
};

/// For low vision and colour blindness: nothing rests on telling red from green.
const CONTRAST: Palette = Palette {
    table: c(16),
    surface: c(16),
    text: c(231),
    quiet: c(254),
    accent: c(226),
    good: c(51),
    bad: c(214),
    caution: c(226),
    line: c(250),
    shadow: None,
    card: stock(c(231), c(16), c(19)),
    used: stock(c(16), c(250), c(250)),
    picked: stock(c(51), c(16), c(16)),
    prize: stock(c(226), c(16), c(16)),
    back: stock(c(19), c(231), c(231)),
};

/// Keeps the terminal's own background and 16 colours, so that it reads on light and dark alike.
const TERMINAL: Palette = Palette {
    accent: Paint::Colour(Color::Cyan),
    good: Paint::Colour(Color::Green),
    bad: Paint::Colour(Color::LightRed),
    caution: Paint::Colour(Color::Yellow),
    line: Paint::Colour(Color::DarkGray),
    card: Stock { red: Paint::Colour(Color::Red), ..COLOURLESS.card },
    picked: on_colour(Color::Cyan, Color::Black),
    prize: on_colour(Color::Yellow, Color::Black),
    back: on_colour(Color::Blue, Color::White),
    ..COLOURLESS
};

/// Sets no colour at all, as crossterm would drop bold and reverse along with it.
pub(super) const COLOURLESS: Palette = {
    use Paint::{Background, Foreground};
    let solid = stock(Foreground, Background, Background);
    let hollow = stock(Background, Foreground, Foreground);
    Palette {
        table: Background,
        surface: Background,
        text: Foreground,
        quiet: Foreground,
        accent: Foreground,
        good: Foreground,
        bad: Foreground,
        caution: Foreground,
        line: Foreground,
        shadow: None,
        card: solid,
        used: hollow,
        picked: solid,
        prize: solid,
        back: hollow,
    }
};

const fn on_colour(paper: Color, ink: Color) -> Stock {
    stock(Paint::Colour(paper), Paint::Colour(ink), Paint::Colour(ink))
}

impl Palette {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Felt => &FELT,
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Contrast => &CONTRAST,
            ThemeName::Terminal => &TERMINAL,
        }
    }
}
