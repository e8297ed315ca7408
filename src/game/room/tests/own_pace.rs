use super::*;
use crate::cards::{Faces, Op, Preset, Puzzle, Ranks, Signs};
use crate::game::{Filter, House};
use crate::opponents::Strength;

const RACE: Plan = Plan {
    mode: RoomMode::OwnPace,
    is_class: false,
    time_limit: Some(Duration::from_secs(90)),
    count: None,
};

fn seeded(seed: impl ToString) -> Setup {
    Setup { seed: seed.to_string(), ..Setup::default() }
}

fn lesson_of(room: &Room, seat: usize) -> usize {
    room.seat(seat).unwrap().pitch.lesson().number()
}

/// Solves after `time`, and waits for the next hand.
fn solve_in(room: &mut Room, seat: usize, time: u64) {
    room.tick(seconds(time));
    solve(room, seat);
    room.tick(seconds(2));
}

#[derive(Clone, Copy)]
enum Habit {
    /// Passes only after a minute without the answer.
    Tries,
    /// Also passes this many hands at once at the start of each race.
    PassesFirst(usize),
    /// Also passes one hand in this many at once.
    PassesEvery(usize),
    /// Passes whatever it has not seen in this many seconds.
    PassesAfter(u64),
}

/// Runs one race with the computer's model of a player in each seat, and returns the winner.
fn race(room: &mut Room, players: [(Strength, Habit); 2], seed: &str) -> Option<usize> {
    room.start(&seeded(seed)).unwrap();
    let mut random = Random::from_seed(seed);
    // For each seat: the hand, when it moves, whether that is a solve, and how many hands it has
    // had.
    let mut plans = [(0, Duration::ZERO, false, 0); 2];
    while room.phase() == Phase::Playing {
        for (seat, &(strength, habit)) in players.iter().enumerate() {
            let turn = turn(room, seat);
            let had = plans[seat].3;
            if turn.hand != plans[seat].0 {
                // The model's estimate is for the cards with every sign, where it has one.
                let puzzle = match turn.deal.puzzle.terms.rules.signs.allows(Op::Mul) {
                    true => Puzzle::standard(turn.deal.puzzle.hand.clone()),
                    false => turn.deal.puzzle.clone(),
                };
                let time = strength.time_for(&puzzle, &turn.deal.solutions, &[], &mut random);
                let patience = seconds(match habit {
                    Habit::PassesFirst(hands) if had < hands => 0,
                    Habit::PassesEvery(hands) if had % hands == 0 => 0,
                    Habit::PassesAfter(time) => time,
                    _ => 60,
                });
                let time = time.filter(|&time| time <= patience);
                plans[seat] = (turn.hand, time.unwrap_or(patience), time.is_some(), had + 1);
            }
        }
        let wait = |seat: usize| {
            turn(room, seat).is_open().then(|| plans[seat].1.saturating_sub(turn(room, seat).time))
        };
        match (0..2).find(|&seat| wait(seat) == Some(Duration::ZERO)) {
            Some(seat) if plans[seat].2 => solve(room, seat),
            Some(seat) => room.play(seat, &Move::Skip),
            None => room.tick((0..2).filter_map(wait).chain(room.until_deadline()).min().unwrap()),
        }
        room.take_finished();
    }
    room.standings().first().map(|&(_, seat, _)| seat)
}

/// The percentage of races that the first player wins, over evenings of five with the first left
/// out.
fn share_of_wins(room: &mut Room, players: [(Strength, Habit); 2], evenings: usize) -> usize {
    let mut wins = 0;
    for evening in 0..evenings {
        (0..2).for_each(|seat| room.seat_mut(seat).unwrap().pitch = Default::default());
        let winners =
            (0..5).map(|number| race(room, players, &format!("{evening} {number}"))).collect_vec();
        wins += winners[1..].iter().filter(|&&winner| winner == Some(0)).count();
    }
    (100 * wins + 2 * evenings) / (4 * evenings)
}

