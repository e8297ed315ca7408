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
use super::signing::{Efforts, Polarity, UnsignedChain};
use super::tidy::{SortedMember, tidy};
use crate::cards::{Card, HouseRules, MAX_CARDS};
use crate::expr::{BRACKET_EFFORT, Chain, ChainMember, Core, Expr, Value};

/// A member of a chain. `place` is an index into `Simplest::closed`.
#[derive(Clone, Copy, Debug)]
pub(super) struct MemberRef {
    pub place: u32,
    /// Subtracted, or divided by.
    pub inverse: bool,
}

pub(super) type MemberRefs = ArrayVec<MemberRef, MAX_CARDS>;

/// A card, or a chain that has all its members.
struct Closed {
    core: Core,
    /// Its size.
    value: Value,
    /// Unless it is a whole solution, these include the cost of its brackets and of a fraction.
    efforts: Efforts,
    /// `None` is a card.
    chain: Option<Chain>,
    card_count: u8,
    /// See [`SortedMember::can_be_negated`].
    can_be_negated: bool,
    /// The index of its first member in `Simplest::uses`.
    first_use: u32,
    use_count: u8,
    /// The id that was passed to `offer`: an index into `Ways::all`.
    way: u32,
}

impl Closed {
    /// Chains with equal keys are interchangeable, so only the simplest is kept.
    fn key(&self) -> (Core, u8) {
        (self.core, self.efforts.possible() << 1 | u8::from(self.can_be_negated))
    }
}

/// The chains from `closed[start]` on, which all have the same cards and value.
pub(super) struct Batch {
    start: usize,
    value: Value,
    is_members: bool,
}

impl Batch {
    /// What a chain's brackets and a fraction add, unless the chain is a whole solution.
    fn effort_as_member(&self, chain: Chain) -> u16 {
        if !self.is_members {
            return 0;
        }
        // Brackets round an idle part cost nothing: people see 2×12×(6−5) at once.
        let has_brackets = chain == Chain::Sum && !self.value.is_one();
        self.value.effort() + if has_brackets { BRACKET_EFFORT } else { 0 }
    }
}

#[derive(Default)]
pub(super) struct Simplest {
    rules: HouseRules,
    has_negative_card: bool,
    closed: Vec<Closed>,
    uses: Vec<MemberRef>,
    /// Indices into `closed` for the current batch, hashed by `Closed::key`.
    places: HashTable<u32>,
    /// The expression for each entry of `closed`, built on demand and shared between solutions.
    written: Vec<Option<Expr>>,
    /// This and `operands` are scratch buffers for the chain being closed or written.
    members: Vec<ChainMember>,
    operands: Vec<SortedMember>,
}

