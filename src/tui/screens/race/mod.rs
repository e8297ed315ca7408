//! A match: what its keys do.

mod draw;
mod keys;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use self::keys::ClaimKeys;
use super::menu::Menu;
use crate::game::{Heat, Move, Phase, Race};
use crate::session::{Draft, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{FRAME, Moment};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::table::{Occasion, Table};
use crate::tui::view::View;

/// An Enter that was meant for an answer must not sweep away the hand that a rival has just won.
const DEAF_AFTER_HAND: Duration = Duration::from_millis(700);

pub(super) struct Racing {
    keys: ClaimKeys,
    table: Table,
    /// The hand's number, and the phase that the table was last set for.
    shown: (usize, Phase),
    /// When the hand ended.
    ended: Option<Instant>,
    /// Of the pane, until it holds the solutions.
    scroll: Scroll,
}

impl Racing {
    pub fn new(race: &Race, heat: &Heat, session: &Session) -> Self {
        let moment = Moment::of(session);
        let mut table = Table::deal(&heat.deal.puzzle, session.profile.settings().entry, moment);
        if heat.phase != Phase::Open {
            table.cards.hurry(moment);
        }
        let shown = (race.hand_number(), heat.phase);
        Self {
            keys: ClaimKeys::of(race.lineup()),
            table,
            shown,
            ended: None,
            scroll: Scroll::default(),
        }
    }

    fn is_claimed(&self) -> bool {
        matches!(self.shown.1, Phase::Claimed { .. })
    }

    fn answer(&mut self, action: &Action, session: &mut Session) {
        let action = self.keys.kept_out_of(action);
        let made = self.table.answer(&action, Moment::of(session));
        if self.table.answering.is_begun() {
            session.play(session.keyboard_seat(), &Move::Begin);
        }
        if let Some(reply) = made.and_then(|made| session.play(session.keyboard_seat(), &made)) {
            self.table.hear(reply);
        }
    }

    fn show_ending(&mut self, winner: Option<usize>, race: &Race, heat: &Heat, moment: Moment) {
        let finds = winner.map_or(&[][..], |seat| heat.attempts[seat].finds());
        let is_person = winner.is_some_and(|seat| race.lineup().entrants[seat].who.is_person());
        if let Some(answer) = heat.answer_to_show() {
            self.table.play_out(
                answer,
                if is_person { Occasion::Won } else { Occasion::Shown },
                moment,
            );
        }
        self.table.open_solutions(&heat.deal, if is_person { finds } else { &[] });
        self.ended = Some(moment.now);
    }
}

impl Screen for Racing {
    fn heading(&self, session: &Session) -> Heading {
        let (lang, mut heading) = (session.lang, Heading::of_match(session));
        if let Some((race, heat)) = session.heat() {
            heading.facts = vec![
                lang.first_to(race.lineup().first_to),
                lang.hand_number(race.hand_number(), None),
            ];
            heading.timer = Some(heat.timer());
        }
        heading
    }

    fn commands(&self, session: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, HELP, QUIT, REVEAL, SIDEWAYS, SKIP};
        let has_more = session.race().is_some_and(Race::has_more);
        let may_pass = session.heat().is_some_and(|(_, heat)| heat.may_be_given_up());
        let pass = REVEAL.saying(Label::GiveUp).essential();
        let own = match (self.shown.1, &self.table.solutions) {
            (_, Some(solutions)) => {
                let next = ENTER.saying(if has_more { Label::Next } else { Label::Finish });
                vec![
                    next,
                    SIDEWAYS.saying(Label::Select),
                    solutions.commands()[1],
                    command::PLAY_OUT_IN_A_MATCH,
                ]
            }
            (Phase::Countdown { .. }, _) if self.keys.is_empty() => {
                vec![ENTER.saying(Label::StartNow)]
            }
            (Phase::Countdown { .. }, _) => Vec::new(),
            // Tab is next to a claim key, so it gives up only where nobody claims.
            (Phase::Open, _) if !self.keys.is_empty() => Vec::from_iter(may_pass.then_some(pass)),
            (Phase::Open, _) => [
                self.table.answer_commands(),
                vec![pass, self.table.entry_command(), SKIP.unlisted()],
            ]
            .concat(),
            _ => [self.table.answer_commands(), vec![self.table.entry_command()]].concat(),
        };
        let pauses =
            if self.is_claimed() { vec![] } else { vec![HELP, ESCAPE.saying(Label::Pause)] };
        // The claim keys come first, so that no other command and no box ever gets them.
        [self.keys.commands(), own, vec![QUIT], pauses].concat()
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
        let moment = Moment::of(session);
        let may_answer = session.heat().is_some_and(|(_, heat)| heat.answerer().is_some());
        match (action, self.ended) {
            // A pause would give the claimer time to think.
            (Action::Back | Action::Help, _) if self.is_claimed() => {}
            (Action::Back, _) => return Transition::open(Menu::new(Draft::Begun)),
            _ if action.is_for_the_app() => return Transition::Pass,
            (&Action::Claim(key), None) if self.table.cards.face_up_since() <= moment.now => {
                self.keys.seat_of(key).and_then(|seat| session.play(seat, &Move::Claim));
            }
            (Action::Claim(_), _) => {}
            (Action::Confirm, Some(ended)) if moment.now >= ended + DEAF_AFTER_HAND => {
                session.next_hand()
            }
            (_, Some(_)) => self.table.browse(action, moment),
            (Action::Skip | Action::Reveal, None) => {
                drop(session.play(session.keyboard_seat(), &Move::Skip))
            }
            _ if self.scroll.update(action) => {}
            _ if may_answer => self.answer(action, session),
            (Action::Confirm, None) if self.keys.is_empty() => session.skip_countdown(),
            _ => {}
        }
        Transition::Stay
    }

    fn follow(&mut self, session: &Session) {
        let Some((race, heat)) = session.heat() else {
            return;
        };
        let (number, before) = std::mem::replace(&mut self.shown, (race.hand_number(), heat.phase));
        match (before, heat.phase) {
            _ if self.shown == (number, before) => {}
            (_, Phase::Over { winner }) => {
                self.show_ending(winner, race, heat, Moment::of(session))
            }
            (Phase::Countdown { .. }, _) | (_, Phase::Countdown { .. }) => {
                *self = Self::new(race, heat, session)
            }
            // One claimer's work is not left for the next.
            (_, Phase::Open) => {
                self.table.clear_answer();
                self.table.answering.switch_to(session.profile.settings().entry);
                self.table.remark = None;
            }
            (_, Phase::Claimed { .. }) => {}
        }
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        Some(self.table.cards.face_up_since())
    }

    fn until_change(&self, session: &Session) -> Option<Duration> {
        let frame = self.table.cards.is_moving(Moment::of(session)).then_some(FRAME);
        let (_, heat) = session.heat()?;
        [frame, heat.timer().until_change(), heat.until_deadline()].into_iter().flatten().min()
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        if let Some((race, heat)) = session.heat() {
            draw::table(self, (race, heat), session, view, area);
        }
    }
}