#[test]
fn a_beginner_and_a_skilled_player_each_win_their_share() {
    let players = [(Strength::Beginner, Habit::Tries), (Strength::Skilled, Habit::Tries)];
    let share = share_of_wins(&mut room_of(RACE, &["A", "B"]), players, 100);
    println!("beginner against skilled: {share}%");
    assert!((35..=65).contains(&share), "{share}");
}

#[test]
fn passing_on_purpose_does_not_pay() {
    let mut room = room_of(RACE, &["A", "B"]);
    let habits = [
        ("the first 5", Habit::PassesFirst(5)),
        ("the first 15", Habit::PassesFirst(15)),
        ("every other", Habit::PassesEvery(2)),
        ("after 15 s", Habit::PassesAfter(15)),
    ];
    for ((what, habit), strength) in
        habits.into_iter().cartesian_product([Strength::Beginner, Strength::Skilled])
    {
        let share = share_of_wins(&mut room, [(strength, habit), (strength, Habit::Tries)], 40);
        println!("{strength:?} who passes {what}: {share}%");
        assert!(share <= 50, "{strength:?} who passes {what}: {share}");
    }
}

#[test]
fn it_starts_low_finds_a_strong_player_in_five_hands_and_keeps_that_for_a_rematch() {
    let mut room = room_of(RACE, &["Dad"]);
    room.start(&seeded("")).unwrap();
    assert_eq!(turn(&room, 0).deal.puzzle.cards().len(), 2);
    [2, 3, 5, 8, 9].into_iter().for_each(|time| solve_in(&mut room, 0, time));
    let reached = lesson_of(&room, 0);
    assert!(reached >= 11, "{reached}");
    room.start(&seeded("")).unwrap();
    assert_eq!((lesson_of(&room, 0), scores(&room)), (reached, vec![0]));
}

#[test]
fn no_hand_allows_or_needs_a_sign_or_a_fraction_above_its_rung() {
    let mut lesson_hands = LessonHands::default();
    let mut random = Random::from_seed("");
    for lesson in Lesson::ALL.iter().copied().flat_map(|lesson| [lesson; 30]) {
        let Deal { puzzle, solutions, .. } =
            lesson_hands.deal(lesson, Pitch::at(lesson), &[], &mut random).unwrap();
        let number = lesson.number();
        let rules = puzzle.terms.rules;
        assert_eq!(
            [rules.signs.allows(Op::Mul), rules.signs.allows(Op::Div), !rules.whole],
            [number >= 4, number >= 10, number >= 12]
        );
        assert!(lesson.fits(&solutions[0].expr), "{lesson:?} {}", puzzle.hand);
    }
}

#[test]
fn a_seat_s_ceiling_and_the_house_rules_cap_its_hands() {
    let mut room = room_of(RACE, &["Mia", "Dad"]);
    room.seat_mut(0).unwrap().pitch.ceiling = Lesson::ALL[1];
    room.start(&Setup { filter: Filter::any(Preset::Junior.into()), ..seeded("") }).unwrap();
    (0..12).for_each(|hand| solve_in(&mut room, hand % 2, 1));
    let puzzle = |seat| &turn(&room, seat).deal.puzzle;
    assert_eq!(
        [0, 1].map(|seat| (
            puzzle(seat).cards().len(),
            puzzle(seat).terms.rules.signs.allows(Op::Mul)
        )),
        [(3, false), (4, false)]
    );
}

#[test]
fn a_pass_waits_on_the_answer_and_time_away_does_not_count() {
    let mut room = room_of(RACE, &["Mia"]);
    room.start(&seeded("")).unwrap();
    room.set_presence(0, Presence::Away);
    room.tick(seconds(300));
    room.set_presence(0, Presence::Here);
    assert_eq!((turn(&room, 0).hand, turn(&room, 0).time), (1, Duration::ZERO));
    room.play(0, &Move::Skip);
    room.tick(seconds(5));
    assert!(turn(&room, 0).has_passed());
    room.tick(seconds(5));
    assert!(turn(&room, 0).is_open());
}

