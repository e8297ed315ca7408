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
fn the_report_has_a_grid_then_groups_then_each_wrong_answer() {
    let home = Home::new();
    std::fs::write(home.path().join("class.csv"), CLASS).unwrap();
    let ran = home.run("mark class.csv", "");
    let read = "Names: A \"Name\". Hands: B \"Hand\". Answers: C \"Answer\".";
    assert_eq!((ran.status, &ran.err), (0, &format!("note: read the table at line 1. {read}\n")));
    ran.says(&[
        "3 pupils, 6 answers, 4 right.\n",
        "  Ava   2/2  100%  ✓  ✓\n  小明  1/2   50%  ✗  ✓\n  Ben   1/2   50%  −  ✓\n",
        "(1) 3 3 8 8   (2) 1 2 3 4\n",
        "  Did not make the target\n    小明\n  Left blank\n    Ben\n",
        "make24 worksheet --lesson 13\n    小明 0/1   Ben 0/1\n",
        "Hardest hands\n  3 3 8 8  1/3  33%  8÷(3−8÷3)\n\n",
        "Wrong answers\n  小明\n    8 8 3 3: 3+3+8+8\n      That makes 22",
    ]);
    run("mark --lang zh", CLASS).says(&["3 名学生", "未作答", "最难的题", "结果是 22"]);
    home.run("mark missing.csv", "").is_refused("missing.csv");
}

#[test]
fn each_answer_is_grouped_by_what_it_shows() {
    let table =
        "Name,4 6 8\nAl,\"8-4=5, 5x6=24\"\nBo,8-4x6\nCy,4x6\nDi,(空)\nEd,impossible\nFay,(8-4x6";
    run("mark", table).says(&[
        "A false sum\n    Al\n  Brackets\n    Bo   Fay\n  Cards misused\n    Cy\n",
        "Called a hand impossible\n    Ed\n  Left blank\n    Di\n",
        "--lesson 4\n",
    ]);
    // The first is right all the same, and the last has no false sum.
    let table = "Name,4 6 8\nAl,8-4=5 then 4x6=24\nBo,8-4=5x6=24\nCy,8-4=4x6=24";
    run("mark", table).says(&["2 right", "A false sum\n    Al   Bo\n"]);
}

#[test]
fn giving_up_is_a_blank_and_a_child_may_write_in_words() {
    let table = "Name,4 6 8,1 1 1\nAl,idk,I think it's impossible\nBo,不会,做不出来\n\
                 Cy,I did (8-4)x6,No answer provided.";
    run("mark", table).says(&["Al  1/2  50%  −  ✓", "Bo  1/2  50%  −  ✓", "Cy  1/2  50%  ✓  −"]);
}

#[test]
fn several_files_make_one_report() {
    let home = Home::new();
    std::fs::write(home.path().join("mon.csv"), "Name,Email,3 8 1\nAva,a@x,3*8*1\nBen,b@x,")
        .unwrap();
    std::fs::write(home.path().join("tue.csv"), "Hand;Name;Answer\n4 6;ava;4*6\n46;Ben;").unwrap();
    let ran = home.run("mark mon.csv tue.csv ./mon.csv", "");
    assert_eq!(ran.says(&["Ava  2/2  100%  ✓  ✓\n  Ben  0/1    0%  −\n"]).status, 2);
    assert!(ran.err.contains("note: tue.csv: read") && ran.err.contains("error: tue.csv: line 3"));
    let rows = home.run("mark --json mon.csv tue.csv", "").json();
    assert_eq!(
        json!([rows[1]["file"], rows[2]["name"], rows[3]["file"]]),
        json!(["mon.csv", "Ava", "tue.csv"])
    );
    home.run("mark --csv mon.csv tue.csv", "").says(&[",line,file\n", ",2,tue.csv\n"]);
}

