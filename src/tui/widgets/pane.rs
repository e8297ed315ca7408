//! Lines that scroll, under a title.

use std::ops::Range;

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
        // The last column is for the scrollbar, which would otherwise hide a digit.
        ..=1 => block.padding(Padding::right(1)),
        _ => block.borders(Borders::TOP).title(title).padding(Padding::horizontal(1)),
    }
}

pub(in crate::tui) struct Pane<'a> {
    pub block: Block<'a>,
    pub lines: Vec<Line<'a>>,
    /// The rows to keep in view until the player scrolls.
    pub focus: Range<usize>,
    pub theme: Theme,
}

impl StatefulWidget for Pane<'_> {
    type State = Scroll;

    /// Shrinks to the height of its lines, so that it is never a large empty box.
    fn render(self, mut area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        area.height -=
            self.block.inner(area).height.saturating_sub(cells(self.lines.len().max(FEWEST_ROWS)));
        let inner = self.block.inner(area);
        let rows = self.lines.len();
        self.block.render(area, buf);
        let in_view = scroll.settle(rows, inner.height, self.focus);
        Text::from_iter(self.lines.into_iter().take(in_view.end).skip(in_view.start))
            .render(inner, buf);
        let track = Rect { y: inner.y, height: inner.height, ..area };
        scrollbar(in_view, rows, self.theme, track, buf);
    }
}

/// Draws a scrollbar down the right of `area`, unless all of the `rows` are in view.
pub(in crate::tui) fn scrollbar(
    in_view: Range<usize>,
    rows: usize,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
) {
    let hidden = rows - in_view.len();
    if hidden > 0 && !area.is_empty() {
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .thumb_symbol(if theme.ascii { "#" } else { "┃" })
            .track_style(theme.line())
            .thumb_style(theme.accent())
            .render(area, buf, &mut ScrollbarState::new(hidden + 1).position(in_view.start));
    }
}
