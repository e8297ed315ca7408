//! Games from the lobby to the results.

use std::fs;
use std::net::TcpListener;

use super::*;

#[test]
fn a_plain_host_and_plain_guests_play_a_game_that_mark_reads() {
    let home = Home::new();
    let (mut host, room) =
        host(&home, "--hand '2 3 6 10' --hand '3 3 8 8' --results r.jsonl --name Dad");
    let mut mia = room.join(&home, "Mia");
    let mut gran = room.join(&home, "奶奶");
    _ = [&mut mia, &mut gran].map(|guest| guest.hears("You're in"));
    host.say("link 1 Dad").say("start").hears("Make 24: 2 3 6 10");
    _ = [&mut mia, &mut gran].map(|guest| guest.hears("Make 24: 2 3 6 10"));
    mia.say("2+3+6+10").say("(10-2)*(6-3)").hears("not 24");
    mia.hears("Right!");
    gran.say("hint").say("lang").say("(10-6)*2*3").hears("答对了");
    host.hears("奶奶 has it");
    assert!(!host.heard.contains('×'), "{}", host.heard);
    host.say("(6-3)*(10-2)").hears("2 of 6 ways found");
    assert!(host.hears("(10−6)×2×3").ends_with("奶奶"));
    assert_eq!(host.hears(" · "), "Mia 3 · Dad 2 · 奶奶 2");

    host.say("next").say("skip");
    mia.hears("Make 24: 3 3 8 8");
    mia.say("3+3+8+8").hears("not 24");
    host.say("next").hears("0 of 1 way found");
    assert_eq!(host.say("next").ends().0, Some(0));
    assert!(
        host.heard.ends_with("Mia wins!\n  1. Mia 3\n  2. Dad 2\n  2. 奶奶 2\n"),
        "{}",
        host.heard
    );
    assert_eq!([&mut mia, &mut gran].map(|guest| guest.ends().0), [Some(0); 2]);

    let mut first = results(&home).remove(0);
    assert!(first["at"].take().is_string() && first["millis"].take().is_u64());
    assert!(first["id"].take().is_string() && first["day"].take().is_string());
    let expected = json!({"version": 2, "id": null, "day": null, "outcome": "solved", "at": null,
        "name": "Mia", "cards": [2, 3, 6, 10], "target": 24,
        "answer": "(10-2)*(6-3)", "millis": null, "hints": 0, "misses": 1});
    assert_eq!(first, expected);
    home.run("mark r.jsonl", "").says(&["3 pupils, 6 hands: 1 right unaided"]);
    let dad = home.run("stats --profile Dad --json", "").json().remove(0);
    assert_eq!(
        (&dad["hands"], &dad["solved"], &dad["rated_hands"]),
        (&json!(2), &json!(1), &json!(0))
    );
}

#[test]
fn a_killed_host_has_written_every_solve_and_the_next_one_only_appends() {
    let home = Home::new();
    for name in ["Mia", "Dad"] {
        let (mut host, room) = host(&home, "--hand '1 2 3 4' --rules school --results r.jsonl");
        let mut phone = room.phone(name);
        let _slow = room.phone("Slow");
        host.say("start");
        assert_eq!(phone.answers("1*2*3*4"), "good");
    }
    let saved: Vec<_> = results(&home)
        .iter()
        .map(|line| (line["name"].clone(), line["rules"]["whole"].clone()))
        .collect();
    assert_eq!(saved, [(json!("Mia"), json!(true)), (json!("Dad"), json!(true))]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_play_goes_on() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4' --hand '2 3 4' --results /dev/full");
    let mut phone = room.phone("Mia");
    host.say("start");
    assert_eq!(phone.answers("1*2*3*4"), "good");
    host.say("next");
    assert_eq!(phone.answers("2*3*4"), "good");
    let (status, errors) = host.say("quit").ends();
    assert_eq!((status, errors.matches("The results are not being saved").count()), (Some(0), 1));
}

#[test]
fn what_cannot_open_or_be_joined_says_why() {
    let home = Home::new();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let refused = |flags: &str, why| {
        home.run(&format!("host --listen 127.0.0.1 {flags}"), "").is_refused(why)
    };
    refused(&format!("--port {port}"), "another program has that port");
    fs::write(home.path().join("class.csv"), "Name\nAva\n").unwrap();
    refused("--port 0 --results class.csv", "already holds something else");
    refused("--own-pace --level easy", "Own pace picks");
    refused("--own-pace --sheet k3m9x2-20-2-5-401", "Own pace picks");
    refused("--url room", "--url takes");
    fs::write(
        home.path().join("many.txt"),
        (0..61).map(|n| format!("Pupil {n}x\n")).collect::<String>(),
    )
    .unwrap();
    refused("--port 0 --names many.txt", "61 names");

    let (_host, room) = host(&home, "");
    home.run("join nonsense --name A", "").is_refused("not a room's address");
    home.run(&format!("join {}/AAAAA --name A", room.socket), "")
        .is_refused("No room there has that code");
    home.run(&format!("join {}/{} --name {}", room.socket, room.code, "x".repeat(21)), "")
        .is_refused("too long");
    drop(busy);
    home.run(&format!("join 127.0.0.1:{port}/AAAAA --name A"), "").is_refused("cannot be reached");
}

#[test]
fn a_plain_guest_who_calls_no_solution_is_answered() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4'");
    let mut guest = room.join(&home, "Mia");
    guest.hears("Mia");
    host.say("start");
    guest.hears("Make 24");
    guest.say("none").hears("can be solved");
}

