//! The screen of a match, and what its keys do.

mod draw;
mod held;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use itertools::chain;
use ratatui::layout::Rect;

use self::held::RefusedPresses;
use super::claim_keys::ClaimKeys;
use super::menu::Menu;
use crate::game::{HeatPhase, Move};
use crate::session::{Draft, HandPhase, Match, Playable, Session};
use crate::text::{Label, Nudge};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::{LATE_ENTER, Moment};
use crate::tui::screen::{Heading, Screen, Transition};

use crate::tui::table::Table;
use crate::tui::view::View;

pub(super) struct Racing {
    keys: ClaimKeys,
    held: RefusedPresses,
    table: Table,
    /// Shown until the phase changes.
    nudge: Option<Nudge>,
    /// The hand's phase when `follow` last ran, to notice changes.
    phase: HeatPhase,
    /// Whether the hand could be given up when `follow` last ran.
    may_give_up: bool,
    /// When the hand ended.
    ended: Option<Instant>,
}

impl Racing {
    /// `None` if the match is over.
    pub fn new(seated: &Match, session: &Session) -> Option<Self> {
        let heat = seated.race.heat()?;
        Some(Self {
            keys: ClaimKeys::of(seated.race.lineup(), &session.claim_keys),
            held: RefusedPresses::default(),
            table: Table::deal(&seated.hand()?, session),
            nudge: None,
            phase: heat.phase,
            may_give_up: heat.may_be_given_up(),
            ended: None,
        })
    }

    fn is_claimed(&self) -> bool {
        matches!(self.phase, HeatPhase::Claimed { .. })
    }

    fn claim(&mut self, seat: usize, seated: &mut Match, session: &Session) {
        let now = session.now().instant;
        let Some(heat) = seated.race.heat() else { return };
        let may_claim = heat.may_claim(seat) && self.table.cards.face_up_since() <= now;
        if may_claim && !self.held.is_held(seat, now) {
            seated.claim(seat, session);
        } else {
            self.held.refuse(seat, now, self.is_claimed());
            self.nudge = may_claim.then_some(Nudge::LetGo(seat)).or(self.nudge);
        }
    }

    fn answer(&mut self, action: &Action, seated: &mut Match, session: &mut Session) {
        self.table.update(&self.keys.kept_out_of(action), seated, session);
        if self.table.answering.is_begun() {
            seated.play(&Move::Begin, session);
        }
    }

    fn give_up(&mut self, seated: &mut Match, session: &mut Session) {
        if self.may_give_up {
            self.table.update(&Action::Skip, seated, session);
        } else {
            self.nudge = Some(Nudge::TooSoonToGiveUp);
        }
    }
}

impl Screen<Match> for Racing {
    fn heading(&self, seated: &Match, session: &Session) -> Heading {
        let lang = session.lang;
        let mut heading = Heading::of_match(seated, session);
        let race = &seated.race;
        if let Some(heat) = race.heat() {
            heading.facts = vec![lang.scoring(race.lineup().scoring), lang.hand_of_match(race)];
            heading.timer = Some(heat.timer());
        }
        heading
    }

    fn commands(&self, seated: &Match, _: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, HELP, QUIT, REVEAL, SIDEWAYS, SKIP};
        let give_up = self.may_give_up.then_some(REVEAL.saying(Label::GiveUp).essential());
        let mut commands = match (self.phase, &self.table.solutions) {
            (_, Some(solutions)) => {
                let next = ENTER.saying(Label::next_or_finish(seated.race.has_more()));
                let [_, forms] = solutions.commands();
                vec![next, SIDEWAYS.saying(Label::Select), forms, command::PLAY_OUT_IN_A_MATCH]
            }
            (HeatPhase::Countdown { .. }, _) if self.keys.is_empty() => {
                vec![ENTER.saying(Label::StartNow)]
            }
            (HeatPhase::Countdown { .. }, _) => Vec::new(),
            // Tab is a claim key, so it gives up only in a match without claims.
            (HeatPhase::Open, _) if !self.keys.is_empty() => Vec::from_iter(give_up),
            (HeatPhase::Open, _) => {
                let others = [self.table.entry_command(), SKIP.unlisted()];
                chain!(self.table.answer_commands(), give_up, others).collect()
            }
            _ => chain!(self.table.answer_commands(), [self.table.entry_command()]).collect(),
        };
        // Until the hand may be given up, Ctrl+R says when it may.
        commands.extend([REVEAL.unlisted(), QUIT]);
        if !self.is_claimed() {
            commands.extend([HELP, ESCAPE.saying(Label::Pause)]);
        }
        commands
    }

    fn action_for_key(&self, key: KeyCode) -> Option<Action> {
        self.keys.seat_of(key).map(Action::Claim)
    }

    fn update(&mut self, action: &Action, seated: &mut Match, session: &mut Session) -> Transition {
        let moment = Moment::of(session);
        let may_answer = self.table.state.phase == HandPhase::Answering;
        match (action, self.ended) {
            // A pause would give the claimer time to think.
            (Action::Back | Action::Help, _) if self.is_claimed() => {}
            (Action::Back, _) => return Transition::open(Menu::new(Draft::Begun)),
            _ if action.is_for_the_app() => return Transition::Pass,
            (&Action::Claim(seat), _) => self.claim(seat, seated, session),
            (Action::Confirm, Some(ended)) if moment.now >= ended + LATE_ENTER => {
                seated.next_hand()
            }
            (_, Some(_)) => drop(self.table.update(action, seated, session)),
            (Action::Skip | Action::Reveal, None) => self.give_up(seated, session),
            _ if self.table.scroll.update(action) => {}
            _ if may_answer => self.answer(action, seated, session),
            (Action::Edit(_) | Action::Paste(_), _) if self.phase == HeatPhase::Open => {
                self.nudge =
                    Some(if self.keys.is_empty() { Nudge::Wait } else { Nudge::ClaimFirst });
            }
            (Action::Confirm, None) if self.keys.is_empty() => seated.race.skip_countdown(),
            _ => {}
        }
        Transition::Stay
    }

    fn follow(&mut self, seated: &Match, session: &Session) {
        self.table.follow(seated, session);
        let Some(heat) = seated.race.heat() else { return };
        self.may_give_up = heat.may_be_given_up();
        if heat.phase != self.phase {
            self.phase = heat.phase;
            self.nudge = None;
            self.ended = self.table.state.phase.is_over().then_some(session.now().instant);
        }
        if self.may_give_up {
            self.nudge.take_if(|nudge| *nudge == Nudge::TooSoonToGiveUp);
        }
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        Some(self.table.cards.face_up_since())
    }

    fn until_change(&self, seated: &Match, session: &Session) -> Option<Duration> {
        let frame = self.table.cards.until_change(Moment::of(session));
        let heat = seated.race.heat()?;
        [frame, heat.timer().until_change(), heat.until_deadline()].into_iter().flatten().min()
    }

    fn draw(&mut self, seated: &Match, session: &Session, view: &mut View, area: Rect) {
        let race = &seated.race;
        if let Some(heat) = race.heat() {
            draw::table(self, race, heat, session, view, area);
        }
    }
}
