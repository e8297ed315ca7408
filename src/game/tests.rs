use std::time::Duration;

use itertools::Itertools;
use jiff::civil::date;

use super::trainer::Trainer;
use super::*;
use crate::cards::{Hand, Preset, Puzzle, Random, Terms};
use crate::coach::{Difficulty, Hint, Level, Position, Technique};
use crate::expr::Op;
use crate::solver::solve;

const START: Duration = Duration::ZERO;

fn seeded(mode: Mode, filter: Filter) -> Setup {
    Setup { mode, filter, seed: "make24".to_owned(), ..Setup::default() }
}

fn start(setup: Setup) -> Game {
    Game::new(&setup, &Standing::default(), START).unwrap()
}

fn given(mode: Mode, cards: &[i32]) -> Game {
    start(Setup { mode, given: vec![Puzzle::of(cards)], ..Setup::default() })
}

fn deals(mut game: Game, count: usize) -> Vec<Puzzle> {
    let deal = |_| {
        let puzzle = game.round().unwrap().deal.puzzle.clone();
        game.deal(&Standing::default(), START);
        puzzle
    };
    (0..count).map(deal).collect()
}

fn first_hands(filter: Filter) -> String {
    deals(start(seeded(Mode::Classic, filter)), 3).iter().map(|puzzle| &puzzle.hand).join(", ")
}

fn answer(game: &mut Game, text: &str) -> Reply {
    game.play(&Move::from_text(text).unwrap(), START).unwrap()
}

/// People have written these seeds down. They must deal the same in every release.
#[test]
fn a_seed_alone_always_deals_the_same_hands() {
    assert_eq!(first_hands(Filter::default()), "7 11 1 5, 6 10 11 9, 2 4 6 5");
    let hands = Deck::different_hands("算24点", Filter::default(), 1362);
    assert_eq!(
        [&hands[0], &hands[700], &hands[1361]].iter().join(", "),
        "2 10 6 4, 3 5 2 6, 12 13 9 9"
    );
}

/// A refit changes these. That is allowed, but only on purpose.
#[test]
fn levels_techniques_and_dailies_deal_the_same_hands_until_a_refit() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let at_level =
        levels.map(|level| first_hands(Filter { level: Some(level), ..Filter::default() }));
    assert_eq!(
        at_level,
        [
            "7 11 1 5, 1 4 7 8, 3 10 8 10",
            "6 10 11 9, 13 8 10 9, 11 2 6 13",
            "2 4 6 5, 9 13 4 10, 10 1 13 7",
            "6 7 5 9, 6 5 4 12, 6 4 11 5"
        ]
    );
    assert_eq!(
        first_hands(Filter { technique: Some(Technique::Overshoot), ..Filter::default() }),
        "1 4 7 8, 2 13 9 11, 4 1 7 11"
    );
    assert_eq!(
        daily::puzzles(date(2026, 3, 1)).iter().map(|puzzle| &puzzle.hand).join(", "),
        "8 12 4 1, 5 4 10 10, 7 4 9 3, 9 3 3 7, 11 1 4 7"
    );
}

#[test]
fn each_daily_has_five_different_hands_that_get_harder() {
    for day in 1..=28 {
        let hands = daily::puzzles(date(2027, 2, day)).into_iter().map(|p| p.hand).collect_vec();
        assert_eq!(hands.iter().map(Hand::sorted).unique().count(), DAILY_HANDS);
        let grade = |hand| Difficulty::of(&Puzzle::standard(hand)).unwrap();
        assert!(hands.into_iter().map(grade).is_sorted_by_key(Difficulty::strength));
    }
}

#[test]
fn a_rare_kind_of_hand_is_dealt_in_full_before_any_comes_again() {
    let fractions = Filter { technique: Some(Technique::Fraction), ..Filter::default() };
    let hands =
        deals(start(seeded(Mode::Classic, fractions)), 32).into_iter().map(|p| p.hand.sorted());
    assert_eq!(hands.counts().into_values().collect_vec(), [2; 16]);
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let filter = Filter::any(House {
        cards: 3,
        terms: Terms { target: 9999.try_into().unwrap(), ..Terms::STANDARD },
    });
    let game = Game::new(&seeded(Mode::Classic, filter), &Standing::default(), START);
    assert_eq!(game.err(), Some(NothingToDeal::NoSolution(filter.house)));
}

#[test]
fn a_slip_is_free_and_a_miss_ends_the_hand() {
    let mut game = given(Mode::Classic, &[3, 3, 8, 8]);
    assert!(matches!(answer(&mut game, "8/(3+8/3"), Reply::Slip(_)));
    assert!(matches!(answer(&mut game, "3*8"), Reply::Slip(_)));
    assert_eq!(game.score().accuracy(), None);
    assert!(matches!(answer(&mut game, "8*8/(3-3)"), Reply::Miss { .. }));
    assert_eq!((game.score().accuracy(), game.played()[0].outcome), (Some(0), Outcome::Wrong));
    assert_eq!(game.play(&Move::Answer("8/(3-8/3)".into()), START), None);
}

