//! Short notes for a pane, each wrapped beside its tag.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use super::view::cells;
use super::wrap::wrap;
use crate::text::{Tone, pad};

pub(super) fn tagged(
    items: &[(String, String)],
    width: u16,
    theme: Theme,
    tone: Tone,
) -> Vec<Line<'static>> {
    let indent = items.iter().map(|(tag, _)| tag.width() + 2).max().unwrap_or(0);
    let style = if tone == Tone::Quiet { theme.quiet() } else { theme.strong().not_bold() };
    let lines = |(tag, text): &(String, String)| {
        let tags = [tag.clone()].into_iter().chain(std::iter::repeat(String::new()));
        tags.zip(wrap(text, width.saturating_sub(cells(indent)))).map(|(tag, text)| {
            Line::from(vec![
                Span::styled(pad(&tag, indent), theme.tone(tone).bold()),
                Span::styled(text, style),
            ])
        })
    };
    items.iter().flat_map(lines).collect()
}
