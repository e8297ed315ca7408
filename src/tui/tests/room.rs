//! The host's screens. The room listens on loopback, and its seats are filled without a network.

use super::*;
use crate::game::Move;
use crate::game::room::{Onward, Phase, Plan, Room, RoomMode};

const CLASS: Plan = Plan { mode: RoomMode::OwnPace, is_class: true, time_limit: None, count: None };

impl Player {
    pub(super) fn hosting(
        plan: Plan,
        setup: Setup,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut host = Self::new(Setup { mode: Mode::Versus, ..setup });
        host.app.activity.host(plan, &mut host.app.session).unwrap();
        let mut host = host.on(Colours::Many, true);
        for name in names {
            host.in_room(|room| _ = room.join(name.as_ref()));
        }
        host
    }

    pub(super) fn in_room(&mut self, change: impl FnOnce(&mut Room)) -> &mut Self {
        Hosting::within_mut(&mut self.app.activity).unwrap().change(self.now, change);
        self.wait_millis(1)
    }

    pub(super) fn seat_solves(&mut self, seat: usize) -> &mut Self {
        self.in_room(|room| {
            let right =
                room.seat(seat).unwrap().turn.as_ref().unwrap().deal.solutions[0].to_string();
            room.play(seat, &Move::Answer(right));
        })
    }

    fn room_phase(&self) -> Phase {
        self.room().phase()
    }
}

#[test]
fn the_menu_opens_a_room_whose_lobby_sets_the_game_and_whose_menu_closes_it() {
    let mut host = Player::new(dealt(Mode::Classic));
    host.menu("Host a room").sees("http://127.0.0.1:").sees("Scan with the camera");
    assert!(host.cells_in(16) > 50 && host.cells_in(231) > 200);
    host.resize(40, 12).sees("Open the address").sees_no("Scan").resize(80, 24);
    host.wait(30).sees("Only this computer");
    host.click("House rules")
        .press(KeyCode::Right)
        .enter()
        .sees("school")
        .click("Hands")
        .sees("15");
    host.click("Start").sees("hand 1 of 15").sees("Join at 127.0.0.1:");
    host.press(KeyCode::Esc).click("Close the room").wait(1).click("Yes,").sees("Classic");
    assert!(matches!(host.app.activity, Activity::Alone(_)));
}

#[test]
fn the_big_screen_hides_every_answer_until_it_shows_the_ways() {
    let mut host = Player::hosting(Plan::default(), given(&[2, 3, 6, 10]), ["Mia", "Gran"]);
    host.click("Play here too").answer("Dad").click("Start").seat_solves(0).sees("Mia ✓");
    host.types("(6+10)/2*3").sees("••••••••••").sees_no("6+10").enter().sees("Right!").sees_no("×");
    host.ctrl('r').sees("2 of 6 ways found").sees("(6+10)÷2×3").sees("nobody").sees("4 +4");
    host.enter().sees("ways found").wait(1).enter().sees("Mia wins!");
    host.resize(40, 12).sees("2. Dad").resize(80, 24);
    host.wait(1).enter().sees("0 of 3 have it");
}

#[test]
fn the_room_goes_on_under_the_help_and_in_a_tiny_window_but_not_in_a_pause() {
    let mut host = Player::hosting(Plan::default(), dealt(Mode::Versus), ["Mia"]);
    host.enter().ctrl('p').sees("Paused").wait(200).ctrl('p').sees("1:30");
    host.press(KeyCode::F(1)).wait(60).resize(10, 3).wait(29);
    assert_eq!(host.room_phase(), Phase::Playing);
    assert_eq!(host.wait(2).room_phase(), Phase::Showing);
}

#[test]
fn a_seat_is_renamed_given_to_a_player_and_removed_by_mouse() {
    let mut host = Player::hosting(Plan::default(), dealt(Mode::Versus), ["Rude", "Mia"]);
    host.click("players")
        .click("Rude")
        .click("Rename")
        .ctrl('u')
        .answer("Ruth")
        .click("Save hands to")
        .click("default")
        .sees("default ▸");
    host.click("Esc").click("Mia").click("Remove").agree().sees("Ruth").sees_no("Mia").click("Esc");
    host.enter().seat_solves(0);
    assert_eq!(host.app.session.stats().total.solved, 1);
}

#[test]
fn the_track_shows_solves_and_nobody_s_hand() {
    let plan = Plan { mode: RoomMode::OwnPace, count: Some(2), ..Plan::default() };
    let mut host = Player::hosting(plan, dealt(Mode::Versus), ["Mia", "Dad"]);
    let start = host.enter().sees("first to 2").sees_no("━").screen();
    assert_ne!(host.seat_solves(0).sees_no("Make").sees("━").screen(), start);
    host.wait(2).seat_solves(0).sees("Mia wins!");
}

