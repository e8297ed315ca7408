//! Which group the room is for. Nothing changes until one is chosen, as that sends every device
//! back to the door.

use itertools::chain;

use super::heading;
use crate::problem::Problem;
use crate::progress::{Group, GroupError};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::desk::{
    MembersForm, NAME_A_GROUP, ask_to_change_code, ask_to_delete, group_fields,
};
use crate::tui::screens::prompt::Prompt;

pub(super) struct GroupChooser {
    groups: Result<Vec<Group>, GroupError>,
}

impl GroupChooser {
    pub fn new(session: &Session) -> Self {
        Self { groups: session.profile.groups().all() }
    }
}

impl SimpleForm<Hosting> for GroupChooser {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::GroupSetting))
    }

    fn title(&self, hosting: &Hosting, session: &Session) -> String {
        hosting.group().map_or(session.lang.label(Label::WithoutGroup), Group::name).to_owned()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let field = |label, about| Field::<Self, Hosting>::of(session.lang, label, about);
        let of_group = |label, about, open: fn(&Group, &Session) -> Transition| {
            let group = hosting.group()?.clone();
            Some(
                field(label, about)
                    .on_enter(move |_, _, session| open(&group, session).replacing_top()),
            )
        };
        let groups = group_fields(&self.groups, session, |group, hosting, session| {
            play_as(Some(group), hosting, session).into()
        });
        let has_group = hosting.group().is_some();
        let others = [
            field(Label::WithoutGroup, Label::AboutWithoutGroup)
                .on_enter(|_, hosting, session| play_as(None, hosting, session))
                .when(has_group),
            field(Label::GroupOfThoseHere, Label::AboutGroupOfThoseHere)
                .on_enter(|_, _, _| group_those_here().replacing_top())
                .when(!has_group && hosting.room().seats().next().is_some()),
            field(Label::NewGroup, Label::AboutNewGroup)
                .on_enter(|_, _, _| new_group().replacing_top())
                .into(),
            of_group(Label::WhoIsInIt, Label::AboutPupils, |group, _| {
                MembersForm { group: group.clone() }.open()
            }),
            of_group(Label::ChangeCode, Label::AboutChangeCode, ask_to_change_code),
            of_group(Label::DeleteGroup, Label::AboutDeleteGroup, ask_to_delete),
        ];
        chain!(groups, others.into_iter().flatten()).collect()
    }
}

fn play_as(
    group: Option<Group>,
    hosting: &mut Hosting,
    session: &Session,
) -> Result<Transition, Problem> {
    if !group.as_ref().zip(hosting.group()).is_some_and(|(new, old)| new.is_same(old)) {
        hosting.use_group(group, session.now())?;
        hosting.use_group_settings(session.now());
    }
    Ok(Transition::Close)
}

pub(super) fn group_those_here() -> Transition {
    Transition::open(Prompt::<Hosting>::new(NAME_A_GROUP, "", |name, hosting, session| {
        hosting.make_group(name, &session.profile.groups(), session.now())?;
        Ok(Transition::Close)
    }))
}

fn new_group() -> Transition {
    Transition::open(Prompt::<Hosting>::new(NAME_A_GROUP, "", |name, hosting, session| {
        let group = session.profile.groups().create(name).map_err(Problem::Group)?;
        hosting.use_group(Some(group.clone()), session.now())?;
        Ok(MembersForm { group }.open().replacing_top())
    }))
}
