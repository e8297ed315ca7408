//! Where a game's hands come from.

use jiff::civil::Date;

use super::dealer::Deck;
use super::trainer::Trainer;
use super::{Deal, Hands, Origin, Scoring, Setup, Standing, climb, daily, pack};
use crate::cards::{Hand, Puzzle, Random};
use crate::course::{Dealer, Lesson, Unit};

#[derive(Debug)]
pub(super) enum Source {
    Given(Vec<Puzzle>),
    Daily(Date, Vec<Puzzle>),
    Climb(Vec<Hand>),
    Pack(Vec<Puzzle>),
    Deck(Box<Deck>),
    Trainer(Box<Trainer>),
    Course(Unit, Box<Dealer>),
}

impl Source {
    pub fn new(setup: &Setup, standing: &Standing) -> Self {
        let random = Random::from_seed(&setup.seed);
        match setup.rules().hands {
            _ if !setup.given.is_empty() => Self::Given(setup.given.clone()),
            Hands::OfTheDay => Self::Daily(standing.today, daily::puzzles(standing.today)),
            Hands::Rising => Self::Climb(climb::hands(random)),
            Hands::Trained => Self::Trainer(Box::new(Trainer::new(random, setup.dealt()))),
            Hands::Dealt if setup.rules().is_a_race() && setup.lineup.scoring == Scoring::Pack => {
                Self::Pack(pack::puzzles(&setup.seed, setup.dealt()))
            }
            Hands::Dealt => {
                let deck = Deck::new(random, setup.dealt(), setup.rules());
                Self::Deck(Box::new(deck.easing_in(standing.easy_hands_due)))
            }
            Hands::OfTheCourse => {
                // A player who has passed everything starts again at the first lesson.
                let first = Unit::Lesson(Lesson::ALL[0]);
                let unit = setup.unit.or(standing.course.next_unit()).unwrap_or(first);
                Self::Course(unit, Box::new(Dealer::new(unit, random)))
            }
        }
    }

    /// The next hand, given how many are `finished`.
    pub fn deal(&mut self, finished: usize, standing: &Standing) -> Option<Deal> {
        let (puzzle, origin) = match self {
            Self::Given(puzzles) => (puzzles.get(finished)?.clone(), Origin::Given),
            Self::Daily(_, puzzles) | Self::Pack(puzzles) => {
                (puzzles.get(finished)?.clone(), Origin::Fresh)
            }
            Self::Climb(hands) => {
                (Puzzle::standard(hands.iter().cycle().nth(finished)?.clone()), Origin::Fresh)
            }
            Self::Deck(deck) => (deck.deal()?, Origin::Fresh),
            Self::Trainer(trainer) => trainer.deal(standing)?,
            Self::Course(_, dealer) => return dealer.deal().map(Deal::of_exercise),
        };
        Some(Deal::new(puzzle, origin))
    }

    /// How many hands it has, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Given(puzzles) | Self::Daily(_, puzzles) | Self::Pack(puzzles) => {
                Some(puzzles.len())
            }
            Self::Climb(_) | Self::Deck(_) | Self::Trainer(_) | Self::Course(..) => None,
        }
    }
}
