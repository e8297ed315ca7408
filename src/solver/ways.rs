//! The expressions that the search has found, stored so that they share their parts.
//!
//! A [`Way`] is one expression. A chain is a linked list: `1+3+2×5` is the head `1` linked to a
//! rest, which is the head `3` linked to `2×5`. A chain is closed, and given a core, only when it
//! is used whole: as a member of the other kind of chain, or as a solution.

use std::ops::Range;

use super::Solution;
use super::parts::Subset;
use super::simplest::{Batch, MemberRef, MemberRefs, Simplest};
use crate::cards::{Card, HouseRules};
use crate::expr::{Chain, Op, Value};

/// An index into `Ways::groups`: all the ways, at least one, that a part makes a value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found(u32);

impl Found {
    pub fn card(place: usize) -> Self {
        Self(place as u32)
    }
}

/// How a head is joined to a rest: `head op rest`, or `rest op head`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Joint {
    pub op: Op,
    pub rest_first: bool,
}

/// Any of `heads`, linked to any of `rests`, makes the wanted value.
pub(super) struct WayJoin {
    pub head_part: Subset,
    pub heads: Found,
    pub link: Joint,
    pub rests: Found,
}

#[derive(Clone, Copy, Debug)]
struct Way {
    /// `None` is a card.
    step: Option<Step>,
    /// Its index in [`Simplest`], if it has been closed and was the simplest with its core.
    closed: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    head_part: Subset,
    /// An index in [`Simplest`].
    head: u32,
    link: Joint,
    /// An index into `Ways::all`.
    rest: u32,
}

impl Way {
    /// Its last step, if it is a chain of this kind.
    fn step_in(&self, chain: Chain) -> Option<Step> {
        self.step.filter(|step| step.link.op.chain() == chain)
    }

    fn can_be_rest_of(&self, join: &WayJoin) -> bool {
        let Joint { op, rest_first } = join.link;
        match self.step_in(op.chain()) {
            // Skip a÷(b÷c), which is also found as a×(c÷b).
            Some(step) if step.link.op == Op::Div && op == Op::Div && !rest_first => false,
            // Heads must be in rising order, so that each chain is found only once.
            Some(step) => join.head_part <= step.head_part,
            None => self.closed.is_some(),
        }
    }
}

/// The ways that one part makes one value.
struct Group {
    value: Value,
    ways: Range<u32>,
    /// Indexed by `Chain`: whether it has chains of that kind that are not closed yet.
    has_open: [bool; 2],
}

#[derive(Default)]
pub(super) struct Ways {
    all: Vec<Way>,
    groups: Vec<Group>,
    simplest: Simplest,
}

impl Ways {
    /// Resets it. Card `i` of the hand gets index `i` in `all`, in `groups` and in `simplest`.
    pub fn start(&mut self, cards: &[Card], rules: HouseRules) {
        // Enough for a hand with many solutions. Unused capacity is cheap, and reallocating is not.
        let capacity = 5_usize.pow(cards.len() as u32 - 1) * 2;
        self.all.clear();
        self.all.reserve(2 * capacity);
        self.groups.clear();
        self.simplest.start(cards, rules, capacity);
        for (place, &card) in (0..).zip(cards) {
            self.all.push(Way { step: None, closed: Some(place) });
            let value = Value::card(card.abs());
            let ways = place..place + 1;
            self.groups.push(Group { value, ways, has_open: [false; 2] });
        }
    }

    /// Stores every way that the joins give, as one group.
    pub fn add(&mut self, joins: &[WayJoin], value: Value) -> Option<Found> {
        let start = self.all.len() as u32;
        let mut has_open = [false; 2];
        for join in joins {
            let WayJoin { head_part, link, .. } = *join;
            let chain = link.op.chain();
            self.close(join.heads, chain.other());
            self.close(join.rests, chain.other());
            for head in self.group(join.heads).ways.clone() {
                let head = self.way(head);
                let (Some(head), None) = (head.closed, head.step_in(chain)) else { continue };
                for rest in self.group(join.rests).ways.clone() {
                    if self.way(rest).can_be_rest_of(join) {
                        let step = Some(Step { head_part, head, link, rest });
                        self.all.push(Way { step, closed: None });
                        has_open[chain as usize] = true;
                    }
                }
            }
        }
        let ways = start..self.all.len() as u32;
        (!ways.is_empty()).then(|| {
            self.groups.push(Group { value, ways, has_open });
            Found(self.groups.len() as u32 - 1)
        })
    }

    /// The simplest way for each core, simplest first.
    pub fn solutions(&mut self, found: Found) -> Vec<Solution> {
        let Group { value, ref ways, .. } = *self.group(found);
        let ways = ways.clone();
        let batch = self.simplest.begin_solutions(value);
        for id in ways {
            if let Some(step) = self.way(id).step {
                self.offer(&batch, id, step.link.op.chain());
            }
        }
        self.simplest.solutions(batch)
    }

    fn way(&self, id: u32) -> &Way {
        &self.all[id as usize]
    }

    fn group(&self, found: Found) -> &Group {
        &self.groups[found.0 as usize]
    }

    /// Closes the group's chains of one kind, unless that is done already.
    #[inline]
    fn close(&mut self, found: Found, chain: Chain) {
        if std::mem::take(&mut self.groups[found.0 as usize].has_open[chain as usize]) {
            self.close_open(found, chain);
        }
    }

    /// Kept out of line, so that `close` is small enough to inline.
    #[inline(never)]
    fn close_open(&mut self, found: Found, chain: Chain) {
        let batch = self.simplest.begin_members(self.group(found).value);
        for id in self.group(found).ways.clone() {
            if self.way(id).step_in(chain).is_some() {
                self.offer(&batch, id, chain);
            }
        }
        for (way, place) in self.simplest.kept(batch) {
            self.all[way as usize].closed = Some(place);
        }
    }

    fn offer(&mut self, batch: &Batch, id: u32, chain: Chain) {
        let mut members = MemberRefs::new();
        self.gather(id, chain, false, &mut members);
        self.simplest.offer(batch, chain, &members, id);
    }

    /// Adds the members of a chain, from left to right.
    fn gather(&self, id: u32, chain: Chain, inverse: bool, members: &mut MemberRefs) {
        let way = self.way(id);
        let Some(Step { head, link, rest, .. }) = way.step_in(chain) else {
            if let Some(place) = way.closed {
                members.push(MemberRef { place, inverse });
            }
            return;
        };
        let right_is_inverse = inverse != link.op.is_inverse();
        if link.rest_first {
            self.gather(rest, chain, inverse, members);
            members.push(MemberRef { place: head, inverse: right_is_inverse });
        } else {
            members.push(MemberRef { place: head, inverse });
            self.gather(rest, chain, right_is_inverse, members);
        }
    }
}
