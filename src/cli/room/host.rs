//! The plain host: it prints the address, then a line for each event, and takes orders.

use std::collections::BTreeMap;
use std::io;

use itertools::Itertools;

use super::guest::Narrator;
use super::order::{Order, SeatOrder};
use crate::classroom::Class;
use crate::cli::console::Console;
use crate::cli::plain::{Input, Request, Typed};
use crate::cli::solve::worked;
use crate::clock::Now;
use crate::game::room::{Phase, Presence, Room, SeatName, Turn};
use crate::game::{Deal, OwnHand};
use crate::language::Lang;
use crate::progress::ProfileName;
use crate::session::{Hosting, Playable, Session, Viewer};
use crate::text::{Label, Problem, RoomProblem, columns};

const REPORT_WIDTH: u16 = 100;

/// What has been printed of the room so far. An event is a difference from this.
#[derive(Default)]
struct Told {
    /// By seat: its name, its presence, and the last hand that it finished.
    seats: BTreeMap<usize, (String, Presence, Option<u32>)>,
    stage: Option<(Phase, usize)>,
    is_paused: bool,
    own_hand: Narrator,
}

pub(super) fn run(
    hosting: &mut Hosting,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    let input = Input::from_stdin(&session.bell);
    let mut told = Told::default();
    let lang = session.lang;

    let (address, others) = hosting.addresses().split_first().unzip();
    console.lines(address.map(ToString::to_string))?;
    console.lines([lang.plan_in_brief(hosting.room().plan()), lang.host_words()])?;
    console.lines(
        others.filter(|others| !others.is_empty()).map(|others| lang.other_addresses(others)),
    )?;
    loop {
        told.catch_up(hosting, session.lang, console)?;
        console.note_notices(session.profile.take_unseen_notices());
        console.note_notices(hosting.take_notices());
        console.flush()?;
        let typed = input.next(Some(hosting.until_due(session.now().instant)))?;
        session.tick(Now::read());
        hosting.tick(session.now());
        hosting.serve(session.now(), Lang::room_page);
        let row = match typed {
            Typed::Line { row, .. } => row,
            Typed::Nothing => continue,
            Typed::End => return Ok(()),
        };
        told.catch_up(hosting, session.lang, console)?;
        let is_seated = hosting.own_seat().is_some();
        let is_last = |room: &Room| {
            room.phase() == Phase::Over || (room.phase() == Phase::Showing && !room.has_more())
        };
        match (Order::read(&row.text), Request::from_row(&row)) {
            (Some(Order::Next), _) if is_last(hosting.room()) => return Ok(()),
            (Some(order), _) => obey(order, hosting, session, console)
                .unwrap_or_else(|problem| console.note(&console.lang.error(&problem))),
            (None, Some(Request::Quit)) => return Ok(()),
            (None, Some(Request::Language)) => {
                session.switch_language();
                console.follow(session);
            }
            (None, Some(Request::Help)) => console.lines(session.lang.host_help().lines())?,
            (None, Some(Request::Play(action))) if is_seated => {
                hosting.play(&action, session);
                told.own_hand.expect_verdict();
            }
            (None, Some(_)) => console.line(&session.lang.host_words())?,
            (None, None) => {}
        }
        hosting.serve(session.now(), Lang::room_page);
    }
}

fn obey(
    order: Order,
    hosting: &mut Hosting,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    let lang = session.lang;
    let results = || hosting.results().ok_or(RoomProblem::NoResults);
    match order {
        Order::Start if matches!(hosting.room().phase(), Phase::Playing | Phase::Showing) => {
            console.line(&lang.host_words())?;
        }
        Order::Start => hosting.start(session.now()).map_err(Problem::Undealable)?,
        Order::Next => hosting.change(session.now(), Room::next),
        Order::Pause(is_paused) => hosting.change(session.now(), |room| room.set_paused(is_paused)),
        Order::Lock(is_locked) => {
            hosting.change(session.now(), |room| room.is_locked = is_locked);
            tell_setting(Label::LockRoom, lang.on_or_off(is_locked), console)?;
        }
        Order::Lesson(lesson) => {
            hosting.change(session.now(), |room| room.hold_to(lesson));
            tell_setting(Label::HoldLesson, &lang.lesson_choice(lesson), console)?;
        }
        Order::Seats => {
            let numbered = |number: String, [a, b, c, d, e]: [String; 5]| [number, a, b, c, d, e];
            let rows = lang.roster(hosting.room()).into_iter();
            let rows = rows.map(|(seat, cells)| numbered((seat + 1).to_string(), cells));
            let headings = numbered(String::new(), lang.roster_headings().map(str::to_owned));
            console.lines(columns(&[headings].into_iter().chain(rows).collect_vec(), 0..1))?;
        }
        Order::Seat(seat, order) => obey_for_seat(seat, order, hosting, session, console)?,
        Order::Show(cards) => {
            let Deal { puzzle, solutions, .. } = match OwnHand::read(cards, hosting.house().terms) {
                Ok(hand) => hand.deal,
                Err(error) => return Ok(console.line(&lang.own_hand_error(&error))?),
            };
            console.line(&format!(
                "{}{}{}",
                puzzle.hand,
                lang.colon(),
                lang.solution_count(solutions.len())
            ))?;
            worked(&solutions, &[], console)?;
        }
        Order::Report => {
            console.lines(Class::of_file(results()?)?.report(console.wording(), REPORT_WIDTH))?
        }
        Order::Save => {
            let page =
                Class::of_file(results()?)?.save_page_beside(results()?, console.wording())?;
            console.line(&lang.report_is_in(&page))?;
        }
        Order::Malformed => console.lines(lang.host_help().lines())?,
    }
    Ok(())
}

