//! Lists of hands, as people and spreadsheets save them.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{Home, run};

const CLEAN: &str = "3 3 8 8\n1 5 5 5\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_way_to_save_a_list_gives_the_same_result() {
    let expected = run("solve --json", CLEAN).out;
    let titled = "第三周 24点\r\nCard 1,Card 2,Card 3,Card 4\r\n3，3，8，8\r\nA、5、5、5\r\n";
    let files = [
        "\u{feff}3,3,8,8\r\n1,5,5,5\r\n".into(),
        "3;3;8;8\r1;5;5;5".into(),
        "sep=,\n,,,\n,\"3\",\"3\",,\"8\",\"8\",\n\n\"1 5 5 5\"\n,,,\n\x1a".into(),
        "# week 3, 4 and 5\n3\t3\t8\t8 # hard\n[1, 5, 5, 5]\n".into(),
        titled.into(),
        utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{titled}"), u16::to_be_bytes),
        encoding_rs::GBK.encode(titled).0.into_owned(),
        b"\xdcbung\n3\xa03 8 8\n1 5 5 5".to_vec(),
    ];
    for file in files {
        let ran = run("solve --json", &file);
        assert_eq!((ran.status, &ran.out), (0, &expected), "{file:?}");

        let home = Home::new();
        std::fs::write(home.path().join("hands.csv"), &file).unwrap();
        home.run("--hands hands.csv", "skip\n").says(&["1 of 2", "3 3 8 8", "2 of 2", "1 5 5 5"]);
    }
}

/// The bytes of a case, which gives a file or a text in some encoding.
fn content(case: &Value) -> Vec<u8> {
    if let Some(file) = case["file"].as_str() {
        let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
        return std::fs::read(data.join(file)).unwrap();
    }
    let text = case["text"].as_str().unwrap();
    match case["encoding"].as_str().unwrap_or("utf-8") {
        "utf-16" => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        name => encoding_rs::Encoding::for_label(name.as_bytes()).unwrap().encode(text).0.into(),
    }
}

#[test]
fn each_kind_of_class_list_makes_a_group_of_its_pupils() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/class-lists.json")).unwrap();
    for case in cases {
        let home = Home::new();
        std::fs::write(home.path().join("4B.csv"), content(&case)).unwrap();
        let hosted = home.run("host --listen 127.0.0.1 --port 0 --names 4B.csv", "quit\n");
        if case["may_refuse"] == true {
            hosted.is_refused("web page");
            continue;
        }
        let names = case["names"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        assert!(hosted.err.contains(&format!("Read {} names from 4B.csv", names.len())));
        let absent = format!("Handed in nothing: {}.", names.format(", "));
        home.run("mark --group 4B", "Name,4 6 1\nZed,4*6*1").says(&[&absent]);
    }
}

#[test]
fn each_kind_of_table_gives_its_results() {
    let files = [include_str!("../data/tables.json"), include_str!("../data/marking.json")];
    for case in files.into_iter().flat_map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap())
    {
        let results =
            run(&format!("{} --json", case["command"].as_str().unwrap()), content(&case)).json();
        if case["may_refuse"] == true && results.is_empty() {
            continue;
        }
        for (result, expected) in results.iter().zip_eq(case["expect"].as_array().unwrap()) {
            for (key, value) in expected.as_object().unwrap() {
                // In the expected value, `true` matches any string.
                let fits = result[key] == *value || *value == true && result[key].is_string();
                assert!(fits, "{}: {result}", case["shows"]);
            }
        }
    }
}

#[test]
fn an_encoding_is_guessed_for_the_language_or_named() {
    let expected = run("solve --json", CLEAN).out;
    let gbk = encoding_rs::GBK.encode("3、3、8、8\n（1 5 5 5）").0;
    let guessed = run("solve --json --lang zh", gbk);
    assert!(guessed.out == expected && guessed.err.contains("GBK"), "{guessed:?}");
    let unmarked = utf16(CLEAN, u16::to_le_bytes);
    run("solve --json", &unmarked).is_refused("--encoding utf-16le");
    assert_eq!(run("solve --json --encoding utf-16le", &unmarked).out, expected);
    assert_eq!(run("check --encoding windows-1252", b"2 12 5 5\t2\xd7Q+5-5\n").status, 0);
    assert!(run("solve", b"3 3 8 8\n3 3 8 \xe9\n").says(&["line 2"]).err.contains("--encoding"));
    run("solve --encoding klingon", "").is_refused("windows-1252");
}

#[test]
fn an_id_is_passed_through_to_a_result_and_to_an_error() {
    let lines = "{\"id\":7,\"cards\":[4,6]}\n{\"id\":\"b\",\"cards\":[4]}\n4 6\n";
    let ids = run("solve --json", lines).json().iter().map(|row| row["id"].clone()).collect_vec();
    assert_eq!(json!(ids), json!([7, "b", null]));
}

#[test]
fn a_row_is_played_for_its_own_target() {
    let home = Home::new();
    std::fs::write(home.path().join("hands.csv"), "Hand,Target\n1 1 5 8,10\n3 3 8 8,\n").unwrap();
    home.run("--hands hands.csv", "skip\n").says(&["Make 10: 1 1 5 8", "Make 24: 3 3 8 8"]);
}

#[test]
fn only_leading_titles_are_skipped_and_each_with_a_note() {
    let ran = run("solve --brief", "Homework\n3 3 8 8\nthe end\n");
    assert_eq!(ran.err, "note: skipped line 1 as a title: \"Homework\"\n");
    assert_eq!(ran.says(&["3 3 8 8", "line 3: \"the\" is not a card"]).status, 2);
    assert_eq!(run("solve", "#REF!,3,8,8\n").says(&["\"#REF!\" is not a card"]).status, 2);
    run("solve", "just words\n").is_refused("no hand");
}

#[test]
fn a_bad_file_is_refused_before_the_game_starts() {
    let home = Home::new();
    home.run("--hands missing.txt", "").is_refused("missing.txt");
    for (text, cause) in [
        ("3 3 8 8\n1 1 1 1\n", "line 2: 1 1 1 1 has no solution"),
        ("3388", "line 1"),
        ("", "no hand"),
    ] {
        std::fs::write(home.path().join("hands.txt"), text).unwrap();
        home.run("--hands hands.txt", "").is_refused(cause);
    }
}

#[test]
fn a_workbook_and_its_report_may_have_chinese_file_names() {
    let home = Home::new();
    let folder = home.path().join("三年级 二班");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("作业.xlsx"), include_bytes!("../data/class.xlsx")).unwrap();
    home.run("mark '三年级 二班/作业.xlsx'", "").says(&["2 pupils, 2 answers, 1 right", "王芳"]);
    assert!(home.run("mark '三年级 二班/作业.xlsx' -o 成绩.html", "").err.contains("成绩.html"));
    assert!(std::fs::read_to_string(home.path().join("成绩.html")).unwrap().contains("王芳"));
}
