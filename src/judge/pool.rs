//! The numbers that a step may use, and the ways in which a step can take them.

use crate::cards::Card;
use crate::expr::{Expr, Value};
use crate::order::Ordered;
use crate::parser::{Numeral, WrittenStep};

/// The numbers still to be used: the cards and results that no step has taken.
#[derive(Clone, Default)]
pub(super) struct Pool {
    /// Each card at its place in the hand, until it is taken.
    pub cards: Vec<Option<Card>>,
    /// Oldest first. `None` is the result of a step with no value, such as a division by zero. It
    /// matches any number, so that the next step is not also reported as wrong.
    pub results: Vec<Option<Expr>>,
    /// The hand was dealt with one, though it may have been taken since.
    has_negative_card: bool,
}

impl Pool {
    pub fn new(cards: &[Card]) -> Self {
        let has_negative_card = cards.iter().any(|&card| card < 0);
        Self {
            cards: cards.iter().copied().map(Some).collect(),
            results: Vec::new(),
            has_negative_card,
        }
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

    /// Removes a number of this value. The newest result is preferred to older ones and to cards.
    fn take(&mut self, value: Value) -> Option<Expr> {
        let has_value = |result: &Option<Expr>| result.as_ref().map(Expr::value) == Some(value);
        if let Some(place) = self.results.iter().rposition(has_value) {
            return self.results.remove(place);
        }
        let card = self.cards.iter_mut().find(|card| card.map(Value::card) == Some(value))?;
        card.take().map(Expr::Card)
    }
}

/// One way to match the numerals of a step with numbers in the pool.
#[derive(Clone, Default)]
pub(super) struct Matching {
    /// The pool without the matched numbers.
    pub pool: Pool,
    pub numerals: Vec<Numeral>,
    /// The card or result that each numeral matched. A numeral with no match has no entry.
    pub operands: Vec<Expr>,
    /// The first numeral that was not in the pool.
    pub missing: Option<Numeral>,
    /// A numeral matched two different expressions of equal value, and one was picked.
    pub chose_between_equals: bool,
}

impl Matching {
    /// At least one matching. `3−8/3` has two when the pool holds 8/3 as well as an 8 and two 3s.
    /// There are never many, since each choice removes a number from the pool.
    pub fn every_way(pool: &Pool, step: &WrittenStep) -> Vec<Self> {
        let start = Self { pool: pool.clone(), ..Self::default() };
        step.numerals_with(pool.has_negative_card).fold(vec![start], |ways, numerals| {
            ways.into_iter().flat_map(|way| way.take_one_of(&numerals)).collect()
        })
    }

    fn take_one_of(mut self, numerals: &[Numeral]) -> Vec<Self> {
        let taken_up_to = self.numerals.last().map_or(0, |numeral| numeral.span.end);
        // Skip a number that was already taken as the denominator of a fraction.
        let Some(single) = numerals.last().filter(|single| single.span.start >= taken_up_to) else {
            return vec![self];
        };
        let in_pool = numerals.iter().filter(|numeral| self.pool.has(numeral.value));
        // With both 6 and −6 in the pool, `10−6` more likely takes the 6.
        let in_pool = in_pool.ordered_by(|numeral| numeral.implies_plus);
        let ways: Vec<Self> = in_pool.map(|numeral| self.clone().take(numeral)).collect();
        if !ways.is_empty() {
            return ways;
        }
        // Among negative cards, the number that `(−7)` asks for is −7.
        let is_negative_card = |numeral: &&Numeral| {
            numeral.value == single.value.negated()
                && !numeral.implies_plus
                && self.pool.has_negative_card
        };
        let single = numerals.iter().find(is_negative_card).unwrap_or(single);
        if let Some(place) = self.pool.results.iter().position(Option::is_none) {
            self.pool.results.remove(place);
        } else if self.missing.is_none() {
            self.missing = Some(single.clone());
        }
        self.numerals.push(single.clone());
        vec![self]
    }

    fn take(mut self, numeral: &Numeral) -> Self {
        let taken = self.pool.take(numeral.value);
        let is_other_of_equal_value =
            |other: Expr| other.value() == numeral.value && Some(other) != taken;
        self.chose_between_equals |= self.pool.numbers().any(is_other_of_equal_value);
        self.operands.extend(taken);
        self.numerals.push(numeral.clone());
        self
    }
}
