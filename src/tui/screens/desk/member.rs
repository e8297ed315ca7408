//! One player of a group: their names, and taking them off the list.

use super::{heading, save};
use crate::progress::{Group, Member, PlayerId};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::confirm::Confirm;
use crate::tui::screens::prompt::Prompt;

pub(super) struct MemberForm {
    pub group: Group,
    pub id: PlayerId,
}

impl SimpleForm for MemberForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::Pupils, Some(&self.group), session)
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.group.member(&self.id).map(|member| member.name.to_string()).unwrap_or_default()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let Some(member) = self.group.member(&self.id) else { return Vec::new() };
        let listing = match member.has_left {
            true => Field::<Self>::of(session.lang, Label::BringBack, Label::AboutBringBack),
            false => Field::of(session.lang, Label::StrikeOut, Label::AboutStruckOut),
        };
        let has_left = member.has_left;
        let listing = listing.on_enter(move |this, activity, session| {
            save(&this.group, activity, session, |group| match has_left {
                true => group.bring_back(&this.id),
                false => group.strike_out(&this.id),
            })
        });
        let [rename, show_as, delete] = member_fields(&self.group, member, session);
        [rename, show_as, Some(listing), delete].into_iter().flatten().collect()
    }

    fn follow(&mut self, _: &Activity, _: &Session) {
        // If the file cannot be read, the next change says so.
        _ = self.group.reload();
    }
}

/// Renaming, the name to show, and deleting, each where it applies. A seat's screen has them too.
pub(in crate::tui::screens) fn member_fields<S: 'static, A: 'static>(
    group: &Group,
    member: &Member,
    session: &Session,
) -> [Option<Field<S, A>>; 3] {
    let field = |label, about, open: fn(Group, Member, &Session) -> Transition| {
        let group = group.clone();
        let member = member.clone();
        Field::of(session.lang, label, about)
            .on_enter(move |_, _, session| open(group, member, session))
    };
    [
        field(Label::Rename, Label::AboutFullName, rename).into(),
        field(Label::ShownAs, Label::AboutShownAs, show_as)
            .value(&member.shown)
            .when(!member.has_left),
        field(Label::DeletePupil, Label::AboutDeletePupil, ask_to_delete)
            .when(!member.is_profile()),
    ]
}

fn rename(group: Group, member: Member, _: &Session) -> Transition {
    let labels = [Label::Rename, Label::NameBox, Label::AboutFullName];
    Transition::open(Prompt::new(
        labels,
        member.name.clone().as_str(),
        move |name, activity, session| {
            save(&group, activity, session, |group| group.rename(&member.id, name))
        },
    ))
}

pub(super) fn show_as(group: Group, member: Member, _: &Session) -> Transition {
    let labels = [Label::ShownAs, Label::NameBox, Label::AboutShownAs];
    Transition::open(Prompt::new(
        labels,
        member.shown.clone().as_str(),
        move |name, activity, session| {
            let chosen = Some(name).filter(|name| !name.trim().is_empty());
            save(&group, activity, session, |group| group.show_as(&member.id, chosen))
        },
    ))
}

fn ask_to_delete(group: Group, member: Member, session: &Session) -> Transition {
    let labels = [Label::DeletePupilQuestion, Label::LossOfPupil, Label::DeleteForGood];
    let delete = move |activity: &mut Activity, session: &mut Session| {
        save(&group, activity, session, |group| group.delete_member(&member.id)).into()
    };
    Confirm::new(member.name, labels, session, delete).open().replacing_top()
}
