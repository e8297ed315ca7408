//! The terms and the number of cards that a player has chosen, and what a deck can deal by them.

use serde::{Deserialize, Deserializer, Serialize};

use super::GAME_CARDS;
use crate::cards::{
    Hand, Preset, Puzzle, Random, Target, Terms, deal, is_surveyed_by_sample, survey,
};
use crate::solver::Solver;

const DEALS_FOR_EXAMPLE: usize = 20;

// A cost of 1 is the work of solving one hand of four cards.
const COST_OF_ONE_ADVANCE: usize = 2000;
const COST_OF_FIVE_CARDS: usize = 10;

/// All that the "House rules" screen sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct House {
    #[serde(flatten)]
    pub terms: Terms,
    #[serde(deserialize_with = "playable_count")]
    pub cards: usize,
}

/// A count of the different hands that a deck can deal, and of those that can be solved. It is made
/// a little at a time, so that no screen has to wait for it.
pub(crate) struct Census {
    pub hands: usize,
    pub solvable: usize,
    /// The deck is too large to count, so `hands` is a number of random deals.
    pub is_sample: bool,
    /// A hand that can be solved. It is set once, as soon as one is known.
    pub example: Option<Hand>,
    terms: Terms,
    solver: Solver,
    /// `None` once all are counted.
    uncounted: Option<Box<dyn Iterator<Item = Hand> + Send>>,
}

impl Census {
    pub fn begin(house: House) -> Self {
        let House { terms, cards } = house;
        let mut solver = Solver::default();
        let mut random = Random::from_seed("example");
        let mut dealt =
            (0..DEALS_FOR_EXAMPLE).filter_map(|_| deal(cards, terms.rules, &mut random));
        let example = dealt.find(|hand| !solver.solve(&terms.puzzle(hand.clone())).is_empty());
        let is_sample = is_surveyed_by_sample(cards, terms.rules);
        let uncounted = Some(survey(cards, terms.rules));
        Self { hands: 0, solvable: 0, is_sample, example, terms, solver, uncounted }
    }

    /// Counts some more hands: about ten milliseconds' worth, and all of the standard deck's.
    pub fn advance(&mut self) {
        let mut cost = 0;
        while cost < COST_OF_ONE_ADVANCE {
            let Some(hand) = self.uncounted.as_mut().and_then(Iterator::next) else {
                self.uncounted = None;
                return;
            };
            cost += if hand.cards().len() > 4 { COST_OF_FIVE_CARDS } else { 1 };
            self.hands += 1;
            let puzzle = self.terms.puzzle(hand);
            if !self.solver.solve(&puzzle).is_empty() {
                self.solvable += 1;
                self.example.get_or_insert(puzzle.hand);
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.uncounted.is_none()
    }
}

/// An edited settings file must not bring more cards than the table has room for.
fn playable_count<'de, D: Deserializer<'de>>(saved: D) -> Result<usize, D::Error> {
    Ok(usize::deserialize(saved)?.clamp(*GAME_CARDS.start(), *GAME_CARDS.end()))
}

impl Default for House {
    fn default() -> Self {
        Self::from(Preset::Standard)
    }
}

impl From<Preset> for House {
    fn from(preset: Preset) -> Self {
        Self { terms: preset.terms(), cards: 4 }
    }
}

impl House {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { terms: puzzle.terms, cards: puzzle.cards().len() }
    }

    pub fn has_levels(self) -> bool {
        self.terms.have_levels_for(self.cards)
    }
}

/// Why no hand of the deck meets a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NothingToDeal {
    DeckTooSmall(House),
    NoSolution(House),
    /// The deck is too large to try every hand, and none of a sample is of the kind asked for.
    TooRare(Target),
    /// Some hands can be solved, but none has the chosen level or technique or, in Find all, a
    /// second solution.
    NoneOfThatKind,
}

impl NothingToDeal {
    pub fn because_of(house: House) -> Self {
        let mut solver = Solver::default();
        let mut hands = survey(house.cards, house.terms.rules).peekable();
        if hands.peek().is_none() {
            Self::DeckTooSmall(house)
        } else if is_surveyed_by_sample(house.cards, house.terms.rules) {
            Self::TooRare(house.terms.target)
        } else if hands.any(|hand| !solver.solve(&house.terms.puzzle(hand)).is_empty()) {
            Self::NoneOfThatKind
        } else {
            Self::NoSolution(house)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Ranks;

    fn with_deck(high: u32, red_negative: bool, cards: usize) -> House {
        let mut house = House { cards, ..House::default() };
        house.terms.rules.deck = Ranks::new(1, high).unwrap();
        house.terms.rules.red_negative = red_negative;
        house
    }

    #[test]
    fn a_census_is_made_a_little_at_a_time() {
        let mut census = Census::begin(with_deck(24, false, 4));
        census.advance();
        assert!(!census.is_done() && census.example.is_some());
        while !census.is_done() {
            census.advance();
        }
        assert_eq!([census.hands, census.solvable], [17_550, 10_616]);
        assert!(!census.is_sample);
    }

    #[test]
    fn a_sample_never_proves_that_there_is_no_such_hand() {
        let why = NothingToDeal::because_of(with_deck(25, true, 4));
        assert_eq!(why, NothingToDeal::TooRare(Target::STANDARD));
    }

    #[test]
    fn only_a_deck_of_very_many_hands_is_sampled() {
        let is_sample = |house| Census::begin(house).is_sample;
        assert!(
            ![with_deck(13, false, 5), with_deck(13, true, 4), with_deck(25, false, 4)]
                .into_iter()
                .any(is_sample)
        );
        assert!(
            [with_deck(13, true, 5), with_deck(25, true, 4), with_deck(25, false, 5)]
                .into_iter()
                .all(is_sample)
        );
    }
}
