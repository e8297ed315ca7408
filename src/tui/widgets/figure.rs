//! Large numbers, words and pictures, from the art in `assets/digits`.

use std::sync::LazyLock;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use rustc_hash::FxHashMap;

use super::paint::{cell_at, fill, halves};
use crate::cards::Suit;
use crate::parser::{plain_word, sign_for};
use crate::tui::theme::Paint;
use crate::tui::view::cells;

/// The order of the glyphs in each font. A dot ends each glyph.
/// Only the smallest font has those after `/`.
const GLYPHS: &str = "0123456789−/+×÷():=, ajqkbcdefghilmnoprstuvwxyz!.'-";

/// Largest first.
static FONTS: LazyLock<[Font; 5]> = LazyLock::new(|| {
    let fonts = [
        include_str!("../../../assets/digits/13-rows.txt"),
        include_str!("../../../assets/digits/10-rows.txt"),
        include_str!("../../../assets/digits/7-rows.txt"),
        include_str!("../../../assets/digits/5-rows.txt"),
        include_str!("../../../assets/digits/3-rows.txt"),
    ];
    fonts.map(|art| GLYPHS.chars().zip(Glyph::all_in(art)).collect())
});
const SMALLEST_ROWS: u16 = 3;
static RUNNER: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| Glyph::all_in(include_str!("../../../assets/digits/runner.txt")));
static STARS: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| Glyph::all_in(include_str!("../../../assets/digits/stars.txt")));
static SUITS: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| Glyph::all_in(include_str!("../../../assets/digits/suits.txt")));

type Font = FxHashMap<char, Glyph>;

fn smallest_font() -> &'static Font {
    let [.., smallest] = &*FONTS;
    smallest
}

/// One character or picture.
struct Glyph {
    /// Each is made of `█`, `▀`, `▄` and spaces.
    rows: Vec<&'static str>,
    width: usize,
}

impl Glyph {
    /// The glyphs of a file, which has them side by side.
    fn all_in(art: &'static str) -> Vec<Self> {
        let count = art.lines().next().unwrap_or_default().matches('.').count();
        let glyph = |place| {
            let rows = art.lines().filter_map(|row| row.split('.').nth(place)).collect_vec();
            let width = rows.first().map_or(0, |row| row.chars().count());
            Self { rows, width }
        };
        (0..count).map(glyph).collect()
    }
}

/// A row of glyphs. It is cheap to make and to measure, so a widget may try several sizes.
pub(in crate::tui) struct Figure {
    glyphs: Vec<&'static Glyph>,
    /// The columns between two glyphs.
    gap: usize,
    /// Enlarges each half block to this many rows and twice as many columns, so that only whole
    /// cells are painted, as ASCII needs. At 1, `▀█` becomes `████` over `  ██`.
    scale: Option<usize>,
}

impl Figure {
    /// `number` in the largest font in which both it and `partner` fit `room`, so the two match.
    pub fn number(number: &str, partner: &str, room: Size, ascii: bool) -> Option<Self> {
        let spell = |text: &str, size: usize| match ascii {
            true => Self::in_whole_cells(text, FONTS.len() - size, FONTS.len() - size),
            false => Self::spell(text, &FONTS[size]),
        };
        let both_fit =
            |&size: &usize| [number, partner].iter().all(|text| spell(text, size).fits(room));
        (0..FONTS.len()).find(both_fit).map(|size| spell(number, size))
    }

    /// An expression or a time, in the smallest font. `None` if that lacks one of its characters.
    pub fn line(text: &str) -> Option<Self> {
        let font = smallest_font();
        let glyph = |c: char| match sign_for(c).filter(|_| !"/:,".contains(c)) {
            Some(op) => op.typeset().to_string(),
            None if font.contains_key(&c) => c.to_string(),
            None => plain_word(&c.to_string()),
        };
        let text = text.chars().map(glyph).join("");
        let is_in_a_sum =
            |c: char| font.contains_key(&c) && (!c.is_alphabetic() || "ajqk".contains(c));
        text.chars().all(is_in_a_sum).then(|| Self::spell(&text, font))
    }

