use itertools::Itertools;

use super::judge;
use super::tests::{assert_steps_read_back, verdict_name};
use crate::cards::{HouseRules, Puzzle, Random, every_hand};
use crate::coach::Judged;
use crate::language::Lang;
use crate::parser::{read_hand, text_at};
use crate::solver::solve;

#[test]
fn the_cases_of_negative_cards_get_their_verdicts() {
    let cases = include_str!("../../tests/data/signed.tsv").lines();
    for case in cases.filter(|line| !line.starts_with('#')) {
        let [hand, answer, verdict, _] = case.split('\t').collect_array().unwrap();
        let mark = crate::classroom::Mark::new(Puzzle::standard(read_hand(hand).unwrap()), answer);
        assert_eq!(mark.verdict_name(), verdict, "{case}");
    }
}

#[test]
fn a_minus_is_a_cards_own_or_takes_away() {
    for (text, verdict) in [
        ("(+3)×[(+4)+(+10)+(−6)]", "correct"),
        ("3乘(4加10加负6)", "correct"),
        ("-(4+3*(-6))+10", "correct"),
        ("-4-3*(-6)+10", "correct"),
        ("4+10=14, 14-6=8, 8*3", "correct"),
        ("4+10=14-6=8*3=24", "correct"),
        ("-6/3=-2, -2*10=-20, 4--20", "correct"),
        ("3*(-6)=-18, 4-18=-14, 10-(-14)", "correct"),
        ("-4-3*(-6)-10", "wrong_cards"),
        ("10+-4-3*(-6)", "wrong_cards"),
        ("10+(-4)-3*(-6)", "wrong_cards"),
        ("3*(4+10-(6))", "wrong_cards"),
        ("-(-6)=6, 3*6+10-4", "wrong_cards"),
        ("3*(-6)=-18, -(-18)=18, 18+10-4", "wrong_cards"),
        ("3*(-6)=-18, 18+10-4", "wrong_cards"),
    ] {
        assert_eq!(verdict_name(&[3, 4, -6, 10], text), verdict, "{text}");
    }
}

#[test]
fn a_slip_with_a_minus_teaches() {
    let puzzle = Puzzle::of(&[3, 4, -6, 10]);
    for (text, spot, message) in [
        ("4+6/3*10", "6", "6 was not dealt. The card is −6: write 4−(−6)."),
        ("3*6+10-4", "6", "6 was not dealt. The card is −6: write 3×(−6)."),
        ("6*3=18, 18+10-4", "6", "6 was not dealt. The card is −6: write (−6)."),
        (
            "(-3)*(-6)+10-4",
            "-3",
            "−3 was not dealt. The card is 3, and no minus may just turn it round.",
        ),
        (
            "3*(-(-6))+10-4",
            "-(-6)",
            "The minus of -(-6) only turns a number round. A minus must be a card's own, or take one number from another.",
        ),
        ("(-6)*(-6)+10-4", "-6", "-6 is used twice, but there is only one. Still to use: 3."),
        ("3*4+10", "", "Use every card once. Still to use: −6."),
    ] {
        let judged = Judged::new(&puzzle, text);
        assert_eq!(Lang::En.verdict(&puzzle, &judged), message);
        assert_eq!(text_at(text, &judged.span().unwrap_or_default()), spot);
    }
}

#[test]
fn house_rules_see_a_cards_own_minus_as_part_of_the_card() {
    let name = |puzzle: &Puzzle, text| Judged::new(puzzle, text).verdict_name();
    let puzzle = Puzzle::of(&[3, 4, -6, 10]);
    let no_minus = puzzle.clone().with_signs("+*").unwrap();
    assert_eq!(name(&no_minus, "3*(4+10-6)"), "correct");
    let no_plus = puzzle.clone().with_signs("-*").unwrap();
    assert_eq!(name(&no_plus, "3*(10-6)*4"), "against_rules");
    let whole = puzzle.with_whole_steps();
    assert_eq!(name(&whole, "10-(4-(3-(-6)))"), "wrong_value");
    assert_eq!(name(&whole, "4-10/3*(-6)"), "against_rules");
}

#[test]
fn the_steps_of_solutions_with_negative_cards_are_those_solutions() {
    let rules = HouseRules { red_negative: true, ..HouseRules::STANDARD };
    for hand in every_hand(4, rules).step_by(97) {
        assert_steps_read_back(&Puzzle::standard(hand), usize::MAX);
    }
}

#[test]
fn with_a_negative_card_the_judge_accepts_no_solution_that_is_not_listed() {
    let mut random = Random::from_seed("minuses");
    let mut accepted = 0;
    for _ in 0..1500 {
        let cards = [-6, random.below(7) as i32, *random.pick(&[-3, -2, 2, 3, 6]).unwrap()];
        let mut text = String::new();
        for card in random.draw(cards.to_vec(), 3) {
            let sign = random.pick(&["+", "-", "*", "/", "", "*(", "-(", "+-", "*(-"]).unwrap();
            text += &format!("{sign}{card}");
        }
        let text = text.trim_start_matches(['+', '*', '/']);
        let text = format!("{text}{}", ")".repeat(text.matches('(').count()));
        let Some(answer) = judge(&Puzzle::of(&cards), &text).expr().cloned() else { continue };
        let Some(target @ 1..) = answer.value().to_whole() else { continue };
        let listed = solve(&Puzzle::new(&cards, target as u32).unwrap());
        assert!(listed.iter().any(|solution| solution.core == answer.core()), "{text}");
        accepted += 1;
    }
    assert!(accepted > 100, "{accepted}");
}
