//! Text as people type it: answers into trees, and hands into cards.

mod error;
mod grammar;
mod hand;
mod lexer;
mod spelling;
mod step;
mod syntax;
mod working;

pub use error::SyntaxError;
pub(crate) use error::{Fault, MAX_DEPTH, MAX_LENGTH, Span, text_at};
pub(crate) use hand::{
    HandError, card_count, looks_like_cards, read_hand, read_hand_under, spaced_out, whole_number,
};
pub(crate) use lexer::{has_arithmetic, numbers_in, sign_for};
pub(crate) use spelling::{is_invisible, plain_word};
pub(crate) use step::{Numeral, WrittenStep};
pub(crate) use syntax::{Piece, Reading, ZeroDivisor};
pub(crate) use working::{Clause, ClauseReading, Stated, TextState, parse, with_brackets_closed};

#[cfg(test)]
mod tests;
