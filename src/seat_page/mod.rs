//! What each device in a room is shown. It chooses the scene from the room's state, and has `text`
//! word it, so that a guest only draws.

mod boards;
mod learning;
mod table;

use itertools::Itertools;

use crate::course::Unit;
use crate::game::room::{Counted, Emblem, NoSeat, Phase, Presence, Room, Seat, Turn};
use crate::language::Lang;
use crate::net::messages::{DoorSeat, PageAction, SaidTone, Scene, SeatPage};
use crate::session::{DoorNotice, Hosting, Viewer};
use crate::text::{Label, Message, SeatPhrase, Tone, printable};

/// Answers the guests who have called, and those who are waiting for a change that has come.
pub(crate) fn serve(hosting: &mut Hosting) {
    while let Some(request) = hosting.next_page_request() {
        let page = build(hosting, request.viewer, request.lang);
        hosting.send_page(request, page);
    }
}

pub(crate) fn build(hosting: &Hosting, viewer: Viewer, lang: Lang) -> SeatPage {
    let room = hosting.room();
    let blank = SeatPage {
        lang: lang.tag().to_owned(),
        title: lang.label(Label::AppName).to_owned(),
        words: lang.page_words(),
        is_lasting: hosting.group().is_some(),
        is_closed: hosting.is_closed(),
        ..SeatPage::default()
    };
    match viewer {
        Viewer::Seat(number) if let Some(seat) = room.seat(number) => {
            Reader { room, number, seat, lang }.page(blank)
        }
        Viewer::OldTab => SeatPage { scene: Scene::Replaced, ..blank }
            .saying(Tone::Quiet.says(lang.seat_phrase(SeatPhrase::InAnotherTab))),
        Viewer::OlderJoin(_) => SeatPage { scene: face_down(), ..blank }
            .saying(Tone::Caution.says(lang.door_notice(DoorNotice::OlderJoin))),
        Viewer::Door(notice) => door(room, notice, lang, blank),
        Viewer::Seat(_) => door(room, None, lang, blank),
    }
}

fn door(room: &Room, notice: Option<DoorNotice>, lang: Lang, page: SeatPage) -> SeatPage {
    let door_seat = |(number, seat): (usize, &Seat)| DoorSeat {
        name: seat.name.to_string(),
        is_taken: seat.presence != Presence::Vacant,
        colour: colour_of(number),
        emblem: Emblem::of_seat(number).symbol.to_string(),
    };
    let can_sit = !matches!(notice, Some(DoorNotice::OlderJoin | DoorNotice::NewerVersion));
    let seats = room.seats_on_the_door().filter(|_| can_sit).map(door_seat).collect_vec();
    let names = seats.iter().filter(|seat| !seat.is_taken).map(|seat| seat.name.clone()).collect();
    let refusal = room.refusal_of_new_names();
    let is_waiting = matches!(notice, Some(DoorNotice::NoSeat(NoSeat::AskTheHost(_))));
    let message = match (notice, refusal) {
        // Locked and Full are states of the room and not mistakes, so they get the same quiet
        // message whether or not the guest has tried to join.
        (Some(DoorNotice::NoSeat(refusal @ (NoSeat::Locked | NoSeat::Full))), _)
        | (None, Some(refusal @ (NoSeat::Locked | NoSeat::Full))) => {
            Tone::Quiet.says(lang.no_seat(refusal))
        }
        (Some(notice), _) => Tone::Caution.says(lang.door_notice(notice)),
        (None, Some(_)) => Tone::Quiet.says(lang.seat_phrase(SeatPhrase::TapYourName)),
        (None, None) => Tone::Quiet.says(lang.label(Label::YourName)),
    };
    let scene = Scene::Door { names, may_type: refusal.is_none(), seats, is_waiting };
    SeatPage { status: lang.at_the_table(room), scene, ..page }.saying(message)
}

fn colour_of(seat: usize) -> String {
    let [red, green, blue] = Emblem::of_seat(seat).colour;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The seat that a page is for.
#[derive(Clone, Copy)]
struct Reader<'a> {
    room: &'a Room,
    number: usize,
    seat: &'a Seat,
    lang: Lang,
}

