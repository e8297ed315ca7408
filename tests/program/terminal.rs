//! The full-screen game, in a pseudo-terminal.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::{PUT_BACK, Window};
use crate::support::{Home, MAKE24};

/// The program's terminal guard, included here so that a test can panic under it without the
/// program needing a flag that crashes it.
#[expect(dead_code, reason = "the helper needs only a part of it")]
#[path = "../../src/tui/terminal.rs"]
mod guard;

fn game(args: &str) -> Window {
    let mut window = Window::open(MAKE24, args, &[]);
    window.sees("Esc menu");
    window
}

#[test]
fn right_wrong_slip_skip_reveal_scroll_and_quit() {
    let mut window = game("--hand '3 3 8 8' --hand '1 2 3 4' --hand '1 5 5 5' --hand '2 3 6 12'");
    // The cursor is visible, in the answer box; every other mode has been changed by the game.
    window.until("the terminal", |window| window.put_back() == [false, true, false, false, false]);
    window.types("8/(3-8/\r").sees("needs a card").types("3)\r").sees("Right").sees("Score 1/1");
    window.types("\r\x1b[200~1+2+3+4\r\x1b[201~").sees("1+2+3+4").types("\r").sees("makes 10");
    window.types("\r").sees("hand 3").types("\t").sees("hand 4").sees("Score 1/3");
    window.types("\x12").sees("10 solutions").types("\x1b[6~\x1b[6~").sees("(12−2)×3−6");
    window.types(&"\x1b[<64;20;16M".repeat(9)).sees("2×3+6+12").types("\x03");
    assert!(window.exit().success());
    assert_eq!(window.sees("Score 1/4, accuracy 25%").put_back(), PUT_BACK);
}

#[test]
fn a_signal_puts_the_terminal_back() {
    for (signal, dies_of) in [(Signal::TERM, Some(15)), (Signal::HUP, Some(1)), (Signal::INT, None)]
    {
        let mut window = game("");
        assert_eq!(window.signal(signal).exit().signal(), dies_of);
        assert_eq!(window.put_back(), PUT_BACK);
    }
}

#[test]
#[ignore = "run in a pseudo-terminal by the next test"]
fn helper_that_panics_in_full_screen() {
    if std::env::var_os("PANIC_HELPER").is_some() {
        let mut screen = guard::FullScreen::enter().unwrap();
        screen.draw(|frame| frame.render_widget("drawn", frame.area())).unwrap();
        // A release build aborts on a panic, so nothing may depend on a drop.
        std::mem::forget(screen);
        panic!("on purpose");
    }
}

#[test]
fn a_panic_puts_the_terminal_back_and_can_be_read() {
    let tests = std::env::current_exe().unwrap();
    let args = "--ignored --nocapture helper_that_panics";
    let mut window = Window::open(
        tests.to_str().unwrap(),
        args,
        &[("PANIC_HELPER", "1"), ("RUST_BACKTRACE", "0")],
    );
    assert!(!window.exit().success());
    assert!(String::from_utf8_lossy(&window.written).contains("drawn"));
    assert_eq!(window.sees("on purpose").put_back(), PUT_BACK);
}

#[test]
fn a_long_burst_is_read_to_its_end_in_few_frames() {
    for (event, count) in [("1", 3000), ("\x1b[<65;20;5M", 300)] {
        let mut window = game("--hand '3 3 8 8'");
        window.types(&format!("{}\x158/(3-8/3)\r\x03", event.repeat(count)));
        assert!(window.exit().success());
        assert_eq!(window.home().stats()["solved"], 1);
        // Every frame ends by showing or hiding the cursor.
        let frames = String::from_utf8_lossy(&window.written).matches("\x1b[?25").count();
        assert!((1..count / 2).contains(&frames), "{frames} frames");
    }
}

