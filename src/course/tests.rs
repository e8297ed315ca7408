use itertools::Itertools;

use super::*;
use crate::cards::{Puzzle, Random};
use crate::coach::{Hint, Ladder, Position, Technique};
use crate::expr::Expr;
use crate::judge::{Verdict, judge};
use crate::solver::solve;

fn deals(unit: Unit, seed: &str) -> impl Iterator<Item = Exercise> + use<> {
    let mut dealer = Dealer::new(unit, Random::from_seed(seed));
    std::iter::repeat_with(move || dealer.deal().unwrap())
}

fn sorted(puzzle: &Puzzle) -> Puzzle {
    Puzzle { hand: puzzle.hand.sorted(), ..puzzle.clone() }
}

#[test]
fn the_map_has_each_stage_s_lessons_and_then_its_test() {
    let number = |unit| match unit {
        Unit::Lesson(lesson) => lesson.number().to_string(),
        Unit::Test(_) => "test".to_owned(),
    };
    let mut walk = std::iter::successors(Unit::all().next(), |unit| unit.next()).map(number);
    assert_eq!(walk.join(" "), "1 2 3 test 4 5 6 test 7 8 9 test 10 11 12 13 test");
    assert_eq!([0, 1, 14].map(Lesson::from_number), [None, Some(Lesson::TwoCards), None]);
}

#[test]
fn each_example_is_right_and_is_the_way_of_its_lesson() {
    for &lesson in Lesson::ALL {
        let (puzzle, answer) = lesson.example();
        assert!(matches!(judge(&puzzle, &answer.to_ascii()), Verdict::Correct(_)), "{answer}");
        assert!(
            answer.keeps(&puzzle.terms.rules) && lesson.fits(&answer) && lesson.is_plain(&answer)
        );
        assert!(lesson.row().targets.contains(&puzzle.terms.target.get().into()), "{answer}");
        let way = lesson.way(&puzzle, &solve(&puzzle)).map(|way| way.core);
        assert_eq!(way, Some(answer.core()), "{answer}");
    }
}

#[test]
fn each_technique_is_taught_by_the_lesson_offered_for_it() {
    for (technique, example) in enum_map::EnumMap::from_fn(Technique::example) {
        let lesson = Lesson::for_technique(technique);
        // Lesson 3 teaches the harder half of adding up, so it asks for a subtraction.
        let example = if technique == Technique::AddUp { "10+9+8-3" } else { example };
        assert!(lesson.fits(&crate::coach::tests::expr(example)), "{technique:?}");
    }
}

#[test]
fn each_lesson_has_enough_hands_and_each_hand_fits() {
    let count_hands = |lesson: Lesson| {
        let puzzles = lesson.puzzles(&mut Random::from_seed("enough"));
        assert!(puzzles.iter().map(sorted).chain([lesson.example().0]).all_unique());
        for puzzle in &puzzles {
            let solutions = solve(puzzle);
            let way = &lesson.way(puzzle, &solutions).unwrap().expr;
            assert!(lesson.fits(way) && lesson.is_plain(way), "{way}");
        }
        puzzles.len()
    };
    // docs/learn.md gives these.
    let hands = [52, 27, 15, 32, 218, 139, 37, 50, 125, 87, 36, 39, 59];
    assert_eq!(Lesson::ALL.iter().copied().map(count_hands).collect_vec(), hands);
}

#[test]
fn a_lesson_opens_on_a_hand_that_is_begun_along_its_way() {
    for &lesson in Lesson::ALL {
        let (first, second) = deals(Unit::Lesson(lesson), "begun").next_tuple().unwrap();
        assert_eq!(
            (first.slot.part, second.slot.part, second.begun),
            (Part::Begun, Part::Own, None)
        );
        let begun = first.begun.unwrap();
        let solutions = solve(&first.puzzle);
        let way = &lesson.way(&first.puzzle, &solutions).unwrap().expr;
        match begun.steps()[..] {
            [] => assert_eq!((way.card_count(), &way.steps()[0].left), (2, &begun)),
            [step] => assert!(way.steps().contains(&step), "{way}"),
            _ => panic!("{begun} is more than one step"),
        }
    }
}

