//! A host that is killed while a class's answers arrive.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc;
use std::thread;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{PATIENCE, Phone, host, results};
use crate::support::Home;

const PUPILS: [&str; 12] =
    ["Ava", "Ben", "Cy", "Di", "Eve", "Fay", "Gil", "Hal", "Ida", "Jo", "Kit", "Lu"];

/// Sends a right answer on an open connection, and returns whether the host said so.
fn is_acknowledged(phone: &Phone, mut connection: TcpStream) -> bool {
    let body = phone.request(phone.next_move(json!({"move": "answer", "text": "1*2*3*4"})));
    let body = body.to_string();
    let code = &phone.room.code;
    let length = body.len();
    let request = format!(
        "POST /{code} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    let mut response = Vec::new();
    _ = connection.write_all(request.as_bytes());
    _ = connection.read_to_end(&mut response);
    String::from_utf8_lossy(&response).contains(r#""tone":"good""#)
}

/// Kills the host after so many verdicts, and returns who had been told that they were right.
fn play_until_killed(home: &Home, verdicts_before_kill: usize) -> Vec<&'static str> {
    let (mut host, room) = host(home, "--names 4B.txt --hand '1 2 3 4' --results r.jsonl");
    let mut phones = PUPILS.map(|name| room.phone(name));
    host.say("start");
    phones.iter_mut().for_each(|phone| _ = phone.sees("play"));
    let (sender, verdicts) = mpsc::channel();
    let mut told = Vec::new();
    thread::scope(|scope| {
        for (name, phone) in PUPILS.into_iter().zip(&phones) {
            let sender = sender.clone();
            let connection = room.connect();
            scope.spawn(move || is_acknowledged(phone, connection).then(|| sender.send(name)));
        }
        told.extend((0..verdicts_before_kill).map(|_| verdicts.recv_timeout(PATIENCE).unwrap()));
        drop(host);
    });
    told.extend(verdicts.try_iter());
    told
}

fn history_ids(home: &Home, player: &Value) -> Vec<String> {
    let path = home.path().join(player.as_str().unwrap()).join("history.jsonl");
    let id = |line: &str| serde_json::from_str::<Value>(line).unwrap()["id"].to_string();
    fs::read_to_string(path).unwrap_or_default().lines().map(id).collect()
}

#[test]
fn no_acknowledged_solve_is_lost_or_doubled_in_the_results_or_a_history() {
    let home = Home::new();
    fs::write(home.path().join("4B.txt"), PUPILS.join("\n")).unwrap();
    let mut lines_before = 0;
    let mut saved_before = BTreeMap::new();
    for verdicts_before_kill in [1, 0, 4, 9, PUPILS.len()] {
        let told = play_until_killed(&home, verdicts_before_kill);
        let results = results(&home);
        let new_lines = &results[lines_before..];
        let names = new_lines.iter().map(|line| line["name"].as_str().unwrap()).collect_vec();
        assert!(names.iter().all_unique() && told.iter().all(|name| names.contains(name)));

        for (name, line) in names.iter().zip(new_lines) {
            let ids = history_ids(&home, &line["player"]);
            let before = saved_before.insert(name.to_string(), ids.len()).unwrap_or(0);
            // The kill may have come between the two writes, but then before the verdict too.
            let is_saved = ids[before..] == [line["id"].to_string()];
            assert!(is_saved || (ids.len() == before && !told.contains(name)), "{name}");
        }
        lines_before = results.len();
    }
    assert_eq!(home.path().join("pupils").read_dir().unwrap().count(), PUPILS.len());
}
