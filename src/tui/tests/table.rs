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
    player.terminal.backend_mut().assert_cursor_position((14 + 6, 13));
}

#[test]
fn a_window_too_small_loses_nothing_and_stops_the_clock() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.types("8/(3-").wait(5).resize(39, 12).sees("40x12").press(KeyCode::Tab).wait(100);
    player.resize(40, 12).answer("8/3)").sees("Right").sees("5.0 s");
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
    player.sees("click a card").click_step(0, '÷', 1).sees("1÷5 = 1/5");
    player.click_step(2, '−', 1).click_step(1, '+', 3);
    player.sees("That makes 49/5, not 24").sees("Score 0/0").click("undo");
    player.click_step(1, '×', 3).sees("Right").sees("Score 1/1").click("finish ▸").sees("Summary");
}

#[test]
fn a_last_merge_that_misses_is_submitted_only_when_the_player_says_so() {
    let mut player = Player::new(given(&[1, 2, 3, 4]));
    player.ctrl('s').types("１＋2+3+4  ").sees("Score 0/0").enter().sees("Score 0/1");
}

#[test]
fn in_steps_a_typed_number_or_rank_picks_the_card_of_that_value() {
    let working = |cards, keys| {
        let screen = Player::new(given(cards)).ctrl('s').types(keys).screen();
        let line = screen.lines().find_map(|line| line.split_once("Make 24")).unwrap().1;
        line.trim().split("    ").next().unwrap().to_owned()
    };
    assert_eq!(working(&[2, 3, 5, 9], "2*3"), "2×3 = 6");
    assert_eq!(working(&[1, 2, 12, 13], "1+12"), "1+12 = 13");
    assert_eq!(working(&[1, 2, 12, 13], "k-1*"), "13−1 = 12,  12×");
    assert_eq!(working(&[3, 3, 8, 8], "8/3=8/3, 3-8/3"), "8÷3 = 8/3,  3−8/3 = 1/3");
    Player::new(given(&[2, 3, 5, 9])).ctrl('s').types("7").sees("There is no 7");
    Player::new(given(&[2, 3, 6, 10])).ctrl('s').types("10-2=8, 6-3=3, 8*3").sees("Right");
    Player::new(given(&[1, 1, 2, 7])).ctrl('s').answer("(1+2)(1+7)").sees("Right");
}

#[test]
fn steps_carry_over_into_typing() {
    Player::new(given(&[1, 2, 3, 4])).ctrl('s').types("1+2+3").ctrl('s').answer("*4").sees("Right");
}

#[test]
fn brackets_that_are_open_at_the_end_are_closed_only_for_a_right_answer() {
    let mut player = Player::new(given(&[2, 3, 6, 10]));
    player.answer("(10-2)+(6-3").sees("still open").sees("Score 0/0");
    player.ctrl('u').answer("(10-2)*(6-3").sees("Right").sees("(10−2)×(6−3)");
}

#[test]
fn cards_sink_as_working_takes_them_and_all_rise_when_it_is_finished() {
    const USED: u8 = 109;
    let mut player = Player::new(given(&[2, 3, 6, 10]));
    let one = player.types("10").cells_in(USED);
    assert!(one > 0 && player.types("-2=8, 8*").cells_in(USED) < 5 * one / 2);
    assert_eq!(player.types("(6-3").cells_in(USED), 0);
    player.send(Event::Paste(")".to_owned()));
    player.ctrl('u').send(Event::Paste("10-2\r\n6-3\n8*3".to_owned()));
    player.enter().sees("Right");
}

#[test]
fn the_latest_hint_stays_under_the_box_while_the_answer_is_typed() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    let hint = player.ctrl('t').screen().lines().nth(15).unwrap().to_owned();
    assert!(hint.contains("You have an 8"), "{hint}");
    player.answer("8//").sees_no(&hint).press(KeyCode::Backspace).sees(&hint);
    player.ctrl('u').ctrl('t').sees_no(&hint);
}

