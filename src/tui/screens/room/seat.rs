//! What the host can do with one seat.

use super::heading;
use super::new_owner::{GiveHands, GiveSeat};
use crate::course::Lesson;
use crate::game::room::{Presence, RoomMode, Seat};
use crate::progress::PlayerId;
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::confirm::Confirm;
use crate::tui::screens::desk::member_fields;
use crate::tui::screens::my_cards::MyCards;
use crate::tui::screens::prompt::Prompt;
use crate::tui::selection::next_of;

pub(super) struct SeatForm {
    pub seat: usize,
}

impl SeatForm {
    fn ask_to_remove(&mut self, hosting: &mut Hosting, session: &mut Session) -> Transition {
        let number = self.seat;
        let Some(seat) = hosting.room().seat(number) else { return Transition::Close };
        let loss = if seat.listed_as.is_some() { Label::LossOfDevice } else { Label::LossOfSeat };
        let name = seat.name.clone();
        let remove = move |hosting: &mut Hosting, session: &mut Session| {
            // If this player has left meanwhile, the seat's number may be a newcomer's.
            if hosting.room().seat(number).is_some_and(|seat| seat.name == name) {
                hosting.remove(number, session.now());
            }
            Transition::Close
        };
        let labels = [Label::RemoveQuestion, loss, Label::RemoveThem];
        Confirm::new(seat.full_name(), labels, session, remove).open().replacing_top()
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
        hosting.room().seat(self.seat).map(|seat| seat.full_name().to_string()).unwrap_or_default()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let lang = session.lang;
        let number = self.seat;
        // The guest may have left while this was open.
        let Some(seat) = hosting.room().seat(number) else { return Vec::new() };
        let own_pace = hosting.room().plan().mode == RoomMode::OwnPace;
        let name = seat.name.clone();
        let puzzle = seat.turn.as_ref().map(|turn| turn.deal.puzzle.clone());
        let field = |label, about| Field::<Self, Hosting>::of(lang, label, about);
        let is_listed = seat.listed_as.is_some();
        let has_device = seat.presence != Presence::Vacant;
        let player = hosting.player_of(number);
        let member = hosting.group().and_then(|group| Some((group, group.member(player?)?)));
        let [rename, show_as, delete] = match member {
            Some((group, member)) if is_listed => member_fields(group, member, session),
            _ => {
                let rename = field(Label::Rename, Label::AboutRename)
                    .opens(move |_, _| Prompt::rename(number, name.as_str()));
                [Some(rename), None, None]
            }
        };
        let owner = match player {
            Some(PlayerId::Profile(name)) => lang.player(name),
            _ => lang.label(Label::NoGroup).to_owned(),
        };
        let let_in = move |_: &mut Self, hosting: &mut Hosting, session: &mut Session| {
            hosting.let_in(number, session.now());
            Transition::Close
        };
        let fields = [
            field(Label::LetIn, Label::AboutLetIn).on_enter(let_in).when(seat.is_asked_for),
            rename,
            show_as,
            field(Label::GiveSeat, Label::AboutGiveSeat)
                .value(format!("{owner} ▸"))
                .opens(move |_, session| GiveSeat::new(number, session).screen())
                .when(!is_listed),
            field(Label::GiveHands, Label::AboutGiveHands)
                .value(lang.hand_count(seat.hand_count()))
                .on_enter(move |_, _, session| {
                    GiveHands::new(number, session).open().replacing_top()
                })
                .when(
                    (seat.hand_count() > 0 || is_listed && has_device)
                        && hosting.room().seats().count() > 1,
                ),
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
            puzzle.filter(|_| !hosting.room().plan().mode.shares_hands()).map(|puzzle| {
                field(Label::PutThisHandUp, Label::AboutPutHandUp)
                    .value(puzzle.hand.typeset())
                    .opens(|hosting, session| MyCards::for_class(Some(puzzle), hosting, session))
            }),
            field(Label::FreeSeat, Label::AboutFreeSeat)
                .on_enter(let_in)
                .when(has_device && !seat.is_asked_for && hosting.own_seat() != Some(number)),
            field(Label::RemoveSeat, Label::AboutRemoveSeat)
                .on_enter(Self::ask_to_remove)
                .when(has_device || !is_listed),
            delete,
        ];
        fields.into_iter().flatten().collect()
    }
}
