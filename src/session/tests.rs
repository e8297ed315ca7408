use tempfile::TempDir;

use super::*;
use crate::cards::{Puzzle, Target};
use crate::game::{Entrant, Lineup, Timer, Who};
use crate::opponents::Strength;
use crate::progress::ProfileName;

fn start(setup: Setup, home: &TempDir) -> Session {
    let profile = Profile::open(home.path().to_owned(), ProfileName::default());
    Session::start(setup, profile, Lang::En, Now::fixed()).unwrap()
}

fn solve(session: &mut Session) -> Option<Reply> {
    let right = session.deal().unwrap().solutions[0].to_string();
    session.play(session.keyboard_seat(), &Move::Answer(right))
}

#[test]
fn the_clock_of_a_game_runs_only_while_the_cards_are_in_view() {
    let home = TempDir::new().unwrap();
    let mut session = start(Setup::default(), &home);
    let began = session.now();
    session.tick(began.plus_seconds(60), None);
    session.tick(began.plus_seconds(67), Some(began.instant));
    assert_eq!(session.timer(), Some(Timer::Up(Duration::from_secs(7))));
}

#[test]
fn seats_chosen_for_given_hands_get_them_and_each_profile_saves_its_own() {
    let home = TempDir::new().unwrap();
    let given = vec![Puzzle::of(&[1, 2, 3, 4])];
    let mut session =
        start(Setup { mode: Mode::Versus, given: given.clone(), ..Setup::default() }, &home);
    assert!(matches!(session.activity(), Activity::ChoosingSeats));
    assert_eq!(session.play(0, &Move::Skip), None);

    let entrants =
        [Who::Computer(Strength::Beginner), Who::Player("Mia".into())].map(Entrant::from).into();
    session.start_chosen_match(Lineup { entrants, ..Lineup::default() }, None).unwrap();
    session.skip_countdown();
    assert_eq!(session.deal().unwrap().puzzle, given[0]);
    assert!(matches!(solve(&mut session), Some(Reply::Right(..))));
    assert_eq!(session.record_between(1, 0), Some([1, 0]));
    assert_eq!(session.stats().total.hands, 0);
}

#[test]
fn a_game_that_cannot_start_leaves_the_one_in_play() {
    let home = TempDir::new().unwrap();
    let mut session = start(Setup::default(), &home);
    let before = session.deal().unwrap().puzzle.clone();
    let mut house = House { cards: 3, ..House::default() };
    house.terms.target = Target::try_from(9999).unwrap();
    assert_eq!(session.set_house(house), Err(NothingToDeal::NoSolution(house)));
    assert_eq!(
        (&session.deal().unwrap().puzzle, session.setup().filter.house),
        (&before, House::default())
    );
}

#[test]
fn a_best_belongs_to_one_length_of_timed_game() {
    let home = TempDir::new().unwrap();
    let mut session = start(Setup { mode: Mode::Sprint, ..Setup::default() }, &home);
    session.skip_countdown();
    solve(&mut session);
    let best =
        |seconds| session.history().best_sprint(House::default(), |run| run.seconds == seconds);
    assert_eq!((best(120), best(30)), (Some(1), None));
}