#[test]
fn hints_from_a_begun_hand_lead_to_the_method_of_its_lesson() {
    for (lesson, seed) in Lesson::ALL.iter().copied().cartesian_product(["a", "b", "c", "d", "e"]) {
        let Exercise { puzzle, begun, .. } = deals(Unit::Lesson(lesson), seed).next().unwrap();
        let begun = begun.unwrap();
        let solutions = solve(&puzzle);
        let mut piles = puzzle.cards().iter().copied().map(Expr::Card).collect_vec();
        if let Expr::Step(step) = &begun {
            for card in [&step.left, &step.right] {
                piles.remove(piles.iter().position(|pile| pile == card).unwrap());
            }
            piles.push(begun);
        }
        let wanted = lesson.way(&puzzle, &solutions).into_iter().chain(&solutions).collect_vec();
        let mut ladder = Ladder::default();
        let last =
            (0..5).map(|_| ladder.climb(&puzzle, &wanted, &Position::Piles(piles.clone()))).last();
        assert!(matches!(&last, Some(Hint::Answer(answer)) if lesson.fits(answer)), "{last:?}");
    }
}

#[test]
fn the_last_lesson_deals_3_3_8_8_before_it_can_be_passed() {
    let mut first = deals(Unit::Lesson(Lesson::OverFraction), "last").take(1 + STARS_TO_PASS);
    assert!(first.any(|exercise| sorted(&exercise.puzzle) == Puzzle::of(&[3, 3, 8, 8])));
}

#[test]
fn each_try_at_a_test_asks_about_every_lesson_of_the_stage() {
    for stage in Stage::ALL {
        let test = deals(Unit::Test(stage), "test").take(STARS_TO_PASS).collect_vec();
        assert!(test.iter().map(|exercise| exercise.lesson).sorted().dedup().eq(stage.lessons()));
        for (hand, exercise) in (1..).zip(&test) {
            assert_eq!((exercise.slot.part, &exercise.begun), (Part::Test { hand }, &None));
            assert_eq!(exercise.puzzle.terms.rules, stage.rules());
        }
    }
}

#[test]
fn hands_that_only_the_method_solves_come_first() {
    for &lesson in Lesson::ALL {
        let has_another_way =
            |Exercise { puzzle, .. }| solve(&puzzle).iter().any(|s| !lesson.fits(&s.expr));
        let taught = deals(Unit::Lesson(lesson), "order").filter(|hand| !hand.takes_any_way);
        let first = taught.take(10).map(has_another_way).collect_vec();
        assert!(first.is_sorted() && !first[0], "{lesson:?}: {first:?}");
    }
}

#[test]
fn lesson_3_begins_with_the_hands_that_are_nearest_to_24() {
    let total = |hand: Exercise| hand.puzzle.cards().iter().copied().map(i32::from).sum::<i32>();
    let totals = deals(Unit::Lesson(Lesson::FourCards), "a").take(16).map(total).collect_vec();
    assert!(totals[0] == 26 && totals.contains(&24), "{totals:?}");
    assert!(totals.iter().filter(|&&total| total > 24).is_sorted(), "{totals:?}");
}

#[test]
fn wins_outside_the_course_move_the_next_lesson_on() {
    let mut progress = Progress::default();
    let mut next_after = |wins, lesson| {
        (0..wins).for_each(|_| progress.add_win_elsewhere(lesson));
        progress.next_unit()
    };
    assert_eq!(next_after(9, Lesson::FindPartner), Some(FIRST));
    assert_eq!(next_after(1, Lesson::Overshoot), Some(Unit::Lesson(Lesson::OneOrZero)));
    assert_eq!(next_after(50, Lesson::DivideDown), Some(Unit::Lesson(Lesson::DivideAdjust)));
}

const FIRST: Unit = Unit::Lesson(Lesson::TwoCards);
const FIRST_TEST: Unit = Unit::Test(Stage::Adding);

/// The rule that a hand is saved under.
#[derive(Clone, Copy, PartialEq)]
enum PassRule {
    Stars,
    Ticks,
}

fn slot(lesson: usize, part: Part, rule: PassRule) -> Slot {
    Slot { by_stars: rule == PassRule::Stars, ..Slot::new(lesson, part) }
}

/// `y` is a hand solved with no hint.
fn own_hands(marks: &str, rule: PassRule) -> Progress {
    let mut progress = Progress::default();
    marks.chars().for_each(|mark| progress.add(slot(1, Part::Own, rule), mark == 'y'));
    progress
}

