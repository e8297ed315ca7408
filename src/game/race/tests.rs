use super::*;
use crate::cards::Puzzle;
use crate::game::Mode;
use crate::opponents::Strength;

const RIGHT: &str = "1*2*3*4";

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A match to two points on 1 2 3 4, with the cards already turned.
fn race(seats: &[Who]) -> Race {
    let lineup = Lineup {
        entrants: seats.iter().cloned().map(Entrant::from).collect(),
        scoring: Scoring::FirstTo { points: 2, penalty: true },
    };
    let given = vec![Puzzle::of(&[1, 2, 3, 4]); 5];
    let mut race = Race::new(
        &Setup { mode: Mode::Versus, given, lineup, ..Setup::default() },
        &[],
        seconds(0),
    );
    race.skip_countdown();
    race
}

fn answer(race: &mut Race, seat: usize, text: &str) -> Option<Reply> {
    race.play(seat, &Move::Answer(text.to_owned()))
}

fn phase(race: &Race) -> HeatPhase {
    race.heat().unwrap().phase
}

#[test]
fn only_the_first_claimer_may_answer() {
    let mut race = race(&[Who::Guest, Who::Guest]);
    assert_eq!(answer(&mut race, 0, RIGHT), None);
    race.play(1, &Move::Claim);
    race.play(0, &Move::Claim);
    assert_eq!(answer(&mut race, 0, RIGHT), None);
    assert!(matches!(answer(&mut race, 1, RIGHT), Some(Reply::Right(..))));
    assert_eq!((phase(&race), race.score(1)), (HeatPhase::Over { winner: Some(1) }, 1));
}

#[test]
fn a_claimer_has_a_quarter_of_the_time_to_begin_and_all_of_it_to_finish() {
    let mut race = race(&[Who::Guest, Who::Guest]);
    race.play(0, &Move::Claim);
    race.play(1, &Move::Begin);
    race.tick(seconds(5));
    assert_eq!(
        (race.heat().unwrap().last_shut_out.clone(), race.score(0)),
        (Some((0, ShutOut::Late)), -1)
    );
    race.play(1, &Move::Claim);
    race.play(1, &Move::Begin);
    race.tick(seconds(24));
    assert_eq!(race.heat().unwrap().answerer(), Some(1));
    race.tick(seconds(25));
    assert_eq!(phase(&race), HeatPhase::Over { winner: None });
}

#[test]
fn a_hand_cannot_be_given_up_just_after_a_wrong_answer() {
    let mut race = race(&[Who::Guest, Who::Guest]);
    race.play(0, &Move::Claim);
    answer(&mut race, 0, "1+2+3+4");
    race.play(0, &Move::Skip);
    assert_eq!(phase(&race), HeatPhase::Open);
    race.tick(seconds(10));
    race.play(0, &Move::Skip);
    assert_eq!(phase(&race), HeatPhase::Over { winner: None });
}

#[test]
fn a_computer_takes_a_hand_that_the_person_leaves() {
    let mut race = race(&[Who::Guest, Who::Computer(Strength::Expert)]);
    race.tick(seconds(180));
    assert_eq!((phase(&race), race.hands().len()), (HeatPhase::Over { winner: Some(1) }, 1));
    assert_eq!(race.hands()[0][0].outcome, Outcome::Unclaimed);
}

#[test]
fn the_first_to_the_score_wins_and_no_more_is_dealt() {
    let mut race = race(&[Who::Guest, Who::Computer(Strength::Beginner)]);
    for _ in 0..2 {
        assert_eq!(race.winner(), None);
        answer(&mut race, 0, RIGHT);
        race.next_hand(seconds(0));
        race.skip_countdown();
    }
    assert_eq!((race.winner(), race.heat().is_none()), (Some(0), true));
}
