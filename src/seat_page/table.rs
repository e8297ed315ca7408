//! The page of a hand that the seat can still answer.

use super::Reader;
use crate::cards::{Card, Op, Puzzle, Suit, rank_letter, suits_for};
use crate::expr::Expr;
use crate::game::room::{Feedback, Turn};
use crate::game::{BadMerge, Reply};
use crate::net::messages::{Pile, SeatCards, Sign};
use crate::text::{Caution, Message, SeatPhrase, Tone};

impl Reader<'_> {
    pub(super) fn cards(self, turn: &Turn) -> SeatCards {
        let lang = self.lang;
        let puzzle = &turn.deal.puzzle;
        let sign =
            |op: Op| Sign { key: op.ascii(), symbol: op.typeset(), name: lang.sign(op).to_owned() };
        let hint = turn.standing_hint().filter(|_| turn.is_open());
        SeatCards {
            hand: turn.hand,
            cards: puzzle.hand.cards().to_vec(),
            ranks: puzzle.hand.ranks().to_vec(),
            target: puzzle.terms.target,
            rules: puzzle.terms.rules,
            piles: piles_of(puzzle, turn.piles.places(), turn.hides_values()),
            signs: puzzle.terms.rules.signs.iter().map(sign).collect(),
            finds: turn.finds().iter().map(Expr::to_string).collect(),
            is_open: turn.is_open(),
            hint: hint.map(|hint| lang.hint(puzzle, hint)).unwrap_or_default(),
            hint_cost: lang.hint_price(self.room.hint_price(turn)),
            begun: turn.deal.begun().map(Expr::to_string).unwrap_or_default(),
            picked: turn.piles.picked().filter(|_| turn.is_as_dealt()),
            hides_values: turn.hides_values(),
        }
    }

    /// The line under the cards.
    pub(super) fn feedback(self, turn: &Turn) -> Message {
        let lang = self.lang;
        let puzzle = &turn.deal.puzzle;
        let rules = puzzle.terms.rules;
        match (&turn.feedback, turn.finds().last()) {
            (Some(Feedback::Reply(reply)), _) if reply.false_step().is_some() => {
                lang.reply(puzzle, reply)
            }
            (Some(Feedback::Reply(Reply::Right(..))) | None, Some(find)) => {
                let challenge = lang.seat_phrase(SeatPhrase::FindAnotherWay);
                Tone::Good.says(lang.join(&lang.right(find).text, challenge))
            }
            (Some(Feedback::Reply(Reply::Found { .. })), Some(find)) => {
                let praise = lang.seat_phrase(SeatPhrase::AnotherWay);
                Tone::Good.says(lang.join(praise, &lang.method(find)))
            }
            (Some(Feedback::Reply(reply)), _) if turn.deal.exercise.is_some() => {
                lang.lesson_reply(puzzle, reply)
            }
            (Some(Feedback::Reply(reply)), _) => lang.reply(puzzle, reply),
            (Some(Feedback::BadMerge(BadMerge::DividesByZero)), _) => {
                lang.caution(&Caution::DividesByZero, rules)
            }
            (Some(Feedback::BadMerge(BadMerge::Breaks(step, breach))), _) => {
                lang.caution(&Caution::Breaks(step.clone(), *breach), rules)
            }
            (Some(Feedback::Missed(value)), _) => {
                Tone::Bad.says(lang.merged_to(*value, puzzle.terms.target))
            }
            (Some(Feedback::Hint(hint, retreat)), _) => {
                let retreat = retreat.map_or("", |retreat| lang.retreat(retreat));
                Tone::Hint.says(lang.join(retreat, &lang.hint(puzzle, hint)))
            }
            (Some(Feedback::LastHint(hint)), _) => {
                let note = lang.seat_phrase(SeatPhrase::LastHint);
                Tone::Hint.says(lang.join(&lang.hint(puzzle, hint), note))
            }
            (None, None) if let Some(hint) = turn.standing_hint() => {
                Tone::Hint.says(lang.hint(puzzle, hint))
            }
            (None, None) => {
                let prompt = lang.seat_phrase(SeatPhrase::HowToMerge);
                Tone::Quiet.says(lang.join(prompt, &lang.rules_in_brief(rules)))
            }
        }
    }
}

pub(super) fn piles_of(
    puzzle: &Puzzle,
    places: &[Option<Expr>],
    hides_values: bool,
) -> Vec<Option<Pile>> {
    let corners = puzzle.hand.ranks().iter().zip(suits_for(puzzle));
    let pile = |(pile, (&rank, suit)): (&Option<Expr>, (&Card, Option<Suit>))| {
        let pile = pile.as_ref()?;
        if hides_values && pile.card_count() > 1 {
            return Some(Pile { value: pile.to_string(), ..Pile::default() });
        }
        let step = pile.steps().last().map(|step| step.question());
        let suit = suit.filter(|_| step.is_none());
        let letter = rank_letter(rank.abs()).map_or(rank.abs().to_string(), str::to_owned);
        Some(Pile {
            value: pile.value().typeset(),
            corner: suit.map(|suit| letter + suit.pip()).unwrap_or_default(),
            is_red: suit.is_some_and(Suit::is_red),
            step: step.unwrap_or_default(),
        })
    };
    places.iter().zip(corners).map(pile).collect()
}
