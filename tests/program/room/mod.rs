//! A room, through the built program. Every host listens on loopback, and every wait is bounded.

mod door;
mod group;
mod killed;
mod learn;
mod limits;
mod play;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Home;

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// A running `host --plain` or `join --plain`.
struct Program {
    child: Child,
    lines: Receiver<String>,
    heard: String,
}

impl Program {
    fn start(home: &Home, args: &str) -> Self {
        let mut child = home.command(args).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines, heard: String::new() }
    }

    fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// Reads up to the next line that contains `part`, and returns that line.
    #[track_caller]
    fn hears(&mut self, part: &str) -> String {
        loop {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("no {part:?} after\n{}", self.heard)
            };
            self.heard += &format!("{line}\n");
            if line.contains(part) {
                return line;
            }
        }
    }

    /// Waits for it to end by itself, and returns its exit status and standard error.
    fn ends(&mut self) -> (Option<i32>, String) {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.heard += &format!("{line}\n");
        }
        let status = self.child.wait().unwrap().code();
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (status, errors)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Clone)]
struct Address {
    socket: String,
    code: String,
}

fn host(home: &Home, flags: &str) -> (Program, Address) {
    let mut host =
        Program::start(home, &format!("host --plain --listen 127.0.0.1 --port 0 {flags}"));
    let line = host.hears("");
    let (socket, code) = line.strip_prefix("http://").unwrap().split_once('/').unwrap();
    assert!(socket.starts_with("127.0.0.1:"));
    (host, Address { socket: socket.to_owned(), code: code.to_owned() })
}

impl Address {
    fn join(&self, home: &Home, name: &str) -> Program {
        Program::start(home, &format!("join {}/{} --plain --name '{name}'", self.socket, self.code))
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.socket).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends bytes, and returns the status and the whole response. The status is 0 if there is none.
    fn raw(&self, request: &[u8]) -> (u16, String) {
        let mut stream = self.connect();
        let mut response = Vec::new();
        _ = stream.write_all(request);
        _ = stream.read_to_end(&mut response);
        let response = String::from_utf8_lossy(&response).into_owned();
        (response.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), response)
    }

    fn http(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        let head = format!(
            "{method} /{path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {}",
            body.len()
        );
        self.raw(format!("{head}\r\n\r\n{body}").as_bytes())
    }

    /// The view, or the status of a refusal.
    fn post(&self, request: &Value) -> Result<Value, u16> {
        match self.http("POST", &self.code, &request.to_string()) {
            (200, response) => {
                Ok(serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap())
            }
            (status, _) => Err(status),
        }
    }

    fn knock(&self, name: &str) -> Value {
        self.post(&json!({"v": 1, "ask": "join", "name": name})).unwrap()
    }

    fn phone(&self, name: &str) -> Phone {
        let view = self.knock(name);
        assert!(view["seat"].is_object(), "{view}");
        Phone { room: self.clone(), view }
    }
}

/// A guest that speaks version 1 of the protocol. These messages must work in every later release.
struct Phone {
    room: Address,
    view: Value,
}

impl Phone {
    fn request(&self, mut ask: Value) -> Value {
        ask["v"] = 1.into();
        ask["token"] = self.view["seat"]["token"].clone();
        ask["tab"] = self.view["seat"]["tab"].clone();
        ask
    }

    fn ask(&mut self, ask: Value) -> &Value {
        self.view = self.room.post(&self.request(ask)).unwrap();
        &self.view["page"]
    }

    /// Polls until the page has this scene.
    fn sees(&mut self, scene: &str) -> &Value {
        self.ask(json!({"ask": "look"}));
        for _ in 0..100 {
            if self.view["page"]["scene"] == scene {
                return &self.view["page"];
            }
            self.ask(json!({"ask": "wait", "stamp": self.view["stamp"]}));
        }
        panic!("no {scene} in {}", self.view);
    }

    fn next_move(&self, mut play: Value) -> Value {
        let number = self.view["seat"]["moves"].as_u64().unwrap() + 1;
        play["ask"] = "move".into();
        play["hand"] = self.view["page"]["hand"].clone();
        play["number"] = number.into();
        play
    }

    fn plays(&mut self, play: Value) -> &Value {
        self.ask(self.next_move(play))
    }

    /// Returns the verdict's tone.
    fn answers(&mut self, text: &str) -> String {
        self.sees("play");
        self.plays(json!({"move": "answer", "text": text}))["tone"].as_str().unwrap().to_owned()
    }
}

fn results(home: &Home) -> Vec<Value> {
    let text = std::fs::read_to_string(home.path().join("r.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
