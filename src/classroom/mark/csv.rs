//! The marks as a spreadsheet, with a row for each answer.

use std::io::{self, Write};

use super::Class;
use crate::classroom::Source;
use crate::classroom::spreadsheet::{self, Spreadsheet};
use crate::language::Lang;

const CSV_COLUMNS: [&str; 8] =
    ["name", "cards", "target", "answer", "verdict", "score", "message", "line"];

impl Class {
    pub fn write_csv(&self, lang: Lang, out: impl Write) -> io::Result<()> {
        let mut sheet = Spreadsheet::new(out, &CSV_COLUMNS)?;
        for marked in &self.marked {
            let Source { answer, line, .. } = &marked.source;
            sheet.row(&[
                spreadsheet::words(self.name(marked)),
                spreadsheet::cards(&marked.puzzle.hand),
                marked.puzzle.terms.target.to_string(),
                spreadsheet::answer(answer),
                marked.verdict_name().to_owned(),
                u8::from(marked.is_right()).to_string(),
                spreadsheet::words(&marked.reason(lang)),
                line.to_string(),
            ])?;
        }
        sheet.finish()
    }
}
