//! The end of a game: its misses, its code, and sharing it.

use super::*;
use crate::opponents::Challenge;

fn after_hands(count: usize) -> Player {
    let mut player = Player::new(Setup { count: Some(count), ..dealt(Mode::Classic) });
    player.press(KeyCode::Tab);
    for _ in 1..count {
        player.wait(12).solve().enter();
    }
    player
}

#[test]
fn a_summary_shows_the_answer_to_a_skipped_hand_and_offers_its_misses_again() {
    let mut player = after_hands(3);
    let missed = player.alone().game.played()[0].puzzle.clone();
    let answer = crate::solver::solve(&missed)[0].expr.to_string();
    player.press(KeyCode::Down).sees(&answer).click("retry misses").sees("hand 1 of 1");
    assert_eq!(player.deal().unwrap().puzzle, missed);
    player.solve().enter().sees_no("retry").enter().sees("Classic").sees("Score 0/0");
    assert_eq!(player.app.session.stats().rated_hands, 3);
}

#[test]
fn a_code_is_shown_once_shared_whole_or_not_at_all_and_long_answers_are_shortened() {
    for count in [2, 11, 20] {
        let mut player = after_hands(count);
        let code = player.alone().challenge().unwrap().code();
        player.sees_no(&code[..8]).share();
        for width in 60..=140 {
            let screen = player.resize(width, 24).screen();
            assert_eq!(screen.contains(&code), screen.contains(&code[..8]), "{screen}");
            assert!(screen.contains(&code) || width < 80 || count > 11, "{screen}");
        }
    }
    let mut player = Player::new(given(&[2, 3, 6, 10]));
    player.answer("10-2=8, 6-3=3, 8+3=11").enter().sees("10-2=8, 6-").sees("…");
}

#[test]
fn a_long_game_shares_its_last_20_hands_with_their_own_score() {
    let mut player = after_hands(23);
    let shared = player.share();
    assert!(shared.contains("Score 22/23") && shared.contains("last 20 hands (20/20)"), "{shared}");
    let last = player.alone().game.played()[3..].iter().map(|played| played.puzzle.clone());
    assert!(Challenge::from_code(&shared).unwrap().puzzles().eq(last));
    player.sees("Sent to the clipboard").resize(40, 12).sees("Sent to the clipboard");
}

#[test]
fn a_daily_is_shared_as_a_grid_of_times_with_a_code() {
    let mut player = Player::new(dealt(Mode::Daily));
    player.wait(4).solve().enter().ctrl('t').wait(25).solve().enter().wait(90).press(KeyCode::Tab);
    let shared = player.wait(10).solve().enter().wait(41).solve().enter().share();
    let grid = "make24 daily 2026-03-01 · #60\n✓ ■□□□□ 4.0 s\n? ■■■□□ 25 s\n− ─────\n\
                ✓ ■■□□□ 10 s\n✓ ■■■■□ 41 s\n✓ ? − ✓ ✓  4/5 in 2:50, day streak 1\n";
    assert!(shared.starts_with(grid), "{shared}");
    assert_eq!(Challenge::from_code(&shared).unwrap().hands().len(), 5);
}

#[test]
fn a_daily_s_hand_keeps_its_hints_and_time_however_it_is_left() {
    let ways: [fn(Player) -> Player; 4] = [
        |player| player.returns(dealt(Mode::Daily), 60),
        |mut player| {
            player.menu("Train").menu("Daily");
            player
        },
        |mut player| {
            player.menu("Player").answer("Mia").sees("0:00").menu("Player").click("default");
            player
        },
        // A crash, after the time has been saved.
        |player| Player::at_home(dealt(Mode::Daily), player.home, player.now),
    ];
    for (way, leave) in ways.into_iter().enumerate() {
        let mut player = Player::new(dealt(Mode::Daily));
        player.solve().enter().ctrl('t').wait(20).wait(3);
        let mut player = leave(player);
        player.sees(if way == 3 { "0:20" } else { "0:23" }).wait(7).solve().sees("Today ✓ ? ○");
        assert!(player.alone().game.played()[1].time >= Duration::from_secs(27));
        player.enter().sees("0:00").solve().sees("Today ✓ ? ✓");
    }
}

#[test]
fn the_code_and_the_score_printed_on_exit_are_of_the_same_hands() {
    let mut player = after_hands(4);
    player.menu("Train").solve().enter().solve().menu("Climb").enter();
    player.prepare_to_quit();
    let printed = Lang::En.parting_words(player.alone(), &player.app.session).join("\n");
    assert!(printed.contains("Score 2/2"), "{printed}");
    assert_eq!(Challenge::from_code(&printed).unwrap().hands().len(), 2);
}

#[test]
fn the_smallest_summary_lists_several_hands() {
    let mut player = after_hands(5);
    let hands = player
        .alone()
        .game
        .played()
        .iter()
        .map(|played| played.puzzle.hand.to_string())
        .collect_vec();
    player.resize(40, 12).sees(&hands[0]).sees(&hands[2]).click(&hands[2]).sees(&hands[3]);
}

#[test]
fn a_drill_is_seen_before_it_starts_and_can_be_repeated() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.menu("Progress").resize(40, 12).sees_no("add or take away");
    player.enter().sees("▸ add or take away").enter().resize(80, 24);
    (0..10).fold(&mut player, |player, _| player.press(KeyCode::Tab)).click("practise again");
    player.sees("Train · add or take away").sees("hand 1 of 10");
}

#[test]
fn a_challenge_s_summary_clips_nothing_at_80_columns() {
    let challenge = after_hands(3).alone().challenge().unwrap();
    let mut friend = Player::new(dealt(Mode::Classic).against(&challenge));
    friend.wait(100).solve().enter().press(KeyCode::Tab).press(KeyCode::Tab);
    friend.sees("Summary").sees("friend").sees_no("…");
}
