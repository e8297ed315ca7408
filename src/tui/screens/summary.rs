//! The end of a game: how it went, and each hand with its solutions.

use ratatui::layout::Rect;

use super::look_back::{LookBack, Outline, right_answers};
use super::menu::Menu;

use crate::game::{Outcome, Played};

use crate::session::{Alone, Draft, Session};
use crate::solver::solve;
use crate::text::{Label, challenge_command, printable};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::hand_row::hand_rows;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::Button;

pub(super) struct Summary {
    hands: LookBack,

    /// The answer that each hand's row ends on.
    answers: Vec<String>,
    has_shared: bool,
}

impl Summary {
    pub fn new(alone: &Alone, session: &Session) -> Self {
        let played = alone.game.played();
        let hands = played.iter().map(|played| (played.puzzle.clone(), right_answers(played)));
        Self {
            hands: LookBack::new(hands.collect(), session),

            answers: played.iter().map(answer_to_show).collect(),
            has_shared: false,
        }
    }
}

/// The player's right answer, typeset; a wrong one as it was typed; or the simplest solution of a
/// hand that was given up.
fn answer_to_show(played: &Played) -> String {
    let solution = match played.outcome {
        Outcome::Skipped | Outcome::Revealed => {
            solve(&played.puzzle).into_iter().next().map(|solution| solution.expr)
        }
        _ => right_answers(played).pop(),
    };
    match solution {
        Some(solution) => solution.to_string(),
        None => printable(played.answer.as_deref().unwrap_or_default().trim()),
    }
}

/// The commands that get a button next to the one for Enter.
fn offers(alone: &Alone) -> Vec<Command> {
    let retry = (!alone.misses().is_empty()).then_some(command::RETRY);
    let has_result = !alone.game.played().is_empty() && alone.game.study().is_none();
    retry.into_iter().chain(has_result.then_some(command::SHARE)).collect()
}

impl Screen<Alone> for Summary {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        Heading::of_game(alone, session).under(session.lang.label(Label::Summary))
    }

    fn commands(&self, alone: &Alone, _: &Session) -> Vec<Command> {
        let enter = command::ENTER.saying(alone.sequel().label());
        [vec![enter], offers(alone), self.hands.commands(), vec![command::QUIT, command::ESCAPE]]
            .concat()
    }

    fn update(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) -> Transition {
        let has_clock = alone.game.rules().time_limit().is_some();
        let is_stale = has_clock && self.hands.has_just_opened(session);
        match action {
            Action::Confirm | Action::Retry if is_stale => Transition::Stay,
            Action::Confirm => alone.setup_of_sequel().map_or(Transition::Quit, Transition::start),
            Action::Retry => Transition::ToGame.unless_refused(alone.retry_misses(session)),
            Action::Share => {
                session.shared = session.lang.share(alone, session);
                self.has_shared = true;
                Transition::Copy(session.shared.join("\n"))
            }
            Action::Back => Transition::open(Menu::new(Draft::Blank)),
            _ => self.hands.update(action, session),
        }
    }

    fn draw(&mut self, alone: &Alone, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let score = alone.game.score();
        let next = Button::onward(&lang.sequel(alone.sequel()));
        let offer = |command: Command| {
            let caption = format!("{} {}", command.caption, lang.label(command.label));
            Some(Button::new(caption, command.click()?))
        };
        let outline = Outline {
            figure: score.points.to_string(),
            is_prize: score.points > 0,
            lines: match alone.daily_result(session) {
                Some(daily) => lang.daily_summary(&daily),
                None => lang.summary(alone, session),
            },
            buttons: [next]
                .into_iter()
                .chain(offers(alone).into_iter().filter_map(offer))
                .collect(),
            notice: self.has_shared.then(|| lang.label(Label::Copied)),
            command: alone.challenge().filter(|_| self.has_shared).as_ref().map(challenge_command),
            keeps_rows_whole: alone.game.duel().is_some(),
            rows: hand_rows(&alone.game, &self.answers, view),
        };
        self.hands.draw(outline, view, area);
    }
}
