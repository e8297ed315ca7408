//! Entry by steps: pick a card, a sign and a card, and the two merge into one.

use itertools::Itertools;

use crate::cards::Hand;
use crate::expr::{Expr, Op};

/// What came of picking a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    NotYet,
    Done,
    DividesByZero,
}

/// The table. Each card keeps its place, and a merge leaves one of the two places empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piles {
    places: Vec<Option<Expr>>,
    earlier: Vec<Vec<Option<Expr>>>,
    picked: Option<usize>,
    sign: Option<Op>,
}

impl Piles {
    pub fn new(hand: &Hand) -> Self {
        Self {
            places: hand.cards().iter().map(|&card| Some(Expr::Card(card))).collect(),
            ..Self::default()
        }
    }

    pub fn pick(&mut self, place: usize) -> Merge {
        let Some(right) = self.at(place) else { return Merge::NotYet };
        let first = self.picked.filter(|&first| first != place);
        let (Some(first), Some(left), Some(op)) = (first, self.picked_pile(), self.sign) else {
            // A merged card is picked already, and stays so if the player picks it to be sure.
            (self.picked, self.sign) = (Some(place), None);
            return Merge::NotYet;
        };
        let Some(merged) = Expr::step(left.clone(), op, right.clone()) else {
            return Merge::DividesByZero;
        };
        self.earlier.push(self.places.clone());
        self.places[first] = None;
        self.places[place] = Some(merged);
        (self.picked, self.sign) = (Some(place), None);
        Merge::Done
    }

    /// A sign follows a card, and needs another card to come.
    pub fn choose(&mut self, sign: Op) {
        self.sign = (self.picked.is_some() && self.only().is_none()).then_some(sign);
    }

    /// Takes back the sign, or else the last merge, or else the pick.
    pub fn undo(&mut self) {
        if self.sign.take().is_none() {
            self.picked = None;
            if let Some(places) = self.earlier.pop() {
                self.places = places;
            }
        }
    }

    pub fn at(&self, place: usize) -> Option<&Expr> {
        self.places.get(place)?.as_ref()
    }

    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    pub fn picked_pile(&self) -> Option<&Expr> {
        self.at(self.picked?)
    }

    pub fn sign(&self) -> Option<Op> {
        self.sign
    }

    /// The piles that are not picked.
    pub fn waiting(&self) -> impl Iterator<Item = &Expr> {
        (0..self.places.len())
            .filter(|&place| Some(place) != self.picked)
            .filter_map(|place| self.at(place))
    }

    pub fn largest_merged(&self) -> Option<&Expr> {
        self.places
            .iter()
            .flatten()
            .max_by_key(|pile| pile.card_count())
            .filter(|pile| pile.card_count() > 1)
    }

    pub fn all(&self) -> Vec<Expr> {
        self.places.iter().flatten().cloned().collect()
    }

    /// The whole answer, once every card has been merged.
    pub fn only(&self) -> Option<&Expr> {
        self.places.iter().flatten().exactly_one().ok()
    }
}
