//! The teacher's desk: the groups, and all that a teacher does with one between lessons.

mod files;
mod group;
mod list_preview;
mod marks;
mod member;
mod members;
pub(super) mod report;
mod sheets;
mod who_is;

use itertools::chain;

use self::files::{FileChooser, Purpose};
use self::group::GroupForm;
pub(super) use self::group::{ask_to_change_code, ask_to_delete};
pub(super) use self::member::member_fields;
pub(super) use self::members::MembersForm;
use self::sheets::SheetsForm;
use super::prompt::Prompt;
use crate::game::House;
use crate::problem::Problem;
use crate::progress::{Group, GroupError};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};

pub(super) struct Desk {
    groups: Result<Vec<Group>, GroupError>,
}

impl Desk {
    pub fn new(session: &Session) -> Self {
        Self { groups: session.profile.groups().all() }
    }
}

impl SimpleForm for Desk {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::Desk, None, session)
    }

    fn title(&self, _: &Activity, session: &Session) -> String {
        session.lang.label(Label::Desk).to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let groups = group_fields(&self.groups, session, |group, _, _| GroupForm { group }.open());
        let others = [
            Field::of(lang, Label::NewGroup, Label::AboutNewGroup).opens(|_, _| {
                Prompt::<Activity>::new(NAME_A_GROUP, "", |name, _, session| {
                    let group = session.profile.groups().create(name).map_err(Problem::Group)?;
                    Ok(MembersForm { group }.open().replacing_top())
                })
            }),
            SheetsForm::field(None, session),
            FileChooser::marking_field(None, session),
        ];
        chain!(groups, others).collect()
    }

    fn follow(&mut self, _: &Activity, session: &Session) {
        *self = Self::new(session);
    }
}

pub(super) const NAME_A_GROUP: [Label; 3] =
    [Label::NewGroup, Label::NameBox, Label::AboutGroupName];

/// A field for each group, or one that says why they cannot be listed.
pub(super) fn group_fields<S: 'static, A: 'static>(
    groups: &Result<Vec<Group>, GroupError>,
    session: &Session,
    choose: fn(Group, &mut A, &mut Session) -> Transition,
) -> Vec<Field<S, A>> {
    let lang = session.lang;
    let field = |group: Group| {
        Field::new(group.name())
            .value(lang.head_count(group.members().count()))
            .about(lang.last_played(group.last_played()))
            .on_enter(move |_, activity, session| choose(group, activity, session))
    };
    match groups {
        Ok(groups) => groups.iter().cloned().map(field).collect(),
        Err(error) => {
            vec![Field::new(lang.label(Label::GroupsNotRead)).about(lang.group_error(error))]
        }
    }
}

fn heading(title: Label, group: Option<&Group>, session: &Session) -> Heading {
    let details = group.iter().map(|group| group.name().to_owned()).collect();
    Heading { details, ..Heading::titled(session.lang.label(title)) }
}

/// The name of a saved page, such as "4B marks".
fn file_name(kind: Label, group: Option<&Group>, session: &Session) -> String {
    format!("{} {}", group.map_or("", Group::name), session.lang.label(kind))
}

/// The house rules that the group last played by, or else the player's own.
fn usual_house(group: Option<&Group>, session: &Session) -> House {
    let settings = group.and_then(Group::settings);
    settings.map_or(session.profile.settings().house, |settings| settings.house)
}

/// Saves a change to `group`, and brings a room that the group is playing in up to date.
fn save<T>(
    group: &Group,
    activity: &mut Activity,
    session: &Session,
    change: impl FnOnce(&mut Group) -> Result<T, GroupError>,
) -> Result<Transition, Problem> {
    let changed = change(&mut group.clone());
    let followed = match activity {
        Activity::Hosting(hosting) => hosting.follow_group(session.now()),
        _ => Ok(()),
    };
    changed.map_err(Problem::Group)?;
    followed?;
    Ok(Transition::Close)
}
