//! 40 pupils play at their own pace for ten minutes, while their devices drop out and come back.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::Outcome;
use crate::host::{Guest, Host, percentile};

const PUPILS: u64 = 40;
const LESSON: Duration = Duration::from_secs(600);

#[derive(Default)]
struct Tally {
    solves: usize,
    drops: usize,
    to_judge: Vec<Duration>,
}

pub fn run() -> Outcome<()> {
    let home = tempfile::tempdir()?;
    let host = Host::open(home.path(), "--class --own-pace --count 9999")?;
    let guests: Vec<_> = (0..PUPILS)
        .map(|seat| Guest::join(&host, &format!("Pupil {seat}x")))
        .collect::<Outcome<_>>()?;
    host.press_enter()?;
    let end = Instant::now() + LESSON;
    let before = host.cpu_time()?;
    let pupils: Vec<_> = (0..)
        .zip(guests)
        .map(|(seat, guest)| thread::spawn(move || pupil(guest, seat, end)))
        .collect();
    let tallies: Vec<Tally> = pupils
        .into_iter()
        .map(|pupil| pupil.join().or(Err("a pupil panicked"))?)
        .collect::<Outcome<_>>()?;

    let results: Vec<Value> = fs::read_to_string(host.results())?
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?;
    for (seat, tally) in tallies.iter().enumerate() {
        let saved = results
            .iter()
            .filter(|line| line["name"] == format!("Pupil {seat}x") && line["answer"] != "");
        assert_eq!(saved.count(), tally.solves);
    }
    let to_judge: Vec<_> = tallies.iter().flat_map(|tally| tally.to_judge.clone()).collect();
    let (solves, drops) =
        tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.solves, sum.1 + tally.drops));
    println!(
        "{solves} solves and {drops} drop-outs; every seat kept its score, and every solve is in the results"
    );
    println!(
        "verdict: 99th percentile {:.1} ms; most memory {:.1} MB",
        percentile(&to_judge, 99),
        host.megabytes()?
    );
    println!("CPU: {:.2}% of a core", 100.0 * (host.cpu_time()? - before).div_duration_f64(LESSON));
    Ok(())
}

fn pupil(mut guest: Guest, seat: u64, end: Instant) -> Outcome<Tally> {
    let mut random = ChaCha8Rng::seed_from_u64(seat);
    let mut tally = Tally::default();
    while Instant::now() < end {
        // A poll that runs out closes its connection, as a page that is reloaded does.
        let ready =
            Instant::now() + Duration::from_millis(random.random_range(3000..12_000 + 900 * seat));
        while let Some(left) = ready.checked_duration_since(Instant::now()) {
            _ = guest.poll(Some(left));
        }
        if random.random_ratio(1, 8) {
            thread::sleep(Duration::from_secs(random.random_range(0..=60)));
            guest.reload()?;
            tally.drops += 1;
        }
        if guest.is_in_play() {
            let mut play = guest.answer(0)?;
            let passes = random.random_ratio(1, 6);
            play["move"] = json!(if passes { "pass" } else { "answer" });
            play["text"] = solution(&guest.view["page"])?;
            let sent = Instant::now();
            guest.ask(play.clone(), None)?;
            tally.to_judge.push(sent.elapsed());
            tally.solves += usize::from(!passes && guest.view["page"]["tone"] == "good");
            // Sent again, as if its answer had been lost.
            guest.ask(play, None)?;
        }
        assert_eq!(guest.view["page"]["score"], tally.solves.to_string());
    }
    Ok(tally)
}

/// The library's solver has no house rules, so this asks the program.
fn solution(page: &Value) -> Outcome<Value> {
    let cards = page["cards"].as_array().ok_or("no cards")?;
    let signs = page["rules"]["signs"].as_str().ok_or("no signs")?;
    let mut solve = Command::new(env!("CARGO_BIN_EXE_make24"));
    solve
        .args(["solve", "--json", "--signs", signs, "--target", &page["target"].to_string()])
        .args(cards.iter().map(Value::to_string));
    let solved = solve.args((page["rules"]["whole"] == true).then_some("--whole")).output()?;
    Ok(serde_json::from_slice::<Value>(&solved.stdout)?["solutions"][0].take())
}
