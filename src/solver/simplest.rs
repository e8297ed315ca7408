//! Keeps the simplest expression for each core. A chain is closed once it has all its members; it
//! then gets a core and an effort, and is checked against the house rules.
//!
//! Chains with the same cards and value compete in a [`Batch`]. So `3×8×1` is used in larger
//! expressions, and `8÷(1÷3)` is dropped.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Solution;
use super::nesting::{self, Nesting};
use super::tidy::{Operand, tidy};
use crate::cards::{Card, HouseRules, MAX_CARDS};
use crate::expr::{BRACKET_EFFORT, Chain, Core, Expr, Member, Value};

/// A member of a chain. `place` is an index into `Simplest::closed`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Use {
    pub place: u32,
    /// Subtracted, or divided by.
    pub inverse: bool,
}

pub(super) type Uses = ArrayVec<Use, MAX_CARDS>;

/// A card, or a chain that has all its members.
struct Closed {
    core: Core,
    value: Value,
    /// Unless it is a whole solution, this includes the cost of its brackets and of a fraction.
    effort: u16,
    /// `None` is a card.
    chain: Option<Chain>,
    card_count: u8,
    /// See [`Operand::can_turn`].
    can_turn: bool,
    /// The index of its first member in `Simplest::uses`.
    first_use: u32,
    use_count: u8,
    /// The id that was passed to `offer`: an index into `Ways::all`.
    way: u32,
}

impl Closed {
    /// Chains with equal keys are interchangeable, so only the simplest is kept.
    fn key(&self) -> (Core, bool) {
        (self.core, self.can_turn)
    }
}

/// The chains from `closed[start]` on, which all have the same cards and value.
pub(super) struct Batch {
    start: usize,
    value: Value,
    is_members: bool,
}

#[derive(Default)]
pub(super) struct Simplest {
    rules: HouseRules,
    closed: Vec<Closed>,
    uses: Vec<Use>,
    /// Indices into `closed` for the current batch, hashed by `Closed::key`.
    places: HashTable<u32>,
    /// The expression for each entry of `closed`, built on demand and shared between solutions.
    written: Vec<Option<Expr>>,
    /// This and `operands` are scratch buffers for the chain being closed or written.
    members: Vec<Member>,
    operands: Vec<Operand>,
}

impl Simplest {
    pub fn start(&mut self, cards: &[Card], rules: HouseRules, room: usize) {
        self.rules = rules;
        self.uses.clear();
        self.uses.reserve(2 * room);
        self.written.clear();
        self.written.extend(cards.iter().map(|&card| Some(Expr::Card(card))));
        self.closed.clear();
        self.closed.reserve(room);
        self.closed.extend(cards.iter().map(|&card| Closed {
            core: Core::card(card),
            value: Value::card(card),
            effort: 0,
            chain: None,
            card_count: 1,
            can_turn: false,
            first_use: 0,
            use_count: 0,
            way: 0,
        }));
    }

    pub fn begin_members(&mut self, value: Value) -> Batch {
        self.places.clear();
        Batch { start: self.closed.len(), value, is_members: true }
    }

    pub fn begin_solutions(&mut self, target: Value) -> Batch {
        Batch { is_members: false, ..self.begin_members(target) }
    }

    /// Keeps the chain, unless it breaks a rule or an earlier one with its core is as simple.
    pub fn offer(&mut self, batch: &Batch, chain: Chain, uses: &[Use], way: u32) {
        let Some(new) = self.close(batch, chain, uses, way) else { return };
        let Self { closed, places, .. } = self;
        let key = |place: &u32| closed[*place as usize].key();
        let hash = |key| FxBuildHasher.hash_one(key);
        let entry = places.entry(
            hash(new.key()),
            |place| key(place) == new.key(),
            |place| hash(key(place)),
        );
        let place = *entry.or_insert(closed.len() as u32).get();
        match closed.get_mut(place as usize) {
            Some(rival) if rival.effort <= new.effort => return,
            Some(rival) => *rival = new,
            None => closed.push(new),
        }
        self.uses.extend_from_slice(uses);
    }

