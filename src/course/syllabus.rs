//! What the course teaches, as data. Its words are in `text`.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::cards::{Card, HouseRules, Preset, Puzzle};
use crate::coach::{Method, Technique, deciding_step};
use crate::expr::{Chain, Expr, Op, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Adding,
    FactorPairs,
    Adjusting,
    Dividing,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Adding, Self::FactorPairs, Self::Adjusting, Self::Dividing];

    /// All its lessons have the same rules, so the rules do not betray the method in a mixed test.
    pub fn rules(self) -> HouseRules {
        match self {
            Self::Adding => Preset::Junior.rules(),
            Self::FactorPairs | Self::Adjusting => Preset::School.rules(),
            Self::Dividing => HouseRules::STANDARD,
        }
    }
}

/// Saved records hold these numbers, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub(crate) enum Lesson {
    TwoCards = 1,
    ThreeCards = 2,
    FourCards = 3,
    FindPartner = 4,
    BuildPartner = 5,
    BuildBoth = 6,
    OneOrZero = 7,
    MultiplyAdd = 8,
    Overshoot = 9,
    DivideAdjust = 10,
    DivideDown = 11,
    TimesFraction = 12,
    OverFraction = 13,
}

/// One lesson's row of the syllabus.
pub(super) struct SyllabusRow {
    pub stage: Stage,
    /// The worked example. The lesson deals hands of as many cards.
    pub example: &'static str,
    pub ranks: RangeInclusive<Card>,
    pub targets: RangeInclusive<u32>,
    /// Whether an answer is by the lesson's method.
    pub fits: fn(&Expr) -> bool,
    /// Whether an answer that fits is a clear case of the method, so that its hand may be dealt.
    /// The lesson's idea must be true of every such answer.
    pub is_plain: fn(&Expr) -> bool,
    /// Whether a hand that the method does not solve is dealt too, given its simplest solution.
    /// Without such hands, some lessons could be passed by one pattern and no arithmetic.
    pub is_decoy: fn(&Puzzle, &Expr) -> bool,
}

impl Lesson {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The lesson to offer to a player who keeps missing hands of a technique.
    pub fn for_technique(technique: Technique) -> Self {
        match technique {
            Technique::AddUp => Self::FourCards,
            Technique::FactorPair => Self::FindPartner,
            Technique::CancelPair | Technique::MakeOne | Technique::MakeZero => Self::OneOrZero,
            Technique::MultiplyAdjust => Self::MultiplyAdd,
            Technique::Overshoot => Self::Overshoot,
            Technique::DivideAdjust => Self::DivideAdjust,
            Technique::DivideDown => Self::DivideDown,
            Technique::Fraction => Self::TimesFraction,
        }
    }

