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
use super::scroll::Scroll;
use super::theme::Theme;
pub(super) use super::wrap::wrap;
use crate::language::Lang;

/// What can be clicked in a frame.
#[derive(Debug, Default)]
pub(super) struct Buttons(Vec<(Rect, Action)>);

impl Buttons {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    pub fn at(&self, position: Position) -> Option<Action> {
        self.0.iter().find(|(area, _)| area.contains(position)).map(|(_, action)| action.clone())
    }
}

pub(super) struct View<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub theme: Theme,
    pub lang: Lang,
    pub buttons: Buttons,
}

impl<'a, 'b> View<'a, 'b> {
    pub fn new(frame: &'a mut Frame<'b>, theme: Theme, lang: Lang) -> Self {
        Self { frame, theme, lang, buttons: Buttons::default() }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area.intersection(self.frame.area()));
    }

    pub fn button(&mut self, area: Rect, action: Action) {
        self.buttons.add(area, action);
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
    pub fn window(
        &mut self,
        rows: usize,
        (scroll, top): (&mut Scroll, usize),
        inner: Rect,
        outer: Rect,
    ) -> Range<usize> {
        let window = scroll.settle(rows, inner.height, top);
        let (top, height) = (window.start, window.len());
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
        window
    }

    /// Draws lines in a block, scrolled to `top`. Returns each row in view and where it is.
    pub fn scrolled(
        &mut self,
        block: Block,
        lines: Vec<Line>,
        top: (&mut Scroll, usize),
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
