//! A random source that gives the same draws for a seed in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::Hand;

/// rand's own ranges and shuffles change between versions, so only ChaCha's raw output is used.
#[derive(Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub fn from_seed(word: &str) -> Self {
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

    /// `count` random items of `pile`, or all of them if it has fewer.
    pub fn draw<T>(&mut self, mut pile: Vec<T>, count: usize) -> Vec<T> {
        (0..count.min(pile.len())).map(|_| pile.swap_remove(self.below(pile.len()))).collect()
    }

    pub fn shuffled<T>(&mut self, pile: Vec<T>) -> Vec<T> {
        self.draw(pile, usize::MAX)
    }

    /// The same cards in a random order.
    pub fn shuffle(&mut self, hand: &Hand) -> Hand {
        let places = (0..hand.cards().len()).collect();
        hand.reordered(&self.shuffled(places))
    }
}