    pub(super) fn row(self) -> SyllabusRow {
        use Stage::{Adding, Adjusting, Dividing, FactorPairs};
        let usual = |stage, example, fits| SyllabusRow {
            stage,
            example,
            ranks: 1..=10,
            targets: 24..=24,
            fits,
            is_plain: |way| avoids(way, &[Op::Div]),
            is_decoy: |_, _| false,
        };
        match self {
            Self::TwoCards => {
                SyllabusRow { ranks: 1..=9, targets: 2..=10, ..usual(Adding, "7-3", only_sums) }
            }
            Self::ThreeCards => {
                SyllabusRow { ranks: 1..=9, targets: 10..=10, ..usual(Adding, "7+5-2", only_sums) }
            }
            Self::FourCards => SyllabusRow {
                is_decoy: |_, way| !takes_away(way),
                ..usual(Adding, "10+9+8-3", |e| only_sums(e) && takes_away(e))
            },
            Self::FindPartner => usual(FactorPairs, "(1+2)*8", |e| built_factors(e).is_some()),
            Self::BuildPartner => {
                usual(FactorPairs, "(2+7-5)*6", |e| built_factors(e).is_some_and(|built| built < 2))
            }
            Self::BuildBoth => usual(FactorPairs, "(1+2)*(1+7)", |e| built_factors(e) == Some(2)),
            Self::OneOrZero => SyllabusRow {
                is_decoy: |puzzle, way| {
                    has_factor_pair(puzzle)
                        && built_factors(way).is_some()
                        && avoids(way, &[Op::Div])
                },
                ..usual(Adjusting, "4*6*(8-7)", |e| {
                    matches!(Method::of(e), Method::CancelPair(_) | Method::Spare(_))
                })
            },
            Self::MultiplyAdd => SyllabusRow {
                is_plain: |way| avoids(way, &[Op::Sub, Op::Div]) && adjusts_from(way, 15..=23),
                ..usual(Adjusting, "3*7+1+2", |e| Technique::of(e) == Technique::MultiplyAdjust)
            },
            Self::Overshoot => SyllabusRow {
                is_plain: |way| avoids(way, &[Op::Div]) && adjusts_from(way, 25..=36),
                ..usual(Adjusting, "5*7-2-9", |e| Technique::of(e) == Technique::Overshoot)
            },
            Self::DivideAdjust => SyllabusRow {
                ranks: 1..=13,
                is_plain: |way| avoids(way, &[Op::Mul]),
                ..usual(Dividing, "6/2+10+11", |e| Technique::of(e) == Technique::DivideAdjust)
            },
            Self::DivideDown => SyllabusRow {
                ranks: 1..=13,
                is_plain: |way| way.steps().iter().all(|step| step.value <= Value::whole(100)),
                ..usual(Dividing, "(5*9+3)/2", |e| Technique::of(e) == Technique::DivideDown)
            },
            Self::TimesFraction => SyllabusRow {
                ranks: 1..=13,
                is_plain: keeps_a_card,
                ..usual(Dividing, "(5-1/5)*5", |e| clears_fraction_by(e, Op::Mul))
            },
            Self::OverFraction => SyllabusRow {
                ranks: 1..=13,
                is_plain: |way| deciding_step(way).is_some_and(|last| last.left.card_count() == 1),
                ..usual(Dividing, "6/(1-3/4)", |e| clears_fraction_by(e, Op::Div))
            },
        }
    }
}

fn avoids(answer: &Expr, ops: &[Op]) -> bool {
    answer.steps().iter().all(|step| !ops.contains(&step.op))
}

fn only_sums(answer: &Expr) -> bool {
    answer.steps().iter().all(|step| step.op.chain() == Chain::Sum)
}

pub(super) fn takes_away(answer: &Expr) -> bool {
    !avoids(answer, &[Op::Sub])
}

fn has_factor_pair(puzzle: &Puzzle) -> bool {
    [[3, 8], [4, 6]].iter().any(|pair| pair.iter().all(|card| puzzle.cards().contains(card)))
}

fn keeps_a_card(answer: &Expr) -> bool {
    deciding_step(answer)
        .is_some_and(|last| last.left.card_count().min(last.right.card_count()) == 1)
}

/// How many of the two factors of a factor pair are made from several cards.
fn built_factors(answer: &Expr) -> Option<usize> {
    let pair = deciding_step(answer).filter(|_| Technique::of(answer) == Technique::FactorPair)?;
    Some([&pair.left, &pair.right].into_iter().filter_map(deciding_step).count())
}

fn adjusts_from(answer: &Expr, near: RangeInclusive<i64>) -> bool {
    let is_near = |term: Value| term.to_whole().is_some_and(|term| near.contains(&term));
    matches!(Method::of(answer), Method::Adjust { term, .. } if is_near(term))
}

fn clears_fraction_by(answer: &Expr, op: Op) -> bool {
    deciding_step(answer).is_some_and(|last| {
        last.op == op && !(last.left.value().is_whole() && last.right.value().is_whole())
    })
}