#[test]
fn a_rooms_results_are_marked_by_their_own_rules_in_a_grid_of_their_own_hands() {
    let rules = json!({"deck": [1, 10], "faces": "ranked", "signs": "+-", "whole": true});
    let line = |pupil: u32, hand: u32| {
        let answer = [format!("{pupil}+{hand}"), format!("{pupil}*{hand}"), String::new()];
        json!({
            "version": 1, "name": format!("P{pupil}"), "hand": hand, "cards": [pupil, hand],
            "target": pupil + hand, "answer": answer[hand as usize - 1], "rules": rules, "hints": 0,
        })
    };
    let results: String = (1..=3)
        .flat_map(|hand| (10..50).map(move |pupil| (pupil, hand)))
        .map(|(pupil, hand)| format!("{}\n", line(pupil, hand)))
        .collect();
    run("mark", &results).says(&[
        "40 pupils",
        "  1  2  3\n  P10  1/3  33%  ✓  ✗  −\n",
        "different hands",
        "Broke a house rule",
    ]);
}

#[test]
fn the_page_has_a_slip_for_each_pupil_whose_text_stays_text() {
    let home = Home::new();
    std::fs::write(home.path().join("class.csv"), format!("{CLASS}<i>Cy,4 6,<script>&")).unwrap();
    assert_eq!(home.run("mark class.csv -o marks.html", "").status, 0);
    let page = std::fs::read_to_string(home.path().join("marks.html")).unwrap();
    let slips: Vec<_> = page.split("<article>").skip(1).collect();
    assert_eq!(slips.len(), 4);
    assert!(slips[0].contains("Well done") && !slips[1].contains("Ava"));
    assert!(
        ["小明", "3+3+8+8", "One way: 8<em>÷</em>(3−8", "Lesson 13"]
            .iter()
            .all(|it| slips[1].contains(it))
    );
    assert!(
        slips[3].contains("&lt;script&gt;&amp;")
            && !page.contains("<script")
            && !page.contains("<i>Cy")
    );
}

#[test]
fn a_slip_never_asks_for_another_try_at_an_impossible_hand() {
    let home = Home::new();
    home.run("mark -o marks.html", "Name,3 8 1,4 6 1,2 12 1,1 1 1\nAl,3+8,4+6,2+12,");
    let page = std::fs::read_to_string(home.path().join("marks.html")).unwrap();
    assert!(page.contains("cannot be done") && page.contains("again too: <b>2 12 1</b>"));
}

#[test]
fn a_class_list_is_read_in_the_encoding_that_is_named_and_a_guess_is_told() {
    let home = Home::new();
    std::fs::write(home.path().join("3B.csv"), b"Name\nChlo\xe9\n").unwrap();
    let host = "host --listen 127.0.0.1 --port 0 --names 3B.csv";
    assert!(home.run(host, "quit\n").err.contains("taken to be"));
    home.run(&format!("{host} --encoding windows-1251"), "seats\nquit\n").says(&["Chloй"]);
}

#[test]
fn a_short_list_is_read_in_the_code_page_of_the_users_country() {
    let western = ["José", "Loïc", "Anaïs\nBenoît", "Zoë\nSeán"];
    let lists = western.map(|names| ("en", encoding_rs::WINDOWS_1252, names));
    let chinese = ["王一", "李娜\n张伟"].map(|names| ("zh", encoding_rs::GBK, names));
    for (lang, encoding, names) in lists.into_iter().chain(chinese) {
        let table = format!("Name,Hand,Answer\n{}\n", names.replace('\n', ",4 6,\n") + ",4 6,");
        let rows = run(&format!("mark --json --lang {lang}"), encoding.encode(&table).0).json();
        let read: Vec<_> = rows.iter().filter_map(|row| row["name"].as_str()).collect();
        assert_eq!(read.join("\n"), names);
    }
    assert_eq!(run("check", b"2 12 5 5\t2\xd7Q+5-5\n").status, 0);
}

