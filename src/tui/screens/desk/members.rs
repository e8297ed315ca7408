//! Who is in a group, and the ways to add more.

use itertools::chain;

use super::member::{MemberForm, show_as};
use super::{FileChooser, Purpose, heading, save};
use crate::progress::{Group, Member, PlayerId, ProfileName};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::prompt::Prompt;

pub(in crate::tui::screens) struct MembersForm {
    pub group: Group,
}

impl SimpleForm for MembersForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        let facts = vec![session.lang.head_count(self.group.members().count())];
        Heading { facts, ..heading(Label::Pupils, Some(&self.group), session) }
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.group.name().to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let field = |label, about| Field::<Self>::of(lang, label, about);
        let ways_to_add = [
            field(Label::UseAList, Label::AboutUseAList).on_enter(|this, _, session| {
                FileChooser::new(Purpose::ClassList(this.group.clone()), session).open()
            }),
            field(Label::AddAName, Label::AboutAddAName)
                .on_enter(|this, _, _| ask_for_a_name(&this.group)),
            field(Label::AddAProfile, Label::AboutAddAProfile).on_enter(|this, _, session| {
                ProfileChooser { group: this.group.clone(), profiles: session.profile.all_names() }
                    .open()
            }),
        ];
        let of_member = |member: &Member| {
            let id = member.id.clone();
            let (note, about) = match member {
                Member { has_left: true, .. } => {
                    (lang.label(Label::StruckOut).to_owned(), Label::AboutStruckOut)
                }
                Member { is_namesake: true, .. } => {
                    (format!("{} ?", member.shown), Label::AboutNamesake)
                }
                _ => (member.shown.to_string(), Label::AboutMember),
            };
            Field::<Self>::new(member.name.as_str())
                .value(note)
                .about(lang.label(about))
                .on_enter(|this, _, _| MemberForm { group: this.group.clone(), id }.open())
        };
        // The first namesake gets a field of their own, as in a long list nobody would notice them.
        let namesake = self.group.members().find(|member| member.is_namesake).map(|member| {
            let group = self.group.clone();
            let member = member.clone();
            Field::new(lang.tell_apart(member.name.as_str()))
                .about(lang.label(Label::AboutNamesake))
                .on_enter(|_, _, session| show_as(group, member, session))
        });
        let members = chain!(self.group.members(), self.group.former_members());
        chain!(ways_to_add, namesake, members.map(of_member)).collect()
    }

    fn intercept(
        &mut self,
        action: &Action,
        _: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        match action {
            Action::Paste(text) => {
                Purpose::ClassList(self.group.clone()).read_text(text, session).into()
            }
            _ => Transition::Pass,
        }
    }

    fn follow(&mut self, _: &Activity, _: &Session) {
        // If the file cannot be read, the next change says so.
        _ = self.group.reload();
    }
}

fn ask_for_a_name(group: &Group) -> Transition {
    let group = group.clone();
    let labels = [Label::AddAName, Label::NameBox, Label::AboutAddAName];
    Transition::open(Prompt::new(labels, "", move |name, activity, session| {
        save(&group, activity, session, |group| group.add(name))
    }))
}

/// This computer's players. Choosing one adds them to the group, or takes them out again.
struct ProfileChooser {
    group: Group,
    profiles: Vec<ProfileName>,
}

impl ProfileChooser {
    fn has(&self, profile: &ProfileName) -> bool {
        let member = self.group.member(&PlayerId::Profile(profile.clone()));
        member.is_some_and(|member| !member.has_left)
    }

    fn toggle(
        &self,
        profile: ProfileName,
        activity: &mut Activity,
        session: &Session,
    ) -> Transition {
        let group = self.group.clone();
        let id = PlayerId::Profile(profile.clone());
        if profile == ProfileName::default() && group.member(&id).is_none() {
            let labels = [Label::AddAProfile, Label::NameBox, Label::YourName];
            return Transition::open(Prompt::new(labels, "", move |name, activity, session| {
                save(&group, activity, session, |group| group.add_profile(&profile, name))
            }));
        }
        let saved = save(&group, activity, session, |group| match self.has(&profile) {
            true => group.strike_out(&id),
            false => group.add_profile(&profile, profile.as_str()).map(drop),
        });
        saved.map(|_| Transition::Stay).into()
    }
}

impl SimpleForm for ProfileChooser {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::Players, Some(&self.group), session)
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.group.name().to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let about = lang.label(Label::AboutAddAProfile);
        let of_profile = |profile: ProfileName| {
            Field::<Self>::new(lang.player(&profile))
                .value(if self.has(&profile) { "✓" } else { "" })
                .about(about)
                .on_enter(|this, activity, session| this.toggle(profile, activity, session))
        };
        let done =
            Field::new(lang.label(Label::Done)).about(about).on_enter(|_, _, _| Transition::Close);
        chain!(self.profiles.iter().cloned().map(of_profile), [done]).collect()
    }

    fn follow(&mut self, _: &Activity, _: &Session) {
        _ = self.group.reload();
    }
}
