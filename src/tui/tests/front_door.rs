//! The menu, and what a returning player is told.

use super::*;
use crate::cards::Preset;

const DAY: u64 = 24 * 3600;

#[test]
fn the_menu_shows_what_is_waiting_and_its_cursor_follows_the_selection() {
    let mut player = Player::new(dealt(Mode::Daily));
    (0..5).fold(&mut player, |player, _| player.ctrl('r').enter());
    player.press(KeyCode::Esc).sees("done, streak 1");
    let mut player = player.returns(dealt(Mode::Classic), DAY);
    player.resize(40, 12).press(KeyCode::Esc).sees("new today, streak 1").sees("5 to review");
    player.sees("lesson 1 next").sees("Quit").press(KeyCode::Down);
    player.terminal.backend_mut().assert_cursor_position((0, 2));
}

#[test]
fn a_returning_player_has_one_key_to_what_is_waiting() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.sees_no("Daily").solve();
    let mut player = player.returns(dealt(Mode::Classic), DAY);
    player.sees("Daily: new today. To go there: Ctrl+G").solve().enter().sees_no("Daily");
    let mut player = player.returns(given(&[3, 3, 8, 8]), 0);
    player.sees_no("Daily").ctrl('r');
    let mut player = player.returns(dealt(Mode::Classic), DAY);
    player.click("Train: 1 to review").sees("review").sees_no("To go there");
    player.returns(dealt(Mode::Train), 0).ctrl('g').sees("hand 1 of 5");
}

#[test]
fn rules_left_from_last_time_are_named_and_so_are_those_that_a_mode_sets_aside() {
    let ten = || Setup { filter: Filter::any(Preset::MakeTen.into()), ..dealt(Mode::Classic) };
    let mut player = Player::new(ten());
    let app = &mut player.sees_no("last time").app;
    app.activity.set_house(ten().filter.house, &mut app.session).unwrap();
    let mut player = player.returns(ten(), 60);
    player.sees("Still on from last time: target 10");
    player.menu("Train").sees("Train sets your rules aside: target 10").sees_no("last time");
    player.press(KeyCode::Tab).sees_no("aside");
}

#[test]
fn leaving_a_game_goes_by_way_of_its_summary() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.press(KeyCode::Esc).sees_no("Finish").choose("Train").sees("Train").solve();
    player.menu("Climb").sees("Summary · Train").sees("Score 1/1").enter().sees("Height 0");
}
