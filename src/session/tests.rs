use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::cards::{Puzzle, Target};
use crate::game::{
    Deal, Entrant, House, Lineup, Mode, Move, NothingToDeal, Reply, Setup, Timer, Who,
};
use crate::opponents::Strength;
use crate::progress::ProfileName;

fn session_at(home: &TempDir) -> Session {
    let profile = Profile::open(home.path().to_owned(), ProfileName::default());
    Session::new(profile, Lang::En, Now::fixed())
}

fn right_answer(deal: &Deal) -> Move {
    Move::Answer(deal.solutions[0].to_string())
}

#[test]
fn the_clock_of_a_game_runs_only_while_the_cards_are_in_view() {
    let home = TempDir::new().unwrap();
    let session = &mut session_at(&home);
    let mut alone = Alone::open(Setup::default(), session).unwrap();
    let began = session.now();
    session.tick(began.plus_seconds(60));
    alone.tick(None, session);
    session.tick(began.plus_seconds(67));
    alone.tick(Some(began.instant), session);
    assert_eq!(alone.timer(), Some(Timer::Up(Duration::from_secs(7))));
}

#[test]
fn seats_chosen_for_given_hands_get_them_and_each_profile_saves_its_own() {
    let home = TempDir::new().unwrap();
    let session = &mut session_at(&home);
    let given = vec![Puzzle::of(&[1, 2, 3, 4])];
    let setup = Setup { mode: Mode::Versus, given: given.clone(), ..Setup::default() };
    let mut activity = Activity::open(setup, session).unwrap();
    assert!(matches!(activity, Activity::ChoosingSeats(_)));

    let entrants =
        [Who::Computer(Strength::Beginner), Who::Player("Mia".into())].map(Entrant::from).into();
    activity.start_match(Lineup { entrants, ..Lineup::default() }, None, session).unwrap();
    let Activity::Match(mut seated) = activity else { panic!("no match has begun") };
    seated.race.skip_countdown();
    let deal = &seated.race.heat().unwrap().deal;
    assert_eq!(deal.puzzle, given[0]);
    let answer = right_answer(deal);
    assert!(matches!(seated.play(&answer, session), Some(Reply::Right(..))));
    assert_eq!(seated.record_between(1, 0), Some([1, 0]));
    assert_eq!(session.stats().total.hands, 0);
}

#[test]
fn a_game_that_cannot_start_leaves_the_one_in_play() {
    let home = TempDir::new().unwrap();
    let session = &mut session_at(&home);
    let mut activity = Activity::open(Setup::default(), session).unwrap();
    let mut house = House { cards: 3, ..House::default() };
    house.terms.target = Target::try_from(9999).unwrap();
    assert_eq!(activity.set_house(house, session), Err(NothingToDeal::NoSolution(house)));
    assert!(activity.is_under_way());
    assert_eq!(session.activities_ended(), 0);
    assert_eq!(activity.setup().filter.house, House::default());
}

#[test]
fn a_best_belongs_to_one_length_of_timed_game() {
    let home = TempDir::new().unwrap();
    let session = &mut session_at(&home);
    let mut alone = Alone::open(Setup { mode: Mode::Sprint, ..Setup::default() }, session).unwrap();
    alone.skip_countdown();
    alone.play(&right_answer(&alone.game.round().unwrap().deal), session);
    let best =
        |seconds| session.history().best_sprint(House::default(), |run| run.seconds == seconds);
    assert_eq!(best(120), Some(1));
    assert_eq!(best(30), None);
}
