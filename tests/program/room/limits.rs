//! The limits of `docs/room.md`, and what a guest must never be able to see or do.

use super::*;

fn playing(home: &Home) -> (Program, Address, Phone) {
    let (mut host, room) = host(home, "--hand '2 3 6 10' --seconds 0");
    let mut phone = room.phone("Mia");
    host.say("start");
    phone.sees("play");
    (host, room, phone)
}

/// The path of every file that a browser loads, after the room's code.
fn page_files() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/room")).unwrap();
    let names = folder.map(|entry| format!("/{}", entry.unwrap().file_name().display()));
    names
        .filter(|name| name.ends_with(".js") || name.ends_with(".css"))
        .chain([String::new()])
        .collect()
}

#[test]
fn sixty_join_at_once_from_one_address_and_the_next_is_told_that_the_room_is_full() {
    let (_host, room) = host(&Home::new(), "");
    thread::scope(|scope| {
        for _ in 0..60 {
            scope.spawn(|| {
                for file in page_files() {
                    assert_eq!(room.http("GET", &format!("{}{file}", room.code), "").0, 200);
                }
                assert_eq!(room.http("GET", "apple-touch-icon.png", "").0, 404);
                room.phone("Mia");
            });
        }
    });
    assert_eq!(room.knock("Late")["page"]["message"], "The room is full.");
}

