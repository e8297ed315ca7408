//! The search, depth-first down from the target.
//!
//! To make a value from some cards, split off a small head. For each value that the head can
//! reach and each sign, the rest must make one exact value: search for that. Expressions are
//! built only along the paths that arrive. No value is ever negative, since turning a subtraction
//! round never changes a core.

use rustc_hash::FxHashMap;

use super::Solution;
use super::moves::Moves;
use super::parts::{Part, Parts, Split};
use super::reach::{Reach, Reached};
use super::ways::{Found, Join, Ways};
use crate::cards::HouseRules;
use crate::expr::{Chain, Op, Value};

/// The chain being built and its last head. A chain's heads come in order, smallest first.
type After = Option<(Chain, Part)>;

/// What a search fills as it goes. The next search empties it and keeps the room.
#[derive(Default)]
pub(super) struct Notes {
    ways: Ways,
    known: FxHashMap<(Part, Value), Found>,
    /// The joins that arrive, for each call now on the stack.
    joins: Vec<Join>,
}

pub(super) struct Search<'a> {
    parts: &'a Parts,
    reach: &'a Reach,
    notes: &'a mut Notes,
    rules: HouseRules,
    moves: Moves,
}

impl<'a> Search<'a> {
    pub fn new(
        parts: &'a Parts,
        reach: &'a Reach,
        notes: &'a mut Notes,
        rules: HouseRules,
    ) -> Self {
        notes.ways.start(parts.cards(), rules);
        notes.known.clear();
        notes.joins.clear();
        Self { parts, reach, notes, rules, moves: Moves::under(&rules) }
    }

    pub fn solutions(mut self, target: Value) -> Vec<Solution> {
        self.find_joins(self.parts.whole(), target, None);
        self.notes.ways.solutions(&self.notes.joins, target)
    }

    /// Every way that `part` makes `value`, or at least those that can stand `after` a head.
    fn find(&mut self, part: Part, value: Value, after: After) -> Found {
        if let Some((place, card)) = self.parts.card(part) {
            return if Value::card(card) == value { Found::card(place) } else { Found::NONE };
        }
        // In a hand of four or fewer a question is seldom asked twice, so it is answered narrowly.
        if self.parts.cards().len() <= 4 {
            return self.work_out(part, value, after);
        }
        if let Some(&found) = self.notes.known.get(&(part, value)) {
            return found;
        }
        let found = self.work_out(part, value, None);
        // A small dead end is quicker to search again than to remember.
        if !found.is_empty() || part.size() > 3 {
            self.notes.known.insert((part, value), found);
        }
        found
    }

    fn work_out(&mut self, part: Part, value: Value, after: After) -> Found {
        let first = self.notes.joins.len();
        self.find_joins(part, value, after);
        let found = self.notes.ways.add_joined(&self.notes.joins[first..], value);
        self.notes.joins.truncate(first);
        found
    }

    fn find_joins(&mut self, part: Part, value: Value, after: After) {
        let Moves { subtract, divide, .. } = self.moves;
        let can_be_sum = self.moves.admits(value);
        for &split in self.parts.splits(part) {
            let marks = self.reach.marks(split.rest);
            let barred = after.filter(|&(_, head)| split.head < head).map(|(chain, _)| chain);
            for &Reached { value: head, as_term, as_factor } in self.reach.values(split.head) {
                let possible = |needed: Option<Value>| needed.filter(|&n| !marks.rule_out(n));
                let mut follow = |op, swapped, needed: Option<Value>| {
                    if let Some(needed) = needed {
                        self.follow(split, head, op, swapped, needed);
                    }
                };
                if as_term && can_be_sum && barred != Some(Chain::Sum) {
                    // The rest makes up the difference, or takes the excess away. If it is worth
                    // 0 it does both, as it may be a sum whose terms can go either way round.
                    let gap = possible(value.apply(Op::Sub, head).map(Value::abs));
                    follow(Op::Add, false, gap.filter(|_| head <= value));
                    follow(Op::Sub, false, gap.filter(|_| subtract && head >= value));
                    // Taking 0 away, or dividing by 1, is only a harder way to do nothing.
                    follow(
                        Op::Sub,
                        true,
                        possible(value.apply(Op::Add, head))
                            .filter(|_| subtract && !head.is_zero()),
                    );
                }
                if as_factor
                    && barred != Some(Chain::Product)
                    && !head.is_zero()
                    && !value.is_zero()
                {
                    follow(Op::Mul, false, possible(value.apply(Op::Div, head)));
                    follow(Op::Div, false, possible(head.apply(Op::Div, value)).filter(|_| divide));
                    follow(
                        Op::Div,
                        true,
                        possible(value.apply(Op::Mul, head))
                            .filter(|_| divide && head != Value::ONE),
                    );
                }
            }
        }
        if value.is_zero() && self.moves.multiply {
            self.find_zero_product(part);
        }
    }

    /// Follows `head op rest`, or `rest op head` if swapped, where the rest must make `needed`.
    #[inline(never)]
    fn follow(&mut self, split: Split, head: Value, op: Op, swapped: bool, needed: Value) {
        let rests = self.find(split.rest, needed, Some((op.chain(), split.head)));
        if !rests.is_empty() {
            let heads = self.find(split.head, head, None);
            self.notes.joins.push(Join { head: split.head, heads, op, swapped, rests });
        }
    }

    /// All products worth 0 are alike, so one is enough: a part worth 0, times the other cards,
    /// or divided by them where the rules have no `×`.
    fn find_zero_product(&mut self, part: Part) {
        let op = if self.rules.signs.allows(Op::Mul) { Op::Mul } else { Op::Div };
        let sides =
            self.parts.splits(part).iter().flat_map(|s| [(s.head, s.rest), (s.rest, s.head)]);
        for (head, rest) in sides {
            let Some((place, card)) = self.parts.card(head) else { continue };
            if op == Op::Div && card == 0 {
                continue;
            }
            let rests = self.find(rest, Value::ZERO, None);
            if !rests.is_empty() {
                let heads = Found::card(place);
                // The lowest head, so that the rest is taken in whatever order it came.
                self.notes.joins.push(Join {
                    head: Part::default(),
                    heads,
                    op,
                    swapped: true,
                    rests,
                });
                return;
            }
        }
    }
}
