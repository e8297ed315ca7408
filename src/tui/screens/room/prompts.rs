//! What a host types in: their own name, and a seat's new name.

use crate::session::{Hosting, RoomProblem, Session};
use crate::text::Label;
use crate::tui::screen::Transition;
use crate::tui::screens::prompt::{Prompt, own_name};

impl Prompt<Hosting> {
    pub(super) fn host_name(session: &Session) -> Self {
        let labels = [Label::PlayToo, Label::NameBox, Label::YourName];
        Self::new(labels, own_name(session), |text, hosting, session| {
            hosting.take_seat(text, session.now()).map_err(RoomProblem::NoSeat)?;
            Ok(Transition::Close)
        })
    }

    pub(super) fn rename(seat: usize, old_name: &str) -> Self {
        let labels = [Label::Rename, Label::NameBox, Label::AboutRename];
        Self::new(labels, old_name, move |text, hosting, session| {
            hosting.rename(seat, text, session.now())?;
            Ok(Transition::Close)
        })
    }
}
