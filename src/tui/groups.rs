//! Choices in titled groups: a panel for each where there is room, and otherwise one list.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding};

use super::page::{Page, sheet};
use super::selection::Selection;
use super::view::{View, cells};
use super::widgets::Row;

pub(super) struct Groups<'a> {
    pub groups: Vec<(&'static str, Vec<Row>)>,
    pub selection: &'a mut Selection,
}

impl Groups<'_> {
    pub fn draw_in_panels(self, panels: impl IntoIterator<Item = Rect>, view: &mut View) {
        for ((title, rows), panel) in self.groups.into_iter().zip(panels) {
            let block = sheet(title, panel, view);
            view.render_choices(block, rows, &mut Selection::at(self.selection.index), panel);
        }
    }

    /// Returns the page, whose picture and caption are still to be drawn.
    pub fn draw_as_list(self, caption_rows: u16, view: &mut View, area: Rect) -> Page {
        let with_heading = |(title, rows)| [Row::heading(title)].into_iter().chain(rows);
        let rows: Vec<Row> = self.groups.into_iter().flat_map(with_heading).collect();
        let page = Page::new(area, 48, cells(rows.len()), caption_rows);
        let block = Block::new().style(view.theme.surface()).padding(Padding::right(1));
        view.render_choices(block, rows, self.selection, page.body);
        page
    }
}
