//! A real deck: four suits of each rank that the house rules leave in it.

use itertools::Itertools;

use super::{Card, Hand, HouseRules, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub fn pip(self) -> &'static str {
        ["♠", "♥", "♣", "♦"][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// The letter in the corner of an ace or a face card, by rank.
pub(crate) const LETTERS: [(Card, &str); 4] = [(1, "A"), (11, "J"), (12, "Q"), (13, "K")];

pub(crate) fn rank_letter(rank: Card) -> Option<&'static str> {
    LETTERS.iter().find_map(|&(of, letter)| (of == rank).then_some(letter))
}

const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// Suits are only decoration, so they are derived from the hand and not stored. Cards of one rank
/// get different suits.
pub(crate) fn suits_for(hand: &Hand) -> Vec<Suit> {
    let ranks = hand.ranks();
    let total: usize = ranks.iter().map(|rank| usize::from(rank.unsigned_abs())).sum();
    let suit = |(place, rank): (usize, &Card)| {
        let first = ranks.iter().position(|other| other == rank).unwrap_or(place);
        let twins_before = ranks[..place].iter().filter(|&other| other == rank).count();
        SUITS[(total + first + twins_before) % SUITS.len()]
    };
    ranks.iter().enumerate().map(suit).collect()
}

/// The suits of `hand` if it comes from the same pack as the `earlier` hands, so no card repeats.
pub(crate) fn suits_after<'a>(
    earlier: impl Iterator<Item = &'a Hand>,
    hand: &'a Hand,
) -> Vec<Suit> {
    let mut dealt = earlier.flat_map(Hand::ranks).counts();
    let suit = |rank: &'a Card| {
        let twins = dealt.entry(rank).or_default();
        *twins += 1;
        SUITS[(usize::from(rank.unsigned_abs()) + *twins) % SUITS.len()]
    };
    hand.ranks().iter().map(suit).collect()
}

/// The rank of every card in the deck.
pub(crate) fn whole_pack(rules: HouseRules) -> Vec<Card> {
    rules.deck.range().flat_map(|rank| [rank; SUITS.len()]).collect()
}

/// Deals `size` cards from a full deck. `None` if it has too few.
pub(crate) fn deal(size: usize, rules: HouseRules, random: &mut Random) -> Option<Hand> {
    hand_of(&random.draw(whole_pack(rules), size), rules).filter(|hand| hand.cards().len() == size)
}

/// Each hand of `size` cards that one deck can deal, in rising order of rank. Hands with the same
/// values, such as `10 Q` and `10 K` when faces count 10, are listed once.
pub(crate) fn every_hand(size: usize, rules: HouseRules) -> impl Iterator<Item = Hand> {
    let rank_sets = rules.deck.range().combinations_with_replacement(size);
    rank_sets
        .filter(|ranks| ranks.iter().dedup_with_count().all(|(count, _)| count <= SUITS.len()))
        .filter_map(move |ranks| hand_of(&ranks, rules))
        .unique_by(Hand::sorted)
}

pub(crate) fn hand_of(ranks: &[Card], rules: HouseRules) -> Option<Hand> {
    let numbers = ranks.iter().copied().map(i32::from).collect_vec();
    Some(Hand::new(&numbers).ok()?.counting_faces(rules.faces, |_| true))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Faces, Preset, Ranks};

    const STANDARD: HouseRules = HouseRules::STANDARD;

    #[test]
    fn a_deck_has_no_five_of_a_kind() {
        assert_eq!(every_hand(4, STANDARD).count(), 1820);
        assert_eq!(every_hand(5, STANDARD).count(), 6188 - 13);
        let sixes = HouseRules { deck: Ranks::new(6, 6).unwrap(), ..STANDARD };
        assert_eq!(deal(5, sixes, &mut Random::from_seed("")), None);
    }

    #[test]
    fn house_rules_narrow_the_deck() {
        assert_eq!(every_hand(4, Preset::School.rules()).count(), 715);
        assert_eq!(every_hand(4, HouseRules { faces: Faces::Ten, ..STANDARD }).count(), 715);
        let faces = HouseRules { deck: Ranks::new(13, 13).unwrap(), faces: Faces::One, ..STANDARD };
        let kings = deal(4, faces, &mut Random::from_seed("")).unwrap();
        assert_eq!((kings.cards(), kings.ranks()), (&[1; 4][..], &[13; 4][..]));
    }

    #[test]
    fn no_card_lies_on_the_table_twice() {
        let mut random = Random::from_seed("suits");
        for _ in 0..2000 {
            let hand = deal(5, STANDARD, &mut random).unwrap();
            let suits = suits_for(&hand).into_iter().map(|suit| suit as u8);
            assert!(hand.cards().iter().zip(suits).all_unique(), "{hand}");
        }
    }

    #[test]
    fn pairs_are_as_common_as_in_a_real_deck() {
        let mut random = Random::from_seed("pairs");
        let mut is_pair = || deal(2, STANDARD, &mut random).unwrap().cards().iter().all_equal();
        // One in 17 from a deck; ranks drawn independently would give 1,308.
        assert!((900..1100).contains(&(0..17_000).filter(|_| is_pair()).count()));
    }
}
