//! The units of the course: its lessons and its tests.

use super::{Lesson, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    Lesson(Lesson),
    /// The mixed test that ends a stage.
    Test(Stage),
}

impl Unit {
    /// In the order of the course: each stage's lessons, and then its test.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let units = |stage: Stage| stage.lessons().map(Self::Lesson).chain([Self::Test(stage)]);
        Stage::ALL.into_iter().flat_map(units)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&unit| unit != self).nth(1)
    }

    pub fn stage(self) -> Stage {
        match self {
            Self::Lesson(lesson) => lesson.stage(),
            Self::Test(stage) => stage,
        }
    }
}
