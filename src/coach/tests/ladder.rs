//! What the hints say, and in what order.

use clap::ValueEnum;
use itertools::Itertools;

use crate::cards::{HouseRules, Preset, Puzzle, Random, Terms, deal, every_hand};
use crate::coach::hint::as_explained;
use crate::coach::shape::is_same_step;
use crate::coach::{Hint, Ladder, Position, Technique};
use crate::expr::{Expr, Op, Step, Value};
use crate::language::Lang;
use crate::solver::{Solution, solve};

/// Asks for a hint from each text in turn.
fn hints(puzzle: &Puzzle, texts: &[&str]) -> Vec<String> {
    let solutions = solve(puzzle);
    let mut ladder = Ladder::default();
    let wanted = solutions.iter().collect_vec();
    let climb = |text: &str| {
        Lang::En.hint(puzzle, &ladder.climb(puzzle, &wanted, &Position::Typed(text.to_owned())))
    };
    texts.iter().copied().map(climb).collect()
}

#[test]
fn the_ladder_starts_from_a_card_and_gives_away_a_little_at_a_time() {
    let hands: [&[i32]; 12] = [
        &[3, 3, 8, 8],
        &[3, 6, 8, 8],
        &[6, 9, 9, 10],
        &[2, 6, 10, 11],
        &[2, 2, 6, 6],
        &[4, 6, 7, 8],
        &[3, 8, 9, 9],
        &[1, 11, 12, 13],
        &[1, 1, 2, 7],
        &[3, 8],
        &[3, 4, 5, 8],
        &[5, 9, 10, 10],
    ];
    let ladder = |cards| {
        let puzzle = Puzzle::of(cards);
        let rungs = climb_to_the_top(&puzzle, &solve(&puzzle));
        let lines = |lang: Lang| rungs.iter().map(|hint| lang.hint(&puzzle, hint)).join("\n");
        format!("{}\n{}\n{}", puzzle.hand, lines(Lang::En), lines(Lang::Zh))
    };
    insta::assert_snapshot!("ladders", hands.map(ladder).join("\n\n"));
}

#[test]
fn hints_follow_what_is_typed() {
    let [standard, school, junior] = [Preset::Standard, Preset::School, Preset::Junior];
    let games: [(Preset, &[i32], &[&str]); 13] = [
        (standard, &[1, 2, 3, 4], &["", "(1+3)*(2+", "(1+3)*(2+", "(1+3)*(2+", "(1+3)(2+4"]),
        (standard, &[1, 2, 3, 4], &["1+2+3*4"; 5]),
        (standard, &[1, 1, 2, 7], &["1+2*"; 4]),
        (standard, &[3, 8, 9, 9], &["3*8"; 4]),
        (standard, &[3, 8, 1], &["3*8=24, "; 2]),
        (standard, &[3, 3, 8, 8], &["(3+3)", "3+3=6, ", "8/(3+", "7", "8^"]),
        (standard, &[3, 3, 8, 8], &["8/3", "8/3", "8/3=8/3,", "8/3=8/3, 3-", "8/3=8/3, 3-8/3=1/3"]),
        (standard, &[2, 3, 6, 10], &["10-2=8, 6-3"; 3]),
        (standard, &[2, 12, 5, 5], &["2*1"]),
        (standard, &[1, 1, 4, 8], &["-1-4*8*1"; 5]),
        (school, &[3, 8, 9, 9], &["(8/3)", "9*(3-8)", "8/3=8/3, ", "8/3*9*9"]),
        (junior, &[3, 5, 7, 9], &["3*", "-3", "9+7", "9+7", "9+7"]),
        (standard, &[3, 3, 8, 8], &["3-8"; 2]),
    ];
    let transcript = |(preset, cards, texts): (Preset, &[i32], &[&str])| {
        let puzzle = Puzzle::of(cards).under(preset.rules());
        let said = texts.iter().zip(hints(&puzzle, texts));
        let mut lines = said.map(|(text, hint)| format!("{text:20} {hint}"));
        format!("{} ({preset:?})\n{}", puzzle.hand, lines.join("\n"))
    };
    insta::assert_snapshot!("typed", games.map(transcript).join("\n\n"));
}

#[test]
fn hints_lead_to_the_first_solution_wanted_and_forget_one_that_is_left() {
    let puzzle = Puzzle::of(&[1, 2, 3, 4]);
    let solutions = solve(&puzzle);
    let mut ladder = Ladder::default();
    let last_first = solutions.iter().rev().collect_vec();
    let mut climb =
        |text: &str| ladder.climb(&puzzle, &last_first, &Position::Typed(text.to_owned()));
    let [four, six] = [4, 6].map(Value::whole);
    assert_eq!(climb("(1+"), Hint::UseToMake { seen: four, goal: six });
    assert_eq!(climb("(4-3)*(2-1)"), Hint::Dead);
    assert!(matches!(climb("(1+2)+"), Hint::Needs(_)));
    let other_way = climb("(1+2+3)");
    assert_eq!(ladder.standing_rungs().collect_vec(), [&other_way]);
}

