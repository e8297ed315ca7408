use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::{Home, finish, run};

#[test]
fn json_has_the_promised_fields() {
    let ran = run("solve 3 3 8 8 --json", "");
    assert!(ran.out.starts_with(
        r#"{"cards":[3,3,8,8],"target":24,"solutions":["8/(3-8/3)"],"difficulty":{"seconds":"#
    ));
    assert_eq!(ran.json()[0]["difficulty"]["level"], "expert");
    assert_eq!((ran.status, &ran.json()[0]["techniques"]), (0, &json!(["fraction"])));

    let other = run("solve 0 6 6 --target 36 --json --every-form", "").json().remove(0);
    assert_eq!(other["difficulty"], json!(null));
    assert_eq!(other["forms"], json!([["(0+6)*6", "(6-0)*6", "0+6*6", "6*6-0"]]));
}

#[test]
fn letters_count_by_the_house_rule_and_numbers_stay_numbers() {
    let cards = |args| run(args, "K,q,13,A").json()[0]["cards"].clone();
    assert_eq!(cards("solve --json --faces 10"), json!([10, 10, 13, 1]));
    assert_eq!(cards("solve --json --faces 1 J 11 2"), json!([1, 11, 2]));
    assert_eq!(run("solve --json --rules make-10 1 1 5 8", "").json()[0]["target"], 10);
}

#[test]
fn it_is_readable_without_json() {
    run("solve a 5 5 5", "").says(&[
        "1 solution",
        "expert",
        "(5−1÷5)×5",
        "1÷5 = 1/5",
        "use a fraction",
    ]);
    assert_eq!(
        run("solve --brief --ascii", "3 3 8 8\n1 1 1 1").out,
        "3 3 8 8\n  8/(3-8/3)\n1 1 1 1\n  no solution\n"
    );
}

#[test]
fn the_status_is_the_worst_result_and_a_bad_line_stops_nothing() {
    assert_eq!(run("solve", "3 3 8 8\n1 1 1 1\n").status, 1);
    let ran = run("solve --json", "1 1 1 1\n\n3388\n3 3 8 8\n");
    let rows = ran.json();
    assert_eq!((ran.status, rows.len(), &rows[1]["line"]), (2, 3, &json!(3)));
    assert!(rows[1]["error"].as_str().unwrap().contains("Put spaces between"));
}

#[test]
fn typed_cards_may_be_negative_or_run_together() {
    let cards = |args| run(&format!("solve {args} --json"), "").json()[0]["cards"].clone();
    for args in
        ["-13 4 -6 10", "-K 4 -6 10", "-13,4,-6,10", "'-13 4 -6 10'", "--red-negative ♥K ♠4 ♦6 ♣10"]
    {
        assert_eq!(cards(args), json!([-13, 4, -6, 10]), "{args}");
    }
    assert_eq!(cards("3388"), json!([3, 3, 8, 8]));
    run("check --hand 3388 8/(3-8/3)", "").says(&["Right"]);
}

#[test]
fn each_limit_is_named() {
    run("solve 1 2 3 4 5 6 7 8", "").is_refused("2 to 7 cards");
    run("solve 24", "").is_refused("2 to 7 cards");
    run("solve 1 101", "").is_refused("from −100 to 100");
    run("solve 1 -101", "").is_refused("from −100 to 100");
    run("solve 1 2 3 4 5 6 --every-form", "").is_refused("5 cards at most");
    for target in ["0", "-1", "10000", "99999999999999999999", "2.5"] {
        run(&format!("solve 1 2 --target {target}"), "").is_refused("1 to 9999");
    }
}

#[test]
fn six_and_seven_cards_keep_their_counts() {
    let count = |cards| run(&format!("solve --brief {cards}"), "").out.lines().count() - 1;
    assert_eq!([count("1 2 3 4 5 6"), count("1 2 3 4 5 6 7")], [646, 11_663]);
}

#[test]
fn a_result_comes_before_the_next_line_is_sent() {
    let home = Home::new();
    let mut child = home.command("solve --json").spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap()).lines();
    for hand in ["1 2 3 4\r\n", "3 3 8 8\n\n# more soon\n"] {
        child.stdin.as_mut().unwrap().write_all(hand.as_bytes()).unwrap();
        assert!(out.next().unwrap().unwrap().starts_with("{\"cards\""));
    }
    assert_eq!(finish(child, b"").status, 0);
}
