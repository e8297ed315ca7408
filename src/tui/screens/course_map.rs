//! The map of the course: what is done, and what is next. Nothing is locked.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::course::{Stage, Unit};
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::grouped_rows::GroupedRows;
use crate::tui::page::Page;
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of};
use crate::tui::view::View;
use crate::tui::widgets::{Face, Row, Sprite};

/// The rows of the panels of the first two stages, and of the last two.
const PANEL_ROWS: [u16; 2] = [6, 7];

pub(super) struct CourseMap {
    units: Vec<Unit>,
    selection: Selection,
}

impl CourseMap {
    pub fn new(session: &Session) -> Self {
        let units = Unit::all().collect_vec();
        let next = session.history().course().next_unit();
        Self {
            selection: Selection::at(
                units.iter().position(|&unit| Some(unit) == next).unwrap_or(0),
            ),
            units,
        }
    }

    fn rows(&self, stage: Stage, session: &Session) -> Vec<Row> {
        let lang = session.lang;
        let progress = session.history().course();
        let units = self.units.iter().enumerate().filter(|(_, unit)| unit.stage() == stage);
        units
            .map(|(index, &unit)| {
                Row::new(index, lang.unit_on_map(unit)).noting(lang.standing_at(unit, progress))
            })
            .collect()
    }
}

impl Screen for CourseMap {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        let facts = vec![session.lang.lessons_passed(session.history().course().passed_count())];
        Heading { facts, ..Heading::new(session, Label::Learn) }
    }

    fn commands(&self, _: &Activity, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, SCROLL, SIDEWAYS};
        vec![ENTER.saying(Label::StartNow), SCROLL.saying(Label::Move), SIDEWAYS.unlisted(), BACK]
    }

    fn update(&mut self, action: &Action, activity: &mut Activity, _: &mut Session) -> Transition {
        let picked = self.selection.update(action, self.units.len());
        let unit = self.units[self.selection.index];
        match picked {
            None => Transition::Pass,
            Some(Picked::Turned(by)) => {
                let stage = next_of(&Stage::ALL, unit.stage(), by);
                self.selection.index =
                    self.units.iter().position(|unit| unit.stage() == stage).unwrap_or(0);
                Transition::Stay
            }
            Some(_) => Transition::start(activity.setup().for_unit(unit)),
        }
    }

    fn draw(&mut self, _: &Activity, session: &Session, view: &mut View, area: Rect) {
        let lang = view.lang;
        let selected = self.selection.index;
        let stages = Stage::ALL.map(|stage| (lang.stage(stage), self.rows(stage, session)));
        let groups =
            GroupedRows { groups: stages.into(), selected, offset: &mut self.selection.offset };
        let page = if area.width >= 72 && area.height >= 15 {
            let page = Page::new(area, 96, PANEL_ROWS.iter().sum(), 2);
            let rows: [Rect; 2] = page.body.layout(&Layout::vertical(PANEL_ROWS.map(Length)));
            let panels = rows
                .into_iter()
                .flat_map(|row| row.layout::<2>(&Layout::horizontal([Fill(1); 2]).spacing(1)));
            groups.draw_in_panels(panels, view);
            page
        } else {
            groups.draw_as_list(if area.height >= 16 { 4 } else { 0 }, view, area)
        };
        let (faces, about) = match self.units[selected] {
            Unit::Lesson(lesson) => {
                (Face::all_of(&lesson.example().0), lang.lesson_idea(lesson).to_owned())
            }
            test @ Unit::Test(_) => (vec![Face::Back; 4], lang.how_to_pass(test)),
        };
        page.draw_picture(Sprite::row(faces), view);
        page.draw_caption(&about, view);
    }
}
