//! The parts of a hand, and the ways to split each in two.

use std::ops::Range;

use crate::cards::{Card, Hand, MAX_CARDS};

pub(super) const MAX_PARTS: usize = 1 << MAX_CARDS;

/// Some of a hand's cards, as a bit for each place in the sorted hand. Of equal cards a part
/// always holds the first ones, so equal parts have equal bits.
///
/// Parts are ordered by size first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Part(u16);

impl Part {
    fn new(bits: usize) -> Self {
        Self((bits.count_ones() as u16) << 8 | bits as u16)
    }

    pub fn size(self) -> usize {
        usize::from(self.0 >> 8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_PARTS
    }
}

/// A part cut in two. The head is never the larger side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub head: Part,
    pub rest: Part,
}

pub(super) struct Parts {
    hand: Hand,
    /// Each part comes after all of its own parts.
    all: Vec<Part>,
    splits: Vec<Split>,
    splits_of: [Range<u16>; MAX_PARTS],
}

impl Parts {
    pub fn of(hand: &Hand) -> Self {
        let hand = hand.sorted();
        let count = 1 << hand.cards().len();
        let mut part_for = [Part::default(); MAX_PARTS];
        let mut parts = Self {
            all: Vec::with_capacity(count),
            splits: Vec::with_capacity(2 * count),
            splits_of: [const { 0..0 }; MAX_PARTS],
            hand,
        };
        for bits in 1..count {
            if let Some(place) = parts.card_with_free_twin_before(bits) {
                part_for[bits] = part_for[bits ^ 0b11 << (place - 1)];
                continue;
            }
            part_for[bits] = Part::new(bits);
            parts.all.push(part_for[bits]);
            let start = parts.splits.len() as u16;
            let mut some = (bits - 1) & bits;
            while some > 0 {
                let (head, rest) = (part_for[some], part_for[bits ^ some]);
                if head.index() == some && head <= rest {
                    parts.splits.push(Split { head, rest });
                }
                some = (some - 1) & bits;
            }
            parts.splits_of[bits] = start..parts.splits.len() as u16;
        }
        parts
    }

    fn card_with_free_twin_before(&self, bits: usize) -> Option<usize> {
        let cards = self.hand.cards();
        (1..cards.len()).find(|&at| bits >> (at - 1) & 0b11 == 0b10 && cards[at - 1] == cards[at])
    }

    pub fn all(&self) -> &[Part] {
        &self.all
    }

    pub fn whole(&self) -> Part {
        Part::new((1 << self.hand.cards().len()) - 1)
    }

    pub fn splits(&self, part: Part) -> &[Split] {
        let range = &self.splits_of[part.index()];
        &self.splits[range.start.into()..range.end.into()]
    }

    /// The card, if the part has only one.
    pub fn card(&self, part: Part) -> Option<Card> {
        (part.size() == 1).then(|| self.hand.cards()[part.index().trailing_zeros() as usize])
    }
}
