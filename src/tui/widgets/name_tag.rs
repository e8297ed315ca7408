//! A player's name in their colour, as large as its place allows, and a wall of such names.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::card::Look;
use super::figure::Figure;
use super::paint::fill;
use crate::game::room::Emblem;
use crate::text::clip;
use crate::tui::theme::{Stock, Theme};
use crate::tui::view::cells;

/// The heights of a tag, largest first: a row for plain text, and one more for each size of letter.
const HEIGHTS: [u16; 4] = [12, 7, 4, 1];
/// The columns on each side of large letters.
const PADDING: u16 = 2;

#[derive(Clone)]
pub(in crate::tui) struct NameTag {
    pub name: String,
    pub emblem: Emblem,
    /// Says how the player is doing, without colour: `✓` for a solve.
    pub mark: Option<char>,
    /// `Plain` is the player's own colour.
    pub look: Look,
    pub theme: Theme,
}

impl NameTag {
    /// Whether a tag of several rows can spell the name in large letters.
    fn has_large_letters(&self) -> bool {
        self.letters(Size::new(u16::MAX, u16::MAX)).is_some()
    }

    fn stock(&self) -> Stock {
        match self.look {
            Look::Plain => self.theme.stock_of(self.emblem),
            look => look.stock(self.theme.palette),
        }
    }

    pub fn symbol(&self) -> char {
        if self.theme.ascii { self.emblem.ascii } else { self.emblem.symbol }
    }

    fn plain_text(&self) -> String {
        let parts = [self.symbol().to_string(), self.name.clone()];
        parts.into_iter().chain(self.mark.map(String::from)).join(" ")
    }

    fn letters(&self, tag: Size) -> Option<Figure> {
        let width = tag.width.saturating_sub(2 * PADDING);
        let height = if tag.height >= 7 { tag.height - 2 } else { tag.height.min(3) };
        Figure::words(&self.name, Size::new(width, height), self.theme.ascii)
    }

    /// The width that the tag needs at a height.
    pub fn width_at(&self, height: u16) -> u16 {
        match self.letters(Size::new(u16::MAX, height)) {
            Some(letters) => {
                cells(self.plain_text().width()).max(letters.size().width) + 2 * PADDING
            }
            None => cells(self.plain_text().width()) + 2 * height,
        }
    }

    /// The tallest tag that fits in `room` without cutting the name, or else one row.
    pub fn size_in(&self, room: Size) -> Size {
        let sizes = HEIGHTS.map(|height| Size::new(self.width_at(height), height));
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        sizes.into_iter().find(fits).unwrap_or(Size::new(room.width, 1))
    }
}

impl Widget for &NameTag {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Stock { paper, black: ink, .. } = self.stock();
        let style = ink.on(paper).bold();
        fill(area, paper.fill(), buf);
        let row = match self.letters(area.as_size()) {
            // The top row still has the name as text, in its own spelling and for a screen reader.
            Some(letters) => {
                letters.print(ink, paper, area, buf);
                Rect { height: 1, ..area }
            }
            None => area.centered_vertically(Length(1)),
        };
        let text = clip(&self.plain_text(), area.width.into());
        Line::from(Span::styled(text, style)).centered().render(row, buf);
    }
}

/// Tags in centred rows, all of the largest height at which they fit. If even one row each is too
/// much, the last ones are counted instead.
pub(in crate::tui) struct NameWall(pub Vec<NameTag>);

impl NameWall {
    /// Whether every name is drawn in large letters in an area of this size.
    pub fn is_large_in(&self, room: Size) -> bool {
        self.height_in(room) > 1 && self.0.iter().all(NameTag::has_large_letters)
    }

    /// The rows that it needs to show every name, as plain text.
    pub fn fewest_rows(&self, width: u16) -> u16 {
        cells(self.rows(1, width).len())
    }

    fn height_in(&self, room: Size) -> u16 {
        let fits = |&height: &u16| {
            let rows = cells(self.rows(height, room.width).len());
            let is_whole = self.0.iter().all(|tag| tag.width_at(height) <= room.width);
            is_whole && rows.saturating_mul(height + 1) <= room.height + 1
        };
        // Measuring large letters is slow, so skip the heights that even plain names would
        // overflow.
        let fewest_rows = self.fewest_rows(room.width);
        let may_fit = |&height: &u16| fewest_rows.saturating_mul(height + 1) <= room.height + 1;
        HEIGHTS.into_iter().filter(may_fit).find(fits).unwrap_or(1)
    }

    fn rows(&self, height: u16, width: u16) -> Vec<Vec<&NameTag>> {
        let mut rows: Vec<Vec<&NameTag>> = Vec::new();
        let mut left = 0;
        for tag in &self.0 {
            let needed = tag.width_at(height) + gap(height);
            if needed > left {
                rows.push(Vec::new());
                left = width + gap(height);
            }
            left = left.saturating_sub(needed);
            rows.last_mut().into_iter().for_each(|row| row.push(tag));
        }
        rows
    }
}

fn gap(height: u16) -> u16 {
    if height > 1 { 2 } else { 1 }
}

impl Widget for &NameWall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        /// Room for the count of those that do not fit, such as ` +12`.
        const COUNT_WIDTH: u16 = 4;
        let height = self.height_in(area.as_size());
        let overflows = self.rows(height, area.width).len() > area.height.into();
        let width = area.width.saturating_sub(if overflows { COUNT_WIDTH } else { 0 });
        let mut rows = self.rows(height, width);
        rows.truncate(area.height.into());
        let has_air = cells(rows.len()) * (height + 1) <= area.height + 1;
        let heights = Layout::vertical(vec![Length(height); rows.len()]);
        let wall = Rect { width, ..area };
        let places = wall.layout_vec(&heights.spacing(u16::from(has_air)).flex(Flex::Center));
        for (row, place) in rows.iter().zip(places) {
            let widths = Layout::horizontal(row.iter().map(|tag| Length(tag.width_at(height))));
            let places = place.layout_vec(&widths.spacing(gap(height)).flex(Flex::Center));
            for (tag, place) in row.iter().zip(places) {
                tag.render(place, buf);
            }
        }
        let left_out = self.0.len() - rows.iter().map(Vec::len).sum::<usize>();
        if let Some(last_row) = area.rows().next_back().filter(|_| left_out > 0) {
            Line::from(format!("+{left_out}")).right_aligned().render(last_row, buf);
        }
    }
}
