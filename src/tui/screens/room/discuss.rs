//! One hand on the big screen, for the class to go through together.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{centred, heading};
use crate::cards::Puzzle;
use crate::progress::Entry;
use crate::session::Session;
use crate::solver::solve;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{FRAME, Moment};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::table::{SolutionList, Table, TableLayout};
use crate::tui::view::View;

pub(super) struct Discuss {
    puzzle: Puzzle,
    table: Table,
}

impl Discuss {
    /// Pauses the room, so that the class looks up. It stays paused until the host goes on.
    pub fn new(puzzle: &Puzzle, session: &mut Session) -> Self {
        session.in_room(|room| room.set_paused(true));
        Self {
            puzzle: puzzle.clone(),
            table: Table::deal(puzzle, Entry::Typing, Moment::of(session)),
        }
    }
}

impl Screen for Discuss {
    fn heading(&self, session: &Session) -> Heading {
        heading(session).under(session.lang.label(Label::Example))
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, PLAY_OUT, REVEAL, SCROLL};
        match self.table.solutions {
            None => vec![ENTER.saying(Label::Reveal), REVEAL.unlisted(), BACK],
            Some(_) => vec![
                ENTER.saying(Label::PlayOut),
                PLAY_OUT.unlisted(),
                SCROLL.saying(Label::Select),
                BACK,
            ],
        }
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let moment = Moment::of(session);
        match action {
            Action::Back => return Transition::ToGame,
            Action::Confirm | Action::Reveal => {
                self.table.solutions.get_or_insert_with(|| {
                    SolutionList::new(&self.puzzle, &solve(&self.puzzle), &[])
                });
                self.table.browse(&Action::PlayOut(None), moment);
            }
            _ => self.table.browse(action, moment),
        }
        Transition::Pass
    }

    fn until_change(&self, session: &Session) -> Option<Duration> {
        self.table.cards.is_moving(Moment::of(session)).then_some(FRAME)
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let layout = TableLayout::new(area, 0);
        self.table.cards.draw(None, Vec::new(), Moment::of(session), view, layout.cards);
        centred(
            &view.lang.make(self.puzzle.terms.target),
            view.theme.accent().bold(),
            view,
            layout.entry.centered_vertically(1.into()),
        );
        if let Some(solutions) = &mut self.table.solutions {
            solutions.draw(view, layout.message.union(layout.pane));
        }
    }
}
