//! Hands and targets, kept within the limits that make exact arithmetic safe.

use std::fmt;

use arrayvec::ArrayVec;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Faces, HouseRules, Signs, Terms};

/// The number on a card. Its *size* is that number without its sign.
pub(crate) type Card = i8;

pub(crate) const MIN_CARDS: usize = 2;
pub(crate) const MAX_CARDS: usize = 7;
pub(crate) const MAX_CARD: Card = 100;
pub(crate) const MAX_TARGET: u16 = 9999;

/// The limit that a [`Puzzle`] would have broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// This many cards is fewer than 2 or more than 7.
    CardCount(usize),
    /// A card is above 100 or below −100.
    CardTooLarge,
    /// The target is 0 or above 9,999.
    TargetOutOfRange,
    /// The signs are not one or more of `+ - * /`.
    NotSigns,
}

/// Two to seven cards from −100 to 100, in the order dealt.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<i32>", into = "Vec<Card>")]
pub(crate) struct Hand {
    cards: ArrayVec<Card, MAX_CARDS>,
    /// What is printed in each card's corner. A king that counts 10 is still a king, and a
    /// negative card has a negative rank.
    ranks: ArrayVec<Card, MAX_CARDS>,
}

impl Hand {
    pub fn new(numbers: &[i32]) -> Result<Self, PuzzleError> {
        if !(MIN_CARDS..=MAX_CARDS).contains(&numbers.len()) {
            return Err(PuzzleError::CardCount(numbers.len()));
        }
        let card = |&number| {
            Card::try_from(number).ok().filter(|card| (-MAX_CARD..=MAX_CARD).contains(card))
        };
        let cards: Option<_> = numbers.iter().map(card).collect();
        cards.map(Self::plain).ok_or(PuzzleError::CardTooLarge)
    }

    fn plain(cards: ArrayVec<Card, MAX_CARDS>) -> Self {
        Self { ranks: cards.clone(), cards }
    }

    /// Gives J, Q and K the value that `faces` says. `is_rank(place)` is false for a card that was
    /// typed as a number: a typed 13 stays 13, while K may count 10.
    pub fn counting_faces(mut self, faces: Faces, is_rank: impl Fn(usize) -> bool) -> Self {
        for (_, card) in self.cards.iter_mut().enumerate().filter(|(place, _)| is_rank(*place)) {
            *card = faces.value_of(*card);
        }
        self
    }

    /// The values of the cards.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The largest size.
    pub fn highest(&self) -> Card {
        self.cards.iter().map(|card| card.abs()).max().unwrap_or(0)
    }

    pub fn has_negative_card(&self) -> bool {
        self.cards.iter().any(|&card| card < 0)
    }

    pub fn ranks(&self) -> &[Card] {
        &self.ranks
    }

    /// The values in rising order, as a key that ignores the order and ranks of the cards.
    pub fn sorted(&self) -> Self {
        let mut cards = self.cards.clone();
        cards.sort_unstable();
        Self::plain(cards)
    }

    pub(super) fn reordered(&self, places: &[usize]) -> Self {
        let reorder = |cards: &[Card]| places.iter().map(|&place| cards[place]).collect();
        Self { cards: reorder(&self.cards), ranks: reorder(&self.ranks) }
    }

    /// Whether every card is from 1 to 13.
    pub fn is_from_deck(&self) -> bool {
        self.cards.iter().all(|card| (1..=13).contains(card))
    }
}

impl TryFrom<Vec<i32>> for Hand {
    type Error = PuzzleError;

    fn try_from(numbers: Vec<i32>) -> Result<Self, PuzzleError> {
        Self::new(&numbers)
    }
}

impl From<Hand> for Vec<Card> {
    fn from(hand: Hand) -> Self {
        hand.cards.to_vec()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards.iter().format(" ").fmt(f)
    }
}

/// A whole number from 1 to 9,999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct Target(u16);

impl Target {
    pub const STANDARD: Self = Self(24);
    pub const TEN: Self = Self(10);

    pub fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u32> for Target {
    type Error = PuzzleError;

    fn try_from(number: u32) -> Result<Self, PuzzleError> {
        match u16::try_from(number) {
            Ok(target @ 1..=MAX_TARGET) => Ok(Self(target)),
            _ => Err(PuzzleError::TargetOutOfRange),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Cards, and the number to make from them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) hand: Hand,
    pub(crate) terms: Terms,
}

impl Puzzle {
    /// Takes 2 to 7 cards from −100 to 100, and a target from 1 to 9,999.
    ///
    /// ```
    /// use make24::{Puzzle, PuzzleError};
    ///
    /// assert!(Puzzle::new(&[3, 3, 8, 8], 24).is_ok());
    /// assert!(Puzzle::new(&[3, 4, -6, 10], 24).is_ok());
    /// assert_eq!(Puzzle::new(&[24], 24), Err(PuzzleError::CardCount(1)));
    /// ```
    pub fn new(cards: &[i32], target: u32) -> Result<Self, PuzzleError> {
        let hand = Hand::new(cards)?;
        Ok(Terms { target: Target::try_from(target)?, ..Terms::STANDARD }.puzzle(hand))
    }

    /// The house rule that only these of `+ - * /` may be used.
    ///
    /// ```
    /// use make24::{Puzzle, Verdict, judge, solve};
    ///
    /// let puzzle = Puzzle::new(&[2, 4, 6, 12], 24)?.with_signs("+-")?;
    /// assert_eq!(solve(&puzzle).len(), 1);
    /// assert!(matches!(judge(&puzzle, "12*(6-4)/2"), Verdict::AgainstRules(_)));
    /// # Ok::<(), make24::PuzzleError>(())
    /// ```
    pub fn with_signs(mut self, signs: &str) -> Result<Self, PuzzleError> {
        let signs = Signs::try_from(signs.to_owned());
        self.terms.rules.signs = signs.map_err(|_| PuzzleError::NotSigns)?;
        Ok(self)
    }

    /// The house rule that no step may be a fraction or, unless a card is negative, below 0.
    ///
    /// ```
    /// use make24::{Puzzle, solve};
    ///
    /// assert!(solve(&Puzzle::new(&[3, 3, 8, 8], 24)?.with_whole_steps()).is_empty());
    /// # Ok::<(), make24::PuzzleError>(())
    /// ```
    #[must_use]
    pub fn with_whole_steps(mut self) -> Self {
        self.terms.rules.whole = true;
        self
    }

    /// For 24, with no house rules.
    pub(crate) fn standard(hand: Hand) -> Self {
        Terms::STANDARD.puzzle(hand)
    }

    /// The same cards and target, under other house rules.
    pub(crate) fn under(self, rules: HouseRules) -> Self {
        Terms { rules, ..self.terms }.puzzle(self.hand)
    }

    pub(crate) fn cards(&self) -> &[Card] {
        self.hand.cards()
    }

    /// Whether the difficulty model knows it: four cards of a real deck, for 24, with every sign.
    pub(crate) fn has_level(&self) -> bool {
        self.terms.have_levels_for(self.cards().len()) && self.hand.is_from_deck()
    }

    #[cfg(test)]
    pub(crate) fn of(cards: &[i32]) -> Self {
        Self::new(cards, 24).unwrap()
    }
}
