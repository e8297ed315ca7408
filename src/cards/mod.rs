//! What is dealt: a hand of cards, the target to make from it, and the house rules to keep.

mod deck;
mod house_rules;
mod puzzle;
mod random;
mod signs;
mod terms;

pub(crate) use deck::{
    LETTERS, Suit, deal, every_hand, hand_of, is_surveyed_by_sample, rank_letter, suits_after,
    suits_for, survey, whole_pack,
};
pub(crate) use house_rules::{Faces, HouseRules, Preset, Ranks};
pub(crate) use puzzle::{Card, Hand, MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Target};
pub use puzzle::{Puzzle, PuzzleError};
pub(crate) use random::Random;
pub(crate) use signs::{Op, Signs};
pub(crate) use terms::Terms;
