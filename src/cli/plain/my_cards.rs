//! My cards, line by line. The game waits meanwhile, with its clock stopped.

use std::io;
use std::ops::ControlFlow;

use super::input::{Input, Typed};
use super::request::PlainRequest;
use super::{Plain, point_at_fault};
use crate::cli::solve::worked;
use crate::game::{Move, OwnHand};
use crate::session::Playable;
use crate::text::Label;

impl Plain<'_> {
    /// Starts on `cards`, if there are any. `Break` means that the player has quit the game.
    pub(super) fn my_cards(&mut self, cards: &str, input: &Input) -> io::Result<ControlFlow<()>> {
        let lang = self.session.lang;
        self.console.lines(["", lang.label(Label::MyCardsWords)])?;
        let mut hand = if cards.is_empty() { None } else { self.deal_own(cards)? };
        loop {
            self.prompt()?;
            let Typed::Line { row, .. } = input.next(None)? else {
                return Ok(ControlFlow::Break(()));
            };
            let is_new_hand = |text: &str, open: Option<&OwnHand>| {
                open.is_none_or(|open| OwnHand::is_spelt_by(text, &open.deal.puzzle))
            };
            match (PlainRequest::from_row(&row), &mut hand) {
                (Some(PlainRequest::Quit), _) => return Ok(ControlFlow::Break(())),
                (Some(PlainRequest::Back), _) => break,
                (Some(PlainRequest::MyCards(cards)), _) => hand = self.deal_own(&cards)?,
                (Some(PlainRequest::Play(Move::Answer(cards))), open)
                    if is_new_hand(&cards, open.as_ref()) =>
                {
                    hand = self.deal_own(&cards)?;
                }
                (Some(PlainRequest::Play(action)), Some(open)) if action != Move::Skip => {
                    self.play_own(open, &action)?;
                    hand.take_if(|hand| !hand.attempt.is_open());
                }
                _ => self.console.line(lang.label(Label::MyCardsWords))?,
            }
        }
        self.tick(false);
        self.show_hand().map(ControlFlow::Continue)
    }

    fn deal_own(&mut self, cards: &str) -> io::Result<Option<OwnHand>> {
        let lang = self.session.lang;
        let hand = OwnHand::read(cards, self.alone.setup().filter.house);
        self.console.line(&match &hand {
            Ok(hand) => lang.hand_to_make(&hand.deal.puzzle),
            Err(error) => lang.own_hand_error(error),
        })?;
        Ok(hand.ok())
    }

    fn play_own(&mut self, hand: &mut OwnHand, action: &Move) -> io::Result<()> {
        let Some(reply) = hand.play(action, self.session) else { return Ok(()) };
        self.console.line(&self.session.lang.own_reply(hand, &reply).text)?;
        point_at_fault(&reply, self.console)?;
        if !hand.attempt.is_open() {
            worked(&hand.deal.solutions, &[], self.console)?;
        }
        Ok(())
    }
}
