//! A lane for each player: a race track with runners and a finish line, or bars for the scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::name_tag::NameTag;
use super::paint::{cell_at, fill, fill_with, halves};
use crate::tui::theme::{Paint, Theme};
use crate::tui::view::cells;

const NARROWEST_COLUMN: u16 = 26;
/// Lanes of this many rows have large letters, large digits and a drawn runner.
const TALL: u16 = 4;

pub(in crate::tui) struct Lane {
    /// `None` for the whole class.
    pub tag: Option<NameTag>,
    /// How far along the lane is, from 0 to 1.
    pub share: f32,
    pub figure: u32,
    /// A few characters after the figure, such as `+3`.
    pub note: String,
}

/// Lanes grow taller when they are few, and go into columns when they are many. Those that still do
/// not fit are left out, from the last.
pub(in crate::tui) struct Lanes {
    pub lanes: Vec<Lane>,
    pub is_race: bool,
    pub theme: Theme,
}

impl Widget for Lanes {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = cells(self.lanes.len()).max(1);
        let columns = count.div_ceil(area.height.max(1)).min(area.width / NARROWEST_COLUMN).max(1);
        let in_column = count.div_ceil(columns).min(area.height);
        let pitch = (area.height + 1) / in_column.max(1);
        let height = if pitch > TALL && area.width / columns >= 56 { TALL } else { 1 };
        let gap = pitch.saturating_sub(height).min(height.div_ceil(2));
        let rows = Layout::vertical(vec![Length(height); in_column.into()]);
        let rows = rows.spacing(gap).flex(Flex::Center);
        let columns = Layout::horizontal(vec![Fill(1); columns.into()]).spacing(3);
        let columns = area.layout_vec(&columns);
        let places = columns.into_iter().flat_map(|column| column.layout_vec(&rows));
        let name = self.widest(|lane| lane.tag.as_ref().map_or(0, |tag| tag.width_at(height)));
        for (lane, place) in self.lanes.iter().zip(places) {
            self.lane(lane, name, place, buf);
        }
    }
}

impl Lanes {
    fn widest(&self, width: impl Fn(&Lane) -> u16) -> u16 {
        self.lanes.iter().map(width).max().unwrap_or(0)
    }

    fn lane(&self, lane: &Lane, name_width: u16, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let is_large = area.height == TALL && !theme.ascii;
        let digits = self.widest(|lane| cells(lane.figure.to_string().len()));
        let widths = [
            Length(name_width.min(area.width / 2)),
            Fill(1),
            Length(if is_large { 4 * digits } else { digits }),
            Length(self.widest(|lane| cells(lane.note.width()))),
        ];
        let [name, bar, figure, note] = area.layout(&Layout::horizontal(widths).spacing(1));
        if let Some(tag) = &lane.tag {
            tag.render(name, buf);
        }
        let paint =
            lane.tag.as_ref().map_or(theme.palette.prize, |tag| theme.stock_of(tag.emblem)).paper;
        if self.is_race {
            self.track(lane, paint, bar, buf);
        } else {
            fill_with(if theme.ascii { '.' } else { '─' }, middle(bar), theme.line(), buf);
            fill(Rect { width: lane.reach(bar.width), ..bar }, paint.fill(), buf);
        }
        match Figure::line(&lane.figure.to_string()).filter(|_| is_large) {
            Some(digits) => digits.print(theme.palette.text, theme.palette.table, figure, buf),
            None => Line::styled(lane.figure.to_string(), theme.strong())
                .right_aligned()
                .render(middle(figure), buf),
        }
        Span::styled(lane.note.as_str(), theme.accent().bold()).render(middle(note), buf);
    }

    /// The ground covered so far, the runner, and a chequered finish line.
    fn track(&self, lane: &Lane, paint: Paint, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let [course, finish] = area.layout(&Layout::horizontal([Fill(1), Length(2)]));
        let is_drawn = area.height == TALL && !theme.ascii;
        let runner_width = if is_drawn { Figure::runner().size().width } else { 3 };
        let run = lane.reach(course.width.saturating_sub(runner_width));
        let ground = course.rows().next_back().unwrap_or_default();
        fill_with(if theme.ascii { '.' } else { '─' }, ground, theme.line(), buf);
        let trail = paint.on(theme.palette.table);
        fill_with(if theme.ascii { '=' } else { '━' }, Rect { width: run, ..ground }, trail, buf);

        let runner = Rect { x: course.x + run, width: runner_width, ..course }.intersection(course);
        match &lane.tag {
            _ if is_drawn => Figure::runner().print(paint, theme.palette.table, runner, buf),
            Some(tag) => {
                let stock = theme.stock_of(tag.emblem);
                let style = stock.black.on(stock.paper);
                Span::styled(format!(" {} ", tag.symbol()), style).render(middle(runner), buf);
            }
            None => fill(runner, paint.fill(), buf),
        }
        let card = theme.palette.card;
        for at in finish.positions() {
            match (theme.ascii, at.x == finish.x) {
                (true, _) => fill_with('#', cell_at(at.x, at.y), theme.strong(), buf),
                (false, true) => halves(cell_at(at.x, at.y), card.paper, card.black, buf),
                (false, false) => halves(cell_at(at.x, at.y), card.black, card.paper, buf),
            }
        }
    }
}

impl Lane {
    fn reach(&self, length: u16) -> u16 {
        (f32::from(length) * self.share.clamp(0.0, 1.0)).round() as u16
    }
}

fn middle(area: Rect) -> Rect {
    area.centered_vertically(Length(1))
}
