//! Windows is simulated from crossterm's `event/sys/windows/parse.rs`: a key gives a press and a
//! release, Shift, Ctrl and Alt give no events of their own, and an Alt code gives only a release.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Backspace, Char, End, Enter, Esc, Left, Tab};
use crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::keys::Platform::{self, Unix, Windows};
use super::repair::Repair;

const NONE: KeyModifiers = KeyModifiers::NONE;
const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;
const CTRL_ALT: KeyModifiers = CTRL.union(ALT);

fn press(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

fn release(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new_with_kind(code, modifiers, KeyEventKind::Release))
}

fn stroke(code: KeyCode, modifiers: KeyModifiers) -> Vec<Event> {
    vec![press(code, modifiers), release(code, modifiers)]
}

fn mouse(kind: MouseEventKind) -> Event {
    Event::Mouse(MouseEvent { kind, column: 3, row: 4, modifiers: NONE })
}

fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|c| press(Char(c), NONE)).collect()
}

/// The keys that would type `text`, with an Alt code for what the keyboard lacks.
fn windows_paste(text: &str) -> Vec<Event> {
    let keys_for = |c: char| match c {
        '\t' => stroke(Tab, NONE),
        '\r' => stroke(Enter, NONE),
        '\n' => stroke(Enter, CTRL),
        '[' | ']' => stroke(Char(c), CTRL_ALT),
        'A'..='Z' | '(' | ')' | '*' | '+' | '_' => stroke(Char(c), SHIFT),
        ' '..='~' => stroke(Char(c), NONE),
        _ => vec![release(Char(c), NONE)],
    };
    text.chars().flat_map(keys_for).collect()
}

/// Runs `Repair` as the key thread does, on events that each come at a given millisecond.
fn repaired_at(platform: Platform, raw: impl IntoIterator<Item = (u64, Event)>) -> Vec<Event> {
    let mut repair = Repair::new(platform);
    let mut clean = Vec::new();
    let start = Instant::now();
    for (millis, event) in raw {
        let now = start + Duration::from_millis(millis);
        if repair.deadline().is_some_and(|deadline| deadline < now) {
            clean.extend(repair.flush());
        }
        clean.extend(repair.push(event, now));
    }
    if repair.deadline().is_some() {
        clean.extend(repair.flush());
    }
    clean
}

fn at_once(platform: Platform, raw: impl IntoIterator<Item = Event>) -> Vec<Event> {
    repaired_at(platform, raw.into_iter().map(|event| (0, event)))
}

/// At the speed of a very quick typist.
fn by_hand(platform: Platform, raw: impl IntoIterator<Item = Event>) -> Vec<Event> {
    repaired_at(platform, (0..).step_by(20).zip(raw))
}

#[test]
fn ctrl_alt_and_a_letter_types_nothing() {
    for platform in [Unix, Windows] {
        for (c, modifiers) in
            [('t', CTRL_ALT), ('T', CTRL_ALT | SHIFT), ('е', CTRL_ALT), ('t', ALT)]
        {
            assert_eq!(by_hand(platform, stroke(Char(c), modifiers)), [], "{platform:?} {c}");
        }
    }
    // Unix hands AltGr's character over with no modifier, so this is never AltGr there.
    assert_eq!(by_hand(Unix, stroke(Char('4'), CTRL_ALT)), []);
}

#[test]
fn alt_gr_types_with_or_without_shift() {
    for modifiers in [CTRL_ALT, CTRL_ALT | SHIFT] {
        let raw = "[]×÷ą1".chars().flat_map(|c| stroke(Char(c), modifiers));
        assert_eq!(by_hand(Windows, raw), typed("[]×÷ą1"));
    }
}

#[test]
fn ctrl_and_a_letter_is_the_latin_letter_on_that_key() {
    let cyrillic = ["яектыщдгц", "ЯЕКТІЎДГЦ"];
    let others = ["ztrnsoluw", "ZTRNSOLUW", "ζτρνσολθς"];
    let with_ctrl =
        |keys: &str| by_hand(Windows, keys.chars().flat_map(|c| stroke(Char(c), CTRL | SHIFT)));
    let latin = |keys: &str| keys.chars().map(|c| press(Char(c), CTRL)).collect::<Vec<_>>();
    for on_those_keys in cyrillic.into_iter().chain(others) {
        assert_eq!(with_ctrl(on_those_keys), latin("ztrnsoluw"));
    }
    for greek_hebrew_or_arabic in ["ψτρσλ", "בארדך", "ؤفقسم"] {
        assert_eq!(with_ctrl(greek_hebrew_or_arabic), latin("ctrsl"));
    }
    // Serbian's S key.
    assert_eq!(with_ctrl("сС"), latin("ss"));
    assert_eq!(by_hand(Windows, stroke(Char('с'), NONE)), typed("с"));
    assert_eq!(by_hand(Unix, stroke(Char('4'), CTRL)), []);
}

