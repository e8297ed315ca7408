use itertools::Itertools;
use serde_json::json;

use crate::support::run;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

#[test]
fn house_rules_are_judged() {
    for case in rows(include_str!("../data/house-rules.tsv")) {
        let ran = run(&format!("check --json {}", case[0]), format!("{}\t{}", case[1], case[2]));
        assert_eq!(ran.json()[0]["verdict"], case[3], "{case:?}");
        assert_eq!(ran.status, if case[3] == "correct" { 0 } else { 1 }, "{case:?}");
    }
}

#[test]
fn ascii_output_blames_no_symbol_that_was_not_typed() {
    for (answer, expected) in [
        ("6x4 ✓", "The tick is not"),
        ("6x4→24", "The arrow is not"),
        ("6│4", "The character U+2502 is not"),
        ("6\u{1b}4", "The character U+001B is not"),
        ("6╳4╳", "This * needs"),
        ("·6*4", "This * needs"),
    ] {
        run(&format!("check --json --hand '6 4' '{answer}'"), "").says(&[expected]);
    }
}

#[test]
fn every_spelling_gets_its_verdict_in_both_languages() {
    let cases = [include_str!("../data/answers.tsv"), include_str!("../data/workings.tsv")];
    let cases = cases.into_iter().flat_map(rows).collect_vec();
    let input = cases.iter().map(|case| format!("{}\t{}\n", case[0], case[1])).join("");
    for lang in ["en", "zh"] {
        let results = run(&format!("check --json --lang {lang}"), &input).json();
        for (case, result) in cases.iter().zip_eq(results) {
            assert_eq!(result["verdict"], case[2], "{case:?}");
            assert_eq!(result["message"].as_str().unwrap().is_ascii(), lang == "en", "{result}");
        }
    }
}

#[test]
fn json_names_the_value_and_the_solution() {
    let ran = run("check --hand '1 1 5 5' -1+5*5*1 --json", "");
    assert_eq!((ran.status, &ran.json()[0]["solution"]), (0, &json!("5*5-1*1")));
    let ran = run("check --json --hand '1 3 4 6' 4*6+1/3", "");
    assert_eq!((ran.status, &ran.json()[0]["value"]), (1, &json!("73/3")));
    assert_eq!(run("check --hand '6 6' 6x6 --target 36", "").status, 0);
}

#[test]
fn a_refusal_names_the_cause_and_the_fix_and_points_at_the_spot() {
    let check = |answer| run(&format!("check --hand '1 2 3 4' '{answer}'"), "");
    check("1*2*3").says(&["Still to use: 4"]);
    check("12*3-4").says(&["12 was not dealt: cards do not join", "Still to use: 1, 2"]);
    check("（１＋２）＊２")
        .says(&["２ is used twice", "\n    （１＋２）＊２\n                ^^\n"]);
    check("(1+(2+3)*4").says(&["still open", "\n    ^\n"]);
    check("2^3*(4-1)").says(&["Powers"]);
    check("4/(1+2-3)").says(&["divides by (1+2-3)"]);
    check("1+2+3*4").says(&["makes 15", "3×4 = 12", "(1+2+3)×4"]);
    assert!(!check("1\x1b[2J").out.contains('\x1b'));
}

#[test]
fn a_huge_line_is_refused_by_the_limit_and_the_next_is_judged() {
    let huge = format!("1 2 3 4\t1*2*3*4{}+1\n", " ".repeat(2_000_000));
    let deep = format!("1 2 3 4\t{}\n", "(".repeat(65));
    let rows =
        run("check --json", huge + &deep + &"1".repeat(99_999) + "\n1 2 3 4\t1*2*3*4").json();
    assert!(rows[0]["message"].as_str().unwrap().contains("1000 characters"));
    assert!(rows[1]["message"].as_str().unwrap().contains("64 levels"));
    assert!(rows[2]["error"].as_str().unwrap().contains("16384 bytes"));
    assert_eq!(rows[3]["verdict"], "correct");
}

#[test]
fn a_header_is_never_skipped_and_cells_may_be_spread_or_quoted() {
    let ran = run(
        "check --json",
        "hand\tanswer\n3\t3\t8\t8\t\"8/(3-8/3)\"\twell done\t\n3\t3\t8\t8\t\n3 3 8 8\n",
    );
    let results = ran
        .json()
        .iter()
        .map(|row| row.get("verdict").unwrap_or(&row["line"]).clone())
        .collect_vec();
    assert_eq!((ran.status, json!(results)), (2, json!([1, "correct", "unreadable", 4])));
}

#[test]
fn the_two_ways_to_write_a_division_differ_in_ascii() {
    run("check --ascii --hand '2 48' 48除2", "").says(&["Write 除以 or /."]);
}
