//! The course, in the plain game.

use crate::support::{Asked, Home, Talk, run};

/// The solutions of a hand under the rules of the stage that the learner has reached.
fn solutions(game: &Talk, hand: &Asked) -> Vec<String> {
    let has_reached = |lessons: std::ops::RangeInclusive<u8>| {
        lessons.into_iter().any(|number| game.heard.contains(&format!("\n\n{number}. ")))
    };
    let rules = match (has_reached(4..=9), has_reached(10..=13)) {
        (_, true) => "",
        (true, _) => "--whole",
        _ => "--rules junior",
    };
    let solved = run(&format!("solve --json {} {rules} --target {}", hand.cards, hand.target), "");
    serde_json::from_value(solved.json()[0]["solutions"].clone()).unwrap()
}

fn is_verdict(line: &str) -> bool {
    ["Right", "Yes, "].iter().any(|start| line.starts_with(start))
}

/// Plays 12 hands of each lesson from `first` on, and returns all that the game said.
fn fails_every_lesson(first: usize, play: impl Fn(&mut Talk, &Asked)) -> String {
    let home = Home::new();
    let lesson = |number| {
        let mut game = Talk::to(&home, &format!("--lesson {number} --seed a"));
        for _ in 0..12 {
            let hand = game.next_hand().unwrap();
            play(&mut game, &hand);
        }
        game.finish()
    };
    let heard: String = (first..=13).map(lesson).collect();
    assert_eq!(home.stats()["lessons_passed"], 0, "{heard}");
    heard
}

#[test]
fn a_learner_who_skips_passes_nothing_and_is_helped_within_three_hands() {
    let heard = fails_every_lesson(1, |game, _| game.say("skip"));
    assert_eq!(heard.matches("Let's look at the example again").count(), 13 * 4);
    run("--lesson 4", "skip\nq\nskip\nskip\n").says(&[
        "hand 2",
        "example again",
        "(1+2)×8",
        "hand 3",
        "is done for you",
        "hand 4",
        "Try lesson 3",
        "☆ ☆ ☆ ☆ ☆ ☆",
    ]);
}

#[test]
fn a_learner_who_writes_false_sums_passes_nothing() {
    fails_every_lesson(1, |game, hand| {
        let answer = format!("{}=99", solutions(game, hand)[0]);
        assert!(game.ask(&answer, is_verdict).starts_with("Right cards! But"), "{}", game.heard);
        game.say("skip");
    });
}

#[test]
fn a_learner_who_avoids_fractions_is_praised_and_passes_neither_lesson_on_them() {
    let heard = fails_every_lesson(12, |game, hand| {
        if let Some(whole) = hand.solution("--whole") {
            game.say(&whole);
        }
        game.say("skip");
    });
    assert!(heard.contains("Now find this lesson's way too") && heard.contains("way was right"));
}

#[test]
fn a_learner_who_finds_each_method_passes_the_whole_course() {
    let home = Home::new();
    let mut game = Talk::to(&home, "--mode learn");
    let mut hands = 0;
    while let Some(hand) = game.next_hand() {
        let mut answers = solutions(&game, &hand).into_iter().rev();
        assert!(answers.any(|answer| game.ask(&answer, is_verdict).starts_with("Right")));
        hands += 1;
    }
    let heard = game.finish();
    // A lesson has one half-solved practice hand and six more; a test has six hands.
    assert_eq!(
        (hands, heard.matches("You passed").count(), heard.matches("Mastered!").count()),
        (115, 13, 4)
    );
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
        "已经帮你算好",
    ]);
    run("--lesson 14", "").is_refused("1 to 13");
    run("--lesson 2 --mode sprint", "").is_refused("another mode");
    run("--mode learn --whole", "").is_refused("its own hands and rules");
}

#[test]
fn a_test_ends_at_its_third_miss_and_the_missed_hands_are_due_for_review() {
    let home = Home::new();
    let ran = home.run("--seed a", "test 2\nq\nq\nq\n");
    ran.says(&["Test: Times tables", "hand 3", "☆ ☆ ☆ ☆ ☆ ☆", "Not yet"]);
    let history = std::fs::read_to_string(home.history()).unwrap();
    let year = &home.stats()["recent_days"][0]["date"].as_str().unwrap()[..2].to_owned();
    std::fs::write(home.history(), history.replace(&format!("\"at\":\"{year}"), "\"at\":\"19"))
        .unwrap();
    assert!(home.stats()["reviews_due"].as_u64().unwrap() >= 1);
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

#[test]
fn lesson_4_first_teaches_the_order_of_operations_brackets_and_the_keys() {
    run("--lesson 4", "").says(&[
        "press * or x",
        "2×3 = 6, 1+6 = 7",
        "Brackets",
        "1+2 = 3, 3×3 = 9",
        "partner",
    ]);
}
