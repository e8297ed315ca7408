//! My cards: a hand that the player enters, to try with no score, no clock and no limit on tries.

use std::time::Duration;

use super::{Attempt, Deal, GAME_CARDS, House, Mode, Move, Origin, Outcome, Reply, Rules};
use crate::cards::{Hand, Puzzle, Terms};
use crate::expr::{Expr, Value};
use crate::judge::judge;
use crate::parser::{HandError, card_count, plain_word, read_hand_under, spaced_out};
use crate::solver::nearest;

#[derive(Debug)]
pub(crate) struct OwnHand {
    pub deal: Deal,
    pub attempt: Attempt,
    /// Set once the hand is found to be impossible, if the nearest value is a fraction.
    pub nearest_whole: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OwnHandError {
    Unreadable(HandError),
    TooFewCards,
    TooManyCards,
    BadTarget,
}

impl OwnHand {
    /// Whether `text` is only cards, such as `3 3 8 8` or `3388`, and so is no answer to `puzzle`.
    /// Brackets and `、` can set cards apart, but in an answer they multiply and divide, and
    /// `30 -1 -2 -3` is an answer if those are the puzzle's cards.
    pub fn is_spelt_by(text: &str, puzzle: &Puzzle) -> bool {
        card_count(&spaced_out(text, puzzle.cards().len())) >= *GAME_CARDS.start()
            && !plain_word(text).contains(['(', '、'])
            && judge(puzzle, text).expr().is_none()
    }

    /// The cards of `8 2 = 6`, and its target if it has one.
    pub fn split(text: &str) -> (&str, Option<&str>) {
        text.split_once(['=', '＝', '→']).map_or((text, None), |(cards, to)| (cards, Some(to)))
    }

    /// `usual`, with the target that `text` ends on, if it has one.
    pub fn terms_of(text: &str, usual: Terms) -> Result<Terms, OwnHandError> {
        let Some(target) = Self::split(text).1 else { return Ok(usual) };
        let target = plain_word(target).parse::<u32>().ok().and_then(|it| it.try_into().ok());
        Ok(Terms { target: target.ok_or(OwnHandError::BadTarget)?, ..usual })
    }

    pub fn read(text: &str, house: House) -> Result<Self, OwnHandError> {
        let terms = Self::terms_of(text, house.terms)?;
        let text = &spaced_out(Self::split(text).0, house.cards);
        match card_count(text) {
            count if count > *GAME_CARDS.end() => Err(OwnHandError::TooManyCards),
            count if count == 1 || text.trim().is_empty() => Err(OwnHandError::TooFewCards),
            _ => read_hand_under(text, terms.rules)
                .map(|hand| Self::new(hand, terms))
                .map_err(OwnHandError::Unreadable),
        }
    }

    fn new(hand: Hand, terms: Terms) -> Self {
        let attempt = Attempt::new(Rules { tries: None, ..Mode::Train.rules() });
        Self { deal: Deal::new(terms.puzzle(hand), Origin::Given), attempt, nearest_whole: None }
    }

    /// A hand with no solution says so when the player asks for a hint or for the solutions.
    pub fn reply_to(&mut self, action: &Move) -> Option<Reply> {
        let is_asking = matches!(action, Move::Hint(_) | Move::Reveal | Move::NoSolution);
        if is_asking && self.deal.solutions.is_empty() {
            self.attempt.end(Outcome::Revealed, Duration::ZERO);
            let puzzle = &self.deal.puzzle;
            let any = nearest(puzzle, |_| true);
            if any.as_ref().is_some_and(|expr| !expr.value().is_whole()) {
                self.nearest_whole = nearest(puzzle, Value::is_whole);
            }
            return Some(Reply::Impossible { nearest: any });
        }
        self.attempt.play(&self.deal, action, Duration::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Preset;

    #[test]
    fn no_answer_is_taken_for_a_hand() {
        let is_hand = |text| OwnHand::is_spelt_by(text, &Puzzle::of(&[30, 1, 2, 3]));
        let hands = ["3 3 8 8", "a，5，5，K", "１ ２ ３", "3388", "3 4 -6 10", "-1 -2 -3 -4"];
        assert!(hands.into_iter().all(is_hand));
        let answers =
            ["(1)(2)(3)(4)", "【1】【2】【3】【4】", "96、2、2、1", "1+2 3 4", "q", "30 -1 -2 -3"];
        assert!(!answers.into_iter().any(is_hand));
    }

    #[test]
    fn an_impossible_hand_gives_the_nearest_value_that_the_rules_allow() {
        for (cards, preset, value) in [
            ("1 1 1 1", Preset::Standard, "4"),
            ("1 1 5 9", Preset::Standard, "23"),
            ("3 4 6 7", Preset::Standard, "171/7"),
            ("3 3 8 8", Preset::School, "25"),
            ("-1 3 4 6", Preset::School, "23"),
            ("1111", Preset::Standard, "4"),
            ("K K", Preset::Standard, "26"),
        ] {
            let mut hand = OwnHand::read(cards, preset.into()).unwrap();
            let Some(Reply::Impossible { nearest: Some(nearest) }) = hand.reply_to(&Move::Reveal)
            else {
                panic!("{cards}")
            };
            assert_eq!(nearest.value().to_string(), value, "{cards}");
            assert!(nearest.keeps(&preset.rules()) && !hand.attempt.is_open());
        }
    }
}
