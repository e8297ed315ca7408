//! The plain host's line for each event in the room.

use std::collections::BTreeMap;
use std::io;

use itertools::Itertools;

use super::guest::Narrator;
use crate::cli::console::Console;
use crate::course::Unit;
use crate::game::room::{Counted, Phase, Presence, Room};
use crate::language::Lang;
use crate::seat_page;
use crate::session::{Hosting, Viewer};
use crate::text::{Label, columns};

/// What has been printed of the room so far. An event is a difference from this.
#[derive(Default)]
pub(super) struct Printed {
    address: String,
    seats: BTreeMap<usize, PrintedSeat>,
    /// The phase, and the number of the shared hand.
    stage: Option<(Phase, usize)>,
    is_paused: bool,
    pub own_hand: Narrator,
}

struct PrintedSeat {
    name: String,
    presence: Presence,
    is_asked_for: bool,
    /// Its current hand, if it has solved or passed that.
    finished_hand: Option<u32>,
    /// In Learn, the lesson or test that it has just passed.
    passed: Option<Unit>,
}

impl Printed {
    pub fn tell_address(&mut self, hosting: &Hosting, console: &mut Console) -> io::Result<()> {
        let address = hosting.addresses()[0].to_string();
        if address != self.address {
            console.line(&address)?;
            self.address = address;
        }
        Ok(())
    }

    pub fn catch_up(&mut self, hosting: &Hosting, console: &mut Console) -> io::Result<()> {
        let room = hosting.room();
        let lang = console.lang;
        self.tell_address(hosting, console)?;
        self.tell_of_seats(room, lang, console)?;
        if let Some(seat) = hosting.own_seat() {
            let page = seat_page::build(hosting, Viewer::Seat(seat), lang);
            if room.plan().mode.shares_hands() || room.phase() == Phase::Over {
                self.own_hand.tell_verdict(&page, console)?;
            } else {
                self.own_hand.narrate(&page, console)?;
            }
        }
        if self.is_paused != room.is_paused() {
            self.is_paused = room.is_paused();
            let setting =
                [lang.label(Label::PauseRoom), lang.colon(), lang.on_or_off(self.is_paused)];
            console.line(&setting.concat())?;
        }
        let stage = Some((room.phase(), room.progress().0));
        if self.stage != stage {
            self.stage = stage;
            console.lines(stage_lines(room, lang))?;
        }
        Ok(())
    }

    fn tell_of_seats(&mut self, room: &Room, lang: Lang, console: &mut Console) -> io::Result<()> {
        let mut earlier = std::mem::take(&mut self.seats);
        for (number, seat) in room.seats() {
            let name = lang.public_name(number, seat);
            let before = earlier.remove(&number);
            let before = before.as_ref();
            let presence_before = before.map(|before| before.presence);
            console.lines(lang.seat_event(&name, presence_before, Some(seat.presence)))?;
            if seat.is_asked_for && before.is_none_or(|before| !before.is_asked_for) {
                console.line(&lang.join(&lang.is_asking(&name), &lang.how_to_let_in(number)))?;
            }
            let finished =
                seat.turn.as_ref().filter(|turn| !turn.is_open() && seat.learner.is_none());
            if let Some(turn) = finished
                && before.is_none_or(|before| before.finished_hand != Some(turn.hand))
            {
                console.lines(lang.turn_event(room, &name, turn))?;
            }
            let study = seat.learner.as_ref().map(|learner| &learner.study);
            let passed = study.filter(|study| study.is_passed()).map(|study| study.unit);
            if let Some(unit) = passed
                && before.is_none_or(|before| before.passed != passed)
            {
                console.line(&lang.has_passed(&name, unit))?;
            }
            let printed = PrintedSeat {
                passed,
                name,
                presence: seat.presence,
                is_asked_for: seat.is_asked_for,
                finished_hand: finished.map(|turn| turn.hand),
            };
            self.seats.insert(number, printed);
        }
        let gone = earlier.values().filter(|seat| seat.presence != Presence::Vacant);
        console
            .lines(gone.filter_map(|seat| lang.seat_event(&seat.name, Some(seat.presence), None)))
    }
}

/// What is printed when a game, a hand or its showing begins.
fn stage_lines(room: &Room, lang: Lang) -> Vec<String> {
    match (room.phase(), room.shared_deal()) {
        (Phase::Lobby, _) => Vec::new(),
        (Phase::Playing, Some(deal)) => {
            let (hand, hands) = room.progress();
            vec![
                String::new(),
                lang.hand_number(hand, Some(hands)),
                lang.hand_to_make(&deal.puzzle),
            ]
        }
        (Phase::Playing, None) if room.plan().counted() == Counted::SolvesToWin => {
            vec![lang.race_to(room.goal())]
        }
        (Phase::Playing, None) if !room.plan().mode.is_a_game() => {
            vec![lang.group_has_passed(room)]
        }
        (Phase::Playing, None) => vec![lang.class_progress(room)],
        (Phase::Showing, _) => {
            let ways = room.ways();
            let rows = ways.iter().map(|way| {
                [format!("  {}", way.answer), lang.finders(room, &way.finders, None, usize::MAX)]
            });
            let mut lines = vec![lang.ways_title(&ways)];
            lines.extend(columns(&rows.collect_vec(), 0..0));
            lines.push(lang.scores_in_brief(room));
            lines
        }
        (Phase::Over, _) => {
            lang.standings(room).into_iter().chain([lang.after_the_game()]).collect()
        }
    }
}
