//! A seat's plate: its name, its score and its claim key.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::card::Look;
use super::paint::fill;
use crate::text::{clip, pad};
use crate::tui::theme::Theme;

pub(in crate::tui) struct Plate {
    pub name: String,
    pub score: String,
    /// The claim key, or why the seat cannot claim. It says in words what `look` says in colour.
    pub status: String,
    pub look: Look,
    pub theme: Theme,
}

impl Widget for Plate {
    /// In two rows: the name, and under it the status and the score.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let stock = self.look.stock(self.theme.palette);
        let ink = stock.black.on(stock.paper);
        fill(area, stock.paper.fill(), buf);
        let inner =
            area.inner(Margin::new(u16::from(area.width > 12), area.height.saturating_sub(2) / 2));
        let room = usize::from(inner.width).saturating_sub(self.score.width());
        let lines = [
            Line::from(Span::styled(clip(&self.name, inner.width.into()), ink.bold())),
            Line::from(vec![
                Span::styled(pad(&clip(&self.status, room), room), ink),
                Span::styled(self.score, ink.bold()),
            ]),
        ];
        for (line, row) in lines.into_iter().zip(inner.rows()) {
            line.render(row, buf);
        }
    }
}
