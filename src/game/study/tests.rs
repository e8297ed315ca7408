use std::time::Duration;

use itertools::Itertools;

use crate::cards::{Puzzle, Random};
use crate::coach::{Hint, Method, Position, deciding_step};
use crate::course::{Dealer, Exercise, Lesson, Stage, Unit};
use crate::expr::{Expr, Op, Step, Value};
use crate::game::{Attempt, Deal, Game, Mode, Move, Reply, Setup, Standing};

const NOW: Duration = Duration::ZERO;

fn start(unit: Unit) -> Game {
    let setup = Setup { mode: Mode::Learn, unit: Some(unit), ..Setup::default() };
    Game::new(&setup, &Standing::default(), NOW).unwrap()
}

fn deal(game: &Game) -> &Deal {
    &game.round().unwrap().deal
}

fn play_and_deal(game: &mut Game, action: &Move) -> Reply {
    let reply = game.play(action, NOW).unwrap();
    game.deal(&Standing::default(), NOW);
    reply
}

fn the_lessons_way(game: &Game) -> Move {
    Move::Answer(deal(game).model_solution().unwrap().to_string())
}

/// Skips to a hand that is not begun and has a solution by another method, and returns that.
fn skip_to_another_way(game: &mut Game) -> Move {
    loop {
        let deal = deal(game);
        let lesson = deal.exercise.as_ref().unwrap().lesson;
        match deal.solutions.iter().find(|solution| !lesson.fits(&solution.expr)) {
            Some(other) if deal.begun().is_none() => return Move::Answer(other.to_string()),
            _ => drop(play_and_deal(game, &Move::Skip)),
        }
    }
}

#[test]
fn another_way_is_right_but_only_the_lessons_way_earns_a_star() {
    let mut game = start(Unit::Lesson(Lesson::OverFraction));
    let other = skip_to_another_way(&mut game);
    assert!(matches!(game.play(&other, NOW), Some(Reply::AnotherWay(_))));
    assert!(matches!(play_and_deal(&mut game, &Move::Skip), Reply::LessonsWay(_)));
    assert_eq!((game.score().solved, game.study().unwrap().stars()), (1, 0));

    let other = skip_to_another_way(&mut game);
    let way = the_lessons_way(&game);
    game.play(&other, NOW);
    assert!(matches!(play_and_deal(&mut game, &way), Reply::Right(..)));
    assert_eq!(game.study().unwrap().stars(), 1);
}

#[test]
fn in_a_test_any_way_earns_a_star() {
    let mut deal = Deal::of_exercise(exercises(Lesson::OverFraction, false).pop().unwrap());
    let other = deal.solutions[0].expr.clone();
    assert!(!deal.is_settled_by(&other));
    deal.exercise.as_mut().unwrap().takes_any_way = true;
    assert!(deal.is_settled_by(&other));
}

#[test]
fn a_second_try_solves_the_hand_but_earns_no_star() {
    let mut game = start(Unit::Lesson(Lesson::TwoCards));
    let way = the_lessons_way(&game);
    play_and_deal(&mut game, &way);
    assert_eq!(game.score().hands, 0, "the begun hand is not scored");

    let way = the_lessons_way(&game);
    let right = deal(&game).solutions[0].expr.clone();
    let cards = deal(&game).puzzle.cards().iter().sorted().rev();
    let wrong = cards.format(if right.steps()[0].op == Op::Add { "-" } else { "+" }).to_string();
    assert!(matches!(game.play(&Move::Answer(wrong), NOW), Some(Reply::Miss { .. })));
    play_and_deal(&mut game, &way);
    assert_eq!((game.score().solved, game.study().unwrap().stars()), (1, 0));
}

#[test]
fn misses_bring_a_begun_hand_and_then_the_lesson_before() {
    let mut game = start(Unit::Lesson(Lesson::FindPartner));
    let help_after = |game: &mut Game, action: Move| {
        play_and_deal(game, &action);
        (deal(game).begun().is_some(), game.study().unwrap().lesson_to_go_back_to())
    };
    let before = Some(Lesson::FourCards);
    let help = [Move::Skip, Move::Reveal, Move::Skip, Move::Skip, Move::Skip]
        .map(|action| help_after(&mut game, action));
    assert_eq!(help, [(false, None), (true, None), (false, None), (false, before), (true, before)]);
    // The begun hand proves nothing, but the next does.
    for expected in [(false, before), (false, None)] {
        let way = the_lessons_way(&game);
        assert_eq!(help_after(&mut game, way), expected);
    }
}

#[test]
fn a_test_that_goes_badly_leads_back_to_a_lesson_of_its_stage() {
    let mut game = start(Unit::Test(Stage::Adjusting));
    while !game.is_over() {
        play_and_deal(&mut game, &Move::Skip);
    }
    let lesson = game.study().unwrap().lesson_to_go_back_to();
    assert_eq!(lesson.map(Lesson::stage), Some(Stage::Adjusting));
}

/// Every hand of a lesson.
fn exercises(lesson: Lesson, begun: bool) -> Vec<Exercise> {
    let mut dealer = Dealer::new(Unit::Lesson(lesson), Random::from_seed("every"));
    let dealt = std::iter::from_fn(|| {
        dealer.begins_next = begun;
        dealer.deal()
    });
    let count = lesson.puzzles(&mut Random::from_seed("every")).len();
    let taught = dealt.take(4 * count).filter(|exercise| !exercise.takes_any_way);
    taught.unique_by(|Exercise { puzzle, .. }| (puzzle.hand.sorted(), puzzle.terms)).collect()
}

