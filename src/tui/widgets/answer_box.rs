//! A line of text being edited.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tui_input::Input;

use crate::parser;
use crate::text::Tone;
use crate::tui::view::{View, cells};

/// Scrolls to keep the caret in view, and puts the real cursor on it: an input method draws there.
/// Returns where the marked spot is.
pub(crate) fn draw_input(
    view: &mut View,
    input: &Input,
    spot: Option<parser::Span>,
    area: Rect,
) -> Rect {
    let spot = spot.unwrap_or_default();
    let part =
        |from: usize, to: usize| input.value().chars().take(to).skip(from).collect::<String>();
    let before = Span::raw(part(0, spot.start));
    let marked =
        Span::styled(part(spot.start, spot.end), view.theme.badge(Tone::Caution).not_bold());
    let scroll = input.visual_scroll(usize::from(area.width).saturating_sub(1));
    let column = |width: usize| area.x + cells(width.saturating_sub(scroll)).min(area.width);
    let (left, right) = (column(before.width()), column(before.width() + marked.width()));
    let line = Line::from(vec![before, marked, Span::raw(part(spot.end, usize::MAX))]);
    view.render(Paragraph::new(line).style(view.theme.strong()).scroll((0, cells(scroll))), area);
    view.frame.set_cursor_position((column(input.visual_cursor()), area.y));
    Rect { x: left, width: right - left, ..area }
}
