//! The search, depth-first down from the target.
//!
//! To make a value from some cards, split off a small head. For each value that the head can
//! reach and each sign, the rest must make one exact value: search for that. Expressions are
//! built only along the paths that arrive. No value is ever negative, since turning a subtraction
//! round never changes a core.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Solution;
use super::parts::{Part, Parts, Split};
use super::reach::Reach;
use super::ways::{Found, Join, Way, Ways};
use crate::expr::{Core, Op, Value};

pub(super) struct Search<'a> {
    parts: &'a Parts,
    reach: &'a Reach,
    ways: Ways,
    known: FxHashMap<(Part, Value), Found>,
    /// The joins that arrive, for each call now on the stack.
    joins: Vec<Join>,
}

impl<'a> Search<'a> {
    pub fn new(parts: &'a Parts, reach: &'a Reach) -> Self {
        let known = FxHashMap::with_capacity_and_hasher(48, Default::default());
        Self { parts, reach, ways: Ways::new(), known, joins: Vec::with_capacity(16) }
    }

    pub fn solutions(mut self, target: Value) -> Vec<Solution> {
        self.find_joins(self.parts.whole(), target);
        let mut simplest = FxHashMap::<Core, Way>::default();
        for join in &self.joins {
            self.ways.each_joined(join, target, |way| match simplest.entry(way.core) {
                Entry::Occupied(known) if known.get().effort <= way.effort => {}
                entry => drop(entry.insert_entry(way)),
            });
        }
        let mut simplest: Vec<Way> = simplest.into_values().collect();
        simplest.sort_unstable_by_key(|way| (way.effort, way.core));
        let solution = |way: &Way| Some(Solution { expr: self.ways.expr(way)?, core: way.core });
        simplest.iter().filter_map(solution).collect()
    }

    /// Every way that `part` makes `value`.
    fn find(&mut self, part: Part, value: Value) -> Found {
        if let Some(&found) = self.known.get(&(part, value)) {
            return found;
        }
        let found = match self.parts.card(part) {
            Some(card) if Value::card(card) == value => self.ways.add_card(card),
            Some(_) => Found::NONE,
            None => {
                let first = self.joins.len();
                self.find_joins(part, value);
                let found = self.ways.add_joined(&self.joins[first..], value);
                self.joins.truncate(first);
                found
            }
        };
        self.known.insert((part, value), found);
        found
    }

    fn find_joins(&mut self, part: Part, value: Value) {
        for &split in self.parts.splits(part) {
            for reached in self.reach.values(split.head) {
                let head = reached.value;
                if reached.as_term {
                    // The rest makes up the difference, or takes the excess away.
                    let gap = value.apply(Op::Sub, head);
                    let op = if head > value { Op::Sub } else { Op::Add };
                    self.try_join(split, head, op, false, gap.map(Value::abs));
                    self.try_join(split, head, Op::Sub, true, value.apply(Op::Add, head));
                }
                if reached.as_factor && !head.is_zero() && !value.is_zero() {
                    self.try_join(split, head, Op::Mul, false, value.apply(Op::Div, head));
                    self.try_join(split, head, Op::Div, false, head.apply(Op::Div, value));
                    self.try_join(split, head, Op::Div, true, value.apply(Op::Mul, head));
                }
                // A rest worth 0 may be a sum, whose terms can then go either way round.
                if reached.as_term && head == value {
                    self.try_join(split, head, Op::Sub, false, Some(Value::ZERO));
                }
            }
        }
        if value.is_zero() {
            self.find_zero_product(part);
        }
    }

    /// Follows `head op rest`, or `rest op head` if swapped, where the rest must make `needed`.
    #[inline(always)]
    fn try_join(
        &mut self,
        split: Split,
        head: Value,
        op: Op,
        swapped: bool,
        needed: Option<Value>,
    ) {
        if let Some(needed) = needed.filter(|&needed| !self.reach.rules_out(split.rest, needed)) {
            self.follow(split, head, op, swapped, needed);
        }
    }

    fn follow(&mut self, split: Split, head: Value, op: Op, swapped: bool, needed: Value) {
        let rests = self.find(split.rest, needed);
        if !rests.is_empty() {
            let heads = self.find(split.head, head);
            self.joins.push(Join { head: split.head, heads, op, swapped, rests });
        }
    }

    /// All products worth 0 are alike, so one is enough: a part worth 0, times the other cards.
    fn find_zero_product(&mut self, part: Part) {
        let sides =
            self.parts.splits(part).iter().flat_map(|s| [(s.head, s.rest), (s.rest, s.head)]);
        for (head, rest) in sides {
            let Some(card) = self.parts.card(head) else { continue };
            let rests = self.find(rest, Value::ZERO);
            if !rests.is_empty() {
                let heads = self.find(head, Value::card(card));
                let op = Op::Mul;
                // The lowest head, so that the rest is taken in whatever order it came.
                self.joins.push(Join { head: Part::default(), heads, op, swapped: true, rests });
                return;
            }
        }
    }
}
