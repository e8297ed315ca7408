//! Sharing a result, in a pseudo-terminal.

use crate::pty::Window;
use crate::support::MAKE24;

#[test]
fn a_shared_result_goes_to_the_clipboard_and_stays_printed_after_another_game() {
    let mut window = Window::open(MAKE24, "--count 1 --seed a", &[]);
    window.sees("Make 24").types("\t").sees("S share").types("s").sees("Sent to the clipboard");
    // OSC 52, and "make24 Classic" in base64.
    assert!(String::from_utf8_lossy(&window.written).contains("\x1b]52;c;bWFrZTI0IENsYXNzaW"));
    window.types("\r").sees("Score 0/0").types("\t\t").sees("hand 3").types("\x03");
    window.sees("Score 0/2").sees("Beat me on these hands").sees("Score 0/1");
}
