//! The table: cards, the expression box, the score and the solutions.

mod cards;
mod draw;
mod entry;
mod layout;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use tui_input::InputRequest;
use unicode_width::UnicodeWidthStr;

use super::menu::Menu;
use crate::game::{Move, Reply, Round, Timer};
use crate::parser::Span;
use crate::progress::Entry;
use crate::session::Draft;
use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::answering::{Answering, Effect};
use crate::tui::command::{self, Command};
use crate::tui::screen::{Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::view::View;
use crate::tui::widgets::Solutions;

/// Text wider than this may not all be in view.
const NARROWEST_BOX: usize = 30;

/// What the line under the box says. It is worded when drawn, so it follows the language.
enum Remark {
    Reply(Reply),
    Caution(Label),
    TooLong,
}

pub(super) struct Play {
    /// The serial of the round that all this belongs to.
    round: usize,
    dealt: Instant,
    answering: Answering,
    remark: Option<Remark>,
    /// Once the hand is over.
    solutions: Option<Solutions>,
    scroll: Scroll,
}

impl Play {
    pub fn new(round: &Round, session: &Session) -> Self {
        Self {
            round: round.serial,
            dealt: session.now().instant,
            answering: Answering::new(&round.deal.puzzle, session.profile.settings().entry),
            remark: None,
            solutions: None,
            scroll: Scroll::default(),
        }
    }

    /// The spot to mark in the box, for as long as the text is the one that was judged.
    fn spot(&self) -> Option<Span> {
        let Some(Remark::Reply(reply)) = &self.remark else { return None };
        reply.faulted().filter(|judged| judged.text == self.answering.input.value())?.span()
    }

    fn answer(&mut self, action: &Action, session: &mut Session) -> Transition {
        let effect = match action {
            Action::Skip => Effect::Move(Move::Skip),
            Action::Reveal => Effect::Move(Move::Reveal),
            Action::NoSolution => Effect::Move(Move::NoSolution),
            _ => self.answering.update(action),
        };
        session.profile.remember(|settings| settings.entry = self.answering.entry);
        match effect {
            Effect::None => return Transition::Pass,
            Effect::Changed => drop(self.remark.take_if(|remark| !remark.outlasts_editing())),
            Effect::Move(action) => self.play(&action, session),
            Effect::Caution(label) => self.remark = Some(Remark::Caution(label)),
            Effect::TooLong => self.remark = Some(Remark::TooLong),
        }
        Transition::Stay
    }

    fn play(&mut self, action: &Move, session: &mut Session) {
        let Some(reply) = session.play(action) else { return };
        self.follow(session);
        if let (Reply::Found { .. }, Some(round)) = (&reply, session.game().round()) {
            self.answering = Answering::new(&round.deal.puzzle, self.answering.entry);
        }
        self.remark = Some(Remark::Reply(reply));
        let is_long = self.answering.input.value().width() > NARROWEST_BOX;
        if let Some(spot) = self.spot().filter(|_| is_long) {
            self.answering.input.handle(InputRequest::SetCursor(spot.end));
        }
    }
}

impl Remark {
    /// A hint or a miss is still worth reading while the next try is made.
    fn outlasts_editing(&self) -> bool {
        use Reply::{Found, Hint, Miss, Right};
        matches!(self, Self::Reply(Hint(_) | Miss { .. } | Right(_) | Found { .. }))
    }
}

impl Screen for Play {
    fn commands(&self, session: &Session) -> Vec<Command> {
        use command::*;
        let (game, rules) = (session.game(), session.game().rules());
        let answer_is_next = game.round().is_some_and(|round| round.attempt.answer_is_next_hint());
        let ask = match (rules.may_be_impossible, answer_is_next) {
            (true, _) => NO_SOLUTION,
            (false, true) => HINT.saying(Label::HintAnswer),
            (false, false) => HINT,
        };
        let to_typing = ENTRY.saying(Label::Typing);
        let mut commands = match (&self.solutions, self.answering.entry) {
            (Some(solutions), _) => vec![
                ENTER.saying(if game.has_more() { Label::Next } else { Label::Finish }),
                SCROLL,
                FORMS.saying(if solutions.shows_forms() { Label::Distinct } else { Label::Forms }),
            ],
            (None, Entry::Typing) => vec![ENTER, SKIP, REVEAL, ask, ENTRY],
            (None, Entry::Steps) if self.answering.piles.only().is_some() => {
                vec![UNDO, ENTER.saying(Label::SubmitAnyway), SKIP, REVEAL, ask, to_typing]
            }
            (None, Entry::Steps) => vec![UNDO, SKIP, REVEAL, ask, to_typing, SIDEWAYS, PICK],
        };
        let escape = if rules.time_limit().is_some() { Label::Pause } else { Label::Menu };
        commands.extend([QUIT, HELP, ESCAPE.saying(escape)]);
        commands.extend([ENTER, SKIP, HINT, SCROLL].map(Command::unlisted));
        commands
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        match (action, &mut self.solutions) {
            (Action::Back, _) => {
                let draft = if self.answering.is_begun() { Draft::Begun } else { Draft::Blank };
                return Transition::open(Menu::new(draft));
            }
            (Action::Confirm | Action::Skip, Some(_)) => session.next_hand(),
            (_, Some(solutions)) => {
                if !solutions.update(action) {
                    return Transition::Pass;
                }
            }
            (_, None) if self.scroll.update(action) => {}
            (_, None) => return self.answer(action, session),
        }
        Transition::Stay
    }

    fn follow(&mut self, session: &Session) {
        let Some(round @ Round { deal, attempt, .. }) = session.game().round() else { return };
        if round.serial != self.round {
            *self = Self::new(round, session);
        }
        if self.answering.entry != session.profile.settings().entry {
            self.answering.switch_to(session.profile.settings().entry);
        }
        if !attempt.is_open() && self.solutions.is_none() {
            self.solutions = Some(Solutions::new(&deal.puzzle, &deal.solutions, attempt.finds()));
        }
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        Some(self.dealt)
    }

    fn until_change(&self, session: &Session) -> Option<Duration> {
        session.timer().and_then(Timer::until_change)
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        draw::draw(self, session, view, area);
    }
}
