//! Seeded simulations. Run them with `--nocapture` for the figures in `docs/versus.md`.

use std::sync::LazyLock;

use itertools::Itertools;

use super::*;
use crate::cards::{HouseRules, Preset, every_hand};
use crate::coach::Level;
use crate::solver::solve;

const FIXED: [Strength; 4] =
    [Strength::Beginner, Strength::Casual, Strength::Skilled, Strength::Expert];

/// The estimate and the level of each hand that can be solved.
fn hands_under(rules: HouseRules, size: usize) -> Vec<(f64, Option<Level>)> {
    let puzzles = every_hand(size, rules).map(|hand| Puzzle::standard(hand).under(rules));
    let level = |puzzle: &Puzzle| Difficulty::of(puzzle).map(|difficulty| difficulty.level);
    puzzles
        .filter_map(|puzzle| Some((estimate(&puzzle, &solve(&puzzle))?, level(&puzzle))))
        .collect()
}

static STANDARD: LazyLock<Vec<(f64, Option<Level>)>> =
    LazyLock::new(|| hands_under(HouseRules::STANDARD, 4));

fn estimates(hands: &[(f64, Option<Level>)]) -> Vec<f64> {
    hands.iter().map(|&(estimate, _)| estimate).collect()
}

/// The share of hands solved, and the median seconds of those.
fn record(strength: Strength, estimates: &[f64]) -> (f64, f64) {
    const HANDS: usize = 20_000;
    let mut random = Random::from_seed("record");
    let slowness = strength.slowness(&[]);
    let times = estimates.iter().cycle().take(HANDS).filter_map(|&e| slowness.draw(e, &mut random));
    let times = times.sorted().collect_vec();
    (times.len() as f64 / HANDS as f64, times[times.len() / 2].as_secs_f64())
}

fn at_level(level: Level) -> Vec<f64> {
    STANDARD.iter().filter(|hand| hand.1 == Some(level)).map(|hand| hand.0).collect()
}

/// A simulated person, whose times have another shape than the rival's.
#[derive(Clone, Copy, Debug)]
struct Person {
    /// Their usual time is this many estimates, and three seconds for typing.
    slowness: f64,
    /// Their times run evenly, on a log scale, from the usual one over this to it times this.
    spread: f64,
    gives_up_after: f64,
}

/// The person's share of the hands that either wins. The rival is told only what a race shows.
fn share_won(
    person: Person,
    rival: Strength,
    estimates: &[f64],
    matches: usize,
    hands: usize,
) -> f64 {
    let mut random = Random::from_seed("race");
    let mut won = 0;
    let mut lost = 0;
    for _ in 0..matches {
        let mut recent = Vec::new();
        for _ in 0..hands {
            let estimate = *random.pick(estimates).unwrap();
            let luck = person.spread.powf(random.below(2001) as f64 / 1000.0 - 1.0);
            let needed = 3.0 + person.slowness * estimate * luck;
            let own = Duration::from_secs_f64(needed.min(person.gives_up_after));
            let rivals = rival.slowness(&recent).draw(estimate, &mut random);
            let (time, ending) = match rivals.unwrap_or(PATIENCE) {
                time if time <= own => (time, HandEnd::Beaten),
                _ if needed > person.gives_up_after => (own, HandEnd::GaveUp),
                _ => (own, HandEnd::Solved),
            };
            won += usize::from(ending == HandEnd::Solved);
            lost += usize::from(ending != HandEnd::Solved && rivals.is_some());
            recent.push(Pace { estimate, time, ending });
        }
    }
    won as f64 / (won + lost) as f64
}

#[test]
fn the_casual_rival_does_as_ordinary_adults_did() {
    for (level, solved, median) in [
        (Level::Easy, 0.65, 56.0),
        (Level::Medium, 0.43, 84.0),
        (Level::Hard, 0.32, 99.0),
        (Level::Expert, 0.12, 134.0),
    ] {
        let (our_solved, our_median) = record(Strength::Casual, &at_level(level));
        assert!((our_solved - solved).abs() < 0.09, "{level:?}: {our_solved}");
        assert!((our_median / median - 1.0).abs() < 0.15, "{level:?}: {our_median}");
    }
}

