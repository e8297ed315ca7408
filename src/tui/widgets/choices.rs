//! A list to choose from, in which some rows are settings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, HighlightSpacing, List, ListState, StatefulWidget};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use super::pane::scrollbar;
use crate::text::{clip, pad};
use crate::tui::action::Action;
use crate::tui::theme::Theme;
use crate::tui::view::{Buttons, cells};

const POINTER: &str = "▸ ";
const NARROWEST_VALUE: usize = 10;
/// The columns that a setting's two arrows take, with the spaces beside them.
const ARROWS: usize = 5;

pub(in crate::tui) struct Row {
    /// The index for `Action::Choose` when it is clicked. A heading has none.
    index: Option<usize>,
    name: String,
    beside: String,
    is_setting: bool,
}

impl Row {
    pub fn heading(name: &str) -> Self {
        Self { index: None, ..Self::new(0, name) }
    }

    pub fn new(index: usize, name: impl Into<String>) -> Self {
        Self { index: Some(index), name: name.into(), beside: String::new(), is_setting: false }
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { beside: note.into(), ..self }
    }

    pub fn set_to(self, value: impl AsRef<str>) -> Self {
        Self { is_setting: true, ..self.noting(value.as_ref()) }
    }

    /// What the name leaves of `width`. In a narrow window the value is clipped, and not the name.
    fn room_for_value(&self, width: usize) -> usize {
        width.saturating_sub(self.name.width() + 1 + ARROWS).max(NARROWEST_VALUE)
    }
}

pub(in crate::tui) struct Choices<'a> {
    pub block: Block<'a>,
    pub rows: Vec<Row>,
    pub selected: usize,
    /// The first row in view. It changes only as needed to keep the selected row visible.
    pub offset: &'a mut usize,
    pub theme: Theme,
}

impl StatefulWidget for Choices<'_> {
    type State = Buttons;

    fn render(self, area: Rect, buf: &mut Buffer, buttons: &mut Buttons) {
        let theme = self.theme;
        let inner = self.block.inner(area);
        let width = usize::from(inner.width).saturating_sub(POINTER.width());
        let settings = self.rows.iter().filter(|row| row.is_setting);
        // Values share one width, so that an arrow stays under the mouse as its value changes.
        let widest =
            settings.clone().map(|row| row.beside.width()).fold(NARROWEST_VALUE, usize::max);
        let shared = settings.map(|row| row.room_for_value(width)).fold(widest, usize::min);
        let value_width = |row: &Row| row.beside.width().min(row.room_for_value(width)).max(shared);
        let line = |row: &Row| {
            let beside = match row.is_setting {
                true => {
                    let value = clip(&row.beside, value_width(row));
                    let value = value.unicode_pad(value_width(row), Alignment::Center, false);
                    format!("‹ {value} › ")
                }
                false => {
                    let room = width.saturating_sub(row.name.width() + 2).max(width / 3);
                    format!("{} ", clip(&row.beside, room))
                }
            };
            let room = width.saturating_sub(beside.width());
            let name = pad(&clip(&row.name, room), room);
            let (name_style, beside_style) = match (row.index, row.is_setting) {
                (None, _) => (theme.accent().bold(), theme.quiet()),
                (_, true) => (theme.strong().not_bold(), theme.accent()),
                (_, false) => (theme.strong().not_bold(), theme.quiet()),
            };
            Line::from(vec![Span::styled(name, name_style), Span::styled(beside, beside_style)])
        };
        let selected = self.rows.iter().position(|row| row.index == Some(self.selected));
        let offset = (*self.offset).min(self.rows.len().saturating_sub(inner.height.into()));
        let mut state = ListState::default().with_offset(offset).with_selected(selected);
        let list = List::new(self.rows.iter().map(line))
            .block(self.block)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme.selected().bold())
            .scroll_padding(1);
        list.render(area, buf, &mut state);
        *self.offset = state.offset();

        for (row, place) in self.rows.iter().skip(state.offset()).zip(inner.rows()) {
            let Some(index) = row.index else { continue };
            if index == self.selected {
                buttons.selected = Some(place.as_position());
            }
            if row.is_setting {
                let x = place.right().saturating_sub(cells(value_width(row)) + 6);
                buttons.add(Rect { x, width: 3, ..place }, Action::ChooseBackward(index));
            }
            buttons.add(place, Action::Choose(index));
        }
        let rows = self.rows.len();
        let in_view = state.offset()..rows.min(state.offset() + usize::from(inner.height));
        let track = Rect { y: inner.y, height: inner.height, ..area };
        scrollbar(in_view, rows, theme, track, buf);
    }
}
