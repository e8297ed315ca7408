//! The search, depth-first down from the target.
//!
//! To make a value from some cards, split off a small head. For each value that the head can
//! reach and each sign, the rest must make one exact value: search for that. To make 24 from
//! 3 3 8 8 with the head 8, the rest must make 16, 32, 3, 1/3 or 192, and only 1/3 leads anywhere.
//!
//! Negative values are never searched for, since `a−b` and `b−a` have the same core.

use rustc_hash::FxHashMap;

use super::Solution;
use super::moves::Moves;
use super::parts::{Split, Subset, Subsets};
use super::reach::{Reach, Reached};
use super::ways::{Found, Joint, WayJoin, Ways};
use crate::cards::Puzzle;
use crate::expr::{Chain, Op, Value};

/// In a hand this small, calls seldom repeat. Without the memo, [`PreviousHead`] can prune the search.
const MOST_CARDS_WITHOUT_MEMO: usize = 4;

/// The kind of chain being built, and its previous head. Heads must come in rising order, so that
/// each chain is found only once.
type PreviousHead = Option<(Chain, Subset)>;

/// A search's buffers, which the next search clears and reuses.
#[derive(Default)]
pub(super) struct Scratch {
    ways: Ways,
    /// The memoised results of [`Search::find`].
    answers: FxHashMap<(Subset, Value), Option<Found>>,
    /// A stack: each active call of `work_out` collects its joins on top.
    joins: Vec<WayJoin>,
}

pub(super) struct Search<'a> {
    parts: Subsets<'a>,
    reach: &'a Reach,
    scratch: &'a mut Scratch,
    moves: Moves,
    /// The sign that joins a spare card to a part worth 0: `×`, or `÷` if the rules forbid `×`.
    zero_product_op: Op,
    /// Sizes that come to 0 may not do so with their signs: `6+6` does not, where `−` is forbidden.
    zero_may_fail: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        parts: Subsets<'a>,
        reach: &'a Reach,
        scratch: &'a mut Scratch,
        puzzle: &Puzzle,
    ) -> Self {
        let rules = puzzle.terms.rules;
        scratch.ways.start(parts.cards, rules);
        if parts.cards.len() > MOST_CARDS_WITHOUT_MEMO {
            // About what a hand needs, which saves growing it several times.
            scratch.answers.reserve(5_usize.pow(parts.cards.len() as u32 - 2));
        }
        let zero_product_op = if rules.signs.allows(Op::Mul) { Op::Mul } else { Op::Div };
        let has_both_signs = rules.signs.allows(Op::Add) && rules.signs.allows(Op::Sub);
        let zero_may_fail = !has_both_signs && puzzle.hand.has_negative_card();
        Self { parts, reach, scratch, moves: Moves::of(puzzle), zero_product_op, zero_may_fail }
    }

    pub fn solutions(mut self, target: Value) -> Vec<Solution> {
        let found = self.work_out(self.parts.whole(), target, None);
        // Freed now, so that the solutions are built in memory that is already mapped.
        self.scratch.answers = FxHashMap::default();
        found.map(|found| self.scratch.ways.solutions(found)).unwrap_or_default()
    }

    /// The ways that `part` makes `value`. It may leave out a chain of the same kind as `after` whose
    /// head sorts before that one's, since the search finds it in another order.
    #[inline]
    fn find(&mut self, part: Subset, value: Value, after: PreviousHead) -> Option<Found> {
        match part.only_place() {
            Some(place) => {
                (Value::card(self.parts.size_at(place)) == value).then_some(Found::card(place))
            }
            None => self.find_chains(part, value, after),
        }
    }

    #[inline]
    fn find_chains(&mut self, part: Subset, value: Value, after: PreviousHead) -> Option<Found> {
        if self.parts.cards.len() <= MOST_CARDS_WITHOUT_MEMO {
            return self.work_out(part, value, after);
        }
        if let Some(&found) = self.scratch.answers.get(&(part, value)) {
            return found;
        }
        let found = self.work_out(part, value, None);
        // A failure on a small part is quicker to repeat than to memoise.
        if found.is_some() || part.size() > 3 {
            self.scratch.answers.insert((part, value), found);
        }
        found
    }

    fn work_out(&mut self, part: Subset, value: Value, after: PreviousHead) -> Option<Found> {
        let first = self.scratch.joins.len();
        self.find_joins(part, value, after);
        if self.scratch.joins.len() == first {
            return None;
        }
        let found = self.scratch.ways.add(&self.scratch.joins[first..], value);
        self.scratch.joins.truncate(first);
        found
    }

    fn find_joins(&mut self, part: Subset, value: Value, after: PreviousHead) {
        let Moves { subtract, divide, .. } = self.moves;
        let may_be_sum = self.moves.admits(value);
        let is_zero = value.is_zero();
        for &split in self.parts.splits(part) {
            let sieve = self.reach.sieve(split.rest);
            let possible = |needed: Option<Value>| needed.filter(|&n| !sieve.rules_out(n));
            let out_of_order =
                |chain| after.is_some_and(|(c, last)| c == chain && split.head < last);
            let try_sums = may_be_sum && !out_of_order(Chain::Sum);
            let try_products = !is_zero && !out_of_order(Chain::Product);
            if !try_sums && !try_products {
                continue;
            }
            for &Reached { value: head, as_term, as_factor } in self.reach.values(split.head) {
                let mut follow = |op, rest_first, needed| {
                    self.follow(split, head, Joint { op, rest_first }, needed);
                };
                // `rest−0` and `rest÷1` are left out: `0+rest` and `1×rest` have the same cores.
                if as_term && try_sums {
                    // If the gap is 0, both signs are tried: `head+(a−b)` and `head−(a−b)` can have
                    // different cores.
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
                    let quotient = value.apply(Op::Div, head);
                    if let Some(factor) = possible(quotient) {
                        follow(Op::Mul, false, factor);
                    }
                    if divide && let Some(divisor) = possible(quotient.map(Value::reciprocal)) {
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

    /// Records a join if `split.rest` can make `needed`. Few candidates get this far, so it is not
    /// inlined into the hot loop.
    #[inline(never)]
    fn follow(&mut self, split: Split, head: Value, link: Joint, needed: Value) {
        if let Some(rests) = self.find(split.rest, needed, Some((link.op.chain(), split.head)))
            && let Some(heads) = self.find(split.head, head, None)
        {
            self.scratch.joins.push(WayJoin { head_part: split.head, heads, link, rests });
        }
    }

    /// All products worth 0 have one core, so one is enough: a part worth 0, times a card.
    fn find_zero_product(&mut self, part: Subset) {
        let link = Joint { op: self.zero_product_op, rest_first: true };
        let splits = self.parts.splits(part).iter();
        for (card, rest) in splits.flat_map(|s| [(s.head, s.rest), (s.rest, s.head)]) {
            if let Some(place) = card.only_place()
                && (link.op == Op::Mul || self.parts.cards[place] != 0)
                && let Some(rests) = self.find(rest, Value::ZERO, None)
            {
                // Only one order of the factors is tried. `Subset::EMPTY` passes every order check.
                let head_part = Subset::EMPTY;
                let heads = Found::card(place);
                self.scratch.joins.push(WayJoin { head_part, heads, link, rests });
                if !self.zero_may_fail {
                    return;
                }
            }
        }
    }
}
