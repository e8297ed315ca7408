//! The values that the small parts of a hand can reach, worked out before the search.

use std::ops::Range;

use super::parts::{MAX_PARTS, Part, Parts};
use crate::expr::{Chain, Op, Value};

/// A value of a part, and whether it can be a term of a sum and a factor of a product.
///
/// A sum is never a term, nor a product a factor: it would be part of the chain itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached {
    pub value: Value,
    pub as_term: bool,
    pub as_factor: bool,
}

pub(super) struct Reach {
    /// The values of each part that is small enough to be a head.
    values: Vec<Reached>,
    values_of: [Range<u16>; MAX_PARTS],
    /// A bit for each part and value reached. A few share a bit, which only costs a vain search.
    marks: Vec<u64>,
    mark_shift: u32,
    largest_marked: usize,
}

impl Reach {
    pub fn of(parts: &Parts) -> Self {
        let cards = parts.whole().size();
        // With eight times the bits for each card more, about one in a hundred is set.
        let mark_bits = 3 * cards as u32;
        let mut reach = Self {
            values: Vec::with_capacity(4 << cards),
            values_of: [const { 0..0 }; MAX_PARTS],
            marks: vec![0; (1 << mark_bits) / 64],
            mark_shift: u64::BITS - mark_bits,
            largest_marked: cards.div_ceil(2),
        };
        for &part in parts.all().iter().filter(|part| part.size() <= cards.div_ceil(2)) {
            reach.work_out(parts, part, part.size() <= cards / 2);
        }
        reach
    }

    fn work_out(&mut self, parts: &Parts, part: Part, is_listed: bool) {
        let start = self.values.len();
        if let Some(card) = parts.card(part) {
            self.mark(part, Value::card(card));
            self.values.push(Reached { value: Value::card(card), as_term: true, as_factor: true });
        }
        for split in parts.splits(part) {
            for head in self.range(split.head) {
                for rest in self.range(split.rest) {
                    let (a, b) = (self.values[head].value, self.values[rest].value);
                    for (op, swapped) in Op::JOINS {
                        let value = if swapped { b.apply(op, a) } else { a.apply(op, b) };
                        let Some(value) = value.filter(|v| !v.is_negative()) else { continue };
                        self.mark(part, value);
                        if is_listed {
                            self.list(start, value, op.chain());
                        }
                    }
                }
            }
        }
        self.values_of[part.index()] = start as u16..self.values.len() as u16;
    }

    fn list(&mut self, start: usize, value: Value, made_by: Chain) {
        let (as_term, as_factor) = (made_by == Chain::Product, made_by == Chain::Sum);
        match self.values[start..].iter_mut().find(|known| known.value == value) {
            Some(known) => {
                known.as_term |= as_term;
                known.as_factor |= as_factor;
            }
            None => self.values.push(Reached { value, as_term, as_factor }),
        }
    }

    fn range(&self, part: Part) -> Range<usize> {
        let range = &self.values_of[part.index()];
        range.start.into()..range.end.into()
    }

    pub fn values(&self, head: Part) -> &[Reached] {
        &self.values[self.range(head)]
    }

    fn mark(&mut self, part: Part, value: Value) {
        let bit = self.bit(part, value);
        self.marks[bit / 64] |= 1 << (bit % 64);
    }

    /// Whether `part` surely cannot make `value`.
    #[inline]
    pub fn rules_out(&self, part: Part, value: Value) -> bool {
        part.size() <= self.largest_marked && {
            let bit = self.bit(part, value);
            self.marks[bit / 64] >> (bit % 64) & 1 == 0
        }
    }

    #[inline]
    fn bit(&self, part: Part, value: Value) -> usize {
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        let key = value.fingerprint() ^ (part.index() as u64) << 44;
        (key.wrapping_mul(SPREAD) >> self.mark_shift) as usize
    }
}
