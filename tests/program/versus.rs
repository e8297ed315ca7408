//! Matches and challenges, in the plain game and in a pseudo-terminal.

use crate::support::{Home, Talk, run};

#[test]
fn the_plain_game_races_the_computer() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--rival beginner --head-start 60 --first-to 2 --rules school");
    let first = game.next_hand().unwrap();
    game.say("1+");
    game.say(&first.solution("--whole").unwrap());
    let second = game.next_hand().unwrap();
    game.say(&second.solution("--whole").unwrap());
    let heard = game.finish();
    assert!(
        heard.contains("needs a card after it") && heard.contains("You win the match!"),
        "{heard}"
    );
    let expected = serde_json::json!([{"opponent": {"computer": "beginner"}, "won": 1, "lost": 0}]);
    assert_eq!(home.stats()["matches"], expected);
}

#[test]
fn the_plain_game_plays_through_one_pack() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--pack --rival beginner --head-start 60 --rules school");
    while let Some(hand) = game.next_hand() {
        game.say(&hand.solution("--whole").unwrap());
    }
    let heard = game.finish();
    assert!(
        heard.contains("hand 10 of 10") && heard.contains("Cards: You 40 · CPU beginner 0"),
        "{heard}"
    );
}

#[test]
fn the_penalty_can_be_turned_off() {
    let flags = "--rival beginner --hand '1 2 3 4'";
    run(flags, "1+2+3+4\n").says(&["not 24: −1.", "You −1 ·"]);
    run(&format!("{flags} --no-penalty"), "1+2+3+4\n").says(&["not 24.", "You 0 ·"]);
}

#[test]
fn the_computer_answers_while_the_player_says_nothing() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--rival expert --first-to 1 --rules junior --seed a");
    while game.next_hand().is_some() {}
    assert!(game.finish().contains("CPU expert wins the match!"));
}

#[test]
fn a_lineup_that_cannot_play_is_refused_with_the_reason() {
    run("--player Mia --player Dad", "").is_refused("full-screen");
    run("--player Mia --player mia", "").is_refused("only one seat");
    run(&"--rival even ".repeat(4), "").is_refused("2 to 4 seats");
    run("--rival even --mode sprint", "").is_refused("another mode");
    run("--rival even --first-to 0", "").is_refused("1 to 20");
    run("--pack --first-to 3", "").is_refused("played to its end");
    run("--pack --hand '1 2 3 4'", "").is_refused("its own hands");
    run("--pack --mode sprint", "").is_refused("another mode");
}

#[test]
fn a_code_that_is_printed_on_exit_deals_a_friend_the_same_hands() {
    let hands = |out: &str| {
        out.lines().filter(|line| line.starts_with("Make 10: ")).collect::<Vec<_>>().join("\n")
    };
    let sent = run("--rules make-10 --count 3", "skip\nq\nskip\n").out;
    let flags = sent
        .lines()
        .find_map(|line| line.strip_prefix("make24 --challenge"))
        .map(|code| format!("--challenge{code}"))
        .unwrap();
    let home = Home::new();
    home.run("--rules junior", "");
    let raced = home.run(&flags, "skip\nskip\nskip\n");
    assert_eq!(hands(&raced.says(&["level, friend ✗", "A draw"]).out), hands(&sent));
    run(&flags[..flags.len() - 2], "").is_refused("missing");
    run(&format!("{flags} --seed a"), "").is_refused("its own hands");
}

#[cfg(unix)]
#[test]
fn of_two_claims_in_one_burst_the_first_wins_and_the_second_types_nothing() {
    let hands = "--hand '1 2 3 4' --hand '3 3 8 8' --hand '1 5 5 5'";
    let mut window = crate::pty::Window::open(
        crate::support::MAKE24,
        &format!("--player Mia --player 爸爸 --first-to 2 --no-motion {hands}"),
        &[],
    );
    window.sees("Claim only when").types("\x1b[B``·1*2`*3\x1b[B*4\r").sees("A point to 爸爸");
    window
        .until("the next hand", |window| window.types("\r").screen().contents().contains("hand 2"));
    window
        .sees("Claim only when")
        .types("`\x1b[B3+3+8+8\r")
        .sees("Mia made 22")
        .types("`\x1b[B8/(3-8/3)\r");
    window.sees("A point to 爸爸").types("\x03");
    assert!(window.exit().success());
    window.sees("爸爸 wins the match!").sees("Mia −1 · 爸爸 2");
}
