//! Buttons in a row.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::slab::Slab;
use crate::tui::action::Action;
use crate::tui::theme::Theme;
use crate::tui::view::{Buttons, cells};

pub(in crate::tui) struct Button {
    pub caption: String,
    pub action: Action,
    /// Highlighted, as the chosen sign or the button to press next.
    pub is_lit: bool,
}

impl Button {
    pub fn new(caption: impl Into<String>, action: Action) -> Self {
        Self { caption: caption.into(), action, is_lit: false }
    }

    /// The lit button that acts as Enter.
    pub fn onward(caption: &str) -> Self {
        Self::new(format!("{caption} ▸"), Action::Confirm).lit()
    }

    pub fn lit(self) -> Self {
        Self { is_lit: true, ..self }
    }
}

/// Left-aligned buttons, one column apart.
pub(in crate::tui) struct ButtonRow {
    buttons: Vec<Button>,
    /// The size of the row that they share with the answer box. A larger one gives wider buttons.
    row: Size,
    theme: Theme,
}

impl ButtonRow {
    pub fn new(buttons: Vec<Button>, row: Rect, theme: Theme) -> Self {
        Self { buttons, row: row.as_size(), theme }
    }

    fn width_of(&self, button: &Button) -> u16 {
        let caption = cells(button.caption.width());
        match (self.row.width, self.row.height) {
            (70.., 3..) => (caption + 4).max(5 + self.row.width / 90 * 2),
            (50.., _) | (_, 3..) => {
                caption + 2 + 2 * u16::from(caption == 1 && self.row.width >= 50)
            }
            _ => caption.max(3),
        }
    }

    /// The part of `area` that puts the buttons in its middle.
    pub fn centred_in(&self, area: Rect) -> Rect {
        let [_, buttons] = self.split(area);
        area.centered_horizontally(Constraint::Length(buttons.width))
    }

    /// Splits `area` into the answer box's part, and the buttons' part on its right.
    pub fn split(&self, area: Rect) -> [Rect; 2] {
        let taken: u16 = self.buttons.iter().map(|button| self.width_of(button) + 1).sum();
        let widths = [Constraint::Fill(1), Constraint::Length(taken.saturating_sub(1))];
        area.layout(&Layout::horizontal(widths).spacing(taken.min(1)))
    }
}

impl StatefulWidget for ButtonRow {
    type State = Buttons;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Buttons) {
        let theme = self.theme;
        let mut x = area.x;
        for button in &self.buttons {
            let place = Rect { x, width: self.width_of(button), ..area }.intersection(area);
            let stock = match (button.is_lit, theme.is_flat() && area.height >= 3) {
                (true, _) => theme.palette.prize,
                (false, true) => theme.palette.used,
                (false, false) => theme.palette.card,
            };
            Slab { paper: stock.paper, border: theme.strong(), theme }.render(place, buf);
            let caption = Span::styled(&button.caption, stock.black.on(stock.paper).bold());
            let row = Rect { y: Slab::inner(place).y, height: 1, ..place };
            match Figure::line(&button.caption).filter(|_| area.height >= 5 && !theme.ascii) {
                Some(sign) => sign.print(stock.black, stock.paper, place, buf),
                None => Line::from(caption).centered().render(row, buf),
            }
            clicks.add(place, button.action.clone());
            x = place.right() + 1;
        }
    }
}
