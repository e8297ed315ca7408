//! The numbers that a step may use, and the ways in which a step can take them.

use crate::cards::Card;
use crate::expr::{Expr, Value};
use crate::parser::{Numeral, WrittenStep};

/// The unused cards, and the results that no step has used yet.
#[derive(Clone, Debug)]
pub(super) struct Table {
    /// Each card at its place in the hand, until it is taken.
    pub cards: Vec<Option<Card>>,
    /// Oldest first. `None` comes from a step with no value, such as a division by zero. Any
    /// number may stand for it, so that one fault is not also blamed on the steps after it.
    pub results: Vec<Option<Expr>>,
}

impl Table {
    pub fn new(cards: &[Card]) -> Self {
        Self { cards: cards.iter().copied().map(Some).collect(), results: Vec::new() }
    }

    pub fn unused_cards(&self) -> impl Iterator<Item = Card> {
        self.cards.iter().flatten().copied()
    }

    /// The results, and then the cards.
    pub fn numbers(&self) -> impl Iterator<Item = Expr> {
        self.results.iter().flatten().cloned().chain(self.unused_cards().map(Expr::Card))
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.numbers().map(|number| number.value())
    }

    fn has(&self, value: Value) -> bool {
        self.values().any(|other| other == value)
    }

    /// Takes the latest result of this value, as people carry on from it, or else a card.
    fn take(&mut self, value: Value) -> Option<Expr> {
        match self
            .results
            .iter()
            .rposition(|result| result.as_ref().map(Expr::value) == Some(value))
        {
            Some(place) => self.results.remove(place),
            None => {
                let card =
                    self.cards.iter_mut().find(|card| card.map(Value::card) == Some(value))?;
                card.take().map(Expr::Card)
            }
        }
    }
}

/// One way for a step to take its numbers.
#[derive(Clone, Debug)]
pub(super) struct Taking {
    /// What the step leaves.
    pub table: Table,
    pub numerals: Vec<Numeral>,
    /// What each numeral stands for. It falls short if one stands for nothing.
    pub operands: Vec<Expr>,
    /// The first numeral that was not on the table.
    pub missing: Option<Numeral>,
    /// It took one of two different things of the same value.
    pub chose_between_equals: bool,
}

impl Taking {
    /// At least one. `3−8/3` has two when the table holds 8/3 as well as an 8.
    ///
    /// The ways part only where each takes a number off the table, so there are few.
    pub fn every_way(table: &Table, step: &WrittenStep) -> Vec<Self> {
        let start = Self {
            table: table.clone(),
            numerals: Vec::new(),
            operands: Vec::new(),
            missing: None,
            chose_between_equals: false,
        };
        step.numerals().fold(vec![start], |ways, numerals| {
            ways.into_iter().flat_map(|way| way.take_one_of(&numerals)).collect()
        })
    }

    fn take_one_of(mut self, numerals: &[Numeral]) -> Vec<Self> {
        let taken_up_to = self.numerals.last().map_or(0, |numeral| numeral.span.end);
        // A denominator has gone with its numerator.
        let Some(single) = numerals.last().filter(|single| single.span.start >= taken_up_to) else {
            return vec![self];
        };
        let on_table = numerals.iter().filter(|numeral| self.table.has(numeral.value));
        let ways: Vec<Self> = on_table.map(|numeral| self.clone().take(numeral)).collect();
        if !ways.is_empty() {
            return ways;
        }
        match self.table.results.iter().position(Option::is_none) {
            Some(place) => drop(self.table.results.remove(place)),
            None => drop(self.missing.get_or_insert_with(|| single.clone())),
        }
        self.numerals.push(single.clone());
        vec![self]
    }

    fn take(mut self, numeral: &Numeral) -> Self {
        let taken = self.table.take(numeral.value);
        let is_rival = |other: Expr| other.value() == numeral.value && Some(other) != taken;
        self.chose_between_equals |= self.table.numbers().any(is_rival);
        self.operands.extend(taken);
        self.numerals.push(numeral.clone());
        self
    }
}
