mod techniques;

use itertools::Itertools;

use super::*;
use crate::cards::{HouseRules, Puzzle, Random};
use crate::expr::{Expr, Notation, Op, Value};
use crate::judge::{Verdict, judge};
use crate::parser::numbers_in;
use crate::solver::solve;

fn puzzle_for(answer: &str) -> Puzzle {
    Puzzle::of(&numbers_in(answer).collect_vec())
}

pub(crate) fn expr(answer: &str) -> Expr {
    judge(&puzzle_for(answer), answer).expr().unwrap().clone()
}

/// Asks for a hint from each position in turn.
fn hints(cards: &[u32], positions: &[Position]) -> Vec<String> {
    let puzzle = Puzzle::of(cards);
    let (solutions, mut ladder) = (solve(&puzzle), Ladder::default());
    let climb = |&position| match ladder.climb(&puzzle, &solutions.iter().collect_vec(), position) {
        Hint::Technique { technique, needs_minus: false } => format!("{technique:?}"),
        Hint::Technique { .. } => "needs minus".to_owned(),
        Hint::LastStep(step) => format!("last {}", step.question()),
        Hint::NextStep(step) => format!("next {step}"),
        Hint::Answer(answer) => format!("answer {answer}"),
        Hint::Slip(_) => "Slip".to_owned(),
        other => format!("{other:?}"),
    };
    positions.iter().map(climb).collect()
}

#[test]
fn the_ladder_gives_away_a_little_at_a_time() {
    let given = hints(&[3, 3, 8, 8], &[Position::Typed(""); 4]);
    assert_eq!(given, ["Fraction", "last 8÷(1/3)", "next 8÷3 = 8/3", "answer 8÷(3−8÷3)"]);
    let given = hints(&[3, 8, 9, 9], &[Position::Typed(""); 3]);
    assert_eq!(given, ["CancelPair", "last 3×8", "next 9−9 = 0"]);
    let given = hints(&[3, 8, 9, 9], &[Position::Typed("3*8"); 2]);
    assert_eq!(given, ["CancelPair", "next 9−9 = 0"]);
}

#[test]
fn brackets_are_named_when_they_are_all_that_is_missing() {
    let given = hints(&[1, 2, 3, 4], &[Position::Typed("1+2+3*4"); 2]);
    assert_eq!(given, ["OnlyBrackets", "last 6×4"]);
    let given = hints(&[3, 3, 8, 8], &[Position::Typed("8/(3-8/3"); 3]);
    assert_eq!(given, ["OnlyBrackets", "OnlyBrackets", "answer 8÷(3−8÷3)"]);
}

#[test]
fn hints_follow_the_box() {
    let typed = ["", "(1+3)*(2+", "(1+3)*(2+", "(1+3)*(2+", "(1+3)(2+4)"].map(Position::Typed);
    let given = hints(&[1, 2, 3, 4], &typed);
    assert_eq!(given, ["FactorPair", "FactorPair", "last 4×6", "next 2+4 = 6", "Finished"]);
    // Until the brackets that it needs are there, the first step is still to be taken.
    assert_eq!(hints(&[1, 1, 2, 7], &[Position::Typed("1+2*"); 3])[2], "next 1+2 = 3");
    let typed = ["(3+3)", "8/(3+", "7", "8^"].map(Position::Typed);
    assert_eq!(hints(&[3, 3, 8, 8], &typed), ["Dead", "needs minus", "Slip", "Slip"]);
    assert_eq!(hints(&[2, 12, 5, 5], &[Position::Typed("2*1")]), ["CancelPair"]);
}

#[test]
fn the_start_of_any_one_solution_leads_to_it_when_it_alone_is_wanted() {
    for hand in crate::cards::every_hand(4, HouseRules::STANDARD).step_by(7) {
        let puzzle = Puzzle::standard(hand);
        for solution in solve(&puzzle) {
            let text = solution.to_string();
            for (at, _) in text.match_indices(['+', '-', '*', '/']) {
                let plan =
                    Ladder::default().plan(&puzzle, &[&solution], Position::Typed(&text[..=at]));
                assert_eq!(plan.map(|plan| plan.answer.core()), Ok(solution.core), "{text} {at}");
            }
        }
    }
}

#[test]
fn a_typed_minus_may_take_in_more_than_its_number() {
    assert_eq!(hints(&[1, 1, 4, 8], &[Position::Typed("-1-4*8*1"); 4])[3], "answer −(1−4)×8×1");
}

#[test]
fn hints_follow_merged_cards() {
    let cards = [8, 3, 8, 3].map(Expr::Card);
    let merged =
        [Expr::Card(8), Expr::Card(3), Expr::step(Expr::Card(8), Op::Div, Expr::Card(3)).unwrap()];
    let astray =
        [Expr::Card(8), Expr::Card(3), Expr::step(Expr::Card(8), Op::Add, Expr::Card(3)).unwrap()];
    let positions = [&cards[..], &cards, &cards, &astray, &merged].map(Position::Piles);
    assert_eq!(
        hints(&[3, 3, 8, 8], &positions)[2..],
        ["next 8÷3 = 8/3", "Stuck", "next 3−8/3 = 1/3"]
    );
}

#[test]
fn other_brackets_are_found_only_where_they_help() {
    let other =
        |text| Judged::new(&puzzle_for(text), text).other_brackets.map(|expr| expr.to_ascii());
    assert_eq!(other("1+2+3*4").unwrap(), "(1+2+3)*4");
    assert_eq!(other("8/(3-8)/3").unwrap(), "8/(3-8/3)");
    assert_eq!(other("1+2+3+4"), None);
}

