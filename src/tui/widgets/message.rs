//! A message, with a badge for its tone.

use ratatui::text::{Line, Span};

use crate::text::{Message, Tone};
use crate::tui::theme::Theme;
use crate::tui::view::wrap;

pub(crate) fn message_lines(message: &Message, width: u16, theme: Theme) -> Vec<Line<'static>> {
    if message.tone == Tone::Quiet {
        return wrap(&message.text, width)
            .into_iter()
            .map(|text| Line::styled(text, theme.quiet()))
            .collect();
    }
    let mut badge =
        Some(Span::styled(format!(" {} ", message.tone.symbol()), theme.badge(message.tone)));
    let line =
        |text| Line::from(vec![badge.take().unwrap_or("   ".into()), " ".into(), Span::raw(text)]);
    wrap(&message.text, width.saturating_sub(4)).into_iter().map(line).collect()
}
