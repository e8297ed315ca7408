//! Wraps text into styled lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use super::view::cells;
use crate::text::{pad, wrap};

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

/// (tag, text) pairs as two quiet columns, in which the text wraps.
pub(super) fn tagged(items: &[(String, String)], width: u16, theme: Theme) -> Vec<Line<'static>> {
    let indent = items.iter().map(|(tag, _)| tag.width() + 2).max().unwrap_or(0);
    let lines = |(tag, text): &(String, String)| {
        hanging(Span::styled(pad(tag, indent), theme.quiet().bold()), text, theme.quiet(), width)
    };
    items.iter().flat_map(lines).collect()
}
