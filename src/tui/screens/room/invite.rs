//! The QR code, for someone who arrives during a game. The game goes on beneath it.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::{centred, heading};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::view::View;
use crate::tui::widgets::Qr;

/// The QR code of the room's address, with that address. Encoding is too slow for every frame.
#[derive(Default)]
pub(super) struct AddressCode(Option<(String, Qr)>);

impl AddressCode {
    pub fn of(&mut self, address: &str) -> Option<&Qr> {
        if self.0.as_ref().is_none_or(|(encoded, _)| encoded != address) {
            self.0 = Qr::new(address).map(|qr| (address.to_owned(), qr));
        }
        self.0.as_ref().map(|(_, qr)| qr)
    }
}

#[derive(Default)]
pub(super) struct Invite {
    code: AddressCode,
}

impl Screen<Hosting> for Invite {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        let facts = vec![session.lang.at_the_table(hosting.room())];
        Heading { facts, ..heading(hosting, session) }
    }

    fn commands(&self, _: &Hosting, _: &Session) -> Vec<Command> {
        vec![command::INVITE.unlisted(), command::BACK]
    }

    fn update(&mut self, action: &Action, _: &mut Hosting, _: &mut Session) -> Transition {
        if *action == Action::Invite { Transition::Close } else { Transition::Pass }
    }

    fn draw(&mut self, hosting: &Hosting, _: &Session, view: &mut View, area: Rect) {
        let address = hosting.addresses()[0].as_str();
        let qr = self.code.of(address);
        let room = Size::new(area.width, area.height.saturating_sub(4));
        let size = qr.and_then(|qr| qr.size_in(room, view.theme.ascii));
        let rows = [Length(size.unwrap_or_default().height), Length(2), Length(2)];
        let [code, text, advice] = area.layout(&Layout::vertical(rows).flex(Flex::Center));
        if let Some((qr, size)) = qr.zip(size) {
            view.render(qr, code.centered_horizontally(Length(size.width)));
        }
        centred(address, view.theme.accent().bold(), view, text);
        let how = if size.is_some() { Label::ScanToJoin } else { Label::OpenToJoin };
        centred(view.lang.label(how), view.theme.quiet(), view, advice);
    }
}
