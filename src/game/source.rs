//! Where a game's hands come from.

use super::dealer::Deck;
use super::trainer::Trainer;
use super::{Deal, Hands, Origin, Setup, Standing, daily};
use crate::cards::{Puzzle, Random};
use crate::course::{Dealer, Lesson, Unit};

#[derive(Debug)]
pub(super) enum Source {
    List(Vec<Puzzle>, Origin),
    Deck(Box<Deck>),
    Trainer(Box<Trainer>),
    Course(Box<Dealer>),
}

impl Source {
    pub fn new(setup: &Setup, standing: &Standing) -> Self {
        let random = Random::from_seed(&setup.seed);
        match setup.rules().hands {
            _ if !setup.given.is_empty() => Self::List(setup.given.clone(), Origin::Given),
            Hands::OfTheDay => Self::List(daily::puzzles(standing.today), Origin::Fresh),
            Hands::Trained => Self::Trainer(Box::new(Trainer::new(random, setup.dealt()))),
            Hands::Dealt => {
                let deck = Deck::new(random, setup.dealt(), setup.rules());
                Self::Deck(Box::new(deck.easing_in(standing.easy_hands_due)))
            }
            Hands::OfTheCourse => {
                Self::Course(Box::new(Dealer::new(unit_of(setup, standing), random)))
            }
        }
    }

    /// The hand that follows `finished` others.
    pub fn deal(&mut self, finished: usize, standing: &Standing) -> Option<Deal> {
        let (puzzle, origin) = match self {
            Self::List(puzzles, origin) => (puzzles.get(finished)?.clone(), *origin),
            Self::Deck(deck) => (deck.deal()?, Origin::Fresh),
            Self::Trainer(trainer) => trainer.deal(standing)?,
            Self::Course(dealer) => return dealer.deal().map(Deal::of_exercise),
        };
        Some(Deal::new(puzzle, origin))
    }

    /// How many hands it has, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::List(puzzles, _) => Some(puzzles.len()),
            Self::Deck(_) | Self::Trainer(_) | Self::Course(_) => None,
        }
    }
}

/// Whoever has finished the course starts it again.
pub(super) fn unit_of(setup: &Setup, standing: &Standing) -> Unit {
    setup.unit.or(standing.course.next_unit()).unwrap_or(Unit::Lesson(Lesson::ALL[0]))
}
