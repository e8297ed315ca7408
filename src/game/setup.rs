//! What kind of game to play: a mode, and the player's choices within it.

use std::ops::RangeInclusive;

use super::source::Source;
use super::{Clock, Deal, Filter, House, Lineup, Minutes, Mode, NothingToDeal, Rules, Standing};
use crate::cards::Puzzle;
use crate::coach::{Level, Technique};
use crate::course::Unit;
use crate::opponents::{Challenge, GhostHand};

/// How many cards fit on the table.
pub(crate) const GAME_CARDS: RangeInclusive<usize> = 3..=5;

const DRILL_HANDS: usize = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    pub mode: Mode,
    /// What the player chose. A mode may ignore part of it; [`Self::dealt`] is the part in effect.
    pub filter: Filter,
    /// Hands to play in place of dealt ones.
    pub given: Vec<Puzzle>,
    pub seed: String,
    /// The player named the seed, so its hands must not depend on who plays them.
    pub is_seed_given: bool,
    /// The game ends after this many hands.
    pub count: Option<usize>,
    pub sprint_length: Minutes,
    /// Deal impossible hands too, where the mode allows it.
    pub impossible: bool,
    /// Replaces `impossible` for `given` hands, so that the menu cannot turn it off while one of
    /// them has no solution.
    pub given_may_be_impossible: bool,
    /// Whether a new profile starts on easy hands. False if `--seed` or `--level` was given.
    pub eases_in: bool,
    /// The lesson or test to play. `None` is the first that is not passed.
    pub unit: Option<Unit>,
    /// Who plays a match.
    pub lineup: Lineup,
    /// In a challenge, the sender's result for each of the `given` hands.
    pub ghost: Vec<GhostHand>,
}

impl Setup {
    /// The same choices with a new seed, derived from this one so that it is reproducible.
    pub fn reseeded(&self) -> Self {
        Self { seed: format!("{}+", self.seed), ..self.clone() }
    }

    /// A new game of `mode`. It keeps the house rules and the level, and drops what belonged to
    /// this game alone.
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

    /// A lesson or a test of the course.
    pub fn for_unit(&self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self.for_mode(Mode::Learn) }
    }

    /// A short game of Train on one technique.
    pub fn for_drill(&self, technique: Technique) -> Self {
        let mut setup = Self { count: Some(DRILL_HANDS), ..self.for_mode(Mode::Train) };
        setup.filter.technique = Some(technique);
        setup
    }

    pub fn at_level(&self, level: Option<Level>) -> Self {
        Self { filter: Filter { level, ..self.filter }, ..self.reseeded() }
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
        let mut rules = self.mode.rules();
        if self.mode == Mode::Sprint {
            rules.clock = Clock::Limit(self.sprint_length.duration());
        }
        let is_asked =
            if self.given.is_empty() { self.impossible } else { self.given_may_be_impossible };
        Rules { may_be_impossible: rules.may_be_impossible && is_asked, ..rules }
    }

    /// Whether the level and `impossible` affect what is dealt.
    pub fn deals_from_deck(&self) -> bool {
        self.given.is_empty() && self.rules().hands.are_shuffled()
    }

    /// Whether going from `before` to this changes the level, the clock or the impossible hands of
    /// a game that is under way.
    pub fn deals_unlike(&self, before: &Self) -> bool {
        let effect = |setup: &Self| {
            (setup.filter.level_dealt(), setup.rules().may_be_impossible, setup.rules().clock)
        };
        self.deals_from_deck() && effect(self) != effect(before)
    }

    /// The [`House`] of the hand on the table or, if there is none, of the hands to be dealt.
    pub fn house_of(&self, on_table: Option<&Deal>) -> House {
        on_table.map_or_else(|| self.dealt().house, |deal| House::of(&deal.puzzle))
    }

    /// Whether its hands can count toward the rating.
    pub fn is_rated(&self) -> bool {
        self.rules().is_rated && self.given.is_empty() && self.dealt().house.has_levels()
    }

    /// Whether this game would start a new profile on easy hands.
    pub fn can_ease_in(&self) -> bool {
        let is_open_choice = self.filter.level.is_none() && self.filter.technique.is_none();
        let rules = self.rules();
        self.eases_in && is_open_choice && rules.is_rated && rules.hands.are_shuffled()
    }

    pub fn has_a_hand_to_deal(&self) -> bool {
        let standing = Standing::default();
        Source::new(self, &standing).deal(0, &standing).is_some()
    }

    pub fn check(&self) -> Result<(), NothingToDeal> {
        if self.has_a_hand_to_deal() {
            return Ok(());
        }
        Err(NothingToDeal::because_of(self.dealt().house))
    }

    /// Whether the hands are fixed by a seed or a list, and so the same for every player.
    pub fn names_its_hands(&self) -> bool {
        self.is_seed_given || !self.given.is_empty()
    }

    /// The kind of hand that is really dealt: `filter`, less what the mode ignores.
    pub fn dealt(&self) -> Filter {
        match self.given.first() {
            Some(first) => Filter { house: House::of(first), ..self.filter },
            None => self.rules().hands.narrow(self.filter),
        }
    }
}
