//! The end of a match: who won, and each hand with its solutions.

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline, right_answers};
use super::menu::Menu;
use crate::game::{Mode, Played};
use crate::session::{Draft, Match, Session};
use crate::text::{Label, points};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::heat_row;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::Button;

pub(super) struct MatchSummary {
    hands: LookBack,
}

impl MatchSummary {
    pub fn new(seated: &Match, session: &Session) -> Self {
        let entrants = &seated.race.lineup().entrants;
        let hand = |seats: &Vec<Played>| {
            let people = seats.iter().zip(entrants).filter(|(_, entrant)| entrant.who.is_person());
            let answers = people.flat_map(|(played, _)| right_answers(played)).collect();
            (seats[0].puzzle.clone(), answers)
        };
        Self { hands: LookBack::new(seated.race.hands().iter().map(hand).collect(), session) }
    }
}

impl Screen<Match> for MatchSummary {
    fn heading(&self, seated: &Match, session: &Session) -> Heading {
        Heading::of_match(seated, session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, _: &Match, _: &Session) -> Vec<Command> {
        let rematch = command::ENTER.saying(Label::Rematch);
        [vec![rematch], self.hands.commands(), vec![command::QUIT, command::ESCAPE]].concat()
    }

    fn update(&mut self, action: &Action, seated: &mut Match, session: &mut Session) -> Transition {
        match action {
            Action::Confirm if self.hands.has_just_opened(session) => Transition::Stay,
            // `Setup::for_mode` keeps the lineup.
            Action::Confirm => Transition::start(seated.setup().for_mode(Mode::Versus)),
            Action::Back => Transition::open(Menu::new(Draft::Blank)),
            _ => self.hands.update(action, session),
        }
    }

    fn draw(&mut self, seated: &Match, _: &Session, view: &mut View, area: Rect) {
        let race = &seated.race;

        let outline = Outline {
            figure: points(race.seats().map(|seat| race.score(seat)).max().unwrap_or(0)),
            is_prize: race.winner().is_some(),
            lines: view.lang.match_summary(seated),
            buttons: vec![Button::onward(view.lang.label(Label::Rematch))],
            notice: None,
            command: None,
            keeps_rows_whole: true,
            rows: race.hands().iter().map(|hand| heat_row(hand, race, view)).collect(),
        };
        self.hands.draw(outline, view, area);
    }
}
