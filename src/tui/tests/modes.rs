//! Each mode, played to its end.

use super::*;

const DAY: u64 = 24 * 3600;

#[test]
fn classic_ends_on_a_summary_to_look_back_through() {
    let mut player = Player::new(Setup { count: Some(2), ..dealt(Mode::Classic) });
    player.solve().enter().press(KeyCode::Tab).sees("Score 1/2, accuracy 50%").sees("yours");
    player.press(KeyCode::Down).sees_no("yours").enter().sees("Score 0/0");
}

#[test]
fn train_shows_the_value_and_brings_a_missed_hand_back() {
    let mut player = Player::new(given(&[3, 3, 8, 8]));
    player.ctrl('r');
    let mut player = player.returns(dealt(Mode::Train), DAY);
    player
        .sees("review")
        .types("8/3")
        .sees("8/3  = 8/3")
        .answer("+3+8")
        .enter()
        .sees("2 tries left");
    player.ctrl('u').solve().sees("Score 1/1").sees_no("Rating").enter().sees_no("review");
    player.solve().menu("Finish").sees("Score 2/2");
}

#[test]
fn any_technique_is_a_key_or_a_click_from_a_drill_of_ten_hands() {
    let hands = [&[1, 5, 5, 5], &[1, 5, 5, 5], &[1, 5, 5, 5], &[3, 5, 7, 9], &[3, 5, 7, 9]];
    let given = hands.map(|cards| Puzzle::of(cards)).into();
    let mut player = Player::new(Setup { given, ..dealt(Mode::Classic) });
    (0..3).fold(&mut player, |player, _| player.wait(5).press(KeyCode::Tab));
    player.wait(4).solve().enter().wait(4).solve().menu("Progress");
    player.sees("100%  2    4.0 s").sees("▸ use a fraction (weakest)");
    player.enter().sees("Train · use a fraction").ctrl('t').ctrl('t').sees("use a fraction. Aim");
    player.menu("Progress").click("divide last").sees("Train · divide last");
    (0..10).fold(&mut player, |player, _| player.sees("of 10").solve().enter());
    player.sees("Summary").enter().sees("divide last").sees("hand 1 of 10");
    player
        .menu("Progress")
        .resize(40, 12)
        .sees_no("make a 1")
        .press(KeyCode::Up)
        .sees("▸ make a 1");
}

#[test]
fn a_sprint_pauses_with_the_cards_hidden_and_keeps_a_best() {
    let mut player = Player::new(dealt(Mode::Sprint));
    player.sees_no("♠").press(KeyCode::Tab).wait(2).sees("2:00").sees_no("hand 1").wait(1);
    player
        .solve()
        .solve()
        .wait(100)
        .sees("0:20")
        .press(KeyCode::Esc)
        .sees("Paused")
        .sees_no("Make 24");
    player
        .wait(500)
        .press(KeyCode::Esc)
        .wait(19)
        .sees("0:01")
        .wait(1)
        .sees("A new personal best")
        .sees("Time ran out on");
    player
        .enter()
        .sees("Summary")
        .wait(2)
        .enter()
        .sees("The best to beat is 2")
        .enter()
        .sees("Best 2")
        .solve()
        .wait(120)
        .sees("Your best is 2");
    player.menu("Level").resume().sees("Your best is 2");
}

#[test]
fn a_daily_is_taken_up_again_is_scored_once_and_builds_a_streak() {
    let mut player = Player::new(dealt(Mode::Daily));
    player.wait(30).solve().enter().ctrl('t').solve().enter();
    player.sees("Today ✓ ? ○ ○ ○");
    let third = player.screen();
    let mut player = player.returns(dealt(Mode::Daily), 60);
    assert_eq!(player.screen(), third);
    player.press(KeyCode::Tab).solve().enter().wait(45).solve().enter();
    let share = "4/5 in 1:15, day streak 1";
    player.sees(share).sees("next five come in 11 h 58 min").sees("Play Classic");
    let mut player = player.returns(dealt(Mode::Daily), 60);
    player.sees(share);

    // The next one runs past midnight, and is still that day's.
    let mut player = player.returns(dealt(Mode::Daily), DAY);
    for _ in 0..5 {
        player.wait(DAY / 8).solve().enter();
    }
    assert!(player.sees("day streak 2").share().starts_with("make24 daily 2026-03-02"));
}

#[test]
fn find_all_counts_finds_and_explains_repeats() {
    let mut player = Player::new(Setup { mode: Mode::FindAll, ..given(&[1, 2, 3, 4]) });
    player.sees("0 of 3 found").answer("1*2*3*4").sees("1 of 3 found");
    player
        .answer("4*3*2/1")
        .sees("The same as your 1×2×3×4")
        .ctrl('u')
        .answer("1+2+3+4")
        .sees("makes 10");
    player.ctrl('u').answer("(1+3)(2+4)").answer("4(1+2+3)").sees("You found them all");
    assert_eq!(player.enter().sees("Score 3/3").screen().matches("yours").count(), 3);
}

#[test]
fn choosing_a_level_keeps_the_score_and_is_remembered() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.solve().enter().menu("Level").press(KeyCode::Left).press(KeyCode::Left).resume();
    player.sees("hand 2 · expert").sees("Score 1/1");
    assert_eq!(player.app.session.profile.settings().level, Some(crate::coach::Level::Expert));
}