/// Each hand's place in the test, negated for a miss.
fn test_hands(places: &[i32], rule: PassRule) -> Progress {
    let mut progress = Progress::default();
    for &place in places {
        let part = Part::Test { hand: place.unsigned_abs() as usize };
        progress.add(slot(2, part, rule), place > 0);
    }
    progress
}

#[test]
fn a_solve_wins_a_star_a_miss_loses_two_and_six_pass_for_good() {
    for (marks, stars, passes) in [
        ("yyyyy", 5, false),
        ("yyyyyy", 6, true),
        ("ny", 1, false),
        ("yyynyy", 3, false),
        ("yyyyyynnnn", 0, true),
    ] {
        let progress = own_hands(marks, PassRule::Stars);
        assert_eq!((progress.stars(FIRST), progress.is_passed(FIRST)), (stars, passes), "{marks}");
        assert!(!progress.has_failed(FIRST) && !progress.is_passed(FIRST_TEST));
    }
    let passed = own_hands("yyyyyy", PassRule::Stars);
    assert_eq!((passed.passed_count(), passed.next_unit()), (1, FIRST.next()));
}

#[test]
fn a_test_starts_with_no_stars_and_ends_at_its_third_miss() {
    let test = |places| test_hands(places, PassRule::Stars);
    assert!(!test(&[1, 2, 3, 4, 5, 1]).is_passed(FIRST_TEST));
    assert!(test(&[1, -2, -3, 4, -5]).has_failed(FIRST_TEST));
    assert!(!test(&[-1, -2, -3, 1]).has_failed(FIRST_TEST));
    let mastered = test(&[1, -2, 3, 4, 5, 6, 7, 8]);
    assert_eq!((mastered.passed_count(), mastered.next_unit()), (0, FIRST_TEST.next()));
}

#[test]
fn an_older_history_passes_a_lesson_by_four_of_the_last_five() {
    for (marks, passes) in
        [("yyy", false), ("yyyy", true), ("yynyy", true), ("yynnyy", false), ("yyyynnnnn", true)]
    {
        assert_eq!(own_hands(marks, PassRule::Ticks).is_passed(FIRST), passes, "{marks}");
    }
    assert_eq!(own_hands("yyy", PassRule::Ticks).stars(FIRST), 3);
}

#[test]
fn a_begun_hand_and_an_unknown_lesson_count_for_nothing() {
    let mut progress = Progress::default();
    progress.add(Slot::new(1, Part::Begun), true);
    progress.add(Slot::new(99, Part::Own), true);
    assert_eq!(progress, Progress::default());
    assert_eq!(progress.next_unit(), Some(FIRST));
}

#[test]
fn an_older_history_masters_a_stage_only_by_a_whole_test_of_five() {
    for (places, passes) in [
        (&[1, 2, -3, 4, 5][..], true),
        (&[1, 2, 3, 4], false),
        (&[1, -2, -3, 4, 5, 1, 2, 3], false),
        (&[1, 2, 3, 1, 2], false),
        (&[1, 2, 4, 5, 6], false),
        (&[1, 2, 3, 4, 5, -1, -2], true),
    ] {
        assert_eq!(test_hands(places, PassRule::Ticks).is_passed(FIRST_TEST), passes, "{places:?}");
    }
}

#[test]
fn a_slot_is_saved_in_plain_words() {
    for (part, json) in [
        (Part::Begun, r#"{"lesson":4,"part":"begun","by_stars":true}"#),
        (Part::Own, r#"{"lesson":4,"part":"own","by_stars":true}"#),
        (Part::Test { hand: 2 }, r#"{"lesson":4,"part":"test","hand":2,"by_stars":true}"#),
    ] {
        let slot = Slot::new(4, part);
        assert_eq!(serde_json::to_string(&slot).unwrap(), json);
        assert_eq!(serde_json::from_str::<Slot>(json).unwrap(), slot);
    }
    let uncredited = Slot { uncredited: true, ..slot(4, Part::Own, PassRule::Ticks) };
    let json = r#"{"lesson":4,"part":"own","uncredited":true}"#;
    assert_eq!(serde_json::from_str::<Slot>(json).unwrap(), uncredited);
}
