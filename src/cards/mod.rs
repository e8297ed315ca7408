//! What is dealt: a hand of cards, and the target to make from it.

mod deck;
mod puzzle;

pub(crate) use deck::{Dice, Suit, every_hand, suits_for};
pub(crate) use puzzle::{Card, Hand, MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Target};
pub use puzzle::{Puzzle, PuzzleError};