impl Simplest {
    pub fn start(&mut self, cards: &[Card], rules: HouseRules, capacity: usize) {
        self.rules = rules;
        self.has_negative_card = cards.iter().any(|&card| card < 0);
        self.uses.clear();
        self.uses.reserve(2 * capacity);
        self.written.clear();
        self.written.extend(cards.iter().map(|&card| Some(Expr::Card(card))));
        self.closed.clear();
        self.closed.reserve(capacity);
        self.closed.extend(cards.iter().map(|&card| Closed {
            core: Core::card(card),
            value: Value::card(card.abs()),
            efforts: Efforts::new(
                (card >= 0).then_some(0),
                (card <= 0 && self.has_negative_card).then_some(0),
            ),
            chain: None,
            card_count: 1,
            can_be_negated: false,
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
    pub fn offer(&mut self, batch: &Batch, chain: Chain, uses: &[MemberRef], way: u32) {
        let Some(new) = self.close(batch, chain, uses, way) else { return };
        let Self { closed, places, .. } = self;
        let key = |place: &u32| closed[*place as usize].key();
        let hash = |(core, _): (Core, u8)| FxBuildHasher.hash_one(core);
        let entry = places.entry(
            hash(new.key()),
            |place| key(place) == new.key(),
            |place| hash(key(place)),
        );
        let place = *entry.or_insert(closed.len() as u32).get();
        match closed.get_mut(place as usize) {
            Some(rival) if rival.efforts <= new.efforts => return,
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
        self.closed[batch.start..]
            .sort_unstable_by_key(|closed| (closed.efforts.positive, closed.core));
        self.written.resize(batch.start, None);
        let mut solutions = Vec::with_capacity(self.closed.len() - batch.start);
        for place in batch.start..self.closed.len() {
            let core = self.closed[place].core;
            let expr = match self.has_negative_card {
                true => self.write_signed(place, Polarity::Positive),
                false => self.write(place),
            };
            solutions.extend(expr.map(|expr| Solution { expr, core }));
        }
        solutions
    }

    /// `None` if no order of its members keeps the rules.
    fn close(
        &mut self,
        batch: &Batch,
        chain: Chain,
        uses: &[MemberRef],
        way: u32,
    ) -> Option<Closed> {
        let value = batch.value;
        let rules = &self.rules;
        // Its members are whole, and `tidy` adds before it subtracts and multiplies before it
        // divides. So if the total is whole, so is every step.
        if rules.whole && !value.is_whole() {
            return None;
        }
        let mut card_count = 0;
        let mut unsigned_effort: u16 = 0;
        self.members.clear();
        for &MemberRef { place, inverse } in uses {
            let member = &self.closed[place as usize];
            self.members.push(ChainMember { core: member.core, value: member.value, inverse });
            card_count += member.card_count;
            unsigned_effort = unsigned_effort.saturating_add(member.efforts.positive);
        }
        let contains_a_sum = chain == Chain::Product && usize::from(card_count) > uses.len();
        let can_be_negated = batch.is_members
            && contains_a_sum
            && !self.has_negative_card
            && nesting::may_negate_a_term(rules);
        let efforts = match self.has_negative_card {
            true => self.signed_efforts(batch, chain, uses)?,
            false => {
                let steps = self.effort_of_steps(chain, value, uses)?;
                Efforts::new(Some(unsigned_effort + steps + batch.effort_as_member(chain)), None)
            }
        };
        let core = Core::of_chain(chain, value, &self.members);
        let chain = Some(chain);
        let first_use = self.uses.len() as u32;
        let use_count = uses.len() as u8;
        Some(Closed {
            core,
            value,
            efforts,
            chain,
            card_count,
            can_be_negated,
            first_use,
            use_count,
            way,
        })
    }

    /// `None` if the chain cannot be written with a polarity that is of use.
    #[inline(never)]
    fn signed_efforts(
        &mut self,
        batch: &Batch,
        chain: Chain,
        uses: &[MemberRef],
    ) -> Option<Efforts> {
        // The steps of a sum depend on its members' polarities, so `Signing` counts them.
        let steps =
            if chain == Chain::Sum { 0 } else { self.effort_of_steps(chain, batch.value, uses)? };
        let unsigned = self.unsigned_chain(chain, batch.value, uses.iter().copied());
        let effort = |polarity| {
            Some(unsigned.simplest(polarity)?.effort + steps + batch.effort_as_member(chain))
        };
        let positive = effort(Polarity::Positive);
        let negative = batch.is_members.then(|| effort(Polarity::Negative)).flatten();
        positive.or(negative).map(|_| Efforts::new(positive, negative))
    }

    fn unsigned_chain(
        &self,
        chain: Chain,
        value: Value,
        uses: impl Iterator<Item = MemberRef>,
    ) -> UnsignedChain {
        let mut unsigned = UnsignedChain::new(chain, value.is_zero(), self.rules.signs);
        for MemberRef { place, inverse } in uses {
            unsigned.push(self.closed[place as usize].efforts, inverse);
        }
        unsigned
    }

    /// `None` if no order of the steps keeps the rules.
    #[inline(always)]
    fn effort_of_steps(&mut self, chain: Chain, value: Value, uses: &[MemberRef]) -> Option<u16> {
        if nesting::is_needed(chain, &self.rules) {
            gather_operands(&self.closed, uses, &mut self.operands);
            return Some(Nesting::find(chain, value, &self.operands, self.rules.whole)?.effort);
        }
        let signs: u16 = uses.iter().map(|it| chain.op(it.inverse).sign_effort()).sum();
        // The first member has no sign before it.
        Some(signs - chain.op(false).sign_effort())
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
        let written = |operand: &SortedMember| self.written[operand.place as usize].as_ref();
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

    /// As [`Self::write`], for a hand with negative cards.
    fn write_signed(&self, place: usize, polarity: Polarity) -> Option<Expr> {
        let Closed { chain, value, first_use, use_count, .. } = self.closed[place];
        let Some(chain) = chain else { return self.written[place].clone() };
        let uses = &self.uses[first_use as usize..][..usize::from(use_count)];
        let mut operands = Vec::new();
        gather_operands(&self.closed, uses, &mut operands);
        let is_nested_product = chain == Chain::Product && nesting::is_needed(chain, &self.rules);
        if !is_nested_product {
            tidy(chain, &mut operands);
        }
        let in_order = operands
            .iter()
            .map(|&SortedMember { place, inverse, .. }| MemberRef { place, inverse });
        let signing = self.unsigned_chain(chain, value, in_order).simplest(polarity)?;
        let mut members = ArrayVec::new();
        for (member, operand) in operands.iter().enumerate() {
            members.push(self.write_signed(operand.place as usize, signing.polarity_of(member))?);
        }
        if chain == Chain::Sum {
            signing.write_sum(members, self.rules.signs)
        } else if is_nested_product {
            Nesting::find(chain, value, &operands, self.rules.whole)?.write(chain, members)
        } else {
            let mut factors = members.into_iter().zip(&operands);
            let (first, _) = factors.next()?;
            factors.try_fold(first, |product, (factor, it)| {
                Expr::step(product, chain.op(it.inverse), factor)
            })
        }
    }
}

fn gather_operands(closed: &[Closed], uses: &[MemberRef], operands: &mut Vec<SortedMember>) {
    operands.clear();
    for &MemberRef { place, inverse } in uses {
        let Closed { value, card_count, can_be_negated, .. } = closed[place as usize];
        operands.push(SortedMember { place, value, inverse, card_count, can_be_negated });
    }
}