#[test]
fn keys_that_spell_a_right_answer_are_right_in_either_entry() {
    let hand = || Player::new(given(&[2, 10, 1, 3]));
    for keys in ["1+3+2*10", "1 + 3 + 2 x 10", "1+(3+2*10)", "3+10*2+1", "１＋３＋２×１０"]
    {
        hand().click_card(0).press(KeyCode::Backspace).answer(keys).sees("Score 1/1");
        hand().ctrl('s').answer(keys).sees("Score 1/1");
    }
    hand().ctrl('s').types("1+3-").press(KeyCode::Backspace).answer("+2*10").sees("Score 1/1");
}

#[test]
fn only_the_entry_key_changes_the_saved_entry() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.click_card(0).sees("undo").press(KeyCode::Tab).sees_no("undo").click_card(0);
    let mut player = player.returns(dealt(Mode::Classic), 1);
    player.sees_no("undo").ctrl('s').send(Event::Paste("1+".to_owned()));
    player.returns(dealt(Mode::Classic), 1).sees("undo");
}

#[test]
fn a_quick_solve_is_timed_in_tenths_and_its_technique_is_named_once() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    let screen = player.wait_millis(420).solve().sees("0.4 s").screen();
    assert_eq!(screen.matches("use a fraction").count(), 1, "{screen}");
    assert_eq!(screen.matches("3−8/3 = 1/3").count(), 1, "{screen}");
}

#[test]
fn a_click_on_a_card_keeps_typed_text_and_says_how_to_switch() {
    let mut player = Player::new(given(&[1, 5, 5, 5]));
    player.types("(5-1/").click_card(0).sees("press Ctrl+S").answer("5)*5").sees("Right");
}

#[test]
fn a_paste_during_steps_goes_into_the_box() {
    let mut player = Player::new(given(&[1, 2, 3, 4]));
    player.ctrl('s').types("1+2").send(Event::Paste("(1+3)*(2+4)\r".to_owned()));
    player.sees("Make 24   (1+3)*(2+4)").enter().sees("Right");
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
    let first = "2×3+6+12";
    let last = "(12−2)×3−6";
    player.ctrl('r').sees(first).sees_no(last).press(KeyCode::Up).sees(first);
    (0..4).fold(&mut player, |player, _| player.press(KeyCode::Down)).sees_no(first);
    player.press(KeyCode::PageDown).press(KeyCode::PageDown).sees(last);
    player.mouse(MouseEventKind::ScrollUp, 9, 15);
    player.sees_no(last).press(KeyCode::PageUp).press(KeyCode::PageUp).sees(first);
}

#[test]
fn escape_never_quits() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.types("8/？").sees("How to play");
    for _ in 0..3 {
        assert_eq!(player.send(Event::Key(KeyCode::Esc.into())), Flow::Redraw);
    }
    player.sees("Make 24   8/");
}

#[test]
fn after_an_undo_the_first_card_of_the_merge_is_still_picked() {
    let mut player = Player::new(given(&[9, 9, 8, 2]));
    player.click_step(0, '+', 1).click_sign('+').click_card(2).click_sign('+').click_card(3);
    player.sees("That makes 28").click_on(&Action::Undo).click_sign('-');
    player.sees_no("Pick a card first").click_card(3).sees("Right");
}

#[test]
fn the_narrowest_key_bar_cuts_no_word() {
    let mut player = Player::new(Setup { impossible: true, ..dealt(Mode::Classic) });
    player.resize(40, 12).sees("Tab skip  ^R reveal  ^N no solution  Esc");
    player.resize(80, 24).menu("My cards").answer("3 3 8 8").resize(40, 12);
    player.sees("Tab new cards ^R reveal ^T hint Esc back").ctrl('t').ctrl('t').ctrl('t');
    player.sees("Tab new cards  ^R reveal  ^T answer  Esc");
}
