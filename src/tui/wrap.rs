//! Wraps text into styled lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::view::cells;
pub(super) use crate::text::wrap;

/// Wraps `text` with a hanging indent: `lead` starts the first line, and spaces the others.
pub(super) fn hanging(
    lead: impl Into<Line<'static>>,
    text: &str,
    style: Style,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lead = lead.into();
    let indent = lead.width();
    let line =
        |text| std::mem::replace(&mut lead, " ".repeat(indent).into()) + Span::styled(text, style);
    wrap(text, width.saturating_sub(cells(indent))).into_iter().map(line).collect()
}
