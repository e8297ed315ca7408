//! The filled background of the answer box or a button.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::paint::{fill, halves};
use crate::tui::theme::{Paint, Theme};

/// Given three rows, it fills the middle one and half of each of the others.
pub(super) struct Slab {
    pub paper: Paint,
    /// The style of the outline that is drawn instead if `paper` is the table's own colour.
    pub border: Style,
    pub theme: Theme,
}

impl Slab {
    /// The row for its text.
    pub fn inner(area: Rect) -> Rect {
        let margin = if area.height >= 3 { 1 + u16::from(area.width > 12) } else { 0 };
        area.centered_vertically(Constraint::Length(1)).inner(Margin::new(margin, 0))
    }
}

impl Widget for Slab {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let table = self.theme.palette.table;
        let is_tall = area.height >= 3;
        if self.paper == table && is_tall {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            return outline.border_style(self.border).render(area, buf);
        }
        fill(area, self.paper.fill(), buf);
        if is_tall && !self.theme.ascii {
            halves(Rect { height: 1, ..area }, table, self.paper, buf);
            halves(Rect { y: area.bottom() - 1, height: 1, ..area }, self.paper, table, buf);
        }
    }
}