    /// For each chain that the batch kept, its `way` and its index in `closed`.
    pub fn kept(&self, batch: Batch) -> impl Iterator<Item = (u32, u32)> {
        self.closed[batch.start..].iter().map(|closed| closed.way).zip(batch.start as u32..)
    }

    /// The chains that the batch kept, as expressions, simplest first.
    pub fn solutions(&mut self, batch: Batch) -> Vec<Solution> {
        self.closed[batch.start..].sort_unstable_by_key(|closed| (closed.effort, closed.core));
        self.written.resize(batch.start, None);
        let mut solutions = Vec::with_capacity(self.closed.len() - batch.start);
        for place in batch.start..self.closed.len() {
            let core = self.closed[place].core;
            solutions.extend(self.write(place).map(|expr| Solution { expr, core }));
        }
        solutions
    }

    /// `None` if no order of its members keeps the rules.
    fn close(&mut self, batch: &Batch, chain: Chain, uses: &[Use], way: u32) -> Option<Closed> {
        let value = batch.value;
        let rules = &self.rules;
        // Its members are whole, and `tidy` adds before it subtracts and multiplies before it
        // divides. So if the total is whole, so is every step.
        if rules.whole && !value.is_whole() {
            return None;
        }
        let mut effort = 0;
        let mut signs = 0;
        let mut card_count = 0;
        self.members.clear();
        for &Use { place, inverse } in uses {
            let member = &self.closed[place as usize];
            self.members.push(Member { core: member.core, value: member.value, inverse });
            effort += member.effort;
            signs += chain.op(inverse).sign_effort();
            card_count += member.card_count;
        }
        effort += if nesting::is_needed(chain, rules) {
            gather_operands(&self.closed, uses, &mut self.operands);
            Nesting::find(chain, value, &self.operands, rules.whole)?.effort
        } else {
            // The first member has no sign before it.
            signs - chain.op(false).sign_effort()
        };
        if batch.is_members {
            // Brackets round an idle part cost nothing: people see 2×12×(6−5) at once.
            let has_brackets = chain == Chain::Sum && !value.is_one();
            effort += value.effort() + if has_brackets { BRACKET_EFFORT } else { 0 };
        }
        let holds_a_sum = chain == Chain::Product && usize::from(card_count) > uses.len();
        let can_turn = batch.is_members && holds_a_sum && nesting::may_turn(rules);
        let core = Core::of_chain(chain, value, &self.members);
        let chain = Some(chain);
        let first_use = self.uses.len() as u32;
        let use_count = uses.len() as u8;
        Some(Closed { core, value, effort, chain, card_count, can_turn, first_use, use_count, way })
    }

    /// Builds the expression for `closed[place]`, and caches those of its members in `written`.
    fn write(&mut self, place: usize) -> Option<Expr> {
        let Closed { chain, value, first_use, use_count, .. } = self.closed[place];
        let chain = chain?;
        let uses = first_use as usize..first_use as usize + usize::from(use_count);
        for at in uses.clone() {
            let member = self.uses[at].place as usize;
            if self.written[member].is_none() {
                self.written[member] = self.write(member);
            }
        }
        let operands = &mut self.operands;
        gather_operands(&self.closed, &self.uses[uses], operands);
        let written = |operand: &Operand| self.written[operand.place as usize].as_ref();
        if nesting::is_needed(chain, &self.rules) {
            let members = operands.iter().map(|operand| written(operand).cloned());
            let nesting = Nesting::find(chain, value, operands, self.rules.whole)?;
            return nesting.write(chain, members.collect::<Option<_>>()?);
        }
        tidy(chain, operands);
        let (first, others) = operands.split_first()?;
        let mut expr = written(first)?.clone();
        for operand in others {
            expr = Expr::step(expr, chain.op(operand.inverse), written(operand)?.clone())?;
        }
        Some(expr)
    }
}

fn gather_operands(closed: &[Closed], uses: &[Use], operands: &mut Vec<Operand>) {
    operands.clear();
    for &Use { place, inverse } in uses {
        let Closed { value, card_count, can_turn, .. } = closed[place as usize];
        operands.push(Operand { place, value, inverse, card_count, can_turn });
    }
}
