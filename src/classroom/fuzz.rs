//! What the fuzzer drives through the reader of tables and `mark`, and what must hold.

use std::io::Cursor;

use super::mark::Class;
use super::read::{Entry, Reader, Wanted};
use super::spreadsheet;
use crate::cards::Terms;
use crate::language::Lang;
use crate::parser::read_hand;
use crate::text::Wording;

/// Reads bytes as a list of hands, as input to `check`, and as a class's table, which it marks.
pub fn fuzz_hands(file: &[u8]) {
    for wanted in [Wanted::Hands, Wanted::AnswerLines, Wanted::Class] {
        let source = Cursor::new(file.to_vec());
        let Ok(mut reader) = Reader::open(source, None, Terms::STANDARD, wanted) else { return };
        let ending =
            std::iter::repeat_with(|| reader.read_line()).find(|more| !matches!(more, Ok(true)));
        if let Some(Err(problem)) = ending {
            assert_printable(&Lang::En.problem(&problem));
        }
        for (line, note) in &reader.found.notes {
            assert_printable(&Lang::En.table_note(*line, note));
        }
        assert!(reader.found.entries.is_sorted_by_key(|entry| entry.source.line));

        let mut class = Class::default();
        for Entry { puzzle, source } in reader.found.entries {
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
        class
            .report(Wording { lang: Lang::En, ascii: true })
            .split('\n')
            .for_each(assert_printable);
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Random;

    #[test]
    fn a_jumble_of_the_pieces_of_tables_breaks_nothing() {
        let pieces = "Name,Hand,Answer\n@Name@No@a,b,c,d@Target@House rules@3 3 8 8@Make 24: 1,5,5,5@7@K@8/(3-8/3)\
                      @,@,@;@\t@\"@\n@\n@\r@ @#@(@)@[@{\"cards\":@}@、@，@题@×@.@=@'@\x1b@\x1f@\u{feff}";
        let pieces: Vec<_> = pieces.split('@').map(str::as_bytes).chain([&b"\xd7"[..]]).collect();
        let mut random = Random::from_seed("tables");
        for _ in 0..200 {
            let file: Vec<_> =
                (0..random.below(24)).filter_map(|_| random.pick(&pieces).copied()).collect();
            fuzz_hands(&file.concat());
        }
    }
}
