//! The game: rounds, one after another, under the rules of a mode.
//!
//! It is handed the time, its seed, and what it needs to know of the player.

mod daily;
mod deck;
mod piles;
mod played;
mod round;
mod setup;
mod trainer;

use std::time::Duration;

pub(crate) use daily::DAILY_HANDS;
pub(crate) use deck::{Deck, Filter};
pub(crate) use piles::{Merge, Piles};
pub(crate) use played::{Origin, Outcome, Played, Score};
pub(crate) use round::{Move, Reply, Round};
pub(crate) use setup::{GAME_CARDS, Mode, Rules, Setup};
pub(crate) use trainer::Standing;

use self::trainer::Trainer;
use crate::cards::{Hand, Puzzle, Random};
use crate::coach::Level;

pub(crate) const SPRINT_TIME: Duration = Duration::from_secs(120);

/// No hand of a deck meets the setup.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NothingToDeal;

#[derive(Debug)]
enum Dealer {
    /// A fixed list, in which the number of hands played is the place.
    Listed(Vec<Hand>, Origin),
    Deck(Box<Deck>),
    Trainer(Box<Trainer>),
}

#[derive(Debug)]
pub(crate) struct Game {
    setup: Setup,
    dealer: Dealer,
    /// `None` once the game is over.
    round: Option<Round>,
    /// The hand that was in play when time ran out.
    cut_off: Option<Round>,
    played: Vec<Played>,
    began: Duration,
}

impl Game {
    /// `played` holds the hands that are done already, when a game is taken up again.
    pub fn new(
        setup: Setup,
        played: Vec<Played>,
        standing: &Standing,
        now: Duration,
    ) -> Result<Self, NothingToDeal> {
        let random = Random::from_seed(&setup.seed);
        let dealer = match setup.mode {
            _ if !setup.given.is_empty() => Dealer::Listed(setup.given.clone(), Origin::Given),
            Mode::Daily => Dealer::Listed(daily::hands(standing.today), Origin::Fresh),
            Mode::Train => Dealer::Trainer(Box::new(Trainer::new(random, setup.filter.technique))),
            Mode::Classic | Mode::Sprint | Mode::FindAll => {
                Dealer::Deck(Box::new(Deck::new(random, setup.filter, setup.rules())))
            }
        };
        let mut game = Self { setup, dealer, round: None, cut_off: None, played, began: now };
        game.deal(standing, now);
        if game.is_over() && game.has_more() { Err(NothingToDeal) } else { Ok(game) }
    }

    /// Deals the next hand, or ends the game if there is none.
    pub fn deal(&mut self, standing: &Standing, now: Duration) {
        let has_more = self.has_more();
        let next = match &mut self.dealer {
            _ if !has_more => None,
            Dealer::Listed(hands, origin) => {
                hands.get(self.played.len()).map(|h| (h.clone(), *origin))
            }
            Dealer::Deck(deck) => deck.deal().map(|hand| (hand, Origin::Fresh)),
            Dealer::Trainer(trainer) => trainer.deal(standing),
        };
        let (target, rules) = (self.setup.target(), self.setup.rules());
        self.round = next.map(|(hand, origin)| {
            Round::new(Puzzle { target, ..Puzzle::standard(hand) }, origin, rules, now)
        });
    }

    /// `None` if no hand is in play.
    pub fn play(&mut self, action: Move, now: Duration) -> Option<Reply> {
        self.tick(now);
        let round = self.round.as_mut().filter(|round| round.outcome().is_none())?;
        let reply = round.play(action, now);
        self.played.extend(round.played());
        Some(reply)
    }

    /// Ends a sprint whose time is up. The hand in play does not count.
    pub fn tick(&mut self, now: Duration) {
        if self.time_left(now) == Some(Duration::ZERO) && !self.is_over() {
            self.cut_off = self.round.take().filter(|round| round.outcome().is_none());
        }
    }

    pub fn end(&mut self) {
        self.round = None;
    }

    pub fn is_over(&self) -> bool {
        self.round.is_none()
    }

    /// Whether another hand follows those that are finished.
    pub fn has_more(&self) -> bool {
        self.length().is_none_or(|length| self.played.len() < length)
    }

    /// How many hands there are to play, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        match &self.dealer {
            Dealer::Listed(hands, _) => Some(hands.len()),
            Dealer::Deck(_) | Dealer::Trainer(_) => self.setup.count,
        }
    }

    /// The number of the hand on the table, from 1.
    pub fn hand_number(&self) -> usize {
        self.played.len() + usize::from(self.round().is_some_and(|round| round.outcome().is_none()))
    }

    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        (self.setup.mode == Mode::Sprint).then(|| (self.began + SPRINT_TIME).saturating_sub(now))
    }

    /// Whether the level and impossible hands have a say in what is dealt.
    pub fn deals_from_deck(&self) -> bool {
        matches!(self.dealer, Dealer::Deck(_))
    }

    /// Changes the level, and whether hands may be impossible, from the next deal on. A game that
    /// has no use for them keeps them for the next.
    pub fn adjust(&mut self, level: Option<Level>, impossible: bool) -> Result<(), NothingToDeal> {
        let filter = Filter { level, ..self.setup.filter };
        let setup = Setup { filter, impossible, ..self.setup.reseeded() };
        if let Dealer::Deck(deck) = &mut self.dealer {
            let new_deck = || Deck::new(Random::from_seed(&setup.seed), filter, setup.rules());
            new_deck().deal().ok_or(NothingToDeal)?;
            **deck = new_deck();
        }
        self.setup = setup;
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn cut_off(&self) -> Option<&Round> {
        self.cut_off.as_ref()
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn score(&self) -> Score {
        self.played.iter().collect()
    }
}

#[cfg(test)]
mod tests;
