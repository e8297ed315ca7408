//! The full-screen game as a job of a shell: Ctrl+Z, `fg`, `bg` and `kill`.

use std::fs;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use crate::pty::{PUT_BACK, Window};
use crate::support::MAKE24;

/// `-b` reports a change in a job at once, and not at the next prompt.
fn shell() -> Window {
    let mut shell = Window::open("bash", "--norc +o history -b -i", &[("PS1", "ready$ ")]);
    // Turn off bash's own bracketed paste, which could be mistaken for the game's.
    shell.sees("ready$").types("bind 'set enable-bracketed-paste off'; echo $((6*4))\n").sees("24");
    shell
}

/// Returns a shell running the game with half an answer typed, and the game's process id.
fn game_in_shell() -> (Window, Pid) {
    let mut shell = shell();
    shell.types(&format!("'{MAKE24}' --hand '3 3 8 8'\n")).sees("Esc menu");
    let game = shell.types("8/(3-").sees("8/(3-").foreground_job();
    (shell, game)
}

fn finish_the_answer(shell: &mut Window) {
    shell.sees("Esc menu").sees("8/(3-").types("8/3)\r").sees("Right");
    shell.types("\x03").sees("accuracy");
    assert!(!shell.screen().alternate_screen());
}

#[track_caller]
fn kill_the_job(shell: &mut Window, game: Pid) {
    shell.types("kill %1\n").until("the game to end", |_| test_kill_process(game).is_err());
    shell.types("echo $((8*30))\n").sees("240");
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_loses_nothing() {
    let (mut shell, _) = game_in_shell();
    // The shell's line editor has a raw mode of its own, which it leaves to run a command.
    shell.types("\x1a").sees("Stopped").types("read; fg\n");
    shell.until("the terminal", |shell| shell.put_back() == PUT_BACK).types("\n");
    finish_the_answer(&mut shell);
}

#[test]
fn a_stop_from_outside_does_the_same_and_stops_the_clock() {
    let start = Instant::now();
    let (mut shell, game) = game_in_shell();
    kill_process(game, Signal::TSTP).unwrap();
    assert!(!shell.sees("Stopped").screen().alternate_screen());
    finish_the_answer(shell.types("sleep 2; fg\n"));
    let time_not_stopped = start.elapsed() - Duration::from_secs(2);
    let record: Value = serde_json::from_slice(&fs::read(shell.home().history()).unwrap()).unwrap();
    assert!(Duration::from_millis(record["millis"].as_u64().unwrap()) <= time_not_stopped);
}

#[test]
fn kill_ends_a_stopped_game() {
    let (mut shell, game) = game_in_shell();
    kill_the_job(shell.types("\x1a").sees("Stopped"), game);
    assert!(!shell.screen().alternate_screen());
}

#[test]
fn kill_ends_a_game_that_had_no_chance_to_give_the_terminal_back() {
    let (mut shell, game) = game_in_shell();
    kill_process(game, Signal::STOP).unwrap();
    kill_the_job(shell.sees("Stopped"), game);
    assert!(!shell.screen().alternate_screen());
}

#[test]
fn in_the_background_the_game_stops_again_and_can_still_be_resumed_or_killed() {
    for is_killed in [false, true] {
        let (mut shell, game) = game_in_shell();
        // `wait` returns when the job stops. The `:` line is for the shell, and the background game
        // must not read it.
        shell.types("\x1a").sees("Stopped").types("bg; wait %1; echo $((6*40))\n:\n").sees("240");
        assert!(!shell.screen().alternate_screen());
        if is_killed {
            kill_the_job(&mut shell, game);
        } else {
            finish_the_answer(shell.types("fg\n"));
        }
    }
}

#[test]
fn a_game_started_in_the_background_waits_for_fg() {
    let mut shell = shell();
    shell.types(&format!("'{MAKE24}' --hand '3 3 8 8' &\n")).sees("Stopped");
    assert!(!shell.screen().alternate_screen());
    finish_the_answer(shell.types("fg\n").sees("Esc menu").types("8/(3-"));
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_nothing() {
    let mut window = Window::open(MAKE24, "--hand '3 3 8 8'", &[]);
    finish_the_answer(window.sees("Esc menu").signal(Signal::TSTP).types("\x1a8/(3-"));
}
