//! The course, in the plain game.

use crate::support::{Home, Talk, run};

#[test]
fn the_whole_course_is_played_from_two_cards_to_fractions() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--mode learn");
    let mut hands = 0;
    while let Some(puzzle) = game.next_hand() {
        // Only the last stage allows fractions, and it accepts whole-number answers too.
        let flags = if game.heard.contains("4. See 8") { "--whole" } else { "--rules junior" };
        game.say(&puzzle.solution(flags).or_else(|| puzzle.solution("")).unwrap());
        hands += 1;
    }
    let heard = game.finish();
    // A lesson has one half-solved practice hand and four more; a test has five hands.
    assert_eq!(
        (hands, heard.matches("You passed").count(), heard.matches("Mastered!").count()),
        (85, 13, 4)
    );
    assert!(heard.contains("This lesson's way is"));
    let stats = home.stats();
    let figures = ["lessons_passed", "lessons", "rated_hands"].map(|name| stats[name].as_u64());
    assert_eq!(figures, [Some(13), Some(13), Some(0)]);
    home.run("stats", "").says(&["13 of 13 lessons passed, 4 stages mastered"]);
}

#[test]
fn a_lesson_gives_its_idea_an_example_and_a_hand_that_is_begun() {
    let ran = run("--lesson 6 --lang zh", "");
    ran.says(&[
        "第 6 课 两张一组",
        "把四张牌分成两组",
        "(1+2)×(1+7)",
        "1+2 = 3",
        "算出 24",
        "已经帮你开了头",
    ]);
    run("--lesson 14", "").is_refused("1 to 13");
    run("--lesson 2 --mode sprint", "").is_refused("another mode");
    run("--mode learn --whole", "").is_refused("its own hands and rules");
}

#[test]
fn a_hint_or_a_miss_spoils_a_mark_and_a_missed_test_hand_is_due_for_review() {
    let home = Home::new();
    let ran = home.run("--seed a", "test 2\nq\nq\nq\nq\nq\n");
    ran.says(&["Test: Times tables", "hand 5 of 5", "✗ ✗ ✗ ✗ ○", "Not yet"]);
    let history = std::fs::read_to_string(home.history()).unwrap();
    let year = &home.stats()["recent_days"][0]["date"].as_str().unwrap()[..2].to_owned();
    std::fs::write(home.history(), history.replace(&format!("\"at\":\"{year}"), "\"at\":\"19"))
        .unwrap();
    assert!(home.stats()["reviews_due"].as_u64().unwrap() >= 3);
    home.run("--mode train", "").says(&["review"]);
}

#[test]
fn a_newcomer_starts_on_easy_small_hands_and_is_offered_one_lesson_once() {
    let home = Home::new();
    let ran = home.run("", "skip\n".repeat(9));
    let hands = ran.out.lines().filter_map(|line| line.strip_prefix("Make 24: ")).take(5);
    assert!(hands.flat_map(|hand| hand.split(' ')).all(|card| card.len() == 1), "{}", ran.out);
    assert!((1..=5).all(|number| ran.out.contains(&format!("hand {number} · easy"))));
    assert_eq!([ran.out.matches("New?").count(), ran.out.matches("Try lesson").count()], [1, 1]);
    assert!(!home.run("", "").out.contains("New?") && !run("--seed a", "").out.contains("New?"));
}