#[test]
fn a_busy_default_port_gives_way_and_a_url_replaces_the_address() {
    let home = Home::new();
    let _busy = TcpListener::bind("127.0.0.1:2424");
    let address = |flags: &str| home.run(&format!("host --listen 127.0.0.1 {flags}"), "quit\n").out;
    assert!(address("").starts_with("http://127.0.0.1:") && !address("").contains(":2424/"));
    assert!(address("--url https://example.org/room/").starts_with("https://example.org/room/"));
}

#[test]
fn the_host_can_rename_lock_free_and_remove() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4'");
    let mut rude = room.phone("Rude");
    let mut other = room.join(&home, "Other");
    other.hears("You're in");
    host.say("rename 1 Ruth").say("lock").say("start");
    assert_eq!(
        (rude.answers("1*2*3*4"), &rude.view["page"]["name"]),
        ("good".to_owned(), &json!("Ruth"))
    );
    assert_eq!(room.knock("New")["page"]["message"], "The room is locked. Ask the host.");
    host.say("remove 2").say("free 1").hears("Ruth left");
    assert_eq!((other.ends().0, &rude.sees("door")["names"]), (Some(2), &json!(["Ruth"])));
    assert_eq!(room.phone("Ruth").view["page"]["score"], "3");
}

#[test]
fn a_class_plays_at_its_own_pace_to_one_goal_and_gets_its_report() {
    let home = Home::new();
    fs::write(home.path().join("class.csv"), "No,Name\n1,Ava\n2,Ben\n3,Cy\n").unwrap();
    let (mut host, room) =
        host(&home, "--class --own-pace --names class.csv --count 2 --results r.jsonl");
    let mut ava = room.join(&home, "ava");
    let _ben = room.phone("Ben");
    ava.hears("You're in");
    home.run(&format!("join {}/{} --name Zed", room.socket, room.code), "")
        .is_refused("Free seats: Cy");
    host.say("from 1 3").say("upto 1 3").say("start");
    for _ in 0..2 {
        let cards = ava.hears("Make 24: ").replace("Make 24: ", "");
        let solved = home.run(&format!("solve --json --rules junior {cards}"), "").json();
        ava.say(solved[0]["solutions"][0].as_str().unwrap());
    }
    ava.hears("You did it! The class solved 2.");
    assert!(host.say("seats").hears("Cy").ends_with("missing"));
    host.say("report").hears(" 2/2");
    host.say("save").hears("r.html");
    assert!(fs::read_to_string(home.path().join("r.html")).unwrap().contains("Ava"));
    assert!(!host.heard.contains("1. Ava"));
}

/// The sample was written by the first release that had rooms, and is never edited.
#[test]
fn the_results_of_the_first_release_are_marked_whole() {
    let ran = Home::new().run("mark --json", include_bytes!("../../data/room-1/results.jsonl"));
    let verdicts: Vec<_> =
        ran.json().iter().map(|row| row["verdict"].as_str().unwrap().to_owned()).collect();
    assert_eq!(
        (ran.status, verdicts.join(" ")),
        (0, "correct correct blank wrong_value blank correct".to_owned())
    );
}
