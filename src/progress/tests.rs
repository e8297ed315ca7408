use std::fs;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use super::settings::Settings;
use super::*;
use crate::cards::{Hand, Puzzle, Random};
use crate::clock::Now;
use crate::coach::{Level, Technique};
use crate::game::{Game, Mode, Move, Origin, Outcome, Played, Setup};

const HOUR: u64 = 3600;

pub(super) fn played(outcome: Outcome) -> Played {
    Played {
        puzzle: Puzzle::of(&[8, 3, 8, 3]),
        origin: Origin::Fresh,
        outcome,
        answer: None,
        time: Duration::from_secs(10),
        misses: 0,
        hints: 0,
        level: Some(Level::Expert),
        strength: Some(2200),
        technique: Some(Technique::Fraction),
        finds: None,
        lesson: None,
        pitch: None,
    }
}

fn record(played: &Played, mode: Mode, now: Now) -> Record {
    Record::new(played, mode, now.timestamp, now.today)
}

fn open(home: &TempDir) -> Profile {
    Profile::open(home.path().to_owned(), ProfileName::default())
}

/// Simulates a player whose true rating is `skill`, winning each hand with the Elo probability.
fn simulate(mode: Mode, skill: f64, hands: usize, seed: &str) -> (History, Vec<Played>) {
    let mut history = History::default();
    let mut now = Now::fixed();
    let mut luck = Random::from_seed(&format!("luck {seed}"));
    let setup = Setup { mode, seed: seed.to_owned(), ..Setup::default() };
    let standing = history.standing(now.timestamp, now.today);
    let mut game = Game::new(&setup, &standing, Duration::ZERO).unwrap();
    for _ in 0..hands {
        let round = game.round().unwrap();
        let strength = f64::from(round.deal.difficulty.unwrap().strength());
        let chance = 1.0 / (1.0 + 10_f64.powf((strength - skill) / 400.0));
        let right = round.deal.solutions[0].to_string();
        let wins = (luck.below(10_000) as f64) < chance * 10_000.0;
        game.play(&if wins { Move::Answer(right) } else { Move::Reveal }, Duration::ZERO);
        history.add(record(game.played().last().unwrap(), mode, now));
        now = now.plus_seconds(30);
        game.deal(&history.standing(now.timestamp, now.today), Duration::ZERO);
    }
    (history, game.played().to_vec())
}

#[test]
fn players_settle_near_their_strength_and_train_holds_their_wins() {
    const PLAYERS: usize = 20;
    for skill in [1250.0, 1400.0, 1600.0, 1800.0, 2000.0, 2200.0, 2400.0, 2600.0] {
        let mut error = 0.0;
        let mut wins = 0;
        let mut later_hands = 0;
        for player in 0..PLAYERS {
            let (history, hands) = simulate(Mode::Train, skill, 150, &format!("{skill} {player}"));
            let rated = hands[..50].iter().filter(|hand| hand.origin == Origin::Fresh).count();
            error += (f64::from(history.ratings[rated - 1]) - skill).abs() / PLAYERS as f64;
            wins += hands[50..].iter().filter(|hand| hand.is_win()).count();
            later_hands += hands[50..].len();
        }
        let percent = 100 * wins / later_hands;
        println!("strength {skill}: off by {error:.0} after 50 hands, then {percent}% wins");

        // Few hands are hard enough to measure the very strongest by.
        assert!(error < if skill > 2400.0 { 160.0 } else { 100.0 }, "{skill}");
        // At 1250 even the easiest hand is won only 55% of the time.
        assert!(if skill < 1400.0 { 45..=60 } else { 65..=85 }.contains(&percent), "{skill}");
    }
}

#[test]
fn the_rating_stays_sane_through_any_run_of_results() {
    let now = Now::fixed().timestamp;
    for pattern in [[true, true], [false, false], [true, false]] {
        let results = pattern.into_iter().zip([u16::MAX, 0]).cycle().take(20_000);
        let rating = results.fold(rating::Rating::default(), |rating, (won, strength)| {
            rating.after(strength, won, now)
        });
        assert!((400.0..=3400.0).contains(&rating.points()), "{rating:?}");
    }
}

#[test]
fn only_fresh_hands_of_classic_and_train_are_rated() {
    let is_rated = |mode, origin| {
        record(&Played { origin, ..played(Outcome::Solved) }, mode, Now::fixed()).rated
    };
    assert!(is_rated(Mode::Classic, Origin::Fresh) && is_rated(Mode::Train, Origin::Fresh));
    assert!(!is_rated(Mode::Train, Origin::Review) && !is_rated(Mode::Classic, Origin::Given));
    assert!(
        [Mode::Sprint, Mode::Daily, Mode::FindAll]
            .iter()
            .all(|&mode| !is_rated(mode, Origin::Fresh))
    );
}

#[test]
fn missed_hinted_and_slow_hands_come_back_at_growing_intervals() {
    let win = played(Outcome::Solved);
    let slow = Played { time: Duration::from_secs(61), ..win.clone() };
    for trouble in [played(Outcome::Wrong), Played { hints: 1, ..win.clone() }, slow] {
        let mut history = History::default();
        let mut now = Now::fixed();
        history.add(record(&trouble, Mode::Classic, now));
        let mut waits = Vec::new();
        while let Some(hours) = (1..1000).find(|hours| {
            let then = now.plus_seconds(hours * HOUR);
            history.standing(then.timestamp, then.today).due == [Hand::new(&[3, 3, 8, 8]).unwrap()]
        }) {
            waits.push(hours);
            now = now.plus_seconds(hours * HOUR);
            history.add(record(&win, Mode::Train, now));
        }
        assert_eq!(waits, [1, 20, 68, 164, 500]);
    }
}

