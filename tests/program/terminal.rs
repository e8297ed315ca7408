//! The full-screen game, in a pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::Window;
use crate::support::MAKE24;

/// The program's own guard, so that a test can panic under it while no crash switch ships.
#[expect(dead_code, reason = "the helper needs only a part of it")]
#[path = "../../src/tui/terminal.rs"]
mod guard;

const PUT_BACK: [bool; 5] = [true; 5];

fn game(args: &str) -> Window {
    let mut window = Window::open(MAKE24, args, &[]);
    window.sees("Esc menu");
    window
}

#[test]
fn right_wrong_slip_skip_reveal_scroll_and_quit() {
    let mut window = game("--hand '3 3 8 8' --hand '1 2 3 4' --hand '1 5 5 5' --hand '2 3 6 12'");
    assert_eq!(window.put_back(), [false, window.put_back()[1], false, false, false]);
    window.types("8/(3-8/3\r").sees("still open").types(")\r").sees("Right").sees("Score 1/1");
    window.types("\r\x1b[200~1+2+3+4\r\x1b[201~").sees("1+2+3+4").types("\r").sees("makes 10");
    window.types("\r").sees("hand 3").types("\t").sees("hand 4").sees("Score 1/3");
    window.types("\x12").sees("10 solutions").types("\x1b[6~").sees("(12−2)×3−6");
    window.types(&"\x1b[<64;20;16M".repeat(5)).sees("2×3+6+12").types("\x03");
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
fn ctrl_z_and_fg_work_under_a_shell() {
    let mut shell = Window::open("bash", "--norc --noediting +o history -i", &[("PS1", "ready$ ")]);
    shell.sees("ready$").types(&format!("'{MAKE24}' --hand '3 3 8 8'\n")).sees("Esc menu");
    shell.types("8/(3-").sees("8/(3-").types("\x1a").sees("Stopped");
    assert_eq!(shell.put_back(), PUT_BACK);
    shell.types("fg\n").sees("Esc menu").sees("│ 8/(3-").types("8/3)\r").sees("Right");
    shell.types("\x03").sees("Score 1/1, accuracy");
    assert_eq!(shell.put_back(), PUT_BACK);
}

#[test]
fn a_closed_window_leaves_no_process() {
    for mode in ["--mode classic", "--mode train"] {
        let mut window = game(mode);
        window.close().exit();
        assert!(window.child.try_wait().unwrap().is_some());
    }
}

#[test]
fn resizing_is_live_and_loses_nothing() {
    let mut window = game("--hand '3 3 8 8'");
    window.types("8/(3-").sees("8/(3-").resize(30, 8).sees("40x12").resize(40, 12).sees("8/(3-");
    window.resize(140, 40).sees("Solutions").types("8/3)\r").sees("Right");
}

#[test]
fn nothing_is_written_while_the_player_thinks() {
    let mut window = game("--mode train");
    // The second frame follows the reading of the history.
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
    let mut window = Window::open(MAKE24, "", &[("NO_COLOR", "1")]);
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
