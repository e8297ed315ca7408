//! Holds each technique's name against a statement of it that shares no code with the coach.

use std::collections::BTreeSet;

use clap::ValueEnum;
use itertools::Itertools;

use super::expr;
use crate::cards::{HouseRules, Puzzle, Random, Ranks, Signs, Target, Terms, deal, every_hand};
use crate::coach::Technique::{self, *};
use crate::expr::{Expr, Op, Step, Value};
use crate::solver::solve;

#[test]
fn techniques_are_named_as_a_teacher_would() {
    for (answer, technique) in [
        ("3+5+7+9", AddUp),
        ("(13+12)*1-1", AddUp),
        ("24+0", AddUp),
        ("(1+2)*(1+7)", FactorPair),
        ("(2-10)*(3-6)", FactorPair),
        ("4*6*1*1", FactorPair),
        ("1*24", FactorPair),
        ("2*6+2*6", MultiplyAdjust),
        ("50-2*13", MultiplyAdjust),
        ("5*6-2-4", Overshoot),
        ("5*5-5/5", Overshoot),
        ("6*8-3*8", Overshoot),
        ("-1+5*5*1", Overshoot),
        ("9*10/6+9", DivideAdjust),
        ("6/2+10+11", DivideAdjust),
        ("(6*9-6)/2", DivideDown),
        ("3*8+9-9", CancelPair),
        ("(3*8+9)*1-9", CancelPair),
        ("3*9*8/9", CancelPair),
        ("4*6+(7-7)*5", CancelPair),
        ("4*6*(8-7)", MakeOne),
        ("2*3*4*6*7/42", MakeOne),
        ("4*6+2+3-5", MakeZero),
        ("4*6+0*5", MakeZero),
        ("8/(3-8/3)", Fraction),
    ] {
        assert_eq!(Technique::of(&expr(answer)), technique, "{answer}");
    }
}

/// The same answer with each +0 and ×1 cut out, along with whatever made that 0 or 1.
fn working_part(expr: &Expr) -> Expr {
    let Expr::Step(step) = expr else { return expr.clone() };
    let left = working_part(&step.left);
    let right = working_part(&step.right);
    let idle = Value::whole(matches!(step.op, Op::Mul | Op::Div).into());
    match step.op {
        _ if right.value() == idle => left,
        Op::Add | Op::Mul if left.value() == idle => right,
        _ => Expr::step(left, step.op, right).unwrap(),
    }
}

/// The operands of a run of two signs, and whether each counts the way of the second sign.
fn run_of(expr: &Expr, signs: [Op; 2], against: bool) -> Vec<(Expr, bool)> {
    match expr {
        Expr::Step(step) if signs.contains(&step.op) => [
            run_of(&step.left, signs, against),
            run_of(&step.right, signs, against != (step.op == signs[1])),
        ]
        .concat(),
        _ => vec![(expr.clone(), against)],
    }
}

/// The groups of operands that a run of two signs could do without.
fn needless_groups(answer: &Expr, signs: [Op; 2]) -> Vec<Vec<(Expr, bool)>> {
    let idle = Value::whole((signs[0] == Op::Mul).into());
    let is_needless = |group: &Vec<(Expr, bool)>| {
        let join = |total: Value, (expr, against): &(Expr, bool)| {
            total.apply(signs[usize::from(*against)], expr.value())
        };
        group.iter().map(|(expr, _)| expr.card_count()).sum::<usize>() >= 2
            && group.iter().try_fold(idle, join) == Some(idle)
    };
    let working = working_part(answer);
    let runs = answer.steps().into_iter().chain(working.steps()).map(|step| {
        run_of(&Expr::step(step.left.clone(), step.op, step.right.clone()).unwrap(), signs, false)
    });
    let groups = runs.flat_map(|run| {
        (1..run.len()).flat_map(|size| run.iter().cloned().combinations(size)).collect_vec()
    });
    groups.filter(is_needless).collect()
}

