//! What the fuzzer drives, and what must hold whatever it sends.

use std::io::Cursor;

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::cli::{Rows, Terms, split_check_row};
use crate::coach::{Judged, Ladder, Position};
use crate::judge::{Verdict, judge};
use crate::language::Lang;
use crate::parser::{looks_like_cards, numbers_in, read_hand};
use crate::solver::solve;
use crate::text::pointer;

/// Judges a text against its own numbers where they make a hand, words the verdict, and asks for
/// a hint.
pub fn fuzz_answer(text: &str) {
    let own = Puzzle::new(&numbers_in(text).collect_vec(), 24);
    let Ok(puzzle) = own.or(Puzzle::new(&[1, 2, 3, 12], 24)) else { return };
    let judged = Judged::new(&puzzle, text);
    let pointed = judged.span().map(|span| pointer(text, &span).concat());
    for said in
        [Lang::En, Lang::Zh].map(|lang| lang.verdict(&puzzle, &judged)).iter().chain(&pointed)
    {
        assert!(!said.contains(char::is_control), "{said:?}");
    }
    if let Some(expr) = judged.expr() {
        assert_eq!(judge(&puzzle, &expr.to_string()).expr(), Some(expr));
    }
    if puzzle.cards().len() <= 5 {
        let solutions = solve(&puzzle);
        if let Verdict::Correct(answer) = judge(&puzzle, text) {
            assert_eq!(solutions.iter().filter(|solution| answer.is_same_as(solution)).count(), 1);
        }
        Ladder::default().climb(&puzzle, &solutions.iter().collect_vec(), Position::Typed(text));
    }
}

/// Reads bytes as a list of hands, and as input to `check`.
pub fn fuzz_hands(file: &[u8]) {
    let Ok(mut rows) = Rows::new(Cursor::new(file.to_vec())) else { return };
    while let Ok(Some(row)) = rows.next_row() {
        let is_skipped = row.is_blank() || !looks_like_cards(row.content());
        match row.puzzle(Terms::STANDARD).map(|puzzle| puzzle.hand) {
            Ok(hand) => {
                assert!(!is_skipped && read_hand(&hand.to_string()) == Ok(hand), "{}", row.text)
            }
            Err(problem) => assert!(!Lang::En.problem(&problem).contains(char::is_control)),
        }
        let _ = split_check_row(&row, Terms::STANDARD);
    }
}
