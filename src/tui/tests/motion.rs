//! Motion, stepped through with an injected clock.

use super::*;

const WHITE: u8 = 231;
const GOLD: u8 = 220;
const BACK: u8 = 124;

#[test]
fn the_cards_are_read_within_250_ms_and_the_clock_starts_only_then() {
    let mut player = Player::with_motion(given(&[2, 3, 6, 12]));
    assert!(player.sees_no("Q♣").cells_in(BACK) > 0);
    player.wait_millis(230).sees_no("Q♣").wait_millis(20).sees("Q♣");
    player.wait_millis(980).sees("0:00").wait_millis(10).sees("0:01");
}

#[test]
fn a_key_during_any_motion_acts_at_once() {
    let mut player = Player::with_motion(dealt(Mode::Classic));
    assert_eq!(player.types("(").cells_in(BACK), 0);
    player.sees("Make 24   (").wait(1).sees("0:01").ctrl('u').solve();
    player.wait_millis(50).enter().sees("hand 2").types("7").sees("Make 24   7");
}

#[test]
fn a_typed_answer_plays_out_step_by_step_into_a_big_24() {
    let mut player = Player::with_motion(given(&[2, 3, 6, 12]));
    player.wait(1).answer("(6-2)*3+12").sees("Right!").sees("6♥");
    let cards_left = [(); 3].map(|()| {
        let cards =
            player.screen().lines().take(12).join("").matches(['♠', '♥', '♣', '♦']).count() / 2;
        player.wait_millis(400);
        cards
    });
    assert_eq!(cards_left, [4, 2, 1]);
    assert!(player.app.until_next_change().is_some());
    player.wait(2).sees("6−2 = 4").sees("12+12 = 24").sees("Q♣");
    assert!(player.cells_in(GOLD) > 80);
    assert_eq!(player.app.until_next_change(), None);
}

#[test]
fn a_clicked_answer_carries_on_from_its_last_merge() {
    let mut player = Player::with_motion(given(&[1, 2, 3, 4]));
    player.wait(1).click_step(0, '×', 1).wait(1).click_step(1, '×', 2).wait(1);
    let two_cards = player.cells_in(WHITE);
    player.click_step(2, '×', 3).sees("Right!").sees_no("A♥");
    assert!(player.cells_in(WHITE) < two_cards + 60, "the four cards came back");
    assert!(player.wait_millis(400).cells_in(GOLD) > 80);
}

#[test]
fn a_merge_slides() {
    let mut player = Player::with_motion(given(&[1, 2, 3, 4]));
    player.wait(1).click_step(0, '+', 3);
    let column = |player: &mut Player| {
        let screen = player.wait_millis(50).screen();
        screen.lines().skip(1).find_map(|line| Some(line[..line.find('A')?].width()))
    };
    let columns = [(); 3].map(|()| column(&mut player).unwrap());
    assert!(columns[0] < columns[1] && columns[1] < columns[2], "{columns:?}");
}

#[test]
fn any_listed_solution_can_be_played_out_by_key_or_click() {
    let mut player = Player::with_motion(given(&[1, 2, 3, 4]));
    player.wait(1).answer("1+2+3+4").press(KeyCode::Down).types(" ").wait(9);
    let on_the_cards = |player: &Player| player.screen().lines().take(12).join("\n");
    assert!(on_the_cards(&player).contains("3+3 = 6"));
    assert!(on_the_cards(player.click("(1+3)×(2+4)").wait(9)).contains("2+4 = 6"));
    player.enter().click("(1+3)×(2+4)").sees("Solution").wait(9).sees("2+4 = 6");
}

#[test]
fn with_motion_off_nothing_ever_moves() {
    let mut player = Player::new(Setup { mode: Mode::Train, ..given(&[1, 2, 3, 4]) });
    assert_eq!((player.cells_in(BACK), player.app.until_next_change()), (0, None));
    assert!(player.solve().cells_in(GOLD) > 80);
    assert_eq!(player.app.until_next_change(), None);
}