impl Reader<'_> {
    fn page(self, blank: SeatPage) -> SeatPage {
        let page = SeatPage {
            name: self.seat.name.to_string(),
            colour: colour_of(self.number),
            emblem: Emblem::of_seat(self.number).symbol.to_string(),
            standings: self.standing_rows(),
            ..blank
        };
        match &self.seat.turn {
            _ if let Some(learner) = &self.seat.learner => self.learners_page(learner, page),
            _ if self.room.phase() == Phase::Over => self.final_board(page),
            Some(turn) => self.hand_page(turn, page),
            None => SeatPage {
                scene: face_down(),
                detail: self.phrase(SeatPhrase::NextHandComes),
                status: self.lang.at_the_table(self.room),
                ..page
            }
            .saying(Tone::Good.says(self.lang.you_are_in(self.seat.name.as_str()))),
        }
    }

    fn hand_page(self, turn: &Turn, mut page: SeatPage) -> SeatPage {
        let Self { room, lang, .. } = self;
        page.title = lang.make(turn.deal.puzzle.terms.target);
        page.score = self.seat.score.to_string();
        match room.plan().counted() {
            Counted::Hands => {
                let (hand, hands) = room.progress();
                page.place = lang.hand_number(hand, Some(hands));
                page.status = lang.who_has_it(room);
            }
            Counted::SolvesToWin => page.place = lang.race_to(room.goal()),
            Counted::ClassSolves => page.status = lang.class_progress(room),
            Counted::Nothing => {}
        }
        if let Some(exercise) = &turn.held_exercise {
            page.stars =
                learning::star_count(self.seat.course.stars(Unit::Lesson(exercise.lesson)));
        }
        if room.phase() == Phase::Showing {
            self.ways_board(turn, page)
        } else if room.is_paused() {
            SeatPage { scene: face_down(), status: self.phrase(SeatPhrase::LookUp), ..page }
                .saying(Tone::Quiet.says(lang.label(Label::Paused)))
        } else if turn.takes_answers() {
            SeatPage { scene: Scene::Play(self.cards(turn)), ..page }.saying(self.feedback(turn))
        } else if turn.can_take_pass_back() {
            let take_back = PageAction {
                label: self.phrase(SeatPhrase::TakePassBack),
                name: "undo".to_owned(),
                hand: turn.hand,
            };
            let detail = self.phrase(SeatPhrase::WaysComeLater);
            SeatPage { scene: face_down(), detail, actions: vec![take_back], ..page }
                .saying(Tone::Quiet.says(self.phrase(SeatPhrase::YouPassed)))
        } else if room.plan().mode.shares_hands() {
            let page = self.result_board(turn, Vec::new(), page);
            SeatPage { detail: self.phrase(SeatPhrase::FoundEveryWay), ..page }
        } else {
            self.own_result_board(turn, page)
        }
    }

    fn phrase(self, phrase: SeatPhrase) -> String {
        self.lang.seat_phrase(phrase).to_owned()
    }
}

fn face_down() -> Scene {
    Scene::Board { figure: String::new(), is_prize: false, rows: Vec::new() }
}

impl SeatPage {
    /// Safe to print: the host is another computer, and is trusted no more than a guest.
    pub(crate) fn said(&self) -> Message {
        let tone = match self.tone {
            SaidTone::Good => Tone::Good,
            SaidTone::Bad => Tone::Bad,
            SaidTone::Caution => Tone::Caution,
            SaidTone::Hint => Tone::Hint,
            SaidTone::Quiet => Tone::Quiet,
        };
        tone.says(printable(&Lang::from_tag(&self.lang).join(&self.message, &self.detail)))
    }

    fn saying(self, Message { tone, text }: Message) -> Self {
        let tone = match tone {
            Tone::Good => SaidTone::Good,
            Tone::Bad => SaidTone::Bad,
            Tone::Caution => SaidTone::Caution,
            Tone::Hint => SaidTone::Hint,
            Tone::Quiet => SaidTone::Quiet,
        };
        Self { tone, message: text, ..self }
    }
}

#[cfg(test)]
mod tests;