#[test]
fn the_page_has_a_policy_loads_nothing_from_elsewhere_and_needs_the_code() {
    let (_host, room) = host(&Home::new(), "");
    let mut page = String::new();
    for file in page_files() {
        let (status, text) = room.http("GET", &format!("{}{file}", room.code.to_lowercase()), "");
        assert_eq!(status, 200, "{file}");
        assert!(text.contains("content-security-policy: default-src 'none'; script-src 'self';"));
        page += &text;
    }
    assert!(!page.contains("://"));
    let paths =
        ["", "room.js", "AAAAA", "AAAAA/room.js", &format!("{}/../../etc/passwd", room.code)];
    assert_eq!(paths.map(|path| room.http("GET", path, "").0), [404; 5]);
    assert_eq!(room.http("POST", "AAAAA", r#"{"v":1,"ask":"look"}"#).0, 404);
}

#[test]
fn a_retyped_code_leads_only_to_a_code_beside_the_wrong_one() {
    let (_host, room) = host(&Home::new(), "");
    for (path, onward) in [("AAAAA?code=+bx3kq+", "./bx3kq"), ("AAAAA/?code=B", "./../B")] {
        let (status, text) = room.http("GET", path, "");
        assert!(status == 303 && text.contains(&format!("location: {onward}\r")), "{text}");
    }
    assert_eq!(room.http("GET", "AAAAA?code=//elsewhere", "").0, 404);
}

#[cfg(target_os = "linux")]
#[test]
fn the_host_raises_the_limit_on_open_files_that_macos_starts_it_with() {
    let home = Home::new();
    let usual = home.command("");
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", r#"ulimit -Sn 256 && exec "$0" host --plain --listen 127.0.0.1 --port 0"#]);
    shell.arg(usual.get_program());
    shell.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let pipe = std::process::Stdio::piped;
    let mut child = shell.stdin(pipe()).stdout(pipe()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", child.id())).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let files = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
    let allowed: usize = files.split_whitespace().next().unwrap().parse().unwrap();
    assert!(allowed > 60 * 6 + 512, "{files}");
}

#[test]
fn a_bad_name_is_refused_with_the_reason() {
    let (_host, room) = host(&Home::new(), "");
    for (name, why) in [
        ("名".repeat(11), "too long"),
        ("a\x1b[2J".into(), "control"),
        ("a\u{202e}".into(), "invisible"),
        (" ".into(), "Type a name"),
    ] {
        let view = room.knock(&name);
        assert!(
            view["seat"].is_null() && view["page"]["message"].as_str().unwrap().contains(why),
            "{view}"
        );
    }
}

#[test]
fn malformed_and_oversized_requests_are_refused_and_the_others_play_on() {
    let (_host, room, mut mia) = playing(&Home::new());
    let post = |headers: &str, body: &str| {
        room.raw(format!("POST /{} HTTP/1.1\r\n{headers}\r\n\r\n{body}", room.code).as_bytes()).0
    };
    // The body is never sent, so the refusal cannot have waited for it.
    assert_eq!(post("Content-Length: 8193", ""), 413);
    assert_eq!(post("Transfer-Encoding: chunked", &format!("2001\r\n{}", " ".repeat(8193))), 413);
    assert_eq!(
        room.http("POST", &room.code, &format!("{:8192}", r#"{"v":1,"ask":"look"}"#)).0,
        200
    );
    assert!(matches!(post(&format!("X: {}", "x".repeat(20_000)), ""), 0 | 431));
    assert_eq!(room.raw(b"\x16\x03\x01 hello\r\n\r\n").0, 400);
    for body in [
        "",
        "{",
        "[]",
        r#"{"v":1,"ask":"start"}"#,
        r#"{"v":1,"ask":"wait","stamp":-1}"#,
        &"[".repeat(8000),
    ] {
        assert_eq!(room.http("POST", &room.code, body).0, 400, "{body}");
    }
    mia.plays(json!({"move": "merge", "from": 99, "sign": "^", "to": u64::MAX}));
    mia.plays(json!({"move": "merge", "from": 99, "sign": "+", "to": u64::MAX}));
    assert_eq!(mia.answers(&"(".repeat(5000)), "caution");
    assert_eq!(mia.answers("(10-2)*(6-3)"), "good");
}

#[test]
fn stalled_connections_keep_nobody_out_and_are_closed() {
    let (_host, room, mut mia) = playing(&Home::new());
    let stall = |text: String| {
        let mut stream = room.connect();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    };
    // More than the limit of 512. macOS allows a process fewer files than that.
    let mut idle: Vec<_> = (0..if cfg!(target_os = "macos") { 50 } else { 560 })
        .map(|_| stall("GET /".into()))
        .collect();
    let mut half_sent =
        stall(format!("POST /{} HTTP/1.1\r\nContent-Length: 99\r\n\r\n{{", room.code));
    room.phone("Late");
    assert_eq!(mia.answers("(10-2)*(6-3)"), "good");
    let mut refusal = String::new();
    half_sent.read_to_string(&mut refusal).unwrap();
    assert!(refusal.starts_with("HTTP/1.1 408"), "{refusal}");
    let is_closed = |stream: &mut TcpStream| match stream.read_to_end(&mut Vec::new()) {
        Ok(_) => true,
        Err(error) => {
            !matches!(error.kind(), std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut)
        }
    };
    assert!(idle.iter_mut().all(is_closed));
}

#[test]
fn a_flood_of_moves_joins_or_wrong_codes_is_refused_and_the_others_play_on() {
    let (_host, room, mut mia) = playing(&Home::new());
    let flooder = room.phone("Flood");
    let is_refused = |status: &dyn Fn() -> u16| (0..20_000).any(|_| status() == 429);
    let hint = flooder.request(flooder.next_move(json!({"move": "hint"})));
    assert!(is_refused(&|| room.post(&hint).err().unwrap_or(200)));
    thread::scope(|scope| {
        let joins = || {
            is_refused(&|| {
                room.post(&json!({"v": 1, "ask": "join", "name": ""})).err().unwrap_or(200)
            })
        };
        assert!(
            [(); 8].map(|()| scope.spawn(joins)).into_iter().all(|flood| flood.join().unwrap())
        );
    });
    assert!(is_refused(&|| room.http("GET", "AAAAA", "").0));
    assert_eq!(mia.answers("(10-2)*(6-3)"), "good");
}

#[test]
fn a_guest_sees_no_answer_before_the_hand_ends_and_cannot_act_as_another() {
    let (mut host, room, mut mia) = playing(&Home::new());
    let mut spy = room.phone("Spy");
    let _slow = room.phone("Slow");
    mia.answers("(10-2)*(6-3)");
    let mut seen = room.post(&json!({"v": 1, "ask": "look"})).unwrap().to_string();
    spy.answers("10-2*6-3");
    for play in [
        json!({"move": "hint"}),
        json!({"move": "hint"}),
        json!({"move": "hint"}),
        json!({"move": "hint"}),
        json!({"move": "pass"}),
    ] {
        seen += &spy.view.to_string();
        spy.plays(play);
    }
    seen += &spy.view.to_string();
    let token = mia.view["seat"]["token"].as_str().unwrap().to_owned();
    assert!(![")×(", ")*(", &token].iter().any(|secret| seen.contains(secret)), "{seen}");

    let mut forged = mia.request(json!({"ask": "leave"}));
    for guess in [json!(null), json!(""), json!(token[1..])] {
        forged["token"] = guess;
        assert!(room.post(&forged).unwrap()["seat"].is_null());
    }
    host.say("next").hears("ways found");
    assert!(spy.sees("board")["rows"].to_string().contains("(10−2)×(6−3)"));
}

#[test]
fn a_repeated_join_or_move_counts_once_and_a_newer_version_is_told() {
    let (_host, room, mut mia) = playing(&Home::new());
    let join = json!({"v": 1, "ask": "join", "name": "Dad", "nonce": "0123456789abcdef", "a later field": 1});
    assert_eq!([(); 2].map(|()| room.post(&join).unwrap()["page"]["name"].clone()), ["Dad"; 2]);
    mia.plays(json!({"move": "merge", "from": 3, "sign": "-", "to": 0}));
    mia.plays(json!({"move": "merge", "from": 2, "sign": "-", "to": 1}));
    let undo = mia.next_move(json!({"move": "undo"}));
    mia.ask(undo.clone());
    assert_eq!(mia.ask(undo)["piles"][0]["step"], "10−2");
    assert!(
        room.post(&json!({"v": 2, "ask": "join", "name": "New"})).unwrap()["page"]["message"]
            .as_str()
            .unwrap()
            .contains("older")
    );
}