#[test]
fn a_hand_that_the_game_takes_away_is_unfinished_and_is_saved_only_if_it_was_worked_on() {
    for stop in [Room::end_game, |room: &mut Room| room.hold_to(Some(Lesson::ALL[8]))] {
        let mut room = room_of(Plan { is_class: true, ..RACE }, &["Stuck", "Hinted"]);
        room.start(&seeded("")).unwrap();
        room.tick(seconds(40));
        (0..9).for_each(|_| hint(&mut room, 1));
        assert!(turn(&room, 1).is_open(), "a hint never gives the hand up");
        room.join("Late").unwrap();
        stop(&mut room);
        assert_eq!(outcomes(&mut room), [(0, Outcome::Unfinished), (1, Outcome::Unfinished)]);
    }
}

#[test]
fn a_class_has_one_goal_and_can_be_held_to_a_lesson() {
    let mut room = room_of(Plan { is_class: true, count: Some(3), ..RACE }, &["Ava", "Ben"]);
    room.start(&seeded("")).unwrap();
    room.hold_to(Some(Lesson::ALL[8]));
    for seat in [0, 1, 0] {
        assert!(
            room.phase() == Phase::Playing
                && Lesson::ALL[8].fits(&turn(&room, seat).deal.solutions[0].expr)
        );
        solve_in(&mut room, seat, 3);
    }
    assert_eq!(
        (room.phase(), room.has_winner(), room.take_finished().len()),
        (Phase::Over, true, 3)
    );
}

#[test]
fn under_a_low_ceiling_passes_soon_bring_easier_hands() {
    let mut room = room_of(Plan { count: Some(99), ..RACE }, &["Mia"]);
    room.start(&Setup { filter: Filter::any(Preset::Junior.into()), ..seeded("") }).unwrap();
    (0..6).for_each(|_| solve_in(&mut room, 0, 2));
    assert_eq!(lesson_of(&room, 0), 3);
    for _ in 0..2 {
        room.play(0, &Move::Skip);
        room.tick(seconds(8));
    }
    assert_eq!(turn(&room, 0).deal.puzzle.cards().len(), 3);
}

#[test]
fn an_evening_under_a_low_ceiling_does_not_cost_a_strong_player_their_level() {
    let mut room = room_of(RACE, &["Dad"]);
    room.seat_mut(0).unwrap().start_at(Pitch::at(Lesson::ALL[11]));
    room.start(&Setup { filter: Filter::any(Preset::Junior.into()), ..seeded("") }).unwrap();
    solve_in(&mut room, 0, 5);
    let pitch = room.take_finished()[0].played.pitch.unwrap();
    assert_eq!((pitch.lesson, Pitch::from_saved(pitch).lesson().number()), (3, 12));
}

#[test]
fn a_house_rule_is_obeyed_by_every_hand_or_is_said_to_be_set_aside() {
    let decks =
        [(1, 13), (1, 10), (7, 13), (0, 9)].map(|(low, high)| Ranks::new(low, high).unwrap());
    let signs = ["+-*/", "+-*", "+-", "*"].map(|signs| Signs::try_from(signs.to_owned()).unwrap());
    let mut lesson_hands = LessonHands::default();
    let mut random = Random::from_seed("");
    for (deck, signs, faces) in itertools::iproduct!(decks, signs, [Faces::Ranked, Faces::Ten]) {
        let mut house = House::default();
        house.terms.rules = HouseRules { deck, signs, faces, ..HouseRules::STANDARD };
        let set_aside = RoomMode::OwnPace.sets_aside(house);
        for &lesson in &Lesson::ALL[..ceiling_under(house.terms.rules).number()] {
            let puzzle =
                lesson_hands.deal(lesson, Pitch::at(lesson), &[], &mut random).unwrap().puzzle;
            let is_in_deck = |&card| deck.range().contains(&card) && faces.value_of(card) == card;
            assert!(puzzle.cards().iter().all(is_in_deck) || set_aside.contains(&SetAside::Deck));
            let has_signs = puzzle.terms.rules.signs.iter().all(|op| signs.allows(op));
            assert!(has_signs || set_aside.contains(&SetAside::Signs));
        }
    }
    assert_eq!(RoomMode::OwnPace.sets_aside(Preset::School.into()), []);
    assert_eq!(
        RoomMode::OwnPace.sets_aside(Preset::MakeTen.into()),
        [SetAside::Target, SetAside::Deck]
    );
}