#[test]
fn a_click_in_a_burst_is_read_against_the_screen_that_the_keys_led_to() {
    let mut window = game("--hand '3 3 8 8' --hand '1 2 3 4' --hand '1 5 5 5'");
    let (column, row) = window.place_of("Tab skip");
    let click = format!("\x1b[<0;{};{}M", column + 1, row + 1);
    // After Ctrl+R the hand is over, so Enter deals the second hand, and the click skips that one.
    window.types(&format!("\x12\r{click}")).sees("hand 3");
}

#[test]
fn the_keypad_types_digits_and_the_mouse_reports_no_motion() {
    let script = format!("-c \"printf '\\033='; exec '{MAKE24}'\"");
    let mut window = Window::open("sh", &script, &[]);
    let screen = window.sees("Esc menu").screen();
    assert!(!screen.application_keypad());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    assert!(window.written.starts_with(b"\x1b="));
}

#[test]
fn ctrl_alt_t_types_nothing() {
    game("--hand '3 3 8 8'").types("8/(3-\x1b\x148/3)\r").sees("Right");
}

#[test]
fn a_locked_history_stops_neither_play_nor_ctrl_c_nor_term() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let home = Home::new();
        let lock = File::create(home.history()).unwrap();
        lock.lock().unwrap();
        let mut window = Window::open_in(home, MAKE24, "--hand '3 3 8 8'", &[]);
        window.sees("locked").types("8/(3-8/3)\r").sees("Right");
        match signal {
            Some(signal) => {
                assert_eq!(window.signal(signal).exit().signal(), Some(signal.as_raw()))
            }
            None => assert!(window.types("\x03").exit().success()),
        }
        assert_eq!(window.sees("1 hand could not be saved").put_back(), PUT_BACK);
    }
}

#[test]
fn the_plain_game_also_counts_its_unsaved_hands_when_a_signal_ends_it() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let lock = File::create(home.history()).unwrap();
        lock.lock().unwrap();
        let mut window = Window::open_in(home, MAKE24, "--plain", &[]);
        window.types("skip\n").sees("Score 0/1");
        assert_eq!(window.signal(signal).exit().signal(), Some(signal.as_raw()));
        window.sees("1 hand could not be saved");
    }
}

#[test]
fn a_hand_is_saved_when_the_lock_goes_with_no_key_pressed() {
    let mut window = game("--hand '3 3 8 8'");
    let lock = File::create(window.home().history()).unwrap();
    lock.lock().unwrap();
    window.types("8/(3-8/3)\r").sees("locked");
    lock.unlock().unwrap();
    window.until("the hand to be saved", |_| lock.metadata().unwrap().len() > 0);
    assert!(window.types("\x03").exit().success());
    assert_eq!(window.home().stats()["hands"], 1);
}

#[test]
fn a_closed_window_leaves_no_process() {
    for mode in ["--mode classic", "--mode train"] {
        let mut window = game(mode);
        // SIGHUP and the end of input race. Either may end the game, but it must not crash.
        let status = window.close().exit();
        assert!(status.signal() == Some(1) || matches!(status.code(), Some(0 | 2)), "{status}");
    }
}

#[test]
fn a_closed_window_ends_the_game_even_if_no_hang_up_reaches_it() {
    // The hang-up goes to the wrapper, which ignores it and waits for the game.
    let script = format!("-c \"trap '' HUP; '{MAKE24}' --mode train; exit 24\"");
    let mut window = Window::open("sh", &script, &[]);
    assert_eq!(window.sees("Esc menu").close().exit().code(), Some(24));
}

#[test]
fn resizing_is_live_and_loses_nothing() {
    let mut window = game("--hand '3 3 8 8'");
    window.types("8/(3-").sees("8/(3-").resize(30, 8).sees("40x12").resize(40, 12).sees("8/(3-");
    window.resize(140, 40).sees("Esc menu").types("8/3)\r").sees("Right");
}

