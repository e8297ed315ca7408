mod own_pace;
mod together;

use super::*;
use crate::coach::Position;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn name(text: &str) -> SeatName {
    SeatName::new(text).unwrap()
}

fn room_of(plan: Plan, names: &[&str]) -> Room {
    let mut room = Room::new(plan);
    names.iter().for_each(|text| _ = room.join(&name(text)).unwrap());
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

#[test]
fn a_full_or_locked_room_refuses_but_a_freed_seat_can_be_taken_again() {
    let mut room = room_of(Plan::default(), &["Mia"; MAX_SEATS]);
    assert_eq!(room.join(&name("Late")), Err(NoSeat::Full));
    room.remove(7);
    room.is_locked = true;
    assert_eq!(room.join(&name("Late")), Err(NoSeat::Locked));
    room.set_presence(0, Presence::Vacant);
    assert_eq!(room.join(&name("mia")), Ok(0));
}

#[test]
fn a_class_list_seats_each_of_its_names_once_and_nobody_else() {
    let mut room = room_of(Plan { is_class: true, ..Plan::default() }, &["Ben"]);
    assert!(room.seat(0).unwrap().is_unchecked);
    room.use_list(&[name("Ava"), name("Ben"), name("Ava")]).unwrap();
    assert_eq!(room.vacant_names().join(","), "Ava,Ava 2");
    assert_eq!(
        ["Ava", "Ava", "Zed"].map(|text| room.join(&name(text))),
        [Ok(1), Err(NoSeat::NotListed), Err(NoSeat::NotListed)]
    );
}
