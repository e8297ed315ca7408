//! The host under test, and a guest's requests to it.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use serde_json::{Value, json};
use ureq::Agent;

use crate::Outcome;

pub struct Host {
    pub address: String,
    child: Child,
    terminal: Arc<Pty>,
    home: PathBuf,
}

impl Host {
    pub fn open(home: &Path, flags: &str) -> Outcome<Self> {
        let (terminal, pts) = open()?;
        terminal.resize(Size::new(35, 120))?;
        let command = Command::new(env!("CARGO_BIN_EXE_make24"))
            .args(
                format!("host --listen 127.0.0.1 --port 0 --results r.jsonl --lang en {flags}")
                    .split(' '),
            )
            .current_dir(home);
        let child = command.env("MAKE24_HOME", home).env("TERM", "xterm-256color").spawn(pts)?;
        let terminal = Arc::new(terminal);
        let mut screen = vt100::Parser::new(35.try_into()?, 120.try_into()?, 0);
        let mut bytes = [0; 4096];
        while !screen.screen().contents().contains("Esc menu") {
            let count = (&*terminal).read(&mut bytes)?;
            if count == 0 {
                return Err(screen.screen().contents().into());
            }
            screen.process(&bytes[..count]);
        }
        let text = screen.screen().contents();
        let address = text
            .split_whitespace()
            .find(|word| word.starts_with("http://127.0.0.1:"))
            .ok_or("no address")?;
        let output = Arc::clone(&terminal);
        thread::spawn(move || io::copy(&mut &*output, &mut io::sink()));
        Ok(Self { address: address.to_owned(), child, terminal, home: home.to_owned() })
    }

    pub fn press_enter(&self) -> io::Result<()> {
        (&*self.terminal).write_all(b"\r")
    }

    pub fn results(&self) -> PathBuf {
        self.home.join("r.jsonl")
    }

    /// The most memory that it has had so far.
    pub fn megabytes(&self) -> Outcome<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kibibytes = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1)
            .ok_or("no VmHWM")?;
        Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
    }

    /// The processor time of all its threads so far.
    pub fn cpu_time(&self) -> Outcome<Duration> {
        let mut nanos = 0;
        for task in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            nanos += fs::read_to_string(task?.path().join("schedstat"))?
                .split(' ')
                .next()
                .ok_or("no time")?
                .parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanos))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Clone)]
pub struct Guest {
    agent: Agent,
    address: String,
    pub view: Value,
}

impl Guest {
    pub fn join(host: &Host, name: &str) -> Outcome<Self> {
        let mut guest = Self { agent: agent(), address: host.address.clone(), view: Value::Null };
        guest.ask(json!({"ask": "join", "name": name}), None)?;
        Ok(guest)
    }

    /// Drops its connections, as a reload does, and comes back as a new tab.
    pub fn reload(&mut self) -> Outcome<()> {
        self.agent = agent();
        self.view["seat"]["tab"] = Value::Null;
        self.ask(json!({"ask": "look"}), None)
    }

    pub fn ask(&mut self, mut ask: Value, wait: Option<Duration>) -> Outcome<()> {
        ask["v"] = 1.into();
        ask["token"] = self.view["seat"]["token"].clone();
        ask["tab"] = self.view["seat"]["tab"].clone();
        let post = self
            .agent
            .post(&self.address)
            .config()
            .timeout_global(wait.or(Some(Duration::from_secs(30))))
            .build();
        self.view = serde_json::from_slice(&post.send(ask.to_string())?.body_mut().read_to_vec()?)?;
        Ok(())
    }

    pub fn poll(&mut self, wait: Option<Duration>) -> Outcome<()> {
        self.ask(json!({"ask": "wait", "stamp": self.view["stamp"]}), wait)
    }

    pub fn is_in_play(&self) -> bool {
        self.view["page"]["is_open"] == true
    }

    /// A move with one of the hand's solutions, ready to send. `choice` picks which.
    pub fn answer(&self, choice: usize) -> Outcome<Value> {
        let page = &self.view["page"];
        let cards: Vec<i32> = serde_json::from_value(page["cards"].clone())?;
        let solutions = make24::solve(&make24::Puzzle::new(
            &cards,
            serde_json::from_value(page["target"].clone())?,
        )?);
        let text = solutions[choice % solutions.len()].to_string();
        let number = self.view["seat"]["moves"].as_u64().ok_or("no seat")? + 1;
        Ok(
            json!({"ask": "move", "move": "answer", "text": text, "hand": page["hand"], "number": number}),
        )
    }
}

/// Writes `class.txt`, and returns its names.
pub fn write_class_list(home: &Path, pupils: usize) -> Outcome<Vec<String>> {
    let letters = ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| (first, second)));
    let names = letters.map(|(first, second)| format!("Pupil{first}{second} Smith")).take(pupils);
    let names: Vec<String> = names.collect();
    fs::write(home.join("class.txt"), format!("Name\n{}\n", names.join("\n")))?;
    Ok(names)
}

fn agent() -> Agent {
    Agent::config_builder().proxy(None).build().into()
}

/// In milliseconds.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_unstable();
    times
        .get((times.len() * percent).div_ceil(100).saturating_sub(1))
        .map_or(0.0, |time| time.as_secs_f64() * 1e3)
}
