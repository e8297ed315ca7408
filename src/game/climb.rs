//! The hands of a climb, each harder than the last.

use itertools::Itertools;

use super::trainer::GRADES;
use crate::cards::{Hand, Puzzle, Random};
use crate::coach::{Difficulty, Level};
use crate::order::Ordered;

/// The hands up to the first expert one.
const HANDS_BELOW_EXPERT: usize = 30;
/// The hands from there to the hardest of all.
const EXPERT_HANDS: usize = 20;

/// Sorts every solvable hand by difficulty, cuts the list into bands, and picks one from each band.
/// The expert hands that were not picked follow, in any order.
pub(super) fn hands(mut random: Random) -> Vec<Hand> {
    let sorted = GRADES.iter().ordered_by(|(_, grade)| grade.strength);
    let (expert, below): (Vec<_>, Vec<_>) = sorted.partition(|(_, g)| g.level == Level::Expert);
    let bands = [(&below, HANDS_BELOW_EXPERT), (&expert, EXPERT_HANDS)]
        .into_iter()
        .flat_map(|(hands, bands)| hands.chunks(hands.len().div_ceil(bands).max(1)));
    let mut picked = bands.filter_map(|band| Some(random.pick(band)?.0)).collect_vec();
    let rest = expert.iter().map(|pair| pair.0).filter(|h| !picked.contains(h)).collect_vec();
    picked.extend(random.shuffled(rest));
    picked.into_iter().map(|hand| random.shuffle(hand)).collect()
}

/// The levels of the first `hands`, far enough to show some expert ones. The rest are expert too.
pub(super) fn levels(hands: &[Hand]) -> Vec<Level> {
    let level = |hand: &Hand| Some(Difficulty::of(&Puzzle::standard(hand.clone()))?.level);
    hands.iter().take(HANDS_BELOW_EXPERT + EXPERT_HANDS / 2).filter_map(level).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hands_rise_from_the_easiest_reach_expert_after_30_and_do_not_repeat() {
        for seed in ["a", "b", "c"] {
            let hands = hands(Random::from_seed(seed));
            let difficulty = |hand: &Hand| Difficulty::of(&Puzzle::standard(hand.clone())).unwrap();
            let climb = hands.iter().map(difficulty).collect_vec();
            assert!(climb[..48].iter().map(|hand| hand.strength()).is_sorted());
            assert!(climb[0].level == Level::Easy && climb[29].level == Level::Hard);
            assert!(climb[30..].iter().all(|hand| hand.level == Level::Expert));
            assert_eq!(hands.iter().map(Hand::sorted).sorted().dedup().count(), 30 + 162);
        }
    }
}
