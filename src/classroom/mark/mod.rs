//! Marks a class's answers, and reports on them.

mod class;
mod csv;
mod report;

pub(crate) use self::class::{Class, Marked};
use super::Source;
use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::language::Lang;

/// The verdict in words. If a wrongly guessed encoding may be why it is unreadable, it says so.
pub(crate) fn message(
    puzzle: &Puzzle,
    judged: &Judged,
    source: Option<&Source>,
    lang: Lang,
) -> String {
    let verdict = lang.verdict(puzzle, judged);
    let could_be_spoilt = judged.verdict_name() == "unreadable" && !judged.text.is_ascii();
    match source.and_then(|source| source.doubtful_encoding).filter(|_| could_be_spoilt) {
        Some(name) => lang.join(&verdict, &lang.guessed_encoding(name)),
        None => verdict,
    }
}

impl Marked {
    pub fn reason(&self, lang: Lang) -> String {
        if self.is_blank() {
            lang.marks().blank.to_owned()
        } else {
            message(&self.puzzle, &self.judged, Some(&self.source), lang)
        }
    }
}
