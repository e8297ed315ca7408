use serde_json::json;

use crate::support::{Home, run};

const CLASS: &str = "\
Name,Hand,Answer
Ava,3 3 8 8,8/(3-8/3)
Ava,1 2 3 4,\"1+2=3, 3+3=6, 6x4=24\"
小明,8 8 3 3,3+3+8+8
小明,1 2 3 4,1×2×3×4
Ben,3 3 8 8,
BEN. ,1 2 3 4,1*2*3*4
";

#[test]
fn it_gives_the_scores_the_hardest_hands_and_each_wrong_answer() {
    let home = Home::new();
    std::fs::write(home.path().join("class.csv"), CLASS).unwrap();
    let ran = home.run("mark class.csv", "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.says(&[
        "3 pupils, 6 answers, 4 right.\n",
        "  Ava   2/2  100%\n  小明  1/2   50%\n  Ben   1/2   50%  1 blank\n",
        "Hardest hands\n  3 3 8 8  1/3  33%  8÷(3−8÷3)\n\n",
        "Wrong answers\n  小明\n    8 8 3 3: 3+3+8+8\n      That makes 22",
    ]);
    run("mark --lang zh", CLASS).says(&["3 名学生", "1 题未答", "最难的题", "结果是 22"]);
    home.run("mark missing.csv", "").is_refused("missing.csv");
}

#[test]
fn json_has_an_object_for_each_answer() {
    let rows = run("mark --json", CLASS).json();
    let expected = json!({
        "name": "Ava", "cards": [3, 3, 8, 8], "target": 24, "answer": "8/(3-8/3)", "line": 2,
        "verdict": "correct", "value": "24", "solution": "8/(3-8/3)", "message": rows[0]["message"],
    });
    assert_eq!((rows.len(), &rows[0], &rows[4]["verdict"]), (6, &expected, &json!("blank")));
    assert_eq!(run("mark --json --whole", CLASS).json()[0]["verdict"], "against_rules");
}

#[test]
fn a_row_that_cannot_be_marked_stops_nothing_and_is_told() {
    let table = "Name,Hand,Answer\nAva,3388,1\nBen,4 6,4*6\n";
    let ran = run("mark", table);
    assert_eq!(ran.says(&["Ben  1/1"]).status, 2);
    assert!(ran.err.contains("line 2: \"3388\"") && ran.err.contains("incomplete"), "{ran:?}");
    assert_eq!(run("mark --json", table).json()[0]["line"], 2);
    run("mark", "").is_refused("No header");
}

#[test]
fn a_name_written_once_covers_a_pupils_rows_and_no_more() {
    let ran = run("mark", "Name,Hand,Answer\nAva,4 6,4*6\n,3 8,3*8\n,4 6,4+6\nAva,3 8,3*8\n");
    ran.says(&["Ava        3/3", "(no name)  0/1"]);
    assert!(ran.err.contains("pupil above") && ran.err.contains("second time"), "{ran:?}");
}

#[test]
fn names_that_differ_only_in_how_an_accent_is_saved_are_pointed_out() {
    let ran = run("mark", "Name,Hand,Answer\nZoë,4 6,4*6\nZoe\u{308},3 8,3*8\n");
    assert!(ran.err.contains("count as two pupils"), "{ran:?}");
}

#[test]
fn the_csv_opens_in_a_spreadsheet_as_text_and_can_be_marked_again() {
    let table = "Name,Hand,Answer\n=A1,1 5 5,-1+5*5\n小明,3 8 1,\"3×8=24\n24÷1\"\nMay 5,4 6,\n";
    let ran = run("mark --csv", table);
    assert!(ran.out.starts_with("\u{feff}name,cards,target,answer,verdict,score,message,line\n"));
    ran.says(&[
        "'=A1,[1 5 5],24,'-1+5*5,correct,1,",
        "小明,[3 8 1],24,\"'3×8=24\n24÷1\",correct,1,",
        "'May 5,[4 6],24,,blank,0,",
    ]);
    assert_eq!(run("mark", &ran.out).out, run("mark", table).out);
}

#[test]
fn what_a_user_typed_is_never_respelt() {
    let ran = run("mark --ascii", "Name,Hand,Answer\n阿里·木,6 4,6×4 ✓\x1b[2J\n");
    ran.says(&["阿里·木", "4*6", "6×4 ✓\u{fffd}[2J", "+ - * /"]);
    assert!(!run("check --json --hand '6 4' '6x4 ✓'", "").out.contains("\\\"+\\\""));
    run("check --ascii --hand '6 4' '6×4 ✓'", "").says(&["\n    6×4 ✓\n"]);
    run("solve --json", "3 3 8 8\n3 3 8 ✓").says(&["✓"]);
}

#[test]
fn every_profile_stands_side_by_side() {
    let home = Home::new();
    home.run("stats --all", "").says(&["No "]);
    home.run("--profile 小明 --hand '3 3 8 8'", "8÷（3−8÷3）\n");
    home.run("--profile =Ava --hand '3 3 8 8'", "3+3+8+8\n");
    home.run("stats --all", "").says(&["Profile", "=Ava  ", " 0%", "小明  ", "100%"]);
    let rows = home.run("stats --all --json", "").json();
    assert_eq!(
        (rows.len(), &rows[1]["profile"], &rows[1]["solved"]),
        (2, &json!("小明"), &json!(1))
    );
    home.run("stats --all --csv", "").says(&[
        "\u{feff}profile,hands,solved",
        "'=Ava,1,0",
        "小明,1,1",
    ]);
    home.run("stats --all --profile Ava", "").is_refused("one profile or all");

    let history = home.run("stats --csv --profile 小明", "");
    assert!(history.says(&["at,day", ",'8/(3-8/3),"]).out.is_ascii());
}
