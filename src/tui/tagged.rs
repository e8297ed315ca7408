//! (tag, text) pairs for a pane, as two columns in which the text wraps.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use super::wrap::hanging;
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
        hanging(Span::styled(pad(tag, indent), theme.tone(tone).bold()), text, style, width)
    };
    items.iter().flat_map(lines).collect()
}
