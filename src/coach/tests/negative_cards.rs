//! Hints and techniques in hands with negative cards.

use itertools::Itertools;

use super::ladder::assert_sound_ladders;
use super::starts::{assert_every_prefix_is_live, plan, solvable};
use crate::cards::{HouseRules, Puzzle, Random, Signs, Target};
use crate::coach::{Hint, Judged, Likeness, Position, Technique};
use crate::expr::Op;
use crate::solver::{forms_by_solution, solve};

/// Hands that can be solved. Every third has random signs and whole steps.
fn puzzles(seed: &str, count: usize) -> Vec<Puzzle> {
    let mut random = Random::from_seed(seed);
    let puzzle = |round: usize| {
        let mut rules = HouseRules { red_negative: true, ..HouseRules::STANDARD };
        if round.is_multiple_of(3) {
            rules.signs = Signs::of(Op::ALL.into_iter().filter(|_| random.below(3) > 0))?;
            rules.whole = random.below(2) == 0;
        }
        solvable(4, rules, Target::STANDARD, &mut random)
    };
    (0..).filter_map(puzzle).filter(|puzzle| puzzle.hand.has_negative_card()).take(count).collect()
}

#[test]
fn each_rung_is_true_and_new() {
    puzzles("rungs", 600).iter().for_each(assert_sound_ladders);
}

#[test]
fn every_prefix_of_a_right_answer_is_live() {
    for (cards, answer) in [
        ([3, 4, -6, 10], "3*(4+10-6)"),
        ([3, 4, -6, 10], "-3*(-6)+10-4"),
        ([3, 4, -6, 10], "10-4-3*-6"),
        ([3, 4, -6, 10], "3*(-6)=-18, 10-4=6, 6-(-18)=24"),
        ([-1, -2, -3, -4], "(-1-2-3)*(-4)"),
        ([6, -6, 2, 1], "(2-6)*(-6)*1"),
        ([6, -6, 10, 1], "(10-6)*6*1"),
        ([-12, 1, -1, 2], "-12*2*1*-1"),
    ] {
        let puzzle = Puzzle::of(&cards);
        assert_every_prefix_is_live(&puzzle, &solve(&puzzle), answer);
    }
    let mut random = Random::from_seed("forms");
    for puzzle in puzzles("prefixes", 30) {
        let solutions = solve(&puzzle);
        for form in random.draw(forms_by_solution(&puzzle, &solutions).concat(), 3) {
            for answer in [form.to_string(), form.steps().iter().join(", ")] {
                assert_every_prefix_is_live(&puzzle, &solutions, &answer);
            }
        }
    }
}

#[test]
fn no_start_is_led_to_an_answer_that_the_judge_refuses() {
    let mut random = Random::from_seed("starts");
    let mut live = 0;
    for puzzle in puzzles("astray", 40) {
        let solutions = solve(&puzzle);
        for _ in 0..20 {
            let mut text = String::new();
            for card in &random.shuffle(&puzzle.hand).cards()[..=random.below(3)] {
                let before = random.pick(&["", "", "(", "-", "-(", "(-"]).unwrap();
                let sign = random.pick(&Op::ALL).unwrap().ascii();
                text += &format!("{before}{card}{sign}");
            }
            if let Ok(answer) = plan(&puzzle, &solutions, Position::Typed(text.clone())) {
                live += 1;
                let judged = Judged::new(&puzzle, &answer.to_string());
                assert!(judged.right().is_some(), "{text} → {answer}");
            }
        }
    }
    assert!(live > 50, "{live}");
}

#[test]
fn a_start_that_turns_a_card_round_is_dead() {
    let puzzle = Puzzle::of(&[3, 4, -6, 10]);
    let planned = plan(&puzzle, &solve(&puzzle), Position::Typed("(-3)*".to_owned()));
    assert_eq!(planned, Err(Hint::Dead));
}

#[test]
fn a_technique_is_true_of_the_signs_as_written() {
    for (cards, answer, technique) in [
        ([6, -6, 3, 8], "6+(-6)+3*8", Technique::CancelPair),
        ([6, -6, 3, 8], "3*8+(6+(-6))", Technique::CancelPair),
        ([-7, 8, 4, 6], "4*6*(8+(-7))", Technique::MakeOne),
        ([7, 8, -4, 6], "(-4)*6*(7-8)", Technique::FactorPair),
        ([-4, -8, -3, -5], "(-4)*(-8)+(-3)+(-5)", Technique::Overshoot),
        ([3, 4, -6, 10], "10-4-3*(-6)", Technique::MultiplyAdjust),
        ([-3, -3, -8, -8], "(-8)/((-3)+(-8)/(-3))", Technique::Fraction),
    ] {
        let judged = Judged::new(&Puzzle::of(&cards), answer);
        assert_eq!(judged.right().map(Technique::of), Some(technique), "{answer}");
    }
}

#[test]
fn a_repeat_is_explained_by_sizes() {
    let answer = |text| Judged::new(&Puzzle::of(&[-3, -8, 9, 9]), text).right().unwrap().clone();
    let why = Likeness::between(&answer("(-3)*(-8)+9-9"), &answer("(-3)*(-8)*9/9"));
    assert_eq!(why, Likeness::Sizes(super::expr("3*8")));
}
