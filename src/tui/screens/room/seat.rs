//! What the host can do with one seat.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{draw_list, heading};
use crate::course::Lesson;
use crate::game::room::{Presence, Room, Seat};
use crate::progress::ProfileName;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::screens::my_cards::MyCards;
use crate::tui::screens::prompt::Prompt;
use crate::tui::selection::{Picked, Selection, next_of};
use crate::tui::view::View;
use crate::tui::widgets::Row;

#[derive(Clone, Copy)]
enum Field {
    Rename,
    Profile,
    From,
    UpTo,
    PutHandUp,
    Free,
    Remove,
}

pub(super) struct SeatForm {
    seat: usize,
    profiles: Vec<Option<ProfileName>>,
    selection: Selection,
}

impl SeatForm {
    pub fn new(seat: usize, session: &Session) -> Self {
        let profiles =
            [None].into_iter().chain(session.profile.family().into_iter().map(Some)).collect();
        Self { seat, profiles, selection: Selection::default() }
    }

    fn fields(&self, hosting: &Hosting, seat: &Seat) -> Vec<Field> {
        use Field::*;
        let own_pace = hosting.room().plan().own_pace;
        let applies = |field: &Field| match field {
            Rename | Profile | Remove => true,
            From | UpTo => own_pace,
            PutHandUp => own_pace && seat.turn.is_some(),
            Free => seat.presence != Presence::Vacant && hosting.own_seat() != Some(self.seat),
        };
        [Rename, Profile, From, UpTo, PutHandUp, Free, Remove].into_iter().filter(applies).collect()
    }

    /// Profiles that another seat has are passed over, so that turning through them unlinks nobody.
    fn next_profile(&self, hosting: &Hosting, by: isize) -> Option<ProfileName> {
        let is_taken = |name: &ProfileName| {
            hosting
                .room()
                .seats()
                .any(|(other, _)| other != self.seat && hosting.link_of(other) == Some(name))
        };
        let free = self.profiles.iter().filter(|name| !name.as_ref().is_some_and(is_taken));
        next_of(&free.cloned().collect_vec(), hosting.link_of(self.seat).cloned(), by)
    }
}

impl Field {
    /// Its name, and the line about it.
    fn labels(self) -> [Label; 2] {
        match self {
            Self::Rename => [Label::Rename, Label::AboutRename],
            Self::Profile => [Label::LinkProfile, Label::AboutLinkProfile],
            Self::From => [Label::FromLesson, Label::AboutFromLesson],
            Self::UpTo => [Label::UpToLesson, Label::AboutUpToLesson],
            Self::PutHandUp => [Label::PutThisHandUp, Label::AboutPutHandUp],
            Self::Free => [Label::FreeSeat, Label::AboutFreeSeat],
            Self::Remove => [Label::RemoveSeat, Label::AboutRemoveSeat],
        }
    }
}

impl Screen<Hosting> for SeatForm {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::Players))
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
        let number = self.seat;
        // The guest may have left while this was open.
        let Some(seat) = hosting.room().seat(number) else {
            return Transition::Close;
        };
        let fields = self.fields(hosting, seat);
        let mut pitch = seat.pitch;
        let Some(picked) = self.selection.update(action, fields.len()) else {
            return Transition::Pass;
        };
        match (fields[self.selection.index], picked) {
            (Field::Profile, _) => {
                let name = self.next_profile(hosting, picked.by());
                hosting.link_seat(number, name.map(|name| session.profile.sibling(name)));
                return Transition::Stay;
            }
            (Field::From, _) => pitch.start_at(next_of(
                &Lesson::ALL[..pitch.ceiling.number()],
                pitch.lesson(),
                picked.by(),
            )),
            (Field::UpTo, _) => pitch.ceiling = next_of(Lesson::ALL, pitch.ceiling, picked.by()),
            (_, Picked::Turned(_)) => {}
            (Field::Rename, _) => {
                return Transition::open(Prompt::rename(number, seat.name.as_str()));
            }
            (Field::PutHandUp, _) => {
                let puzzle = seat.turn.as_ref().map(|turn| turn.deal.puzzle.clone());
                return Transition::open(MyCards::for_class(puzzle, hosting, session));
            }
            (Field::Free, _) => {
                hosting.free(number, session.now());
                return Transition::Close;
            }
            (Field::Remove, _) => {
                hosting.remove(number, session.now());
                return Transition::Close;
            }
        }
        hosting.change(session.now(), |room: &mut Room| {
            room.seat_mut(number).map(|seat| seat.pitch = pitch)
        });
        Transition::Stay
    }

    fn draw(&mut self, hosting: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let Some(seat) = hosting.room().seat(self.seat) else {
            return;
        };
        let lang = view.lang;
        let fields = self.fields(hosting, seat);
        let row = |(index, field): (usize, &Field)| {
            let row = Row::new(index, lang.label(field.labels()[0]));
            match (field, &seat.turn) {
                (Field::Profile, _) => row.set_to(
                    hosting
                        .link_of(self.seat)
                        .map_or(lang.on_or_off(false).to_owned(), |name| lang.player(name)),
                ),
                (Field::From, _) => row.set_to(lang.lesson_choice(Some(seat.pitch.lesson()))),
                (Field::UpTo, _) => row.set_to(lang.lesson_choice(Some(seat.pitch.ceiling))),
                (Field::PutHandUp, Some(turn)) => row.noting(turn.deal.puzzle.hand.to_string()),
                _ => row,
            }
        };
        let about =
            fields.get(self.selection.index).map_or("", |field| lang.label(field.labels()[1]));
        draw_list(
            seat.name.as_str(),
            fields.iter().enumerate().map(row).collect(),
            about,
            &mut self.selection,
            view,
            area,
        );
    }
}
