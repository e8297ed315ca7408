//! The screen for a solo game: its state and its keys.

mod draw;
mod notes;
mod pane;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::course_map::CourseMap;
use super::lesson_intro::LessonIntro;
use super::menu::Menu;
use super::my_cards::MyCards;
use super::prompt::Prompt;
use crate::course::Unit;
use crate::game::{Move, Reply, Round, Study, Timer};
use crate::session::{Alone, Draft, Playable, Pointer, Session};
use crate::text::{Caution, Label};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::scroll::Scroll;
use crate::tui::table::{Remark, Table};
use crate::tui::view::View;

pub(super) struct Play {
    /// The `Round::serial` that `table` was dealt for.
    round: usize,
    table: Table,
    /// Whether the countdown is still running, with the cards face down.
    is_waiting: bool,
    /// The scroll position of the pane while the hand is open.
    scroll: Scroll,
}

impl Play {
    pub fn new(round: &Round, alone: &Alone, session: &Session) -> Self {
        let entry = session.profile.settings().entry;
        let mut table = Table::deal(&round.deal.puzzle, entry, Moment::of(session));
        if let Some(begun) = round.deal.begun() {
            table.answering.begin_with(begun);
        }
        table.answering.submits_last_merge = alone.game.study().is_some_and(Study::hides_values);
        let is_waiting = alone.countdown().is_some();
        if is_waiting {
            table.cards.hurry(Moment::of(session));
        }
        Self { round: round.serial, table, is_waiting, scroll: Scroll::default() }
    }

    fn answer(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) {
        let made = match action {
            Action::Confirm if alone.is_only_cards(self.table.answering.typed()) => {
                return self.table.remark = Some(Remark::Caution(Caution::OnlyCards));
            }
            Action::Skip => Some(Move::Skip),
            Action::Reveal => Some(Move::Reveal),
            Action::NoSolution => Some(Move::NoSolution),
            _ => self.table.answer(action, Moment::of(session)),
        };
        session.profile.remember(|settings| settings.entry = self.table.answering.chosen);
        let Some(reply) = made.and_then(|made| alone.play(&made, session)) else {
            return;
        };
        if let Some(round) = alone.game.round().filter(|round| round.serial == self.round) {
            self.table.act_out(&reply, &round.deal, &round.attempt, Moment::of(session));
        }
        self.follow(alone, session);
        if let (Reply::LessonsWay(way), Some(solutions)) = (&reply, &mut self.table.solutions) {
            solutions.select(way);
        }
        self.table.hear(reply);
    }

    /// Whether the line under the box says that the text in it is a hand, and points to My cards.
    fn points_to_my_cards(&self) -> bool {
        matches!(self.table.remark, Some(Remark::Caution(Caution::OnlyCards)))
    }

    fn follow_tip(&mut self, alone: &Alone, session: &Session) -> Transition {
        if self.points_to_my_cards() {
            let my_cards =
                MyCards::new(self.table.answering.typed(), alone.setup().filter.house, session);
            self.table.clear_answer();
            self.table.remark = None;
            return Transition::open(my_cards);
        }
        match (alone.waiting(session), alone.pointer(session)) {
            (Some(waiting), _) => Transition::start(waiting.setup(alone.setup())),
            (_, Some(Pointer::AfterMisses(lesson))) => {
                Transition::start(alone.setup().for_unit(Unit::Lesson(lesson)))
            }
            _ => Transition::open(CourseMap::new(session)),
        }
    }
}

impl Screen<Alone> for Play {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        let dealt = alone.game.round().filter(|_| !self.is_waiting);
        let facts = dealt.map(|round| session.lang.hand_facts(&alone.game, round));
        Heading {
            facts: facts.unwrap_or_default(),
            timer: alone.timer(),
            ..Heading::of_game(alone, session)
        }
    }

    fn commands(&self, alone: &Alone, _: &Session) -> Vec<Command> {
        use command::{ENTER, ESCAPE, HELP, QUIT, SCROLL, SKIP};
        let game = &alone.game;
        let mut commands = match &self.table.solutions {
            _ if self.is_waiting => vec![ENTER.saying(Label::StartNow)],
            Some(solutions) => {
                let [play_out, forms] = solutions.commands();
                let next = ENTER.saying(if game.has_more() { Label::Next } else { Label::Finish });
                vec![
                    next,
                    SCROLL.saying(Label::Select).if_room(),
                    play_out,
                    forms.essential(),
                    SKIP.unlisted(),
                ]
            }
            None => {
                let open =
                    game.round().map(|round| self.table.open_commands(&round.attempt, Label::Skip));
                [open.unwrap_or_default(), vec![SCROLL.unlisted()]].concat()
            }
        };
        let escape = if game.rules().time_limit().is_some() { Label::Pause } else { Label::Menu };
        commands.extend([command::FOLLOW_TIP, QUIT, HELP, ESCAPE.saying(escape)]);
        commands
    }

    fn update(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) -> Transition {
        let is_open = self.table.solutions.is_none();
        let hand = self.round;
        match action {
            Action::Back if self.table.answering.is_begun() => {
                return Transition::open(Menu::new(Draft::Begun));
            }
            Action::Back => return Transition::open(Menu::new(Draft::Blank)),
            _ if let Some(form) = Prompt::for_pasted_code(action) => {
                return Transition::open(form);
            }
            Action::FollowTip => return self.follow_tip(alone, session),
            Action::Confirm if self.is_waiting => alone.skip_countdown(),
            _ if self.is_waiting || action.is_for_the_app() => return Transition::Pass,
            Action::Confirm | Action::Skip if !is_open => alone.next_hand(session),
            _ if !is_open => self.table.browse(action, Moment::of(session)),
            _ if self.scroll.update(action) => {}
            _ => self.answer(action, alone, session),
        }
        let is_new_hand = alone.game.round().is_some_and(|round| round.serial != hand);
        match alone.lesson_to_show_again().filter(|_| is_new_hand) {
            Some(lesson) => {
                // "Skipped" would hide the line that says how the new hand was begun.
                self.table.remark = None;
                Transition::open(LessonIntro::again(lesson, Moment::of(session)))
            }
            None => Transition::Stay,
        }
    }

    fn follow(&mut self, alone: &Alone, session: &Session) {
        let Some(round) = alone.game.round() else { return };
        if round.serial != self.round || self.is_waiting != alone.countdown().is_some() {
            *self = Self::new(round, alone, session);
        }
        if self.table.answering.chosen != session.profile.settings().entry {
            self.table.answering.switch_to(session.profile.settings().entry);
        }
        if !round.attempt.is_open() && self.table.solutions.is_none() {
            self.table.open_solutions(&round.deal, round.attempt.finds());
        }
    }

    fn shows_cards_since(&self) -> Option<Instant> {
        Some(self.table.cards.face_up_since())
    }

    fn until_change(&self, alone: &Alone, session: &Session) -> Option<Duration> {
        let timer = alone.countdown().or(alone.timer());
        let frame = self.table.cards.until_change(Moment::of(session));
        frame.or(timer.and_then(Timer::until_change))
    }

    fn draw(&mut self, alone: &Alone, session: &Session, view: &mut View, area: Rect) {
        if let Some(round) = alone.game.round() {
            draw::table(self, round, alone, session, view, area);
        }
    }
}
