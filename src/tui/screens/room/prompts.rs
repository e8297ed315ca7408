//! What a host types in: their own name, a seat's new name, and the file of a class list.

use crate::classroom::{Notes, class_list};
use crate::game::room::{Plan, SeatName};
use crate::session::{Hosting, Session};
use crate::text::{Label, RoomProblem};
use crate::tui::screen::Transition;
use crate::tui::screens::prompt::{Prompt, own_name};

impl Prompt<Hosting> {
    pub(super) fn host_name(session: &Session) -> Self {
        let labels = [Label::PlayToo, Label::NameBox, Label::YourName];
        Self::new(labels, own_name(session), |text, hosting, session| {
            let name = SeatName::new(text).map_err(RoomProblem::Name)?;
            hosting.take_seat(&name, session.now()).map_err(RoomProblem::NoSeat)?;
            Ok(Transition::Close)
        })
    }

    pub(super) fn rename(seat: usize, old_name: &str) -> Self {
        let labels = [Label::Rename, Label::NameBox, Label::AboutRename];
        Self::new(labels, old_name, move |text, hosting, session| {
            let name = SeatName::new(text).map_err(RoomProblem::Name)?;
            hosting.change(session.now(), |room| room.rename(seat, &name));
            Ok(Transition::Close)
        })
    }

    pub(super) fn class_list() -> Self {
        let labels = [Label::ClassList, Label::FileBox, Label::AboutClassList];
        Self::new(labels, "", |text, hosting, session| {
            // A file that is dragged onto a terminal arrives as its path in quotes.
            let path = text.trim().trim_matches(['"', '\'']).as_ref();
            let names = class_list(path, Default::default(), session.lang, &mut Notes::default())?;
            hosting
                .use_class_list(&names, session.now())
                .map_err(|error| RoomProblem::List(error, names.len()))?;
            hosting.change(session.now(), |room| {
                room.set_plan(Plan { is_class: true, ..room.plan() })
            });
            Ok(Transition::Close)
        })
    }
}
