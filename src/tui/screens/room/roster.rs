//! The teacher's view: every seat with its hand, its solves, how long it has been stuck, and
//! whether it is connected. Choosing a seat opens what the host can do with it.

use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::seat::SeatForm;
use super::{centred, heading};
use crate::game::room::{Phase, Room, Seat};
use crate::session::{Hosting, Session};
use crate::text::{Label, clip, pad};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::SimpleForm;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::Selection;
use crate::tui::view::View;
use crate::tui::widgets::fill;

const NARROWEST_COLUMN: u16 = 54;
const WIDEST_COLUMN: u16 = 70;

#[derive(Default)]
pub(super) struct Roster {
    /// The selected seat's number. It is not a row index, as rows move when pupils get stuck.
    selected: Option<usize>,
    /// The rows in one column of the last frame.
    height: usize,
}

impl Roster {
    /// The seats' numbers as they are listed, and the place of the selected one.
    fn order(&self, room: &Room) -> (Vec<usize>, usize) {
        let order = room.seats_by_need().into_iter().map(|(number, _)| number).collect_vec();
        let place = order.iter().position(|&number| Some(number) == self.selected);
        (order, place.unwrap_or(0))
    }

    fn select(&mut self, action: &Action, room: &Room) -> Transition {
        let (order, place) = self.order(room);
        let mut selection = Selection::at(place);
        let action = match *action {
            Action::Right(by) => Action::Wheel(by * self.height as isize),
            // A click names its seat, which may have moved since the frame was drawn.
            Action::Choose(seat) => match order.iter().position(|&number| number == seat) {
                Some(place) => Action::Choose(place),
                None => return Transition::Stay,
            },
            _ => action.clone(),
        };
        let picked = selection.update(&action, order.len());
        self.selected = order.get(selection.index).copied();
        picked.and(self.selected).map_or(Transition::Pass, |seat| SeatForm { seat }.open())
    }
}

fn has_unchecked(room: &Room) -> bool {
    room.seats().any(|(_, seat)| seat.is_unchecked)
}

impl Screen<Hosting> for Roster {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let facts = vec![session.lang.at_the_table(hosting.room())];
        Heading { facts, ..heading(hosting, session).under(session.lang.label(Label::Players)) }
    }

    fn commands(&self, hosting: &Hosting, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, ENTRY, PAUSE, PLAYERS, SCROLL, SIDEWAYS};
        let accept =
            has_unchecked(hosting.room()).then_some(ENTRY.saying(Label::ShowNames).essential());
        let playing = Some(hosting.room()).filter(|room| room.phase() == Phase::Playing);
        let pause =
            playing.map(|room| if room.is_paused() { PAUSE.saying(Label::GoOn) } else { PAUSE });
        let keys = [
            ENTER.saying(Label::Choose),
            SCROLL.saying(Label::Move),
            SIDEWAYS.unlisted(),
            PLAYERS.unlisted(),
        ];
        keys.into_iter().chain(accept).chain(pause).chain([BACK]).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        match action {
            Action::Players => return Transition::Close,
            Action::SwitchEntry => hosting.change(session.now(), Room::accept_names),
            Action::Pause => hosting.change(session.now(), Room::toggle_pause),
            _ => return self.select(action, hosting.room()),
        }
        Transition::Stay
    }

    fn follow(&mut self, hosting: &Hosting, _: &Session) {
        let (order, place) = self.order(hosting.room());
        self.selected = order.get(place).copied();
    }

    fn until_change(&self, hosting: &Hosting, _: &Session) -> Option<Duration> {
        // The times of being stuck go up every second.
        (hosting.room().phase() == Phase::Playing).then_some(Duration::from_millis(500))
    }

    fn draw(&mut self, hosting: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let seats = room.seats_by_need();
        if seats.is_empty() {
            let nobody = view.lang.label(Label::NobodyYet);
            return centred(nobody, view.theme.quiet(), view, area.centered_vertically(Max(2)));
        }
        let tallest = usize::from(area.height.saturating_sub(1)).max(1);
        let most_columns = usize::from(area.width / NARROWEST_COLUMN).max(1);
        let count = seats.len().div_ceil(tallest).min(most_columns);
        self.height = seats.len().div_ceil(count).min(tallest);
        let (_, selected) = self.order(room);
        let page_length = self.height * count;
        let page = &seats[selected / page_length * page_length..];
        let area = area.centered_horizontally(Max(WIDEST_COLUMN * count as u16));
        let columns = area.layout_vec(&Layout::horizontal(vec![Fill(1); count]).spacing(2));
        for (column, listed) in columns.into_iter().zip(page.chunks(self.height)) {
            draw_column(room, listed, seats[selected].0, view, column);
        }
    }
}

/// `selected` is a seat's number.
fn draw_column(
    room: &Room,
    seats: &[(usize, &Seat)],
    selected: usize,
    view: &mut View,
    area: Rect,
) {
    let theme = view.theme;
    fill(area, theme.surface(), view.frame.buffer_mut());
    let headings = aligned("  ", view.lang.roster_headings().map(str::to_owned), area.width);
    view.render(Line::styled(headings, theme.quiet()), area);
    for (&(number, seat), row) in seats.iter().zip(area.rows().skip(1)) {
        let (pointer, style) = match number == selected {
            true => ("▸ ", theme.selected().bold()),
            false if room.is_stuck(seat) => ("  ", theme.accent().bold()),
            false => ("  ", theme.strong().not_bold()),
        };
        let text = aligned(pointer, view.lang.roster_row(room, seat), area.width);
        view.render(Line::styled(text, style), row);
        view.buttons.add(row, Action::Choose(number));
        if number == selected {
            view.frame.set_cursor_position(row.as_position());
        }
    }
}

/// One row of a column. A narrow one leaves the hand out, which is on the seat's own screen.
fn aligned(
    pointer: &str,
    [name, hand, solves, stuck, presence]: [String; 5],
    width: u16,
) -> String {
    let hand_width = if width >= NARROWEST_COLUMN - 4 { 17 } else { 0 };
    let name_width = usize::from(width).saturating_sub(hand_width + 21);
    let name = clip(&name, name_width.saturating_sub(1));
    let cells = [(name, name_width), (hand, hand_width), (solves, 4), (stuck, 8), (presence, 7)];
    let shown = cells.iter().filter(|(_, width)| *width > 0);
    pointer.to_owned() + &shown.map(|(cell, width)| pad(&clip(cell, *width), *width)).join("")
}
