//! The statistics. The page is drawn whole, off screen, and scrolls if the window is too short.

mod charts;
mod page;

use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;

use crate::game::Mode;
use crate::progress::Stats;
use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::{View, cells};
use crate::tui::widgets::scrollbar;

pub(super) struct Statistics {
    stats: Stats,
    scroll: Scroll,
}

impl Statistics {
    pub fn new(stats: Stats) -> Self {
        Self { stats, scroll: Scroll::default() }
    }
}

impl Screen for Statistics {
    fn commands(&self, _: &Session) -> Vec<Command> {
        let train = self.stats.weakest_technique.map(|_| command::TRAIN);
        train.into_iter().chain([command::SCROLL, command::QUIT, command::BACK]).collect()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match action {
            Action::TrainWeakest => Transition::ToGame
                .unless_refused(session.switch_mode(Mode::Train, self.stats.weakest_technique)),
            _ if self.scroll.update(action) => Transition::Stay,
            _ => Transition::Pass,
        }
    }

    fn heading(&self, session: &Session) -> Heading {
        Heading::new(session, Label::Progress)
    }

    fn draw(&mut self, _: &Session, view: &mut View, area: Rect) {
        let area = area.centered_horizontally(Max(150));
        // The last column is the scroll bar's.
        let page = page::draw(&self.stats, view, area.width - 1, area.height);
        let (rows, area) =
            (page.area.height.into(), area.centered_vertically(Max(page.area.height)));
        let in_view = self.scroll.settle(rows, area.height, 0..0);
        for (from, to) in in_view.clone().zip(area.y..) {
            for x in 0..page.area.width {
                view.frame.buffer_mut()[(area.x + x, to)] = page[(x, cells(from))].clone();
            }
        }
        scrollbar(in_view, rows, view.theme, area, view.frame.buffer_mut());
    }
}
