//! The host's menu. The room goes on while it is open.

use ratatui::layout::Rect;

use super::report::Report;
use super::roster::Roster;
use super::{draw_list, heading};
use crate::course::Lesson;
use crate::game::room::{Phase, Room};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::my_cards::MyCards;
use crate::tui::selection::{Picked, Selection, next_or_off};
use crate::tui::view::View;
use crate::tui::widgets::Row;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Players,
    Pause,
    EndHand,
    Lock,
    Lesson,
    PutHandUp,
    Report,
    EndGame,
    ToLobby,
    Close,
}

#[derive(Default)]
pub(super) struct Controls {
    selection: Selection,
    /// The items of the last frame. A guest can end the hand, and so change the list, at any time.
    shown: Vec<Item>,
}

fn items(hosting: &Hosting) -> Vec<Item> {
    use Item::*;
    let phase = hosting.room().phase();
    let plan = hosting.room().plan();
    let applies = |item: &Item| match item {
        Players | Lock | Close => true,
        Pause => phase == Phase::Playing,
        EndHand => phase == Phase::Playing && !plan.own_pace,
        Lesson | PutHandUp => plan.is_class,
        // It shows answers, which would spoil a shared hand that is in play.
        Report => hosting.results().is_some() && (phase != Phase::Playing || plan.own_pace),
        EndGame => matches!(phase, Phase::Playing | Phase::Showing),
        ToLobby => phase == Phase::Over,
    };
    [Players, Pause, EndHand, Lock, Lesson, PutHandUp, Report, EndGame, ToLobby, Close]
        .into_iter()
        .filter(applies)
        .collect()
}

impl Item {
    /// Its name, and the line about it.
    fn labels(self) -> [Label; 2] {
        match self {
            Self::Players => [Label::Players, Label::AboutRoster],
            Self::Pause => [Label::PauseRoom, Label::AboutPause],
            Self::EndHand => [Label::EndHand, Label::AboutEndHand],
            Self::Lock => [Label::LockRoom, Label::AboutLock],
            Self::Lesson => [Label::HoldLesson, Label::AboutHoldLesson],
            Self::PutHandUp => [Label::PutHandUp, Label::AboutPutHandUp],
            Self::Report => [Label::Report, Label::AboutReport],
            Self::EndGame => [Label::FinishGame, Label::AboutEndGame],
            Self::ToLobby => [Label::ToLobby, Label::AboutToLobby],
            Self::Close => [Label::CloseRoom, Label::AboutCloseRoom],
        }
    }
}

impl Screen<Hosting> for Controls {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::MenuTitle))
    }

    fn commands(&self, _: &Hosting, _: &Session) -> Vec<Command> {
        command::for_settings(command::ENTER.saying(Label::Choose))
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        if self.shown.is_empty() {
            self.shown = items(hosting);
        }
        let picked = self.selection.update(action, self.shown.len());
        let Some((picked, &item)) = picked.zip(self.shown.get(self.selection.index)) else {
            return Transition::Pass;
        };
        let mut change = |change: &dyn Fn(&mut Room), then| {
            hosting.change(session.now(), change);
            then
        };
        match (item, picked) {
            (Item::Pause, _) => change(&Room::toggle_pause, Transition::Stay),
            (Item::Lock, _) => change(&|room| room.is_locked ^= true, Transition::Stay),
            (Item::Lesson, _) => change(
                &|room| room.hold_to(next_or_off(Lesson::ALL, room.held_lesson(), picked.by())),
                Transition::Stay,
            ),
            (_, Picked::Turned(_)) => Transition::Stay,
            (Item::EndHand, _) => change(&Room::end_hand, Transition::ToGame),
            (Item::EndGame, _) => change(&Room::end_game, Transition::ToGame),
            (Item::ToLobby, _) => change(&Room::back_to_lobby, Transition::ToGame),
            (Item::Players, _) => Transition::open(Roster::default()),
            (Item::PutHandUp, _) => Transition::open(MyCards::for_class(None, hosting, session)),
            (Item::Report, _) => Transition::open(Report::new(hosting)),
            (Item::Close, _) => Transition::start(hosting.close(session.now())),
        }
    }

    fn draw(&mut self, hosting: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let lang = view.lang;
        let before = self.shown.get(self.selection.index).copied();
        self.shown = items(hosting);
        self.selection.index =
            self.shown.iter().position(|&item| Some(item) == before).unwrap_or(0);
        let row = |(index, item): (usize, &Item)| {
            let row = Row::new(index, lang.label(item.labels()[0]));
            match item {
                Item::Players => row.noting(room.players().count().to_string()),
                Item::Pause => row.set_to(lang.on_or_off(room.is_paused())),
                Item::Lock => row.set_to(lang.on_or_off(room.is_locked)),
                Item::Lesson => row.set_to(lang.lesson_choice(room.held_lesson())),
                _ => row,
            }
        };
        let rows = self.shown.iter().enumerate().map(row).collect();
        let about = self.shown[self.selection.index].labels()[1];
        draw_list(
            lang.label(Label::Room),
            rows,
            lang.label(about),
            &mut self.selection,
            view,
            area,
        );
    }
}
