//! The lobby: the QR code and the address, the names as they arrive, and the host's choices.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::invite::AddressCode;
use super::lobby_fields::{lobby_fields, lobby_remark};
use super::{HOST_KEYS, centred, faded_tag, heading, host_action, name_tag};
use crate::game::room::Presence;
use crate::session::{Hosting, Session};
use crate::text::{Label, wrap};
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::form::Form;
use crate::tui::page::sheet;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::{View, cells};
use crate::tui::widgets::NameWall;

/// With no guest after this long, the lobby says what to try.
const TIME_TO_JOIN: Duration = Duration::from_secs(25);
const NARROWEST_LIST: u16 = 38;
/// The list of settings stays this narrow even when the names below it spread wider.
const WIDEST_LIST: u16 = 66;

pub(super) struct Lobby {
    form: Form,
    opened: Instant,
    code: AddressCode,
}

impl Lobby {
    pub fn new(session: &Session) -> Self {
        Self { form: Form::default(), opened: session.now().instant, code: AddressCode::default() }
    }

    /// Draws the code with the address under it, or only the address if the code does not fit.
    /// Returns the rest of `area`, and the line that says how to join.
    fn invite(&mut self, hosting: &Hosting, view: &mut View, area: Rect) -> (Rect, Label) {
        let address = hosting.addresses()[0].as_str();
        let qr = self.code.of(address);
        let ascii = view.theme.ascii;
        let fit = |width: u16, height: u16| {
            qr?.size_in(
                Size::new(area.width.saturating_sub(width), area.height.saturating_sub(height)),
                ascii,
            )
        };
        let address_rows = |width: u16| cells(address.len()).div_ceil(width.max(1));
        let (code, own, rest) = match (fit(NARROWEST_LIST + 2, 3), fit(0, 9)) {
            (Some(code), _) => {
                // Once there are names, they take all the room that there is.
                let has_names = hosting.room().seats().next().is_some();
                let width = if has_names { area.width - code.width } else { NARROWEST_LIST };
                let height = if has_names { area.height - area.height / 16 } else { 20 };
                let widths = Layout::horizontal([Length(code.width), Max(width.max(code.width))]);
                let height = (code.height + 1 + address_rows(code.width)).max(height);
                let both = area.centered_vertically(Max(height));
                let [own, rest] =
                    both.layout(&widths.spacing(2 + area.width / 60).flex(Flex::Center));
                (code, own, rest)
            }
            (None, code) => {
                let code = code.unwrap_or_default();
                let [own, rest] = area.layout(&Layout::vertical([
                    Length(code.height + address_rows(area.width)),
                    Fill(1),
                ]));
                (code, own, rest.centered_horizontally(Max(56)))
            }
        };
        let [code_area, text] = own.layout(
            &Layout::vertical([Length(code.height), Length(address_rows(own.width))])
                .spacing(u16::from(own.height > code.height + 2))
                .flex(Flex::Center),
        );
        if let Some(qr) = qr {
            view.render(qr, code_area.centered_horizontally(Length(code.width)));
        }
        centred(address, view.theme.accent().bold(), view, text);
        (rest, if code.width > 0 { Label::ScanToJoin } else { Label::OpenToJoin })
    }

    fn is_worried(&self, hosting: &Hosting, session: &Session) -> bool {
        !hosting.has_guests() && session.now().instant >= self.opened + TIME_TO_JOIN
    }
}

impl Screen<Hosting> for Lobby {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let facts = vec![session.lang.at_the_table(hosting.room())];
        Heading {
            facts,
            title: session.lang.label(Label::Room).to_owned(),
            ..heading(hosting, session)
        }
    }

    fn commands(&self, hosting: &Hosting, session: &Session) -> Vec<Command> {
        use command::{SCROLL, SIDEWAYS, SKIP};
        let has_others = hosting.addresses().len() > 1;
        let enter = self.form.enter(&lobby_fields(hosting, session));
        let other = has_others.then_some(SKIP.saying(Label::OtherAddress).essential());
        let arrows =
            [SCROLL.saying(Label::Move).if_room(), SIDEWAYS.saying(Label::Change).if_room()];
        [enter].into_iter().chain(arrows).chain(other).chain(HOST_KEYS).collect()
    }

    fn update(
        &mut self,
        action: &Action,
        hosting: &mut Hosting,
        session: &mut Session,
    ) -> Transition {
        if *action == Action::Skip {
            hosting.show_next_address();
        }
        match self.form.update(action, lobby_fields(hosting, session))(self, hosting, session) {
            Transition::Pass => host_action(action),
            transition => transition,
        }
    }

    fn until_change(&self, _: &Hosting, session: &Session) -> Option<Duration> {
        (self.opened + TIME_TO_JOIN).checked_duration_since(session.now().instant)
    }

    fn draw(&mut self, hosting: &Hosting, session: &Session, view: &mut View, area: Rect) {
        let room = hosting.room();
        let lang = view.lang;
        let theme = view.theme;
        let address = &hosting.addresses()[0];
        let (rest, how_to_join) = self.invite(hosting, view, area);
        let fields = lobby_fields(hosting, session);
        let remark = lobby_remark(hosting, session).unwrap_or_default();
        let remark_rows = cells(wrap(&remark, rest.width).len()).min(rest.height / 3);
        let rows = [Length(if remark.is_empty() { 0 } else { remark_rows }), Fill(1)];
        let [remark_area, rest] = rest.layout(&Layout::vertical(rows));
        centred(&remark, theme.accent(), view, remark_area);
        let is_worried = self.is_worried(hosting, session);
        let name_rows = if is_worried { 4 } else { 2 };
        let list_rows = (cells(fields.len()) + 2).min(rest.height.saturating_sub(name_rows));
        let gap = u16::from(rest.height > list_rows + name_rows);
        let [list, names] =
            rest.layout(&Layout::vertical([Length(list_rows), Fill(1)]).spacing(gap));

        let list = list.centered_horizontally(Max(WIDEST_LIST));
        let block = sheet(lang.label(Label::Room), list, view);
        self.form.draw(&fields, block, view, list);

        // With a class list, those who are still missing come first, so that none is cut off.
        let missing = room.seats().filter(|(_, seat)| seat.presence == Presence::Vacant);
        let seated = room.seats().filter(|(_, seat)| seat.presence != Presence::Vacant);
        let tags = missing.chain(seated).map(|(number, seat)| match seat.presence {
            Presence::Here => name_tag(number, seat, view),
            Presence::Away | Presence::Vacant => faded_tag(number, seat, '○', view),
        });
        match tags.collect_vec() {
            _ if is_worried => centred(lang.nobody_joins(address), theme.accent(), view, names),
            tags if tags.is_empty() => centred(lang.label(how_to_join), theme.quiet(), view, names),
            tags => draw_names(&NameWall(tags), view, names),
        }
    }
}

/// The advice about the font is given only here, before the first game.
fn draw_names(wall: &NameWall, view: &mut View, area: Rect) {
    let advice = view.lang.label(Label::EnlargeFont);
    let advice_rows = cells(wrap(advice, area.width).len());
    let has_room = area.height > wall.fewest_rows(area.width) + advice_rows;
    let advice_rows = if has_room && !wall.is_large_in(area.as_size()) { advice_rows } else { 0 };
    let [names, foot] = area.layout(&Layout::vertical([Fill(1), Length(advice_rows)]));
    view.render(wall, names);
    centred(advice, view.theme.quiet(), view, foot);
}
