//! Saves a page, opens it in the browser, and says where it is.

use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};

pub(super) fn save_page(name: &str, html: &str, session: &Session) -> Transition {
    save_file(name, "html", html.as_bytes(), session)
}

/// The file's name begins with today's date, so that a folder of them is in order.
pub(super) fn save_file(
    name: &str,
    extension: &str,
    content: &[u8],
    session: &Session,
) -> Transition {
    let desktop = &session.desktop;
    match desktop.save(&format!("{} {name}", session.now().today), extension, content) {
        Ok(path) => Saved { has_opened: (desktop.open)(&path).is_ok(), path }.open(),
        Err(error) => {
            Transition::Refuse(Problem::InFile(desktop.pages.clone(), Problem::Io(error).into()))
        }
    }
}

struct Saved {
    path: PathBuf,
    /// Whether the last try to open the file, or its folder, worked.
    has_opened: bool,
}

impl SimpleForm for Saved {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        Heading::new(session, Label::Saved)
    }

    fn title(&self, _: &Activity, session: &Session) -> String {
        session.lang.label(Label::Saved).to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let field =
            |label| Field::new(lang.label(label)).about(lang.saved_at(&self.path, self.has_opened));
        let opens = |label, path: &Path| {
            let path = path.to_owned();
            field(label).on_enter(move |this: &mut Self, _, session| {
                this.has_opened = (session.desktop.open)(&path).is_ok();
            })
        };
        vec![
            field(Label::Done).on_enter(|_, _, _| Transition::Close),
            opens(Label::OpenAgain, &self.path),
            opens(Label::OpenFolder, &session.desktop.pages),
        ]
    }
}
