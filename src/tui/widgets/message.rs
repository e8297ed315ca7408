//! A message, with a symbol in front so that its tone shows without colour too.

use ratatui::text::{Span, Text};

use crate::text::{Message, Tone};
use crate::tui::theme::Theme;
use crate::tui::wrap::hanging;

/// The message, wrapped to `width`.
pub(in crate::tui) fn note(
    Message { tone, text }: &Message,
    width: u16,
    theme: Theme,
) -> Text<'static> {
    let padding = if width < 50 { "" } else { " " };
    let badge =
        Span::styled(format!("{padding}{}{padding}", tone.symbol()), theme.chip(*tone).bold());
    let (lead, style) = match tone {
        Tone::Quiet => (vec![], theme.quiet()),
        Tone::Good => (vec![badge, " ".into()], theme.tone(*tone).bold()),
        _ => (vec![badge, " ".into()], theme.strong().not_bold()),
    };
    hanging(lead, text, style, width).into()
}
