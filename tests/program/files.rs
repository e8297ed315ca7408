//! Lists of hands, as people and spreadsheets save them.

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
        utf16(CLEAN, u16::to_le_bytes),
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

#[test]
fn only_leading_titles_are_skipped_and_each_with_a_note() {
    let ran = run("solve --brief", "Homework\n3 3 8 8\nthe end\n");
    assert_eq!(ran.err, "note: skipped line 1, which has no cards: Homework\n");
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
