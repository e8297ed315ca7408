//! The words that a player may submit in place of an answer. Those of both languages work in
//! either.

use crate::game::Move;
use crate::parser::plain_word;

impl Move {
    /// What a submitted text means, if it is not blank.
    pub fn from_text(text: &str) -> Option<Self> {
        match plain_word(text).as_str() {
            "" => None,
            "q" => Some(Self::Reveal),
            "none" | "no solution" | "无解" | "無解" => Some(Self::NoSolution),
            _ => Some(Self::Answer(text.to_owned())),
        }
    }
}
