use std::fs;

use tempfile::TempDir;

use super::*;
use crate::game::Outcome;
use crate::progress::record::json_line;
use crate::progress::tests::played;
use crate::progress::{Group, ProfileName};

struct Class {
    home: TempDir,
    host: Profile,
    group: Group,
    ledger: Ledger,
}

impl Class {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let host = Profile::open(home.path().to_owned(), ProfileName::default());
        let names = ["Ava Reed", "Ben Cole"].map(str::to_owned);
        let group = host.groups().use_list(None, "4B", &names).unwrap().group;
        let ledger = Ledger::new(&host, home.path().join("rooms/today.jsonl"));
        Self { home, host, group, ledger }
    }

    fn owner(&self, name: &str) -> Owner {
        match self.group.find(name) {
            Some(member) => Owner { name: member.name.clone(), player: Some(member.id.clone()) },
            None => Owner { name: FullName::new(name).unwrap(), player: None },
        }
    }

    fn play(&mut self, name: &str, outcome: Outcome) -> HandId {
        self.ledger.add(&self.owner(name), &played(outcome), Mode::Versus, Now::fixed())
    }

    fn give(&mut self, hands: &[HandId], name: &str) {
        self.ledger.give(hands, &self.owner(name), Now::fixed());
    }

    /// The same in the open room, in the next run, and in a list of the records.
    fn hands_of(&mut self, name: &str) -> u32 {
        let member = self.group.find(name).unwrap();
        let hands = self.ledger.history(&member.id).score().hands;
        let mut reopened = self.group.profile_of(member);
        reopened.catch_up();
        assert_eq!(reopened.history().score().hands, hands);
        let mut listed = 0;
        reopened.each_record(|record| listed += u32::from(record.outcome != Outcome::Unfinished));
        assert_eq!(listed, hands);
        assert!(reopened.take_all_notices().is_empty());
        hands
    }

    fn results(&self) -> String {
        fs::read_to_string(self.ledger.results().unwrap()).unwrap()
    }
}

#[test]
fn hands_that_are_given_away_and_back_count_once_for_their_last_owner() {
    let mut class = Class::new();
    class.play("Ava", Outcome::Solved);
    class.play("Ava", Outcome::Unfinished);
    let hands = [class.play("Ava", Outcome::Solved), class.play("Ava", Outcome::Wrong)];
    assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [3, 0]);
    let before = class.results();

    class.give(&hands, "Ben");
    class.give(&hands, "Ben");
    assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [1, 2]);
    assert_eq!(class.results().strip_prefix(&before).unwrap().lines().count(), 1);
    class.give(&hands[..1], "Ava");
    assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [2, 1]);
}

#[test]
fn a_guest_reaches_a_history_only_when_the_host_gives_them_to_a_player() {
    let mut class = Class::new();
    let hands = (0..450).map(|_| class.play("Guest", Outcome::Solved)).collect_vec();
    assert!(!class.home.path().join("pupils").exists());
    class.give(&hands, "Ben");
    class.give(&hands, "Ava");
    assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [450, 0]);
}

#[test]
fn results_that_cannot_be_created_are_all_saved_later_or_counted_at_exit() {
    for is_mended in [true, false] {
        let mut class = Class::new();
        let obstacle = class.home.path().join("rooms");
        fs::write(&obstacle, "").unwrap();
        for _ in 0..15 {
            class.play("Guest", Outcome::Solved);
        }
        assert!(matches!(class.ledger.take_notices()[..], [Notice::ResultsNotSaved(..)]));
        assert_eq!(class.ledger.results(), None);
        if is_mended {
            fs::remove_file(obstacle).unwrap();
            class.play("Guest", Outcome::Wrong);
            assert_eq!(class.results().lines().count(), 16);
            assert!(class.host.finish().is_empty());
        } else {
            assert!(matches!(class.host.finish()[..], [Notice::LeftUnsaved { hands: 15, .. }]));
        }
    }
}

#[test]
fn deleting_a_pupil_leaves_nothing_of_them_and_all_of_the_others() {
    let mut class = Class::new();
    let bens = class.play("Ava", Outcome::Solved);
    let avas = class.play("Ben", Outcome::Wrong);
    class.play("Ava", Outcome::Wrong);
    class.give(&[bens], "Ben");
    class.give(&[avas], "Ava");
    let ava = class.owner("Ava").player.unwrap();
    class.ledger.forget(&ava);
    class.group.delete_member(&ava).unwrap();

    let results = class.results();
    assert!(!results.contains("Ava") && !results.contains(&String::from(ava.clone())));
    assert_eq!(results.matches("\"cards\"").count(), 1);
    assert!(results.contains("solved") && !ava.folder(class.home.path()).exists());
    assert_eq!(class.hands_of("Ben"), 1);

    class.group.delete().unwrap();
    for folder in ["rooms", "pupils", "groups"] {
        assert_eq!(class.home.path().join(folder).read_dir().unwrap().count(), 0, "{folder}");
    }
}

#[test]
fn the_next_room_finishes_a_transfer_that_was_cut_off_at_any_write() {
    for writes_done in 0..=3 {
        let mut class = Class::new();
        let ids = [class.play("Ava", Outcome::Solved), class.play("Ava", Outcome::Wrong)];
        let ava = class.owner("Ava").player;
        let ben = class.owner("Ben").player;
        let records = class.ledger.hands().map(|(.., record)| record.clone()).collect_vec();
        let hands =
            records.iter().map(|record| MovedHand { from: ava.clone(), record: record.clone() });
        let at = Now::fixed().timestamp;
        let transfer = Transfer { at, to: ben.clone(), hands: hands.collect() };
        fs::write(class.ledger.transfer_note(), json_line(&transfer)).unwrap();
        let copies = records.into_iter().map(|record| (&ben, HistoryLine::Hand(record)));
        let writes = copies.chain([(&ava, HistoryLine::Withdrawal(Withdrawal::new(&ids, at)))]);
        for (player, line) in writes.take(writes_done) {
            class.ledger.add_to_history(player.as_ref().unwrap(), line);
        }

        class.ledger = Ledger::new(&class.host, PathBuf::new());
        assert_eq!([class.hands_of("Ava"), class.hands_of("Ben")], [0, 2]);
        assert!(!class.ledger.transfer_note().exists());
    }
}