#[test]
fn the_menu_throws_no_work_away() {
    let mut player = Player::new(dealt(Mode::Classic));
    let before = player.solve().enter().types("(").ctrl('t').screen();
    player.menu("Level").click("Classic");
    assert_eq!(player.screen(), before);
    player.press(KeyCode::Tab).sees("hand 3 · easy");
}

#[test]
fn a_setting_touches_only_what_it_applies_to() {
    let three_cards = Filter::any(House { cards: 3, ..House::default() });
    let mut player = Player::new(Setup { filter: three_cards, ..dealt(Mode::Sprint) });
    player.enter().solve().menu("Level").resume().sees("Score 1/1");
    let mut player = player.returns(dealt(Mode::Classic), 0);
    player.menu("Impossible").resume().sees("no solution");
    assert_eq!(player.app.session.profile.settings().level, Some(crate::coach::Level::Easy));
}

#[test]
fn each_player_has_their_own_history_and_choices() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.solve().menu("Player").answer("../x").sees("cannot have '/'").ctrl('u').answer("小明");
    player.sees("Classic · 小明").ctrl('s').ctrl('l').menu("进度").sees("解出");
    player.press(KeyCode::Esc).choose("玩家").click("默认玩家").ctrl('l').sees_no("undo");
    assert_eq!(player.app.session.stats().total.hands, 1);
    assert!(player.home.path().join("profiles/小明/settings.json").is_file());
}

#[test]
fn find_all_credits_the_finds_of_a_hand_that_is_given_up() {
    let mut player = Player::new(Setup { mode: Mode::FindAll, ..given(&[1, 2, 3, 4]) });
    player.answer("1*2*3*4").answer("4(1+2+3)").ctrl('r').sees("You found 2 of the 3");
    player.sees("Score 2/3").sees("67%");
}

#[test]
fn praise_is_true_and_the_rating_is_hidden_while_it_is_unsure() {
    let easy = Filter { level: Some(crate::coach::Level::Easy), ..Filter::default() };
    let mut player = Player::new(Setup { filter: easy, ..dealt(Mode::Classic) });
    player.press(KeyCode::Tab).sees_no("Rating");
    player.wait(20).solve().sees("20 s").sees_no("ating").sees_no("usually").sees_no("in a row");
    for _ in 0..4 {
        player.enter().wait(20).solve();
    }
    player.enter().wait(9).solve().sees("9.0 s your fastest!").sees("6 in a row your best!");
    player
        .enter()
        .wait(14)
        .solve()
        .sees("14 s usually 20 s")
        .enter()
        .wait(30)
        .solve()
        .sees_no("usually");
    for hand in 0..30 {
        if hand % 2 == 0 {
            player.enter().ctrl('r')
        } else {
            player.enter().solve()
        };
    }
    let before = player.app.session.history().rating().unwrap();
    let after = player.enter().press(KeyCode::Tab).app.session.history().rating().unwrap();
    player.sees(&format!("Rating {after} −{}", before - after));

    // Losing a hand far above the rating changes nothing, and says so by no "+0".
    let expert = Filter { level: Some(crate::coach::Level::Expert), ..Filter::default() };
    let mut player = player.returns(Setup { filter: expert, ..dealt(Mode::Classic) }, 0);
    (0..20).fold(&mut player, |player, _| player.press(KeyCode::Tab).sees("Rating").sees_no("+0"));
}

#[test]
fn a_seed_deals_its_hands_again_to_the_next_player() {
    let mut player = Player::new(Setup { is_seed_given: true, ..dealt(Mode::Classic) });
    let hand = |player: &Player| player.alone().game.round().unwrap().deal.puzzle.clone();
    let first = hand(&player);
    assert_eq!(hand(player.solve().enter().menu("Player").answer("Mia")), first);
}

#[test]
fn a_theme_is_previewed_at_once_and_remembered() {
    const FELT: u8 = 23;
    let mut player = Player::new(dealt(Mode::Classic));
    assert!(player.cells_in(FELT) > 500);
    assert_eq!(player.menu("Theme").sees("dark").cells_in(FELT), 0);
    assert_eq!(player.returns(dealt(Mode::Classic), 1).cells_in(FELT), 0);
    assert_eq!(Player::new(dealt(Mode::Classic)).on(Colours::Sixteen, true).cells_in(FELT), 0);
}

#[test]
fn given_hands_that_may_be_impossible_stay_so_and_leave_later_games_alone() {
    let mut player = Player::new(Setup { given_may_be_impossible: true, ..given(&[1, 1, 1, 1]) });
    player.menu("Impossible").click("Impossible").resume().ctrl('n');
    assert_eq!(player.alone().game.score().points, 1);
    player.menu("Sprint").enter().sees_no("no solution");
}

#[test]
fn each_arrow_of_the_key_bar_goes_its_own_way() {
    let mut player = Player::new(dealt(Mode::Classic));
    player.resize(40, 12).press(KeyCode::F(1)).click("↓").sees_no("Make 24 from");
    player.click("↑").sees("Make 24 from");
}