#[test]
fn the_answer_never_comes_unannounced() {
    let said = hints(&Puzzle::of(&[1, 1, 2, 7]), &["", "", "", "1+7=8, 8*1+", "", ""]);
    assert_eq!([&said[2], &said[4]], ["Work out 1+7 = 8."; 2]);
    assert!(said[5].starts_with("The answer is"), "{said:?}");
}

/// Every hint that an untouched hand gives, with the answer last.
fn climb_to_the_top(puzzle: &Puzzle, wanted: &[Solution]) -> Vec<Hint> {
    let mut ladder = Ladder::default();
    let mut given = Vec::new();
    while !matches!(given.last(), Some(Hint::Answer(_))) {
        let was_foretold = ladder.answer_is_next();
        let hint =
            ladder.climb(puzzle, &wanted.iter().collect_vec(), &Position::Typed(String::new()));
        assert_eq!(matches!(hint, Hint::Answer(_)), was_foretold, "{puzzle:?}");
        given.push(hint);
    }
    assert!(ladder.standing_rungs().eq(&given[..given.len() - 1]), "{given:?}");
    given
}

fn changes_nothing(step: &Step) -> bool {
    let idle = Value::whole(matches!(step.op, Op::Mul | Op::Div).into());
    step.right.value() == idle
        || (step.left.value() == idle && matches!(step.op, Op::Add | Op::Mul))
}

/// Whether all the numbers together make `goal`, by a search that shares nothing with ours.
fn can_make(numbers: &[Value], goal: Value, puzzle: &Puzzle) -> bool {
    if let [only] = numbers {
        return *only == goal;
    }
    (0..numbers.len()).permutations(2).cartesian_product(Op::ALL).any(|(pair, op)| {
        let rest = (0..numbers.len()).filter(|at| !pair.contains(at)).map(|at| numbers[at]);
        let result = numbers[pair[0]].apply(op, numbers[pair[1]]);
        let result = result.filter(|&result| puzzle.breach(op, result).is_none());
        result.is_some_and(|result| can_make(&rest.chain([result]).collect_vec(), goal, puzzle))
    })
}

/// A rung must be true of the answer that it leads to, and so cannot contradict another.
fn assert_true_of(answer: &Expr, hint: &Hint, table: &[Value], puzzle: &Puzzle) {
    let has_step = |step: &Step| answer.steps().iter().any(|own| is_same_step(own, step));
    let others = |seen: Value| {
        let mut others = table.to_vec();
        others.remove(table.iter().position(|&number| number == seen).expect("it is in view"));
        others
    };
    let is_true = match hint {
        &Hint::RestMakes { seen, needed } => {
            let joins = |s: &&Step| {
                [(seen, needed), (needed, seen)].contains(&(s.left.value(), s.right.value()))
            };
            can_make(&others(seen), needed, puzzle) && answer.steps().iter().any(joins)
        }
        &Hint::UseToMake { seen, goal } => {
            let mut with_others = others(seen).into_iter().powerset().skip(1);
            seen != goal
                && with_others.any(|some| can_make(&[&some[..], &[seen]].concat(), goal, puzzle))
        }
        Hint::AlreadyMade { part, goal } => {
            let mut rest = table.to_vec();
            let in_part = part
                .steps()
                .last()
                .filter(|_| !table.contains(&part.value()))
                .map_or(vec![part.value()], |step| vec![step.left.value(), step.right.value()]);
            for number in in_part {
                rest.remove(rest.iter().position(|&other| other == number).expect("it is in view"));
            }
            part.value() == answer.value() && can_make(&rest, *goal, puzzle)
        }
        &Hint::TooMany { total, over } => {
            let add = |one: Value, other: &Value| one.apply(Op::Add, *other).unwrap();
            table.iter().fold(Value::whole(0), add) == total
                && add(answer.value(), &over) == total
                && table.iter().any(|card| add(*card, card) == over)
        }
        &Hint::WhichSign(one, other) => others(one) == [other],
        Hint::Aim(technique, step) => {
            let is_named = technique.is_none_or(|technique| technique == Technique::of(answer));
            is_named && has_step(step) && step.value == answer.value() && !changes_nothing(step)
        }
        Hint::Harmless(op) => answer.steps().iter().any(|s| s.op == *op && changes_nothing(s)),
        Hint::NextStep(step) => {
            let is_on_table = |side: &Expr| table.contains(&side.value());
            has_step(step)
                && !changes_nothing(step)
                && is_on_table(&step.left)
                && is_on_table(&step.right)
        }
        &Hint::StartWith(first) => {
            let makes_target = |op| first.apply(op, others(first)[0]) == Some(answer.value());
            table.len() == 2 && Op::ALL.into_iter().any(makes_target)
        }
        _ => false,
    };
    assert!(is_true && answer.keeps(&puzzle.terms.rules), "{hint:?} of {answer}");
}

