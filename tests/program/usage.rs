use crate::support::{Home, finish, run};

#[test]
fn flags_that_make_no_sense_together_are_refused_with_the_reason() {
    for (args, reason) in [
        ("--hand '3 3 8 8' --level easy", "given hands are played as they are"),
        ("--mode daily --seed x", "the same for everyone"),
        ("--mode train --target 36", "by your rating"),
        ("--mode sprint --count 3", "until its time is up"),
        ("--mode find-all --impossible", "only Classic and Sprint"),
        ("--level easy --cards 5", "only for four cards of the standard deck"),
        ("solve 1 2 --brief --json", "one format"),
        ("stats --json --csv", "one format"),
        ("--target 36 solve 6 6", "put the command first"),
        ("check --hand '3 3 8 8'", "needs ANSWER"),
        ("3 3 8 8", "make24 solve 3 3 8 8"),
        ("solve --hands x.txt", "solve < FILE"),
        ("--hands x --seed a --count 2 --lang zh", "指定了牌就不再发牌"),
        ("--rules junior --level easy", "with every sign"),
        ("solve 1 2 --deck 5-1", "within 0 to 25"),
        ("solve 1 2 --faces 11", "10 or 1"),
        ("check --signs +^ --lang=zh", "一个或几个"),
        ("completions", "needs SHELL"),
        ("--cards 6", "from 3 to 5"),
        ("--mode fast --lang zh", "可选：classic"),
        ("--profile ../up", "cannot have '/'"),
    ] {
        run(args, "").is_refused(reason);
    }
}

#[test]
fn the_program_describes_itself() {
    run("--help", "").says(&[
        "Usage: make24",
        "worksheet",
        "--seed",
        "Examples:",
        "make24 solve 3 3 8 8",
    ]);
    run("--lang zh solve -h", "").says(&["列出", "--every-form", "示例"]);
    run("completions fish", "").says(&["complete -c make24", "find-all"]);
    run("completions --help", "").says(&["Usage: make24 completions", "fish"]);
    run("man", "").says(&[".TH make24 1", ".SH OPTIONS", ".TP", "MAKE24 WORKSHEET", "EXIT STATUS"]);
    assert_eq!(run("--version", "").out, format!("make24 {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_picks_the_language() {
    let home = Home::new();
    for (language, word) in [("zh_CN:en", "无解"), ("en:zh_CN", "no solution")] {
        let child = home.command("solve --brief 1 1").env("LANGUAGE", language).spawn().unwrap();
        finish(child, b"").says(&[word]);
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::new();
    let commands = [
        "",
        "solve",
        "solve --json",
        "check",
        "stats",
        "stats --all --csv",
        "stats --csv",
        "worksheet",
        "man",
        "completions zsh",
        "--help",
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(home.command(args).stdout(writer).spawn().unwrap(), b"3 3 8 8\n");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{args}");
    }
}
