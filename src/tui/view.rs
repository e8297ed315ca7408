//! What every screen draws with, and what it reports back for the next event.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{
    Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, Widget,
};

use super::action::Action;
use super::theme::Theme;
pub(super) use super::wrap::wrap;
use crate::language::Lang;

/// Facts that only the layout knows.
#[derive(Debug, Default)]
pub(super) struct Drawn {
    pub shows_cards: bool,
    pub lacks_room: bool,
    buttons: Vec<(Rect, Action)>,
    /// The rows in view of whatever scrolls, and how many it has.
    rows_in_view: Range<usize>,
    rows: usize,
}

impl Drawn {
    pub fn button_at(&self, position: Position) -> Option<Action> {
        self.buttons
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|(_, action)| action.clone())
    }

    pub fn scrolled_by(&self, rows: isize) -> usize {
        let last_top = self.rows.saturating_sub(self.rows_in_view.len());
        self.rows_in_view.start.saturating_add_signed(rows).min(last_top)
    }

    pub fn paged_by(&self, pages: isize) -> usize {
        self.scrolled_by(pages * self.rows_in_view.len().max(1) as isize)
    }
}

pub(super) struct View<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub theme: Theme,
    pub lang: Lang,
    pub drawn: Drawn,
}

impl View<'_, '_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area.intersection(self.frame.area()));
    }

    pub fn button(&mut self, area: Rect, action: Action) {
        self.drawn.buttons.push((area, action));
    }

    pub fn panel(&self, title: &str) -> Block<'static> {
        let title = Line::styled(format!(" {title} "), Style::reset().patch(self.theme.strong()));
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.faint())
            .padding(Padding::horizontal(1))
            .title(title)
    }

    /// Settles which of `rows` are in view in `inner`, and draws a bar down the right of `outer`.
    pub fn window(&mut self, rows: usize, top: usize, inner: Rect, outer: Rect) -> Range<usize> {
        let height = usize::from(inner.height).min(rows);
        let top = top.min(rows - height);
        let track =
            Rect { y: inner.y, height: inner.height, ..outer }.intersection(self.frame.area());
        if height < rows && !track.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .track_style(self.theme.faint())
                .thumb_style(self.theme.accent());
            let mut state = ScrollbarState::new(rows - height + 1).position(top);
            self.frame.render_stateful_widget(bar, track, &mut state);
        }
        (self.drawn.rows_in_view, self.drawn.rows) = (top..top + height, rows);
        top..top + height
    }

    /// Draws lines in a block, scrolled to `top`. Returns each row in view and where it is.
    pub fn scrolled(
        &mut self,
        block: Block,
        lines: Vec<Line>,
        top: usize,
        area: Rect,
    ) -> Vec<(usize, Rect)> {
        let inner = block.inner(area);
        self.render(block, area);
        let window = self.window(lines.len(), top, inner, area);
        let shown: Vec<Line> = lines.into_iter().skip(window.start).take(window.len()).collect();
        self.render(Paragraph::new(shown), inner);
        window.zip(inner.rows()).collect()
    }
}

/// The top row that keeps `row` near the middle of a block of `area`.
pub(super) fn top_around(row: usize, area: Rect) -> usize {
    row.saturating_sub(usize::from(area.height.saturating_sub(2)) / 2)
}

/// A width or a count as a number of cells.
pub(super) fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
