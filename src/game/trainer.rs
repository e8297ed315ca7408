//! Picks the hands that will teach a player most.

use std::collections::VecDeque;
use std::sync::LazyLock;

use itertools::Itertools;
use jiff::civil::Date;

use super::{Filter, Origin};
use crate::cards::{Hand, HouseRules, Puzzle, Random, every_hand};
use crate::coach::{Difficulty, Technique};
use crate::solver::solve;

/// A player wins three in four against a hand this far below their rating: 400 × log10(3).
const EDGE: i32 = 191;
/// Hands this near to the wanted strength are all as good.
const NEAR: u32 = 50;
/// A weak technique is worth going further for.
const NEAR_FOR_WEAK: u32 = 150;
const FEWEST_TO_CHOOSE_FROM: usize = 8;
const WEAK_ONE_IN: usize = 3;
const FRESH_BETWEEN_REVIEWS: usize = 2;
const HANDS_BEFORE_REPEAT: usize = 30;

/// What dealing needs to know of the player and the day.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub today: Date,
    pub rating: f64,
    pub weakest: Option<Technique>,
    /// The hand that is longest overdue for review.
    pub due: Option<Hand>,
}

struct Graded {
    hand: Hand,
    strength: i32,
    technique: Technique,
}

static SOLVABLE: LazyLock<Vec<Graded>> = LazyLock::new(|| {
    let grade = |hand| {
        let puzzle = Puzzle::standard(hand);
        let technique = Technique::of_hand(&solve(&puzzle))?;
        let strength = Difficulty::of(&puzzle)?.strength().into();
        Some(Graded { hand: puzzle.hand, strength, technique })
    };
    every_hand(4, HouseRules::STANDARD).filter_map(grade).collect()
});

#[derive(Debug)]
pub(super) struct Trainer {
    random: Random,
    /// The one technique to train, if the player chose one.
    focus: Option<Technique>,
    recent: VecDeque<Hand>,
    fresh_before_review: usize,
}

impl Trainer {
    pub fn new(random: Random, filter: Filter) -> Self {
        Self { random, focus: filter.technique, recent: VecDeque::new(), fresh_before_review: 0 }
    }

    pub fn deal(&mut self, standing: &Standing) -> Option<(Puzzle, Origin)> {
        let may_review = self.focus.is_none() && self.fresh_before_review == 0;
        let (hand, origin) = match standing.due.as_ref().filter(|_| may_review) {
            Some(due) => {
                self.fresh_before_review = FRESH_BETWEEN_REVIEWS;
                (due, Origin::Review)
            }
            None => {
                self.fresh_before_review = self.fresh_before_review.saturating_sub(1);
                (self.fresh(standing)?, Origin::Fresh)
            }
        };
        self.recent.push_front(hand.clone());
        self.recent.truncate(HANDS_BEFORE_REPEAT);
        Some((Puzzle::standard(self.random.shuffle(hand)), origin))
    }

    fn fresh(&mut self, standing: &Standing) -> Option<&'static Hand> {
        let wanted = (standing.rating.round() as i32).saturating_sub(EDGE);
        let distance = |graded: &Graded| graded.strength.abs_diff(wanted);
        let in_focus =
            SOLVABLE.iter().filter(|g| self.focus.is_none_or(|focus| g.technique == focus));
        // A technique may have few hands; half of them stay in the draw.
        self.recent.truncate(in_focus.clone().count() / 2);
        let nearest = in_focus
            .filter(|g| !self.recent.contains(&g.hand))
            .sorted_by_key(|g| distance(g))
            .collect_vec();
        let within = |gap| nearest.partition_point(|graded| distance(graded) <= gap);

        let weak = nearest[..within(NEAR_FOR_WEAK)]
            .iter()
            .filter(|g| Some(g.technique) == standing.weakest);
        let weak = weak.copied().collect_vec();
        let choice = if !weak.is_empty() && self.random.below(WEAK_ONE_IN) == 0 {
            &weak[..]
        } else {
            &nearest[..within(NEAR).max(FEWEST_TO_CHOOSE_FROM).min(nearest.len())]
        };
        self.random.pick(choice).map(|graded| &graded.hand)
    }
}
