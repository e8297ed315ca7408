//! A group over several days, and mending what was played under the wrong name.

use std::fs;
use std::net::TcpListener;

use super::*;

const LESSON: &str = "--class --own-pace --seconds 0 --count 50";

fn home_with_a_list() -> Home {
    let home = Home::new();
    fs::write(home.path().join("4B.txt"), "Ava Patel\nBen Cole\nSam Lee\nSam Wu\n").unwrap();
    home
}

impl Phone {
    /// Solves its next hands at once, and returns the page of the hand after them.
    fn solves(&mut self, home: &Home, hands: usize) -> Value {
        for _ in 0..hands {
            let page = self.sees("play").clone();
            let cards = page["cards"].as_array().unwrap().iter().map(|card| format!("{card} "));
            let cards: String = cards.collect();
            let whole = if page["rules"]["whole"] == true { "--whole" } else { "" };
            let signs = page["rules"]["signs"].as_str().unwrap();
            let flags = format!("--target {} --signs '{signs}' {whole}", page["target"]);
            let solved = home.run(&format!("solve --json {flags} {cards}"), "").json();
            assert_eq!(self.answers(solved[0]["solutions"][0].as_str().unwrap()), "good");
        }
        self.sees("play").clone()
    }
}

fn card_count(page: &Value) -> usize {
    page["cards"].as_array().unwrap().len()
}

fn pupils_marked(home: &Home) -> Vec<String> {
    let marked = home.run("mark --json r.jsonl", "").json();
    marked.iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn on_the_second_day_each_pupil_taps_their_name_and_goes_on_at_their_own_level() {
    let home = home_with_a_list();
    let (mut monday, room) = host(&home, &format!("{LESSON} --names 4B.txt"));
    let mut ava = room.phone("Ava Patel");
    monday.say("start");
    assert_eq!(card_count(ava.sees("play")), 2);
    assert_eq!(card_count(&ava.solves(&home, 3)), 4);
    assert!(monday.say("quit").ends().1.contains("New group 4B: 4"));

    let (mut tuesday, next_room) = host(&home, "--group 4B");
    assert_eq!(next_room.code, room.code);
    assert_eq!(tuesday.hears("Own pace"), "Own pace · Class · Goal 50 · Clock off");
    let mut phones = ["Ava", "Sam W."].map(|name| next_room.phone(name));
    tuesday.say("start");
    assert_eq!(phones.each_mut().map(|phone| card_count(phone.sees("play"))), [4, 2]);
}

#[test]
fn hands_played_under_the_wrong_name_are_given_to_the_right_one_for_good() {
    let home = home_with_a_list();
    let (mut monday, room) = host(&home, &format!("{LESSON} --names 4B.txt --results r.jsonl"));
    let mut bens_phone = room.phone("Ava");
    monday.say("start");
    bens_phone.solves(&home, 3);
    monday.say("give 1 2 1-9").say("give 1 2").hears("Gave 3 hands from Ava Patel to Ben Cole.");
    let page = bens_phone.sees("play");
    assert_eq!((&page["name"], &page["score"]), (&json!("Ben"), &json!("3")));
    assert_eq!(card_count(room.phone("Ava").sees("play")), 2);
    let errors = monday.say("rename 2 Ava").say("rename 2 Benjamin Cole").say("quit").ends().1;
    assert!(errors.contains("has finished 3 hands") && errors.contains("Ava has a seat already"));
    assert_eq!(pupils_marked(&home), ["Benjamin Cole"; 3]);

    let (mut tuesday, room) = host(&home, &format!("{LESSON} --names 4B.txt"));
    let mut phones = ["Ava", "Benjamin"].map(|name| room.phone(name));
    tuesday.hears("Group 4B · 4 players");
    tuesday.say("start");
    assert_eq!(phones.each_mut().map(|phone| card_count(phone.sees("play"))), [2, 4]);
}

#[test]
fn guests_become_a_group_with_their_hands_and_a_deleted_pupil_leaves_nothing() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--own-pace");
    let mut phones = ["Mia", "Leo"].map(|name| room.phone(name));
    host.say("start");
    _ = phones.each_mut().map(|phone| phone.solves(&home, 1));
    host.say("group Family").hears("Group Family · 2 players");
    let pupils = || home.path().join("pupils").read_dir().unwrap().count();
    assert_eq!(pupils(), 2);

    host.say("delete 2").say("seats").say("yes").hears("Type yes");
    host.hears("Type start");
    assert_eq!(pupils(), 2);
    host.say("delete 2").say("yes").hears("Deleted.");
    assert_eq!(pupils(), 1);
    assert_eq!(phones[1].sees("door")["names"], json!([]));
    let results = home.path().join("rooms").read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(!fs::read_to_string(results).unwrap().contains("Leo"));

    assert!(!host.say("code").hears("http://").ends_with(&room.code));
    assert_eq!(room.post(&json!({"v": 1, "ask": "look"})), Err(404));
    host.say("delete group").say("yes").hears("Deleted.");
    assert_eq!(pupils(), 0);
}

