//! Seats that outlive their devices, and hands that were played under the wrong name.

use super::*;
use crate::cards::Puzzle;

const CLASS: Plan = Plan { mode: RoomMode::OwnPace, is_class: true, time_limit: None, count: None };
const AVA: usize = 0;
const BEN: usize = 1;

fn class_with_someone_as_ava() -> Room {
    let mut room = room_listing(CLASS, &[("Ava", "Ava Patel"), ("Ben", "Ben Cole")]);
    room.join("Ava").unwrap();
    room.start(&Setup::default()).unwrap();
    room
}

fn solve_quickly(room: &mut Room, seat: usize, hands: usize) {
    for _ in 0..hands {
        solve(room, seat);
        room.tick(seconds(2));
    }
}

fn lessons(room: &Room) -> Vec<usize> {
    room.seats().map(|(_, seat)| room.lesson_of(seat).number()).collect()
}

#[test]
fn hands_that_are_given_take_the_score_the_level_and_the_player_with_them() {
    let mut room = class_with_someone_as_ava();
    solve_quickly(&mut room, AVA, 3);
    let reached = lessons(&room)[AVA];
    let open_hand = turn(&room, AVA).hand;
    room.give_hands(AVA, BEN, 0..3);
    assert!(reached > 3);
    assert_eq!((scores(&room), lessons(&room)), (vec![0, 3], vec![1, reached]));
    assert_eq!(turn(&room, BEN).hand, open_hand);
    assert_eq!(room.join("Ava"), Ok(AVA));
}

#[test]
fn the_hands_of_an_earlier_device_can_be_given_alone() {
    let mut room = class_with_someone_as_ava();
    solve_quickly(&mut room, AVA, 2);
    room.set_presence(AVA, Presence::Vacant);
    room.join("Ava").unwrap();
    solve_quickly(&mut room, AVA, 1);
    assert_eq!(room.seat(AVA).unwrap().hands_by_device(), [0..2, 2..3]);
    room.give_hands(AVA, BEN, 0..2);
    assert_eq!(scores(&room), [1, 2]);
    assert_eq!(room.seat(AVA).unwrap().presence, Presence::Here);
}

#[test]
fn a_shared_hand_scores_once_for_its_last_owner_even_if_it_is_given_while_in_play() {
    let mut room = room_of(Plan::default(), &["Ava", "Ben", "Slow"]);
    room.start(&Setup { given: vec![Puzzle::of(&[3, 3, 8, 8])], ..Setup::default() }).unwrap();
    solve(&mut room, AVA);
    solve(&mut room, BEN);
    room.give_hands(AVA, BEN, 0..1);
    room.end_hand();
    assert_eq!(scores(&room), [0, 3, 0]);
}

#[test]
fn a_seat_with_no_device_stays_in_the_standings() {
    let mut room = room_of(Plan::default(), &["Joe", "Mia"]);
    room.start(&Setup::default()).unwrap();
    solve(&mut room, 0);
    hint(&mut room, 1);
    solve(&mut room, 1);
    room.open_seat(0);
    room.end_game();
    assert_eq!(room.leaders(), [0]);
}

#[test]
fn hands_that_were_dealt_at_another_s_level_move_nobody_to_that_level() {
    let mut room = room_listing(CLASS, &[("Ava", "Ava Patel"), ("Ben", "Ben Cole")]);
    room.seat_mut(AVA).unwrap().start_at(Pitch::at(Lesson::ALL[11]));
    room.seat_mut(BEN).unwrap().start_at(Pitch::at(Lesson::ALL[1]));
    _ = ["Ava", "Ben"].map(|name| room.join(name));
    room.start(&Setup::default()).unwrap();
    solve(&mut room, BEN);
    room.play(AVA, &Move::Skip);
    room.give_hands(AVA, BEN, 0..1);
    room.give_hands(BEN, AVA, 1..2);
    assert_eq!((scores(&room), lessons(&room)), (vec![1, 0], vec![12, 2]));
    let (_, saved) = room.seat(BEN).unwrap().pitches_of_given_hands().next().unwrap();
    assert_eq!((saved.lesson, saved.next), (12, 2));
}
