//! Runs `make24 solve` under each set of signs, with and without whole steps, and gives each time
//! as a multiple of the time with standard rules.

use std::error::Error;
use std::fs::File;
use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 11;

/// A description and its arguments. With no cards, every four-card hand is read from standard
/// input.
const WORK: [[&str; 2]; 4] = [
    ["All 1,820 hands", ""],
    ["1 to 6 → 24", "1 2 3 4 5 6"],
    ["1 to 7 → 24", "1 2 3 4 5 6 7"],
    ["0 1 1 2 2 4 8 → 2", "--target 2 0 1 1 2 2 4 8"],
];

fn main() -> Result<()> {
    let mut hands = tempfile::tempfile()?;
    for hand in (1..=13).combinations_with_replacement(4) {
        writeln!(hands, "{}", hand.iter().join(" "))?;
    }
    println!("| Rules | {} |", WORK.map(|[work, _]| work).join(" | "));
    println!("|---{}|", "|---".repeat(WORK.len()));
    let sign_sets = "+-x/".chars().powerset().skip(1).map(String::from_iter);
    for (signs, whole) in sign_sets.cartesian_product(["", " --whole"]) {
        let rules = format!("--signs={signs}{whole}");
        let ratios: Vec<_> =
            WORK.iter().map(|[_, args]| ratio(&rules, args, &hands)).try_collect()?;
        println!("| `{rules}` | {:.2} |", ratios.iter().format(" | "));
    }
    Ok(())
}

/// The median ratio over pairs of runs. Each pair runs back to back, so changes in machine load
/// cancel.
fn ratio(rules: &str, args: &str, hands: &File) -> Result<f64> {
    let mut ratios = Vec::new();
    for _ in 0..RUNS {
        let standard = time(args, hands)?;
        ratios.push(time(&format!("{rules} {args}"), hands)?.div_duration_f64(standard));
    }
    ratios.sort_by(f64::total_cmp);
    Ok(ratios[RUNS / 2])
}

fn time(args: &str, mut hands: &File) -> Result<Duration> {
    hands.rewind()?;
    let mut solve = Command::new(env!("CARGO_BIN_EXE_make24"));
    solve.args(["solve", "--brief"]).args(args.split_whitespace());
    solve.stdin(hands.try_clone()?).stdout(Stdio::null());
    let start = Instant::now();
    // Exit code 1 only means that some hand has no solution.
    match solve.status()?.code() {
        Some(0 | 1) => Ok(start.elapsed()),
        _ => Err(format!("make24 solve {args} failed").into()),
    }
}
