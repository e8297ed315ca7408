//! The plain, line-by-line game.

use crate::support::{Home, Talk, finish, run};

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
        .says(&["7 is used twice", "partners", "for 3×8", "1+7 = 8", "(1 hinted)"]);
    run("--hand '3 3 8 8' --lang zh", "提示 （3＋3）\n提示\n答案\n").says(&[
        "算不出 24",
        "先留下 8",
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
fn my_cards_are_a_word_away_and_are_not_saved() {
    let home = Home::new();
    let lines = "3 3 8 8\ncards 3 3 8 8\n3+3+8+8\nhint\nq\n7 7 7 7\nhint\n1346\n3 4 -6 10\n4+6/3*10\nback\n1*2*3*4\n";
    home.run("--hand '1 2 3 4'", lines).says(&[
        "type cards before them",
        "Make 24: 3 3 8 8",
        "makes 22",
        "You have an 8",
        "8÷(3−8÷3)",
        "7+7+7+7 = 28",
        "Make 24: 1 3 4 6",
        "Make 24: 3 4 −6 10",
        "write 4−(−6)",
        "Make 24: 1 2 3 4",
        "Score 1/1",
    ]);
    assert_eq!(home.stats()["hands"], 1);
}

#[test]
fn a_climb_ends_with_its_lives_and_its_misses_can_be_retried() {
    let ran = run("--mode climb --seed a", "hint\nskip\nq\nskip\nretry\n");
    ran.says(&["height 0 · easy · Lives ♥♥♥", "no hints", "2 lives left", "last life"]);
    ran.says(&["You climbed to 0", "hand 1 of 3"]);
    run("--mode climb --level hard", "").is_refused("a climb deals its own hands");
}

#[test]
fn the_length_of_a_sprint_is_remembered() {
    let home = Home::new();
    home.run("--minutes 5", "skip\n").says(&["5 minutes", "5:00 left", "costs 5 s", "4:55 left"]);
    home.run("--mode sprint", "").says(&["5:00 left"]);
    home.run("--mode sprint --seed a", "").says(&["2:00 left"]);
    home.run("--minutes 3", "").is_refused("1, 2, 5");
    home.run("--minutes 1 --mode train", "").is_refused("another mode");
}

#[test]
fn a_returning_player_is_told_what_waits_and_a_daily_remembers_its_hint() {
    let home = Home::new();
    home.run("--rules make-10", "skip\n");
    home.run("", "daily\nhint\n").says(&[
        "Daily: new today. To go there: type daily.",
        "Still on from last time: target 10",
        "Daily sets your rules aside: target 10",
    ]);
    let mut daily = Talk::to(&home, "--mode daily");
    let answer = daily.next_hand().unwrap().solution("").unwrap();
    daily.say(&answer);
    assert!(daily.finish().contains("Score 1/1 (1 hinted)"));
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
    // Windows and macOS have a setting of their own for the language.
    #[cfg(target_os = "linux")]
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
fn a_seeded_train_deals_smaller_cards_after_a_miss() {
    run("--mode train --seed a", "skip\n").says(&["3 5 2 11", "3 3 3 8"]);
}

#[test]
fn a_game_with_negative_cards_is_unrated_and_its_challenge_deals_them_again() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--red-negative --deck 1-20 --seed red --count 4");
    let mut hands = Vec::new();
    while let Some(asked) = game.next_hand() {
        game.say(&asked.solution("").unwrap());
        hands.push(asked.cards);
    }
    let heard = game.finish();
    assert!(heard.contains("Score 4/4") && !heard.contains("Rating"), "{heard}");
    assert!(hands.iter().any(|cards| cards.contains('−')), "{hands:?}");
    let code = heard.split("--challenge ").nth(1).unwrap().lines().next().unwrap();
    let again = home.run(&format!("--challenge {code}"), "skip\n".repeat(4));
    again.says(&hands.iter().map(String::as_str).collect::<Vec<_>>());
    run("--red-negative --level easy", "").is_refused("standard deck");
    run("--deck 1-25 --mode train", "").is_refused("standard deck");
}
