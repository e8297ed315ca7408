//! The hands that a seat has won from the pack, fanned out face down.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::paint::fill_with;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

pub(in crate::tui) struct Pile {
    pub hands: usize,
    /// How many hands the whole pack has. The pile is spaced so that it could hold most of them.
    pub of: usize,
    pub theme: Theme,
}

impl Widget for Pile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let back = self.theme.palette.back;
        let (style, width) = (back.black.on(back.paper), (area.height * 2) | 1);
        let pitch = (area.width / cells(self.of * 2 / 3).max(1)).clamp(1, width + 1);
        for hand in 0..cells(self.hands) {
            let card = Rect { x: area.x + hand * pitch, width, ..area }.intersection(area);
            fill_with(' ', card, style, buf);
            fill_with('│', Rect { width: 1, ..card }.intersection(area), style, buf);
            let middle = Rect::new(card.x + width / 2, card.y + card.height / 2, 1, 1);
            fill_with('♦', middle.intersection(area), style, buf);
        }
    }
}
