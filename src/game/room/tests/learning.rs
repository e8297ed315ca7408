//! Learn, and passing a lesson that a class is held to.

use super::*;
use crate::course::{Part, Progress, STARS_TO_PASS, Slot, Unit};
use crate::expr::Op;

const FIRST: Unit = Unit::Lesson(Lesson::TwoCards);

fn started(mode: RoomMode, names: &[&str]) -> Room {
    let mut room =
        room_of(Plan { mode, is_class: true, count: Some(99), ..Plan::default() }, names);
    room.start(&Setup::default()).unwrap();
    room
}

fn learner(room: &Room) -> &Learner {
    room.seat(0).unwrap().learner.as_ref().unwrap()
}

fn send(room: &mut Room, serial: u32, onward: Onward) {
    room.go_on(0, serial, room.seat(0).unwrap().last_move + 1, onward);
}

fn next(room: &mut Room) -> LearnStep {
    send(room, learner(room).serial, Onward::Next);
    learner(room).step
}

fn go_to_a_hand(room: &mut Room) {
    assert!((0..9).any(|_| next(room) == LearnStep::Hand));
}

fn having_passed(lessons: &[Lesson]) -> Progress {
    let mut course = Progress::default();
    for lesson in lessons {
        (0..STARS_TO_PASS).for_each(|_| course.add(Slot::new(lesson.number(), Part::Own), true));
    }
    course
}

#[test]
fn a_learner_goes_from_the_idea_through_the_hands_to_the_next_lesson_and_its_test() {
    let mut room = started(RoomMode::Learn, &["Mia", "Leo"]);
    assert_eq!(learner(&room).step, LearnStep::Idea);
    assert!(matches!(next(&mut room), LearnStep::Example(_)));
    assert_eq!(next(&mut room), LearnStep::Hand);
    assert!(turn(&room, 0).piles.picked().is_some() && !turn(&room, 0).hides_values());
    for _ in 0..STARS_TO_PASS {
        solve(&mut room, 0);
        assert_eq!(next(&mut room), LearnStep::Hand);
        assert!(turn(&room, 0).hides_values());
    }
    solve(&mut room, 0);
    assert_eq!(next(&mut room), LearnStep::Result);
    assert_eq!(room.lessons_passed(), 1);
    assert_eq!(room.seat(1).unwrap().learner.as_ref().unwrap().step, LearnStep::Idea);

    let mut units = Vec::new();
    while room.lessons_passed() < 4 && units.len() < 200 {
        units.push(learner(&room).study.unit);
        if next(&mut room) == LearnStep::Hand {
            solve(&mut room, 0);
        }
    }
    assert!(units.into_iter().dedup().eq(Unit::all().take(5)));
}

#[test]
fn there_is_no_clock_and_next_skips_neither_a_hand_nor_two_steps() {
    let mut room = started(RoomMode::Learn, &["Mia"]);
    let idea = learner(&room).serial;
    send(&mut room, idea, Onward::Next);
    send(&mut room, idea, Onward::Next);
    assert!(matches!(learner(&room).step, LearnStep::Example(_)));
    send(&mut room, 0, Onward::Next);
    let hand = turn(&room, 0).hand;
    room.tick(seconds(3600));
    next(&mut room);
    assert!(turn(&room, 0).hand == hand && turn(&room, 0).is_open());
    assert_eq!(room.until_deadline(), None);
}

#[test]
fn a_learner_who_is_stuck_sees_the_example_again_and_may_go_back() {
    let mut room = started(RoomMode::Learn, &["Mia"]);
    room.set_course(0, having_passed(&[Lesson::TwoCards]));
    assert_eq!(learner(&room).study.unit, Unit::Lesson(Lesson::ThreeCards));
    go_to_a_hand(&mut room);
    room.play(0, &Move::Undo);
    assert_eq!(turn(&room, 0).piles.merges().len(), 1);
    room.play(0, &Move::Skip);
    next(&mut room);
    room.play(0, &Move::Skip);
    assert!(matches!(next(&mut room), LearnStep::ExampleAgain(_)));
    for _ in 0..2 {
        assert_eq!(room.lesson_on_offer(room.seat(0).unwrap()), None);
        go_to_a_hand(&mut room);
        room.play(0, &Move::Skip);
    }
    let serial = learner(&room).serial;
    send(&mut room, serial, Onward::Back);
    assert_eq!(learner(&room).study.unit, FIRST);
}

#[test]
fn trying_one_sign_and_then_the_other_wins_no_star() {
    let mut room = started(RoomMode::Learn, &["Mia"]);
    go_to_a_hand(&mut room);
    solve(&mut room, 0);
    next(&mut room);
    let puzzle = turn(&room, 0).deal.puzzle.clone();
    let larger = usize::from(puzzle.cards()[1] > puzzle.cards()[0]);
    let adds = !turn(&room, 0).deal.solutions[0].to_string().contains(['-', '−']);
    for sign in if adds { [Op::Sub, Op::Add] } else { [Op::Add, Op::Sub] } {
        room.play(0, &Move::Undo);
        room.play(0, &Move::Merge { from: larger, sign, to: 1 - larger });
    }
    assert!(turn(&room, 0).is_solved());
    assert_eq!(learner(&room).study.stars(), 0);
}

#[test]
fn a_class_that_is_held_to_one_lesson_can_pass_it_in_every_way_to_play() {
    let lesson = Lesson::FindPartner;
    for &mode in RoomMode::ALL {
        let mut room = started(mode, &["Mia"]);
        room.hold_to(Some(lesson));
        room.start(&Setup::default()).unwrap();
        for _ in 0..=STARS_TO_PASS {
            assert!(!room.seat(0).unwrap().course.is_passed(FIRST));
            if mode == RoomMode::Learn {
                go_to_a_hand(&mut room);
            }
            solve(&mut room, 0);
            match mode {
                RoomMode::Together => room.next(),
                RoomMode::OwnPace | RoomMode::Learn => room.tick(seconds(2)),
            }
        }
        let mut saved = Progress::default();
        room.take_finished().iter().for_each(|hand| hand.played.add_to(&mut saved));
        assert!(saved.is_passed(Unit::Lesson(lesson)), "{mode:?}");
        assert_eq!(saved, room.seat(0).unwrap().course);
    }
}
