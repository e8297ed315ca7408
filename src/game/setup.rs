//! What kind of game to play: a mode, and the player's choices within it.

use std::ops::RangeInclusive;

use super::source::Source;
use super::{Filter, Hands, House, Lineup, Mode, Rules, Standing};
use crate::cards::{HouseRules, Puzzle, Signs, Terms};
use crate::course::Unit;
use crate::opponents::{Challenge, GhostHand};

/// How many cards fit on the table.
pub(crate) const GAME_CARDS: RangeInclusive<usize> = 3..=5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    pub mode: Mode,
    /// As chosen. A mode may not take all of it, and keeps it for the next; see [`Self::dealt`].
    pub filter: Filter,
    /// Hands to play in place of dealt ones.
    pub given: Vec<Puzzle>,
    pub seed: String,
    /// The player named the seed, so its hands must not depend on who plays them.
    pub is_seed_given: bool,
    /// The game ends after this many hands.
    pub count: Option<usize>,
    /// Deal impossible hands too, where the mode allows it.
    pub impossible: bool,
    /// The same for the given hands, which were chosen with it and so keep it.
    pub given_may_be_impossible: bool,
    /// A new profile may get easy hands first, as the player has named no seed and no level.
    pub eases_in: bool,
    /// The place in the course. `None` is the next that is not passed.
    pub unit: Option<Unit>,
    /// Who plays a match.
    pub lineup: Lineup,
    /// How a friend did on the given hands.
    pub ghost: Vec<GhostHand>,
}

impl Setup {
    /// The same choices, with a seed of their own that follows from this one.
    pub fn reseeded(&self) -> Self {
        Self { seed: format!("{}+", self.seed), ..self.clone() }
    }

    /// A new game of `mode`, with the choices that outlast a game.
    pub fn for_mode(&self, mode: Mode) -> Self {
        let filter = Filter { technique: None, ..self.filter };
        Self {
            mode,
            filter,
            given: Vec::new(),
            count: None,
            unit: None,
            ghost: Vec::new(),
            ..self.reseeded()
        }
    }

    /// The hands of a challenge, with its sender's ghost.
    pub fn against(self, challenge: &Challenge) -> Self {
        Self {
            given: challenge.puzzles().collect(),
            ghost: challenge.hands().to_vec(),
            given_may_be_impossible: challenge.impossible,
            ..self
        }
    }

    pub fn rules(&self) -> Rules {
        let rules = self.mode.rules();
        let is_asked =
            if self.given.is_empty() { self.impossible } else { self.given_may_be_impossible };
        Rules { may_be_impossible: rules.may_be_impossible && is_asked, ..rules }
    }

    /// Whether the level and impossible hands have a say in what is dealt.
    pub fn deals_from_deck(&self) -> bool {
        self.given.is_empty() && self.rules().hands == Hands::Dealt
    }

    /// Whether its hands can count toward the rating.
    pub fn is_rated(&self) -> bool {
        self.rules().is_rated && self.given.is_empty() && self.dealt().house.has_levels()
    }

    /// Whether a new profile would get its easy first hands from it.
    pub fn can_ease_in(&self) -> bool {
        let is_open_choice = self.filter.level.is_none() && self.filter.technique.is_none();
        let rules = self.rules();
        self.eases_in && is_open_choice && rules.is_rated && rules.hands == Hands::Dealt
    }

    pub fn has_a_hand_to_deal(&self) -> bool {
        let standing = Standing::default();
        Source::new(self, &standing).deal(0, &standing).is_some()
    }

    /// Whether every player gets the same hands from it.
    pub fn names_its_hands(&self) -> bool {
        self.is_seed_given || !self.given.is_empty()
    }

    /// The kind of hand that the mode deals, with as many of the choices as it takes.
    pub fn dealt(&self) -> Filter {
        if let Some(first) = self.given.first() {
            return Filter { house: House::of(first), ..self.filter };
        }
        match self.rules().hands {
            Hands::Dealt => self.filter,
            Hands::Trained => {
                let rules = HouseRules { signs: Signs::ALL, ..self.filter.house.terms.rules };
                let house = House { terms: Terms { rules, ..Terms::STANDARD }, cards: 4 };
                Filter { house, level: None, ..self.filter }
            }
            Hands::OfTheDay | Hands::OfTheCourse => Filter::default(),
        }
    }
}
