//! Typing, steps and the mouse.

use super::*;

#[test]
fn enter_on_nothing_does_nothing_and_a_lone_q_reveals() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.enter().answer("  ").sees("Score 0/0").answer("Ｑ").sees("8÷(3−8÷3)").sees("Score 0/1");
}

#[test]
fn a_paste_is_text_and_never_a_command() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.send(Event::Paste("8/(3\r-\t8\u{200b}/3)\r".to_owned()));
    player.sees("8/(3 - 8/3)").sees("Score 0/0");
    player.send(Event::Paste("1".repeat(1000)));
    player.sees("1000 characters at most").enter().sees("Score 1/1");
}

#[test]
fn the_cursor_is_at_the_caret_by_display_width() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.types("（８＋3").press(KeyCode::Left);
    player.terminal.backend_mut().assert_cursor_position((3 + 6, 9));
}

#[test]
fn altgr_types_and_a_key_release_does_not() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    player.send(Event::Key(KeyEvent::new(KeyCode::Char('['), altgr)));
    player.send(Event::Key(KeyEvent::new(KeyCode::Char('r'), altgr | KeyModifiers::SHIFT)));
    let release = KeyEvent::new_with_kind(
        KeyCode::Char('8'),
        KeyModifiers::NONE,
        crossterm::event::KeyEventKind::Release,
    );
    player.send(Event::Key(release));
    player.sees("[r ");
}

#[test]
fn a_window_too_small_loses_nothing_and_stops_the_clock() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.types("8/(3-").wait(5).resize(39, 12).sees("40x12").press(KeyCode::Tab).wait(100);
    player.resize(40, 12).answer("8/3)").sees("Right, in 5 s");
}

#[test]
fn nothing_is_redrawn_unless_something_changed() {
    let mut player = Player::new(dealt(Mode::Train));
    assert_eq!(player.mouse(MouseEventKind::Moved, 20, 3), Flow::Unchanged);
    assert!(!player.app.tick(player.now.plus_seconds(9)));
    assert_eq!(player.app.until_next_change(), None);
}

#[test]
fn a_child_can_play_with_the_mouse_alone() {
    let mut player = Player::new(given(&[1, 5, 5, 5]));
    player.click("A♠").click("│   ÷").click("─ 2 ─").sees("1÷5 = 1/5");
    player.click("─ 3 ─").click("│   −").click("─ 2 ─").click("│   +").click("─ 4 ─");
    player.sees("That makes 49/5, not 24").sees("Score 0/0").click("undo");
    player
        .click("─ 2 ─")
        .click("│   ×")
        .sees("(5−1÷5)×")
        .click("─ 4 ─")
        .sees("Right")
        .sees("Score 1/1");
}

#[test]
fn a_last_merge_that_misses_is_submitted_only_when_the_player_says_so() {
    let mut player = Player::new(given(&[1, 2, 3, 4]));
    player
        .ctrl('s')
        .types("１＋2+3")
        .types("+4")
        .types("  ")
        .sees("Score 0/0")
        .enter()
        .sees("Score 0/1");
}

#[test]
fn steps_carry_over_into_typing() {
    Player::new(given(&[1, 2, 3, 4])).ctrl('s').types("1*2*3").ctrl('s').answer("*4").sees("Right");
}

#[test]
fn a_click_on_a_card_keeps_typed_text_and_says_how_to_switch() {
    let mut player = Player::new(given(&[1, 5, 5, 5]));
    player.types("(5-1/").click("A♠").sees("press Ctrl+S").answer("5)*5").sees("Right");
}

#[test]
fn a_paste_during_steps_goes_into_the_box() {
    let mut player = Player::new(given(&[1, 2, 3, 4]));
    player.ctrl('s').types("1+2").send(Event::Paste("(1+3)*(2+4)\r".to_owned()));
    player.sees("│ (1+3)*(2+4) ").enter().sees("Right");
}

#[test]
fn a_hand_has_one_time_wherever_it_shows() {
    Player::new(dealt(Mode::Sprint)).solve().sees("Right, in 0 s").sees(" 0:00 ");
}

#[test]
fn the_arrow_keys_pick_cards() {
    let mut player = Player::new(given(&[2, 3, 4]));
    player.ctrl('s').press(KeyCode::Right).types(" x").press(KeyCode::Left).types(" x");
    player.press(KeyCode::Right).enter().sees("2×4×3").sees("Right");
}

#[test]
fn arrows_pages_and_the_wheel_scroll_and_stop_at_the_ends() {
    let mut player = Player::new(given(&[2, 3, 6, 12]));
    let (first, last) = ("2×3+6+12", "(12−2)×3−6");
    player
        .ctrl('r')
        .sees(first)
        .sees_no(last)
        .press(KeyCode::Up)
        .press(KeyCode::Down)
        .sees_no(first);
    player.press(KeyCode::PageDown).press(KeyCode::PageDown).sees(last);
    player.mouse(MouseEventKind::ScrollUp, 9, 15);
    player.sees_no(last).press(KeyCode::PageUp).sees(first);
}

#[test]
fn escape_never_quits() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.types("8/？").sees("How to play");
    for _ in 0..3 {
        assert_eq!(player.send(Event::Key(KeyCode::Esc.into())), Flow::Redraw);
    }
    player.sees("│ 8/ ");
}