    /// `text` in capitals, as large as fits `room`. `None` if it does not fit, or if the font lacks
    /// one of its characters, as it does all of Chinese.
    pub fn words(text: &str, room: Size, ascii: bool) -> Option<Self> {
        if room.height < SMALLEST_ROWS {
            return None;
        }
        let font = smallest_font();
        let text = text.to_lowercase();
        if text.is_empty() || !text.chars().all(|c| font.contains_key(&c)) {
            return None;
        }
        let scales = (1..=usize::from(room.height / 5).min(2)).rev();
        let enlarged = scales.map(|scale| Self::in_whole_cells(&text, scale, 2 * scale));
        let smallest = (!ascii).then(|| Self::spell(&text, font));
        enlarged.chain(smallest).find(|figure| figure.fits(room))
    }

    pub fn suit(suit: Suit) -> Self {
        Self::picture(&SUITS, suit as usize)
    }

    /// A star, or the outline of one that is not won.
    pub fn star(is_won: bool) -> Self {
        Self::picture(&STARS, is_won.into())
    }

    pub fn runner() -> Self {
        Self::picture(&RUNNER, 0)
    }

    fn picture(pictures: &'static [Glyph], index: usize) -> Self {
        Self { glyphs: Vec::from_iter(pictures.get(index)), gap: 0, scale: None }
    }

    fn spell(text: &str, font: &'static Font) -> Self {
        let glyphs = text.chars().filter_map(|c| font.get(&c)).collect_vec();
        let is_tall = glyphs.first().is_some_and(|glyph| glyph.rows.len() > 7);
        Self { glyphs, gap: if is_tall { 2 } else { 1 }, scale: None }
    }

    fn in_whole_cells(text: &str, scale: usize, gap: usize) -> Self {
        Self { gap, scale: Some(scale), ..Self::spell(text, smallest_font()) }
    }

    fn fits(&self, room: Size) -> bool {
        let size = self.size();
        size.width <= room.width && size.height <= room.height
    }

    /// The columns that each character of a glyph takes.
    fn block_width(&self) -> usize {
        self.scale.map_or(1, |scale| 2 * scale)
    }

    pub fn size(&self) -> Size {
        let blocks: usize = self.glyphs.iter().map(|glyph| glyph.width).sum();
        let gaps = self.glyphs.len().saturating_sub(1);
        let rows = self.glyphs.first().map_or(SMALLEST_ROWS.into(), |glyph| glyph.rows.len());
        // The smallest font leaves its last half row empty.
        let height = self.scale.map_or(rows, |scale| (2 * rows - 1) * scale);
        Size::new(cells(blocks * self.block_width() + gaps * self.gap), cells(height))
    }

    /// One row of cells, as `█`, `▀`, `▄` and spaces.
    fn row(&self, y: usize) -> Vec<char> {
        let half_row = self.scale.map(|scale| y / scale);
        let art_row = half_row.map_or(y, |half_row| half_row / 2);
        let cell = |block| match (block, half_row.map(|half_row| half_row % 2)) {
            ('▀', Some(0)) | ('▄', Some(1)) => '█',
            ('▀' | '▄', Some(_)) => ' ',
            _ => block,
        };
        let mut row = Vec::new();
        for glyph in &self.glyphs {
            for block in glyph.rows.get(art_row).unwrap_or(&"").chars() {
                row.resize(row.len() + self.block_width(), cell(block));
            }
            row.resize(row.len() + self.gap, ' ');
        }
        row
    }

    /// Draws the figure in the middle of `area`.
    pub fn print(&self, ink: Paint, paper: Paint, area: Rect, buf: &mut Buffer) {
        let size = self.size();
        // A spare odd row goes below, except with the 3-row font, whose last half row is blank.
        let above = (area.height.saturating_sub(size.height) + u16::from(size.height == 3)) / 2;
        let rows = Rect { y: area.y + above, height: size.height, ..area }.intersection(area);
        let area = rows.centered_horizontally(Constraint::Length(size.width));
        for (row, y) in (area.top()..area.bottom()).enumerate() {
            for (block, x) in self.row(row).into_iter().zip(area.left()..area.right()) {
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
