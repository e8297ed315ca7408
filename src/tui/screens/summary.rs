//! The end of a game or a match: how it went, and each hand with its solutions.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline};
use super::menu::Menu;
use crate::coach::Judged;
use crate::expr::Expr;
use crate::game::{Outcome, Played};
use crate::opponents::Challenge;
use crate::session::{Draft, Sequel, Session};
use crate::solver::solve;
use crate::text::{Label, points};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::{hand_rows, heat_row};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::Button;

/// After a game against the clock, Enter is ignored for this long: it was meant for the last hand.
const DEAF_AT_FIRST: Duration = Duration::from_secs(1);

pub(super) struct Summary {
    opened: Instant,
    hands: LookBack,
    challenge: Option<Challenge>,
    /// The simplest solution of each hand that was given up, and `None` for the others.
    unseen_answers: Vec<Option<Expr>>,
    has_shared: bool,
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
        let unseen_answer = |played: &Played| {
            let was_given_up = matches!(played.outcome, Outcome::Skipped | Outcome::Revealed);
            Some(was_given_up.then(|| solve(&played.puzzle))?.into_iter().next()?.expr)
        };
        Self {
            opened: session.now().instant,
            hands: LookBack::new(hands),
            challenge: session.challenge(),
            unseen_answers: session.played().iter().map(unseen_answer).collect(),
            has_shared: false,
        }
    }
}

/// The commands that get a button next to the one for Enter.
fn offers(session: &Session) -> Vec<Command> {
    let retry = (!session.misses().is_empty()).then_some(command::RETRY);
    let has_result = !session.played().is_empty() && session.study().is_none();
    retry.into_iter().chain(has_result.then_some(command::SHARE)).collect()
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
        [vec![enter], offers(session), self.hands.commands(), vec![command::QUIT, command::ESCAPE]]
            .concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let has_clock = session.rules().time_limit().is_some() || session.race().is_some();
        let is_deaf = has_clock && session.now().instant < self.opened + DEAF_AT_FIRST;
        match (action, session.sequel()) {
            (Action::Confirm | Action::Retry, _) if is_deaf => Transition::Stay,
            (Action::Confirm, Sequel::Quit) => Transition::Quit,
            (Action::Confirm, _) => Transition::ToGame.unless_refused(session.play_on()),
            (Action::Retry, _) => Transition::ToGame.unless_refused(session.retry_misses()),
            (Action::Share, _) => {
                session.shared = session.lang.share(session);
                self.has_shared = true;
                Transition::Copy(session.shared.join("\n"))
            }
            (Action::Back, _) => Transition::open(Menu::new(Draft::Blank)),
            _ => self.hands.update(action, session),
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let score = session.score();
        let daily = session.daily_result();
        let next =
            Button::new(format!("{} ▸", lang.sequel(session.sequel())), Action::Confirm).lit();
        let offer = |command: Command| {
            let caption = format!("{} {}", command.caption, lang.label(command.label));
            Some(Button::new(caption, command.click()?))
        };
        let mut outline = Outline {
            figure: score.points.to_string(),
            is_prize: score.points > 0,
            lines: daily.map_or_else(|| lang.summary(session), |daily| lang.daily_summary(&daily)),
            buttons: [next]
                .into_iter()
                .chain(offers(session).into_iter().filter_map(offer))
                .collect(),
            notice: self.has_shared.then(|| lang.label(Label::Copied)),
            invitation: self
                .challenge
                .as_ref()
                .map(|challenge| lang.invitation(challenge, session)),
            rows: session
                .game()
                .map(|game| hand_rows(game, &self.unseen_answers, view))
                .unwrap_or_default(),
        };
        if let Some(race) = session.race() {
            outline.figure = points(race.seats().map(|seat| race.score(seat)).max().unwrap_or(0));
            outline.is_prize = race.winner().is_some();
            outline.lines = lang.match_summary(race, session);
            outline.rows =
                race.hands().iter().map(|hand| heat_row(hand, race.lineup(), view)).collect();
        }
        self.hands.draw(outline, view, area);
    }
}
