//! House rules in Own pace, whose hands come from the lessons. A rule is obeyed by stopping below
//! the first lesson that would break it. One that even the first lesson breaks is set aside.

use super::pace::rules_of;
use crate::cards::{HouseRules, Target};
use crate::course::Lesson;
use crate::game::House;

/// A house rule that the lessons' hands cannot obey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetAside {
    Target,
    CardCount,
    Signs,
    Deck,
}

const FIRST_LESSON: Lesson = Lesson::ALL[0];

pub(super) fn set_aside_by_lessons(house: House) -> Vec<SetAside> {
    let rules = house.terms.rules;
    let checks = [
        (SetAside::Target, house.terms.target == Target::STANDARD),
        (SetAside::CardCount, house.cards == House::default().cards),
        (SetAside::Signs, has_signs_for(rules, FIRST_LESSON)),
        (SetAside::Deck, has_cards_for(rules, FIRST_LESSON) && rules.is_within_standard_deck()),
    ];
    checks.into_iter().filter(|&(_, is_obeyed)| !is_obeyed).map(|(rule, _)| rule).collect()
}

/// The highest lesson that keeps all of `rules` that are not set aside.
pub(super) fn ceiling_under(rules: HouseRules) -> Lesson {
    let fits = |&lesson: &Lesson| {
        let keeps_signs = has_signs_for(rules, lesson) || !has_signs_for(rules, FIRST_LESSON);
        let keeps_deck = has_cards_for(rules, lesson) || !has_cards_for(rules, FIRST_LESSON);
        let keeps_whole_steps = rules_of(lesson).whole || !rules.whole;
        keeps_signs && keeps_deck && keeps_whole_steps
    };
    Lesson::ALL.iter().copied().take_while(fits).last().unwrap_or(FIRST_LESSON)
}

fn has_signs_for(rules: HouseRules, lesson: Lesson) -> bool {
    rules_of(lesson).signs.iter().all(|op| rules.signs.allows(op))
}

/// Whether every card that `lesson` deals is in the deck, and counts its rank there.
fn has_cards_for(rules: HouseRules, lesson: Lesson) -> bool {
    let is_in_deck =
        |rank| rules.deck.range().contains(&rank) && rules.faces.value_of(rank) == rank;
    rules_of(lesson).deck.range().all(is_in_deck)
}