#[test]
fn shift_is_dropped_and_other_modifiers_of_editing_keys_are_kept() {
    for platform in [Unix, Windows] {
        let raw = [(Backspace, SHIFT), (Char('K'), SHIFT), (Left, CTRL), (Backspace, ALT)];
        let clean = [(Backspace, NONE), (Char('K'), NONE), (Left, CTRL), (Backspace, ALT)];
        assert_eq!(
            by_hand(platform, raw.into_iter().flat_map(|(code, held)| stroke(code, held))),
            clean.map(|(code, held)| press(code, held))
        );
    }
}

#[test]
fn an_alt_code_types_its_character() {
    let digit_without_num_lock = stroke(End, ALT);
    let times = vec![release(Char('×'), NONE)];
    let raw = [stroke(Char('6'), NONE), digit_without_num_lock, times, stroke(Char('4'), NONE)];
    assert_eq!(by_hand(Windows, raw.concat()), typed("6×4"));
}

#[test]
fn an_alt_code_types_after_a_key_that_came_up_elsewhere() {
    let raw = [press(Char('('), SHIFT), Event::FocusLost, release(Char('÷'), NONE)];
    assert_eq!(by_hand(Windows, raw), typed("(÷"));
}

#[test]
fn a_key_coming_up_types_nothing() {
    let shift_up_first = [press(Char('*'), SHIFT), release(Char('8'), NONE)];
    assert_eq!(by_hand(Windows, shift_up_first), typed("*"));
    let french_digit = [press(Char('2'), SHIFT), release(Char('é'), NONE)];
    assert_eq!(by_hand(Windows, french_digit), typed("2"));
    let shift_down_early = [press(Char('ф'), NONE), release(Char('Ф'), SHIFT)];
    assert_eq!(by_hand(Windows, shift_down_early), typed("ф"));
    let enter_from_the_shell_then_pinyin = [Enter, Char('j'), Char('i'), Char('a'), Char('1')];
    assert_eq!(by_hand(Windows, enter_from_the_shell_then_pinyin.map(|c| release(c, NONE))), []);
}

#[test]
fn a_windows_paste_arrives_whole() {
    let code = "M24-aB3_x9".repeat(20);
    for text in ["3\t3\t8\t8\r\n", "6*4\r", "1\n", "\t\t", "[8÷(3−8÷3)]", "八\t三", &code] {
        assert_eq!(at_once(Windows, windows_paste(text)), [Event::Paste(text.to_owned())]);
    }
}

#[test]
fn a_paste_survives_a_pause_and_a_moving_mouse_and_the_next_enter_is_a_key() {
    let pieces = [
        (0, windows_paste("8/(3-8/3")),
        (30, vec![mouse(MouseEventKind::Moved)]),
        (60, windows_paste(")\r")),
        (300, stroke(Enter, NONE)),
    ];
    let raw = pieces.into_iter().flat_map(|(at, raw)| raw.into_iter().map(move |raw| (at, raw)));
    assert_eq!(repaired_at(Windows, raw), [Event::Paste("8/(3-8/3)\r".into()), press(Enter, NONE)]);
}

#[test]
fn a_word_from_an_input_method_stays_keys() {
    for word in ["（）", "八除以三", "1+2"] {
        assert_eq!(at_once(Windows, word.chars().flat_map(|c| stroke(Char(c), NONE))), typed(word));
        assert_eq!(at_once(Windows, typed(word)), typed(word));
    }
}

#[test]
fn rivals_who_press_in_the_same_instant_stay_keys() {
    for keys in [[Char('z'), Char('/')], [Tab, Enter]] {
        let presses = keys.map(|code| press(code, NONE));
        let raw = presses.clone().map(|event| (0, event)).into_iter();
        assert_eq!(repaired_at(Windows, raw.chain(keys.map(|c| (60, release(c, NONE))))), presses);
    }
}

#[test]
fn quick_typing_a_held_key_and_a_lone_tab_stay_keys() {
    let expected = [typed("8/(3-8/3)"), vec![press(Enter, NONE)]].concat();
    assert_eq!(by_hand(Windows, windows_paste("8/(3-8/3)\r")), expected);
    assert_eq!(by_hand(Windows, typed("111111111111")), typed("111111111111"));
    assert_eq!(at_once(Windows, stroke(Tab, NONE)), [press(Tab, NONE)]);
}

#[test]
fn keys_that_are_held_back_keep_their_place() {
    let click = mouse(MouseEventKind::Down(MouseButton::Left));
    let raw = [press(Char('1'), NONE), click, press(Char('2'), NONE), press(Esc, NONE)];
    assert_eq!(at_once(Windows, raw.clone()), raw);
}

#[test]
fn a_moving_mouse_is_dropped_and_holds_no_key_back() {
    let mut repair = Repair::new(Windows);
    let start = Instant::now();
    assert_eq!(repair.push(press(Char('1'), NONE), start), []);
    assert_eq!(repair.push(mouse(MouseEventKind::Drag(MouseButton::Left)), start), []);
    let later = start + Duration::from_millis(10);
    assert_eq!(repair.push(mouse(MouseEventKind::Moved), later), typed("1"));
}

#[test]
fn unix_marks_its_own_pastes_so_a_burst_stays_keys() {
    let raw = [typed("8/(3-8/3)"), vec![press(Enter, NONE), Event::Paste("1\t2".into())]].concat();
    assert_eq!(at_once(Unix, raw.clone()), raw);
}
