use std::collections::BTreeSet;

use itertools::Itertools;

use super::forms::every_form;
use super::*;
use crate::cards::{HouseRules, Preset, Random, Ranks, Signs, Terms, every_hand};
use crate::expr::Op;
use crate::judge::{Verdict, judge};

fn listed(cards: &[i32]) -> Vec<String> {
    solve(&Puzzle::of(cards)).iter().map(Solution::to_string).collect()
}

/// Each form belongs to exactly one listed solution, and each of those is a clean right answer.
pub(super) fn assert_matches_plain_search(puzzle: &Puzzle) {
    let solutions = solve(puzzle);
    let expected: BTreeSet<Core> = every_form(puzzle).iter().map(Expr::core).collect();
    let cores = solutions.iter().map(|solution| solution.core).sorted().collect_vec();
    assert_eq!(cores, Vec::from_iter(expected), "{puzzle:?}");
    for solution in &solutions {
        let verdict = judge(puzzle, &solution.to_string());
        assert!(matches!(&verdict, Verdict::Correct(a) if a.is_same_as(solution)), "{solution}");
        assert!(solution.expr.keeps(&puzzle.terms.rules), "{solution} for {puzzle:?}");
        let may_go_negative = !puzzle.terms.rules.signs.allows(Op::Add);
        let may_go_negative = may_go_negative || puzzle.hand.has_negative_card();
        assert!(may_go_negative || !solution.expr.has_negative_part(), "{solution}");
    }
}

#[test]
fn every_four_card_hand_matches_the_plain_search() {
    for hand in every_hand(4, HouseRules::STANDARD) {
        assert_matches_plain_search(&Puzzle::standard(hand));
    }
}

#[test]
fn hands_with_zeros_twins_and_small_targets_match_the_plain_search() {
    for size in 2..=4 {
        for cards in [0, 1, 2, 3, 6].into_iter().combinations_with_replacement(size) {
            for target in [1, 2, 3, 6] {
                assert_matches_plain_search(&Puzzle::new(&cards, target).unwrap());
            }
        }
    }
}

