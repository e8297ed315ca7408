//! What the desk offers for one group.

use super::report::ReportScreen;
use super::{FileChooser, MembersForm, SheetsForm, heading, save};
use crate::classroom::Markbook;
use crate::game::room::{Plan, RoomMode};
use crate::net::new_code;
use crate::problem::Problem;
use crate::progress::{Group, Member};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::confirm::Confirm;
use crate::tui::screens::prompt::Prompt;

pub(super) struct GroupForm {
    pub group: Group,
}

impl SimpleForm for GroupForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::Desk, Some(&self.group), session)
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        self.group.name().to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let field = |label, about| Field::<Self>::of(lang, label, about);
        let count = self.group.members().count();
        let fields = [
            field(Label::StartLesson, Label::AboutStartLesson)
                .on_enter(Self::start_lesson)
                .when(count > 0),
            field(Label::Pupils, Label::AboutPupils)
                .value(count)
                .on_enter(|this, _, _| MembersForm { group: this.group.clone() }.open())
                .into(),
            field(Label::Reports, Label::AboutReports)
                .on_enter(|this, _, _| {
                    Transition::open(ReportScreen::new(Markbook::of_group(&this.group)))
                })
                .when(count > 0),
            SheetsForm::field(Some(&self.group), session).into(),
            FileChooser::marking_field(Some(&self.group), session).into(),
            field(Label::RenameGroup, Label::AboutGroupName)
                .on_enter(|this, _, _| this.rename())
                .into(),
            field(Label::ChangeCode, Label::AboutChangeCode)
                .on_enter(|this, _, session| ask_to_change_code(&this.group, session))
                .when(self.group.code().is_some()),
            field(Label::DeleteGroup, Label::AboutDeleteGroup)
                .on_enter(|this, _, session| ask_to_delete(&this.group, session).replacing_top())
                .into(),
        ];
        fields.into_iter().flatten().collect()
    }

    fn follow(&mut self, _: &Activity, _: &Session) {
        // If the file cannot be read, the next change says so.
        _ = self.group.reload();
    }
}

impl GroupForm {
    /// A group's first lesson is a class at its own pace, unless it is a family.
    fn start_lesson(
        &mut self,
        activity: &mut Activity,
        session: &mut Session,
    ) -> Result<Transition, Problem> {
        let plan = match self.group.members().any(Member::is_profile) {
            true => Plan::default(),
            false => Plan { mode: RoomMode::OwnPace, is_class: true, ..Plan::default() },
        };
        activity.host(plan, session)?;
        if let Activity::Hosting(hosting) = activity {
            hosting.use_group(Some(self.group.clone()), session.now())?;
            hosting.use_group_settings(session.now());
        }
        Ok(Transition::ToGame)
    }

    fn rename(&self) -> Transition {
        let group = self.group.clone();
        let labels = [Label::RenameGroup, Label::NameBox, Label::AboutGroupName];
        Transition::open(Prompt::new(labels, self.group.name(), move |name, activity, session| {
            save(&group, activity, session, |group| group.set_name(name))
        }))
    }
}

pub(in crate::tui::screens) fn ask_to_change_code(group: &Group, session: &Session) -> Transition {
    let labels = [Label::ChangeCodeQuestion, Label::AboutChangeCode, Label::ChangeCode];
    let changed = group.clone();
    let change = move |activity: &mut Activity, session: &mut Session| {
        save(&changed, activity, session, |group| group.set_code(&new_code())).into()
    };
    Confirm::new(group.name(), labels, session, change).open()
}

pub(in crate::tui::screens) fn ask_to_delete(group: &Group, session: &Session) -> Transition {
    let labels = [Label::DeleteGroupQuestion, Label::LossOfGroup, Label::DeleteForGood];
    let deleted = group.clone();
    let delete = move |activity: &mut Activity, session: &mut Session| {
        save(&deleted, activity, session, |group| group.clone().delete()).into()
    };
    Confirm::new(group.name(), labels, session, delete).open()
}
