//! Which starts are live, held against brute force.

use clap::ValueEnum;
use itertools::Itertools;

use crate::cards::{
    HouseRules, Preset, Puzzle, Random, Ranks, Signs, Target, Terms, deal, every_hand,
};
use crate::coach::hint::HintPlan;
use crate::coach::{Hint, Judged, Position};
use crate::expr::{Expr, Op, Step, Value};
use crate::solver::{Solution, forms_by_solution, solve};

pub(super) fn plan(puzzle: &Puzzle, wanted: &[Solution], position: Position) -> Result<Expr, Hint> {
    HintPlan::new(puzzle, &wanted.iter().collect_vec(), &position, None).map(|plan| plan.answer)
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
    let signs = puzzle.terms.rules.signs.iter().collect_vec();
    let hand = random.shuffle(&puzzle.hand);
    let mut text = String::new();
    let mut brackets = Vec::new();
    let cards = 1 + random.below(hand.cards().len());
    let mut cards_promised = 0;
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
            text.push(random.pick(&signs).unwrap().ascii());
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

/// Whether the answer begins with the start, or has a step that does.
fn has_start(answer: &Expr, start: &Start) -> bool {
    let swapped =
        |step: &&Step| Expr::step(step.left.clone(), step.op, step.right.clone()).unwrap();
    answer.steps().iter().map(swapped).any(|part| begins_with(&part, start))
}

/// Every tree over the cards in this order, with any part but the leftmost perhaps negated.
fn trees(cards: &[i8]) -> Vec<Expr> {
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

fn right_answers(puzzle: &Puzzle) -> Vec<Expr> {
    let orders = puzzle.cards().iter().copied().permutations(puzzle.cards().len()).unique();
    let is_right =
        |e: &Expr| e.value() == Value::target(puzzle.terms.target) && e.keeps(&puzzle.terms.rules);
    orders.flat_map(|cards| trees(&cards)).filter(is_right).collect()
}

/// Tries random starts and random merges. Counts the live ones and the dead.
fn hold_against_brute_force(puzzle: &Puzzle, random: &mut Random, counts: &mut [usize; 2]) {
    let solutions = solve(puzzle);
    let right = right_answers(puzzle);
    let is_right = |answer: &Expr| Judged::new(puzzle, &answer.to_ascii()).right().is_some();
    // With few signs, a leading minus can make an answer that the solver does not list.
    let listed =
        right.iter().filter(|e| solutions.iter().any(|s| s.core == e.core())).collect_vec();
    for _ in 0..40 {
        let start = random_start(puzzle, random);
        let text = &start.text;
        let planned = plan(puzzle, &solutions, Position::Typed(text.to_owned()));
        counts[usize::from(planned.is_err())] += 1;
        match planned {
            Ok(answer) => {
                // A last 1 may go on to be 10 to 13.
                let half_typed = text.ends_with('1') && !text.ends_with("11");
                assert!(is_right(&answer), "{text} → {answer}");
                assert!(has_start(&answer, &start) || half_typed, "{text} → {answer}");
            }
            Err(Hint::Finished) => assert!(Judged::in_game(puzzle, text).right().is_some()),
            Err(hint) => {
                assert!(matches!(hint, Hint::Dead | Hint::NotWhole | Hint::NothingNew), "{text}");
                let missed = listed.iter().find(|answer| has_start(answer, &start));
                assert_eq!(missed.map(|answer| answer.to_ascii()), None, "{text}: {puzzle:?}");
            }
        }
    }
    let cards = random.shuffle(&puzzle.hand).cards().iter().copied().map(Expr::Card).collect_vec();
    for merged in
        Op::ALL.iter().filter_map(|&op| Expr::step(cards[0].clone(), op, cards[1].clone()))
    {
        let has_merge = |answer: &Expr| answer.steps().contains(&merged.steps()[0]);
        match plan(
            puzzle,
            &solutions,
            Position::Piles([&cards[2..], std::slice::from_ref(&merged)].concat()),
        ) {
            Ok(answer) => assert!(is_right(&answer) && has_merge(&answer), "{merged} → {answer}"),
            Err(Hint::BarredSign(_) | Hint::NotWhole) => {
                assert!(!merged.keeps(&puzzle.terms.rules))
            }
            Err(_) => {
                let has_minus = |e: &Expr| e.to_ascii().contains("(-");
                assert!(merged.keeps(&puzzle.terms.rules), "{merged}");
                assert!(
                    !listed.iter().any(|e| has_merge(e) && !has_minus(e)),
                    "{merged}: {puzzle:?}"
                );
            }
        }
    }
}

/// Deals until a hand can be solved, if one soon can.
pub(super) fn solvable(
    size: usize,
    rules: HouseRules,
    target: Target,
    random: &mut Random,
) -> Option<Puzzle> {
    let hands = (0..100).filter_map(|_| deal(size, rules, random));
    hands
        .map(|hand| Puzzle { hand, terms: Terms { rules, target } })
        .find(|puzzle| !solve(puzzle).is_empty())
}

#[test]
fn under_each_preset_a_live_start_is_never_called_dead_and_no_hint_leads_astray() {
    let mut random = Random::from_seed("hints");
    for preset in Preset::value_variants() {
        let mut counts = [0; 2];
        for _ in 0..12 {
            let puzzle = solvable(4, preset.rules(), preset.terms().target, &mut random).unwrap();
            hold_against_brute_force(&puzzle, &mut random, &mut counts);
        }
        assert!(counts.iter().all(|&count| count > 80), "{preset:?}: {counts:?}");
    }
}

#[test]
fn so_it_is_under_random_rules() {
    let mut random = Random::from_seed("random rules");
    let mut counts = [0; 2];
    for _ in 0..60 {
        let signs = Signs::of(Op::ALL.into_iter().filter(|_| random.below(3) > 0));
        let rules = HouseRules {
            signs: signs.unwrap_or(Signs::ALL),
            whole: random.below(2) == 0,
            deck: Ranks::new(random.below(2) as u32, 9).unwrap(),
            ..HouseRules::STANDARD
        };
        let target = Target::try_from(1 + random.below(24) as u32).unwrap();
        if let Some(puzzle) = solvable(3 + random.below(2), rules, target, &mut random) {
            hold_against_brute_force(&puzzle, &mut random, &mut counts);
        }
    }
    assert!(counts.iter().all(|&count| count > 400), "{counts:?}");
}

pub(super) fn assert_every_prefix_is_live(puzzle: &Puzzle, wanted: &[Solution], answer: &str) {
    assert!(Judged::new(puzzle, answer).right().is_some(), "{answer}");
    for (end, _) in answer.char_indices() {
        let planned = plan(puzzle, wanted, Position::Typed(answer[..end].to_owned()));
        assert!(matches!(planned, Ok(_) | Err(Hint::Finished)), "{answer} at {end}: {planned:?}");
    }
}

#[test]
fn every_prefix_of_a_right_answer_is_live() {
    for (cards, target, answer) in [
        (&[3, 3, 8, 8][..], 24, "8/(3+8/(-3))"),
        (&[3, 3, 8, 8], 24, "24=８÷（３-８/３）"),
        (&[3, 3, 8, 8], 24, "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        (&[1, 5, 5, 5], 24, "1/5=0.2; 5-0.2=4.8; 4.8*5=24"),
        (&[2, 3, 6, 10], 24, "2-10=-8 3-6=-3, -8*-3=24"),
        (&[6, 8, 8, 11], 24, "6+8\n14-11\n3*8"),
        (&[2, 3, 6, 10], 24, "10-2、6-3、8*3"),
        (&[2, 3, 10, 16], 34, "3/2=1.5, 16*1.5=24, 24+10"),
        (&[1, 4, 5, 10], 24, "1-5=-4 (-4)+10=6 6*4=24"),
        (&[1, 2, 3, 4], 24, "1+2=3+3=6*4=24"),
        (&[1, 1, 4, 8], 24, "-(1-4)*8*A"),
        (&[1, 3, 13], 9, "13-3-1"),
        (&[1, 3, 13], 9, "１３-１-３"),
    ] {
        let puzzle = Puzzle::new(cards, target).unwrap();
        assert_every_prefix_is_live(&puzzle, &solve(&puzzle), answer);
    }
    let mut random = Random::from_seed("prefixes");
    for _ in 0..20 {
        let puzzle = solvable(4, HouseRules::STANDARD, Target::STANDARD, &mut random).unwrap();
        for answer in random.draw(right_answers(&puzzle), 5) {
            assert_every_prefix_is_live(&puzzle, &solve(&puzzle), &answer.to_ascii());
        }
        for solution in solve(&puzzle) {
            for separator in [", ", " "] {
                let working = solution.expr.steps().iter().join(separator);
                assert_every_prefix_is_live(&puzzle, &solve(&puzzle), &working);
            }
        }
    }
}

/// One step of working, with a negative operand in brackets.
fn written(step: &Step, has_result: bool) -> String {
    let result = if has_result { format!("={}", step.value) } else { String::new() };
    step.question() + &result
}

#[test]
fn working_that_reads_two_ways_is_live_if_either_way_is() {
    let mut random = Random::from_seed("two ways");
    let mut right = 0;
    for round in 0..18 {
        let whole = round % 3 == 1;
        let red_negative = round % 3 == 2;
        let rules = HouseRules { whole, red_negative, ..HouseRules::STANDARD };
        let puzzle = solvable(4, rules, Target::STANDARD, &mut random).unwrap();
        let solutions = solve(&puzzle);
        for answer in random.draw(forms_by_solution(&puzzle, &solutions).concat(), 2) {
            for (has_result, separator) in [(true, " "), (true, "、"), (false, "、"), (false, "\n")]
            {
                let working =
                    answer.steps().iter().map(|step| written(step, has_result)).join(separator);
                if Judged::new(&puzzle, &working).right().is_some() {
                    right += 1;
                    assert_every_prefix_is_live(&puzzle, &solutions, &working);
                }
            }
        }
    }
    assert!(right > 100, "{right}");
}

#[test]
fn the_start_of_any_one_solution_leads_to_it_when_it_alone_is_wanted() {
    for puzzle in every_hand(4, HouseRules::STANDARD).step_by(13).map(Puzzle::standard) {
        for solution in solve(&puzzle) {
            let text = solution.to_string();
            assert_every_prefix_is_live(&puzzle, &[solution], &text);
        }
    }
}

#[test]
fn a_start_that_is_buried_in_brackets_and_minus_signs_is_followed() {
    let puzzle = Puzzle::of(&[13, 11, 7, 5, 3]);
    let solutions = solve(&puzzle);
    let open = "-(".repeat(14);
    let closed = ")".repeat(14);
    for text in [
        "-(".repeat(63),
        "(".repeat(64),
        format!("{open}13-{open}11-{open}7+{open}"),
        format!("{open}{open}{open}13{closed}+{open}"),
    ] {
        let answer = plan(&puzzle, &solutions, Position::Typed(text.to_owned())).unwrap();
        assert!(Judged::new(&puzzle, &answer.to_ascii()).right().is_some(), "{text}");
    }
}
