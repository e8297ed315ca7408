//! Runs the built program with a temporary data folder.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const MAKE24: &str = env!("CARGO_BIN_EXE_make24");

pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn history(&self) -> PathBuf {
        let folder = self.path().join("profiles/default");
        std::fs::create_dir_all(&folder).unwrap();
        folder.join("history.jsonl")
    }

    /// `args` are split as a shell would split them.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(MAKE24);
        command.args(shlex::split(args).unwrap()).current_dir(self.path());
        command.env("MAKE24_LISTEN", "127.0.0.1");
        command.env("MAKE24_HOME", self.path()).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(args).spawn().unwrap(), input.as_ref())
    }

    pub fn stats(&self) -> Value {
        self.run("stats --json", "").json().remove(0)
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().run(args, input)
}

pub fn finish(mut child: Child, input: &[u8]) -> Ran {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program need not read all of its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that standard output contains each of the parts, in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        parts.iter().fold(self.out.as_str(), |rest, part| {
            rest.split_once(part)
                .unwrap_or_else(|| panic!("no {part:?} in turn in\n{}", self.out))
                .1
        });
        self
    }

    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}

/// A running plain game, which the test answers hand by hand.
pub struct Talk {
    game: Child,
    lines: Lines<BufReader<ChildStdout>>,
    pub heard: String,
}

/// A hand that the plain game has dealt.
pub struct Asked {
    pub cards: String,
    pub target: String,
}

impl Talk {
    pub fn to(home: &Home, args: &str) -> Self {
        let mut game = home.command(args).spawn().unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        Self { game, lines, heard: String::new() }
    }

    /// `None` once the game has ended.
    pub fn next_hand(&mut self) -> Option<Asked> {
        loop {
            let line = self.lines.next()?.unwrap();
            self.heard += &format!("{line}\n");
            let task = line.strip_prefix("Make ").and_then(|rest| rest.split_once(": "));
            if let Some((target, cards)) = task.filter(|(target, _)| target.parse::<u32>().is_ok())
            {
                return Some(Asked { cards: cards.to_owned(), target: target.to_owned() });
            }
        }
    }

    pub fn say(&mut self, line: &str) {
        writeln!(self.game.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Says `line`, and returns the first line after it that `is_reply`.
    pub fn ask(&mut self, line: &str, is_reply: impl Fn(&str) -> bool) -> String {
        self.say(line);
        loop {
            let line = self.lines.next().unwrap().unwrap();
            self.heard += &format!("{line}\n");
            if is_reply(&line) {
                return line;
            }
        }
    }

    /// Ends the input, and returns all that the game said.
    pub fn finish(mut self) -> String {
        drop(self.game.stdin.take());
        while self.next_hand().is_some() {}
        assert!(self.game.wait().unwrap().success());
        self.heard
    }
}

impl Asked {
    /// The most complex solution under the house rules in `flags`, which is seldom a lesson's
    /// method.
    pub fn solution(&self, flags: &str) -> Option<String> {
        let solved =
            run(&format!("solve --json {} {flags} --target {}", self.cards, self.target), "");
        Some(solved.json()[0]["solutions"].as_array()?.last()?.as_str()?.to_owned())
    }
}
