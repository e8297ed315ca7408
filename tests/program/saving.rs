//! Saved data: old formats, crashes, locks and disks that cannot be written.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::json;

use crate::support::{Home, finish};

/// Copies a sample profile from `tests/data`. Those are never edited: every release must read them.
fn home_with(sample: &str) -> Home {
    let home = Home::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(sample);
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.history().with_file_name(file.file_name())).unwrap();
    }
    home
}

#[test]
fn version_1_opens_whole() {
    let home = home_with("version-1");
    assert_eq!(home.run("stats", "").says(&["共 14 题"]).err, "");
    let stats = home.stats();
    let figures = ["hands", "solved", "hinted", "rated_hands", "rating"].map(|name| &stats[name]);
    assert_eq!(json!(figures), json!([14, 10, 1, 4, 1153]));
    assert_eq!(json!([stats["bests"]["sprint"], stats["bests"]["daily_streak"]]), json!([1, 1]));
    assert_eq!(home.run("stats --csv", "").out.lines().count(), 15);
    home.run("", "").says(&["困难"]);
}

#[test]
fn version_2_opens_whole() {
    let home = home_with("version-2");
    // A rival won the thirteenth hand, so it is not counted.
    assert_eq!(home.run("stats", "").says(&["共 12 题"]).err, "");
    let stats = home.stats();
    let figures = ["solved", "rated_hands", "rating", "lessons_passed"].map(|name| &stats[name]);
    assert_eq!(json!(figures), json!([10, 3, 1395, 1]));
    assert_eq!(json!([stats["matches"][0]["won"], stats["matches"][1]["lost"]]), json!([1, 1]));
    assert_eq!(home.run("stats --csv", "").out.lines().count(), 14);
    home.run("--lang en", "").says(&["junior"]);
}

/// What no command shows of it is tested in `progress::profile`.
#[test]
fn version_3_opens_whole() {
    let home = home_with("version-3");
    assert_eq!(home.run("stats", "").err, "");
    let stats = home.stats();
    assert_eq!(
        json!([stats["hands"], stats["solved"], stats["bests"]["climb"]]),
        json!([10, 7, 3])
    );
    assert_eq!(stats["bests"]["sprints"], json!({"1": 2, "2": null, "5": null}));
    assert_eq!(home.run("stats --csv", "").out.lines().count(), 11);
    home.run("--mode sprint", "").says(&["one minute"]);
}

#[test]
fn version_4_opens_whole() {
    let home = home_with("version-4");
    assert_eq!(home.run("stats", "").err, "");
    // Of its eight hands, one was someone else's and one was unfinished.
    let stats = home.stats();
    assert_eq!(json!([stats["hands"], stats["solved"]]), json!([6, 2]));
    let csv = home.run("stats --csv", "");
    csv.says(&["[3 4 -6 10]", "unfinished"]);
    assert_eq!(csv.out.lines().count(), 8);
    home.run("", "").says(&["red=−"]);
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

#[test]
fn version_1_of_a_group_opens_whole() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/groups-1"), home.path());
    let pupils = home.run("stats --group 4B --json", "").json();
    let figures: Vec<_> = pupils.iter().map(|pupil| [&pupil["name"], &pupil["hands"]]).collect();
    assert_eq!(
        json!(figures),
        json!([
            ["Ava Reed", 1],
            ["Ben Cole-Wu", 3],
            ["Sam Lee", 0],
            ["Sam Lee (2)", 0],
            ["王芳", 1]
        ])
    );
    let host = home.run("host --plain --listen 127.0.0.1 --port 0 --group 4B", "");
    host.says(&["/H68SZ", "Own pace", "Class", "60 s"]);
}

#[test]
fn version_2_of_the_results_opens_whole() {
    let ran = Home::new().run("mark", include_bytes!("../data/room-2/results.jsonl"));
    ran.says(&["3 pupils, 5 hands", "Ava Reed     1/1", "Ben Cole-Wu  3/3"]);
}

#[test]
fn a_kill_at_any_moment_loses_no_hand_whose_verdict_was_shown() {
    for verdicts_before_kill in [1, 2, 7, 20] {
        let home = Home::new();
        let mut game = home.command("").spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all("q\n".repeat(500).as_bytes()).unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut verdicts = lines.filter(|line| line.starts_with("Revealed"));
        verdicts.nth(verdicts_before_kill - 1).unwrap();
        game.kill().unwrap();
        game.wait().unwrap();
        let shown = verdicts_before_kill + verdicts.count();
        assert!(home.stats()["hands"].as_u64().unwrap() >= shown as u64);
    }
}

#[test]
fn games_at_once_on_one_profile_lose_nothing() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(home.run("", "skip\n".repeat(40)).err, ""));
        }
    });
    assert_eq!(home.stats()["hands"], 120);
    assert_eq!(fs::read_to_string(home.history()).unwrap().lines().count(), 120);
}

