//! How the numbers of an answer differ from the cards.

use itertools::Itertools;

use super::quote;
use crate::cards::{Card, Puzzle};
use crate::expr::{Op, Value};
use crate::judge::{CardError, MinusSlip, Misstated, WorkingError};
use crate::language::Lang;
use crate::parser::text_at;

impl Lang {
    pub(super) fn wrong_cards(self, puzzle: &Puzzle, error: &CardError, text: &str) -> String {
        let spot = quote(&text_at(text, &error.span().unwrap_or_default()));
        // A false result is the first thing to mend, even if it looks like a card without its
        // minus.
        let is_misled = error.working.as_ref().is_some_and(|working| working.misstated.is_some());
        if let Some(slip) = error.minus.as_deref().filter(|_| !is_misled || error.extra.is_none()) {
            return self.minus_slip(slip, &spot);
        }
        let Some(working) = &error.working else {
            return self.wrong_cards_in_expression(puzzle, error, &spot);
        };
        let WorkingError { table, is_used_up, misstated } = &**working;
        let results = table.len().saturating_sub(error.unused.len());
        let table = table.iter().map(|value| value.typeset()).join(self.pick(", ", "、"));
        let said = match error.extra {
            Some(_) if *is_used_up && misstated.is_none() => say!(
                self,
                "{spot} is used up. This step can use {table}.",
                "{spot} 已经用过了。这一步能用的数是 {table}。"
            ),
            Some(_) => say!(
                self,
                "There is no {spot} to use. This step can use {table}.",
                "没有 {spot} 可用。这一步能用的数是 {table}。"
            ),
            None if results <= 1 && !error.unused.is_empty() => {
                self.wrong_cards_in_expression(puzzle, error, &spot)
            }
            None => say!(
                self,
                "Keep going until one number is left. Still to join: {table}.",
                "还没算完，最后只能剩一个数。现在还有：{table}。"
            ),
        };
        match misstated {
            Some(misstated) => self.join(&self.misstated(misstated, text), &said),
            None => said,
        }
    }

    fn minus_slip(self, slip: &MinusSlip, spot: &str) -> String {
        match *slip {
            MinusSlip::LeftOff { card, number_before, sign_before } => {
                let card = Value::card(card).typeset();
                let number = match number_before {
                    Some(number @ 0..) => number.to_string(),
                    Some(number) => format!("(−{})", number.unsigned_abs()),
                    None => String::new(),
                };
                // Taking −6 away is what adds 6.
                let sign = sign_before.map(|op| if op == Op::Add { Op::Sub } else { op }.typeset());
                let written = format!("{number}{}({card})", String::from_iter(sign));
                say!(
                    self,
                    "{spot} was not dealt. The card is {card}: write {written}.",
                    "没有 {spot} 这张牌。这张牌是 {card}，要写成 {written}。"
                )
            }
            MinusSlip::TurnsRound { card: Some(card), .. } => say!(
                self,
                "−{card} was not dealt. The card is {card}, and no minus may just turn it round.",
                "没有 −{card} 这张牌。这张牌是 {card}，不能添上负号变成它的相反数。"
            ),
            MinusSlip::TurnsRound { card: None, .. } => say!(
                self,
                "The minus of {spot} only turns a number round. A minus must be a card's own, or take one number from another.",
                "{spot} 的负号只是取了相反数。“−”要么是牌自带的负号，要么是两个数相减。"
            ),
        }
    }

    fn misstated(self, misstated: &Misstated, text: &str) -> String {
        let step = quote(&text_at(text, &misstated.step));
        let value = misstated.value.typeset();
        match misstated.quoted_from(text) {
            Some(false_step) => self.false_step(&false_step),
            None => say!(self, "{step} is {value}.", "{step} 等于 {value}。"),
        }
    }

    fn wrong_cards_in_expression(self, puzzle: &Puzzle, error: &CardError, spot: &str) -> String {
        let unused = error
            .unused
            .iter()
            .map(|&card| Value::card(card).typeset())
            .join(self.pick(", ", "、"));
        let Some((number, _)) = error.extra else {
            return say!(
                self,
                "Use every card once. Still to use: {unused}.",
                "每张牌都要用一次，还没用到：{unused}。"
            );
        };
        let dealt = puzzle.cards().iter().filter(|&&card| i32::from(card) == number).count();
        let joined = |pair: Vec<&Card>| pair.iter().join("") == number.to_string();
        let said = match dealt {
            0 if error.unused.iter().permutations(2).any(joined) => say!(
                self,
                "{spot} was not dealt: cards do not join into one number.",
                "没有 {spot} 这张牌：两张牌不能拼成一个数。"
            ),
            0 => say!(self, "{spot} was not dealt.", "没有 {spot} 这张牌。"),
            1 => say!(
                self,
                "{spot} is used twice, but there is only one.",
                "{spot} 只有一张，不能重复使用。"
            ),
            _ => say!(
                self,
                "{spot} is used too often: there are only {dealt}.",
                "{spot} 只有 {dealt} 张，用多了。"
            ),
        };
        let fix = if unused.is_empty() {
            say!(self, "Take it out.", "请去掉它。")
        } else {
            say!(self, "Still to use: {unused}.", "还没用到：{unused}。")
        };
        self.join(&said, &fix)
    }
}
