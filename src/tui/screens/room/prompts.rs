//! What a host types in: their own name, a seat's new name, and the file of a class list.

use crate::classroom::{Notes, class_list};
use crate::game::room::Plan;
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

    pub(super) fn class_list() -> Self {
        let labels = [Label::ClassList, Label::FileBox, Label::AboutClassList];
        Self::new(labels, "", |text, hosting, session| {
            // A file that is dragged onto a terminal arrives as its path in quotes.
            let path: &std::path::Path = text.trim().trim_matches(['"', '\'']).as_ref();
            let names = class_list(path, Default::default(), session.lang, &mut Notes::default())?;
            let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let used = session.profile.groups().use_list(None, &file_stem, &names)?;
            hosting.use_group(Some(used.group), session.now())?;
            hosting.change(session.now(), |room| {
                room.set_plan(Plan { is_class: true, ..room.plan() })
            });
            Ok(Transition::Close)
        })
    }
}
