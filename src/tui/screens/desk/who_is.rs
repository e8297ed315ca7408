//! Asks whose answers are under a name that the group does not have, one name at a time.

use itertools::chain;

use super::heading;
use super::marks::MarksScreen;
use crate::classroom::{Class, UnmatchedName};
use crate::progress::{Group, Member};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};

pub(super) struct WhoIs {
    class: Class,
    group: Group,
    /// The name that is being asked about. `None` once all have been.
    asking: Option<UnmatchedName>,
    /// How many the teacher has left as they were written.
    kept: usize,
}

impl WhoIs {
    /// Goes straight to the marks if every name is known.
    pub fn ask(mut class: Class, group: &Group, session: &Session) -> Transition {
        class.order_by(group);
        let mut form = Self { class, group: group.clone(), asking: None, kept: 0 };
        form.next_name(session).unwrap_or_else(|| form.open())
    }

    /// Moves on to the next name, or returns the marks if there is none.
    fn next_name(&mut self, session: &Session) -> Option<Transition> {
        self.asking = self.class.unmatched_names(session.lang).into_iter().nth(self.kept);
        self.asking.is_none().then(|| self.marks())
    }

    fn marks(&mut self) -> Transition {
        Transition::open(MarksScreen::new(
            std::mem::take(&mut self.class),
            Some(self.group.clone()),
        ))
    }

    fn answer(&mut self, member: Option<&Member>, session: &Session) -> Transition {
        match self.asking.as_ref().zip(member) {
            Some((name, member)) => self.class.assign(name, member),
            None => self.kept += 1,
        }
        self.next_name(session).map_or(Transition::Stay, Transition::replacing_top)
    }
}

impl SimpleForm for WhoIs {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::WhoIsThis, Some(&self.group), session)
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.asking.as_ref().map(|name| name.question.clone()).unwrap_or_default()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let Some(name) = &self.asking else { return Vec::new() };
        let field = |label: &str| Field::<Self>::new(label).about(&name.question);
        let members = name.choices.iter().cloned().map(|member| {
            field(member.name.as_str())
                .on_enter(move |this, _, session| this.answer(Some(&member), session))
        });
        let keep = [
            field(session.lang.label(Label::KeepName))
                .on_enter(|this, _, session| this.answer(None, session)),
            field(session.lang.label(Label::KeepAllNames))
                .on_enter(|this, _, _| this.marks().replacing_top()),
        ];
        chain!(keep, members).collect()
    }
}
