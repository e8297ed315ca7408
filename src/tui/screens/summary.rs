//! The end of a game or a match: how it went, and each hand with its solutions.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline};
use super::menu::Menu;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::game::Played;
use crate::opponents::Challenge;
use crate::session::{Draft, Sequel, Session};
use crate::text::{Label, points};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::{hand_rows, heat_row};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;

/// After a game against the clock, Enter is ignored for this long: it was meant for the last hand.
const DEAF_AT_FIRST: Duration = Duration::from_secs(1);

pub(super) struct Summary {
    opened: Instant,
    hands: LookBack,
    challenge: Option<Challenge>,
}

impl Summary {
    pub fn new(session: &Session) -> Self {
        let hand = |played: &Played| (played.puzzle.clone(), right_answers(played));
        let mut hands: Vec<_> = session.played().iter().map(hand).collect();
        if let Some(race) = session.race() {
            hands.extend(race.hands().iter().map(|seats| {
                let people = seats
                    .iter()
                    .zip(&race.lineup().entrants)
                    .filter(|(_, seat)| seat.who.is_person());
                (
                    seats[0].puzzle.clone(),
                    people.flat_map(|(played, _)| right_answers(played)).collect(),
                )
            }));
        }
        Self {
            opened: session.now().instant,
            hands: LookBack::new(hands),
            challenge: session.challenge(),
        }
    }
}

fn right_answers(played: &Played) -> Vec<Expr> {
    let right = |text: &String| Judged::new(&played.puzzle, text).right().cloned();
    match &played.finds {
        Some(finds) => finds.answers.clone(),
        None => played.answer.iter().filter_map(right).collect(),
    }
}

impl Screen for Summary {
    fn heading(&self, session: &Session) -> Heading {
        let game = if session.race().is_some() { Heading::of_match } else { Heading::of_game };
        game(session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, session: &Session) -> Vec<Command> {
        let enter = command::ENTER.saying(session.sequel().label());
        [vec![enter], self.hands.commands(), vec![command::QUIT, command::ESCAPE]].concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let has_clock = session.rules().time_limit().is_some() || session.race().is_some();
        let is_deaf = has_clock && session.now().instant < self.opened + DEAF_AT_FIRST;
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
        let mut outline = Outline {
            figure: report.score.points.to_string(),
            is_prize: report.score.points > 0,
            lines: daily.map_or_else(|| lang.summary(&report), |daily| lang.daily_summary(&daily)),
            next: lang.sequel(session.sequel()),
            invitation: self.challenge.as_ref().map(|challenge| lang.invitation(challenge)),
            rows: session.game().map(|game| hand_rows(game, view)).unwrap_or_default(),
        };
        if let Some(race) = session.race() {
            outline.figure = points(race.seats().map(|seat| race.score(seat)).max().unwrap_or(0));
            (outline.is_prize, outline.lines) =
                (race.winner().is_some(), lang.match_summary(race, session));
            outline.rows =
                race.hands().iter().map(|hand| heat_row(hand, race.lineup(), view)).collect();
        }
        self.hands.draw(outline, view, area);
    }
}
