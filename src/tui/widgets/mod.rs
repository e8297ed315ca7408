//! The pieces that screens are made of.

mod answer_box;
mod card;
mod digits;
mod hand_row;
mod key_bar;
mod message;
mod score_bar;
mod solutions;

pub(super) use answer_box::draw_input;
pub(super) use card::{CardFace, CardSize, CardState};
pub(super) use hand_row::hand_row;
pub(super) use key_bar::KeyBar;
pub(super) use message::message_lines;
pub(super) use score_bar::{meter, score_bar};
pub(super) use solutions::{SolutionList, Solutions};
