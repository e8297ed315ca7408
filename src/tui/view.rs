//! What every screen draws with.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::action::Action;
use super::scroll::Scroll;
use super::theme::Theme;
use super::widgets::{AnswerBox, Button, ButtonRow, Pane, Spread, Sprite};
use crate::language::Lang;

/// The clickable areas of a frame, each with its action.
#[derive(Debug, Default)]
pub(super) struct Buttons {
    areas: Vec<(Rect, Action)>,
    /// Set by a widget that has a selection. The terminal's cursor goes there, for screen readers.
    pub selected: Option<Position>,
}

impl Buttons {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.areas.push((area, action));
    }

    pub fn at(&self, position: Position) -> Option<Action> {
        self.areas
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|(_, action)| action.clone())
    }
}

pub(super) struct View<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub theme: Theme,
    pub lang: Lang,
    pub buttons: Buttons,
}

impl<'a, 'b> View<'a, 'b> {
    pub fn new(frame: &'a mut Frame<'b>, theme: Theme, lang: Lang) -> Self {
        Self { frame, theme, lang, buttons: Buttons::default() }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area.intersection(self.frame.area()));
    }

    /// Draws a box that is being typed in, and puts the terminal's cursor at its caret.
    pub fn render_focused(&mut self, text_box: AnswerBox, area: Rect) {
        self.frame.set_cursor_position(text_box.caret(area));
        self.render(text_box, area);
    }

    /// Draws `buttons` at the right of `area`, and returns what is left for a box.
    pub fn render_buttons(&mut self, buttons: Vec<Button>, area: Rect) -> Rect {
        let buttons = ButtonRow::new(buttons, area, self.theme);
        let [rest, button_area] = buttons.split(area);
        self.render_clickable(buttons, button_area);
        rest
    }

    pub fn render_centred_buttons(&mut self, buttons: Vec<Button>, area: Rect) {
        let buttons = ButtonRow::new(buttons, area, self.theme);
        let middle = buttons.centred_in(area);
        self.render_clickable(buttons, middle);
    }

    /// Draws a row with one place for each card.
    pub fn render_cards(&mut self, sprites: &[Sprite], area: Rect) {
        self.render_clickable(Spread { sprites, places: sprites.len(), theme: self.theme }, area);
    }

    /// Draws lines that stay at their top until the player scrolls them.
    pub fn render_pane(&mut self, block: Block, lines: Vec<Line>, area: Rect, scroll: &mut Scroll) {
        self.render_with(Pane { block, lines, focus: 0..0, theme: self.theme }, area, scroll);
    }

    pub fn render_with<W: StatefulWidget>(&mut self, widget: W, area: Rect, state: &mut W::State) {
        self.frame.render_stateful_widget(widget, area.intersection(self.frame.area()), state);
    }

    pub fn render_clickable(&mut self, widget: impl StatefulWidget<State = Buttons>, area: Rect) {
        let area = area.intersection(self.frame.area());
        self.frame.render_stateful_widget(widget, area, &mut self.buttons);
        if let Some(selected) = self.buttons.selected.take() {
            self.frame.set_cursor_position(selected);
        }
    }
}

/// A width or a count as a number of cells.
pub(super) fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
