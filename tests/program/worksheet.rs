use itertools::Itertools;

use crate::support::{Home, run};

/// The pages of a sheet in plain text.
fn pages(home: &Home, flags: &str) -> Vec<String> {
    let ran = home.run(&format!("worksheet --text {flags}"), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out.split('\x0c').map(str::to_owned).collect()
}

fn hands(page: &str) -> Vec<String> {
    let cards = |line: &str| {
        line.split_whitespace().skip(1).take_while(|word| !word.starts_with('_')).join(" ")
    };
    page.lines().filter(|line| line.contains("_ = ")).map(cards).collect()
}

fn sorted(hand: &str) -> String {
    hand.split(' ').sorted().join(" ")
}

#[test]
fn the_command_on_each_sheet_deals_its_hands_in_its_order_in_any_shell() {
    let home = Home::new();
    std::fs::write(home.path().join("list.csv"), "No,Hand\n1,3 3 8 8\n2,1 5 5 5\n3,3 8 1").unwrap();
    std::fs::write(home.path().join("my list.csv"), "Hand,Target\n1 1 5 8,10\n3 8 1,24").unwrap();
    for flags in [
        "--count 6",
        "--count 4 --level hard --technique overshoot",
        "--count 3 --cards 5 --target 36 '--seed=-week 3'",
        "--count 3 --seed 三年级 --rules junior",
        "--count 3 --seed 'week 3' --rules school --signs '+-*'",
        "--count 3 --seed ❤\u{fe0f} --rules make-10",
        "--count 3 --seed 'a$b%c%!\"d`'",
        "--count 3 --seed ' a  b'",
        "--count 6 --deck 9-13 --faces 1 --target 10 --seed a",
        "--count 2 --deck 9-13 --faces 10 --target 10 --sheets 2",
        "--count 3 --sheets 3",
        "--count 4 --red-negative",
        "--count 3 --sheets 2 --red-negative --rules school",
        "--count 6 --red-negative --deck 9-13 --faces 10 --target 10 --seed a",
        "--count 3 --sheets 2 --deck 1-25",
        "--hand '-3 4 6 10' --hand '3 4 -6 10'",
        "--count 2 --sheets 2 --cards 3 --seed 'a-1 b' --rules school",
        "--hands list.csv --sheets 2",
        "--hands 'my list.csv'",
    ] {
        for page in pages(&home, &format!("--no-key {flags}")) {
            let command = page.split_once(": make24 ").unwrap().1.trim();
            // bash, PowerShell and cmd treat these characters alike, so splitting as bash does
            // tests all three.
            let is_shared = |c: char| c.is_alphanumeric() || " \"-_.=+/".contains(c);
            assert!(command.chars().all(is_shared), "{command}");

            let game = home.run(command, "skip\n".repeat(9)).out;
            let dealt =
                game.lines().filter_map(|line| line.strip_prefix("Make ")?.split_once(": "));
            let face = if flags.contains("--faces 10") { "10" } else { "1" };
            let counted = |hand: &str| hand.replace(['J', 'Q', 'K'], face).replace('−', "-");
            let targets = page.lines().filter_map(|line| Some(line.split_once("_ = ")?.1));
            let printed = targets.zip(hands(&page)).map(|(target, hand)| (target, counted(&hand)));
            assert_eq!(
                dealt.map(|(target, hand)| (target, counted(hand))).collect_vec(),
                printed.collect_vec(),
                "{command}"
            );
        }
    }
}

#[test]
fn a_seed_deals_the_sheet_that_it_always_has() {
    let page = &pages(&Home::new(), "--seed 三年级 --count 3")[0];
    assert_eq!(hands(page), ["3 1 9 8", "7 6 4 8", "2 11 11 1"]);
    assert!(page.contains("make24 --seed 三年级 --count 3\n"));
}

#[test]
fn the_foot_is_one_line_with_no_level() {
    let home = Home::new();
    let foot = |page: &String| page.lines().last().unwrap().to_owned();
    let easy = pages(&home, "--level easy --seed a");
    assert_eq!(foot(&easy[0]), "To play the same hands: make24 --sheet a-20-1-1-401");
    assert_eq!(pages(&home, "--sheet a-20-1-1-401"), easy);

    let kind = pages(&home, "--technique overshoot --level medium --count 2 --seed a");
    assert!(foot(&kind[0]).ends_with("--sheet a-2-1-1-442"), "{}", kind[0]);

    // The last of a week whose sheets are short of the usual twenty.
    let friday = &pages(&home, "--sheets 5 --rules junior --seed a")[4];
    assert!(foot(friday).ends_with(": make24 --sheet a-11-5-5-400 --rules junior"));
    assert_eq!(hands(&pages(&home, "--sheet a-11-5-5-400 --rules junior")[0]), hands(friday));

    let given = pages(&home, &"--hand '1 2 3 4' ".repeat(9));
    assert!(!given[0].contains("make24") && foot(&given[2]).matches("--hand").count() == 9);
    for code in ["5", "a-20-3-2-400", "a-0-1-1-400", "a-20-1-1-900", "a-20-1-1-409"] {
        home.run(&format!("--sheet {code}"), "").is_refused("code at the foot");
    }
}

#[test]
fn a_week_has_no_hand_twice_and_gets_harder() {
    let home = Home::new();
    let week = pages(&home, "--sheets 5 --count 4 --no-key --seed a")
        .iter()
        .flat_map(|page| hands(page))
        .collect_vec();
    assert_eq!(week.iter().map(|hand| sorted(hand)).unique().count(), 20);
    let results = run("solve --json", week.join("\n")).json();
    let seconds =
        results.iter().map(|row| row["difficulty"]["seconds"].as_f64().unwrap()).collect_vec();
    assert!(seconds.chunks(4).map(|day| day.iter().sum::<f64>()).is_sorted(), "{seconds:?}");

    // Junior has 57 hands.
    let junior = pages(&home, "--sheets 5 --rules junior --no-key");
    assert_eq!(junior.iter().map(|page| hands(page).len()).collect_vec(), [11; 5]);
}

#[test]
fn the_key_starts_on_a_leaf_of_its_own() {
    let home = Home::new();
    for (flags, pages_before) in [("--count 20", 2), ("--count 21", 2), ("--count 2 --sheets 3", 4)]
    {
        let is_key = |page: &String| page.contains("Answer key");
        assert_eq!(pages(&home, flags).iter().position(is_key), Some(pages_before), "{flags}");
        let html = run(&format!("worksheet {flags}"), "").out;
        let before_key = html.split_once("<section class=\"key\">").unwrap().0;
        assert_eq!(before_key.matches("<section").count(), pages_before, "{flags}");
    }
    assert_eq!(run("worksheet --no-key --count 3", "").out.matches("<section").count(), 1);
}

#[test]
fn a_sheet_shows_only_what_its_rules_allow() {
    let home = Home::new();
    let junior = pages(&home, "--rules junior --count 8");
    assert!(!junior.concat().contains(['×', '÷']), "{junior:?}");
    assert!(junior[0].contains("with + − and brackets. Never go below 0."));

    let example = junior[0].split_once("Example: ").unwrap().1.lines().next().unwrap();
    let (hand, _, answer) = example.split("   ").collect_tuple().unwrap();
    assert_eq!(run("check --rules junior", format!("{hand}\t{answer}")).status, 0);
    assert!(hands(&junior[0]).iter().all(|other| sorted(other) != sorted(hand)));
}

#[test]
fn a_lessons_sheet_has_its_idea_its_example_and_its_hands() {
    let home = Home::new();
    let sheet = pages(&home, "--lesson 6 --seed a");
    assert!(sheet[0].starts_with("Lesson 6: ") && sheet[0].ends_with("make24 --lesson 6\n"));
    let top = sheet[0].split_once("  1. ").unwrap().0;
    assert!(top.contains("pairs") && top.contains("Example: "), "{top}");
    assert_eq!(hands(&sheet[0]).iter().map(|hand| sorted(hand)).unique().count(), 12);
    // The key gives the lesson's way, which makes both factors from two cards.
    let answers = sheet[2].lines().filter(|line| line.contains(". ")).collect_vec();
    assert!(answers.len() == 12 && answers.iter().all(|line| line.contains('×')), "{answers:?}");

    assert_eq!(
        pages(&home, "--lesson 1 --count 5 --sheets 2 --no-key")
            .iter()
            .flat_map(|page| hands(page))
            .count(),
        10
    );
    home.run("worksheet --lesson 1 --count 500", "").is_refused("only");
    for flag in ["--level easy", "--whole", "--target 10", "--hand '3 8 1'"] {
        home.run(&format!("worksheet --lesson 5 {flag}"), "").is_refused("its own hands");
    }
}

#[test]
fn the_key_marks_a_fraction() {
    run("worksheet --hand '3 3 8 8'", "").says(&[
        "Answer key",
        "is a fraction",
        "&dagger;",
        "\"fraction\"",
    ]);
    run("worksheet --hand '3 3 8 8' --text", "").says(&["8÷(3−8÷3) [fraction]"]);
    assert!(!run("worksheet --rules school", "").out.contains("&dagger;"));
}

#[test]
fn a_table_that_is_filled_in_is_marked_by_its_own_rules() {
    for lang in ["en", "zh"] {
        let home = Home::new();
        let flags = "--hand 'K 8 4 2' --hand '3 8 1' --faces 10 --signs +-x --whole --sheets 2";
        assert_eq!(
            home.run(&format!("worksheet {flags} --lang {lang} -o sheet.csv"), "").status,
            0
        );
        let table = std::fs::read_to_string(home.path().join("sheet.csv")).unwrap();
        assert!(table.starts_with('\u{feff}'));
        let filled = table
            .replacen("\n,", "\nAva,", 1)
            .replacen("24,,", "24,K+8+4+2,", 1)
            .replacen("24,,", "24,3*8/1,", 1);
        let marks = run("mark --json", filled).json();
        let marks = marks.iter().map(|row| format!("{} {}", row["name"], row["verdict"])).join(" ");
        assert_eq!(marks, r#""Ava" "correct" "Ava" "against_rules""#);
    }
}

#[test]
fn a_title_and_a_seed_stay_text() {
    let page = run("worksheet --title '<script>&{body}' --seed '<b>' --lang zh", "");
    page.says(&[
        "lang=\"zh-Hans\"",
        "<h1>&lt;script&gt;&amp;{body}</h1>",
        "班级",
        "得分",
        "参考答案",
    ]);
    run("worksheet --ascii --title '‹b›'", "").says(&["<h1>‹b›</h1>", "+ - * /"]);
    assert!(run("worksheet --ascii --text", "").out.is_ascii());
    assert!(["<script", "http", "src="].iter().all(|outside| !page.out.contains(outside)));
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    run("worksheet --technique fraction --count 17", "").is_refused("only 16");
    run("worksheet --count 1000000", "").is_refused("only 1362");
    run("worksheet --rules junior --count 12 --sheets 5", "").is_refused("only 57");
    run("worksheet --hand '3 8 1' --sheets 2", "").is_refused("only 1");
    run("worksheet --sheets 0", "").is_refused("from 1 up");
    run("worksheet --technique fraction --level easy", "").is_refused("No hand");
    run("worksheet --deck 1-25 --red-negative --signs + --target 101", "").is_refused("too rare");
    run("worksheet --hand '3 3 8 8' --whole", "").is_refused("by these house rules.\n");
}

#[test]
fn it_writes_the_file_that_it_is_given() {
    let home = Home::new();
    let read = |name| std::fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(home.run("worksheet --seed a -o sheet.html", "").status, 0);
    assert_eq!(read("sheet.html"), run("worksheet --seed a", "").out);
    home.run("worksheet -o no/such/folder.html", "").is_refused("no/such/folder.html");

    let pdf = home.run("worksheet --count 1 -o sheet.pdf", "");
    assert!(pdf.err.contains("holds HTML") && pdf.err.contains("Save as PDF"), "{pdf:?}");

    std::fs::write(home.path().join("list.csv"), "3 3 8 8").unwrap();
    home.run("worksheet --hands list.csv -o ./list.csv", "").is_refused("another name");
    assert_eq!(read("list.csv"), "3 3 8 8");
}

#[test]
fn a_lessons_sheet_goes_from_easy_to_hard() {
    let sheet = &pages(&Home::new(), "--lesson 9 --seed a --no-key")[0];
    let results = run("solve --json", hands(sheet).join("\n")).json();
    let seconds = results.iter().map(|row| row["difficulty"]["seconds"].as_f64().unwrap());
    assert!(results.len() == 12 && seconds.is_sorted(), "{sheet}");
}

#[test]
fn a_workbook_has_text_cells_for_the_answers_and_is_read_back() {
    let home = Home::new();
    assert_eq!(home.run("worksheet --lesson 1 --count 3 -o sheet.xlsx", "").status, 0);
    let file = std::fs::File::open(home.path().join("sheet.xlsx")).unwrap();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    let mut part = |name| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    let sheet = part("xl/worksheets/sheet1.xml");
    let styles = part("xl/styles.xml");
    let formats = styles.split_once("<cellXfs").unwrap().1.split("<xf ").skip(1).collect_vec();
    for cell in ["E2", "E3", "E4"] {
        let style = sheet.split_once(&format!("<c r=\"{cell}\" s=\"")).unwrap().1;
        let style: usize = style.split_once('"').unwrap().0.parse().unwrap();
        // 49 is the number of the built-in format Text.
        assert!(formats[style].starts_with("numFmtId=\"49\""), "{styles}");
    }
    assert_eq!(
        home.run("solve --json", std::fs::read(home.path().join("sheet.xlsx")).unwrap())
            .json()
            .len(),
        3
    );
}

#[test]
fn only_its_own_untouched_output_is_replaced() {
    let home = Home::new();
    let workbook = include_bytes!("../data/class.xlsx").as_slice();
    for name in ["a.html", "a.txt", "a.csv", "a.xlsx"] {
        let path = home.path().join(name);
        let write = || home.run(&format!("worksheet --count 2 -o {name}"), "");
        std::fs::write(&path, "").unwrap();
        assert_eq!([write().status, write().status], [0, 0], "{name}");
        let added_to = [std::fs::read(&path).unwrap(), b"Ava\n".to_vec()].concat();
        for content in [&added_to, "\u{feff}Name\nAva\n".as_bytes(), workbook] {
            std::fs::write(&path, content).unwrap();
            write().is_refused("would be lost");
            assert_eq!(std::fs::read(&path).unwrap(), content);
        }
    }
}

#[test]
fn a_sheet_of_negative_cards_teaches_the_minus_and_its_table_is_marked() {
    let home = Home::new();
    let sheet = pages(&home, "--hand '3 4 -6 10' --whole");
    assert_eq!(hands(&sheet[0]), ["3 4 −6 10"]);
    assert!(sheet[0].contains("a whole number. A negative card keeps its minus"), "{}", sheet[0]);
    assert!(sheet[0].split_once("Example: ").unwrap().1.lines().next().unwrap().contains("(−"));
    assert!(sheet[2].contains("(−6)"), "{}", sheet[2]);
    assert!(run("worksheet --red-negative --ascii --text", "").out.is_ascii());

    home.run("worksheet --hand '-6 3 4 10' --hand '-K 4 6 K' --faces 10 -o sheet.csv", "");
    let table = std::fs::read_to_string(home.path().join("sheet.csv")).unwrap();
    assert!(table.contains(",[-6 3 4 10],") && table.contains(",[-K 4 6 K],"), "{table}");
    let filled = table.replacen("\n,", "\nAva,", 1).replacen("24,,", "24,3*(4+10-6),", 1).replacen(
        "24,,",
        "24,4*6+10+(-10),",
        1,
    );
    let marks = run("mark --json", filled).json();
    assert_eq!(marks.iter().map(|row| &row["verdict"]).collect_vec(), ["correct"; 2]);
}
