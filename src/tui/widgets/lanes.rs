//! A bar for each player: a race track, or the scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::paint::{fill, fill_with};
use crate::text::clip;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

const NARROWEST_COLUMN: u16 = 22;
/// Lanes of this many rows have their figure in large digits.
const TALL: u16 = 3;

pub(in crate::tui) struct Lane {
    pub name: String,
    /// How much of the bar is filled, from 0 to 1.
    pub share: f32,
    pub figure: u32,
    /// A few characters after the figure, such as `+3`.
    pub note: String,
}

/// Lanes grow taller when they are few, and go into columns when they are many. Those that still do
/// not fit are left out, from the last.
pub(in crate::tui) struct Lanes {
    pub lanes: Vec<Lane>,
    pub theme: Theme,
}

impl Widget for Lanes {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = cells(self.lanes.len()).max(1);
        let columns = count.div_ceil(area.height.max(1)).min(area.width / NARROWEST_COLUMN).max(1);
        let in_column = count.div_ceil(columns).min(area.height);
        let (height, gap) = match (area.height + 1) / in_column.max(1) {
            4.. if area.width / columns >= 56 => (TALL, 1),
            2.. => (1, 1),
            _ => (1, 0),
        };
        let rows = Layout::vertical(vec![Length(height); in_column.into()])
            .spacing(gap)
            .flex(Flex::Center);
        let columns =
            area.layout_vec(&Layout::horizontal(vec![Fill(1); columns.into()]).spacing(3));
        let places = columns.into_iter().flat_map(|column| column.layout_vec(&rows));
        self.lanes.iter().zip(places).for_each(|(lane, place)| self.lane(lane, place, buf));
    }
}

impl Lanes {
    fn lane(&self, lane: &Lane, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let is_large = area.height == TALL && !self.theme.ascii;
        let widest =
            |width: fn(&Lane) -> usize| cells(self.lanes.iter().map(width).max().unwrap_or(0));
        let name = widest(|lane| lane.name.width()).min(area.width * 2 / 5);
        let figure = widest(|lane| lane.figure.to_string().len()) * if is_large { 4 } else { 1 };
        let widths =
            [Length(name), Fill(1), Length(figure), Length(widest(|lane| lane.note.width()))];
        let [name, bar, figure, note] = area.layout(&Layout::horizontal(widths).spacing(1));
        let middle = |part: Rect| part.centered_vertically(Length(1));

        Span::styled(clip(&lane.name, name.width.into()), theme.strong()).render(middle(name), buf);
        fill_with(if theme.ascii { '.' } else { '─' }, middle(bar), theme.line(), buf);
        let filled = Rect {
            width: (f32::from(bar.width) * lane.share.clamp(0.0, 1.0)).round() as u16,
            ..bar
        };
        fill(filled, theme.palette.prize.paper.fill(), buf);
        match Figure::line(&lane.figure.to_string()).filter(|_| is_large) {
            Some(digits) => digits.print(theme.palette.text, theme.palette.table, figure, buf),
            None => Line::styled(lane.figure.to_string(), theme.strong())
                .right_aligned()
                .render(middle(figure), buf),
        }
        Span::styled(lane.note.as_str(), theme.accent().bold()).render(middle(note), buf);
    }
}
