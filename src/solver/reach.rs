//! The values that the small parts of a hand can reach, worked out before the search.
//!
//! The search needs every value of a split's `head`, so those are listed. For its `rest` it only
//! needs to rule one value out, which a [`Sieve`] does.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::moves::Moves;
use super::parts::{Subset, Subsets};
use crate::expr::{Chain, Op, Value};

/// Lists and sieves are cached for later hands, until they take about a megabyte.
const MOST_SIEVE_WORDS: usize = 1 << 16;
const MOST_VALUES: usize = 1 << 14;

/// The words in a sieve for 1 to 4 cards, chosen to keep false positives rare.
const SIEVE_WORDS: [usize; 4] = [1, 2, 16, 512];

/// A value of a part, and whether it can be a term of a sum and a factor of a product.
///
/// A sum is never a term, nor a product a factor, as it would be flattened into the outer chain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached {
    pub value: Value,
    pub as_term: bool,
    pub as_factor: bool,
}

/// A Bloom filter: each value that a part reaches sets two bits in one word.
///
/// The cards 2 and 6 reach 8, 4, 12, 3 and 1/3, which set at most ten bits. One of the bits for 7
/// is almost surely clear, so the search skips 7. A false positive only costs a search that finds
/// nothing, so a sieve never changes a result.
#[derive(Clone, Copy)]
pub(super) struct Sieve<'a>(&'a [u64]);

impl Sieve<'_> {
    /// A part that is too large to have a sieve rules nothing out.
    #[inline]
    pub fn rules_out(self, value: Value) -> bool {
        let (word, bits) = bits_for(value, self.0.len());
        self.0.get(word).is_some_and(|word| word & bits != bits)
    }
}

/// Which of `words` words holds the value's bits, and those bits.
#[inline]
fn bits_for(value: Value, words: usize) -> (usize, u64) {
    // Multiplying by 2^64 over the golden ratio spreads near values far apart in the high bits.
    let hash = value.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    // The top 16 bits, as a fraction of 1, pick the word: 0xC000 is 3/4, so word 12 of 16.
    let word = ((hash >> 48) * words as u64) >> 16;
    // The next six pick one of its 64 bits, and the six after them another.
    (word as usize, 1 << ((hash >> 42) % 64) | 1 << ((hash >> 36) % 64))
}

/// Where one part's list and sieve are stored.
#[derive(Clone, Debug, Default)]
struct Stored {
    values: Range<usize>,
    sieve: Range<usize>,
}

/// A cache key: up to four cards, a byte for each. A byte holds its size plus 1, so that a 0 is not
/// lost: the cards 0 3 8 are `0x01_04_09`.
type PackedCards = u32;

#[derive(Default)]
pub(super) struct Reach {
    moves: Moves,
    values: Vec<Reached>,
    sieve_words: Vec<u64>,
    /// The cache, by [`PackedCards`] and then a bit for whether the values are listed as well as sieved.
    by_cards: FxHashMap<u64, Stored>,
    /// Indexed by `Part::bits`, for the current hand. A large part has neither a list nor a sieve.
    by_part: Vec<Stored>,
    /// Indexed likewise.
    packed: Vec<PackedCards>,
}

impl Reach {
    pub fn prepare(&mut self, parts: Subsets, moves: Moves) {
        let is_full = self.sieve_words.len() > MOST_SIEVE_WORDS || self.values.len() > MOST_VALUES;
        if is_full || moves != self.moves {
            *self = Self { moves, ..Self::default() };
        }
        let hand_size = parts.cards.len();
        // Sieves for four cards pay for themselves only in a hand of seven.
        let largest = (hand_size - 1).min(if hand_size < 7 { 3 } else { 4 });
        // For hands of the same size no reset is needed: every small part is overwritten below.
        if self.by_part.len() != 1 << hand_size {
            self.by_part = vec![Stored::default(); 1 << hand_size];
            self.packed = vec![0; 1 << hand_size];
        }
        for &part in parts.all().iter().filter(|part| part.size() <= largest) {
            let bits = part.bits();
            let last = part.bits().ilog2() as usize;
            let packed = self.packed[bits - (1 << last)] << 8 | (parts.size_at(last) as u32 + 1);
            self.packed[bits] = packed;
            // A list is needed to work out a larger part, or to serve as a head.
            let is_listed = part.size() < largest || part.size() <= hand_size / 2;
            let key = u64::from(packed) << 1 | u64::from(is_listed);
            if let Some(stored) = self.by_cards.get(&key) {
                self.by_part[bits] = stored.clone();
            } else {
                self.by_part[bits] = self.work_out(parts, part, is_listed);
                self.by_cards.insert(key, self.by_part[bits].clone());
            }
        }
    }

    #[inline]
    pub fn values(&self, head: Subset) -> &[Reached] {
        &self.values[self.by_part[head.bits()].values.clone()]
    }

    #[inline]
    pub fn sieve(&self, part: Subset) -> Sieve<'_> {
        Sieve(&self.sieve_words[self.by_part[part.bits()].sieve.clone()])
    }

    #[inline(never)]
    fn work_out(&mut self, parts: Subsets, part: Subset, is_listed: bool) -> Stored {
        let moves = self.moves;
        let words = SIEVE_WORDS[part.size() - 1];
        let mut sieve = vec![0; words];
        let mut list = Vec::new();
        self.each_value(parts, part, |value, made_by| {
            let (word, bits) = bits_for(value, words);
            let may_be_known = sieve[word] & bits == bits;
            sieve[word] |= bits;
            if is_listed {
                let as_term = moves.add && made_by != Some(Chain::Sum) && moves.admits(value);
                let as_factor =
                    moves.multiply && made_by != Some(Chain::Product) && moves.admits(value);
                add_to_list(&mut list, Reached { value, as_term, as_factor }, may_be_known);
            }
        });
        Stored {
            values: store(&mut self.values, &list),
            sieve: store(&mut self.sieve_words, &sieve),
        }
    }

    /// Calls `take` with each value of `part`, with repeats, and the kind of its last step.
    fn each_value(&self, parts: Subsets, part: Subset, mut take: impl FnMut(Value, Option<Chain>)) {
        if let Some(place) = part.only_place() {
            take(Value::card(parts.size_at(place)), None);
        }
        let moves = self.moves;
        for split in parts.splits(part) {
            for &Reached { value: a, .. } in self.values(split.head) {
                for &Reached { value: b, .. } in self.values(split.rest) {
                    let are_terms = moves.admits(a) && moves.admits(b);
                    let steps = [
                        (a.apply(Op::Add, b), Chain::Sum, moves.add && are_terms),
                        (a.apply(Op::Sub, b), Chain::Sum, moves.subtract && are_terms),
                        (a.apply(Op::Mul, b), Chain::Product, moves.multiply),
                        (a.apply(Op::Div, b), Chain::Product, moves.divide),
                        (b.apply(Op::Div, a), Chain::Product, moves.divide),
                    ];
                    for (value, chain, is_allowed) in steps {
                        if is_allowed && let Some(value) = value {
                            take(value.abs(), Some(chain));
                        }
                    }
                }
            }
        }
    }
}

fn add_to_list(list: &mut Vec<Reached>, new: Reached, may_be_known: bool) {
    if may_be_known && let Some(known) = list.iter_mut().find(|known| known.value == new.value) {
        known.as_term |= new.as_term;
        known.as_factor |= new.as_factor;
    } else {
        list.push(new);
    }
}

fn store<T: Copy>(storage: &mut Vec<T>, items: &[T]) -> Range<usize> {
    storage.extend_from_slice(items);
    storage.len() - items.len()..storage.len()
}
