//! The parts of a hand, and the ways to split each in two.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::cards::{Card, Hand, MAX_CARDS};

const MAX_PARTS: usize = 1 << MAX_CARDS;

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
    all: ArrayVec<Part, MAX_PARTS>,
    splits: Vec<Split>,
    splits_of: [Range<u16>; MAX_PARTS],
}

impl Parts {
    pub fn of(hand: &Hand) -> Self {
        let hand = hand.sorted();
        let count = 1 << hand.cards().len();
        // A bit for each card that equals the one before it.
        let twins = hand
            .cards()
            .windows(2)
            .rfold(0, |bits, pair| (bits | usize::from(pair[0] == pair[1])) << 1);
        let mut part_for = [Part::default(); MAX_PARTS];
        let mut parts = Self {
            all: ArrayVec::new(),
            splits: Vec::with_capacity(2 * count),
            splits_of: [const { 0..0 }; MAX_PARTS],
            hand,
        };
        for bits in 1..count {
            let after_free_twin = bits & twins & !(bits << 1);
            if after_free_twin != 0 {
                part_for[bits] = part_for[bits ^ 0b11 << (after_free_twin.trailing_zeros() - 1)];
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

    pub fn cards(&self) -> &[Card] {
        self.hand.cards()
    }

    /// The cards of a part of four or fewer, the same in whatever hand it is.
    pub fn packed_cards(&self, part: Part) -> u32 {
        let held =
            self.cards().iter().enumerate().filter(|(place, _)| part.index() >> place & 1 == 1);
        held.fold(0, |packed, (_, &card)| packed << 8 | (u32::from(card) + 1))
    }

    /// The place and the card, if the part has only one.
    pub fn card(&self, part: Part) -> Option<(usize, Card)> {
        let place = part.index().trailing_zeros() as usize;
        (part.size() == 1).then(|| (place, self.cards()[place]))
    }
}