#[test]
fn a_repeat_is_explained() {
    let why = |one, other| Likeness::between(&expr(one), &expr(other));
    assert_eq!(why("(1+2+3)*4", "((1+2)+3)x4"), Likeness::Identical);
    assert_eq!(why("(1+2+3)*4", "4*(3+(2+1))"), Likeness::Rearranged);
    assert_eq!(why("(6-3)*(10-2)", "(3-6)*(2-10)"), Likeness::Signs);
    assert_eq!(why("3*8+9-9", "8*3*9/9"), Likeness::IdleParts(expr("3*8")));
}

/// A start, and each run of its cards that it brackets; an open bracket has no end yet.
struct Start {
    text: String,
    symbols: String,
    brackets: Vec<(usize, Option<usize>)>,
    /// The cards that an open bracket must take in.
    cards_promised: usize,
}

fn random_start(puzzle: &Puzzle, random: &mut Random) -> Start {
    let hand = random.shuffle(&puzzle.hand);
    let (mut text, mut brackets) = (String::new(), Vec::new());
    let (cards, mut cards_promised) = (1 + random.below(hand.cards().len()), 0);
    for (place, card) in hand.cards()[..cards].iter().enumerate() {
        while random.below(4) == 0 {
            text.push('(');
            brackets.push((place, None));
        }
        text += &card.to_string();
        cards_promised = place + 1;
        while let Some(open) =
            brackets.iter_mut().rfind(|b| b.1.is_none()).filter(|_| random.below(3) == 0)
        {
            text.push(')');
            open.1 = Some(place + 1);
        }
        if place + 1 < cards || (cards < hand.cards().len() && random.below(2) == 0) {
            text.push(Op::ALL[random.below(4)].symbol(Notation::Ascii));
            cards_promised += 1;
        }
    }
    Start { symbols: symbols(&text), text, brackets, cards_promised }
}

/// The cards and signs of a text, with a space after each card.
fn symbols(text: &str) -> String {
    let chunks = text.chars().filter(|c| !"()".contains(*c)).chunk_by(char::is_ascii_digit);
    let spell =
        |(is_card, chunk): (bool, _)| String::from_iter(chunk) + if is_card { " " } else { "" };
    chunks.into_iter().map(spell).collect()
}

/// The run of cards under each node.
fn runs(expr: &Expr, from: usize) -> Vec<(usize, usize)> {
    let mut found = vec![(from, from + expr.card_count())];
    match expr {
        Expr::Card(_) => {}
        Expr::Minus(inner) => found = runs(inner, from),
        Expr::Step(step) => {
            found.extend(runs(&step.left, from));
            found.extend(runs(&step.right, from + step.left.card_count()));
        }
    }
    found
}

fn begins_with(answer: &Expr, start: &Start) -> bool {
    let kept = |&(from, to): &(usize, Option<usize>)| {
        let ends_well = |end| to.map_or(end >= start.cards_promised, |to| end == to);
        runs(answer, 0).into_iter().any(|run| run.0 == from && ends_well(run.1))
    };
    symbols(&answer.to_ascii()).starts_with(&start.symbols) && start.brackets.iter().all(kept)
}

/// Every tree over the cards in this order, with any part but the leftmost perhaps negated.
fn trees(cards: &[u8]) -> Vec<Expr> {
    let mut found = Vec::from_iter(cards.iter().exactly_one().ok().copied().map(Expr::Card));
    for cut in 1..cards.len() {
        for (left, right) in
            trees(&cards[..cut]).into_iter().cartesian_product(trees(&cards[cut..]))
        {
            for (op, right) in Op::ALL.into_iter().cartesian_product([right.clone(), right.minus()])
            {
                found.extend(Expr::step(left.clone(), op, right));
            }
        }
    }
    found
}

#[test]
fn a_live_start_is_never_called_dead_and_a_hint_never_leads_astray() {
    let mut random = Random::from_seed("hints");
    let (mut live, mut dead) = (0, 0);
    for _ in 0..40 {
        let puzzle =
            Puzzle::standard(crate::cards::deal(4, HouseRules::STANDARD, &mut random).unwrap());
        let solutions = solve(&puzzle);
        let orders = puzzle.cards().iter().copied().permutations(4).unique();
        let mut right = orders.flat_map(|cards| trees(&cards)).collect_vec();
        right.retain(|answer| answer.value() == Value::whole(24));
        for _ in 0..60 {
            let start = random_start(&puzzle, &mut random);
            let wanted = solutions.iter().collect_vec();
            match Ladder::default().plan(&puzzle, &wanted, Position::Typed(&start.text)) {
                Ok(plan) => {
                    live += 1;
                    assert!(matches!(judge(&puzzle, &plan.answer.to_ascii()), Verdict::Correct(_)));
                    assert!(begins_with(&plan.answer, &start), "{} → {}", start.text, plan.answer);
                }
                Err(Hint::Finished) => {
                    assert!(matches!(judge(&puzzle, &start.text), Verdict::Correct(_)))
                }
                Err(hint) => {
                    dead += 1;
                    assert_eq!(hint, Hint::Dead, "{}", start.text);
                    let missed = right.iter().find(|answer| begins_with(answer, &start));
                    assert_eq!(missed.map(Expr::to_ascii), None, "{}", start.text);
                }
            }
        }
    }
    assert!(live > 400 && dead > 400, "{live} live, {dead} dead");
}
