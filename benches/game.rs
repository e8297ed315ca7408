//! Benchmarks of the delays that a player can notice: a frame, a hint, a deal and a solve.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use divan::Bencher;
use itertools::Itertools;
use make24::internals::{self, BenchScreen};
use make24::{Puzzle, solve};

fn main() {
    divan::main();
}

#[expect(clippy::expect_used, reason = "a benchmark cannot go on without its subject")]
fn with_screen([width, height]: [u16; 2], bench: impl FnOnce(&mut BenchScreen)) {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    bench(&mut BenchScreen::new(home.path(), width, height).expect("a game"));
}

fn press_in_turn(bencher: Bencher, size: [u16; 2], keys: [KeyEvent; 2]) {
    let mut keys = keys.into_iter().cycle();
    with_screen(size, |screen| bencher.bench_local(|| keys.next().map(|key| screen.press(key))));
}

#[divan::bench(args = [[80, 24], [200, 55]])]
fn key_to_frame(bencher: Bencher, size: [u16; 2]) {
    press_in_turn(bencher, size, [KeyCode::Char('8').into(), KeyCode::Backspace.into()]);
}

/// Draws successive frames of a revealed solution's animation.
#[divan::bench(args = [[80, 24], [200, 55]])]
fn frame_in_motion(bencher: Bencher, size: [u16; 2]) {
    with_screen(size, |screen| {
        let _ = screen.press(KeyEvent::new(KeyCode::Char('r'), KeyModifiers::CONTROL));
        bencher.bench_local(|| screen.next_frame());
    });
}

/// Alternates a reveal, which syncs a record to the disk, with the next deal.
#[divan::bench(sample_size = 2)]
fn key_that_ends_or_starts_a_hand(bencher: Bencher) {
    let reveal = KeyEvent::new(KeyCode::Char('r'), KeyModifiers::CONTROL);
    press_in_turn(bencher, [80, 24], [reveal, KeyCode::Enter.into()]);
}

/// The fewer cards typed, the larger the search. A start that leads to no solution is searched
/// twice.
#[divan::bench(args = [
    (&[4, 9, 11, 13][..], "11"),
    (&[3, 7, 9, 13], "13/"),
    (&[5, -7, 9, -11, 13], "-"),
    (&[5, 7, 9, 11, 13], "11"),
    (&[5, 7, 9, 11, 13], "(11/13)"),
    (&[5, 7, 9, 11, 13], "-"),
    (&[13, 11, 7, 5, 3], "-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-("),
])]
fn hint(bencher: Bencher, (cards, start): (&[i32], &str)) {
    if let Ok(puzzle) = Puzzle::new(cards, 24) {
        let solutions = solve(&puzzle);
        bencher.bench_local(|| internals::hint(&puzzle, &solutions, start));
    }
}

#[divan::bench(args = ["easy", "medium", "hard", "expert"])]
fn deal(bencher: Bencher, level: &str) {
    let mut seeds = (0..).map(|seed: u32| seed.to_string());
    bencher.bench_local(|| seeds.next().map(|seed| internals::deal(level, &seed)));
}

/// The 1,820 hands from 1 to 13, and the 23,751 from ±1 to ±13. Compare their hands a second.
#[divan::bench(sample_count = 10, args = [1, -13])]
fn every_hand_from(bencher: Bencher, lowest: i32) {
    let hands = (lowest..=13).filter(|&card| card != 0).combinations_with_replacement(4);
    let puzzles = hands.filter_map(|cards| Puzzle::new(&cards, 24).ok()).collect_vec();
    bencher.counter(puzzles.len()).bench_local(|| internals::count_solutions(&puzzles));
}

#[divan::bench(sample_count = 10, args = [([1, 2, 3, 4, 5, 6, 7], 24), ([2, 3, 4, 6, 9, 12, 18], 6)])]
fn seven_cards((cards, target): ([i32; 7], u32)) -> usize {
    Puzzle::new(&cards, target).map_or(0, |puzzle| solve(&puzzle).len())
}
