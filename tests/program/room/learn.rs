//! The course on a device.

use std::fs;

use super::*;

const LEARN: &str = "--mode learn --names home.txt";

fn home_with_a_family() -> Home {
    let home = Home::new();
    fs::write(home.path().join("home.txt"), "Mia\nLeo\n").unwrap();
    home
}

/// A hand of the first lesson is its two cards added, or the smaller taken from the larger.
fn sum_for(page: &Value) -> String {
    let mut cards: Vec<u64> = serde_json::from_value(page["cards"].clone()).unwrap();
    cards.sort_unstable();
    let sign = if page["target"] == cards[0] + cards[1] { '+' } else { '-' };
    format!("{}{sign}{}", cards[1], cards[0])
}

impl Phone {
    /// Sends `next` as the shortest guest would, with no `hand`.
    fn goes_on(&mut self) -> Value {
        let number = self.view["seat"]["moves"].as_u64().unwrap() + 1;
        self.ask(json!({"ask": "move", "move": "next", "number": number})).clone()
    }

    fn solves_sums(&mut self, hands: usize) {
        for _ in 0..hands {
            let page = (0..3).map(|_| self.goes_on()).find(|page| page["scene"] == "play").unwrap();
            assert_eq!(self.answers(&sum_for(&page)), "good");
        }
    }
}

#[test]
fn with_no_key_pressed_a_child_passes_a_lesson_over_two_evenings_and_has_it_at_the_keyboard() {
    let home = home_with_a_family();
    let (monday, room) = host(&home, LEARN);
    let mut mia = room.phone("Mia");
    assert_eq!(mia.view["page"]["message"], "1. Two cards.");
    let example = mia.goes_on();
    assert_eq!(example["frames"].as_array().unwrap().len(), 2);
    mia.solves_sums(4);
    assert!(mia.view["clock"].is_null());
    drop(monday);

    let (mut tuesday, room) = host(&home, "--group home");
    let mut mia = room.phone("Mia");
    assert_eq!(mia.view["page"]["stars"], json!([3, 6]));
    assert_eq!(room.phone("Leo").view["page"]["stars"], json!([0, 6]));
    mia.solves_sums(4);
    tuesday.hears("Mia passed 1. Two cards.");
    assert_eq!(mia.goes_on()["is_prize"], true);
    assert_eq!(mia.goes_on()["message"], "2. Three cards make 10.");
    assert_eq!(home.run("stats --json --profile home/Mia", "").json()[0]["lessons_passed"], 1);
    home.run("--mode learn --profile home/Mia", "").says(&["2. Three cards make 10"]);
}

#[test]
fn stars_that_were_won_under_the_wrong_name_follow_their_hands() {
    let home = home_with_a_family();
    let (mut host, room) = host(&home, LEARN);
    let mut leo = room.phone("Mia");
    leo.solves_sums(3);
    host.say("give 1 2").hears("Gave 3 hands");
    let page = leo.ask(json!({"ask": "look"}));
    assert_eq!(json!([page["name"], page["stars"]]), json!(["Leo", [2, 6]]));
    assert_eq!(room.phone("Mia").view["page"]["stars"], json!([0, 6]));
}

#[test]
fn the_plain_guest_is_told_the_example_and_what_to_type() {
    let home = Home::new();
    let (_host, room) = host(&home, "--mode learn");
    let mut guest = room.join(&home, "Mia");
    guest.hears("Show me: type next.");
    guest.say("next").hears("makes");
    guest.say("1+1").hears("My turn: type next.");
    guest.say("继续").hears("☆");
    guest.hears("Add, or take away?");
    guest.say("skip").hears("Next: type next.");
}

#[test]
fn flags_of_a_game_are_refused() {
    for flag in ["--level easy", "--rules junior", "--count 5", "--seconds 30", "--name Dad"] {
        let args = format!("host --plain --listen 127.0.0.1 --port 0 --mode learn {flag}");
        let ran = Home::new().run(&args, "");
        assert!(ran.status == 2 && ran.err.contains("--mode learn"), "{flag}: {}", ran.err);
    }
}
