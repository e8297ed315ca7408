//! The screens of a room. The host's is the show, with one screen for each phase; a guest has one.

mod controls;
mod ending;
mod guest;
mod lobby;
mod playing;
mod report;
mod roster;
mod seat;
mod ways;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};

use self::{
    controls::Controls, ending::Ending, guest::Guest, lobby::Lobby, playing::Playing,
    roster::Roster, ways::WaysScreen,
};
use crate::game::room::{Phase, Room};
use crate::session::{Hosting, Session};
use crate::text::{Label, clip, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::Selection;
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Face, Lane, Lanes, Row, Spread, Sprite};

/// `None` unless the session is hosting a room or playing in one.
pub(super) fn for_room(session: &Session) -> Option<Box<dyn Screen>> {
    if session.visit().is_some() {
        return Some(Box::new(Guest::default()));
    }
    let room = session.room()?;
    Some(match room.phase() {
        Phase::Lobby => Box::new(Lobby::new(session)),
        Phase::Playing => Box::new(Playing::new(room, session)),
        Phase::Showing => Box::new(WaysScreen::new(room, session)?),
        Phase::Over => Box::new(Ending::new(session)),
    })
}

/// The keys that every phase of the host's screen ends with.
const HOST_KEYS: [Command; 3] = [command::PLAYERS, command::QUIT, command::ESCAPE];

fn host_action(action: &Action) -> Transition {
    match action {
        Action::Back => Transition::open(Controls::default()),
        Action::Players => Transition::open(Roster::default()),
        _ => Transition::Pass,
    }
}

fn heading(session: &Session) -> Heading {
    let lang = session.lang;
    let room = session.room();
    let own_pace = room.is_some_and(|room| room.plan().own_pace);
    let details = [
        room.and_then(Room::held_lesson).map(|lesson| lang.lesson_choice(Some(lesson))),
        lang.house_name(session.house()).filter(|_| !own_pace),
        room.filter(|room| room.is_locked).map(|_| lang.label(Label::Locked).to_owned()),
    ];
    let details = details.into_iter().flatten().collect();
    Heading { title: lang.way_to_play(own_pace).to_owned(), details, ..Heading::default() }
}

/// Draws the address on the last row, for latecomers, and returns the rest of `area`.
fn above_address(hosting: &Hosting, view: &mut View, area: Rect) -> Rect {
    let [rest, row] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let address = Span::styled(hosting.addresses()[0].to_type(), view.theme.strong());
    let mut line = Line::from(vec![
        Span::styled(format!("{} ", view.lang.label(Label::JoinAt)), view.theme.quiet()),
        address,
    ]);
    if line.width() > row.width.into() {
        line.spans.remove(0);
    }
    view.render(line.centered(), row);
    rest
}

/// Text in the middle of `area`, wrapped to it.
fn centred(text: &str, style: ratatui::style::Style, view: &mut View, area: Rect) {
    // A style on the `Text` would also recolour what is beside it, such as the shadow of a card.
    let lines = wrap(text, area.width).into_iter().map(|line| Span::styled(line, style));
    view.render(Text::from_iter(lines).centered(), area);
}

/// The class's solves so far on a card, over a bar that fills toward the goal.
fn class_goal(room: &Room, card: Sprite, view: &mut View, area: Rect) {
    let rows = [
        Fill(1),
        Length((area.height * 3 / 5).min(23)),
        Fill(1),
        Length(if area.height >= 14 { 3 } else { 1 }),
        Fill(1),
    ];
    let [_, card_area, _, bar, _] = area.layout(&Layout::vertical(rows));
    view.render_clickable(Spread { sprites: &[card], places: 1, theme: view.theme }, card_area);
    view.render(Lanes { lanes: vec![class_lane(room, view)], theme: view.theme }, bar);
}

fn class_lane(room: &Room, view: &View) -> Lane {
    let share = room.class_solves() as f32 / room.goal().max(1) as f32;
    Lane {
        name: view.lang.label(Label::Goal).to_owned(),
        share,
        figure: room.goal(),
        note: String::new(),
    }
}

fn class_card(room: &Room, view: &View) -> Sprite {
    Sprite::new(Face::Count(room.class_solves().to_string(), view.lang.label(Label::Solved)), 0.0)
}

/// A list of choices in the middle of the screen, with a line about the selected one.
fn draw_list(
    title: &str,
    rows: Vec<Row>,
    about: &str,
    selection: &mut Selection,
    view: &mut View,
    area: Rect,
) {
    let page = Page::new(area, 56, cells(rows.len()) + 2, 2);
    let block = sheet(&clip(title, 32), page.body, view);
    view.render_choices(block, rows, selection, page.body);
    page.draw_backs(view);
    page.draw_caption(about, view);
}
