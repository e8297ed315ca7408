use std::fs::{self, File};

use tempfile::TempDir;

use super::*;
use crate::game::{Scoring, Who};
use crate::opponents::Strength;

fn sample_records() -> Vec<Record> {
    record::records_in(include_str!("../../../tests/data/version-1/history.jsonl"))
}

/// Returns a profile and an open file that holds the lock on its history.
fn locked(home: &TempDir) -> (Profile, File) {
    let profile = Profile::open(home.path().to_owned(), ProfileName::default());
    fs::create_dir_all(profile.journal.path().parent().unwrap()).unwrap();
    let lock = File::create(profile.journal.path()).unwrap();
    lock.lock().unwrap();
    (profile, lock)
}

#[test]
fn version_3_keeps_every_field_of_its_records() {
    let sample = include_str!("../../../tests/data/version-3/history.jsonl");
    assert!(sample.contains(r#""uncredited":true"#));
    for line in sample.lines() {
        let record = record::records_in(line).remove(0);
        assert_eq!(serde_json::to_string(&record).unwrap(), line);
    }
}

#[test]
fn version_3_keeps_its_match_and_its_unfinished_daily() {
    let home = TempDir::new().unwrap();
    let name = ProfileName::default();
    fs::create_dir_all(home.path().join("profiles/default")).unwrap();
    for (file_name, text) in [
        ("settings.json", include_str!("../../../tests/data/version-3/settings.json")),
        ("match.json", include_str!("../../../tests/data/version-3/match.json")),
    ] {
        fs::write(home.path().join("profiles/default").join(file_name), text).unwrap();
    }
    let mut profile = Profile::open(home.path().to_owned(), name);
    let daily = profile.settings().unfinished_daily.unwrap();
    assert_eq!((daily.slot.hand, daily.millis, daily.hints), (2, 1507, 1));

    let lineup = profile.last_match().unwrap();
    let keys = profile.last_claim_keys();
    let path = profile.path("match.json");
    let as_released = fs::read_to_string(&path).unwrap();
    fs::remove_file(&path).unwrap();
    profile.remember_match(&lineup, &keys);
    assert_eq!(fs::read_to_string(&path).unwrap(), as_released);
    let Lineup { entrants, scoring } = lineup;
    assert_eq!(scoring, Scoring::FirstTo { points: 7, penalty: false });
    let seats = [Who::Player("default".to_owned()), Who::Computer(Strength::Even), Who::Guest];
    assert!(entrants.iter().map(|entrant| &entrant.who).eq(&seats));
    let first = &entrants[0];
    assert_eq!((first.head_start.as_secs(), first.answer_time.as_secs()), (3, 32));
    assert_eq!(keys, ChosenKeys::from([(0, "Z".to_owned())]));
}

#[test]
fn hands_held_up_by_a_lock_count_at_once_and_are_saved_once_and_in_order() {
    let home = TempDir::new().unwrap();
    let records = sample_records();
    let (mut profile, lock) = locked(&home);
    records[..3].iter().for_each(|record| profile.save(record.clone()));
    assert_eq!(profile.history().total.score.hands, 3);
    assert!(matches!(profile.take_all_notices()[..], [Notice::Locked(_), ..]));

    drop(lock);
    records[3..].iter().for_each(|record| profile.save(record.clone()));
    assert!(profile.finish().is_empty());
    profile.catch_up();
    assert_eq!(profile.history().total.score.hands, 14);
    let lines = records.iter().map(|record| serde_json::to_string(record).unwrap() + "\n");
    assert_eq!(fs::read_to_string(profile.journal.path()).unwrap(), lines.collect::<String>());
}

#[test]
fn two_spellings_that_start_before_either_has_saved_are_one_profile() {
    let home = TempDir::new().unwrap();
    let open = |name| Profile::open(home.path().to_owned(), ProfileName::new(name).unwrap());
    let mut profiles = [open("Mia"), open("mia")];
    for profile in &mut profiles {
        profile.save(sample_records().remove(0));
    }
    assert_eq!(profiles[1].name().as_str(), "Mia");
    assert_eq!(profiles[1].history().total.score.hands, 2);
    assert_eq!(names_in(home.path()).count(), 1);
}

#[test]
fn the_last_player_is_told_of_hands_that_an_earlier_one_could_not_save() {
    let home = TempDir::new().unwrap();
    let (mut first, _lock) = locked(&home);
    first.save(sample_records().remove(0));
    let mut second = first.sibling(ProfileName::new("Mei").unwrap());
    drop(first);
    assert!(matches!(second.finish()[..], [Notice::LeftUnsaved { hands: 1, .. }]));
}
