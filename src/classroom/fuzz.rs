//! What the fuzzer drives through the reader of tables and `mark`, and what must hold.

use std::io::Cursor;

use super::{Class, MarkOptions, spreadsheet};
use crate::cards::Terms;
use crate::language::Lang;
use crate::parser::read_hand;
use crate::tables::{ClassList, Decoding, ListKind, ListReader};
use crate::text::Wording;

/// Reads bytes as a list of hands, as input to `check`, as a class list, and as a class's table,
/// which it marks.
pub fn fuzz_hands(file: &[u8]) {
    let source = || Cursor::new(file.to_vec());
    let decoding = Decoding::guessing(Lang::En);
    let terms = Terms::STANDARD;
    for kind in [ListKind::Hands, ListKind::AnswerLines] {
        let Ok(mut reader) = ListReader::open(source(), decoding, terms, kind) else { return };
        while reader
            .read_line()
            .inspect_err(|problem| assert_printable(&Lang::En.table_fault(problem)))
            .unwrap_or(false)
        {
            match reader.entry.take().map(|entry| entry.puzzle) {
                Some(Ok(puzzle)) => {
                    let read_back = read_hand(&puzzle.hand.to_string());
                    assert!(read_back.is_ok_and(|hand| hand.cards() == puzzle.cards()));
                }
                Some(Err(problem)) => assert_printable(&Lang::Zh.table_fault(&problem)),
                None => {}
            }
        }
    }

    // A line break keeps the text from being taken for a path.
    let pasted = format!("Ava\n{}\nBen", String::from_utf8_lossy(file));
    if let Ok(list) = ClassList::from_typed(&pasted, Lang::En) {
        list.names().iter().for_each(|name| assert_printable(name));
        assert_printable(&Lang::En.class_list_read(&list));
    }

    let mut class = Class::default();
    let options = MarkOptions::usual(terms, Lang::En);
    if let Err(problem) = class.add(source(), "-".as_ref(), options) {
        assert_printable(&Lang::En.table_fault(&problem));
    }
    class
        .remarks(Lang::En)
        .iter()
        .chain(&class.errors(Lang::En))
        .for_each(|line| assert_printable(line));
    let names = class.names(Lang::En).into_iter().map(|name| spreadsheet::words(&name));
    for cell in
        names.chain(class.marked.iter().map(|one| spreadsheet::answer(&one.mark.judged.text)))
    {
        assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
    }
    // Larger hands would spend the fuzzer's time in the solver.
    class.marked.retain(|one| one.mark.puzzle.cards().len() <= 5);
    let wording = Wording { lang: Lang::En, ascii: true };
    class.report(wording, 40).iter().for_each(|line| assert_printable(line));
    assert!(!class.html(wording).contains("<script"));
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
                      @,@,@;@\t@\"@\n@\n@\r@ @#@(@)@[@{\"cards\":@}@、@，@题@<script>@Email@??@×@.@=@'@\x1b@\x1f@\u{feff}";
        let pieces: Vec<_> = pieces.split('@').map(str::as_bytes).chain([&b"\xd7"[..]]).collect();
        let mut random = Random::from_seed("tables");
        for _ in 0..200 {
            let file: Vec<_> =
                (0..random.below(24)).filter_map(|_| random.pick(&pieces).copied()).collect();
            fuzz_hands(&file.concat());
        }
    }
}
