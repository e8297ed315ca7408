//! The marks as a spreadsheet, with a row for each answer.

use std::io::{self, Write};

use super::{Class, Marked};
use crate::classroom::spreadsheet::{self, Spreadsheet};
use crate::language::Lang;

const CSV_COLUMNS: [&str; 9] =
    ["name", "cards", "target", "answer", "verdict", "score", "message", "line", "file"];

impl Class {
    /// With several files, a last column says which one each answer is in.
    pub fn write_csv(&self, lang: Lang, out: impl Write) -> io::Result<()> {
        let names = self.names(lang);
        let width = if self.files.len() > 1 { 9 } else { 8 };
        let mut sheet = Spreadsheet::new(out, &CSV_COLUMNS[..width])?;
        for marked @ Marked { pupil, file, source, mark, .. } in &self.marked {
            let cells = [
                spreadsheet::words(&names[*pupil]),
                spreadsheet::cards(&mark.puzzle.hand),
                mark.puzzle.terms.target.to_string(),
                spreadsheet::answer(&mark.judged.text),
                marked.verdict_name().to_owned(),
                u8::from(mark.is_right()).to_string(),
                spreadsheet::words(&marked.message(lang)),
                source.line.to_string(),
                spreadsheet::words(&self.files[*file].to_string_lossy()),
            ];
            sheet.row(&cells[..width])?;
        }
        sheet.finish()
    }
}
