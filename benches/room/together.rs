//! A group of 60 plays 200 hands. All answer each one at the same moment, and every hand is saved to
//! its player's history.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::Outcome;
use crate::host::{Guest, Host, percentile, write_class_list};

const GUESTS: usize = 60;
const HANDS: usize = 200;
const THINKING: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(20);

pub fn run() -> Outcome<()> {
    let home = tempfile::tempdir()?;
    let names = write_class_list(home.path(), GUESTS)?;
    let host = Host::open(home.path(), &format!("--names class.txt --seed bench --count {HANDS}"))?;
    let (dealt, deals) = mpsc::channel();
    let (answered, verdicts) = mpsc::channel();
    let mut starters = Vec::new();
    for (seat, name) in names.iter().enumerate() {
        // As in a browser, one connection polls while another sends the moves.
        let guest = Guest::join(&host, name)?;
        let dealt = dealt.clone();
        let answered = answered.clone();
        let (hand, hands) = mpsc::channel();
        let (start, starts) = mpsc::channel();
        thread::spawn(move || poll(guest, &hand, &dealt));
        thread::spawn(move || answer(seat, &hands, &starts, &answered));
        starters.push(start);
    }
    let mut to_deal = Vec::new();
    let mut to_judge = Vec::new();
    for hand in 1..=HANDS {
        // The screen of the ways ignores Enter at first.
        thread::sleep(Duration::from_millis(800));
        let pressed = Instant::now();
        host.press_enter()?;
        let arrivals: Vec<Instant> =
            (0..GUESTS).map(|_| deals.recv_timeout(PATIENCE)).collect::<Result<_, _>>()?;
        to_deal.extend(arrivals.into_iter().max().map(|last| last - pressed));
        if hand == 1 {
            thread::sleep(Duration::from_secs(1));
            let before = host.cpu_time()?;
            thread::sleep(THINKING);
            println!(
                "CPU while all think: {:.2}% of a core",
                100.0 * (host.cpu_time()? - before).div_duration_f64(THINKING)
            );
        }
        starters.iter().try_for_each(|start| start.send(()))?;
        for _ in 0..GUESTS {
            to_judge.push(verdicts.recv_timeout(PATIENCE)?);
        }
        if hand == 20 || hand == HANDS {
            report(
                &format!("hands {} to {hand}", hand - 19),
                &to_judge[(hand - 20) * GUESTS..],
                &to_deal[hand - 20..],
            );
            println!("  most memory so far: {:.1} MB", host.megabytes()?);
        }
    }
    report("all hands", &to_judge, &to_deal);

    let mut saved = Vec::new();
    for pupil in home.path().join("pupils").read_dir()? {
        saved.push(fs::read_to_string(pupil?.path().join("history.jsonl"))?.lines().count());
    }
    assert_eq!(saved, [HANDS; GUESTS]);
    assert_eq!(fs::read_to_string(host.results())?.lines().count(), GUESTS * HANDS);
    Ok(())
}

fn report(what: &str, to_judge: &[Duration], to_deal: &[Duration]) {
    let [median, p99] = [50, 99].map(|p| percentile(to_judge, p));
    let [usual, slowest] = [50, 100].map(|p| percentile(to_deal, p));
    println!(
        "{what}: verdict median {median:.1} ms, 99th percentile {p99:.1} ms; deal median {usual:.1} ms, slowest {slowest:.1} ms"
    );
}

/// Ends when the host does.
fn poll(mut guest: Guest, hands: &Sender<Guest>, dealt: &Sender<Instant>) -> Outcome<()> {
    loop {
        let before = guest.view["page"]["hand"].clone();
        guest.poll(None)?;
        if guest.is_in_play() && guest.view["page"]["hand"] != before {
            dealt.send(Instant::now())?;
            hands.send(guest.clone()).or(Err("stopped"))?;
        }
    }
}

fn answer(
    seat: usize,
    hands: &Receiver<Guest>,
    starts: &Receiver<()>,
    answered: &Sender<Duration>,
) -> Outcome<()> {
    for mut guest in hands {
        let answer = guest.answer(seat)?;
        starts.recv()?;
        let sent = Instant::now();
        guest.ask(answer, None)?;
        assert_eq!(guest.view["page"]["tone"], "good");
        answered.send(sent.elapsed())?;
    }
    Ok(())
}
