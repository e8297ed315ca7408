//! The marks as a spreadsheet, with a row for each answer.

use std::io::{self, Write};

use super::{Class, Mark, Marked};
use crate::classroom::spreadsheet::{self, Spreadsheet};
use crate::language::Lang;

const COLUMNS: [&str; 8] =
    ["name", "cards", "target", "answer", "verdict", "score", "message", "line"];
const ROOM_COLUMNS: [&str; 3] = ["day", "hints", "misses"];

impl Class {
    /// With several files, a column says which one each answer is in. With house rules, a column
    /// gives them, so that the table is marked again by the same.
    pub fn write_csv(&self, lang: Lang, out: impl Write) -> io::Result<()> {
        let names = self.names(lang);
        let has_files = self.files.len() > 1;
        let has_room = self.marked.iter().any(|marked| marked.in_room.is_some());
        let rules = |mark: &Mark| spreadsheet::house_rules(mark.puzzle.terms.rules);
        let has_rules = self.marked.iter().any(|marked| !rules(&marked.mark).is_empty());
        let mut headings = COLUMNS.to_vec();
        headings.extend(has_files.then_some("file"));
        headings.extend(ROOM_COLUMNS.iter().filter(|_| has_room));
        headings.extend(has_rules.then_some("house_rules"));
        let mut sheet = Spreadsheet::new(out, &headings)?;
        for Marked { pupil, file, origin, mark, in_room, .. } in &self.marked {
            let mut cells = vec![
                spreadsheet::words(&names[*pupil]),
                spreadsheet::cards(&mark.puzzle.hand),
                mark.puzzle.terms.target.to_string(),
                spreadsheet::answer(&mark.judged.text),
                mark.verdict_in_marks().to_owned(),
                u8::from(mark.is_right()).to_string(),
                spreadsheet::words(&mark.message_in_marks(lang)),
                origin.line.to_string(),
            ];
            if has_files {
                cells.push(spreadsheet::words(&self.files[*file].to_string_lossy()));
            }
            if has_room {
                cells.push(spreadsheet::optional(in_room.map(|hand| hand.day)));
                cells.push(spreadsheet::optional(in_room.map(|hand| hand.hints)));
                cells.push(spreadsheet::optional(in_room.map(|hand| hand.misses)));
            }
            cells.extend(has_rules.then(|| rules(mark)));
            sheet.row(&cells)?;
        }
        sheet.finish()
    }
}
