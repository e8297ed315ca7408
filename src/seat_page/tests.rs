//! A host whose clock the test moves, and a guest on loopback.

use std::io::Write;
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::cards::Puzzle;
use crate::clock::Now;
use crate::course::Lesson;
use crate::game::room::{Plan, RoomMode};
use crate::game::{Mode, Move, Setup};
use crate::progress::{PlayerId, Profile, ProfileName};
use crate::session::Session;

fn open(home: &TempDir, plan: Plan) -> (Hosting, Session) {
    let profile = Profile::open(home.path().to_owned(), ProfileName::default());
    let session = Session::new(profile, Lang::En, Now::fixed());
    let given = vec![Puzzle::of(&[1, 2, 3, 4])];
    let setup = Setup { mode: Mode::Versus, given, ..Setup::default() };
    (Hosting::open(setup, plan, None, &session).unwrap(), session)
}

/// Returns once the host's listener has the request, and does not wait for the answer.
fn send(hosting: &Hosting, arrivals: &Receiver<()>, request: &Value) -> TcpStream {
    let address = hosting.addresses()[0].as_str().trim_start_matches("http://");
    let (socket, code) = address.split_once('/').unwrap();
    let body = request.to_string();
    let mut stream = TcpStream::connect(socket).unwrap();
    let head = format!("POST /{code} HTTP/1.1\r\nHost: x\r\nConnection: close");
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    arrivals.recv_timeout(Duration::from_secs(40)).unwrap();
    stream
}

fn view_from(stream: TcpStream) -> Value {
    stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
    let response = std::io::read_to_string(stream).unwrap();
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn an_answer_counts_from_when_it_arrived_however_late_the_host_reads_it() {
    let home = TempDir::new().unwrap();
    let (mut hosting, session) = open(&home, Plan::default());
    let (sender, arrivals) = mpsc::channel();
    session.bell.connect(move || _ = sender.send(()));
    let joining = send(&hosting, &arrivals, &json!({"v": 1, "ask": "join", "name": "Mia"}));
    hosting.tick(session.now());
    serve(&mut hosting);
    let token = view_from(joining)["seat"]["token"].clone();
    hosting.start(session.now()).unwrap();

    let answer = json!({"v": 1, "token": token, "ask": "move", "hand": 1, "number": 1,
        "move": "answer", "text": "1*2*3*4"});
    let answering = send(&hosting, &arrivals, &answer);
    hosting.tick(session.now().plus_seconds(600));
    serve(&mut hosting);
    assert_eq!(view_from(answering)["page"]["score"], "3");
}

#[test]
fn a_seat_that_stops_being_a_strong_player_s_has_its_own_level_again() {
    let home = TempDir::new().unwrap();
    let (mut hosting, session) = open(&home, Plan { mode: RoomMode::OwnPace, ..Plan::default() });
    let now = session.now();
    let dad = Some(PlayerId::Profile(ProfileName::new("Dad").unwrap()));
    hosting.change(now, |room| {
        for (name, lesson) in [("Dad", 13), ("Mia", 4)] {
            let seat = room.join(name).unwrap();
            room.seat_mut(seat).unwrap().pitch.start_at(Lesson::from_number(lesson).unwrap());
        }
    });
    hosting.give_seat(0, dad.clone(), now).unwrap();
    hosting.start(now).unwrap();
    hosting.change(now, |room| room.play(0, &Move::Skip));
    let level_of_mia = |hosting: &Hosting| hosting.room().seat(1).unwrap().pitch.lesson().number();

    hosting.remove(0, now);
    hosting.give_seat(1, dad, now).unwrap();
    assert!(level_of_mia(&hosting) >= 12);
    hosting.give_seat(1, None, now).unwrap();
    assert_eq!(level_of_mia(&hosting), 4);
}
