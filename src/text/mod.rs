//! Every sentence that a player reads, in English and in Simplified Chinese.
//!
//! Each is written beside its translation, so one that is missing does not compile.

/// Like `format!`, with one format string for each language.
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal $(,)?) => {
        match $lang {
            $crate::language::Lang::En => format!($en),
            $crate::language::Lang::Zh => format!($zh),
        }
    };
}

mod answering;
mod bad_hands;
mod challenge;
mod coach;
mod course;
mod desk;
mod duel;
mod glyphs;
mod groups;
mod help;
mod hints;
mod house;
mod labels;
mod learning;
mod lesson_hand;
mod marks;
mod method;
mod my_cards;
mod notices;
mod praise;
mod problems;
mod progress;
mod race;
mod reading;
mod replies;
mod report;
mod room;
mod settings;
mod share;
mod sheet;
mod status;
mod table_faults;
mod table_notes;
mod usage;
mod verdicts;
mod waiting;
mod wording;
mod wrap;

pub(crate) use answering::Caution;
pub(crate) use glyphs::{ascii_for, clip, mark, pad, pointer, printable};
pub(crate) use labels::Label;
pub(crate) use learning::stars;
pub(crate) use marks::{Mistake, hand_and_target};
pub(crate) use progress::{minutes, percent};
pub(crate) use race::{Nudge, points};
pub(crate) use replies::{Message, Tone};
pub(crate) use report::{Habit, mastery_mark, result_mark};
pub(crate) use room::SeatPhrase;
pub(crate) use share::challenge_command;
pub(crate) use sheet::SheetWords;
pub(crate) use status::{hearts, marks};
pub(crate) use wording::{Wording, columns, to_ascii};
pub(crate) use wrap::wrap;

use crate::language::Lang;

impl Lang {
    fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }

    /// Picks the singular or the plural of an English word.
    fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
        if count == 1 { one } else { many }
    }

    pub(crate) fn press_enter_to_close(self) -> &'static str {
        self.pick("Press Enter to close this window.", "按回车键关闭窗口。")
    }

    pub(crate) fn colon(self) -> &'static str {
        self.pick(": ", "：")
    }

    /// Joins two sentences, with a space in English and none in Chinese.
    pub(crate) fn join(self, first: &str, second: &str) -> String {
        say!(self, "{first} {second}", "{first}{second}").trim().to_owned()
    }
}
