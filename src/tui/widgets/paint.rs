//! Filled shapes. A whole cell is a coloured space, as block characters leave hairlines in many
//! fonts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::theme::Paint;

pub(in crate::tui) fn fill(area: Rect, style: Style, buf: &mut Buffer) {
    fill_with(' ', area, style, buf);
}

pub(super) fn fill_with(symbol: char, area: Rect, style: Style, buf: &mut Buffer) {
    for position in area.intersection(buf.area).positions() {
        buf[position].set_char(symbol).set_style(style);
    }
}

/// Paints the upper and the lower half of each cell.
pub(super) fn halves(area: Rect, upper: Paint, lower: Paint, buf: &mut Buffer) {
    if upper == lower {
        fill(area, upper.fill(), buf);
    } else {
        fill_with('▀', area, upper.on(lower), buf);
    }
}

pub(super) fn cell_at(x: u16, y: u16) -> Rect {
    Rect::new(x, y, 1, 1)
}
