//! What the host can do with one seat.

use itertools::Itertools;

use super::heading;
use crate::course::Lesson;
use crate::game::room::{Presence, Seat};
use crate::progress::ProfileName;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::my_cards::MyCards;
use crate::tui::screens::prompt::Prompt;
use crate::tui::selection::next_of;

pub(super) struct SeatForm {
    pub seat: usize,
}

impl SeatForm {
    /// Profiles that another seat has are passed over, so that turning through them unlinks nobody.
    fn turn_profile(&mut self, hosting: &mut Hosting, session: &mut Session, by: isize) {
        let is_free = |name: &ProfileName| {
            let mut seats = hosting.room().seats();
            seats.all(|(other, _)| other == self.seat || hosting.link_of(other) != Some(name))
        };
        let free = session.profile.family().into_iter().filter(is_free).map(Some);
        let choices = [None].into_iter().chain(free).collect_vec();
        let name = next_of(&choices, hosting.link_of(self.seat).cloned(), by);
        hosting.link_seat(self.seat, name.map(|name| session.profile.sibling(name)));
    }

    fn change_seat(
        &self,
        hosting: &mut Hosting,
        session: &Session,
        change: impl FnOnce(&mut Seat),
    ) {
        hosting.change(session.now(), |room| room.seat_mut(self.seat).map(change));
    }
}

impl SimpleForm<Hosting> for SeatForm {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::Players))
    }

    fn title(&self, hosting: &Hosting, _: &Session) -> String {
        hosting.room().seat(self.seat).map(|seat| seat.name.to_string()).unwrap_or_default()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let lang = session.lang;
        let number = self.seat;
        // The guest may have left while this was open.
        let Some(seat) = hosting.room().seat(number) else { return Vec::new() };
        let own_pace = hosting.room().plan().own_pace;
        let name = seat.name.clone();
        let puzzle = seat.turn.as_ref().map(|turn| turn.deal.puzzle.clone());
        let field = |label, about| Field::<Self, Hosting>::of(lang, label, about);
        let off = lang.on_or_off(false).to_owned();
        let fields = [
            field(Label::Rename, Label::AboutRename)
                .opens(move |_, _| Prompt::rename(number, name.as_str()))
                .into(),
            field(Label::LinkProfile, Label::AboutLinkProfile)
                .value(hosting.link_of(number).map_or(off, |name| lang.player(name)))
                .on_turn(Self::turn_profile)
                .into(),
            field(Label::FromLesson, Label::AboutFromLesson)
                .value(lang.lesson_choice(Some(seat.pitch.lesson())))
                .on_turn(|this, hosting, session, by| {
                    this.change_seat(hosting, session, |Seat { pitch, .. }| {
                        let allowed = &Lesson::ALL[..pitch.ceiling.number()];
                        pitch.start_at(next_of(allowed, pitch.lesson(), by));
                    });
                })
                .when(own_pace),
            field(Label::UpToLesson, Label::AboutUpToLesson)
                .value(lang.lesson_choice(Some(seat.pitch.ceiling)))
                .on_turn(|this, hosting, session, by| {
                    this.change_seat(hosting, session, |Seat { pitch, .. }| {
                        pitch.ceiling = next_of(Lesson::ALL, pitch.ceiling, by);
                    });
                })
                .when(own_pace),
            puzzle.filter(|_| own_pace).map(|puzzle| {
                field(Label::PutThisHandUp, Label::AboutPutHandUp)
                    .value(&puzzle.hand)
                    .opens(|hosting, session| MyCards::for_class(Some(puzzle), hosting, session))
            }),
            field(Label::FreeSeat, Label::AboutFreeSeat)
                .on_enter(move |_, hosting, session| {
                    hosting.free(number, session.now());
                    Transition::Close
                })
                .when(seat.presence != Presence::Vacant && hosting.own_seat() != Some(number)),
            field(Label::RemoveSeat, Label::AboutRemoveSeat)
                .on_enter(move |_, hosting, session| {
                    hosting.remove(number, session.now());
                    Transition::Close
                })
                .into(),
        ];
        fields.into_iter().flatten().collect()
    }
}
