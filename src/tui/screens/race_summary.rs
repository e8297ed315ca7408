//! The end of a match: the result, each hand, and a rematch.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline};
use super::menu::Menu;
use super::summary::right_answers;
use crate::game::{Played, Race};
use crate::session::{Draft, Session};
use crate::text::{Label, points};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::heat_row;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;

/// The second half of a double Enter must not sweep the result away.
const DEAF_AT_FIRST: Duration = Duration::from_millis(700);

pub(super) struct RaceSummary {
    opened: Instant,
    hands: LookBack,
}

impl RaceSummary {
    pub fn new(race: &Race, session: &Session) -> Self {
        let hand = |hand: &Vec<Played>| {
            let people = hand
                .iter()
                .zip(&race.lineup().entrants)
                .filter(|(_, entrant)| entrant.who.is_person());
            (hand[0].puzzle.clone(), people.flat_map(|(played, _)| right_answers(played)).collect())
        };
        Self {
            opened: session.now().instant,
            hands: LookBack::new(race.hands().iter().map(hand).collect()),
        }
    }
}

impl Screen for RaceSummary {
    fn heading(&self, session: &Session) -> Heading {
        Heading::of_match(session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        [
            vec![command::ENTER.saying(Label::Rematch)],
            self.hands.commands(),
            vec![command::QUIT, command::ESCAPE],
        ]
        .concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match action {
            Action::Confirm if session.now().instant < self.opened + DEAF_AT_FIRST => {
                Transition::Stay
            }
            Action::Confirm => Transition::ToGame
                .unless_refused(session.start_match(session.setup().lineup.clone())),
            Action::Back => Transition::open(Menu::new(Draft::Blank)),
            _ => self.hands.update(action, session),
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let Some(race) = session.race() else { return };
        let outline = Outline {
            figure: points(race.seats().map(|seat| race.score(seat)).max().unwrap_or(0)),
            is_prize: race.winner().is_some(),
            lines: view.lang.match_summary(race, session),
            invitation: None,
            next: view.lang.label(Label::Rematch).to_owned(),
            rows: race.hands().iter().map(|hand| heat_row(hand, race.lineup(), view)).collect(),
        };
        self.hands.draw(outline, view, area);
    }
}
