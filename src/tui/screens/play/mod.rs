//! The screen for a solo game: its state and its keys.

mod draw;
mod notes;
mod pane;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::course_map::CourseMap;
use super::menu::Menu;
use super::my_cards::MyCards;
use super::prompt::Prompt;
use crate::coach::Level;
use crate::course::Unit;
use crate::game::Timer;
use crate::session::{Alone, Draft, HandPhase, HandView, Pointer, Session};
use crate::text::{Caution, Label};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::motion::Moment;
use crate::tui::screen::{Heading, Screen, Transition};

use crate::tui::table::{Remark, Table};
use crate::tui::view::View;

pub(super) struct PlayScreen {
    table: Table,
    /// In a climb, the level of each hand. Rating them takes a search, so it is done once.
    climb_levels: Option<Vec<Level>>,
}

impl PlayScreen {
    pub fn new(hand: &HandView, alone: &Alone, session: &Session) -> Self {
        Self { table: Table::deal(hand, session), climb_levels: alone.game.climb_levels() }
    }

    fn answer(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) {
        if *action == Action::Confirm && alone.is_only_cards(self.table.answering.typed()) {
            self.table.remark = Some(Remark::Caution(Caution::OnlyCards));
        } else if !self.table.scroll.update(action) {
            self.table.update(action, alone, session);
            session.profile.remember(|settings| settings.entry = self.table.answering.chosen);
        }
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

impl Screen<Alone> for PlayScreen {
    fn heading(&self, alone: &Alone, session: &Session) -> Heading {
        // In a climb the ladder already shows the height and the level, so the header omits them.
        let has_facts = self.climb_levels.is_none() && !self.table.state.phase.is_face_down();
        let dealt = alone.game.round().filter(|_| has_facts);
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
            _ if self.table.state.phase.is_face_down() => vec![ENTER.saying(Label::StartNow)],
            Some(solutions) => {
                let [play_out, forms] = solutions.commands();
                let next = ENTER.saying(Label::next_or_finish(game.has_more()));
                vec![next, SCROLL.saying(Label::Select).if_room(), play_out, forms, SKIP.unlisted()]
            }
            None => [self.table.open_commands(Label::Skip), vec![SCROLL.unlisted()]].concat(),
        };
        let escape = if game.rules().time_limit().is_some() { Label::Pause } else { Label::Menu };
        commands.extend([command::FOLLOW_TIP, QUIT, HELP, ESCAPE.saying(escape)]);
        commands
    }

    fn update(&mut self, action: &Action, alone: &mut Alone, session: &mut Session) -> Transition {
        let phase = self.table.state.phase;
        match action {
            Action::Back if self.table.answering.is_begun() => {
                return Transition::open(Menu::new(Draft::Begun));
            }
            Action::Back => return Transition::open(Menu::new(Draft::Blank)),
            _ if let Some(form) = Prompt::for_pasted_code(action) => {
                return Transition::open(form);
            }
            Action::FollowTip => return self.follow_tip(alone, session),
            Action::Confirm if phase.is_face_down() => alone.skip_countdown(),
            _ if phase.is_face_down() || action.is_for_the_app() => return Transition::Pass,
            Action::Confirm | Action::Skip if phase.is_over() => alone.next_hand(session),
            _ if phase == HandPhase::Answering => self.answer(action, alone, session),
            _ => drop(self.table.update(action, alone, session)),
        }
        Transition::Stay
    }

    fn follow(&mut self, alone: &Alone, session: &Session) {
        self.table.follow(alone, session);
        self.table.follow_entry_setting(session);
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
        draw::table(self, alone, session, view, area);
    }
}
