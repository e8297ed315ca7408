use itertools::Itertools;

use super::tests::{assert_matches_plain_search, every_rule};
use super::*;
use crate::cards::Random;

/// Each hand of four cards from ±1 to ±13.
fn every_signed_hand() -> impl Iterator<Item = Puzzle> {
    let hands = (-13..=13).filter(|&card| card != 0).combinations_with_replacement(4);
    hands.map(|cards| Puzzle::of(&cards))
}

#[test]
fn the_totals_are_the_known_ones() {
    let mut solver = Solver::default();
    let counts = every_signed_hand().map(|puzzle| solver.solve(&puzzle).len()).collect_vec();
    assert_eq!(counts.len(), 23_751);
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), 17_227);
    assert_eq!(counts.iter().sum::<usize>(), 35_237);
    let whole = every_signed_hand().map(Puzzle::with_whole_steps);
    assert_eq!(whole.filter(|puzzle| !solver.solve(puzzle).is_empty()).count(), 17_003);
}

#[test]
#[ignore = "takes minutes"]
fn every_signed_hand_and_many_larger_ones_match_the_plain_search() {
    every_signed_hand().for_each(|puzzle| assert_matches_plain_search(&puzzle));
    match_small_hands_under_every_rule(4, 1);
    match_random_hands_under_every_rule(5, 150);
    match_random_hands_under_every_rule(6, 1);
}

/// Hands that are full of zeros, ones and opposites, and so of idle parts.
fn match_small_hands_under_every_rule(size: usize, one_in: usize) {
    let hands = [-6, -2, -1, 0, 1, 2, 6].into_iter().combinations_with_replacement(size);
    let cases = hands.cartesian_product(every_rule()).cartesian_product([1, 2, 6, 12]);
    for ((cards, rules), target) in cases.step_by(one_in) {
        assert_matches_plain_search(&Puzzle::new(&cards, target).unwrap().under(rules));
    }
}

fn match_random_hands_under_every_rule(size: usize, hands_for_each: usize) {
    let mut random = Random::from_seed("negative cards");
    for (rules, round) in every_rule().into_iter().cartesian_product(0..hands_for_each) {
        let (highest, targets) = [(3, 6), (6, 12), (13, 30)][round % 3];
        let cards =
            (0..size).map(|_| random.below(2 * highest + 1) as i32 - highest as i32).collect_vec();
        let puzzle = Puzzle::new(&cards, 1 + random.below(targets) as u32).unwrap();
        assert_matches_plain_search(&puzzle.under(rules));
    }
}

#[test]
fn hands_with_idle_parts_match_the_plain_search_under_every_rule() {
    match_small_hands_under_every_rule(2, 1);
    match_small_hands_under_every_rule(3, 1);
    match_small_hands_under_every_rule(4, 11);
}

#[test]
fn random_hands_match_the_plain_search_under_every_rule() {
    match_random_hands_under_every_rule(4, 45);
    match_random_hands_under_every_rule(5, 3);
}

#[test]
fn solutions_are_written_as_a_textbook_would() {
    let listed =
        |cards: &[i32]| solve(&Puzzle::of(cards)).iter().map(|it| it.expr.to_string()).join("  ");
    assert_eq!(listed(&[3, 4, -6, 10]), "10−3×(−6)−4  [4+10+(−6)]×3  4−(−6)÷3×10  (10−4)×3−(−6)");
    assert_eq!(listed(&[3, -5, 7, -13]), "[(−5)×(−13)+7]÷3");
    assert_eq!(listed(&[6, -6, 3, 8]), "6+(−6)+3×8  (8−3)×6+(−6)");
    assert_eq!(
        listed(&[-1, -2, -3, -4]),
        "(−2)×(−3)×(−4)×(−1)  [(−1)+(−2)+(−3)]×(−4)  [(−1)+(−3)]×[(−2)+(−4)]"
    );
    assert_eq!(listed(&[-1, 3, 4, 6]), "");
    assert_eq!(solve(&Puzzle::of(&[3, -5, 7, -13]))[0].to_string(), "((-5)*(-13)+7)/3");
}
