//! The text of My cards, where the player enters a hand of their own.

use super::{Message, Tone};
use crate::cards::{Puzzle, PuzzleError};
use crate::coach::Hint;
use crate::expr::Expr;
use crate::game::{GAME_CARDS, OwnHand, OwnHandError, Reply};
use crate::language::Lang;

impl Lang {
    pub(crate) fn own_hand_error(self, error: &OwnHandError) -> String {
        let most = GAME_CARDS.end();
        match error {
            OwnHandError::Unreadable(error) => self.bad_hand(error),
            OwnHandError::BadTarget => self.limit(PuzzleError::TargetOutOfRange),
            OwnHandError::TooFewCards => {
                say!(self, "Give two cards or more, like 3 3 8 8.", "至少要两张牌，例如 3 3 8 8。")
            }
            OwnHandError::TooManyCards => say!(
                self,
                "The table holds {most} cards. For more, run make24 solve.",
                "桌上最多放 {most} 张牌，更多的牌请用 make24 solve。"
            ),
        }
    }

    /// Like [`Self::reply`], but with no word of times or scores.
    pub(crate) fn own_reply(self, hand: &OwnHand, reply: &Reply) -> Message {
        match (reply, hand.attempt.finds().last()) {
            (Reply::Right(_, None), Some(answer)) => self.right(answer),
            (Reply::Right(_, step), _) => {
                Tone::Good.says(self.but_for(self.pick("Right!", "答对了！"), step.as_deref()))
            }
            (Reply::Hint(Hint::Answer(answer)), _) => {
                Tone::Hint.says(say!(self, "The answer is {answer}.", "答案是 {answer}。"))
            }
            (Reply::Revealed, _) => {
                Tone::Quiet.says(say!(self, "Here is every solution.", "下面是全部解法。"))
            }
            (Reply::AlwaysSolvable, _) => {
                Tone::Caution.says(say!(self, "These cards can be solved.", "这手牌有解。"))
            }
            (Reply::Impossible { .. }, _) if let Some(whole) = &hand.nearest_whole => {
                let verdict = self.reply(&hand.deal.puzzle, reply);
                let value = whole.value().typeset();
                let whole = say!(
                    self,
                    "The nearest whole number is {whole} = {value}.",
                    "整数里最接近的是 {whole} = {value}。"
                );
                verdict.tone.says(self.join(&verdict.text, &whole))
            }
            _ => self.reply(&hand.deal.puzzle, reply),
        }
    }

    pub(super) fn impossible(self, puzzle: &Puzzle, nearest: Option<&Expr>) -> Message {
        let target = puzzle.terms.target;
        let verdict = match puzzle.terms.rules.is_standard() {
            true => say!(self, "These cards cannot make {target}.", "这手牌算不出 {target}。"),
            false => say!(
                self,
                "By your house rules these cards cannot make {target}.",
                "按自定规则，这手牌算不出 {target}。"
            ),
        };
        let nearest = nearest.map(|expr| {
            let value = expr.value().typeset();
            say!(self, "The nearest is {expr} = {value}.", "最接近的是 {expr} = {value}。")
        });
        Tone::Caution.says(self.join(&verdict, &nearest.unwrap_or_default()))
    }

    pub(crate) fn those_are_cards_in_words(self) -> String {
        self.those_are_cards(self.pick("type cards before them", "在前面加上“我的牌”"))
    }

    /// For cards typed in place of an answer. `key` is what to press or type.
    pub(super) fn those_are_cards(self, key: &str) -> String {
        say!(
            self,
            "An answer needs signs. To play these cards in My cards: {key}.",
            "算式里要有运算符号。想在“我的牌”里算这手牌：{key}。"
        )
    }
}
