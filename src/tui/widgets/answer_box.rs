//! The expression box: a prompt, and a line of text after it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::slab::Slab;
use crate::parser;
use crate::text::Tone;
use crate::tui::theme::Theme;
use crate::tui::view::cells;

/// If the prompt leaves fewer columns than this, it is hidden once the text overflows them.
const FEWEST_COLUMNS: u16 = 14;

pub(in crate::tui) struct AnswerBox<'a> {
    pub prompt: String,
    pub tone: Tone,
    /// Scrolled sideways to keep the caret in view.
    pub input: &'a Input,
    /// The characters to highlight as faulty.
    pub spot: Option<parser::Span>,
    /// Dim text after the input, such as its value.
    pub after: String,
    pub theme: Theme,
}

impl<'a> AnswerBox<'a> {
    pub fn new(prompt: String, input: &'a Input, theme: Theme) -> Self {
        Self { prompt, tone: Tone::Hint, input, spot: None, after: String::new(), theme }
    }

    /// Where to put the terminal's cursor. An input method shows its candidates there.
    pub fn caret(&self, area: Rect) -> Position {
        let text = self.text_area(area);
        let column = cells(self.input.visual_cursor().saturating_sub(self.scroll(text)));
        Position::new(text.x + column.min(text.width), text.y)
    }

    fn text_area(&self, area: Rect) -> Rect {
        let inner = Slab::inner(area);
        let prompt = cells(self.prompt.width()) + if area.height >= 3 { 3 } else { 1 };
        let room = inner.width.saturating_sub(prompt);
        if room < FEWEST_COLUMNS && self.input.value().width() >= room.into() {
            return inner;
        }
        Rect { x: inner.right() - room, width: room, ..inner }
    }

    fn scroll(&self, text: Rect) -> usize {
        self.input.visual_scroll(usize::from(text.width).saturating_sub(1 + self.after.width()))
    }
}

impl Widget for AnswerBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, inner, text) = (self.theme, Slab::inner(area), self.text_area(area));
        Slab { paper: theme.palette.surface, border: theme.tone(self.tone), theme }
            .render(area, buf);
        let prompt = Span::styled(&self.prompt, theme.tone(self.tone).bold());
        prompt.render(Rect { width: text.x - inner.x, ..inner }, buf);

        let spot = self.spot.clone().unwrap_or_default();
        let part = |from, to| self.input.value().chars().take(to).skip(from).collect::<String>();
        let line = Line::from(vec![
            Span::styled(part(0, spot.start), theme.strong()),
            Span::styled(part(spot.start, spot.end), theme.chip(Tone::Caution).underlined()),
            Span::styled(part(spot.end, usize::MAX), theme.strong()),
            Span::styled(&self.after, theme.quiet()),
        ]);
        Paragraph::new(line).scroll((0, cells(self.scroll(text)))).render(text, buf);
    }
}
