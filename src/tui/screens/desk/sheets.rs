//! Worksheets to print.

use clap::ValueEnum;

use super::heading;
use crate::classroom::{SheetHands, SheetOrder, new_seed};
use crate::coach::Level;
use crate::course::{Lesson, Unit};
use crate::game::Filter;
use crate::problem::Problem;
use crate::progress::Group;
use crate::session::{Activity, Session};
use crate::text::{Label, Wording};
use crate::tui::form::{Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::house_rules::{HouseRulesForm, SharedHouse};
use crate::tui::screens::saved::save_page;
use crate::tui::selection::{next_of, next_or_off};

const SHEETS: [usize; 6] = [1, 2, 3, 4, 5, 10];
const WEEK: usize = 5;
const COUNTS: [usize; 8] = [4, 6, 8, 10, 12, 14, 16, 20];

pub(super) struct SheetsForm {
    group: Option<Group>,
    /// If set, the lesson's own hands and rules are used, and `house` and `level` are ignored.
    lesson: Option<Lesson>,
    house: SharedHouse,
    level: Option<Level>,
    sheets: usize,
    /// `None` is the usual number, or fewer if the rules leave too few hands.
    count: Option<usize>,
    has_key: bool,
}

impl SheetsForm {
    /// The field that opens this screen.
    pub fn field<S: 'static>(group: Option<&Group>, session: &Session) -> Field<S> {
        let group = group.cloned();
        Field::of(session.lang, Label::PrintSheets, Label::AboutPrintSheets).opens(|_, session| {
            let house = SharedHouse::new(super::usual_house(group.as_ref(), session).into());
            let sheets = WEEK;
            Self { group, lesson: None, house, level: None, sheets, count: None, has_key: true }
                .screen()
        })
    }

    fn print(&self, session: &Session) -> Result<Transition, Problem> {
        let house = self.house.get();
        let level = self.level.filter(|_| house.has_levels());
        let dealt = SheetHands::Dealt(Filter { level, ..Filter::any(house) });
        let order = SheetOrder {
            hands: self.lesson.map_or(dealt, SheetHands::Lesson),
            seed: new_seed(),
            count: self.count,
            sheets: self.sheets,
            title: None,
            has_key: self.has_key,
        };
        let html = order.booklet(Wording { lang: session.lang, ascii: false })?.html();
        Ok(save_page(
            &super::file_name(Label::SheetsFile, self.group.as_ref(), session),
            &html,
            session,
        ))
    }
}

impl SimpleForm for SheetsForm {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        heading(Label::PrintSheets, self.group.as_ref(), session)
    }

    fn title(&self, _: &Activity, session: &Session) -> String {
        session.lang.label(Label::PrintSheets).to_owned()
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let field = |label, about| Field::<Self>::of(lang, label, about);
        let is_dealt = self.lesson.is_none();
        let lesson = self.lesson.map(|lesson| lang.unit(Unit::Lesson(lesson)));
        let count = self.count.map(|count| count.to_string());
        let fields = [
            field(Label::PrintNow, Label::AboutPrintNow)
                .on_enter(|this, _, session| this.print(session))
                .into(),
            field(Label::SheetCount, Label::AboutSheetCount)
                .value(self.sheets)
                .sets(|this, by| this.sheets = next_of(&SHEETS, this.sheets, by))
                .into(),
            field(Label::HandsOnASheet, Label::AboutHandsOnASheet)
                .value(count.as_deref().unwrap_or(lang.label(Label::Usual)))
                .sets(|this, by| this.count = next_or_off(&COUNTS, this.count, by))
                .into(),
            field(Label::AnswerKey, Label::AboutAnswerKey)
                .value(lang.on_or_off(self.has_key))
                .sets(|this, _| this.has_key ^= true)
                .into(),
            field(Label::HoldLesson, Label::AboutSheetLesson)
                .value(lesson.as_deref().unwrap_or(lang.on_or_off(false)))
                .sets(|this, by| this.lesson = next_or_off(Lesson::ALL, this.lesson, by))
                .into(),
            HouseRulesForm::field(&self.house, lang).when(is_dealt),
            field(Label::LevelSetting, Label::AboutSheetLevel)
                .value(lang.level_or_any(self.level))
                .sets(|this, by| this.level = next_or_off(Level::value_variants(), this.level, by))
                .when(is_dealt && self.house.get().has_levels()),
        ];
        fields.into_iter().flatten().collect()
    }
}
