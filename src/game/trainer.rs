//! Picks the hands that will teach a player most.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::LazyLock;

use itertools::Itertools;

use super::{Filter, Origin, Standing};
use crate::cards::{Card, Hand, HouseRules, Puzzle, Random, every_hand};
use crate::coach::{Difficulty, Level, Technique};
use crate::order::{OrderBy, Ordered};
use crate::solver::solve;

/// A player wins three in four against a hand this far below their rating: 400 × log10(3).
const EDGE: i32 = 191;
/// Any hand within this many rating points of the wanted strength may be picked.
const NEAR: u32 = 50;
/// The wider range for hands of the player's weakest technique.
const NEAR_FOR_WEAK: u32 = 150;
const FEWEST_TO_CHOOSE_FROM: usize = 8;
const WEAK_ONE_IN: usize = 3;
const FRESH_BETWEEN_REVIEWS: usize = 2;
const HANDS_BEFORE_REPEAT: usize = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grade {
    pub strength: i32,
    pub level: Level,
    technique: Technique,
    needs_fraction: bool,
}

/// Every hand of a full deck that makes 24.
pub(super) static GRADES: LazyLock<BTreeMap<Hand, Grade>> = LazyLock::new(|| {
    let grade = |hand| {
        let puzzle = Puzzle::standard(hand);
        let simplest = solve(&puzzle).into_iter().next()?.expr;
        let difficulty = Difficulty::of(&puzzle)?;
        let strength = difficulty.strength().into();
        let level = difficulty.level;
        let technique = Technique::of(&simplest);
        let needs_fraction = simplest.needs_fraction();
        Some((puzzle.hand, Grade { strength, level, technique, needs_fraction }))
    };
    every_hand(4, HouseRules::STANDARD).filter_map(grade).collect()
});

#[derive(Debug)]
pub(super) struct Trainer {
    random: Random,
    filter: Filter,
    /// The hands that the house rules and the chosen technique leave.
    pool: Vec<(Hand, Grade)>,
    recent: VecDeque<Hand>,
    fresh_before_review: usize,
}

impl Trainer {
    pub fn new(random: Random, filter: Filter) -> Self {
        let rules = filter.house.terms.rules;
        let fits = |grade: &Grade| {
            !(rules.whole && grade.needs_fraction)
                && filter.technique.is_none_or(|technique| technique == grade.technique)
        };
        let graded = |hand: Hand| GRADES.get(&hand.sorted()).map(|&grade| (hand, grade));
        let pool = every_hand(4, rules).filter_map(graded).filter(|(_, g)| fits(g)).collect();
        Self { random, filter, pool, recent: VecDeque::new(), fresh_before_review: 0 }
    }

    pub fn deal(&mut self, standing: &Standing) -> Option<(Puzzle, Origin)> {
        let may_review = self.filter.technique.is_none() && self.fresh_before_review == 0;
        let (hand, origin) = match may_review.then(|| self.review(standing)).flatten() {
            Some(due) => {
                self.fresh_before_review = FRESH_BETWEEN_REVIEWS;
                (due, Origin::Review)
            }
            None => {
                self.fresh_before_review = self.fresh_before_review.saturating_sub(1);
                (self.fresh(standing)?, Origin::Fresh)
            }
        };
        let dealt = self.filter.house.terms.puzzle(self.random.shuffle(&hand));
        self.recent.push_front(hand);
        self.recent.truncate(HANDS_BEFORE_REPEAT);
        Some((dealt, origin))
    }

    /// The most overdue review that the house rules and the card limit allow.
    fn review(&self, standing: &Standing) -> Option<Hand> {
        let dealable = within_limit(&self.pool, standing.card_limit);
        let by_cards: HashMap<_, _> = dealable.iter().map(|(h, _)| (h.sorted(), h)).collect();
        standing.due.iter().find_map(|due| by_cards.get(due)).map(|&hand| hand.clone())
    }

    fn fresh(&mut self, standing: &Standing) -> Option<Hand> {
        let wanted = (standing.rating.round() as i32).saturating_sub(EDGE);
        let distance = |grade: &Grade| grade.strength.abs_diff(wanted);
        let mut nearest = within_limit(&self.pool, standing.card_limit);
        // In a small pool, exclude only a share as recently dealt, so that easy hands remain.
        let share = if standing.card_limit.is_some() { 8 } else { 2 };
        self.recent.truncate(nearest.len() / share);
        nearest.retain(|(hand, _)| !self.recent.contains(hand));
        nearest.order_by(|(_, grade)| distance(grade));
        let within = |gap| nearest.partition_point(|(_, grade)| distance(grade) <= gap);

        let is_weak = |(_, grade): &&(Hand, Grade)| Some(grade.technique) == standing.weakest;
        let weak = nearest[..within(NEAR_FOR_WEAK)].iter().copied().filter(is_weak).collect_vec();
        let choice = if !weak.is_empty() && self.random.below(WEAK_ONE_IN) == 0 {
            &weak[..]
        } else {
            &nearest[..within(NEAR).max(FEWEST_TO_CHOOSE_FROM).min(nearest.len())]
        };
        self.random.pick(choice).map(|(hand, _)| hand.clone())
    }
}

/// The hands with no card over `limit`. The limit is raised if it would leave too few.
fn within_limit(pool: &[(Hand, Grade)], limit: Option<Card>) -> Vec<&(Hand, Grade)> {
    let mut highest = pool.iter().map(|(hand, _)| hand.highest()).ordered();
    let least = highest.nth(FEWEST_TO_CHOOSE_FROM - 1).unwrap_or(Card::MAX);
    let limit = limit.unwrap_or(Card::MAX).max(least);
    pool.iter().filter(|(hand, _)| hand.highest() <= limit).collect()
}