#[test]
fn no_command_writes_over_pupils_answers() {
    let home = Home::new();
    let unclear = "Name,1 2 3 4 24\nAva,1*2*3*4";
    for (name, text) in [("class.csv", CLASS), ("unclear.csv", unclear), ("class.txt", CLASS)] {
        std::fs::write(home.path().join(name), text).unwrap();
        home.run(&format!("worksheet -o {name}"), "").is_refused("pupils' answers");
        home.run(&format!("mark -o {name}"), CLASS).is_refused("pupils' answers");
        assert_eq!(std::fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
    for command in [
        "worksheet -o sheet.csv",
        "worksheet -o sheet.txt",
        "worksheet -o sheet.html",
        "mark class.csv -o marks.csv",
        "mark class.csv -o marks.txt",
        "mark class.csv -o marks.html",
    ] {
        assert_eq!([0, 1].map(|_| home.run(command, "").status), [0, 0], "{command}");
    }
    let marks = home.path().join("marks.csv");
    let edited = std::fs::read_to_string(&marks).unwrap().replace("blank,0", "blank,1");
    std::fs::write(&marks, &edited).unwrap();
    home.run("mark class.csv -o marks.csv", "").is_refused("would be lost");
    assert_eq!(std::fs::read_to_string(&marks).unwrap(), edited);
    home.run("mark marks.csv -o ./marks.csv", "").is_refused("another name");
    home.run("mark class.csv -o marks.pdf", "").is_refused(".html");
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
fn names_that_differ_only_in_how_an_accent_is_saved_are_one_pupil() {
    let ran = run("mark", "Name,Hand,Answer\nZoë,4 6,4*6\nZoe\u{308},3 8,3*8\n");
    ran.says(&["1 pupil, 2 answers"]);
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
    assert_eq!(run("mark", ran.out).out, run("mark", table).out);
}

#[test]
fn marking_again_keeps_the_teachers_scores_and_the_house_rules() {
    let table = "Name,Hand,Answer\nAva,4 6,4*6\nBen,4 6,4+6\nCy,4 6,\nDi,3 3 8 8,8/(3-8/3)\n";
    let marks = run("mark --csv --whole", table).out;
    assert_eq!(run("mark --csv", marks.as_str()).out, marks);
    let edited = marks.replace("correct,1", "correct,0").replace("value,0", "value,1");
    let edited = edited.replace("blank,0", "correct,1");
    let scores = ["Ava  0/1", "Ben  1/1", "Cy   1/1", "Di   0/1", "Marked wrong by the teacher"];
    run("mark", edited.as_str()).says(&scores);
    run("mark", run("mark --csv", edited.as_str()).out).says(&scores);
    let ben = &run("mark --json", edited).json()[1];
    assert_eq!([&ben["verdict"], &ben["score"]], [&json!("wrong_value"), &json!(1)]);
    run("mark", marks.replace("'4+6", "'6*4")).says(&["Ben  1/1"]);
    run("mark", "Score,Name,Hand,Answer,Verdict\n1.0,Ben,4 6,4+6,wrong_value").says(&["Ben  1/1"]);
    let half = run("mark", marks.replace("value,0", "value,0.5"));
    assert!(half.status == 2 && half.err.contains("line 3: A score is 1 or 0"), "{half:?}");
}

#[test]
fn a_negative_card_has_a_true_minus_for_people_and_an_ascii_one_for_programs() {
    let table = "Name,\"Use 3, 4, -6 and 10\"\nAva,3+4+10-6\n";
    let ran = run("mark", table);
    assert!(ran.says(&["(1) 3 4 −6 10"]).err.contains("B [3 4 −6 10]"), "{ran:?}");
    run("mark --ascii", table).says(&["(1) 3 4 -6 10"]);
    run("mark --csv", table).says(&["[3 4 -6 10]"]);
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
fn json_escapes_what_a_terminal_would_obey() {
    let name = "小\u{9b}2J\u{202e}\u{7f}\u{e0041}明";
    let ran = run("mark --json", format!("Name,Hand,Answer\n{name},4 6,4*6"));
    assert_eq!(ran.says(&[r"小\u009b2J\u202e\u007f\udb40\udc41明"]).json()[0]["name"], name);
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
    home.run("stats --all --profile Ava", "").is_refused("one profile, one group or all");

    let history = home.run("stats --csv --profile 小明", "");
    assert!(history.says(&["at,day", ",'8/(3-8/3),"]).out.is_ascii());
}
