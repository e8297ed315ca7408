//! The course, line by line.

use std::io;

use super::Plain;
use crate::course::{Stage, Unit};
use crate::text::pad;

impl Plain<'_> {
    pub(super) fn show_map(&mut self) -> io::Result<()> {
        let (lang, progress) = (self.session.lang, self.session.history().course());
        for (number, stage) in (1..).zip(Stage::ALL) {
            self.console.line(&format!("{number}. {}", lang.stage(stage)))?;
            for unit in Unit::all().filter(|unit| unit.stage() == stage) {
                let (name, standing) = (lang.unit_on_map(unit), lang.standing_at(unit, progress));
                self.console.line(&format!("   {}{standing}", pad(&name, 30)))?;
            }
        }
        self.console.line(&lang.course_words())
    }

    /// The idea of the lesson that begins, and its worked example.
    pub(super) fn introduce_unit(&mut self) -> io::Result<()> {
        let (lang, Some(study)) = (self.session.lang, self.session.study()) else {
            return Ok(());
        };
        self.console.lines(["", &lang.unit(study.unit)])?;
        match study.unit {
            Unit::Test(_) => self.console.line(&lang.about_test()),
            Unit::Lesson(lesson) => {
                let (puzzle, answer) = lesson.example();
                self.console.lines([
                    lang.lesson_idea(lesson),
                    &lang.worked_example(&puzzle, &answer),
                    &lang.how_to_pass(),
                ])
            }
        }
    }

    pub(super) fn go_to(&mut self, unit: Option<Unit>) -> io::Result<()> {
        match unit.map(|unit| self.session.start_unit(unit)) {
            None => self.show_map()?,
            Some(Ok(())) => self.introduce_unit()?,
            Some(Err(why)) => self.console.line(&self.session.lang.nothing_to_deal(&why))?,
        }
        self.show_hand()
    }
}
