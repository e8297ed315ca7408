//! The hands that a seat has won from the pack, fanned out face down.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::paint::fill_with;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

pub(in crate::tui) struct WonPile {
    pub hands: usize,
    /// How many hands the whole pack has. Cards are spaced so that two thirds of that many fit, and
    /// move closer together if more are won.
    pub of: usize,
    pub theme: Theme,
}

impl Widget for WonPile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let back = self.theme.palette.back;
        let style = back.black.on(back.paper);
        let width = (area.height * 2) | 1;
        let pitch = (area.width / cells(self.hands.max(self.of * 2 / 3) + 1)).clamp(1, width);
        for hand in 0..cells(self.hands) {
            let card = Rect { x: area.x + hand * pitch, width, ..area }.intersection(area);
            fill_with(' ', card, style, buf);
            fill_with('│', Rect { width: 1, ..card }.intersection(area), style, buf);
            let middle = Rect::new(card.x + width / 2, card.y + card.height / 2, 1, 1);
            fill_with('♦', middle.intersection(area), style, buf);
        }
    }
}
