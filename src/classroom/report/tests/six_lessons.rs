//! A simulated class of 28 plays six lessons of Own pace in a real room.

use std::time::Duration;

use super::*;
use crate::cards::Random;
use crate::coach::Position;
use crate::game::room::{Plan, Presence, Room, RoomMode};
use crate::game::{Move, Setup};
use crate::text::Habit;

const NAMES: [&str; 28] = [
    "Ava Patel",
    "Ben Cole",
    "Chloe Ward",
    "Cy Dunn",
    "Dev Shah",
    "Ella Moss",
    "Finn Doyle",
    "Grace Kim",
    "Hana Sato",
    "Isaac Bell",
    "Jade Owusu",
    "Kai Lund",
    "Leo Marsh",
    "Mia Chen",
    "Noah Reid",
    "Olive Hart",
    "Priya Nair",
    "Quinn Fox",
    "Rosa Vidal",
    "Sam Lee",
    "Sam Novak",
    "Tara Singh",
    "Uma Rao",
    "Victor Cruz",
    "Wren Hale",
    "Xin Zhao",
    "Yusuf Aydin",
    "Zoe Black",
];
const HINT_TAKER: usize = 1;
const GUESSER: usize = 14;
const STRONGEST: usize = 22;
const LESSON_SECONDS: usize = 600;

/// The last lesson that a pupil can do in `week`. Most gain one every other week.
fn ability(seat: usize, week: usize) -> usize {
    if seat == STRONGEST { 13 } else { 2 + seat * 5 % 7 + week / 2 }
}

fn is_absent(seat: usize, week: usize) -> bool {
    (seat + 3 * week) % 15 == 3
}

/// What a pupil does with a hand: the moves, each with the second at which it is made.
fn moves(room: &Room, seat: usize, week: usize, random: &mut Random) -> Vec<(u64, Move)> {
    let pupil = room.seat(seat).unwrap();
    let deal = &pupil.turn.as_ref().unwrap().deal;
    let lesson = room.lesson_of(pupil).number();
    let right = Move::Answer(deal.solutions[0].to_string());
    let hint = Move::Hint(Position::Typed(String::new()));
    let cards = deal.puzzle.cards().iter().sorted().rev();
    let sum: i32 = cards.clone().map(|&card| i32::from(card)).sum();
    let sum_is_right = sum == i32::from(deal.puzzle.terms.target.get());
    let wrong = Move::Answer(cards.format(if sum_is_right { "-" } else { "+" }).to_string());
    if seat == HINT_TAKER {
        return vec![(3, hint), (15, right)];
    } else if seat == GUESSER {
        // One guess in two is right with two cards, one in four with three, and so on.
        let misses = (0..6).take_while(|_| random.below(1 << lesson.min(4)) > 0).count();
        let last = if misses < 6 { right } else { Move::Skip };
        return (3..).step_by(3).zip(vec![wrong; misses].into_iter().chain([last])).collect();
    }
    let time = 6 + (12 * lesson / ability(seat, week) + random.below(8)) as u64;
    match (lesson.saturating_sub(ability(seat, week)), random.below(10)) {
        (0, 0) => vec![(time, wrong), (time + 10, right)],
        (0, _) => vec![(time, right)],
        (1, 0..=2) => vec![(45, right)],
        (1, 3..=5) => vec![(30, hint), (55, right)],
        (_, 6..) => vec![(40, wrong), (60, Move::Skip)],
        _ => vec![(55, Move::Skip)],
    }
}

fn play_lesson(school: &mut School, room: &mut Room, week: usize, random: &mut Random) {
    for seat in 0..NAMES.len() {
        let presence = if is_absent(seat, week) { Presence::Vacant } else { Presence::Here };
        room.set_presence(seat, presence);
    }
    room.start(&Setup { seed: week.to_string(), ..Setup::default() }).unwrap();
    let mut plans = vec![(0, Vec::new()); NAMES.len()];
    for _ in 0..LESSON_SECONDS {
        for (seat, (hand, planned)) in plans.iter_mut().enumerate() {
            let turn = room.seat(seat).unwrap().turn.as_ref();
            let Some(turn) = turn.filter(|turn| turn.is_open() && !is_absent(seat, week)) else {
                continue;
            };
            if turn.hand != *hand {
                *hand = turn.hand;
                *planned = moves(room, seat, week, random);
            }
            if let Some((_, due)) = planned.iter().find(|(at, _)| *at == turn.time.as_secs()) {
                room.play(seat, due);
            }
        }
        room.tick(Duration::from_secs(1));
    }
    room.end_game();
    for hand in room.take_finished() {
        school.save(NAMES[hand.seat], &hand.played);
    }
}

fn after_six_lessons() -> School {
    let mut school = School::new(&NAMES);
    let mode = RoomMode::OwnPace;
    let mut room = Room::new(Plan { mode, is_class: true, count: Some(9999), ..Plan::default() });
    for name in NAMES {
        room.join(name).unwrap();
    }
    let mut random = Random::from_seed("4B");
    for week in 0..6 {
        school.next_week();
        play_lesson(&mut school, &mut room, week, &mut random);
    }
    school
}

#[test]
fn the_report_puts_each_pupil_where_they_belong() {
    let school = after_six_lessons();
    let report = school.today();
    let text = report.text(ENGLISH, 100);
    let lessons = lessons(&report).into_iter().flatten().collect_vec();
    let group_of = |seat: usize| {
        let name = &report.pupils[seat].short_name;
        report.next.iter().position(|group| group.pupils.iter().any(|(other, _)| other == name))
    };
    assert_eq!(report.pupils.iter().map(|pupil| &pupil.name).collect_vec(), NAMES);
    assert_eq!([HINT_TAKER, GUESSER, STRONGEST].map(group_of), [0, 0, 2].map(Some), "{text}");

    assert_eq!([lessons[HINT_TAKER], report.pupils[HINT_TAKER].effort.unaided], [1, 0], "{text}");
    assert_eq!(report.pupils[HINT_TAKER].habits(), [Habit::AlwaysHints]);
    assert!(lessons[GUESSER] <= 2, "{text}");
    assert_eq!(report.pupils[GUESSER].habits(), [Habit::Misses]);
    assert!(!report.pupils[GUESSER].place.mastery.contains(&Mastery::Secure), "{text}");
    assert!(lessons[STRONGEST] == 13 && report.pupils[STRONGEST].habits().is_empty(), "{text}");

    for seat in (0..NAMES.len()).filter(|seat| ![HINT_TAKER, GUESSER].contains(seat)) {
        // The right lesson is the first that the pupil cannot do yet.
        let right = ability(seat, 5) + 1;
        assert!(lessons[seat].abs_diff(right) <= 2, "{}\n{text}", NAMES[seat]);
    }
    let all = school.report(Period::All);
    for (seat, pupil) in all.pupils.iter().enumerate() {
        assert_eq!(pupil.days.len(), (0..6).filter(|&week| !is_absent(seat, week)).count());
        assert_eq!(report.is_absent(pupil), is_absent(seat, 5));
    }
}
