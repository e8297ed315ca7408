//! Taking a seat, giving it up, losing it, and the room's last page.

use std::fs;

use super::*;

fn door(room: &Address) -> Value {
    room.post(&json!({"v": 1, "ask": "look"})).unwrap()["page"].clone()
}

fn places(door: &Value) -> Vec<String> {
    let place = |seat: &Value| format!("{} {}", seat["name"].as_str().unwrap(), seat["is_taken"]);
    door["seats"].as_array().unwrap().iter().map(place).collect()
}

#[test]
fn names_keep_their_places_and_not_me_or_remove_frees_one() {
    let home = Home::new();
    fs::write(home.path().join("4B.txt"), "Ava Patel\nBen Cole\nCy Dunn\n").unwrap();
    let (mut host, room) = host(&home, "--names 4B.txt");
    let mut ava = room.phone("Ava");
    let ben = room.phone("Ben");
    assert_eq!(places(&door(&room)), ["Ava true", "Ben true", "Cy false"]);
    assert_eq!(ben.view["page"]["emblem"], door(&room)["seats"][1]["emblem"]);
    assert_eq!(room.knock("Ben")["page"]["tone"], "caution");
    host.say("start").hears("Make 24");
    assert_eq!(places(ava.ask(json!({"ask": "not_me"}))), ["Ava false", "Ben true", "Cy false"]);
    host.say("remove 2").hears("Ben left");
    assert_eq!(door(&room)["names"], json!(["Ava", "Ben", "Cy"]));
    host.say("lock").hears("on");
    assert_eq!(room.knock("Ben")["page"]["is_waiting"], true);
    host.say("unlock").hears("off");
    assert_eq!(door(&room)["message"], "Tap your name.");
}

#[test]
fn someone_whose_phone_died_is_let_in_with_their_points() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4' --hand '2 3 4'");
    let mut dead = room.phone("Joe");
    host.say("start");
    dead.answers("1*2*3*4");
    host.hears("Joe is away");
    home.run(&format!("join {}/{} --name joe", room.socket, room.code), "")
        .is_refused("ask the host");
    let join = json!({"v": 1, "ask": "join", "name": "Joe", "nonce": "0123456789abcdef"});
    assert_eq!(room.post(&join).unwrap()["page"]["is_waiting"], true);
    host.hears("asking for Joe's seat");
    host.say("let").hears("Joe may come in");
    assert!(room.knock("Joe 3")["seat"].is_object());
    let page = &room.post(&join).unwrap()["page"];
    assert_eq!((&page["name"], &page["score"]), (&json!("Joe"), &json!("3")));
    assert_eq!(dead.ask(json!({"ask": "look"}))["scene"], "door");
}

#[test]
fn a_phone_that_died_with_its_poll_open_is_told_from_a_namesakes() {
    let home = Home::new();
    let (mut host, room) = host(&home, "");
    let mut live = room.join(&home, "Mia");
    live.hears("You're in");
    let mut dead = room.phone("Joe");
    let stamp = dead.view["stamp"].clone();
    // The first poll is answered, as Leo changes the page. The second is never read.
    room.phone("Leo");
    dead.ask(json!({"ask": "wait", "stamp": stamp}));
    let poll = dead.request(json!({"ask": "wait", "stamp": dead.view["stamp"]})).to_string();
    let head = format!("POST /{} HTTP/1.1\r\nContent-Length: {}", room.code, poll.len());
    let mut left_open = room.connect();
    write!(left_open, "{head}\r\n\r\n{poll}").unwrap();
    door(&room);

    assert_eq!(room.knock("Joe")["page"]["is_waiting"], true);
    host.hears("asking for Joe's seat");
    assert_eq!(room.knock("Mia")["page"]["name"], "Mia 2");
}

#[test]
fn a_terminal_takes_a_pass_back_and_sees_the_standings_when_the_host_quits() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4' --hand '2 3 4' --name Dad");
    let mut mia = room.join(&home, "Mia");
    mia.hears("You're in, Mia!");
    host.say("start");
    mia.hears("Make 24: 1 2 3 4");
    mia.say("skip").hears("Type back");
    mia.say("back").say("1*2*3*4").hears("Right!");
    host.say("next");
    mia.hears("The host ended the hand");
    host.say("quit");
    mia.hears("1. Mia");
}

#[cfg(unix)]
#[test]
fn ctrl_c_asks_before_it_closes_a_game_in_play() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '1 2 3 4' --hand '2 3 4' --results r.jsonl");
    let mut phone = room.phone("Mia");
    let pid = Pid::from_child(&host.child);
    host.say("start").hears("Make 24");
    kill_process(pid, Signal::INT).unwrap();
    host.hears("Press Ctrl+C again");
    assert_eq!(phone.answers("1*2*3*4"), "good");
    kill_process(pid, Signal::INT).unwrap();
    host.hears("Mia wins!");
    assert!(host.ends().1.contains("r.jsonl"));
}

#[cfg(unix)]
#[test]
fn at_a_terminal_remove_and_quit_ask_first() {
    let args = "host --plain --port 0 --name Dad --hand '1 2 3 4' --hand '2 3 4'";
    let mut window = crate::pty::Window::open(crate::support::MAKE24, args, &[]);
    window.types("start\rremove 1\r").sees("Remove Dad?");
    window.types("quit\r").sees("Type yes to close").types("1*2*3*4\r").sees("Dad has it");
    window.types("remove 1\ryes\r").sees("Dad left").types("quit\ryes\r");
    assert!(window.exit().success());
}

#[test]
fn negative_cards_reach_every_guest_but_an_old_join_which_is_told_to_update() {
    let home = Home::new();
    let (mut host, room) = host(&home, "--hand '3 4 -6 10'");
    let mut phone = room.phone("Mia");
    let mut terminal = room.join(&home, "Leo");
    terminal.hears("You're in");
    host.say("start");
    assert_eq!(phone.sees("play")["piles"][2]["value"], "−6");
    assert_eq!(phone.answers("3*(10-4)+6"), "caution");
    assert_eq!(phone.answers("3*(4+10-6)"), "good");
    assert!(terminal.hears("Make 24").ends_with("6 10"));
    terminal.say("3*(10-4)-(-6)").hears("Right!");

    let (_wide_host, wide_deck) = super::host(&home, "--deck 1-25");
    let (_usual_host, usual) = super::host(&home, "");
    for (room, is_told) in [(room, true), (wide_deck, true), (usual, false)] {
        let join = r#"{"v":1,"ask":"join","name":"Old"}"#;
        let head =
            format!("POST /{} HTTP/1.1\r\nUser-Agent: ureq/3.1.4\r\nConnection: close", room.code);
        let request = format!("{head}\r\nContent-Length: {}\r\n\r\n{join}", join.len());
        let (_, response) = room.raw(request.as_bytes());
        assert_eq!(response.contains("Update it"), is_told);
        assert_eq!(response.contains("token"), !is_told);
    }
}
