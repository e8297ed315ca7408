//! The screens of a room. The host has one for each phase, for everyone to watch. A guest has one.

mod controls;
mod ending;
mod group_chooser;
mod guest;
mod guest_lesson;
mod invite;
mod learning;
mod lobby;
mod lobby_fields;
mod new_owner;
mod playing;
mod prompts;
mod report;
mod roster;
mod seat;
mod ways;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};

pub(in crate::tui) use self::controls::quit_question;
use self::{
    controls::Controls, ending::Ending, guest::Guest, invite::Invite, lobby::Lobby,
    playing::Playing, roster::Roster, ways::WaysScreen,
};
use crate::game::room::{Emblem, Phase, Room, Seat};
use crate::session::{Hosting, Session};
use crate::text::{Label, wrap};
use crate::tui::action::Action;
use crate::tui::activity_kind::boxed;
use crate::tui::command::{self, Command};
use crate::tui::form::SimpleForm;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::{Face, Lane, Lanes, Look, NameTag, Sprite};

pub(super) fn for_host(hosting: &Hosting, session: &Session) -> Box<dyn Screen> {
    let room = hosting.room();
    match (room.phase(), room.shared_deal()) {
        (Phase::Lobby, _) => boxed(Lobby::new(session)),
        _ if !room.plan().mode.is_a_game() => boxed(learning::Learning),
        (Phase::Showing, Some(deal)) => boxed(WaysScreen::new(&deal.puzzle, room, session)),
        (Phase::Playing | Phase::Showing, _) => boxed(Playing::new(room, session)),
        (Phase::Over, _) => boxed(Ending::new(session)),
    }
}

pub(super) fn for_guest() -> Box<dyn Screen> {
    boxed(Guest::default())
}

/// The keys that every phase of the host's screen ends with.
const HOST_KEYS: [Command; 4] = [command::INVITE, command::PLAYERS, command::QUIT, command::ESCAPE];

fn host_action(action: &Action) -> Transition {
    match action {
        Action::Back => Controls.open(),
        Action::Players => Transition::open(Roster::default()),
        Action::Invite => Transition::open(Invite::default()),
        _ => Transition::Pass,
    }
}

fn heading(hosting: &Hosting, session: &Session) -> Heading {
    let lang = session.lang;
    let room = hosting.room();
    let mode = room.plan().mode;
    let details = [
        room.held_lesson().map(|lesson| lang.lesson_choice(Some(lesson))),
        lang.house_name(hosting.house()).filter(|_| mode.shares_hands()),
        room.is_locked.then(|| lang.label(Label::Locked).to_owned()),
    ];
    let details = details.into_iter().flatten().collect();
    Heading { title: lang.way_to_play(mode).to_owned(), details, ..Heading::default() }
}

/// Draws the address on the last row, for latecomers, and returns the rest of `area`.
fn above_address(hosting: &Hosting, view: &mut View, area: Rect) -> Rect {
    let [rest, row] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let address = Span::styled(hosting.addresses()[0].to_type(), view.theme.strong());
    let quiet = |text: String| Span::styled(text, view.theme.quiet());
    let mut line = Line::from(vec![
        quiet(format!("{} ", view.lang.label(Label::JoinAt))),
        address,
        quiet(format!(" · {} {}", command::INVITE.caption, view.lang.label(Label::QrCode))),
    ]);
    if line.width() > row.width.into() {
        line.spans.pop();
    }
    if line.width() > row.width.into() {
        line.spans.remove(0);
    }
    view.render(line.centered(), row);
    view.buttons.add(row, Action::Invite);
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
        Length(if area.height >= 14 { 4 } else { 1 }),
        Fill(1),
    ];
    let [_, card_area, _, bar, _] = area.layout(&Layout::vertical(rows));
    view.render_cards(&[card], card_area);
    view.render(class_lane(room, view), bar);
}

/// A single lane that shows the whole class's progress toward its goal.
fn class_lane(room: &Room, view: &View) -> Lanes {
    let lane = Lane {
        tag: None,
        share: room.class_solves() as f32 / room.goal().max(1) as f32,
        figure: room.goal(),
        note: view.lang.label(Label::Goal).to_owned(),
    };
    Lanes { lanes: vec![lane], is_race: true, theme: view.theme }
}

fn put_leaders_first(lanes: &mut [Lane]) {
    lanes.sort_by(|one, other| other.share.total_cmp(&one.share));
}

fn name_tag(number: usize, seat: &Seat, view: &View) -> NameTag {
    NameTag {
        name: view.lang.public_name(number, seat),
        emblem: Emblem::of_seat(number),
        mark: None,
        look: Look::Plain,
        theme: view.theme,
    }
}

/// The tag of a player who is not taking part just now. `mark` says why.
fn faded_tag(number: usize, seat: &Seat, mark: char, view: &View) -> NameTag {
    NameTag { mark: Some(mark), look: Look::Used, ..name_tag(number, seat, view) }
}

fn class_card(room: &Room, view: &View) -> Sprite {
    Sprite::new(Face::Count(room.class_solves().to_string(), view.lang.label(Label::Solved)), 0.0)
}