#[test]
fn a_guest_in_a_terminal_finds_a_restarted_host() {
    let home = home_with_a_list();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let start = |group: &str| {
        let flags = format!("--listen 127.0.0.1 --port {port} {group} --hand '1 2 3 4'");
        Program::start(&home, &format!("host --plain {flags}"))
    };
    let mut killed = start("--names 4B.txt");
    let mut ava =
        Program::start(&home, &format!("join {} --plain --name Ava", killed.hears("http")));
    ava.hears("You're in");
    drop(killed);
    // As a lobby that is opened from the menu does, it has another code at first.
    let mut lobby = start("");
    lobby.hears("http");
    ava.hears("Cut off");
    thread::sleep(Duration::from_secs(1));
    drop(lobby);
    let mut host = start("--names 4B.txt");
    host.hears("Ava joined");
    host.say("start");
    ava.hears("Make 24: 1 2 3 4");
    ava.say("1*2*3*4").hears("Right!");
}

#[test]
fn stats_reports_on_every_player_in_the_groups_order() {
    let home = home_with_a_list();
    let (mut host, room) = host(&home, &format!("{LESSON} --names 4B.txt"));
    let mut ben = room.phone("Ben");
    host.say("start");
    ben.solves(&home, 2);
    host.say("quit").ends();

    let rows = home.run("stats --group 4b --json", "").json();
    let names: Vec<_> = rows.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Ava Patel", "Ben Cole", "Sam Lee", "Sam Wu"]);
    assert_eq!([&rows[0]["lesson"], &rows[0]["days"]], [&json!(null), &json!([])]);
    let day = &rows[1]["days"][0];
    assert_eq!([&rows[1]["hands"], &rows[1]["unaided"], &day["hands"], &day["unaided"]], [2; 4]);
    assert!(day["lesson"].as_u64() > Some(1) && day["lesson"] == rows[1]["lesson"]);

    let date = day["date"].as_str().unwrap();
    home.run(&format!("stats --group 4B --day {date}"), "").says(&["1 of 4 played", "Sam L."]);
    home.run("stats --group 4B --csv", "").says(&["name,lesson,", "\nAva Patel,,,0,,0,0,0,0,0,"]);
    assert_eq!(home.run("stats --group 4B -o 4B.html", "").status, 0);
    assert!(fs::read_to_string(home.path().join("4B.html")).unwrap().contains("<h1>Ben Cole</h1>"));
    for (flags, why) in [
        ("--group 4B -o 4B.txt", "would be lost"),
        ("--group 4B -o 4B.pdf", ".html"),
        ("--group 4B --day 2001-01-01", date),
        ("--group 4B --day Tuesday", "a date like"),
        ("--group 4B --day 2001-01-01 --json", "every day"),
        ("--group 4C", "4B"),
        ("-o all.html", "needs --group"),
    ] {
        home.run(&format!("stats {flags}"), "").is_refused(why);
    }
}

#[test]
fn a_name_that_is_respelt_in_the_list_is_mended_as_the_host_is_told() {
    let home = home_with_a_list();
    let flags = format!("{LESSON} --names 4B.txt");
    let (mut monday, room) = host(&home, &flags);
    let mut ava = room.phone("Ava");
    monday.say("start");
    ava.solves(&home, 2);
    monday.say("quit").ends();

    fs::write(home.path().join("4B.txt"), "Eva Patel\nBen Cole\nSam Lee\nSam Wu\n").unwrap();
    let (mut tuesday, _) = host(&home, &flags);
    tuesday.say("delete 1").say("yes").say("add Ava Patel").say("rename 1 Eva Patel");
    assert!(tuesday.say("quit").ends().1.contains("If a name was only respelt"));

    assert!(!host(&home, &flags).0.say("quit").ends().1.contains("Added"));
    let eva = &home.run("stats --group 4B --json", "").json()[0];
    assert_eq!((&eva["name"], &eva["hands"]), (&json!("Eva Patel"), &json!(2)));
}