#[test]
fn the_day_streak_counts_finished_dailies_and_breaks_on_a_gap() {
    let mut history = History::default();
    let day = |days: u64| Now::fixed().plus_seconds(days * 24 * HOUR);
    for (days, hands) in [(0, 5), (1, 5), (2, 5), (3, 4), (4, 5), (5, 5)] {
        // Each hand twice, as if from two games at once.
        for hand in (1..=hands).flat_map(|hand| [hand, hand]) {
            let daily = Some(DailySlot { date: day(days).today, hand });
            history
                .add(Record { daily, ..record(&played(Outcome::Wrong), Mode::Daily, day(days)) });
        }
    }
    assert_eq!([5, 6, 7].map(|days| history.daily_streak(day(days).today)), [2, 2, 0]);
    assert_eq!(history.best_daily_streak(), 3);
}

#[test]
fn a_torn_line_is_reported_once_left_in_place_and_spoils_nothing() {
    let home = TempDir::new().unwrap();
    let hand = record(&played(Outcome::Solved), Mode::Classic, Now::fixed());
    open(&home).save(hand.clone());
    let path = home.path().join("profiles/default/history.jsonl");
    let whole = fs::read(&path).unwrap();
    for cut in 1..whole.len() - 1 {
        let torn = [&whole, &whole[..cut]].concat();
        fs::write(&path, &torn).unwrap();
        let mut profile = open(&home);
        profile.save(hand.clone());
        assert!(matches!(
            profile.take_all_notices()[..],
            [Notice::Damaged { lines: 1, first: 2, .. }]
        ));
        profile.catch_up();
        assert!(profile.take_all_notices().is_empty());
        assert_eq!(profile.history().total.score.hands, 2);
        assert!(fs::read(&path).unwrap().starts_with(&torn));
    }
}

#[test]
fn an_unsaved_hand_still_counts_and_the_player_is_told_once() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut profile = Profile::open(not_a_folder.path().to_owned(), ProfileName::default());
    profile.remember(|settings| settings.entry = Entry::Steps);
    for _ in 0..2 {
        profile.save(record(&played(Outcome::Solved), Mode::Classic, Now::fixed()));
    }
    assert!(matches!(profile.take_all_notices()[..], [Notice::NotSaving(..)]));
    assert_eq!(profile.history().total.score.hands, 2);
}

#[test]
fn two_games_keep_each_other_s_settings() {
    let home = TempDir::new().unwrap();
    let mut one = open(&home);
    let mut other = open(&home);
    one.remember(|settings| settings.entry = Entry::Steps);
    other.remember(|settings| settings.level = Some(Level::Hard));
    let saved = open(&home).settings();
    assert_eq!((saved.entry, saved.level), (Entry::Steps, Some(Level::Hard)));
}

#[test]
fn settings_from_a_newer_release_are_left_as_they_are() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.json");
    let newer = r#"{"version":5,"entry":"voice","theme":"felt"}"#;
    fs::write(&path, newer).unwrap();
    settings_file::change(&path, record::VERSION, |saved: &mut Settings| saved.ascii = true)
        .unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_name_is_in_any_script_and_is_one_folder() {
    for name in ["小明", "Zoë O'Neil", "علی\u{200c}رضا", "a.b", "console"] {
        assert_eq!(ProfileName::new(name).unwrap().as_str(), name);
    }
    let long = "x".repeat(MAX_NAME_LENGTH + 1);
    let bad = [
        "", " ", ".", "..", "../x", "/x", "a\\b", "C:", "a\0", "\x1b[2J", "nul", "Com1.txt", "a.",
        &long,
    ];
    assert_eq!(bad.iter().filter(|name| ProfileName::new(name).is_ok()).collect_vec(), [&""; 0]);
}

#[test]
fn a_player_who_struggles_in_train_gets_smaller_cards_never_larger() {
    for seed in ["a", "b", "c"] {
        let (_, hands) = simulate(Mode::Train, -9000.0, 40, seed);
        let highest = hands.iter().map(|played| played.puzzle.hand.highest().max(6)).collect_vec();
        assert!(highest.is_sorted_by(|earlier, later| later <= earlier), "{highest:?}");
        assert!(highest[1] <= 10 && highest[5] == 6, "{highest:?}");
    }
}

#[test]
fn the_rating_grows_unsure_over_years_without_play() {
    let (history, _) = simulate(Mode::Train, 1800.0, 80, "idle");
    let deviation = |days: u64| {
        let now = Now::fixed().plus_seconds(days * 24 * HOUR);
        Stats::of(&history, now.timestamp, now.today).rating_deviation.unwrap()
    };
    // Glicko-2's own figure for a deviation near 70 and a volatility of 0.06: √(70² + 730 × 10.4²).
    assert!(deviation(0) < 90 && (270..310).contains(&deviation(730)), "{}", deviation(730));
    assert_eq!(deviation(36_500), 500);
}

#[test]
fn an_edited_history_cannot_make_train_deal_what_it_would_not() {
    let mut history = History::default();
    let now = Now::fixed();
    for cards in [&[1, 1, 1, 1][..], &[1, 2, 3, 4, 5, 6, 7], &[1, 1, 1, 24]] {
        history.add(record(
            &Played { puzzle: Puzzle::of(cards), ..played(Outcome::Wrong) },
            Mode::Classic,
            now,
        ));
    }
    let later = now.plus_seconds(HOUR);
    let setup = Setup { mode: Mode::Train, ..Setup::default() };
    let standing = history.standing(later.timestamp, later.today);
    let game = Game::new(&setup, &standing, Duration::ZERO).unwrap();
    assert_eq!(game.round().unwrap().deal.origin, Origin::Fresh);
    assert_eq!(Stats::of(&history, later.timestamp, later.today).reviews_due, 0);
}
