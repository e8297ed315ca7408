//! House rules: the deck, what the face cards count, the signs, whole steps, and red
//! cards that are negative.

use std::fmt;
use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Card, Signs, Target, Terms};

pub(crate) const JACK: Card = 11;
pub(crate) const KING: Card = 13;
/// The highest rank that a deck may have.
pub(crate) const MAX_RANK: Card = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct HouseRules {
    /// The ranks that are dealt. A hand given with `--hand` may have others.
    pub deck: Ranks,
    pub faces: Faces,
    pub signs: Signs,
    /// Every step, as written, is a whole number. It is also 0 or more, unless the hand has a
    /// negative card.
    pub whole: bool,
    /// Hearts and diamonds are negative.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub red_negative: bool,
}

impl HouseRules {
    pub const STANDARD: Self = Self {
        deck: Ranks::FULL,
        faces: Faces::Ranked,
        signs: Signs::ALL,
        whole: false,
        red_negative: false,
    };

    pub fn is_standard(&self) -> bool {
        *self == Self::STANDARD
    }

    /// Whether the deck has no negative card, and none above a king.
    pub fn is_within_standard_deck(&self) -> bool {
        !self.red_negative && self.deck.high <= KING
    }

    /// The same rules, less what takes the deck beyond the standard one.
    pub fn within_standard_deck(self) -> Self {
        let deck = if self.deck.high <= KING { self.deck } else { Ranks::FULL };
        Self { deck, red_negative: false, ..self }
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// The ranks that a deck holds, four cards of each, within 0 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u32; 2]", into = "[u32; 2]")]
pub(crate) struct Ranks {
    low: Card,
    high: Card,
}

impl Ranks {
    pub const FULL: Self = Self { low: 1, high: KING };
    pub const ONE_TO_TEN: Self = Self { low: 1, high: 10 };
    pub const DIGITS: Self = Self { low: 0, high: 9 };

    pub fn new(low: u32, high: u32) -> Option<Self> {
        (low <= high && high <= MAX_RANK as u32)
            .then_some(Self { low: low as Card, high: high as Card })
    }

    pub fn range(self) -> RangeInclusive<Card> {
        self.low..=self.high
    }
}

impl From<Ranks> for [u32; 2] {
    fn from(ranks: Ranks) -> Self {
        [ranks.low as u32, ranks.high as u32]
    }
}

impl TryFrom<[u32; 2]> for Ranks {
    type Error = &'static str;

    fn try_from([low, high]: [u32; 2]) -> Result<Self, Self::Error> {
        Self::new(low, high).ok_or("not ranks of a deck")
    }
}

/// As `--deck` takes it: `1-10`.
impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.low, self.high)
    }
}

/// What J, Q and K count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Faces {
    /// 11, 12 and 13.
    Ranked,
    Ten,
    One,
}

impl Faces {
    /// The value of J, Q and K, if all three have the same one.
    pub fn shared_value(self) -> Option<Card> {
        match self {
            Self::Ranked => None,
            Self::Ten => Some(10),
            Self::One => Some(1),
        }
    }

    pub fn value_of(self, rank: Card) -> Card {
        let is_face = (JACK..=KING).contains(&rank.abs());
        self.shared_value().filter(|_| is_face).map_or(rank, |size| size * rank.signum())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Preset {
    Standard,
    School,
    Junior,
    #[value(name = "make-10")]
    MakeTen,
}

impl Preset {
    pub fn rules(self) -> HouseRules {
        let school = HouseRules { deck: Ranks::ONE_TO_TEN, whole: true, ..HouseRules::STANDARD };
        match self {
            Self::Standard => HouseRules::STANDARD,
            Self::School => school,
            Self::Junior => HouseRules { signs: Signs::ADD_AND_SUBTRACT, ..school },
            Self::MakeTen => HouseRules { deck: Ranks::DIGITS, ..HouseRules::STANDARD },
        }
    }

    pub fn terms(self) -> Terms {
        let target = if self == Self::MakeTen { Target::TEN } else { Target::STANDARD };
        Terms { rules: self.rules(), target }
    }
}
