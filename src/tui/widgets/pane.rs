//! Lines that scroll, under a title.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, BorderType, Borders, Padding, Scrollbar, ScrollbarOrientation, ScrollbarState,
    StatefulWidget, Widget,
};

use crate::tui::scroll::Scroll;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

const FEWEST_ROWS: usize = 3;

/// A title on a rule, with no other border. An area of one row gets neither.
pub(in crate::tui) fn panel(title: &str, area: Rect, theme: Theme) -> Block<'static> {
    let title = Span::styled(format!(" {title} "), theme.strong().not_dim());
    let block = Block::new().border_type(BorderType::Rounded).border_style(theme.line());
    match area.height {
        ..=1 => block,
        _ => block.borders(Borders::TOP).title(title).padding(Padding::horizontal(1)),
    }
}

pub(in crate::tui) struct Pane<'a> {
    pub block: Block<'a>,
    pub lines: Vec<Line<'a>>,
    /// The rows to keep in view until the player scrolls.
    pub focus: std::ops::Range<usize>,
    pub theme: Theme,
}

impl StatefulWidget for Pane<'_> {
    type State = Scroll;

    /// It is only as tall as its lines, so that it is never a large empty box.
    fn render(self, mut area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        area.height -=
            self.block.inner(area).height.saturating_sub(cells(self.lines.len().max(FEWEST_ROWS)));
        let (inner, rows) = (self.block.inner(area), self.lines.len());
        self.block.render(area, buf);
        let in_view = scroll.settle(rows, inner.height, self.focus);
        Text::from_iter(self.lines.into_iter().take(in_view.end).skip(in_view.start))
            .render(inner, buf);
        let track = Rect { y: inner.y, height: inner.height, ..area };
        ScrollMark { in_view, rows, theme: self.theme }.render(track, buf);
    }
}

/// A bar down the right of its area, if there is more than is in view.
pub(in crate::tui) struct ScrollMark {
    pub in_view: std::ops::Range<usize>,
    pub rows: usize,
    pub theme: Theme,
}

impl Widget for ScrollMark {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hidden = self.rows - self.in_view.len();
        if hidden > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .thumb_symbol(if self.theme.ascii { "#" } else { "┃" })
                .track_style(self.theme.line())
                .thumb_style(self.theme.accent());
            bar.render(
                area,
                buf,
                &mut ScrollbarState::new(hidden + 1).position(self.in_view.start),
            );
        }
    }
}
