//! The map of the course: what is done, and what is next. Nothing is locked.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Block, Padding};

use crate::course::{Stage, Unit};
use crate::session::Session;
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::command::{self, Command};
use crate::tui::page::{Page, sheet};
use crate::tui::screen::{Heading, Screen, Transition};
use crate::tui::selection::{Picked, Selection, next_of};
use crate::tui::view::{View, cells};
use crate::tui::widgets::{Choices, Face, Row, Sprite};

/// The rows of the panels of the first two stages, and of the last two.
const PANEL_ROWS: [u16; 2] = [6, 7];

pub(super) struct CourseMap {
    units: Vec<Unit>,
    selection: Selection,
}

impl CourseMap {
    pub fn new(session: &Session) -> Self {
        let (units, next) = (Unit::all().collect_vec(), session.history().course().next_unit());
        Self {
            selection: Selection::at(
                units.iter().position(|&unit| Some(unit) == next).unwrap_or(0),
            ),
            units,
        }
    }

    fn rows(&self, stage: Stage, session: &Session) -> Vec<Row> {
        let (lang, progress) = (session.lang, session.history().course());
        let units = self.units.iter().enumerate().filter(|(_, unit)| unit.stage() == stage);
        units
            .map(|(index, &unit)| {
                Row::new(index, lang.unit_on_map(unit)).noting(lang.standing_at(unit, progress))
            })
            .collect()
    }
}

impl Screen for CourseMap {
    fn heading(&self, session: &Session) -> Heading {
        let facts = vec![session.lang.lessons_passed(session.history().course().passed_count())];
        Heading { facts, ..Heading::new(session, Label::Learn) }
    }

    fn commands(&self, _: &Session) -> Vec<Command> {
        use command::{BACK, ENTER, SCROLL, SIDEWAYS};
        vec![ENTER.saying(Label::StartNow), SCROLL.saying(Label::Move), SIDEWAYS.unlisted(), BACK]
    }

    fn update(&mut self, action: &Action, session: &mut Session) -> Transition {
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
            Some(_) => Transition::ToGame.unless_refused(session.start_unit(unit)),
        }
    }

    fn draw(&mut self, session: &Session, view: &mut View, area: Rect) {
        let (lang, theme, selected) = (view.lang, view.theme, self.selection.index);
        let stages = Stage::ALL.map(|stage| (lang.stage(stage), self.rows(stage, session)));
        let page = if area.width >= 72 && area.height >= 15 {
            let page = Page::new(area, 96, PANEL_ROWS.iter().sum(), 2);
            let rows: [Rect; 2] = page.body.layout(&Layout::vertical(PANEL_ROWS.map(Length)));
            let panels = rows
                .into_iter()
                .flat_map(|row| row.layout::<2>(&Layout::horizontal([Fill(1); 2]).spacing(1)));
            for ((title, rows), panel) in stages.into_iter().zip(panels) {
                let block = sheet(title, panel, view);
                view.render_clickable(
                    Choices { block, rows, selected, offset: &mut 0, theme },
                    panel,
                );
            }
            page
        } else {
            let rows = stages
                .into_iter()
                .flat_map(|(title, rows)| [Row::heading(title)].into_iter().chain(rows))
                .collect_vec();
            let page =
                Page::new(area, 48, cells(rows.len()), if area.height >= 16 { 4 } else { 0 });
            let block = Block::new().style(theme.surface()).padding(Padding::right(1));
            view.render_clickable(
                Choices { block, rows, selected, offset: &mut self.selection.offset, theme },
                page.body,
            );
            page
        };
        let (faces, about) = match self.units[selected] {
            Unit::Lesson(lesson) => {
                (Face::all_of(&lesson.example().0.hand), lang.lesson_idea(lesson).to_owned())
            }
            Unit::Test(_) => (vec![Face::Back; 4], lang.about_test()),
        };
        page.draw_picture(Sprite::row(faces), view);
        page.draw_caption(&about, view);
    }
}
