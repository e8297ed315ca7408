//! `mark` on a folder, with a group, and on a room's results.

use serde_json::{Value, json};

use crate::support::{Home, run};

fn write(home: &Home, name: &str, text: &str) {
    let path = home.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

fn with_group(names: &str) -> Home {
    let home = Home::new();
    write(&home, "4B.csv", names);
    assert_eq!(home.run("host --listen 127.0.0.1 --port 0 --names 4B.csv", "quit\n").status, 0);
    home
}

#[test]
fn a_folder_is_its_pupils_files_and_nothing_else() {
    let home = Home::new();
    write(&home, "week/b.CSV", "Name,Hand,Answer\nBen,4 6,4+6");
    write(&home, "week/Ava/a.csv", "Name,Hand,Answer\nAva,4 6,4*6");
    write(&home, "week/blank.csv", "Name,Hand,Answer\n,4 6,");
    write(&home, "week/list.csv", "Name\nAva\nBen");
    write(&home, "week/~$b.xlsx", "locked");
    write(&home, "week/notes.txt", "4 6,4*6");
    assert_eq!(home.run("mark week -o week/marks.csv", "").status, 0);
    let ran = home.run("mark week week/b.CSV", "");
    assert_eq!(ran.says(&["2 pupils, 2 answers, 1 right", "Ava  1/1"]).status, 0);
    assert_eq!(ran.err.matches("passed over").count(), 3, "{ran:?}");

    write(&home, "week/c.xls", "<html>");
    let ran = home.run("mark week", "");
    assert_eq!(ran.says(&["2 pupils"]).status, 2);
    assert!(ran.err.contains("c.xls: This is a web page"), "{ran:?}");
    write(&home, "other/list.csv", "Name\nAva");
    home.run("mark other", "").is_refused("in this folder");
}

#[test]
fn a_group_gives_the_order_the_names_and_those_who_are_missing() {
    let home = with_group("Name\nAva Reed\nBen Cole\nCy Dunn\nDi Fox\nEd Gray");
    let table = "Name,Hand,Answer\nCy Dun,4 6,4*6\n\"Cole, Ben\",4 6,4+6\nAVA,4 6,4*6\n\
                 Ava Reed,3 8,3*8\nDi Fox,8 3,3-Aug\n";
    home.run("mark --group 4b", table).says(&[
        "Handed in nothing: Cy Dunn, Ed Gray.\nWho in 4B is \"Cy Dun\"? Perhaps Cy Dunn.\n",
        "  Ava Reed  2/2  100%  ✓  ✓\n  Ben Cole  0/1    0%  ✗\n  Cy Dun    1/1  100%  ✓\n",
    ]);
    let ran = home.run("mark --group 4B --csv", table);
    assert!(ran.out.lines().nth(1).unwrap().starts_with("Ava Reed") && ran.err.contains("Ed Gray"));
    home.run("mark --group 5C", table).is_refused("5C");
}

#[test]
fn namesakes_are_never_given_each_others_answers() {
    let home = with_group("Name\nAna Oak\nBo Elm\nBo Elm");
    let table = "Name,Email,4 6 1\nAna Oak,a@x,4*6*1\nAna Oak,b@x,\nBo Elm,c@x,";
    let ran = home.run("mark --group 4B", table);
    assert_eq!(ran.out.matches("Who in 4B").count(), 3, "{ran:?}");
}

fn hand(id: u32, name: &str, day: u32, more: Value) -> String {
    let mut line = json!({
        "version": 2, "at": format!("2026-03-0{day}T09:00:00Z"), "day": format!("2026-03-0{day}"),
        "name": name, "cards": [7, 1], "target": 8, "answer": "7+1", "hints": 0, "misses": 0,
        "outcome": "solved", "id": id.to_string(),
    });
    line.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    format!("{line}\n")
}

#[test]
fn a_rooms_results_count_hints_and_misses_and_keep_the_days_apart() {
    let results = [
        hand(1, "Ava", 2, json!({})),
        hand(2, "Ava", 2, json!({"hints": 1, "misses": 1})),
        hand(3, "Ava", 3, json!({"misses": 2})),
        hand(4, "Ava", 3, json!({"answer": "", "misses": 1, "outcome": "skipped"})),
        hand(5, "Ava", 3, json!({"answer": "", "outcome": "unfinished"})),
    ];
    let ran = run("mark", results.concat());
    ran.says(&[
        "1 pupil, 4 hands: 1 right unaided, 1 with a hint, 1 after a miss.",
        "Scores on 2026-03-02",
        "Ava  1/2  50%  ✓  ?",
        "Scores on 2026-03-03",
        "Ava  0/2  0%  !  ✗",
        "Missed, and then passed",
    ]);
    assert_eq!(ran.err, "");
    let rows = run("mark --json", results.concat()).json();
    assert_eq!(json!([rows[1]["hints"], rows[2]["day"]]), json!([1, "2026-03-03"]));
    run("mark --csv", results.concat()).says(&[",line,day,hints,misses\n", ",3,2026-03-03,0,2\n"]);
    let first_version = include_str!("../data/room-1/results.jsonl");
    run("mark", first_version).says(&["1 right unaided, 1 with a hint, 1 after a miss"]);
}

#[test]
fn a_correction_moves_hands_and_a_rename_makes_no_second_pupil() {
    let correction = json!({"version": 2, "hands": ["2"], "name": "Ben", "player": "pupils/b"});
    let results = [
        hand(1, "Jo", 2, json!({"player": "pupils/a"})),
        hand(2, "Jo", 2, json!({"player": "pupils/a"})),
        format!("{correction}\n"),
        hand(3, "Joanna", 3, json!({"player": "pupils/a"})),
        hand(4, "Ben", 3, json!({"player": "pupils/c"})),
    ];
    let rows = run("mark --json", results.concat()).json();
    let names: Vec<_> = rows.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Joanna", "Ben (line 3)", "Joanna", "Ben (line 5)"]);
}
