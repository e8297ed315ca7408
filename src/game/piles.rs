//! Entry by steps: pick a card, a sign and a card, and the two merge into one.

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::expr::{Breach, Expr, Op};

/// Why two piles may not merge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadMerge {
    DividesByZero,
    /// The merge is refused because it breaks a house rule.
    Breaks(Expr, Breach),
}

/// One step: the pile at place `from` was combined into the pile at place `to`.
#[derive(Clone, Debug)]
pub(crate) struct Merge {
    pub from: usize,
    pub to: usize,
    pub made: Expr,
    /// Every place, as it was just before.
    pub before: Vec<Option<Expr>>,
}

/// The cards on the table. Each keeps its place, and a merge leaves one of two places empty.
#[derive(Clone, Debug)]
pub(crate) struct Piles {
    puzzle: Puzzle,
    places: Vec<Option<Expr>>,
    merges: Vec<Merge>,
    picked: Option<usize>,
    sign: Option<Op>,
}

impl Piles {
    pub fn new(puzzle: &Puzzle) -> Self {
        let places = puzzle.cards().iter().map(|&card| Some(Expr::Card(card))).collect();
        Self { puzzle: puzzle.clone(), places, merges: Vec::new(), picked: None, sign: None }
    }

    /// The piles after the steps of `expr`, which uses some or all of the cards. Its pile is
    /// picked.
    pub fn after(puzzle: &Puzzle, expr: &Expr) -> Self {
        let mut piles = Self::new(puzzle);
        piles.picked = piles.work_out(expr, &mut Vec::new());
        piles
    }

    /// Returns the place where `expr` ends up. `taken` has the places of the cards used so far.
    fn work_out(&mut self, expr: &Expr, taken: &mut Vec<usize>) -> Option<usize> {
        match expr {
            Expr::Card(_) => {
                let is_free =
                    |place: &usize| !taken.contains(place) && self.at(*place) == Some(expr);
                let place = (0..self.places.len()).find(is_free)?;
                taken.push(place);
                Some(place)
            }
            Expr::Minus(inner) => {
                let place = self.work_out(inner, taken)?;
                self.places[place] = Some(expr.clone());
                Some(place)
            }
            Expr::Step(step) => {
                let from = self.work_out(&step.left, taken)?;
                let to = self.work_out(&step.right, taken)?;
                self.merge(from, to, expr.clone());
                Some(to)
            }
        }
    }

    /// Picks a pile, or merges the picked one onto it if a sign has been chosen.
    pub fn pick(&mut self, place: usize) -> Result<(), BadMerge> {
        let Some(right) = self.at(place) else { return Ok(()) };
        let first = self.picked.filter(|&first| first != place);
        if let Some(first) = first
            && let Some(left) = self.at(first)
            && let Some(op) = self.sign
        {
            let made =
                Expr::step(left.clone(), op, right.clone()).ok_or(BadMerge::DividesByZero)?;
            if let Some(breach) = self.puzzle.breach(op, made.value()) {
                return Err(BadMerge::Breaks(made, breach));
            }
            self.merge(first, place, made);
        }
        self.picked = Some(place);
        self.sign = None;
        Ok(())
    }

    /// A whole step at once. It does nothing unless there are piles at two different places.
    pub fn merge_by(&mut self, from: usize, sign: Op, to: usize) -> Result<(), BadMerge> {
        self.picked = Some(from);
        self.sign = Some(sign);
        let result = self.pick(to);
        self.picked = None;
        self.sign = None;
        result
    }

    fn merge(&mut self, from: usize, to: usize, made: Expr) {
        self.merges.push(Merge { from, to, made: made.clone(), before: self.places.clone() });
        self.places[from] = None;
        self.places[to] = Some(made);
    }

    /// Ignored unless a pile is picked and another is left to merge it with.
    pub fn choose(&mut self, sign: Op) {
        self.sign = (self.picked.is_some() && self.only().is_none()).then_some(sign);
    }

    /// Takes back the sign, or else the last merge, or else the pick. A merge's first pile stays
    /// picked, so that another sign can be tried on it at once.
    pub fn undo(&mut self) {
        if self.sign.take().is_some() {
            return;
        }
        let merge = self.merges.pop();
        self.picked = merge.as_ref().map(|merge| merge.from);
        if let Some(merge) = merge {
            self.places = merge.before;
        }
    }

    pub fn places(&self) -> &[Option<Expr>] {
        &self.places
    }

    pub fn at(&self, place: usize) -> Option<&Expr> {
        self.places.get(place)?.as_ref()
    }

    /// In the order that they were made.
    pub fn merges(&self) -> &[Merge] {
        &self.merges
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

    pub fn all(&self) -> Vec<Expr> {
        self.places.iter().flatten().cloned().collect()
    }

    /// The whole answer, once every card has been merged.
    pub fn only(&self) -> Option<&Expr> {
        self.places.iter().flatten().exactly_one().ok()
    }
}
