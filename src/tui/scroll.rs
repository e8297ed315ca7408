//! How far a pane is scrolled.

use std::ops::Range;

use super::action::Action;

#[derive(Debug, Default)]
pub(super) struct Scroll {
    /// `None` until the player scrolls: till then the pane chooses.
    top: Option<usize>,
    /// As of the last frame.
    in_view: Range<usize>,
}

impl Scroll {
    /// Returns whether the action was one of scrolling.
    pub fn update(&mut self, action: &Action) -> bool {
        let rows = match *action {
            Action::Down(rows) | Action::Wheel(rows) => rows,
            Action::Page(pages) => pages * self.in_view.len().max(1) as isize,
            _ => return false,
        };
        self.top = Some(self.top.unwrap_or(self.in_view.start).saturating_add_signed(rows));
        true
    }

    /// The rows in view, of `rows` in all, in a pane of `height`.
    pub fn settle(&mut self, rows: usize, height: u16, chosen_top: usize) -> Range<usize> {
        let height = usize::from(height).min(rows);
        let top = self.top.unwrap_or(chosen_top).min(rows - height);
        self.top = self.top.map(|_| top);
        self.in_view = top..top + height;
        self.in_view.clone()
    }
}