#[test]
fn a_class_s_projector_names_nobody_and_the_teacher_sees_forty_with_the_stuck_first() {
    let names = (10..50).map(|number| format!("Kid{number}")).collect_vec();
    let mut host = Player::hosting(Plan { count: Some(40), ..CLASS }, dealt(Mode::Versus), &names);
    host.resize(120, 35)
        .sees("Pupil 1")
        .sees_no("Kid")
        .ctrl('o')
        .ctrl('s')
        .press(KeyCode::Esc)
        .sees("Kid10");
    host.enter().wait(70);
    (0..39).for_each(|seat| _ = host.seat_solves(seat));
    host.sees_no("Kid").ctrl('o').sees("▸ Kid49").sees("1:10 !");
    names.iter().for_each(|name| _ = host.sees(name));
    host.enter().click("Put this hand up").sees_no("1 solution").ctrl('r').sees("1 solution");
    assert!(host.room().is_paused());
    host.press(KeyCode::Esc).ctrl('p').seat_solves(39).sees("You did it!").sees_no("Kid");
    host.ctrl('r').sees("40 of 40 played").sees("Next time").sees("Lesson");
    host.resize(40, 12).press(KeyCode::PageDown).press(KeyCode::PageUp).sees("Next time");
    let pages = host.app.session.desktop.pages.clone();
    for (key, file, content) in [
        ("print", "Report", "Kid49"),
        ("each pupil", "pupils", "<h1>Kid49</h1>"),
        ("sheets", "next lesson", "copies, for"),
    ] {
        host.wait(1).click(key).sees("Saved").press(KeyCode::Esc);
        let page = pages.join(format!("{} {file}.html", host.now.today));
        assert!(std::fs::read_to_string(page).unwrap().contains(content), "{key}");
    }
}

#[test]
fn a_hand_that_is_put_up_can_be_tried_before_its_ways_are_shown() {
    let mut host = Player::hosting(CLASS, dealt(Mode::Versus), ["Mia"]);
    host.enter().press(KeyCode::Esc).click("Put a hand up").answer("3 3 8 8");
    host.answer("3+3+8+8").sees("22").ctrl('r').sees("8÷(3−8÷3)");
    host.press(KeyCode::Esc).sees("Paused");
    assert_eq!(host.room().class_solves(), 0);
}

#[test]
fn every_screen_of_the_host_fits_every_window_in_both_languages_and_in_ascii() {
    let plans = [
        Plan::default(),
        Plan { mode: RoomMode::OwnPace, ..Plan::default() },
        Plan { is_class: true, ..Plan::default() },
        CLASS,
    ];
    for (plan, seats) in plans.into_iter().cartesian_product([1, 59]) {
        let names = vec!["名".repeat(10); seats];
        let mut host = Player::hosting(plan, dealt(Mode::Versus), names).on(Colours::None, false);
        Hosting::within_mut(&mut host.app.activity).unwrap().take_seat("Host", host.now).unwrap();
        let steps: [fn(&mut Player) -> &mut Player; 7] = [
            |host| host,
            |host| host.enter().seat_solves(0),
            |host| host.ctrl('o'),
            |host| host.enter(),
            |host| host.press(KeyCode::Esc).press(KeyCode::Esc).ctrl('r'),
            |host| host.in_room(Room::end_game),
            |host| host.ctrl('r'),
        ];
        for step in steps {
            step(&mut host);
            for (width, height) in [(40, 12), (41, 40), (200, 13), (200, 55), (80, 24)] {
                let screen = host.resize(width, height).ctrl('l').screen();
                let is_plain = |c: char| c.is_ascii() || c > '\u{3000}';
                assert!(screen.contains("Esc") && screen.chars().all(is_plain), "{screen}");
            }
        }
    }
}

#[test]
fn one_key_or_a_click_shows_the_code_while_the_game_goes_on() {
    let mut host = Player::hosting(Plan::default(), dealt(Mode::Versus), ["Mia"]);
    host.enter().sees_no("Scan").ctrl('n').sees("Scan with the camera");
    assert!(host.cells_in(16) > 50);
    host.ctrl('n').wait(10).sees("1:20").click("Join at").sees("Scan with the camera");
}

#[test]
fn a_large_window_draws_names_large_or_says_to_enlarge_the_font() {
    let mut host = Player::hosting(Plan::default(), dealt(Mode::Versus), ["Mia", "Dad"]);
    host.resize(160, 45).sees("Mia").sees_no("enlarge");
    assert!(host.cells_in(210) > 100, "the first seat's colour fills a large tag");
    host.in_room(|room| _ = room.join("奶奶")).sees("奶奶").sees("enlarge the terminal's font");
    host.enter().sees_no("enlarge").sees_no("1:30");
}

#[test]
fn the_big_screen_of_learn_shows_who_is_here_and_what_is_passed_but_no_hand() {
    let plan = Plan { mode: RoomMode::Learn, ..Plan::default() };
    let mut host = Player::hosting(plan, dealt(Mode::Versus), ["奶奶"]);
    host.sees_no("Clock").sees_no("Play here too").click("Start").sees("No lesson is passed yet");
    for _ in 0..20 {
        host.in_room(|room| room.go_on(0, 0, room.seat(0).unwrap().last_move + 1, Onward::Next));
        if host.room().seat(0).unwrap().turn.is_some() {
            host.sees_no("Make ").seat_solves(0);
        }
    }
    host.sees("奶")
        .sees("Two cards")
        .sees("Join at")
        .resize(40, 12)
        .sees("you have passed 2 lessons");
}
