//! The course, line by line.

use std::io;

use super::Plain;
use crate::course::{Demo, Stage, Unit};
use crate::text::pad;

impl Plain<'_> {
    pub(super) fn show_map(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let progress = self.session.history().course();
        for (number, stage) in (1..).zip(Stage::ALL) {
            self.console.line(&format!("{number}. {}", lang.stage(stage)))?;
            for unit in Unit::all().filter(|unit| unit.stage() == stage) {
                let name = lang.unit_on_map(unit);
                let standing = lang.standing_at(unit, progress);
                self.console.line(&format!("   {}{standing}", pad(&name, 30)))?;
            }
        }
        self.console.line(&lang.course_words())
    }

    /// The idea of the lesson that begins, and its worked example.
    pub(super) fn introduce_unit(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let Some(study) = self.alone.game.study() else { return Ok(()) };
        self.console.lines(["", &lang.unit(study.unit)])?;
        let unit = study.unit;
        if let Unit::Lesson(lesson) = unit {
            lesson.demos().into_iter().try_for_each(|demo| self.show_demo(demo))?;
        }
        self.console.line(&lang.how_to_pass(unit))
    }

    pub(super) fn help_if_stuck(&mut self) -> io::Result<()> {
        let Some(lesson) = self.alone.lesson_to_show_again() else { return Ok(()) };
        self.console.lines(["", self.session.lang.example_again()])?;
        self.show_demo(Demo::Idea(lesson))
    }

    fn show_demo(&mut self, demo: Demo) -> io::Result<()> {
        let lang = self.session.lang;
        let (puzzle, answer) = demo.example();
        self.console.lines([lang.demo(demo), &lang.worked_example(&puzzle, &answer)])
    }

    pub(super) fn go_to(&mut self, unit: Option<Unit>) -> io::Result<()> {
        match unit.map(|unit| self.alone.start(self.alone.setup().for_unit(unit), self.session)) {
            None => self.show_map()?,
            Some(Ok(())) => self.introduce_unit()?,
            Some(Err(why)) => self.console.line(&self.session.lang.nothing_to_deal(&why))?,
        }
        self.show_hand()
    }
}
