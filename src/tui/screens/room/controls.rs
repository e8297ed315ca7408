//! The host's menu. The room goes on while it is open.

use super::group_chooser::group_those_here;
use super::heading;
use super::report::open_report;
use super::roster::Roster;
use crate::course::Lesson;
use crate::game::room::{Phase, Room};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::activity_kind::boxed;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::confirm::Confirm;
use crate::tui::screens::my_cards::MyCards;
use crate::tui::selection::next_or_off;

pub(super) struct Controls;

impl SimpleForm<Hosting> for Controls {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::MenuTitle))
    }

    fn title(&self, _: &Hosting, session: &Session) -> String {
        session.lang.label(Label::Room).to_owned()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let lang = session.lang;
        let room = hosting.room();
        let plan = room.plan();
        let is_playing = room.phase() == Phase::Playing;
        let is_sharing_a_hand = is_playing && plan.mode.shares_hands();
        let field = |label, about| Field::<Self, Hosting>::of(lang, label, about);
        let moves_on = |label, about, change: fn(&mut Room)| {
            field(label, about).on_enter(move |_, hosting, session| {
                hosting.change(session.now(), change);
                Transition::ToGame
            })
        };
        let fields = [
            field(Label::Players, Label::AboutRoster)
                .value(room.players().count())
                .opens(|_, _| Roster::default())
                .into(),
            field(Label::PauseRoom, Label::AboutPause)
                .value(lang.on_or_off(room.is_paused()))
                .on_turn(|_, hosting, session, _| hosting.change(session.now(), Room::toggle_pause))
                .when(is_playing),
            moves_on(Label::EndHand, Label::AboutEndHand, Room::end_hand).when(is_sharing_a_hand),
            field(Label::LockRoom, Label::AboutLock)
                .value(lang.on_or_off(room.is_locked))
                .on_turn(|_, hosting, session, _| {
                    hosting.change(session.now(), |room| room.is_locked ^= true)
                })
                .into(),
            field(Label::HoldLesson, Label::AboutHoldLesson)
                .value(lang.lesson_choice(room.held_lesson()))
                .on_turn(|_, hosting, session, by| {
                    let lesson = next_or_off(Lesson::ALL, hosting.room().held_lesson(), by);
                    hosting.change(session.now(), |room| room.hold_to(lesson));
                })
                .when(plan.is_class),
            field(Label::GroupOfThoseHere, Label::AboutGroupOfThoseHere)
                .on_enter(|_, _, _| group_those_here())
                .when(room.phase() == Phase::Over && hosting.group().is_none()),
            field(Label::PutHandUp, Label::AboutPutHandUp)
                .opens(|hosting, session| MyCards::for_class(None, hosting, session))
                .when(plan.is_class),
            // The report shows answers, which would spoil a shared hand.
            field(Label::Report, Label::AboutReport)
                .on_enter(|_, hosting, _| open_report(hosting))
                .when(hosting.results().is_some() && !is_sharing_a_hand),
            moves_on(Label::FinishGame, Label::AboutEndGame, Room::end_game)
                .when(is_playing || room.phase() == Phase::Showing),
            moves_on(Label::ToLobby, Label::AboutToLobby, Room::back_to_lobby)
                .when(room.phase() == Phase::Over),
            field(Label::CloseRoom, Label::AboutCloseRoom)
                .on_enter(|_, hosting, session| match hosting.room().is_in_play() {
                    true => closing_question(session, close).open(),
                    false => close(hosting, session),
                })
                .into(),
        ];
        fields.into_iter().flatten().collect()
    }
}

fn close(hosting: &mut Hosting, session: &mut Session) -> Transition {
    Transition::start(hosting.close(session.now()))
}

fn closing_question(
    session: &Session,
    close: fn(&mut Hosting, &mut Session) -> Transition,
) -> Confirm<Hosting> {
    let labels = [Label::CloseRoomQuestion, Label::LossOfRoom, Label::CloseIt];
    Confirm::new("", labels, session, close)
}

/// What Ctrl+C asks in a room that is in play.
pub(in crate::tui) fn quit_question(session: &Session) -> Box<dyn Screen> {
    boxed(closing_question(session, |_, _| Transition::Quit).screen())
}
