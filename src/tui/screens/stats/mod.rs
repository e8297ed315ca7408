//! The statistics, where a technique can be picked for a drill. The page is drawn whole, off
//! screen, and scrolls if the window is too short.

mod charts;
mod page;

use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;

use crate::coach::Technique;
use crate::progress::Stats;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells};
use crate::tui::widgets::scrollbar;

pub(super) struct Statistics {
    stats: Stats,
    /// The techniques that have a row.
    techniques: Vec<Technique>,
    selected: usize,
    /// Until the selection has moved, a short window stays at the top of the page.
    has_moved: bool,
    /// As of the last frame.
    is_selection_in_view: bool,
    scroll: Scroll,
}

impl Statistics {
    /// The weakest technique is selected.
    pub fn new(stats: Stats) -> Self {
        let all = stats.techniques.iter().map(|(technique, _)| technique);
        let techniques: Vec<_> = all.filter(|&technique| stats.shows(technique)).collect();
        let weakest = techniques.iter().position(|&t| Some(t) == stats.weakest_technique);
        let selected = weakest.unwrap_or(0);
        let scroll = Scroll::default();
        Self { stats, techniques, selected, has_moved: false, is_selection_in_view: false, scroll }
    }
}

impl Screen for Statistics {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::Progress)
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, PAGE, SCROLL};
        vec![
            ENTER.saying(Label::Drill).essential(),
            SCROLL.saying(Label::Move).essential(),
            PAGE,
            BACK,
        ]
    }

    fn update(&mut self, action: &Action, activity: &mut Activity, _: &mut Session) -> Transition {
        let drill =
            |index: usize| Transition::start(activity.setup().for_drill(self.techniques[index]));
        let next =
            |by| self.selected.checked_add_signed(by).filter(|&to| to < self.techniques.len());
        match *action {
            Action::Confirm if self.is_selection_in_view => return drill(self.selected),
            // The selection is off screen, so scroll to it first. The next Enter starts its drill.
            Action::Confirm => {
                self.has_moved = true;
                self.scroll.follow_focus();
            }
            Action::Choose(index) => return drill(index),
            // Past either end of the techniques, the arrows scroll the page.
            Action::Down(by) if let Some(next) = next(by) => {
                self.selected = next;
                self.has_moved = true;
                self.scroll.follow_focus();
            }
            _ if self.scroll.update(action) => {}
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn draw(&mut self, _: &Activity, _: &Session, view: &mut View, area: Rect) {
        let area = area.centered_horizontally(Max(120));
        // The last column is for the scroll bar.
        let size = (area.width - 1, area.height).into();
        let (page, first_row) =
            page::draw(&self.stats, &self.techniques, self.selected, view, size);
        let rows = page.area.height.into();
        let area = area.centered_vertically(Max(page.area.height));
        let selected_row = usize::from(first_row.y) + self.selected;
        let focus = if self.has_moved { selected_row - 1..selected_row + 2 } else { 0..0 };
        let in_view = self.scroll.settle(rows, area.height, focus);
        self.is_selection_in_view = in_view.contains(&selected_row);
        for (from, y) in in_view.clone().zip(area.y..) {
            for x in 0..page.area.width {
                view.frame.buffer_mut()[(area.x + x, y)] = page[(x, cells(from))].clone();
            }
            let row = Rect { x: area.x + first_row.x, y, ..first_row };
            let index =
                from.checked_sub(first_row.y.into()).filter(|&at| at < self.techniques.len());
            if let Some(index) = index {
                view.buttons.add(row, Action::Choose(index));
            }
            if from == selected_row {
                view.frame.set_cursor_position(row.as_position());
            }
        }
        scrollbar(in_view, rows, view.theme, area, view.frame.buffer_mut());
    }
}
