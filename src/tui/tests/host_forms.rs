//! The host's forms: a room's group, mending a seat, and closing.

use super::*;
use crate::game::room::{Plan, Presence, RoomMode};

const RACE: Plan = Plan { mode: RoomMode::OwnPace, is_class: false, time_limit: None, count: None };

impl Player {
    /// In the lobby of 4B's first lesson, which these pupils have joined.
    fn teaching(present: &[&str]) -> Self {
        let mut teacher = Self::with_class();
        teacher.click("Start a lesson");
        for name in present {
            teacher.in_room(|room| _ = room.join(name).unwrap());
        }
        teacher
    }

    fn solves_of(&self, name: &str) -> u32 {
        self.room().seat_named(name).unwrap().1.solves
    }

    fn control_c(&mut self) -> Flow {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)))
    }
}

#[test]
fn a_group_comes_back_with_its_code_and_its_settings() {
    let mut teacher = Player::teaching(&["Ava"]);
    teacher
        .sees("Own pace")
        .sees("1 of 5 here")
        .click("Clock")
        .sees("120 s")
        .click("Start")
        .seat_solves(0);
    let code = teacher.group("4B").code().unwrap().to_owned();
    teacher.press(KeyCode::Esc).click("Close the room").agree().sees("Classic");
    teacher.menu("Host a room").sees("Together").sees_no(&code).click("Group");
    teacher.press(KeyCode::Down).press(KeyCode::Up);
    assert_eq!(teacher.room().seats().count(), 0);
    teacher.click("4B").sees("Own pace").sees("120 s").sees(&code).sees("0 of 5 here");
    teacher.click("Group").click("Change the code").press(KeyCode::Down).enter().sees_no(&code);
    teacher.click("Group").click("Who is in it").click("Add a name").answer("Di Moss");
    teacher
        .press(KeyCode::Esc)
        .sees("0 of 6 here")
        .click("Group")
        .click("Delete the group")
        .agree();
    assert_eq!(teacher.room().seats().count(), 0);
}

#[test]
fn those_who_are_here_become_a_group_with_their_hands() {
    let mut host = Player::hosting(RACE, dealt(Mode::Versus), ["Mia", "Gran"]);
    host.enter().seat_solves(0).press(KeyCode::Esc).click("Finish game");
    host.press(KeyCode::Esc).click("Make a group").answer("Family");
    assert_eq!(host.names_in("Family"), "Mia, Gran");
    let family = host.group("Family");
    let mut mia = family.profile_of(family.find("Mia").unwrap());
    mia.catch_up();
    assert!(mia.history().last_pitch().is_some());
}

#[test]
fn hands_that_were_played_under_the_wrong_name_go_to_the_right_pupil() {
    let mut teacher = Player::teaching(&["Ava"]);
    teacher.enter().seat_solves(0).wait(3).seat_solves(0).ctrl('o').click("Ava");
    teacher.sees("2 hands").click("Give hands").click("Ben Cole").press(KeyCode::Down);
    assert_eq!(teacher.solves_of("Ava"), 2);
    teacher.wait(1).click("Cy Dunn");
    assert_eq!([teacher.solves_of("Ava"), teacher.solves_of("Cy")], [0, 2]);
}

#[test]
fn remove_asks_first_and_leaves_a_listed_name_on_the_door() {
    let mut teacher = Player::teaching(&["Ava"]);
    teacher.ctrl('o').click("Ava").click("Remove").sees("Remove this player?").enter();
    assert_eq!(teacher.room().seat(0).unwrap().presence, Presence::Here);
    teacher.click("Ava").click("Remove").agree();
    assert_eq!(teacher.room().seat(0).unwrap().presence, Presence::Vacant);
}

#[test]
fn one_key_or_one_click_lets_a_new_device_in_from_any_screen() {
    let mut host = Player::hosting(RACE, dealt(Mode::Versus), ["Joe"]);
    for by_mouse in [false, true] {
        host.in_room(|room| room.set_presence(0, Presence::Away)).press(KeyCode::Esc);
        // With no device at the door, the next tick would withdraw the request.
        let hosting = Hosting::within_mut(&mut host.app.activity).unwrap();
        hosting.change(host.now, |room| room.seat_mut(0).unwrap().is_asked_for = true);
        host.draw().sees("asking for Joe's seat");
        _ = if by_mouse { host.click("lets them in") } else { host.ctrl('g') };
        assert_eq!(host.room().seat(0).unwrap().presence, Presence::Vacant);
    }
}

#[test]
fn a_new_device_is_let_in_while_a_hand_is_put_up() {
    let mut host = Player::hosting(Plan { is_class: true, ..RACE }, dealt(Mode::Versus), ["Joe"]);
    host.enter().press(KeyCode::Esc).choose("Put a hand up").sees("Example");
    host.in_room(|room| room.set_presence(0, Presence::Away));
    let hosting = Hosting::within_mut(&mut host.app.activity).unwrap();
    hosting.change(host.now, |room| room.seat_mut(0).unwrap().is_asked_for = true);
    host.draw().sees("lets them in").ctrl('g');
    assert_eq!(host.room().seat(0).unwrap().presence, Presence::Vacant);
}

#[test]
fn closing_a_room_in_play_asks_first_and_a_second_control_c_closes_it() {
    let mut host = Player::hosting(RACE, dealt(Mode::Versus), ["Mia"]);
    assert_eq!(host.control_c(), Flow::Quit);
    assert_eq!(host.enter().control_c(), Flow::Redraw);
    host.sees("Close the room?").enter().sees_no("Close the room?");
    assert_eq!(host.control_c(), Flow::Redraw);
    assert_eq!(host.press(KeyCode::Down).control_c(), Flow::Quit);
}
