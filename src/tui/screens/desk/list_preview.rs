//! A class list as it was read, before it changes the group.

use itertools::{Itertools, chain};

use super::{heading, save};
use crate::problem::Problem;
use crate::progress::{Group, ListChanges};
use crate::session::{Activity, Session};
use crate::tables::ClassList;
use crate::text::{Label, printable};
use crate::tui::action::Action;
use crate::tui::form::{DoubleClick, Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};

pub(super) struct ListPreview {
    group: Group,
    list: ClassList,
    /// For each name of the list, whether the teacher has left it out.
    is_left_out: Vec<bool>,
    /// Another group that has most of these names.
    lookalike: Option<Group>,
    double_click: DoubleClick,
}

impl ListPreview {
    pub fn of(list: ClassList, group: &Group, session: &Session) -> Result<Transition, Problem> {
        let matched = session.profile.groups().match_list(&list.names()).map_err(Problem::Group)?;
        let lookalike = matched.filter(|other| !other.is_same(group));
        let is_left_out = vec![false; list.pupils.len()];
        Ok(Self {
            group: group.clone(),
            list,
            is_left_out,
            lookalike,
            double_click: DoubleClick::from_now(session),
        }
        .open())
    }

    fn kept_names(&self) -> Vec<String> {
        let names = self.list.names().into_iter().zip(&self.is_left_out);
        names.filter(|(_, is_left_out)| !**is_left_out).map(|(name, _)| name).collect()
    }

    /// The ways to use the list. A few pasted names are more likely newcomers than the whole class.
    fn uses(&self, changes: &ListChanges, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let read = lang.without_flags(&lang.class_list_read(&self.list));
        let read = match &self.lookalike {
            Some(other) => lang.join(&read, &lang.list_is_of(other.name())),
            None => read,
        };
        let makes_the_group = |label: String, names: Vec<String>| {
            Field::<Self>::new(label).on_enter(move |this, activity, session| {
                save(&this.group, activity, session, |group| group.update(&names))
            })
        };
        let names = self.kept_names();
        let whole = makes_the_group(lang.use_names(names.len()), names)
            .about(lang.join(&lang.would_strike_out(changes), &read));
        if changes.left.is_empty() || changes.added.is_empty() {
            return vec![whole];
        }
        let present = self.group.members().map(|member| &member.name);
        let with_newcomers = chain!(present, &changes.added).map(ToString::to_string).collect_vec();
        let newcomers =
            makes_the_group(lang.add_names(changes.added.len()), with_newcomers).about(read);
        match 2 * changes.left.len() >= self.group.members().count() {
            true => vec![newcomers, whole],
            false => vec![whole, newcomers],
        }
    }
}

impl SimpleForm for ListPreview {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::ClassList, Some(&self.group), session)
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.group.name().to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        // The whole list passed this check when it was read.
        let changes = self.group.changes_by(&self.kept_names()).unwrap_or_default();
        let is_first_list = self.group.members().next().is_none();
        let names = self.list.pupils.iter().enumerate().map(|(place, pupil)| {
            let is_new = changes.added.iter().any(|name| name.matches(&pupil.name));
            let note = match self.is_left_out[place] {
                true => lang.label(Label::LeftOut),
                false if is_new && !is_first_list => lang.label(Label::NewName),
                false => "✓",
            };
            Field::<Self>::new(printable(&pupil.name))
                .value(note)
                .about(lang.label(Label::AboutLeavingOut))
                .on_enter(move |this, _, _| this.is_left_out[place] ^= true)
        });
        chain!(self.uses(&changes, session), names).collect()
    }

    fn intercept(
        &mut self,
        action: &Action,
        _: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        self.double_click.swallow(action, session)
    }
}
