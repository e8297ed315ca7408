//! House rules at the table, and the screen that sets them.

use super::*;
use crate::cards::{Faces, Hand, HouseRules, Preset};

fn under(preset: Preset, cards: &[i32]) -> Setup {
    Setup { given: vec![Puzzle::of(cards).under(preset.rules())], ..dealt(Mode::Classic) }
}

#[test]
fn junior_is_played_with_the_mouse_alone_and_has_no_button_for_a_forbidden_sign() {
    let mut player = Player::new(under(Preset::Junior, &[3, 8, 9, 10]));
    player.sees("Classic · junior").sees("Only + −.").click_card(0).sees_no("×").sees_no("÷");
    player.click_step(0, '−', 2).sees("You can't take 9 from 3").types("*").sees("Use only + −");
    player
        .click("undo")
        .click("undo")
        .click_step(2, '−', 0)
        .click_step(0, '+', 1)
        .click_step(1, '+', 3);
    player.sees("Right!").sees("Score 1/1").click("finish ▸").sees("Summary");
}

#[test]
fn a_slip_against_the_rules_costs_nothing_and_offers_another_order() {
    let mut player = Player::new(under(Preset::School, &[1, 3, 8, 9]));
    player.answer("8/3*9*1").sees("8÷3 leaves some over").sees("Score 0/0");
    player.ctrl('u').answer("8*9/3*1").sees("Score 1/1");
}

#[test]
fn the_screen_counts_hands_refuses_what_has_none_and_is_remembered() {
    let mut player = Player::new(dealt(Mode::Daily));
    player.menu("House rules").sees("1362 of 1820 hands").press(KeyCode::Right).sees("556 of 715");
    player.click("school").sees("junior").sees("57 of 715").types("99").sees("None of the 715");
    player.enter().sees("No hand of 4 cards from 1-10 makes 99 with + −");
    player.press(KeyCode::Up).types("24").click("Play by these").sees("Classic · junior");
    assert_eq!(player.app.session.profile.settings().house, Preset::Junior.into());
    player.types("?").sees("with + − and").sees_no("×");
    player.press(KeyCode::Esc).menu("Daily").sees_no("junior");
}

#[test]
fn a_king_that_counts_ten_is_still_a_king() {
    let hand = Hand::new(&[13, 12, 2, 2]).unwrap().counting_faces(Faces::Ten, |_| true);
    let rules = HouseRules { faces: Faces::Ten, ..HouseRules::STANDARD };
    let mut player = Player::new(Setup {
        given: vec![Puzzle::standard(hand).under(rules)],
        ..dealt(Mode::Classic)
    });
    player.sees("JQK=10").sees(" K").ctrl('s').types("k+10+2+2").sees("Right!");
}

#[test]
fn sprint_bests_are_kept_apart_by_rules() {
    let junior = Setup { filter: Filter::any(Preset::Junior.into()), ..dealt(Mode::Sprint) };
    let mut player = Player::new(junior.clone());
    player.enter().solve().solve().wait(120);
    let mut player = player.returns(dealt(Mode::Sprint), 9);
    player.sees("How many can you solve?");
    player.returns(junior, 9).sees("The best to beat is 2");
}

#[test]
fn a_long_name_in_the_smallest_window_clips_no_label_of_a_match_s_set_up() {
    let mut player = Player::new(dealt(Mode::Versus));
    player.click("Seat 2").types("Maximiliana-Alexandrina-Montgomery").resize(40, 12);
    player.sees("Seat 2").sees("Maximiliana-Alexandri").press(KeyCode::PageDown);
    player.sees("head start").sees("time to answer").sees("claim key");
}

#[test]
fn red_cards_and_decks_to_25_are_house_rules_and_a_long_count_holds_up_no_key() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("House rules").click("Red cards negative").sees("Counting the hands");
    player.click("Highest card").sees("14").sees("Counting the hands");
    (0..11).for_each(|_| _ = player.press(KeyCode::Right));
    player.sees("25").enter().sees("Classic");
    let rules = player.app.session.profile.settings().house.terms.rules;
    assert!(rules.red_negative && *rules.deck.range().end() == 25);
}

#[test]
fn the_example_cards_show_at_80_by_24() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("Play").choose("House rules").sees("Play by these rules");
    assert!(player.screen().contains(['♠', '♥', '♦', '♣']), "{}", player.screen());
}
