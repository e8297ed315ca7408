//! A lesson's one measure of progress: the stars that are won, and those still to win.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::figure::Figure;
use crate::course::STARS_TO_PASS;
use crate::text::stars;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

pub(in crate::tui) struct Stars {
    pub won: usize,
    pub theme: Theme,
}

impl Stars {
    /// The rows that drawn stars need. With fewer they are text.
    pub const LARGE: u16 = 4;
}

impl Widget for Stars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let palette = self.theme.palette;
        let pitch = Figure::star(true).size().width + 2;
        let fits = area.height >= Self::LARGE && area.width >= pitch * cells(STARS_TO_PASS);
        if !fits || self.theme.ascii {
            let text = Span::styled(stars(self.won), self.theme.accent().bold());
            return Line::from(text).centered().render(area.centered_vertically(Length(1)), buf);
        }
        let places = Layout::horizontal([Length(pitch); STARS_TO_PASS]).flex(Flex::Center);
        for (star, place) in area.layout_vec(&places).into_iter().enumerate() {
            let is_won = star < self.won;
            let ink = if is_won { palette.accent } else { palette.line };
            Figure::star(is_won).print(ink, palette.table, place, buf);
        }
    }
}