#[test]
fn damaged_lines_and_newer_records_are_told_of_once_and_left_alone() {
    let home = Home::new();
    let before =
        [&b"\xff\0\0\n{\"version\":5,\"cards\":\"new\"}\n{\"version\":1,\"at\":\"20"[..]].concat();
    fs::write(home.history(), &before).unwrap();
    let notes = home.run("", "q\nq\n").err;
    assert_eq!(notes.lines().count(), 2, "{notes}");
    assert!(notes.contains("2 damaged lines") && notes.contains("newer"), "{notes}");
    assert!(
        !home.run("", "").err.contains("damaged") && home.run("stats", "").err.contains("damaged")
    );
    assert!(fs::read(home.history()).unwrap().starts_with(&before));
    assert_eq!(home.stats()["hands"], 2);
}

#[test]
fn a_home_that_cannot_be_written_is_told_of_once() {
    // File permissions would not stop a test that runs as root.
    let home = Home::new();
    fs::write(home.path().join("file"), "").unwrap();
    let game = home.command("--mode train").env("MAKE24_HOME", home.path().join("file")).spawn();
    let ran = finish(game.unwrap(), b"q\nq\n");
    assert_eq!(
        (ran.says(&["Score 0/2"]).status, ran.err.matches("not being saved").count()),
        (0, 1)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_told_of_once() {
    let home = Home::new();
    std::os::unix::fs::symlink("/dev/full", home.history()).unwrap();
    let ran = home.run("", "q\nq\n");
    assert_eq!((ran.says(&["Score 0/2"]).status, ran.err.matches("No space left").count()), (0, 1));
}

/// Unix only: on Windows a locked file cannot even be read.
#[cfg(unix)]
#[test]
fn stats_reads_a_locked_history_up_to_its_last_whole_line() {
    let home = Home::new();
    home.run("", "skip\nskip\n");
    let mut lock = fs::File::options().append(true).open(home.history()).unwrap();
    lock.lock().unwrap();
    lock.write_all(br#"{"version":1,"at":"#).unwrap();
    let ran = home.run("stats --json", "");
    assert_eq!(ran.json()[0]["hands"], 2);
    assert!(ran.err.contains("locked") && !ran.err.contains("damaged"), "{}", ran.err);
    assert_eq!(home.run("stats --csv", "").out.lines().count(), 3);
}

#[test]
fn hands_that_a_lock_kept_out_to_the_end_are_told_of() {
    let home = Home::new();
    let lock = fs::File::create(home.history()).unwrap();
    lock.lock().unwrap();
    let ran = home.run("", "skip\nskip\n");
    assert_eq!(ran.says(&["Score 0/2"]).err.matches("has locked").count(), 1);
    assert!(ran.err.contains("2 hands could not be saved"), "{}", ran.err);
}

#[test]
fn settings_over_the_limit_are_neither_read_nor_replaced() {
    let home = Home::new();
    let path = home.history().with_file_name("settings.json");
    let padded = |length: usize| {
        let json = r#"{"version":1,"lang":"zh"}"#;
        format!("{json}{}", " ".repeat(length - json.len()))
    };
    fs::write(&path, padded(64 * 1024)).unwrap();
    assert_eq!(home.run("", "").says(&["经典"]).err, "");
    fs::write(&path, padded(64 * 1024 + 1)).unwrap();
    let ran = home.run("--level hard", "");
    assert_eq!(ran.says(&["Classic"]).err.matches("over 64 KiB").count(), 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), padded(64 * 1024 + 1));
}

#[test]
fn damaged_settings_are_named_and_kept() {
    let home = Home::new();
    let path = home.history().with_file_name("settings.json");
    for damaged in [r#"{"version":4,"lang":"zh",}"#, r#"{"version":4,"theme":"pink"}"#] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(home.run("--level hard", "").err.matches("it is damaged").count(), 1);
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
    fs::write(&path, "").unwrap();
    assert_eq!(home.run("--level hard", "").err, "");
    assert!(fs::read_to_string(&path).unwrap().contains("hard"));
}

#[test]
fn settings_have_the_history_s_permissions_and_leave_no_draft() {
    let home = Home::new();
    home.run("--level hard", "skip\n");
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    let settings = home.history().with_file_name("settings.json");
    assert_eq!(permissions(settings), permissions(home.history()));
    assert_eq!(home.history().parent().unwrap().read_dir().unwrap().count(), 2);
}

#[test]
fn typed_text_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    home.run("--hand '1 1 5 5' --hand '1 1 5 5'", "=5*5-1*1\n-1+5*5*1\n");
    home.run("stats --csv", "").says(&[
        "cards,target,outcome,answer",
        "[1 1 5 5],24,solved,'=5*5-1*1,",
        ",'-1+5*5*1,",
    ]);
}