pub(super) fn assert_sound_ladders(puzzle: &Puzzle) {
    let cards = puzzle.cards().iter().copied().map(Value::card).collect_vec();
    for solution in solve(puzzle) {
        let answer = as_explained(&solution.expr, &puzzle.terms.rules);
        assert_eq!(answer.core(), solution.core, "{answer}");
        let mut rungs = climb_to_the_top(puzzle, &[solution]);
        assert_eq!(rungs.pop(), Some(Hint::Answer(answer.clone())));
        let starts_from_a_card =
            !matches!(rungs[0], Hint::Aim(..) | Hint::Harmless(_) | Hint::NextStep(_));
        assert!(starts_from_a_card && (2..=3).contains(&rungs.len()), "{answer}: {rungs:?}");
        rungs.iter().for_each(|hint| assert_true_of(&answer, hint, &cards, puzzle));
        let is_repeat = |(aim, next): (&Hint, &Hint)| match (aim, next) {
            (Hint::Aim(_, aim), Hint::NextStep(next)) => aim == next,
            _ => aim == next,
        };
        assert!(!rungs.iter().tuple_windows().any(is_repeat), "{answer}: {rungs:?}");
    }
}

#[test]
fn for_every_solution_of_every_hand_each_rung_is_true_and_new() {
    for preset in Preset::value_variants() {
        let Terms { rules, target } = preset.terms();
        every_hand(4, rules).for_each(|hand| {
            assert_sound_ladders(&Puzzle { hand, terms: Terms { rules, target } })
        });
    }
}

/// Takes the step that a hint gives. An idle step, such as `×1`, may have to be taken first.
fn merge(piles: &mut Vec<Expr>, step: &Step) {
    let [left, right] = [&step.left, &step.right].map(|side| {
        if let (false, Expr::Step(step)) = (piles.contains(side), side) {
            merge(piles, step);
        }
        piles.remove(piles.iter().position(|pile| pile == side).unwrap())
    });
    piles.push(Expr::step(left, step.op, right).unwrap());
}

#[test]
fn a_player_who_does_as_told_is_never_turned_round_or_given_the_answer() {
    let mut random = Random::from_seed("obedient");
    let fives = (0..40).filter_map(|_| deal(5, HouseRules::STANDARD, &mut random));
    for puzzle in every_hand(4, HouseRules::STANDARD).chain(fives).map(Puzzle::standard) {
        let solutions = solve(&puzzle);
        let Some(simplest) = solutions.first() else { continue };
        let answer = as_explained(&simplest.expr, &puzzle.terms.rules);
        let mut piles = puzzle.cards().iter().copied().map(Expr::Card).collect_vec();
        let mut ladder = Ladder::default();
        let mut given = 0;
        loop {
            let hint = ladder.climb(
                &puzzle,
                &solutions.iter().collect_vec(),
                &Position::Piles(piles.clone()),
            );
            let table = piles.iter().map(Expr::value).collect_vec();
            let is_made = table.contains(&Value::whole(24));
            if hint == Hint::Finished || (matches!(hint, Hint::Harmless(_)) && is_made) {
                break;
            }
            assert_true_of(&answer, &hint, &table, &puzzle);
            given += 1;
            assert_eq!(ladder.standing_rungs().count(), given, "{simplest}: {hint:?}");
            match &hint {
                Hint::NextStep(step) => merge(&mut piles, step),
                Hint::StartWith(_) => break,
                _ => {}
            }
        }
    }
}

#[test]
fn with_two_cards_no_hint_but_the_last_names_the_sign() {
    let puzzle = Puzzle::new(&[1, 5], 4).unwrap();
    let hints = climb_to_the_top(&puzzle, &solve(&puzzle));
    assert_eq!(
        hints.iter().map(|hint| Lang::En.hint(&puzzle, hint)).collect_vec(),
        [
            "You have 1 and 5. Which sign makes 4?",
            "Start with 5. 4 is smaller: which sign gets you there?",
            "The answer is 5−1. This hand counts as not solved."
        ]
    );
}