fn is_true_of(technique: Technique, answer: &Expr) -> bool {
    const SUM: [Op; 2] = [Op::Add, Op::Sub];
    const PRODUCT: [Op; 2] = [Op::Mul, Op::Div];
    let working = Some(working_part(answer)).filter(|part| part.card_count() > 1);
    let last_op = |expr: &Expr| expr.steps().last().map(|step| step.op);
    let last = last_op(working.as_ref().unwrap_or(answer)).unwrap();
    let terms = working.iter().flat_map(|part| run_of(part, SUM, false)).collect_vec();
    let has_term = |op| terms.len() > 1 && terms.iter().any(|(term, _)| last_op(term) == Some(op));
    let has_twins = |group: &Vec<(Expr, bool)>| {
        let undoes = |s: &&Step| s.op.is_inverse() && s.left.value() == s.right.value();
        match &group[..] {
            [(part, _)] => part.steps().iter().any(undoes),
            [(one, _), (other, _)] => one.value() == other.value(),
            _ => false,
        }
    };
    match technique {
        AddUp => SUM.contains(&last) && terms.iter().all(|(term, _)| term.card_count() == 1),
        FactorPair => last == Op::Mul,
        DivideDown => last == Op::Div,
        MultiplyAdjust => has_term(Op::Mul),
        DivideAdjust => has_term(Op::Div),
        Overshoot => {
            let is_past =
                |term: &Expr| last_op(term) == Some(Op::Mul) && term.value() > answer.value();
            last == Op::Sub && terms.iter().any(|(term, against)| !against && is_past(term))
        }
        CancelPair => {
            [SUM, PRODUCT].iter().any(|&s| needless_groups(answer, s).iter().any(has_twins))
        }
        MakeOne => !needless_groups(answer, PRODUCT).is_empty(),
        MakeZero => !needless_groups(answer, SUM).is_empty(),
        Fraction => answer.steps().iter().any(|step| step.value.to_fraction().1 != 1),
    }
}

/// The techniques of the puzzles' solutions, each of which is checked.
fn true_names(puzzles: impl Iterator<Item = Puzzle>) -> BTreeSet<Technique> {
    let name = |answer: Expr| {
        let technique = Technique::of(&answer);
        assert!(is_true_of(technique, &answer), "{answer} is not {technique:?}");
        technique
    };
    puzzles.flat_map(|puzzle| solve(&puzzle)).map(|solution| name(solution.expr)).collect()
}

#[test]
fn every_name_is_true_of_every_solution_of_four_cards() {
    let names = true_names(every_hand(4, HouseRules::STANDARD).map(Puzzle::standard));
    // Two cards that make 0 are a pair, and no one card makes 24.
    let absent = Technique::value_variants().iter().filter(|name| !names.contains(name));
    assert_eq!(absent.collect_vec(), [&MakeZero]);
}

#[test]
fn every_name_is_true_for_other_hands_and_targets() {
    let mut random = Random::from_seed("techniques");
    let with_zeros = HouseRules { deck: Ranks::new(0, 13).unwrap(), ..HouseRules::STANDARD };
    let sizes = [(2, 400), (3, 400), (4, 400), (5, 100), (6, 5)];
    let puzzles =
        sizes.into_iter().flat_map(|(size, count)| vec![size; count]).map(|size| Puzzle {
            terms: Terms {
                target: Target::try_from(1 + random.below(30) as u32).unwrap(),
                ..Terms::STANDARD
            },
            ..Puzzle::standard(deal(size, with_zeros, &mut random).unwrap())
        });
    assert_eq!(true_names(puzzles).len(), Technique::value_variants().len());
}

#[test]
fn a_technique_can_occur_just_when_some_answer_by_it_keeps_the_rules() {
    let mut random = Random::from_seed("occur");
    for ops in Op::ALL.into_iter().powerset().skip(1) {
        for (whole, low) in [(false, 0), (true, 1)] {
            let signs = Signs::of(ops.clone()).unwrap();
            let deck = Ranks::new(low, 6).unwrap();
            let rules = HouseRules { signs, whole, deck, ..HouseRules::STANDARD };
            let mut answer = || {
                let hand = deal(3 + random.below(2), rules, &mut random)?;
                let mut piles = hand.cards().iter().copied().map(Expr::Card).collect_vec();
                while let [_, _, ..] = piles[..] {
                    let [left, right] =
                        [(); 2].map(|()| piles.swap_remove(random.below(piles.len())));
                    piles.push(Expr::step(left, *random.pick(&ops)?, right)?);
                }
                piles.pop().filter(|e| e.keeps(&rules) && e.value().to_whole() > Some(0))
            };
            // With ÷ alone, a 1 that is no pair is too rare to be met by chance.
            let rare = Some(expr("12/2/(6/3)")).filter(|answer| answer.keeps(&rules));
            let met = (0..4000).filter_map(|_| answer()).chain(rare).map(|e| Technique::of(&e));
            let said = Technique::value_variants().iter().copied().filter(|t| t.can_occur(&rules));
            assert_eq!(BTreeSet::from_iter(met), said.collect(), "{ops:?}, whole: {whole}");
        }
    }
}
