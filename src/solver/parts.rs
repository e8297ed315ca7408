//! The parts of a hand, and the ways to split each in two.
//!
//! A part is a subset of the cards, stored as a bit mask over the sorted hand. Among equal cards it
//! always uses the first ones, so that equal subsets have equal masks. In the hand 3 3 8, with
//! index 0 as the lowest bit:
//!
//! ```text
//! bits   cards   splits
//! 001    3
//! 010    3       (not a part: it is read as 001)
//! 011    3 3     3 | 3
//! 100    8
//! 101    3 8     3 | 8
//! 110    3 8     (not a part: it is read as 101)
//! 111    3 3 8   8 | 3 3,  3 | 3 8
//! ```

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::cards::{Card, MAX_CARDS};

const MAX_PARTS: usize = 1 << MAX_CARDS;

/// Some of a hand's cards. Parts are ordered by size first, and then by their bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Subset {
    /// The number of cards in the high byte, so that one comparison orders two parts.
    size_and_bits: u16,
}

impl Subset {
    /// Sorts before every other part.
    pub const EMPTY: Self = Self { size_and_bits: 0 };

    fn new(bits: usize) -> Self {
        Self { size_and_bits: (bits.count_ones() as u16) << 8 | bits as u16 }
    }

    pub fn size(self) -> usize {
        usize::from(self.size_and_bits >> 8)
    }

    /// Also its index in a table of parts.
    pub fn bits(self) -> usize {
        usize::from(self.size_and_bits) % MAX_PARTS
    }

    /// The index of its card in the sorted hand, if it has just one.
    pub fn only_place(self) -> Option<usize> {
        (self.size() == 1).then(|| self.bits().trailing_zeros() as usize)
    }
}

/// A part divided in two, with `head <= rest`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub head: Subset,
    pub rest: Subset,
}

/// The parts of one hand.
#[derive(Clone, Copy)]
pub(super) struct Subsets<'a> {
    /// In rising order of size. A card and its negative count as different cards.
    pub cards: &'a [Card],
    layout: &'a Layout,
}

impl<'a> Subsets<'a> {
    /// Ordered so that every part comes after its subsets.
    pub fn all(self) -> &'a [Subset] {
        &self.layout.parts
    }

    /// The card at `place`, without its sign.
    #[inline]
    pub fn size_at(self, place: usize) -> Card {
        self.cards[place].abs()
    }

    pub fn whole(self) -> Subset {
        Subset::new((1 << self.cards.len()) - 1)
    }

    #[inline]
    pub fn splits(self, part: Subset) -> &'a [Split] {
        &self.layout.splits[self.layout.splits_of[part.bits()].clone()]
    }
}

/// Parts and splits depend only on which cards are equal, so 3 3 8 and 1 1 5 share a layout.
#[derive(Default)]
pub(super) struct Layouts(FxHashMap<(usize, Repeats), Layout>);

/// A bit for each card that equals the one before it: `010` for 3 3 8.
type Repeats = usize;

impl Layouts {
    /// Equal `cards` must be next to each other.
    pub fn parts_of<'a>(&'a mut self, cards: &'a [Card]) -> Subsets<'a> {
        let size = cards.len();
        let repeats = (1..size).map(|at| usize::from(cards[at] == cards[at - 1]) << at).sum();
        let layout = self.0.entry((size, repeats)).or_insert_with(|| Layout::new(size, repeats));
        Subsets { cards, layout }
    }
}

#[derive(Default)]
struct Layout {
    parts: Vec<Subset>,
    splits: Vec<Split>,
    /// The range of `splits` for each part, indexed by its bits.
    splits_of: Vec<Range<usize>>,
}

impl Layout {
    fn new(size: usize, repeats: Repeats) -> Self {
        let mut layout = Self { splits_of: vec![0..0; 1 << size], ..Self::default() };
        let mut canonical = [Subset::EMPTY; MAX_PARTS];
        for bits in 1..1 << size {
            // Bits that are set although the equal card before them is not: `010` in `110`.
            let skips_a_twin = bits & repeats & !(bits << 1);
            if skips_a_twin == 0 {
                canonical[bits] = Subset::new(bits);
                layout.add_part(bits, &canonical);
            } else {
                // Shift one such bit down. That gives a smaller mask, whose `canonical` is known.
                let late = 1 << skips_a_twin.trailing_zeros();
                canonical[bits] = canonical[bits - late + (late >> 1)];
            }
        }
        layout
    }

    fn add_part(&mut self, bits: usize, canonical: &[Subset]) {
        let start = self.splits.len();
        for subset in proper_subsets(bits) {
            let head = canonical[subset];
            let rest = canonical[bits - subset];
            // Skip duplicates: a head that swaps one equal card for another, or a mirror image.
            if head.bits() == subset && head <= rest {
                self.splits.push(Split { head, rest });
            }
        }
        self.parts.push(canonical[bits]);
        self.splits_of[bits] = start..self.splits.len();
    }
}

/// The non-empty proper subsets of a mask, largest first: `1011` gives `1010`, `1001`, `1000`,
/// `0011`, `0010` and `0001`.
fn proper_subsets(bits: usize) -> impl Iterator<Item = usize> {
    let below = move |subset: &usize| Some((subset - 1) & bits).filter(|&next| next > 0);
    std::iter::successors(below(&bits), below)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_cards_give_each_part_and_split_once() {
        let mut layouts = Layouts::default();
        let parts = layouts.parts_of(&[3, 3, 8]);
        let all: Vec<_> = parts.all().iter().map(|part| part.bits()).collect();
        assert_eq!(all, [0b001, 0b011, 0b100, 0b101, 0b111]);
        let splits = parts.splits(parts.whole()).iter();
        let splits: Vec<_> = splits.map(|split| (split.head.bits(), split.rest.bits())).collect();
        assert_eq!(splits, [(0b100, 0b011), (0b001, 0b101)]);
    }
}
