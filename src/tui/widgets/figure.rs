//! Large numbers, words and pictures, from the art in `assets/digits`.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};

use super::paint::{cell_at, fill, halves};
use crate::cards::Suit;
use crate::parser::{plain_word, sign_for};
use crate::tui::theme::Paint;
use crate::tui::view::cells;

/// The order of the glyphs in each font. A dot ends each glyph.
/// Only the smallest font has those after `/`.
const GLYPHS: &str = "0123456789−/+×÷():=, ajqkbcdefghilmnoprstuvwxyz!.'-";

/// Largest first.
const FONTS: [&str; 5] = [
    include_str!("../../../assets/digits/13-rows.txt"),
    include_str!("../../../assets/digits/10-rows.txt"),
    include_str!("../../../assets/digits/7-rows.txt"),
    include_str!("../../../assets/digits/5-rows.txt"),
    SMALLEST,
];
const SMALLEST: &str = include_str!("../../../assets/digits/3-rows.txt");
const SMALLEST_ROWS: u16 = 3;
const RUNNER: &str = include_str!("../../../assets/digits/runner.txt");
const STARS: &str = include_str!("../../../assets/digits/stars.txt");
const SUITS: &str = include_str!("../../../assets/digits/suits.txt");

/// Rows of `█`, `▀`, `▄` and spaces.
pub(in crate::tui) struct Figure(Vec<String>);

impl Figure {
    /// `number` in the largest font in which both it and `partner` fit `room`, so that the two match.
    pub fn number(number: &str, partner: &str, room: Size, ascii: bool) -> Option<Self> {
        let spell = |text: &str, size: usize| match ascii {
            true => Self::in_whole_cells(text, FONTS.len() - size, FONTS.len() - size),
            false => Self::spell(text, FONTS[size]),
        };
        let fits = |needed: Size| needed.width <= room.width && needed.height <= room.height;
        let both_fit =
            |&size: &usize| [number, partner].iter().all(|text| fits(spell(text, size).size()));
        (0..FONTS.len()).find(both_fit).map(|size| spell(number, size))
    }

    /// An expression or a time, in the smallest font. `None` if that lacks one of its characters.
    pub fn line(text: &str) -> Option<Self> {
        let glyph = |c: char| match sign_for(c).filter(|_| !"/:,".contains(c)) {
            Some(op) => op.typeset().to_string(),
            None if GLYPHS.contains(c) => c.to_string(),
            None => plain_word(&c.to_string()),
        };
        let text = text.chars().map(glyph).join("");
        let is_in_a_sum =
            |c: char| GLYPHS.contains(c) && (!c.is_alphabetic() || "ajqk".contains(c));
        text.chars().all(is_in_a_sum).then(|| Self::spell(&text, SMALLEST))
    }

    /// `text` in capitals, as large as fits `room`. `None` if it does not fit, or if the font lacks
    /// one of its characters, as it does all of Chinese.
    pub fn words(text: &str, room: Size, ascii: bool) -> Option<Self> {
        if room.height < SMALLEST_ROWS {
            return None;
        }
        let text = text.to_lowercase();
        if text.is_empty() || !text.chars().all(|c| GLYPHS.contains(c)) {
            return None;
        }
        let scales = (1..=usize::from(room.height / 5).min(2)).rev();
        let enlarged = scales.map(|scale| Self::in_whole_cells(&text, scale, 2 * scale));
        let smallest = (!ascii).then(|| Self::spell(&text, SMALLEST));
        let fits = |needed: Size| needed.width <= room.width && needed.height <= room.height;
        enlarged.chain(smallest).find(|figure| fits(figure.size()))
    }

    pub fn suit(suit: Suit) -> Self {
        Self::picture(SUITS, suit as usize)
    }

    /// A star, or the outline of one that is not won.
    pub fn star(is_won: bool) -> Self {
        Self::picture(STARS, is_won.into())
    }

    pub fn runner() -> Self {
        Self::picture(RUNNER, 0)
    }

    fn picture(art: &str, index: usize) -> Self {
        Self(art.lines().filter_map(|row| row.split('.').nth(index)).map_into().collect())
    }

    fn spell(number: &str, font: &'static str) -> Self {
        let gap = if font.lines().count() > 7 { "  " } else { " " };
        Self(font.lines().map(|art| glyphs(number, art).join(gap)).collect())
    }

    /// Builds a font without half blocks, for ASCII, by enlarging the smallest. At a `scale` of 1, `▀█` becomes
    /// `████` over `  ██`.
    fn in_whole_cells(number: &str, scale: usize, gap: usize) -> Self {
        let half = |art: &'static str, block: char| {
            let cell = |c| if c == '█' || c == block { "██" } else { "  " }.repeat(scale);
            let mut glyphs = glyphs(number, art).map(|glyph| glyph.chars().map(cell).join(""));
            glyphs.join(&" ".repeat(gap))
        };
        let rows = SMALLEST.lines().flat_map(|art| [half(art, '▀'), half(art, '▄')]);
        // The font leaves its last half row empty.
        Self(rows.dropping_back(1).flat_map(|row| vec![row; scale]).collect())
    }

    pub fn size(&self) -> Size {
        Size::new(cells(self.0.first().map_or(0, |row| row.chars().count())), cells(self.0.len()))
    }

    /// Draws the figure in the middle of `area`.
    pub fn print(&self, ink: Paint, paper: Paint, area: Rect, buf: &mut Buffer) {
        let size = self.size();
        // A spare odd row goes below, except with the 3-row font, whose last half row is blank.
        let above = (area.height.saturating_sub(size.height) + u16::from(size.height == 3)) / 2;
        let rows = Rect { y: area.y + above, height: size.height, ..area }.intersection(area);
        let area = rows.centered_horizontally(Constraint::Length(size.width));
        for (row, y) in self.0.iter().zip(area.top()..area.bottom()) {
            for (block, x) in row.chars().zip(area.left()..area.right()) {
                match block {
                    '█' => fill(cell_at(x, y), ink.fill(), buf),
                    '▀' => halves(cell_at(x, y), ink, paper, buf),
                    '▄' => halves(cell_at(x, y), paper, ink, buf),
                    _ => {}
                }
            }
        }
    }
}

/// Cuts the glyphs of `number` out of `art`, which is one row of a font.
fn glyphs(number: &str, art: &'static str) -> impl Iterator<Item = &'static str> {
    let glyph = move |c| art.split('.').nth(GLYPHS.chars().position(|glyph| glyph == c)?);
    number.chars().filter_map(glyph)
}