#[test]
fn train_allows_three_tries_but_only_the_first_is_a_win() {
    let mut game = given(Mode::Train, &[3, 3, 8, 8]);
    for text in ["3+3+8+8", "3*3+8+8", "8/(3-8/3)"] {
        answer(&mut game, text);
    }
    assert!(game.played()[0].is_solved() && !game.played()[0].is_win());
}

#[test]
fn a_hinted_solve_is_counted_apart_and_the_last_hint_is_a_reveal() {
    let mut game = given(Mode::Classic, &[3, 3, 8, 8]);
    game.play(&Move::Hint(Position::Typed(String::new())), START);
    answer(&mut game, "8/(3-8/3)");
    assert_eq!((game.score().solved, game.score().hinted), (1, 1));

    let mut game = given(Mode::Classic, &[3, 3, 8, 8]);
    let replies = [(); 4].map(|()| game.play(&Move::Hint(Position::Typed(String::new())), START));
    assert!(matches!(replies[3], Some(Reply::Hint(Hint::Answer(_)))));
    assert_eq!(game.played()[0].outcome, Outcome::Revealed);
}

#[test]
fn hints_in_find_all_lead_to_what_is_not_yet_found() {
    let mut game = given(Mode::FindAll, &[1, 1, 5, 5]);
    assert_eq!(answer(&mut game, "5*5-1/1"), Reply::Found { count: 1, of: 2, false_step: None });
    let mut hint =
        |text| game.play(&Move::Hint(Position::Typed(String::from(text))), START).unwrap();
    assert!(matches!(hint(""), Reply::Hint(Hint::UseToMake { .. })));
    assert_eq!(hint("(5*5)"), Reply::Hint(Hint::NothingNew));
}

#[test]
fn impossible_hands_come_one_in_four_and_give_nothing_away() {
    let setup = Setup { impossible: true, ..seeded(Mode::Classic, Filter::default()) };
    let impossible =
        deals(start(setup.clone()), 400).iter().filter(|p| solve(p).is_empty()).count();
    assert!((75..125).contains(&impossible), "{impossible}");

    let mut game = start(setup);
    for _ in 0..20 {
        let round = game.round().unwrap();
        let rightly = round.deal.solutions.is_empty();
        assert_eq!(game.shown_level(), None);
        assert_eq!(
            game.play(&Move::Hint(Position::Typed(String::new())), START),
            Some(Reply::HintsAreOff)
        );
        assert_eq!(answer(&mut game, "无解"), Reply::Called { rightly });
        assert_eq!(game.played().last().unwrap().is_solved(), rightly);
        game.deal(&Standing::default(), START);
    }
}

#[test]
fn an_answer_after_the_bell_does_not_count() {
    let mut game = start(seeded(Mode::Sprint, Filter::default()));
    let right = game.round().unwrap().deal.solutions[0].to_string();
    assert_eq!(game.play(&Move::Answer(right), Duration::from_secs(123)), None);
    assert!(game.is_over() && game.played().is_empty());
}

#[test]
fn train_leans_toward_the_weakest_technique() {
    let overshoots = |weakest| {
        let standing = Standing { rating: 1600.0, weakest, ..Standing::default() };
        let mut trainer = Trainer::new(Random::from_seed("lean"), Filter::default());
        let puzzles = (0..300).map(|_| trainer.deal(&standing).unwrap().0);
        puzzles
            .filter(|puzzle| Technique::of_hand(&solve(puzzle)) == Some(Technique::Overshoot))
            .count()
    };
    assert!(overshoots(Some(Technique::Overshoot)) > overshoots(None) + 50);
}

#[test]
fn accuracy_never_rounds_to_all_or_nothing() {
    let accuracy =
        |points, points_possible| Score { points, points_possible, ..Score::default() }.accuracy();
    assert_eq!(
        [accuracy(7, 8), accuracy(999, 1000), accuracy(1, 1000)],
        [Some(88), Some(99), Some(1)]
    );
}

#[test]
fn piles_merge_and_undo() {
    let mut piles = Piles::new(&Puzzle::of(&[3, 3, 8]));
    let merge = |piles: &mut Piles, first, op, second| {
        piles.pick(first).unwrap();
        piles.choose(op);
        piles.pick(second)
    };
    assert_eq!(merge(&mut piles, 0, Op::Sub, 1), Ok(()));
    assert_eq!(merge(&mut piles, 2, Op::Div, 1), Err(BadMerge::DividesByZero));
    piles.choose(Op::Add);
    assert_eq!(piles.pick(1), Ok(()));
    assert_eq!(piles.only().unwrap().to_ascii(), "8+(3-3)");
    piles.undo();
    piles.undo();
    assert_eq!(piles.all().iter().join(" "), "3 3 8");
}

#[test]
fn every_mode_that_takes_house_rules_deals_by_them() {
    let school = Filter::any(Preset::School.into());
    for mode in [Mode::Classic, Mode::Train, Mode::Sprint, Mode::FindAll] {
        for puzzle in deals(start(seeded(mode, school)), 60) {
            assert!(
                puzzle.hand.highest() <= 10
                    && puzzle.terms.rules.whole
                    && !solve(&puzzle).is_empty()
            );
        }
    }
    let daily = start(seeded(Mode::Daily, school));
    assert!(daily.round().unwrap().deal.puzzle.terms.rules.is_standard());
}
