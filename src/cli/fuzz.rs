//! What the fuzzer drives through the reader of tables and `mark`, and what must hold.

use std::io::Cursor;

use super::args::Terms;
use super::console::Console;
use super::mark::{Class, report};
use super::spreadsheet;
use super::table::{Entry, Table, Wanted};
use crate::language::Lang;
use crate::parser::read_hand;

/// Reads bytes as a list of hands, as input to `check`, and as a class's table, which it marks.
pub fn fuzz_hands(file: &[u8]) {
    for wanted in [Wanted::Hands, Wanted::AnswerLines, Wanted::Class] {
        let source = Cursor::new(file.to_vec());
        let Ok(mut table) = Table::open(source, None, Terms::STANDARD, wanted) else { return };
        let ending =
            std::iter::repeat_with(|| table.read_line()).find(|more| !matches!(more, Ok(true)));
        if let Some(Err(problem)) = ending {
            assert_printable(&Lang::En.problem(&problem));
        }
        for (line, note) in &table.found.notes {
            assert_printable(&Lang::En.table_note(*line, note));
        }
        assert!(table.found.entries.is_sorted_by_key(|entry| entry.source.line));

        let mut class = Class::default();
        for Entry { puzzle, source } in table.found.entries {
            match puzzle {
                Err(problem) => assert_printable(&Lang::Zh.problem(&source.locate(problem))),
                Ok(puzzle) => {
                    let read_back = read_hand(&puzzle.hand.to_string());
                    assert!(read_back.is_ok_and(|hand| hand.cards() == puzzle.cards()));
                    for cell in
                        [spreadsheet::words(&source.pupil), spreadsheet::answer(&source.answer)]
                    {
                        assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
                    }
                    // Larger hands would spend the fuzzer's time in the solver.
                    if wanted == Wanted::Class && puzzle.cards().len() <= 5 {
                        class.mark(puzzle, source);
                    }
                }
            }
        }
        report(&class, &Console::new(Some(Lang::En), true)).split('\n').for_each(assert_printable);
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
