//! The search, depth-first down from the target.
//!
//! To make a value from some cards, split off a small head. For each value that the head can
//! reach and each sign, the rest must make one exact value: search for that. To make 24 from
//! 3 3 8 8 with the head 8, the rest must make 16, 32, 3, 1/3 or 192, and only 1/3 leads anywhere.
//!
//! No value is ever negative, since turning a subtraction round never changes a core.

use rustc_hash::FxHashMap;

use super::Solution;
use super::moves::Moves;
use super::parts::{Part, Parts, Split};
use super::reach::{Reach, Reached};
use super::ways::{Found, Join, Link, Ways};
use crate::cards::HouseRules;
use crate::expr::{Chain, Op, Value};

/// The chain being built and its last head. A chain's heads come in order, smallest first.
type After = Option<(Chain, Part)>;

/// What a search fills as it goes. The next search empties it and reuses the memory.
#[derive(Default)]
pub(super) struct Scratch {
    ways: Ways,
    /// The answer to each question that has been asked.
    answers: FxHashMap<(Part, Value), Option<Found>>,
    /// The joins that make the wanted value, for each call now on the stack.
    joins: Vec<Join>,
}

pub(super) struct Search<'a> {
    parts: Parts<'a>,
    reach: &'a Reach,
    scratch: &'a mut Scratch,
    moves: Moves,
    /// The sign that joins a card to a part worth 0, so that the two are still worth 0.
    keeps_zero: Op,
}

impl<'a> Search<'a> {
    pub fn new(
        parts: Parts<'a>,
        reach: &'a Reach,
        scratch: &'a mut Scratch,
        rules: HouseRules,
    ) -> Self {
        scratch.ways.start(parts.cards, rules);
        let keeps_zero = if rules.signs.allows(Op::Mul) { Op::Mul } else { Op::Div };
        Self { parts, reach, scratch, moves: Moves::under(&rules), keeps_zero }
    }

    pub fn solutions(mut self, target: Value) -> Vec<Solution> {
        let found = self.work_out(self.parts.whole(), target, None);
        // Freed now, so that the solutions are built in memory that is already mapped.
        self.scratch.answers = FxHashMap::default();
        found.map(|found| self.scratch.ways.solutions(found)).unwrap_or_default()
    }

    /// Every way that `part` makes `value`, or at least those that can stand `after` a head.
    #[inline]
    fn find(&mut self, part: Part, value: Value, after: After) -> Option<Found> {
        match part.only_place() {
            Some(place) => {
                (Value::card(self.parts.cards[place]) == value).then_some(Found::card(place))
            }
            None => self.find_chains(part, value, after),
        }
    }

    #[inline]
    fn find_chains(&mut self, part: Part, value: Value, after: After) -> Option<Found> {
        // With four cards or fewer a question is seldom asked twice, so no answer is remembered,
        // and it need hold only what the caller can use.
        if self.parts.cards.len() <= 4 {
            return self.work_out(part, value, after);
        }
        if let Some(&found) = self.scratch.answers.get(&(part, value)) {
            return found;
        }
        let found = self.work_out(part, value, None);
        // A small dead end is quicker to search again than to remember.
        if found.is_some() || part.size() > 3 {
            self.scratch.answers.insert((part, value), found);
        }
        found
    }

    fn work_out(&mut self, part: Part, value: Value, after: After) -> Option<Found> {
        let first = self.scratch.joins.len();
        self.find_joins(part, value, after);
        if self.scratch.joins.len() == first {
            return None;
        }
        let found = self.scratch.ways.add(&self.scratch.joins[first..], value);
        self.scratch.joins.truncate(first);
        found
    }

    fn find_joins(&mut self, part: Part, value: Value, after: After) {
        let Moves { subtract, divide, .. } = self.moves;
        let (may_be_sum, is_zero) = (self.moves.admits(value), value.is_zero());
        for &split in self.parts.splits(part) {
            let sieve = self.reach.sieve(split.rest);
            let possible = |needed: Option<Value>| needed.filter(|&n| !sieve.rules_out(n));
            let out_of_order =
                |chain| after.is_some_and(|(c, last)| c == chain && split.head < last);
            let try_sums = may_be_sum && !out_of_order(Chain::Sum);
            let try_products = !is_zero && !out_of_order(Chain::Product);
            for &Reached { value: head, as_term, as_factor } in self.reach.values(split.head) {
                let mut follow = |op, rest_first, needed| {
                    self.follow(split, head, Link { op, rest_first }, needed);
                };
                // `rest−0` and `rest÷1` are left out: `0+rest` and `1×rest` have the same cores.
                if as_term && try_sums {
                    // A gap of 0 is followed both ways: `head+(a−b)` and `head−(a−b)` can differ.
                    if let Some(gap) = possible(value.apply(Op::Sub, head).map(Value::abs)) {
                        if head <= value {
                            follow(Op::Add, false, gap);
                        }
                        if subtract && head >= value {
                            follow(Op::Sub, false, gap);
                        }
                    }
                    if subtract
                        && let Some(sum) = possible(value.apply(Op::Add, head))
                        && !head.is_zero()
                    {
                        follow(Op::Sub, true, sum);
                    }
                }
                if as_factor && try_products && !head.is_zero() {
                    if let Some(factor) = possible(value.apply(Op::Div, head)) {
                        follow(Op::Mul, false, factor);
                    }
                    if divide && let Some(divisor) = possible(head.apply(Op::Div, value)) {
                        follow(Op::Div, false, divisor);
                    }
                    if divide
                        && let Some(product) = possible(value.apply(Op::Mul, head))
                        && !head.is_one()
                    {
                        follow(Op::Div, true, product);
                    }
                }
            }
        }
        if is_zero && self.moves.multiply {
            self.find_zero_product(part);
        }
    }

    /// Records the join if the rest can make `needed`. Few tries get this far, so it is kept out
    /// of the loop that makes them.
    #[inline(never)]
    fn follow(&mut self, split: Split, head: Value, link: Link, needed: Value) {
        if let Some(rests) = self.find(split.rest, needed, Some((link.op.chain(), split.head)))
            && let Some(heads) = self.find(split.head, head, None)
        {
            self.scratch.joins.push(Join { head_part: split.head, heads, link, rests });
        }
    }

    /// All products worth 0 have one core, so one is enough: a part worth 0, times a card.
    fn find_zero_product(&mut self, part: Part) {
        let link = Link { op: self.keeps_zero, rest_first: true };
        let splits = self.parts.splits(part).iter();
        for (card, rest) in splits.flat_map(|s| [(s.head, s.rest), (s.rest, s.head)]) {
            if let Some(place) = card.only_place()
                && (link.op == Op::Mul || self.parts.cards[place] != 0)
                && let Some(rests) = self.find(rest, Value::ZERO, None)
            {
                // Only one order of the factors is found, so none may be refused as out of order.
                let (head_part, heads) = (Part::EMPTY, Found::card(place));
                return self.scratch.joins.push(Join { head_part, heads, link, rests });
            }
        }
    }
}