#[test]
fn five_card_hands_match_the_plain_search() {
    let mut random = Random::from_seed("five cards");
    for round in 0..60 {
        let (ranks, target) =
            [(14, 24), (5, 1 + random.below(6)), (101, 1 + random.below(200))][round % 3];
        let cards = (0..5).map(|_| random.below(ranks) as i32).collect_vec();
        assert_matches_plain_search(&Puzzle::new(&cards, target as u32).unwrap());
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_five_card_hand_and_some_of_six_match_the_plain_search() {
    for hand in every_hand(5, HouseRules::STANDARD) {
        assert_matches_plain_search(&Puzzle::standard(hand));
    }
    for cards in [[1, 2, 3, 4, 5, 6], [0, 1, 1, 2, 3, 6], [2, 2, 3, 3, 12, 12]] {
        assert_matches_plain_search(&Puzzle::of(&cards));
    }
}

#[test]
fn what_a_solver_has_seen_before_changes_nothing() {
    let mut solver = Solver::default();
    let mut random = Random::from_seed("in a row");
    for round in 0..400 {
        let size = if round % 50 == 0 { 7 } else { 2 + random.below(5) };
        let puzzle = Puzzle::of(&(0..size).map(|_| random.below(9) as i32).collect_vec());
        assert_eq!(solver.solve(&puzzle), solve(&puzzle));
    }
}

#[test]
fn the_totals_are_the_published_ones() {
    let mut hands_by_count = [0; 12];
    let mut need_fraction = Vec::new();
    for hand in every_hand(4, HouseRules::STANDARD) {
        let solutions = solve(&Puzzle::standard(hand.clone()));
        hands_by_count[solutions.len()] += 1;
        if solutions.first().is_some_and(|simplest| simplest.expr.needs_fraction()) {
            need_fraction.push(hand);
        }
    }
    assert_eq!(hands_by_count, [458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
    assert_eq!(
        need_fraction.iter().join(", "),
        "1 3 4 6, 1 4 5 6, 1 5 5 5, 1 6 6 8, 1 8 12 12, 2 2 11 11, 2 2 13 13, 2 3 5 12, \
         2 4 10 10, 2 5 5 10, 2 7 7 10, 3 3 7 7, 3 3 8 8, 4 4 7 7, 5 5 7 11, 5 7 7 11"
    );
}

/// Each set of signs, with and without whole steps.
pub(super) fn every_rule() -> Vec<HouseRules> {
    let sets = Op::ALL.into_iter().powerset().filter_map(Signs::of);
    let rules = |(signs, whole)| HouseRules { signs, whole, ..HouseRules::STANDARD };
    sets.cartesian_product([false, true]).map(rules).collect()
}

fn signs(text: &str) -> Signs {
    Signs::try_from(text.to_owned()).unwrap()
}

#[test]
fn every_hand_of_each_preset_matches_the_plain_search() {
    for preset in [Preset::School, Preset::Junior, Preset::MakeTen] {
        for hand in every_hand(4, preset.rules()) {
            let puzzle = preset.terms().puzzle(hand);
            assert_matches_plain_search(&puzzle);
        }
    }
}

#[test]
fn hands_with_idle_parts_match_the_plain_search_under_every_rule() {
    for (rules, size) in every_rule().into_iter().cartesian_product(2..=4) {
        for cards in [0, 1, 2, 6].into_iter().combinations_with_replacement(size) {
            for target in [1, 2, 6, 12] {
                assert_matches_plain_search(&Puzzle::new(&cards, target).unwrap().under(rules));
            }
        }
    }
}

fn match_random_hands_under_every_rule(size: usize, hands_for_each: usize) {
    let mut random = Random::from_seed("house rules");
    for (rules, round) in every_rule().into_iter().cartesian_product(0..hands_for_each) {
        let (ranks, targets) = [(4, 6), (7, 12), (14, 30)][round % 3];
        let cards = (0..size).map(|_| random.below(ranks) as i32).collect_vec();
        let puzzle = Puzzle::new(&cards, 1 + random.below(targets) as u32).unwrap();
        assert_matches_plain_search(&puzzle.under(rules));
    }
}

#[test]
fn random_hands_match_the_plain_search_under_every_rule() {
    match_random_hands_under_every_rule(4, 60);
    match_random_hands_under_every_rule(5, 6);
}

#[test]
#[ignore = "takes minutes"]
fn larger_random_hands_match_the_plain_search_under_every_rule() {
    match_random_hands_under_every_rule(5, 150);
    match_random_hands_under_every_rule(6, 3);
}

#[test]
fn seven_cards_keep_every_rule_and_make_nothing_new() {
    let puzzle = Puzzle::new(&[0, 1, 2, 2, 3, 6, 12], 12).unwrap();
    let standard: BTreeSet<Core> = solve(&puzzle).iter().map(|solution| solution.core).collect();
    let mut solver = Solver::default();
    for rules in every_rule() {
        for Solution { expr, core } in solver.solve(&puzzle.clone().under(rules)) {
            assert!(expr.keeps(&rules) && standard.contains(&core), "{expr} by {rules:?}");
            assert_eq!((expr.core(), expr.value(), expr.card_count()), (core, Value::whole(12), 7));
        }
    }
}

#[test]
fn the_totals_under_house_rules_are_the_known_ones() {
    let solvable = |deck, target: u32, allowed, whole| {
        let rules = HouseRules { deck, signs: signs(allowed), whole, ..HouseRules::STANDARD };
        let puzzle = |hand| Terms { rules, target: target.try_into().unwrap() }.puzzle(hand);
        every_hand(4, rules).filter(|hand| !solve(&puzzle(hand.clone())).is_empty()).count()
    };
    assert_eq!(solvable(Ranks::FULL, 24, "+-*/", true), 1346);
    assert_eq!(solvable(Ranks::ONE_TO_TEN, 24, "+-*/", false), 566);
    assert_eq!(solvable(Ranks::ONE_TO_TEN, 24, "+-*/", true), 556);
    for whole in [false, true] {
        assert_eq!(solvable(Ranks::ONE_TO_TEN, 24, "+-*", whole), 505);
        assert_eq!(solvable(Ranks::ONE_TO_TEN, 24, "+-", whole), 57);
    }
    assert_eq!(solvable(Ranks::DIGITS, 10, "+-*/", false), 552);
    assert_eq!(solvable(Ranks::DIGITS, 10, "+-*/", true), 548);
}

#[test]
fn brackets_do_the_work_of_a_missing_sign() {
    let listed = |cards: &[i32], target, allowed, whole| {
        let rules = HouseRules { signs: signs(allowed), whole, ..HouseRules::STANDARD };
        solve(&Puzzle::new(cards, target).unwrap().under(rules)).iter().join(" ")
    };
    assert_eq!(listed(&[2, 5, 9], 6, "-", true), "9-(5-2)");
    assert_eq!(listed(&[2, 6, 12], 4, "/", true), "12/(6/2)");
    assert_eq!(listed(&[1, 3, 8], 24, "/", false), "3/(1/8)");
    assert_eq!(listed(&[1, 3, 8], 24, "/", true), "");
    assert_eq!(listed(&[1, 3, 5, 50], 62, "-*", false), "50-(1-5)*3");
    assert_eq!(listed(&[1, 3, 5, 50], 62, "-*", true), "");
    assert_eq!(listed(&[0, 7, 24], 24, "-/", true), "24-0/7");
}

#[test]
fn solutions_are_written_simply_and_simplest_first() {
    assert_eq!(listed(&[4, 3, 2, 1]), ["2*3*4*1", "(1+2+3)*4", "(1+3)*(2+4)"]);
    assert_eq!(listed(&[3, 8, 9, 9]), ["9-9+3*8"]);
    assert_eq!(listed(&[1, 1, 5, 5]), ["5*5-1*1", "(5-1)*(1+5)"]);
    assert_eq!(listed(&[2, 5, 6, 12])[0], "2*12*(6-5)");
    assert_eq!(listed(&[2, 2, 8, 12]).len(), 6);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let puzzle = Puzzle::new(&[100, 100, 100, 99, 98, 97, 89], 9999).unwrap();
    let solutions = solve(&puzzle);
    assert!(!solutions.is_empty());
    for solution in solutions {
        assert!(matches!(judge(&puzzle, &solution.to_string()), Verdict::Correct(_)));
    }
}

#[test]
fn every_form_keeps_the_rules() {
    let standard = Puzzle::of(&[3, 8, 9]);
    let forms = |puzzle: &Puzzle| {
        forms_by_solution(puzzle, &solve(puzzle)).concat().iter().map(Expr::to_ascii).collect_vec()
    };
    assert_eq!(forms(&standard), ["9/(3/8)", "8/3*9", "8/(3/9)", "9/3*8", "8*9/3"]);
    assert_eq!(forms(&standard.under(Preset::School.rules())), ["9/3*8", "8*9/3"]);
}

#[test]
fn every_form_is_grouped_under_its_solution() {
    let puzzle = Puzzle::of(&[1, 5, 5, 5]);
    let forms = forms_by_solution(&puzzle, &solve(&puzzle));
    assert_eq!(forms.len(), 1);
    assert_eq!(forms[0].iter().map(Expr::to_ascii).collect_vec(), ["(5-1/5)*5"]);
    let puzzle = Puzzle::of(&[2, 3, 6, 10]);
    let forms = forms_by_solution(&puzzle, &solve(&puzzle)).concat();
    assert!(forms.iter().any(|form| form.to_ascii() == "(2-10)*(3-6)"));
}