fn tell_setting(name: Label, value: &str, console: &mut Console) -> io::Result<()> {
    console.line(&[console.lang.label(name), console.lang.colon(), value].concat())
}

fn obey_for_seat(
    seat: usize,
    order: SeatOrder,
    hosting: &mut Hosting,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    let mut pitch = hosting.room().seat(seat).ok_or(RoomProblem::NoSuchSeat)?.pitch;
    match order {
        SeatOrder::Rename(text) => {
            let name = SeatName::new(text).map_err(RoomProblem::Name)?;
            hosting.change(session.now(), |room| room.rename(seat, &name));
        }
        SeatOrder::Remove => hosting.remove(seat, session.now()),
        SeatOrder::Free => hosting.free(seat, session.now()),
        SeatOrder::Link(text) => {
            let name = ProfileName::new(text).map_err(Problem::Name)?;
            tell_setting(Label::LinkProfile, &session.lang.player(&name), console)?;
            hosting.link_seat(seat, Some(session.profile.sibling(name)));
        }
        SeatOrder::From(lesson) | SeatOrder::UpTo(lesson) => {
            let setting = if let SeatOrder::From(_) = order {
                pitch.start_at(lesson);
                Label::FromLesson
            } else {
                pitch.ceiling = lesson;
                Label::UpToLesson
            };
            tell_setting(setting, &session.lang.lesson_choice(Some(lesson)), console)?;
            hosting
                .change(session.now(), |room| room.seat_mut(seat).map(|seat| seat.pitch = pitch));
        }
    }
    Ok(())
}

impl Told {
    fn catch_up(&mut self, hosting: &Hosting, lang: Lang, console: &mut Console) -> io::Result<()> {
        let room = hosting.room();
        self.tell_of_seats(room, lang, console)?;
        if let Some(seat) = hosting.own_seat() {
            let page = lang.room_page(room, Viewer::Seat(seat));
            match room.plan().own_pace && room.phase() != Phase::Over {
                true => self.own_hand.narrate(&page, console)?,
                false => self.own_hand.tell_verdict(&page, console)?,
            }
        }
        if std::mem::replace(&mut self.is_paused, room.is_paused()) != room.is_paused() {
            tell_setting(Label::PauseRoom, lang.on_or_off(room.is_paused()), console)?;
        }
        let (hand, hands) = room.progress();
        let phase = room.phase();
        match (phase, room.shared_deal()) {
            _ if self.stage.replace((phase, hand)) == Some((phase, hand)) => Ok(()),
            (Phase::Lobby, _) => Ok(()),
            (Phase::Playing, Some(deal)) => console.lines([
                "",
                &lang.hand_number(hand, Some(hands)),
                &lang.hand_to_make(&deal.puzzle),
            ]),
            (Phase::Playing, None) if room.plan().is_class => {
                console.line(&lang.class_progress(room))
            }
            (Phase::Playing, None) => console.line(&lang.race_to(room.goal())),
            (Phase::Showing, _) => {
                let ways = room.ways();
                let rows = ways.iter().map(|way| {
                    [
                        format!("  {}", way.answer),
                        lang.finders(room, &way.finders, None, usize::MAX),
                    ]
                });
                console.line(&lang.ways_title(&ways))?;
                console.lines(columns(&rows.collect_vec(), 0..0))?;
                console.line(&lang.scores_in_brief(room))
            }
            (Phase::Over, _) => {
                console.lines(lang.standings(room).into_iter().chain([lang.after_the_game()]))
            }
        }
    }

    fn tell_of_seats(&mut self, room: &Room, lang: Lang, console: &mut Console) -> io::Result<()> {
        let mut before = std::mem::take(&mut self.seats);
        for (number, seat) in room.seats() {
            let name = lang.public_name(number, seat);
            let was = before.remove(&number);
            console.lines(lang.seat_event(
                &name,
                was.as_ref().map(|was| was.1),
                Some(seat.presence),
            ))?;
            let finished = seat.turn.as_ref().filter(|turn| !turn.is_open());
            let is_news = |turn: &&Turn| was.as_ref().is_none_or(|was| was.2 != Some(turn.hand));
            console.lines(
                finished.filter(is_news).and_then(|turn| lang.turn_event(room, &name, turn)),
            )?;
            self.seats.insert(number, (name, seat.presence, finished.map(|turn| turn.hand)));
        }
        console.lines(
            before
                .values()
                .filter_map(|(name, presence, _)| lang.seat_event(name, Some(*presence), None)),
        )
    }
}
