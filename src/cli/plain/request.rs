//! What a line of the plain game asks for. The words of both languages work in either.

use clap::ValueEnum;

use crate::coach::Position;
use crate::course::{Lesson, Stage, Unit};
use crate::game::{Mode, Move};
use crate::language::Lang;
use crate::lines::TextLine;
use crate::parser::plain_word;

pub(in crate::cli) enum PlainRequest {
    Play(Move),
    /// Start a lesson or a test. `None` prints the map.
    Study(Option<Unit>),
    Mode(Mode),
    /// Open My cards, on these cards if the text is not empty.
    MyCards(String),
    /// Leave My cards.
    Back,
    /// Deal the missed hands again.
    Retry,
    Forms,
    Language,
    Ascii,
    Help,
    Quit,
}

impl PlainRequest {
    pub fn from_row(row: &TextLine) -> Option<Self> {
        if row.is_cut {
            return Some(Self::Play(Move::Answer(row.text.clone())));
        }
        let text = row.text.trim_start();
        let after = |words: &[&str]| {
            let rest = |word: &&str| {
                text.split_at_checked(word.len()).filter(|parts| parts.0.eq_ignore_ascii_case(word))
            };
            words.iter().find_map(rest).map(|(_, rest)| rest.trim())
        };
        let number = |text| plain_word(text).parse::<usize>().ok();
        if let Some(start) = after(&["hint", "提示"]) {
            return Some(Self::Play(Move::Hint(Position::Typed(start.to_owned()))));
        } else if let Some(cards) = after(&["cards", "my cards", "我的牌"]) {
            return Some(Self::MyCards(cards.to_owned()));
        } else if let Some(lesson) = after(&["lesson", "课程", "課程"]) {
            return Some(Self::Study(
                number(lesson).and_then(Lesson::from_number).map(Unit::Lesson),
            ));
        } else if let Some(stage) = after(&["test", "测验", "測驗"]) {
            let stage = number(stage).and_then(|number| Stage::ALL.get(number.checked_sub(1)?));
            return Some(Self::Study(stage.copied().map(Unit::Test)));
        }
        Some(match plain_word(text).as_str() {
            "skip" | "跳过" | "跳過" => Self::Play(Move::Skip),
            "reveal" | "答案" => Self::Play(Move::Reveal),
            "map" | "learn" | "目录" | "目錄" | "学习" | "學習" => Self::Study(None),
            "back" | "返回" => Self::Back,
            "retry" | "错题" | "錯題" => Self::Retry,
            "forms" | "写法" | "寫法" => Self::Forms,
            "lang" | "语言" | "語言" => Self::Language,
            "ascii" => Self::Ascii,
            "help" | "?" | "帮助" | "幫助" => Self::Help,
            "quit" | "exit" | "退出" => Self::Quit,
            word if let Some(mode) = solo_mode_named(word) => Self::Mode(mode),
            _ => Self::Play(Move::from_text(&row.text)?),
        })
    }
}

fn solo_mode_named(word: &str) -> Option<Mode> {
    let has_name = |mode: &Mode| {
        [Lang::En, Lang::Zh].iter().any(|lang| lang.mode(*mode).eq_ignore_ascii_case(word))
    };
    Mode::value_variants().iter().copied().filter(|mode| !mode.rules().is_a_race()).find(has_name)
}
