//! How far a pane is scrolled.

use std::ops::Range;

use super::action::Action;

#[derive(Debug, Default)]
pub(super) struct Scroll {
    top: usize,
    /// How many rows the last frame showed.
    height: usize,
    /// The player has scrolled, so the pane no longer keeps its own focus in view.
    is_free: bool,
}

impl Scroll {
    /// Returns whether the action was one of scrolling.
    pub fn update(&mut self, action: &Action) -> bool {
        let rows = match *action {
            Action::Down(rows) | Action::Wheel(rows) => rows,
            Action::Page(pages) => pages * self.height.max(1) as isize,
            _ => return false,
        };
        self.top = self.top.saturating_add_signed(rows);
        self.is_free = true;
        true
    }

    pub fn follow_focus(&mut self) {
        self.is_free = false;
    }

    /// Fits the scroll position to `rows` lines in a pane of `height`, and returns those in view.
    pub fn settle(&mut self, rows: usize, height: u16, focus: Range<usize>) -> Range<usize> {
        self.height = usize::from(height).min(rows);
        if !self.is_free {
            self.top = self.top.max(focus.end.saturating_sub(self.height)).min(focus.start);
        }
        self.top = self.top.min(rows - self.height);
        self.in_view()
    }

    pub fn in_view(&self) -> Range<usize> {
        self.top..self.top + self.height
    }
}