#[test]
fn a_resize_is_drawn_after_a_key_that_crossterm_cannot_parse() {
    const KEYPAD_5: &str = "\x1b[E";
    // Train has no clock, so nothing else draws a frame.
    let mut window = game("--mode train --no-motion");
    window.types("((").sees("((").types(KEYPAD_5);
    for _ in 0..10 {
        window.read();
    }
    window.resize(30, 8).sees("40x12");
}

#[test]
fn a_terminal_with_256_colours_gets_the_felt_table() {
    let table = |term, colorterm| {
        let env = [("TERM", term), ("COLORTERM", colorterm), ("TERM_PROGRAM", ""), ("TMUX", "")];
        let mut window = Window::open(MAKE24, "--no-motion", &env);
        window.sees("Esc menu").screen().cell(5, 0).unwrap().bgcolor()
    };
    let with_colorterm = ["", "1", "yes"].map(|colorterm| ("xterm-256color", colorterm));
    let without = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot"].map(|term| (term, ""));
    for (term, colorterm) in with_colorterm.into_iter().chain(without) {
        assert_eq!(table(term, colorterm), vt100::Color::Idx(23), "{term} {colorterm}");
    }
    assert_eq!(table("linux", ""), vt100::Color::Default);
}

#[test]
fn nothing_is_written_while_the_player_thinks() {
    let mut window = game("--mode train");
    // Wait for a second frame, which is drawn only after the history has been read.
    window.types("((").sees("((");
    while window.read() {}
    let before = window.written.len();
    window.types("\x1b[<35;20;5M");
    for _ in 0..20 {
        window.read();
    }
    assert_eq!(window.written.len(), before);
}

#[test]
fn no_color_keeps_bold_and_sets_no_colour() {
    let mut window = Window::open(MAKE24, "--no-motion", &[("NO_COLOR", "1")]);
    let screen = window.sees("Esc menu").screen();
    let cells =
        || (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(
        cells().all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(cells().any(vt100::Cell::bold) && cells().any(vt100::Cell::inverse));
}

#[test]
fn one_ctrl_d_ends_the_input() {
    let mut window = Window::open(MAKE24, "--plain", &[]);
    assert!(window.sees("Make 24").types("\x04").sees("No hands finished").exit().success());
}

#[test]
fn a_dumb_terminal_gets_the_plain_game() {
    let mut window = Window::open(MAKE24, "--hand '3 3 8 8'", &[("TERM", "dumb")]);
    window.sees("Make 24: 3 3 8 8").types("q\n").sees("Type forms").types("forms\n").sees("1 form");
    assert!(window.exit().success() && !window.written.contains(&0x1b));
}

#[test]
fn the_two_faces_save_the_same_records_for_the_same_moves() {
    // Each row is a line for the plain game, the same move as keys, and the text expected on
    // screen.
    let moves = [
        ("1+", "1+\r", "needs a card"),
        ("hint", "\x15\x14", "the rest"),
        ("1+2+3+4", "1+2+3+4\r", "2 tries left"),
        ("1*2=2, 2*3*4", "\x151*2=2, 2*3*4\r", "Right"),
        ("skip", "\r\t", "hand 3"),
        ("q", "\x12", "Revealed"),
    ];
    let args = "--mode train --hand '1 2 3 4' --hand '3 3 8 8' --hand '1 5 5 5'";
    let records = |home: &Home| {
        let untimed = |line: &str| {
            let mut record: serde_json::Value = serde_json::from_str(line).unwrap();
            ["at", "day", "millis"].into_iter().for_each(|field| record[field] = ().into());
            record
        };
        std::fs::read_to_string(home.history()).unwrap().lines().map(untimed).collect::<Vec<_>>()
    };
    let plain = Home::new();
    plain.run(args, moves.map(|(line, ..)| line).join("\n"));
    let mut window = game(args);
    for (_, keys, sign) in moves {
        window.types(keys).sees(sign);
    }
    assert_eq!((records(window.home()).len(), records(window.home())), (3, records(&plain)));
}
