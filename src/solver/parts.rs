//! The parts of a hand, and the ways to split each in two.

use std::ops::Range;

use arrayvec::ArrayVec;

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

#[derive(Default)]
pub(super) struct Parts {
    cards: ArrayVec<Card, MAX_CARDS>,
    /// A bit for each card that equals the one before it. With the number of cards, it settles
    /// all that follows.
    twins: usize,
    /// Each part comes after all of its own parts.
    all: Vec<Part>,
    splits: Vec<Split>,
    splits_of: Vec<Range<usize>>,
}

impl Parts {
    pub fn prepare(&mut self, hand: &Hand) {
        self.cards = hand.sorted().cards().iter().copied().collect();
        let twins = self
            .cards
            .windows(2)
            .rfold(0, |bits, pair| (bits | usize::from(pair[0] == pair[1])) << 1);
        let count = 1 << self.cards.len();
        if (twins, count) != (self.twins, self.splits_of.len()) {
            self.twins = twins;
            self.list(count);
        }
    }

    fn list(&mut self, count: usize) {
        self.all.clear();
        self.splits.clear();
        self.splits_of.resize(count, 0..0);
        let mut part_for = [Part::default(); MAX_PARTS];
        for bits in 1..count {
            let after_free_twin = bits & self.twins & !(bits << 1);
            if after_free_twin != 0 {
                part_for[bits] = part_for[bits ^ 0b11 << (after_free_twin.trailing_zeros() - 1)];
                continue;
            }
            part_for[bits] = Part::new(bits);
            self.all.push(part_for[bits]);
            let start = self.splits.len();
            let mut some = (bits - 1) & bits;
            while some > 0 {
                let (head, rest) = (part_for[some], part_for[bits ^ some]);
                if head.index() == some && head <= rest {
                    self.splits.push(Split { head, rest });
                }
                some = (some - 1) & bits;
            }
            self.splits_of[bits] = start..self.splits.len();
        }
    }

    pub fn all(&self) -> &[Part] {
        &self.all
    }

    pub fn whole(&self) -> Part {
        Part::new((1 << self.cards.len()) - 1)
    }

    pub fn splits(&self, part: Part) -> &[Split] {
        &self.splits[self.splits_of[part.index()].clone()]
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The place and the card, if the part has only one.
    pub fn card(&self, part: Part) -> Option<(usize, Card)> {
        let place = part.index().trailing_zeros() as usize;
        (part.size() == 1).then(|| (place, self.cards[place]))
    }
}
