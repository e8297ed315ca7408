//! Deals hands of a chosen kind from a real deck.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Filter, Rules};
use crate::cards::{Hand, Puzzle, Random, Ranks, deal, survey};
use crate::coach::Level;
use crate::solver::solve;

/// After this many random draws that do not fit, the fitting hands of a [`survey`] are listed, and
/// one is picked.
const DRAWS_BEFORE_LISTING: usize = 300;
const HIGHEST_FIRST_CARD: u32 = 9;
const IMPOSSIBLE_ONE_IN: usize = 4;

#[derive(Debug)]
pub(crate) struct Deck {
    random: Random,
    solvable: Pool,
    impossible: Option<Pool>,
    /// A new player's easy hands, popped before any other is dealt.
    openers: Vec<Hand>,
}

impl Deck {
    pub(super) fn new(random: Random, filter: Filter, rules: Rules) -> Self {
        // One solution would leave nothing more to find.
        let fewest = if rules.finds_all { 2 } else { 1 };
        Self {
            random,
            openers: Vec::new(),
            solvable: Pool::new(filter, Solutions::AtLeast(fewest)),
            impossible: rules.may_be_impossible.then(|| Pool::new(filter, Solutions::None)),
        }
    }

    /// Opens with `count` easy hands of small cards, or as many as the house rules leave.
    pub(super) fn easing_in(mut self, count: u32) -> Self {
        let filter = self.solvable.filter;
        let [low, high] = filter.house.terms.rules.deck.into();
        if let Some(deck) = Ranks::new(low, high.min(HIGHEST_FIRST_CARD)) {
            let mut easy = Filter { level: Some(Level::Easy), ..filter };
            easy.house.terms.rules.deck = deck;
            let mut pool = Pool::new(easy, self.solvable.solutions);
            self.openers = (0..count).map_while(|_| pool.draw_unseen(&mut self.random)).collect();
            self.solvable.seen = pool.seen;
        }
        self
    }

    /// The first hands that Classic deals for a seed. Fewer than `count` means there are no more.
    pub fn different_hands(seed: &str, filter: Filter, count: usize) -> Vec<Hand> {
        let mut random = Random::from_seed(seed);
        let mut pool = Pool::new(filter, Solutions::AtLeast(1));
        std::iter::from_fn(|| pool.draw_unseen(&mut random)).take(count).collect()
    }

    pub(super) fn deal(&mut self) -> Option<Puzzle> {
        if let Some(hand) = self.openers.pop() {
            return Some(self.solvable.filter.house.terms.puzzle(hand));
        }
        let hand = self.solvable.draw(&mut self.random)?;
        let impossible =
            self.impossible.as_mut().filter(|_| self.random.below(IMPOSSIBLE_ONE_IN) == 0);
        let hand = impossible.and_then(|pool| pool.draw(&mut self.random)).unwrap_or(hand);
        Some(self.solvable.filter.house.terms.puzzle(hand))
    }
}

#[derive(Clone, Copy, Debug)]
enum Solutions {
    None,
    AtLeast(usize),
}

/// The hands that pass a filter. None is drawn twice until all have been drawn.
#[derive(Debug)]
struct Pool {
    filter: Filter,
    solutions: Solutions,
    seen: BTreeSet<Hand>,
    listed: Option<Vec<Hand>>,
}

impl Pool {
    fn new(filter: Filter, solutions: Solutions) -> Self {
        Self { filter, solutions, seen: BTreeSet::new(), listed: None }
    }

    fn draw(&mut self, random: &mut Random) -> Option<Hand> {
        self.draw_unseen(random).or_else(|| {
            self.seen.clear();
            self.draw_unseen(random)
        })
    }

    fn draw_unseen(&mut self, random: &mut Random) -> Option<Hand> {
        let is_new = |hand: &Hand| !self.seen.contains(&hand.sorted());
        let draws = if self.listed.is_none() { DRAWS_BEFORE_LISTING } else { 0 };
        let cards = self.filter.house.cards;
        let rules = self.filter.house.terms.rules;
        let mut drawn = (0..draws).filter_map(|_| deal(cards, rules, random));
        let hand = match drawn.find(|hand| is_new(hand) && self.fits(hand)) {
            Some(hand) => hand,
            None => {
                if self.listed.is_none() {
                    self.listed = Some(self.list());
                }
                let unseen = self.listed.iter().flatten().filter(|hand| is_new(hand)).collect_vec();
                let hand = random.pick(&unseen)?;
                random.shuffle(hand)
            }
        };
        self.seen.insert(hand.sorted());
        Some(hand)
    }

    /// A survey by sample may miss every hand that fits. Those that were drawn by luck are then
    /// listed, so that a game which has begun does not run out.
    fn list(&self) -> Vec<Hand> {
        let house = self.filter.house;
        let found = survey(house.cards, house.terms.rules).filter(|hand| self.fits(hand));
        let found = found.collect_vec();
        if found.is_empty() { self.seen.iter().cloned().collect() } else { found }
    }

    fn fits(&self, hand: &Hand) -> bool {
        let puzzle = self.filter.house.terms.puzzle(hand.clone());
        let solutions = solve(&puzzle);
        let Solutions::AtLeast(fewest) = self.solutions else { return solutions.is_empty() };
        solutions.len() >= fewest && self.filter.admits(&puzzle, &solutions)
    }
}
