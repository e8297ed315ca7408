//! The expression box: a prompt, and a line of text after it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::paint::fill_with;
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
        if self.is_large(area) {
            return Position::new(text.x + self.large_width(self.input.cursor()), text.y);
        }
        let column = cells(self.input.visual_cursor().saturating_sub(self.scroll(text)));
        Position::new(text.x + column.min(text.width), text.y)
    }

    /// Whether the text is drawn three rows tall, which needs a tall box and a glyph for all of it.
    fn is_large(&self, area: Rect) -> bool {
        let room = self.text_area(area).width.saturating_sub(cells(self.after.width()) + 2);
        let fits = |figure: Figure| figure.size().width <= room;
        area.height >= 5 && !self.theme.ascii && Figure::line(self.input.value()).is_some_and(fits)
    }

    /// The columns that the first `count` characters take in large type, with the gap after them.
    fn large_width(&self, count: usize) -> u16 {
        let figure = Figure::line(&self.part(0, count));
        figure.map_or(0, |figure| figure.size().width) + u16::from(count > 0)
    }

    fn part(&self, from: usize, to: usize) -> String {
        self.input.value().chars().take(to).skip(from).collect()
    }

    fn render_large(&self, text: Rect, buf: &mut Buffer) {
        let palette = self.theme.palette;
        let spot = self.spot.clone().unwrap_or_default();
        for (place, c) in self.input.value().chars().enumerate() {
            let Some(glyph) = Figure::line(&c.to_string()) else { continue };
            let x = text.x + self.large_width(place);
            let width = glyph.size().width;
            let ink = if spot.contains(&place) { palette.caution } else { palette.text };
            glyph.print(ink, palette.surface, Rect::new(x, text.y - 1, width, 3), buf);
            if spot.contains(&place) {
                let under = Rect::new(x, text.y + 2, width, 1);
                fill_with('^', under, self.theme.chip(Tone::Caution), buf);
            }
        }
        let taken = self.large_width(self.input.value().chars().count());
        let rest = Rect { x: text.x + taken, width: text.width.saturating_sub(taken), ..text };
        Span::styled(&self.after, self.theme.quiet()).render(rest, buf);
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
        let theme = self.theme;
        let inner = Slab::inner(area);
        let text = self.text_area(area);
        Slab { paper: theme.palette.surface, border: theme.tone(self.tone), theme }
            .render(area, buf);
        let prompt = Span::styled(&self.prompt, theme.tone(self.tone).bold());
        prompt.render(Rect { width: text.x - inner.x, ..inner }, buf);

        if self.is_large(area) {
            return self.render_large(text, buf);
        }
        let spot = self.spot.clone().unwrap_or_default();
        let part = |from, to| self.part(from, to);
        let line = Line::from(vec![
            Span::styled(part(0, spot.start), theme.strong()),
            Span::styled(part(spot.start, spot.end), theme.chip(Tone::Caution).underlined()),
            Span::styled(part(spot.end, usize::MAX), theme.strong()),
            Span::styled(&self.after, theme.quiet()),
        ]);
        Paragraph::new(line).scroll((0, cells(self.scroll(text)))).render(text, buf);
    }
}
