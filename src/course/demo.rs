//! What is played out on the cards before a lesson's first hand.

use itertools::Itertools;

use super::Lesson;
use crate::cards::{HouseRules, Puzzle};
use crate::expr::Expr;
use crate::order::Ordered;
use crate::parser;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demo {
    FourAddUp,
    TooMany,
    TakeAwayHalf,
    TimesGoesFirst,
    BracketsGoFirst,
    Idea(Lesson),
}

impl Lesson {
    /// Lesson 3 builds up its trick in small steps. The first lesson that multiplies also teaches
    /// how to write that down.
    pub fn demos(self) -> Vec<Demo> {
        match self {
            Self::FourCards => {
                vec![Demo::FourAddUp, Demo::TooMany, Demo::TakeAwayHalf, Demo::Idea(self)]
            }
            Self::FindPartner => {
                vec![Demo::TimesGoesFirst, Demo::BracketsGoFirst, Demo::Idea(self)]
            }
            _ => vec![Demo::Idea(self)],
        }
    }

    /// The worked example: a hand, and the answer to play out on it.
    pub fn example(self) -> (Puzzle, Expr) {
        Demo::Idea(self).example()
    }
}

impl Demo {
    #[expect(clippy::expect_used, reason = "the examples are constants, and a test reads each")]
    pub fn example(self) -> (Puzzle, Expr) {
        let (text, rules) = match self {
            Self::FourAddUp => ("10+10+2+2", HouseRules::STANDARD),
            Self::TooMany => ("10+10+5+1", HouseRules::STANDARD),
            Self::TakeAwayHalf => ("10+10+5-1", HouseRules::STANDARD),
            Self::TimesGoesFirst => ("1+2*3", HouseRules::STANDARD),
            Self::BracketsGoFirst => ("(1+2)*3", HouseRules::STANDARD),
            Self::Idea(lesson) => (lesson.row().example, lesson.stage().rules()),
        };
        let read = || {
            let answer = parser::parse(text).ok()?.evaluate()?.ok()?;
            let target = answer.value().to_whole()?.try_into().ok()?;
            let puzzle = Puzzle::new(&parser::numbers_in(text).ordered().collect_vec(), target);
            Some((puzzle.ok()?.under(rules), answer))
        };
        read().expect("an example is an expression over a hand")
    }
}
