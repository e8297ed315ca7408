//! Deals a whole pack out into hands that can each be solved.
//!
//! The shuffled pack is cut into hands. Then a card of a hand that is not good enough is swapped
//! with a random other card, again and again, and each swap is kept unless it makes things worse.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Deck, Filter};
use crate::cards::{Card, Puzzle, Random, hand_of, whole_pack};
use crate::solver::solve;

/// A standard pack needs a few dozen. This bounds the search under rules that few hands meet.
const MOST_SWAPS: usize = 3000;

/// What a hand is worth to the search. Two hands that can be solved outweigh one ideal hand, so the
/// level never costs a hand.
const UNSOLVABLE: u8 = 0;
const SOLVABLE: u8 = 2;
const IDEAL: u8 = 3;

/// The hands of one pack, with as many as possible of the level and technique in `filter`. Cards
/// that fit into no solvable hand are left out.
pub(super) fn puzzles(seed: &str, filter: Filter) -> Vec<Puzzle> {
    let terms = filter.house.terms;
    let size = filter.house.cards;
    // Starting with one good hand ensures a match even if such hands are very rare.
    let Some(first) = Deck::different_hands(seed, filter, 1).pop() else { return Vec::new() };
    let mut rest = whole_pack(terms.rules);
    for rank in first.ranks() {
        rest.iter().position(|card| card == rank).map(|place| rest.swap_remove(place));
    }
    let mut random = Random::from_seed(&format!("{seed} pack"));
    let mut cards = [first.ranks(), &random.shuffled(rest)].concat();

    let mut known = HashMap::new();
    let mut worth = |cards: &[Card], hand: usize| {
        let ranks = cards.chunks_exact(size).nth(hand);
        let Some(hand) = ranks.and_then(|ranks| hand_of(ranks, terms.rules)) else {
            return UNSOLVABLE;
        };
        *known.entry(hand.sorted()).or_insert_with(|| worth_of(&terms.puzzle(hand), filter))
    };
    let hands = 0..cards.len() / size;
    for _ in 0..MOST_SWAPS {
        let poor = hands.clone().filter(|&hand| worth(&cards, hand) < IDEAL).collect_vec();
        let Some(&hand) = random.pick(&poor) else { break };
        let one = hand * size + random.below(size);
        let other = random.below(cards.len());
        let before = worth(&cards, hand) + worth(&cards, other / size);
        cards.swap(one, other);
        if worth(&cards, hand) + worth(&cards, other / size) < before {
            cards.swap(one, other);
        }
    }
    let solvable = hands.filter(|&hand| worth(&cards, hand) > UNSOLVABLE);
    let puzzle = |hand| Some(terms.puzzle(hand_of(&cards[hand * size..][..size], terms.rules)?));
    solvable.filter_map(puzzle).collect()
}

fn worth_of(puzzle: &Puzzle, filter: Filter) -> u8 {
    match solve(puzzle) {
        solutions if solutions.is_empty() => UNSOLVABLE,
        solutions if filter.admits(puzzle, &solutions) => IDEAL,
        _ => SOLVABLE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Preset, Target};
    use crate::coach::{Difficulty, Level};
    use crate::game::House;

    /// Checks that every hand can be solved, and that no rank is dealt more than four times.
    fn checked(seed: &str, filter: Filter) -> Vec<Puzzle> {
        let pack = puzzles(seed, filter);
        assert!(pack.iter().all(|puzzle| !solve(puzzle).is_empty()));
        let counts = pack.iter().flat_map(|puzzle| puzzle.hand.ranks()).counts();
        assert!(counts.values().all(|&count| count <= 4), "{seed}");
        pack
    }

    #[test]
    fn the_whole_pack_is_dealt_under_the_usual_rules() {
        let with_cards = |cards| House { cards, ..House::default() };
        for (house, hands) in
            [(House::default(), 13), (Preset::School.into(), 10), (with_cards(5), 10)]
        {
            for seed in 0..20 {
                assert_eq!(checked(&seed.to_string(), Filter::any(house)).len(), hands, "{seed}");
            }
        }
    }

    #[test]
    fn a_level_is_followed_as_far_as_it_costs_no_hand() {
        for level in [Level::Easy, Level::Expert] {
            let pack = checked("level", Filter { level: Some(level), ..Filter::default() });
            let at_level =
                pack.iter().filter(|puzzle| Difficulty::of(puzzle).unwrap().level == level);
            assert!(pack.len() == 13 && at_level.count() >= 9, "{level:?}");
        }
    }

    #[test]
    fn rules_that_few_hands_meet_give_a_shorter_pack() {
        let mut house = House::default();
        house.terms.target = Target::try_from(9360).unwrap();
        assert!((1..13).contains(&checked("rare", Filter::any(house)).len()));
        house.terms.target = Target::try_from(9973).unwrap();
        assert_eq!(checked("none", Filter::any(house)), []);
    }
}
