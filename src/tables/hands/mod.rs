//! Finds the hand in a line, a row or a heading, and reads lists of hands.

mod answer_line;
mod bare;
mod dashes;
mod in_row;
mod list;
pub(super) mod question;
mod terms;
#[cfg(test)]
mod tests;

pub(super) use self::bare::is_row_number;
pub(crate) use self::list::{ListKind, ListReader};
pub(super) use self::question::holds_hand;
pub(super) use self::terms::read_target;
pub(crate) use self::terms::{read_faces, read_puzzle, read_signs};
