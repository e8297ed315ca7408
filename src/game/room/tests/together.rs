use proptest::prelude::*;

use super::*;
use crate::cards::{Op, Puzzle};
use crate::coach::{Hint, Position};
use crate::game::Reply;

/// Two hands of 2 3 6 10.
fn started(plan: Plan, names: &[&str]) -> Room {
    let mut room = room_of(plan, names);
    room.start(&Setup { given: vec![Puzzle::of(&[2, 3, 6, 10]); 2], ..Setup::default() }).unwrap();
    room
}

const USUAL: &str = "(10-2)*(6-3)";
const OTHER: &str = "(10-6)*2*3";

#[test]
fn points_are_for_a_solve_for_being_first_and_for_a_way_of_your_own() {
    let mut room = started(Plan::default(), &["Hinted", "First", "Own way", "Wrong"]);
    hint(&mut room, 0);
    answer(&mut room, 0, USUAL);
    answer(&mut room, 1, "2+3+6+10");
    answer(&mut room, 1, "(6-3)*(10-2)");
    answer(&mut room, 2, USUAL);
    answer(&mut room, 2, OTHER);
    answer(&mut room, 3, "2+3+6+10");
    assert_eq!((room.phase(), scores(&room), room.ways().len()), (Phase::Playing, vec![0; 4], 0));
    room.tick(seconds(90));
    assert_eq!((room.phase(), scores(&room)), (Phase::Showing, vec![1, 3, 3, 0]));
    let finders = room.ways().into_iter().map(|way| way.finders).collect_vec();
    assert_eq!(finders[..3], [vec![0, 1, 2], vec![2], vec![]]);
    let answers = room.take_finished().into_iter().map(|hand| hand.played.answer.unwrap());
    assert_eq!(answers.collect_vec(), [USUAL, "(6-3)*(10-2)", USUAL, "2+3+6+10"]);
}

#[test]
fn a_lone_solver_gets_no_bonus_for_the_way_and_a_class_none_for_speed() {
    for (is_class, points) in [(false, 3), (true, 2)] {
        let mut room = started(Plan { is_class, ..Plan::default() }, &["Mia", "Dad"]);
        answer(&mut room, 0, USUAL);
        room.play(1, &Move::Skip);
        assert_eq!((room.phase(), scores(&room)), (Phase::Showing, vec![points, 0]));
    }
}

#[test]
fn a_hand_waits_for_connected_seats_only_and_for_someone_if_all_are_cut_off() {
    let mut room = started(Plan::default(), &["Mia", "Dad"]);
    (0..2).for_each(|seat| room.set_presence(seat, Presence::Away));
    assert_eq!(room.phase(), Phase::Playing);
    room.set_presence(0, Presence::Here);
    let late = room.join("Gran").unwrap();
    solve(&mut room, 0);
    assert_eq!(room.phase(), Phase::Playing);
    solve(&mut room, late);
    assert_eq!(room.phase(), Phase::Showing);
}

#[test]
fn a_pause_stops_the_clock_and_the_moves() {
    let mut room = started(Plan::default(), &["Mia"]);
    room.set_paused(true);
    room.tick(seconds(500));
    solve(&mut room, 0);
    room.set_paused(false);
    assert_eq!((room.timer(), turn(&room, 0).is_open()), (Some(Timer::Down(seconds(90))), true));
}

#[test]
fn no_hint_and_no_verdict_holds_a_solution() {
    let mut room = started(Plan::default(), &["Mia"]);
    for _ in 0..10 {
        hint(&mut room, 0);
        assert!(!matches!(turn(&room, 0).standing_hint(), None | Some(Hint::Answer(_))));
    }
    assert!(matches!(turn(&room, 0).feedback, Some(Feedback::LastHint(Hint::NextStep(_)))));
    assert_eq!(turn(&room, 0).hint_count(), 3);
    answer(&mut room, 0, "10-2*6-3");
    let Some(Feedback::Reply(Reply::Miss { judged, .. })) = &turn(&room, 0).feedback else {
        panic!()
    };
    assert_eq!(judged.other_brackets, None);
}

#[test]
fn merges_stay_with_the_host_and_the_last_one_is_the_answer() {
    let mut room = started(Plan::default(), &["Mia", "Dad"]);
    let merge = |room: &mut Room, from, sign, to| room.play(0, &Move::Merge { from, sign, to });
    merge(&mut room, 3, Op::Sub, 0);
    merge(&mut room, 3, Op::Sub, 1);
    merge(&mut room, 99, Op::Sub, usize::MAX);
    merge(&mut room, 2, Op::Sub, 1);
    merge(&mut room, 0, Op::Add, 1);
    assert!(matches!(turn(&room, 0).feedback, Some(Feedback::Missed(_))));
    room.play(0, &Move::Undo);
    assert_eq!(turn(&room, 0).piles.all().iter().join(" "), "10−2 6−3");
    merge(&mut room, 0, Op::Mul, 1);
    assert!(turn(&room, 0).is_solved() && turn(&room, 0).piles.merges().is_empty());
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        3 => prop::sample::select(vec![USUAL, OTHER, "2+3+6+10", "("]).prop_map(|text| Move::Answer(text.into())),
        4 => (0..5_usize, 0..4_usize, 0..5_usize).prop_map(|(from, sign, to)| Move::Merge { from, sign: Op::ALL[sign], to }),
        2 => prop::sample::select(vec![Move::Undo, Move::Hint(Position::Typed(String::new())), Move::Skip]),
    ]
}

fn state(room: &Room) -> String {
    let seat = |(_, seat): (usize, &Seat)| {
        let turn = seat
            .turn
            .as_ref()
            .map(|turn| (turn.piles.all(), turn.finds(), turn.played(), &turn.feedback));
        format!("{} {turn:?}", seat.score)
    };
    format!("{:?} {}", room.phase(), room.seats().map(seat).join(" "))
}

proptest! {
    #![proptest_config(crate::seeded_cases(96))]

    /// One room gets each move once, and another gets it among repeats and moves of the past. Both
    /// lose the same moves. They must always agree, and each seat gets one result for each hand.
    #[test]
    fn late_repeated_and_lost_moves_do_no_harm(
        steps in prop::collection::vec((0..3_usize, any_move(), 0..8, any::<prop::sample::Index>()), 1..60),
    ) {
        let [mut clean, mut noisy] = [(); 2].map(|()| started(Plan::default(), &["A", "B", "C"]));
        let mut arrived = Vec::new();
        for (number, (seat, action, luck, past)) in (1..).zip(steps) {
            let hand = turn(&clean, seat).hand;
            match luck {
                0 => continue,
                1 => [&mut clean, &mut noisy].into_iter().for_each(|room| room.tick(seconds(40))),
                // The host moves on while the move is on its way.
                2 => [&mut clean, &mut noisy].into_iter().for_each(Room::next),
                _ => {}
            }
            if turn(&clean, seat).hand == hand {
                clean.play(seat, &action);
            }
            noisy.receive(seat, hand, number, &action);
            arrived.push((seat, hand, number, action));
            for (seat, hand, number, action) in [&arrived[arrived.len() - 1], past.get(&arrived)] {
                noisy.receive(*seat, *hand, *number, action);
            }
            prop_assert_eq!(state(&clean), state(&noisy));
        }
        noisy.end_game();
        let results = noisy.take_finished();
        prop_assert_eq!(results.len(), 3 * noisy.progress().0);
        for (number, seat) in noisy.seats() {
            let solves = results.iter().filter(|hand| hand.seat == number && hand.played.is_solved()).count() as u32;
            prop_assert!((solves..=4 * solves).contains(&seat.score));
        }
    }
}
