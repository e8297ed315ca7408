//! A real deck of 52 cards, and the random source that shuffles it.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Card, Hand, PuzzleError};

const RANKS: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// Suits are decoration, so they follow from the hand. Up to four of a rank all differ.
pub(crate) fn suits_for(hand: &Hand) -> Vec<Suit> {
    let cards = hand.cards();
    let total: usize = cards.iter().copied().map(usize::from).sum();
    let suit = |(place, card): (usize, &Card)| {
        let first = cards.iter().position(|other| other == card).unwrap_or(place);
        let twins_before = cards[..place].iter().filter(|&other| other == card).count();
        SUITS[(total + first + twins_before) % SUITS.len()]
    };
    cards.iter().enumerate().map(suit).collect()
}

/// Each different hand of `size` cards that one deck can deal, sorted.
pub(crate) fn every_hand(size: usize) -> impl Iterator<Item = Hand> {
    (1..=RANKS)
        .combinations_with_replacement(size)
        .filter(|ranks| ranks.iter().dedup_with_count().all(|(count, _)| count <= SUITS.len()))
        .filter_map(|ranks| Hand::new(&ranks).ok())
}

/// A random source that gives the same draws for a seed in every release.
///
/// rand's own ranges and shuffles change between versions, so only ChaCha's raw output is used.
#[derive(Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn from_word(word: &str) -> Self {
        let fnv1a = word.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let mut key = [0; 32];
        key[..8].copy_from_slice(&fnv1a.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, or 0 when that is 0. The bias is under one part in 2^50.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Deals `size` cards from a full deck.
    pub fn deal(&mut self, size: usize) -> Result<Hand, PuzzleError> {
        let deck = (1..=RANKS).flat_map(|rank| [rank; SUITS.len()]).collect();
        self.draw(deck, size)
    }

    /// The same cards, as they might fall on the table.
    pub fn shuffle(&mut self, hand: &Hand) -> Hand {
        let cards = hand.cards().iter().copied().map(u32::from).collect();
        self.draw(cards, hand.cards().len()).unwrap_or_else(|_| hand.clone())
    }

    fn draw(&mut self, mut pile: Vec<u32>, size: usize) -> Result<Hand, PuzzleError> {
        let drawn = (0..size.min(pile.len())).map(|_| pile.swap_remove(self.below(pile.len())));
        Hand::new(&drawn.collect_vec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_has_no_five_of_a_kind() {
        assert_eq!(every_hand(4).count(), 1820);
        assert_eq!(every_hand(5).count(), 6188 - 13);
    }

    #[test]
    fn no_card_lies_on_the_table_twice() {
        let mut dice = Dice::from_word("suits");
        for _ in 0..2000 {
            let hand = dice.deal(5).unwrap();
            let suits = suits_for(&hand).into_iter().map(|suit| suit as u8);
            assert!(hand.cards().iter().zip(suits).all_unique(), "{hand}");
        }
    }

    #[test]
    fn pairs_are_as_common_as_in_a_real_deck() {
        let mut dice = Dice::from_word("pairs");
        let pairs = (0..17_000).filter(|_| dice.deal(2).unwrap().cards().iter().all_equal());
        // One in 17 from a deck; ranks drawn independently would give 1,308.
        assert!((900..1100).contains(&pairs.count()));
    }
}
