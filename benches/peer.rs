//! Runs make24 and the fastest peer, `inrust`, as whole processes in turn.
//!
//! Needs `cargo install inrust@0.3.8` and GNU time on the path. See `docs/measurements.md`.

use std::error::Error;
use std::fs::File;
use std::io::{Seek, Write};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use itertools::Itertools;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 51;
const MEMORY_RUNS: usize = 11;

/// Each row is a description, make24's arguments and the peer's arguments.
const ROWS: [[&str; 3]; 3] = [
    ["All 1,820 hands", "solve --brief", "-G 24"],
    ["1 to 6 → 24", "solve --brief 1 2 3 4 5 6", "-A 1 -G 24 1 2 3 4 5 6"],
    ["1 to 7 → 24", "solve --brief 1 2 3 4 5 6 7", "-A 1 -G 24 1 2 3 4 5 6 7"],
];

#[derive(Default)]
struct Measured {
    times: Vec<Duration>,
    kilobytes: Vec<u32>,
    solutions: usize,
}

fn main() -> Result<()> {
    let mut hands = tempfile::tempfile()?;
    for hand in (1..=13).combinations_with_replacement(4) {
        writeln!(hands, "{}", hand.iter().join(" "))?;
    }
    println!("| Work | make24 | inrust | Ratio |\n|---|---|---|---|");
    for [work, our_args, peer_args] in ROWS {
        let commands = [(env!("CARGO_BIN_EXE_make24"), our_args), ("inrust", peer_args)];
        let mut sides = [Measured::default(), Measured::default()];
        for round in 0..RUNS {
            for ((program, args), side) in commands.into_iter().zip(&mut sides) {
                let (time, written, _) = run(Command::new(program).args(args.split(' ')), &hands)?;
                side.times.push(time);
                side.solutions = count_solutions(&written);
                if round < MEMORY_RUNS {
                    let mut timed = Command::new("time");
                    let (.., output) =
                        run(timed.args(["-f", "%M", program]).args(args.split(' ')), &hands)?;
                    side.kilobytes.push(
                        String::from_utf8(output.stderr)?
                            .lines()
                            .last()
                            .unwrap_or_default()
                            .parse()?,
                    );
                }
            }
        }
        let ratio = median(&sides[1].times).div_duration_f64(median(&sides[0].times));
        let [ours, peer] = sides.map(|side| {
            let time = median(&side.times);
            let megabytes = f64::from(median(&side.kilobytes)) / 1000.0;
            format!("{} solutions, {time:.1?}, {megabytes:.1} MB", side.solutions)
        });
        println!("| {work} | {ours} | {peer} | {ratio:.1} |");
    }
    Ok(())
}

/// Runs `command` with its output sent to a file, and returns the time taken and what it wrote.
fn run(command: &mut Command, mut input: &File) -> Result<(Duration, String, Output)> {
    let mut written = tempfile::tempfile()?;
    input.rewind()?;
    command.stdin(input.try_clone()?).stdout(written.try_clone()?);
    let start = Instant::now();
    let output =
        command.output().map_err(|error| format!("{:?}: {error}", command.get_program()))?;
    let time = start.elapsed();
    written.rewind()?;
    Ok((time, std::io::read_to_string(written)?, output))
}

fn count_solutions(written: &str) -> usize {
    written
        .split(['\n', ','])
        .filter(|part| part.contains(['+', '-', '*', '/', '−', '×', '÷']))
        .count()
}

fn median<T: Copy + Ord + Default>(values: &[T]) -> T {
    values.iter().copied().sorted().nth(values.len() / 2).unwrap_or_default()
}
