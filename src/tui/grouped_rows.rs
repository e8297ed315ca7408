//! Choices in titled groups: a panel for each where there is room, and otherwise one list.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, Padding};

use super::page::{Page, sheet};
use super::view::{View, cells};
use super::widgets::{Choices, Row};

pub(super) struct GroupedRows<'a> {
    pub groups: Vec<(&'static str, Vec<Row>)>,
    pub selected: usize,
    /// The first row in view, when they are one list.
    pub offset: &'a mut usize,
}

impl GroupedRows<'_> {
    pub fn draw_in_panels(self, panels: impl IntoIterator<Item = Rect>, view: &mut View) {
        for ((title, rows), panel) in self.groups.into_iter().zip(panels) {
            let block = sheet(title, panel, view);
            let choices =
                Choices { block, rows, selected: self.selected, offset: &mut 0, theme: view.theme };
            view.render_clickable(choices, panel);
        }
    }

    /// Returns the page, whose picture and caption are still to be drawn.
    pub fn draw_as_list(self, caption_rows: u16, view: &mut View, area: Rect) -> Page {
        let with_heading = |(title, rows)| [Row::heading(title)].into_iter().chain(rows);
        let rows: Vec<Row> = self.groups.into_iter().flat_map(with_heading).collect();
        let page = Page::new(area, 48, cells(rows.len()), caption_rows);
        let block = Block::new().style(view.theme.surface()).padding(Padding::right(1));
        let choices = Choices {
            block,
            rows,
            selected: self.selected,
            offset: self.offset,
            theme: view.theme,
        };
        view.render_clickable(choices, page.body);
        page
    }
}
