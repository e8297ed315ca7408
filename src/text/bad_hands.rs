//! Messages for a hand that cannot be parsed, or that exceeds a limit.

use std::fmt;

use super::problems::short;
use crate::cards::{MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, PuzzleError};
use crate::language::Lang;
use crate::parser::HandError;

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.limit(*self))
    }
}

impl std::error::Error for PuzzleError {}

impl Lang {
    pub(super) fn bad_hand(self, error: &HandError) -> String {
        match error {
            HandError::NotACard(word) => {
                let word = short(word);
                say!(
                    self,
                    "\"{word}\" is not a card. Cards are whole numbers from −{MAX_CARD} to {MAX_CARD}, or A, J, Q, K, with spaces or commas between.",
                    "“{word}”不是一张牌。牌是 −{MAX_CARD} 到 {MAX_CARD} 的整数或 A、J、Q、K，用空格或逗号隔开。"
                )
            }
            HandError::RunTogether(word) => {
                let word = short(word);
                say!(
                    self,
                    "\"{word}\" could be split into cards in more than one way. Put spaces between them, like 3 3 8 8.",
                    "“{word}”看不出是哪几张牌，请用空格隔开，例如 3 3 8 8。"
                )
            }
            HandError::TooLarge(word) => {
                format!("{}: {}", short(word), self.limit(PuzzleError::CardTooLarge))
            }
            HandError::Limit(error) => self.limit(*error),
        }
    }

    pub(super) fn limit(self, error: PuzzleError) -> String {
        match error {
            PuzzleError::CardCount(count) => say!(
                self,
                "A hand has {MIN_CARDS} to {MAX_CARDS} cards, and this one has {count}.",
                "一手牌须有 {MIN_CARDS} 到 {MAX_CARDS} 张，这里有 {count} 张。"
            ),
            PuzzleError::CardTooLarge => {
                say!(
                    self,
                    "A card is from −{MAX_CARD} to {MAX_CARD}.",
                    "一张牌须在 −{MAX_CARD} 到 {MAX_CARD} 之间。"
                )
            }
            PuzzleError::NotSigns => say!(
                self,
                "The signs are one or more of + - * /.",
                "运算符号须是 + - * / 中的一个或几个。"
            ),
            PuzzleError::TargetOutOfRange => say!(
                self,
                "The target is a whole number from 1 to {MAX_TARGET}.",
                "目标数须是 1 到 {MAX_TARGET} 的整数。"
            ),
        }
    }
}
