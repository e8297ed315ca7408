//! A message, with a badge that carries its tone where there is no colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::text::{Message, Tone};
use crate::tui::theme::Theme;
use crate::tui::view::cells;
use crate::tui::wrap::wrap;

/// Wrapped to a width.
#[derive(Default)]
pub(in crate::tui) struct Note(Vec<Line<'static>>);

impl Note {
    pub fn new(Message { tone, text }: &Message, width: u16, theme: Theme) -> Self {
        let badge = match tone {
            Tone::Quiet => String::new(),
            _ if width < 50 => tone.symbol().to_string(),
            _ => format!(" {} ", tone.symbol()),
        };
        let indent = badge.chars().count() + usize::from(!badge.is_empty());
        let style = match tone {
            Tone::Quiet => theme.quiet(),
            Tone::Good => theme.tone(*tone).bold(),
            Tone::Bad | Tone::Caution | Tone::Hint => theme.strong().not_bold(),
        };
        let mut badge = Some(Span::styled(badge, theme.chip(*tone).bold()));
        let line = |text| {
            let badge = badge.take().unwrap_or_default();
            let gap = " ".repeat(indent - badge.width());
            Line::from(vec![badge, gap.into(), Span::styled(text, style)])
        };
        Self(wrap(text, width.saturating_sub(cells(indent))).into_iter().map(line).collect())
    }

    pub fn height(&self) -> u16 {
        cells(self.0.len())
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl Widget for Note {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Text::from(self.0).render(area, buf);
    }
}