#[test]
fn a_begun_hand_takes_the_whole_answer_or_the_rest_of_it() {
    for (cards, target, begun, answers) in [
        (&[8, 6][..], 2, Expr::Card(8), &["8-6", "-6", " − 6 = 2"][..]),
        (&[7, 5, 2], 10, crate::coach::tests::expr("7+5"), &["7+5-2", "12-2", "-2", "5-2+7"]),
    ] {
        let exercise = Exercise {
            puzzle: Puzzle::new(cards, target).unwrap(),
            begun: Some(begun),
            ..exercises(Lesson::ThreeCards, true).remove(0)
        };
        let deal = Deal::of_exercise(exercise);
        for &answer in answers {
            let mut attempt = Attempt::new(Mode::Learn.rules());
            let reply = attempt.play(&deal, &Move::Answer(answer.to_owned()), NOW);
            assert!(matches!(reply, Some(Reply::Right(..))), "{answer}: {reply:?}");
        }
    }
}

/// The hints for an empty box, and the answer that they end with.
fn hints(deal: &Deal) -> (Vec<Hint>, Expr) {
    let mut attempt = Attempt::new(Mode::Learn.rules());
    let mut given = Vec::new();
    loop {
        match attempt.play(deal, &Move::Hint(Position::Typed(String::new())), NOW) {
            Some(Reply::Hint(Hint::Answer(answer))) => return (given, answer),
            Some(Reply::Hint(hint)) if attempt.hints_given().last() == Some(&hint) => {
                given.push(hint)
            }
            other => panic!("{other:?} for {:?}", deal.exercise),
        }
    }
}

/// Whether what `text::course` says of the lesson is true of `answer`, and the hints speak of it.
fn follows_the_idea(lesson: Lesson, answer: &Expr, hints: &[Hint]) -> bool {
    let last = deciding_step(answer).unwrap();
    let sides = [&last.left, &last.right];
    let has_card = |cards: &[i8]| cards.iter().any(|&card| sides.contains(&&Expr::Card(card)));
    let smaller = last.left.value().min(last.right.value()).to_whole();
    match lesson {
        Lesson::TwoCards | Lesson::ThreeCards | Lesson::OneOrZero => true,
        Lesson::FourCards => {
            let takes_away_first = answer.steps()[0].op == Op::Sub;
            takes_away_first || matches!(hints[0], Hint::TooMany { .. })
        }
        Lesson::FindPartner | Lesson::BuildPartner => has_card(&[2, 3, 4, 6, 8]),
        Lesson::BuildBoth => {
            sides.map(Expr::card_count) == [2, 2] && matches!(smaller, Some(2..=4))
        }

        Lesson::MultiplyAdd | Lesson::Overshoot | Lesson::DivideAdjust => {
            let Method::Adjust { step, .. } = Method::of(answer) else { return false };
            let is_aim = |hint: &Hint| matches!(hint, Hint::Aim(_, aim) if aim == last);
            sides.iter().any(|side| side.value() == step.value)
                && hints.iter().all(|hint| !matches!(hint, Hint::Aim(..)) || is_aim(hint))
        }
        Lesson::DivideDown => matches!(smaller, Some(2..=4)),
        Lesson::TimesFraction => has_card(&(1..=13).collect_vec()),
        Lesson::OverFraction => last.left.card_count() == 1 && last.right.value() < Value::ONE,
    }
}

#[test]
fn on_every_hand_of_every_lesson_the_hints_fit_the_idea_and_each_other() {
    for (lesson, begun) in Lesson::ALL.iter().copied().cartesian_product([false, true]) {
        for deal in exercises(lesson, begun).into_iter().map(Deal::of_exercise) {
            let (hints, answer) = hints(&deal);
            let about = format!("{lesson:?} {answer}, begun {:?}: {hints:#?}", deal.begun());
            assert!(lesson.fits(&answer) && follows_the_idea(lesson, &answer, &hints), "{about}");
            let opens_on_24 = matches!(hints[0], Hint::AlreadyMade { .. });
            assert!(lesson != Lesson::OneOrZero || begun || opens_on_24, "{about}");

            let Some(Hint::NextStep(next)) = hints.last() else { continue };
            let given = deal.begun().and_then(|begun| begun.steps().pop());
            let repeats = given.is_some_and(|given| given.to_string() == next.to_string());
            assert!(!repeats || has_twin_steps(&answer), "{about}");
            if let Hint::UseToMake { goal, .. } | Hint::RestMakes { needed: goal, .. } = hints[0] {
                let makes_goal = |part: &&Step| part.value == goal;
                let mut parts = answer.steps().into_iter().filter(makes_goal);
                let has_next = |part: &Step| {
                    part == next
                        || [&part.left, &part.right].iter().any(|side| side.steps().contains(&next))
                };
                assert!(parts.any(has_next), "{about}");
            }
        }
    }
}

/// Such as `(2+2)×(2+2)`, where the next step rightly reads like the one that was given.
fn has_twin_steps(answer: &Expr) -> bool {
    !answer.steps().iter().map(|step| step.to_string()).all_unique()
}