#[test]
fn the_strengths_are_in_order_on_every_kind_of_hand() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(at_level);
    let others = [(Preset::Junior.rules(), 4), (HouseRules::STANDARD, 3)];
    for hands in
        levels.into_iter().chain(others.map(|(rules, size)| estimates(&hands_under(rules, size))))
    {
        let records = FIXED.map(|strength| record(strength, &hands));
        println!("{records:.2?}");
        assert!(
            records.iter().tuple_windows().all(|(a, b)| a.0 <= b.0 && a.1 > b.1),
            "{records:?}"
        );
    }
    let person = Person { slowness: 4.0, spread: 3.0, gives_up_after: 120.0 };
    let shares = FIXED.map(|rival| share_won(person, rival, &estimates(&STANDARD), 1, 2000));
    assert!(shares.is_sorted_by(|a, b| a > b), "{shares:?}");
}

#[test]
fn a_child_beats_the_beginner_at_junior_hands_but_not_always() {
    // About half a minute a hand.
    let child = Person { slowness: 10.0, spread: 2.5, gives_up_after: 120.0 };
    let hands = estimates(&hands_under(Preset::Junior.rules(), 4));
    let share = share_won(child, Strength::Beginner, &hands, 1, 2000);
    println!("child: {share:.2}");
    assert!((0.6..0.8).contains(&share), "{share}");
    assert!(record(Strength::Beginner, &hands).0 > 0.95);
}

#[test]
fn the_even_rival_shares_the_hands_with_players_of_any_speed() {
    let junior = estimates(&hands_under(Preset::Junior.rules(), 4));
    for hands in [estimates(&STANDARD), junior] {
        for slowness in [0.5, 1.0, 3.0, 8.0, 16.0] {
            for (spread, gives_up_after) in [(1.5, 180.0), (5.0, 180.0), (3.0, 60.0)] {
                let person = Person { slowness, spread, gives_up_after };
                let [long, short] = [(12, 50), (60, 10)].map(|(matches, each)| {
                    share_won(person, Strength::Even, &hands, matches, each)
                });
                println!("{person:?}: {long:.2} of 50 hands, {short:.2} of the first 10");
                assert!((0.4..=0.6).contains(&long), "{person:?}: {long}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_times_and_an_impossible_hand_none() {
    let times = |cards: &[i32]| {
        let puzzle = Puzzle::of(cards);
        let mut random = Random::from_seed("duel");
        let solutions = solve(&puzzle);
        (0..9)
            .map(|_| Strength::Expert.time_for(&puzzle, &solutions, &[], &mut random))
            .collect_vec()
    };
    let median =
        |cards| times(cards).iter().map(|time| time.unwrap_or(PATIENCE)).sorted().nth(4).unwrap();
    assert_eq!(times(&[1, 1, 4, 6]), times(&[1, 1, 4, 6]));
    assert!(median(&[1, 1, 4, 6]) * 3 < median(&[3, 3, 8, 8]));
    assert_eq!(times(&[1, 1, 1, 1]), [None; 9]);
    assert_eq!(Pace::new(&Puzzle::of(&[1, 1, 1, 1]), &[], PATIENCE, HandEnd::Beaten), None);
}

#[test]
fn the_even_rival_stays_in_bounds_whatever_the_times() {
    for time in [Duration::ZERO, Duration::MAX] {
        for ending in [HandEnd::Solved, HandEnd::Beaten, HandEnd::GaveUp] {
            let Slowness(slowness) = even_with(&[Pace { estimate: 0.2, time, ending }; 30]);
            assert!((0.2..=100.0).contains(&slowness), "{time:?} {ending:?}");
        }
    }
}
