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
use super::reach::{Reach, Reached};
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
        let known = FxHashMap::with_capacity_and_hasher(14, Default::default());
        Self { parts, reach, ways: Ways::new(parts.cards()), known, joins: Vec::with_capacity(16) }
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
        if let Some((place, card)) = self.parts.card(part) {
            return if Value::card(card) == value { Found::card(place) } else { Found::NONE };
        }
        if let Some(&found) = self.known.get(&(part, value)) {
            return found;
        }
        let first = self.joins.len();
        self.find_joins(part, value);
        let found = self.ways.add_joined(&self.joins[first..], value);
        self.joins.truncate(first);
        // A small dead end is quicker to search again than to remember.
        if !found.is_empty() || part.size() > 3 {
            self.known.insert((part, value), found);
        }
        found
    }

    fn find_joins(&mut self, part: Part, value: Value) {
        for &split in self.parts.splits(part) {
            let marks = self.reach.marks(split.rest);
            for &Reached { value: head, as_term, as_factor } in self.reach.values(split.head) {
                let possible = |needed: Option<Value>| needed.filter(|&n| !marks.rule_out(n));
                let mut follow = |op, swapped, needed: Option<Value>| {
                    if let Some(needed) = needed {
                        self.follow(split, head, op, swapped, needed);
                    }
                };
                if as_term {
                    // The rest makes up the difference, or takes the excess away. If it is worth
                    // 0 it does both, as it may be a sum whose terms can go either way round.
                    let gap = possible(value.apply(Op::Sub, head).map(Value::abs));
                    follow(Op::Add, false, gap.filter(|_| head <= value));
                    follow(Op::Sub, false, gap.filter(|_| head >= value));
                    follow(Op::Sub, true, possible(value.apply(Op::Add, head)));
                }
                if as_factor && !head.is_zero() && !value.is_zero() {
                    follow(Op::Mul, false, possible(value.apply(Op::Div, head)));
                    follow(Op::Div, false, possible(head.apply(Op::Div, value)));
                    follow(Op::Div, true, possible(value.apply(Op::Mul, head)));
                }
            }
        }
        if value.is_zero() {
            self.find_zero_product(part);
        }
    }

    /// Follows `head op rest`, or `rest op head` if swapped, where the rest must make `needed`.
    #[inline(never)]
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
            let Some((place, _)) = self.parts.card(head) else { continue };
            let rests = self.find(rest, Value::ZERO);
            if !rests.is_empty() {
                let (heads, op) = (Found::card(place), Op::Mul);
                // The lowest head, so that the rest is taken in whatever order it came.
                self.joins.push(Join { head: Part::default(), heads, op, swapped: true, rests });
                return;
            }
        }
    }
}
