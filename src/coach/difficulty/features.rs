//! The features of a route, which are the inputs of the difficulty model.

use enum_map::{Enum, EnumMap};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::routes::{Route, RouteStep, each_route};
use crate::cards::{Card, Puzzle};
use crate::expr::{Op, Value};

/// A feature that measures a number n uses ln(1 + n). The "early" steps are those that are not
/// idle, except the last of them.
#[derive(Clone, Copy, Debug, Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Feature {
    Base,
    // The hand.
    Aces,
    FaceCards,
    /// The number of distinct factors of 24 among the cards. Each suggests a product to try.
    FactorCards,
    // Any step.
    /// The log of [`RouteStep::chances`].
    Chances,
    TimesOne,
    EqualOperands,
    /// A step of `+ −` is followed by one of `× ÷`, or the reverse.
    SwitchOfChain,
    LargerAddend,
    SmallerAddend,
    LargerFactor,
    SmallerFactor,
    Minuend,
    Dividend,
    // The first step.
    FirstAdds,
    FirstSubtracts,
    FirstUsesLargestCard,
    FirstUsesSmallestCard,
    // Early steps.
    DividesEquals,
    MakesOne,
    #[serde(rename = "makes_factor_of_24")]
    MakesFactorOf24,
    MakesOdd,
    /// The result equals a number that is still on the table.
    MakesTwin,
    MakesFraction,
    #[serde(rename = "goes_past_36")]
    GoesPast36,
    // The last step that is not idle.
    LastAdds,
    LastSubtracts,
    LastJoinsOddNumbers,
    LastMultipliesTwoResults,
    /// The number that is added to or taken from a product.
    Adjustment,
}

pub(super) type Features = EnumMap<Feature, f64>;

const FACTORS_OF_24: [Card; 6] = [2, 3, 4, 6, 8, 12];

pub(super) fn of_each_route(puzzle: &Puzzle) -> Vec<Features> {
    let mut all = Vec::new();
    each_route(puzzle, &mut |route| all.push(of_route(puzzle.cards(), route)));
    all
}

fn of_route(cards: &[Card], route: &Route) -> Features {
    let mut tally = Tally::default();
    tally.hand(cards);
    let working = route.iter().filter(|step| !is_idle(step)).collect_vec();
    for step in route {
        tally.add(Feature::Chances, (step.chances as f64).ln());
        tally.note(Feature::TimesOne, is_idle(step) && matches!(step.op, Op::Mul | Op::Div));
    }
    if let Some(first) = route.first() {
        tally.first(first, cards);
    }
    if let Some((last, early)) = working.split_last() {
        early.iter().for_each(|step| tally.early(step));
        tally.last(last, early.iter().any(|step| step.op == Op::Mul));
    }
    for (step, next) in working.iter().tuple_windows() {
        tally.note(Feature::SwitchOfChain, step.op.chain() != next.op.chain());
    }
    tally.0
}

fn is_idle(step: &RouteStep) -> bool {
    step.right == step.op.chain().idle() || (step.op == Op::Mul && step.left == Value::ONE)
}

fn cancels(step: &RouteStep) -> bool {
    step.op.is_inverse() && step.left == step.right
}

fn log_size(value: Value) -> f64 {
    value.approximate().ln_1p()
}

fn is_odd(value: Value) -> bool {
    value.to_whole().is_none_or(|whole| whole % 2 == 1)
}

#[derive(Default)]
struct Tally(Features);

impl Tally {
    fn add(&mut self, feature: Feature, amount: f64) {
        self.0[feature] += amount;
    }

    fn note(&mut self, feature: Feature, holds: bool) {
        self.add(feature, f64::from(holds));
    }

    fn hand(&mut self, cards: &[Card]) {
        self.note(Feature::Base, true);
        for &card in cards {
            self.note(Feature::Aces, card == 1);
            self.note(Feature::FaceCards, card > 10);
        }
        for factor in FACTORS_OF_24 {
            self.note(Feature::FactorCards, cards.contains(&factor));
        }
    }

    fn first(&mut self, step: &RouteStep, cards: &[Card]) {
        let uses = |card: Option<&Card>| {
            card.is_some_and(|&card| [step.left, step.right].contains(&Value::card(card)))
        };
        self.note(Feature::FirstAdds, step.op == Op::Add);
        self.note(Feature::FirstSubtracts, step.op == Op::Sub && !cancels(step));
        self.note(Feature::FirstUsesLargestCard, uses(cards.iter().max()));
        self.note(Feature::FirstUsesSmallestCard, uses(cards.iter().min()));
    }

    fn operands(&mut self, step: &RouteStep) {
        let larger = log_size(step.left.max(step.right));
        let smaller = log_size(step.left.min(step.right));
        self.note(Feature::EqualOperands, step.left == step.right);
        match step.op {
            Op::Add => {
                self.add(Feature::LargerAddend, larger);
                self.add(Feature::SmallerAddend, smaller);
            }
            Op::Mul => {
                self.add(Feature::LargerFactor, larger);
                self.add(Feature::SmallerFactor, smaller);
            }
            Op::Sub => self.add(Feature::Minuend, larger),
            Op::Div => self.add(Feature::Dividend, larger),
        }
    }

    fn early(&mut self, step: &RouteStep) {
        if cancels(step) {
            return self.note(Feature::DividesEquals, step.op == Op::Div);
        }
        self.operands(step);
        let result = step.result;
        self.note(Feature::MakesFraction, !result.is_whole());
        self.note(Feature::MakesOne, result == Value::ONE);
        self.note(Feature::MakesFactorOf24, FACTORS_OF_24.map(Value::card).contains(&result));
        self.note(Feature::MakesOdd, result.is_whole() && is_odd(result));
        self.note(Feature::MakesTwin, step.finds_twin);
        self.note(Feature::GoesPast36, result > Value::whole(36));
    }

    fn last(&mut self, step: &RouteStep, follows_product: bool) {
        self.operands(step);
        let adjusts = matches!(step.op, Op::Add | Op::Sub);
        self.note(Feature::LastAdds, step.op == Op::Add);
        self.note(Feature::LastSubtracts, step.op == Op::Sub);
        self.note(Feature::LastJoinsOddNumbers, adjusts && is_odd(step.left));
        self.note(Feature::LastMultipliesTwoResults, step.op == Op::Mul && step.joins_two_results);
        if adjusts && follows_product {
            self.add(Feature::Adjustment, log_size(step.right));
        }
    }
}
