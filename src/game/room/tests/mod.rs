mod hints;
mod learning;
mod mending;
mod own_pace;
mod together;

use super::*;
use crate::coach::Position;
use crate::game::{Deal, Outcome, Timer};
use crate::names::FullName;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn name(text: &str) -> SeatName {
    SeatName::new(text).unwrap()
}

fn room_of(plan: Plan, names: &[&str]) -> Room {
    let mut room = Room::new(plan);
    names.iter().for_each(|text| _ = room.join(text).unwrap());
    room
}

fn turn(room: &Room, seat: usize) -> &Turn {
    room.seat(seat).unwrap().turn.as_ref().unwrap()
}

fn answer(room: &mut Room, seat: usize, text: &str) {
    room.play(seat, &Move::Answer(text.to_owned()));
}

fn solve(room: &mut Room, seat: usize) {
    let right = turn(room, seat).deal.solutions[0].to_string();
    answer(room, seat, &right);
}

fn hint(room: &mut Room, seat: usize) {
    room.play(seat, &Move::Hint(Position::Typed(String::new())));
}

fn scores(room: &Room) -> Vec<u32> {
    room.seats().map(|(_, seat)| seat.score).collect()
}

#[test]
fn a_name_is_at_most_twenty_columns_of_visible_text() {
    assert_eq!(name("  Mia   Chen ").as_str(), "Mia Chen");
    for good in ["名".repeat(10), "x".repeat(20), "👨‍👩‍👧".to_owned(), "<b>&".to_owned()]
    {
        assert_eq!(name(&good).as_str(), good);
    }
    let refused = |text: &str| SeatName::new(text).unwrap_err();
    let tall = format!("a{}", "\u{301}".repeat(99));
    assert_eq!(
        [&"名".repeat(11), &"x".repeat(21), &tall].map(|text| refused(text)),
        [BadName::TooLong; 3]
    );
    assert_eq!(
        ["a\x1b[2J", "a\u{202e}b", "a\nb", "a\u{9b}", "a\u{2028}b"].map(refused),
        [BadName::Hidden; 5]
    );
    assert_eq!(["", " \u{3000}", "\u{200d}"].map(refused), [BadName::Empty; 3]);
}

#[test]
fn repeated_names_are_numbered_and_still_fit() {
    let long = "x".repeat(20);
    let room = room_of(Plan::default(), &["Mia", "MIA.", "Mia", &long, &long]);
    let names = room.seats().map(|(_, seat)| seat.name.as_str()).collect_vec();
    assert_eq!(names, ["Mia", "MIA. 2", "Mia 3", &long, &format!("{} 2", &long[2..])]);
}

/// A room of a group, in which nobody has sat down yet.
fn room_listing(plan: Plan, players: &[(&str, &str)]) -> Room {
    let mut room = Room::new(plan);
    for (shown, full) in players {
        let seat = room.add_seat(&name(shown)).unwrap();
        room.list_seat(seat, &name(shown), &FullName::new(full).unwrap());
    }
    room
}

fn outcomes(room: &mut Room) -> Vec<(usize, Outcome)> {
    room.take_finished().iter().map(|hand| (hand.seat, hand.played.outcome)).collect()
}

#[test]
fn a_full_or_locked_room_refuses_and_in_a_locked_one_only_the_host_gives_a_seat() {
    let mut room = room_of(Plan::default(), &["Mia"; MAX_SEATS]);
    assert_eq!(room.join("Late"), Err(NoSeat::Full));
    room.remove(7);
    room.is_locked = true;
    assert_eq!(room.join("Late"), Err(NoSeat::Locked));
    room.set_presence(0, Presence::Vacant);
    assert_eq!(room.join("mia"), Err(NoSeat::AskTheHost(0)));
    room.open_seat(0);
    assert_eq!(room.join("mia"), Ok(0));
    room.set_presence(0, Presence::Vacant);
    assert_eq!(room.join("mia"), Err(NoSeat::AskTheHost(0)));
}

#[test]
fn a_group_s_players_join_by_either_name_and_keep_their_places_on_the_door() {
    let players =
        [("Ava", "Ava Patel"), ("Sam 1", "Sam Lee"), ("Sam 2", "Sam Lee"), ("Ben", "Ben Cole")];
    let mut room = room_listing(Plan::default(), &players);
    assert_eq!(
        ["ava patel", "Ava", "Sam 2", "Sam Lee", "Zed"].map(|text| room.join(text)),
        [Ok(0), Err(NoSeat::Taken), Ok(2), Err(NoSeat::NotListed), Err(NoSeat::NotListed)]
    );
    assert_eq!(room.join("Cole, Ben"), Ok(3));
    assert_eq!(
        room.seats_on_the_door().map(|(_, seat)| &seat.name).join(","),
        "Ava,Sam 1,Sam 2,Ben"
    );
}

#[test]
fn the_name_of_a_seat_that_is_cut_off_makes_no_second_seat() {
    let mut room = room_of(Plan::default(), &["Joe"]);
    room.set_presence(0, Presence::Away);
    assert_eq!(room.join("joe"), Err(NoSeat::AskTheHost(0)));
    assert_eq!(room.seats().count(), 1);
}

#[test]
fn no_two_seats_have_the_same_emblem() {
    assert!((0..MAX_SEATS).map(Emblem::of_seat).all_unique());
}
