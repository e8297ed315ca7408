//! The plain, line-by-line game.

use crate::support::{Home, finish, run};

#[test]
fn a_game_goes_from_hand_to_verdict_to_summary() {
    let hands = "--hand '3 3 8 8' --hand '1 2 3 4' --hand 'a 5 5 5' --hand '4 6 1 1'";
    let ran = run(hands, "\n8/(3+8/3\n8/(3-8/3)\n1+2+3+4\nforms\nskip\nq\nforms\n");
    ran.says(&[
        "3 3 8 8",
        "still open",
        "Right",
        "Score 1/1",
        "1 2 3 4",
        "makes 10",
        "Score 1/2",
        "3 solutions",
    ]);
    ran.says(&[
        "1 2 3 4: ",
        "forms",
        "Skipped",
        "4 6 1 1",
        "Revealed",
        "4 6 1 1: ",
        "Summary",
        "Score 1/4, accuracy 25%",
    ]);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn the_end_of_input_ends_the_game_and_the_hand_in_play_does_not_count() {
    assert_eq!(run("", "").says(&["Make 24", "No hands finished"]).status, 0);
    run("", "skip\nquit\nskip\n").says(&["Score 0/1"]);
}

#[test]
fn hints_follow_a_start_in_both_languages() {
    run("--hand '1 1 2 7'", "hint 7*7\nhint (1+2)\nhint (1+2)*\nHINT (1+2)*\n(1+2)(1+7)\n")
        .says(&["7 is used twice", "factor pair", "for 3×8", "1+7 = 8", "(1 hinted)"]);
    run("--hand '3 3 8 8' --lang zh", "提示 （3＋3）\n提示\n答案\n").says(&[
        "算不出 24",
        "见 8 想 1/3",
        "1 种解法",
    ]);
}

#[test]
fn the_help_tells_only_of_what_the_plain_game_has() {
    let ran = run("", "help\n");
    ran.says(&["Use each card exactly once", "Hints follow"]);
    assert!(!ran.out.contains("Entry by steps"));
}

#[test]
fn an_impossible_hand_is_refused_unless_asked_for() {
    run("--hand '1 1 1 1'", "").is_refused("cannot make 24");
    run("--hand '1 1 1 1' --hand '3 3 8 8' --impossible", "hint\nnone\nnone\n").says(&[
        "Hints are off",
        "Right",
        "can be solved",
        "Score 1/2",
    ]);
}

#[test]
fn other_games_are_played_but_not_rated() {
    let home = Home::new();
    home.run("--cards 5 --target 36 --count 1", "q\n").says(&["Make 36", "Score 0/1"]);
    assert_eq!(
        (home.stats()["hands"].as_u64(), home.stats()["rated_hands"].as_u64()),
        (Some(1), Some(0))
    );
    home.run("--cards 3 --target 9999", "").is_refused("No hand of 3 cards from 1-13 makes 9999");
}

#[test]
fn a_daily_prints_its_result_to_share_on_exit() {
    let ran = run("--mode daily", "skip\n".repeat(5));
    assert!(ran.out.lines().last().unwrap().starts_with("− − − − −  0/5 in 0:0"), "{ran:?}");
}

#[test]
fn choices_are_remembered_but_never_change_what_a_seed_deals() {
    let home = Home::new();
    let seeded = home.run("--seed class", "").out;
    home.run("--level expert --lang zh --profile 小明", "");
    home.run("--profile 小明", "").says(&["第 1 题 · 专家"]);
    home.run("--profile Mia --level hard", "");
    home.run("--profile Mia --level easy --technique fraction", "").is_refused("No hand");
    home.run("--profile mia", "").says(&["hand 1 · hard"]);
    assert_eq!(home.run("--profile 小明 --seed class --lang en", "").out, seeded);
}

#[test]
fn the_locale_chooses_the_language_and_the_symbols() {
    let in_locale = |locale| {
        let home = Home::new();
        finish(home.command("solve 3 3 8 8").env("LC_ALL", locale).spawn().unwrap(), b"")
    };
    in_locale("zh_CN.UTF-8").says(&["1 种解法", "8÷"]);
    in_locale("de_DE.utf8@euro").says(&["1 solution", "8÷"]);
    in_locale("C").says(&["8÷"]);
    assert!(in_locale("en_US.ISO-8859-1").out.is_ascii() && in_locale("zh_CN.GBK").out.is_ascii());
}

#[test]
fn remembered_rules_give_way_to_a_game_that_they_cannot_deal() {
    let home = Home::new();
    home.run("--rules junior", "");
    for flags in ["--mode find-all", "--target 100", "--technique fraction"] {
        home.run(flags, "").says(&["hand 1"]);
    }
    home.run("", "").says(&["junior"]);
}

#[test]
fn a_seed_deals_train_what_the_first_release_did() {
    run("--mode train --seed a", "skip\n").says(&["12 12 2 12"]);
}
