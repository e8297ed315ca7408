//! My cards: a hand of the player's own.

use super::*;
use crate::cards::Preset;

#[test]
fn typed_cards_can_be_tried_hinted_and_revealed_and_nothing_is_saved() {
    let mut player = Player::new(dealt(Mode::Classic));
    let table = player.types("(").screen();
    player.menu("My cards").answer("3 3 8 8").answer("3+3+8+8").sees("22").ctrl('u');
    player.ctrl('t').sees("You have an 8").answer("8/(3-8/3)").sees("Right").sees("yours");
    player.enter().types("a 2 3 4").ctrl('r').sees("3 solutions").sees_no("not solved");
    player.types("K，K，Q，Q").ctrl('r').sees("solution");
    assert_eq!(player.resume().screen(), table);
    assert_eq!(player.app.session.stats().total.hands, 0);
}

#[test]
fn cards_can_be_clicked_in_the_smallest_window() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("My cards").resize(40, 12);
    [1, 13, 5, 5].iter().fold(&mut player, |player, &rank| player.click_card(rank));
    player.click("undo").click("undo").click("undo").click_card(5).click_card(5).click_card(5);
    player.click("solutions").sees("(5−1÷5)×5");
}

#[test]
fn an_impossible_hand_says_so_only_when_asked() {
    for key in ['r', 't'] {
        let mut player = Player::new(dealt(Mode::Classic));
        player.menu("My cards").answer("7 7 7 7").sees_no("cannot");
        player.ctrl(key).sees("cannot make 24").sees("7+7+7+7 = 28").sees_no("whole");
        player.enter().answer("3 4 6 7").ctrl(key).sees("= 171/7").sees("6+7 = 25");
    }
}

#[test]
fn house_rules_apply() {
    let school = Filter::any(Preset::School.into());
    let mut player = Player::new(Setup { filter: school, ..dealt(Mode::Classic) });
    player.menu("My cards").types("3 3 8 8").ctrl('r').sees("By your house rules");
}

#[test]
fn a_target_may_follow_the_cards_and_lasts_for_that_hand() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("My cards").answer("8 2 = x").sees("whole number from 1").ctrl('u');
    player.answer("8 2 ＝ 6").sees("Make 6").ctrl('r').sees("8−2").enter().sees("Make 24");
}

#[test]
fn a_bad_hand_names_its_cause() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("My cards").enter().sees("two cards or more").answer("33810").sees("Put spaces");
    player
        .ctrl('u')
        .answer("1 2 3 4 5 6")
        .sees("make24 solve")
        .ctrl('u')
        .answer("3 z")
        .sees("not a card");
}

#[test]
fn cards_typed_as_an_answer_point_here_and_cost_nothing() {
    for is_by_steps in [false, true] {
        let mut player = Player::new(given(&[1, 2, 3, 4]));
        if is_by_steps {
            player.ctrl('s');
        }
        player.answer("3 3 8 8").sees("Score 0/0").click("My cards").ctrl('r').sees("8÷(3−8÷3)");
        player.press(KeyCode::Esc).sees("Score 0/0").sees_no("3 3 8 8");
    }
}

#[test]
fn the_solutions_get_all_the_rows_under_the_box() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("My cards").resize(40, 12).types("1 2 3 4").ctrl('r').sees("↑↓ scroll");
    for solution in crate::solver::solve(&Puzzle::of(&[1, 2, 3, 4])) {
        player.sees(&solution.expr.to_string());
    }
}

#[test]
fn the_last_hint_is_only_the_answer_and_the_header_follows_a_typed_target() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("My cards").answer("3 3 8 8").ctrl('t').ctrl('t').ctrl('t').ctrl('t');
    player.sees("The answer is 8÷(3−8÷3).").sees_no("not solved");
    player.enter().sees("Make 24").types("8 2 = 6").sees("Make 6").sees_no("Make 24");
}
