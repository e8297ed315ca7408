//! Lays out worksheets and their answer keys, as HTML, as plain text or as a table to fill in.

mod code;
mod command;
mod hands;
mod html;
mod order;
mod pages;
mod question;
mod table;
mod text;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

pub(crate) use self::code::SheetCode;
pub(super) use self::html::document as html_of_all;
pub(crate) use self::order::{HandsFile, SheetHands, SheetOrder, new_seed};
use self::question::Question;
use crate::cards::Puzzle;
use crate::course::Lesson;
use crate::problem::Problem;
use crate::text::{SheetWords, Wording, printable};

/// One sheet or several, and their answer keys.
pub(crate) struct Booklet {
    wording: Wording,
    words: SheetWords,
    title: String,
    /// The instruction: what to make, and which signs may be used.
    task: String,
    /// The lesson's method in brief, if the sheets are for a lesson.
    idea: Option<&'static str>,
    /// A worked example, whose hand is on no sheet.
    example: Option<Question>,
    sheets: Vec<Sheet>,
    has_key: bool,
    /// A line for the teacher at the head of each key, such as who gets the sheet.
    pub(super) note_in_key: Option<String>,
}

struct Sheet {
    /// `Sheet 2 of 5`, or empty if it is the only one.
    label: String,
    /// The command that deals the same hands in the game.
    command: Option<String>,
    questions: Vec<Question>,
}

impl Sheet {
    /// A command that fits on one line stands at the foot of the pupil's page, and a longer one
    /// in the key.
    fn command_at_foot(&self) -> Option<&str> {
        self.command.as_deref().filter(|command| fits_foot(command))
    }

    fn command_in_key(&self) -> Option<&str> {
        self.command.as_deref().filter(|command| !fits_foot(command))
    }
}

/// Whether a command fits on one line at the foot of a page, after the words that introduce it.
fn fits_foot(command: &str) -> bool {
    command.width() <= 88
}

impl Booklet {
    fn new(sheets: &[Vec<Puzzle>], order: &SheetOrder, wording: Wording) -> Result<Self, Problem> {
        let lesson = order.lesson();
        let technique = order.filter().and_then(|filter| filter.technique);
        let lang = wording.lang;
        let all = sheets.concat();
        let terms = all.iter().map(|puzzle| puzzle.terms);
        let target = terms.clone().map(|terms| terms.target).all_equal_value().ok();
        let rules =
            terms.map(|terms| terms.rules).all_equal_value().or(Err(Problem::MixedRules))?;
        let sheet = |(number, puzzles): (usize, &Vec<Puzzle>)| Sheet {
            label: match sheets.len() {
                1 => String::new(),
                count => lang.sheet_label(number, count),
            },
            command: command::to_play(order, number, puzzles),
            questions: puzzles
                .iter()
                .filter_map(|puzzle| Question::new(puzzle, lesson, lang))
                .collect(),
        };
        let words = lang.sheet_words();
        let usual_title = lesson.map_or(lang.sheet_title(target), |it| lang.numbered_lesson(it));
        let example = match lesson.map(Lesson::example) {
            Some((puzzle, answer)) => Some(Question::answered(puzzle, answer, Vec::new(), lang)),
            None => hands::example(&all, technique).and_then(|it| Question::new(&it, None, lang)),
        };
        Ok(Self {
            wording,
            words: SheetWords {
                play: if lesson.is_some() { words.play_lesson } else { words.play },
                ..words
            },
            title: order.title.as_deref().map_or(usual_title, printable),
            idea: lesson.map(|lesson| lang.lesson_idea(lesson)),
            task: lang.sheet_task(target, rules, &all),
            example,
            sheets: (1..).zip(sheets).map(sheet).collect(),
            has_key: order.has_key,
            note_in_key: None,
        })
    }

    pub fn html(&self) -> String {
        html::document(std::slice::from_ref(self))
    }

    pub fn text(&self) -> String {
        text::document(self)
    }

    pub fn csv(&self) -> std::io::Result<Vec<u8>> {
        table::csv(self)
    }

    pub fn workbook(&self) -> std::io::Result<Vec<u8>> {
        table::workbook(self).map_err(std::io::Error::other)
    }

    fn spell(&self, text: &str) -> String {
        self.wording.spell(text).into_owned()
    }
}
