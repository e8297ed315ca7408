//! The end of a game: how it went, and each hand with its solutions.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline};
use super::menu::Menu;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::game::Played;
use crate::opponents::Challenge;
use crate::session::{Draft, Sequel, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::hand_rows;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;

/// An Enter meant for the last hand of a timed game must not start the next game.
const DEAF_AFTER_TIME_UP: Duration = Duration::from_secs(1);

pub(super) struct Summary {
    opened: Instant,
    hands: LookBack,
    challenge: Option<Challenge>,
}

impl Summary {
    pub fn new(session: &Session) -> Self {
        let hands =
            session.played().iter().map(|played| (played.puzzle.clone(), right_answers(played)));
        Self {
            opened: session.now().instant,
            hands: LookBack::new(hands.collect()),
            challenge: session.challenge(),
        }
    }
}

pub(super) fn right_answers(played: &Played) -> Vec<Expr> {
    let right = |text: &String| Judged::new(&played.puzzle, text).right().cloned();
    match &played.finds {
        Some(finds) => finds.answers.clone(),
        None => played.answer.iter().filter_map(right).collect(),
    }
}

impl Screen for Summary {
    fn heading(&self, session: &Session) -> Heading {
        Heading::of_game(session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, session: &Session) -> Vec<Command> {
        let enter = command::ENTER.saying(session.sequel().label());
        [vec![enter], self.hands.commands(), vec![command::QUIT, command::ESCAPE]].concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let is_deaf = session.rules().time_limit().is_some()
            && session.now().instant < self.opened + DEAF_AFTER_TIME_UP;
        match (action, session.sequel()) {
            (Action::Confirm, _) if is_deaf => Transition::Stay,
            (Action::Confirm, Sequel::Quit) => Transition::Quit,
            (Action::Confirm, _) => Transition::ToGame.unless_refused(session.play_on()),
            (Action::Back, _) => Transition::open(Menu::new(Draft::Blank)),
            _ => self.hands.update(action, session),
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let (lang, report) = (view.lang, session.report());
        let daily = session.daily_result().filter(|_| session.daily_in_play().is_some());
        let outline = Outline {
            figure: report.score.points.to_string(),
            is_prize: report.score.points > 0,
            lines: daily.map_or_else(|| lang.summary(&report), |daily| lang.daily_summary(&daily)),
            next: lang.sequel(session.sequel()),
            invitation: self.challenge.as_ref().map(|challenge| lang.invitation(challenge)),
            rows: session.game().map(|game| hand_rows(game, view)).unwrap_or_default(),
        };
        self.hands.draw(outline, view, area);
    }
}
