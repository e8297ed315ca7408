//! A program in a pseudo-terminal, and the screen that it draws.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp};

use crate::support::Home;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// What [`Window::put_back`] returns when the terminal is fully restored.
pub const PUT_BACK: [bool; 5] = [true; 5];

pub struct Window {
    /// `None` once the window is closed.
    pty: Option<Pty>,
    pub child: Child,
    parser: vt100::Parser,
    /// All that the program has written.
    pub written: Vec<u8>,
    home: Home,
}

impl Window {
    pub fn open(program: &str, args: &str, env: &[(&str, &str)]) -> Self {
        Self::open_in(Home::new(), program, args, env)
    }

    /// Opens the program with an existing data folder.
    pub fn open_in(home: Home, program: &str, args: &str, env: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command =
            Command::new(program).args(shlex::split(args).unwrap()).env_remove("NO_COLOR");
        let command = command.env("MAKE24_LISTEN", "127.0.0.1");
        let command =
            command.env("MAKE24_HOME", home.path()).env("LC_ALL", "C.UTF-8").env("TERM", "xterm");
        let child = command.envs(env.iter().copied()).spawn(pts).unwrap();
        Self { pty: Some(pty), child, parser: vt100::Parser::default(), written: Vec::new(), home }
    }

    /// The program's data folder, which is deleted when the window is dropped.
    pub fn home(&self) -> &Home {
        &self.home
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().unwrap()
    }

    /// Reads pending output, and returns whether any arrived before a short timeout.
    pub fn read(&mut self) -> bool {
        let Some(mut pty) = self.pty.as_ref() else { return false };
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let mut bytes = [0; 4096];
        let is_ready =
            poll(&mut [PollFd::new(&pty.as_fd(), PollFlags::IN)], Some(&moment)) == Ok(1);
        let length = if is_ready { pty.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.parser.process(&bytes[..length]);
        self.written.extend(&bytes[..length]);
        length > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "waited for {what}:\n{}", self.screen().contents());
            self.read();
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.screen().contents().contains(text))
    }

    /// The zero-based column and row at which `text` starts.
    #[track_caller]
    pub fn place_of(&mut self, text: &str) -> (usize, usize) {
        let rows = self.sees(text).screen().rows(0, 80).collect::<Vec<_>>();
        let place = rows.iter().enumerate().find_map(|(row, line)| {
            Some((unicode_width::UnicodeWidthStr::width(line.split_once(text)?.0), row))
        });
        place.unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Reads while another thread writes. A pseudo-terminal queues only 1,024 bytes on macOS, and a
    /// program that cannot write its screen stops reading its keys.
    #[track_caller]
    pub fn types(&mut self, keys: &str) -> &mut Self {
        let mut keyboard = File::from(self.pty().as_fd().try_clone_to_owned().unwrap());
        let keys = keys.to_owned();
        let typist = thread::spawn(move || keyboard.write_all(keys.as_bytes()));
        self.until("the keys to be taken", |_| typist.is_finished());
        typist.join().unwrap().unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// The terminal's foreground process group: under a shell, the running job.
    pub fn foreground_job(&self) -> Pid {
        tcgetpgrp(self.pty()).unwrap()
    }

    pub fn close(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the exit", |window| window.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// Whether each of these is restored: the main screen, the cursor, raw mode, mouse capture and
    /// bracketed paste.
    pub fn put_back(&self) -> [bool; 5] {
        let screen = self.screen();
        let modes = tcgetattr(self.pty()).unwrap().local_modes;
        [
            !screen.alternate_screen(),
            !screen.hide_cursor(),
            modes.contains(LocalModes::ICANON | LocalModes::ECHO),
            screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None,
            !screen.bracketed_paste(),
        ]
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
