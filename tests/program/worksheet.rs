use itertools::Itertools;

use crate::support::{Home, run};

#[test]
fn the_command_on_the_sheet_deals_its_hands_in_its_order() {
    for flags in
        ["--level hard --technique overshoot", "--cards 5 --target 36 '--seed=-week 3'", ""]
    {
        let sheet = run(&format!("worksheet --text --count 6 {flags}"), "").out;
        let (questions, key) = sheet.split_once('\x0c').unwrap();
        let cards = |line: &str| {
            line.split_whitespace().skip(1).take_while(|word| !word.starts_with('_')).join(" ")
        };
        let hands = questions.lines().filter(|line| line.contains("_ = ")).map(cards).collect_vec();
        assert_eq!((hands.iter().unique().count(), key.contains("Answer key")), (6, true));

        let command = questions.split_once(": make24 ").unwrap().1.trim();
        let game = run(command, "skip\n".repeat(9)).out;
        let dealt =
            game.lines().filter_map(|line| Some(line.strip_prefix("Make ")?.split_once(": ")?.1));
        assert_eq!(dealt.collect_vec(), hands, "{command}");
    }
}

#[test]
fn a_title_and_a_seed_stay_text() {
    let page = run("worksheet --title '<script>&{{answers}}' --seed '<b>' --lang zh", "");
    page.says(&[
        "lang=\"zh-Hans\"",
        "<h1>&lt;script&gt;&amp;{{answers}}</h1>",
        "--seed '&lt;b&gt;'",
        "参考答案",
    ]);
    run("worksheet --ascii --title '‹b›' --seed a×b", "").says(&["<h1>‹b›</h1>", "+ - * /", "a×b"]);
    assert!(run("worksheet --ascii --text", "").out.is_ascii());
    assert!(["<script", "http", "src="].iter().all(|outside| !page.out.contains(outside)));
}

#[test]
fn asking_for_too_many_says_how_many_there_are() {
    run("worksheet --technique fraction --count 17", "").is_refused("only 16");
    run("worksheet --count 1000000", "").is_refused("only 1362");
    run("worksheet --technique fraction --level easy", "").is_refused("No hand");
}

#[test]
fn it_writes_the_file_that_it_is_given() {
    let home = Home::new();
    assert_eq!(home.run("worksheet --seed a -o sheet.html", "").status, 0);
    assert_eq!(
        std::fs::read_to_string(home.path().join("sheet.html")).unwrap(),
        run("worksheet --seed a", "").out
    );
    home.run("worksheet -o no/such/folder.html", "").is_refused("no/such/folder.html");
}
