//! A solution, played out on cards of its own.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::cards::Puzzle;
use crate::expr::Expr;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::table::{Beside, Cards, Occasion};
use crate::tui::view::View;

pub(super) struct Replay {
    answer: Expr,
    cards: Cards,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, answer: &Expr, moment: Moment) -> Self {
        Self { answer: answer.clone(), cards: Cards::showing(puzzle, answer, moment) }
    }
}

impl Screen for Replay {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading { facts: vec![self.answer.to_string()], ..Heading::new(session, Label::Solution) }
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        vec![command::PLAY_OUT.saying(Label::Again), command::ENTER.unlisted(), command::BACK]
    }

    fn update(&mut self, action: &Action, _: &mut Activity, session: &mut Session) -> Transition {
        match action {
            Action::PlayOut(_) => {
                self.cards.play_out(&self.answer, None, Occasion::Shown, Moment::of(session))
            }
            Action::Confirm => return Transition::Close,
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn until_change(&self, _: &Activity, session: &Session) -> Option<Duration> {
        self.cards.until_change(Moment::of(session))
    }

    fn draw(&mut self, _: &Activity, session: &Session, view: &mut View, area: Rect) {
        let page = Page::of_cards(area, 0, 2);
        self.cards.draw(None, Beside::STEPS, Moment::of(session), view, page.picture);
        page.draw_caption(&view.lang.method(&self.answer), view);
    }
}
