//! Negative cards, and cards above 13, on the terminal's screens.

use super::*;
use crate::cards::Ranks;
use crate::game::Who;
use crate::opponents::Strength;
use crate::tui::tests::versus::{player, seats};

fn red_negative(setup: Setup) -> Setup {
    let mut house = House::default();
    house.terms.rules.red_negative = true;
    Setup { filter: Filter::any(house), ..setup }
}

#[test]
fn a_negative_card_never_looks_like_its_size_alone() {
    for (width, height) in [(40, 12), (60, 18), (80, 24), (200, 55)] {
        for has_unicode in [true, false] {
            // Above 13 a card has no suit, so only its minus can tell the two apart.
            let [plus, minus] = [16, -16].map(|card| {
                let mut player =
                    Player::new(given(&[card, 8, 1, 1])).on(Colours::None, has_unicode);
                player.resize(width, height).terminal.backend().buffer().clone()
            });
            let differing = plus.diff(&minus);
            assert!(differing.iter().any(|(x, ..)| *x < width / 3), "{width}x{height}");
        }
    }
    Player::new(given(&[3, 4, -6, 10])).resize(40, 12).click_card(2).sees("−6");
}

#[test]
fn steps_take_a_negative_card_by_click_and_by_key() {
    let mut by_click = Player::new(given(&[3, 4, -6, 10]));
    by_click.click_step(1, '+', 2).sees("4+(−6) = −2").click_sign('+').click_card(3);
    by_click.click_sign('*').click_card(0).sees("Right");

    let mut by_key = Player::new(given(&[3, 4, -6, 10]));
    by_key.ctrl('s').types("-6+4+10*3").sees("Right");
    Player::new(given(&[-13, -11, 1, 1])).ctrl('s').types("1--k").sees("= 14");
}

#[test]
fn every_mode_that_takes_house_rules_deals_and_accepts_negative_cards() {
    for mode in [Mode::Classic, Mode::Sprint, Mode::FindAll] {
        let mut player = Player::new(red_negative(dealt(mode)));
        player.wait(3);
        while !player.deal().unwrap().puzzle.hand.has_negative_card() {
            player.press(KeyCode::Tab);
        }
        player.solve().sees("✓");
    }
    let lineup = [player("Mia"), Who::Computer(Strength::Beginner)];
    Player::new(red_negative(seats(1, &lineup))).wait(3).solve_heat().sees("A point to Mia");
}

#[test]
fn my_cards_takes_negative_and_high_cards_by_mouse_in_the_smallest_window() {
    let mut setup = red_negative(dealt(Mode::Classic));
    setup.filter.house.terms.rules.deck = Ranks::new(1, 25).unwrap();
    let mut player = Player::new(setup);
    player.menu("My cards").resize(40, 12).click_card(25).click_card(1).click("+/−");
    player.sees("25 -1").click("solutions").sees("25+(−1)");
}

#[test]
fn a_summary_typesets_a_negative_card_in_the_hand_and_in_the_answer() {
    let mut player = Player::new(given(&[3, 4, -6, 10]));
    player.answer("3*(4+(-6)+10)").enter().sees("3 4 −6 10").sees("s  3×[4+(−6)+10]");
}
