//! Text as people type it: answers into trees, and hands into cards.

mod error;
mod grammar;
mod hand;
mod lexer;
mod spelling;
mod syntax;

pub use error::SyntaxError;
pub(crate) use error::{Fault, MAX_DEPTH, MAX_LENGTH, Span};
pub(crate) use grammar::{parse, parse_start};
pub(crate) use hand::{HandError, looks_like_cards, read_hand, read_hand_counting};
pub(crate) use lexer::{numbers_in, sign_for};
pub(crate) use spelling::{is_invisible, plain_word};
pub(crate) use syntax::{Piece, Reading, ZeroDivisor};

#[cfg(test)]
mod tests;
