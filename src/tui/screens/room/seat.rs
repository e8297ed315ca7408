//! What the host can do with one seat.

use itertools::Itertools;

use super::heading;
use crate::course::Lesson;
use crate::game::room::{Presence, Seat};
use crate::progress::PlayerId;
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
        let profiles = session.profile.family().into_iter().map(PlayerId::Profile);
        let free = profiles.filter(|id| hosting.seat_of(id).is_none_or(|seat| seat == self.seat));
        let choices = [None].into_iter().chain(free.map(Some)).collect_vec();
        let player = next_of(&choices, hosting.player_of(self.seat).cloned(), by);
        _ = hosting.give_seat(self.seat, player, session.now());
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
        let own_pace = !hosting.room().plan().mode.shares_hands();
        let name = seat.name.clone();
        let puzzle = seat.turn.as_ref().map(|turn| turn.deal.puzzle.clone());
        let field = |label, about| Field::<Self, Hosting>::of(lang, label, about);
        let off = lang.on_or_off(false).to_owned();
        let fields = [
            field(Label::Rename, Label::AboutRename)
                .opens(move |_, _| Prompt::rename(number, name.as_str()))
                .into(),
            field(Label::LinkProfile, Label::AboutLinkProfile)
                .value(match hosting.player_of(number) {
                    Some(PlayerId::Profile(name)) => lang.player(name),
                    _ => off,
                })
                .on_turn(Self::turn_profile)
                .when(seat.listed_as.is_none()),
            field(Label::FromLesson, Label::AboutFromLesson)
                .value(lang.lesson_choice(Some(hosting.room().lesson_of(seat))))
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
                    hosting.let_in(number, session.now());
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
