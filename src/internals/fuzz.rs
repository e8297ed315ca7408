//! The fuzz targets, with the invariants that must hold for any input.

use itertools::Itertools;

use crate::cards::{Faces, HouseRules, Op, Puzzle, Signs, Terms};
use crate::coach::{Judged, Ladder, Position};
use crate::expr::{Expr, Value};
use crate::judge::{judge, so_far};
use crate::language::Lang;
use crate::opponents::Challenge;
use crate::parser::{numbers_in, parse};
use crate::solver::solve;
use crate::text::pointer;

/// Judges `text` under the house rules chosen by `rule_bits`, formats the verdict, and asks for a
/// hint.
///
/// `cards` is a bit mask that picks which numbers in `text` form the hand, since in a step-by-step
/// answer some numbers are results. With its top bit, every other card is negative.
pub fn fuzz_answer(rule_bits: u8, cards: u16, text: &str) {
    let numbers =
        numbers_in(text).take(15).enumerate().filter(|(place, _)| cards >> place & 1 == 1);
    let signed = |(place, number): (usize, i32)| {
        if cards >> 15 == 1 && place % 2 == 0 { -number } else { number }
    };
    let own = Puzzle::new(&numbers.map(signed).collect_vec(), 24);
    let Ok(Puzzle { hand, terms: Terms { target, .. } }) = own.or(Puzzle::new(&[1, 2, 3, 12], 24))
    else {
        return;
    };
    let rules = rules_from(rule_bits);
    let puzzle =
        Puzzle { hand: hand.counting_faces(rules.faces, |_| true), terms: Terms { rules, target } };

    let judged = Judged::in_game(&puzzle, text);
    let pointed = judged.span().map(|span| pointer(text, &span).concat());
    for said in
        [Lang::En, Lang::Zh].map(|lang| lang.verdict(&puzzle, &judged)).iter().chain(&pointed)
    {
        assert!(!said.contains(char::is_control), "{said:?}");
    }
    // An answer in steps can nest deeper than the parser allows in one expression; skip those.
    if let Some(expr) = judged.expr().filter(|expr| parse(&expr.to_string()).is_ok()) {
        assert_eq!(judge(&puzzle, &expr.to_string()).expr(), Some(expr));
    }
    for expr in judged.right().into_iter().chain(&judged.other_brackets).chain(&judged.other_form) {
        assert!(expr.keeps(&rules) && expr.value() == Value::target(target), "{expr}");
    }
    let read = so_far(&puzzle, text);
    let cards_in_play: usize = read.operands.iter().chain(&read.spare).map(Expr::card_count).sum();
    assert!(read.slip.is_some() || cards_in_play == read.used.len());

    if puzzle.cards().len() <= 5 {
        let solutions = solve(&puzzle);
        if let Some(core) = judged.right().map(Expr::core) {
            assert_eq!(solutions.iter().filter(|solution| solution.core == core).count(), 1);
        }
        Ladder::default().climb(
            &puzzle,
            &solutions.iter().collect_vec(),
            &Position::Typed(text.to_owned()),
        );
    }
}

/// Bits 0 to 3 each forbid a sign, bit 4 requires whole steps, and the rest set the value of J, Q
/// and K.
fn rules_from(bits: u8) -> HouseRules {
    let signs = Op::ALL.into_iter().filter(|&op| bits >> op as u8 & 1 == 0);
    HouseRules {
        signs: Signs::of(signs).unwrap_or(Signs::ALL),
        whole: bits >> 4 & 1 == 1,
        faces: [Faces::Ranked, Faces::Ten, Faces::One][usize::from(bits >> 5) % 3],
        ..HouseRules::STANDARD
    }
}

/// Reads bytes as a pasted challenge code, and as the payload of a code whose checksum is right.
pub fn fuzz_code(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), Challenge::sealed(bytes)] {
        if let Ok(challenge) = Challenge::from_code(&text) {
            assert_eq!(Challenge::from_code(&challenge.code()), Ok(challenge));
        }
    }
}
