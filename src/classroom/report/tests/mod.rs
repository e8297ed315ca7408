mod six_lessons;

use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::cards::{Hand, Puzzle};
use crate::clock::Now;
use crate::game::{Mode, Origin, Outcome, Played, SavedPitch};
use crate::names::FullName;
use crate::progress::{Group, Ledger, Mastery, Owner, Profile, ProfileName, RoomSettings};
use crate::text::Wording;

const ENGLISH: Wording = Wording { lang: Lang::En, ascii: false };

/// A saved group, and the ledger of its room.
struct School {
    _home: TempDir,
    group: Group,
    ledger: Ledger,
    now: Now,
}

impl School {
    fn new(names: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let host = Profile::open(home.path().to_owned(), ProfileName::default());
        let names = names.iter().map(ToString::to_string).collect_vec();
        let group = host.groups().use_list(None, "4B", &names).unwrap().group;
        let ledger = Ledger::new(&host, home.path().join("results.jsonl"));
        Self { _home: home, group, ledger, now: Now::fixed() }
    }

    fn next_week(&mut self) {
        self.now = self.now.plus_seconds(7 * 24 * 3600);
    }

    fn save(&mut self, name: &str, played: &Played) {
        let owner = match self.group.find(name) {
            Some(member) => Owner { name: member.name.clone(), player: Some(member.id.clone()) },
            None => Owner { name: FullName::new(name).unwrap(), player: None },
        };
        self.ledger.add(&owner, played, Mode::Versus, self.now);
    }

    /// Hands of Own pace from `lesson`, after which the game deals from `next`.
    fn play(&mut self, name: &str, lesson: usize, next: usize, results: &str) {
        for result in results.chars() {
            let pitch = Some(SavedPitch { lesson, next, pitch_millis: 1000, placing: false });
            self.save(name, &Played { pitch, ..played([1, 2, 3, 4], result) });
        }
    }

    fn report(&self, period: Period) -> GroupReport {
        GroupReport::new(&Markbook::of_room(Some(&self.group), &self.ledger), period)
    }

    fn today(&self) -> GroupReport {
        self.report(Period::Day(self.now.today))
    }
}

/// `+` unaided, `m` after a miss, `h` with a hint, `x` wrong, `-` passed, `u` unfinished.
fn played(cards: [i32; 4], result: char) -> Played {
    Played {
        puzzle: Puzzle::standard(Hand::new(&cards).unwrap()),
        origin: Origin::Fresh,
        outcome: match result {
            'x' => Outcome::Wrong,
            '-' => Outcome::Skipped,
            'u' => Outcome::Unfinished,
            _ => Outcome::Solved,
        },
        answer: (result == 'x').then(|| "1+2+3+4<b>".to_owned()),
        time: std::time::Duration::from_secs(10),
        misses: "mx".contains(result).into(),
        hints: (result == 'h').into(),
        level: None,
        strength: None,
        technique: None,
        finds: None,
        lesson: None,
        pitch: None,
    }
}

fn lessons(report: &GroupReport) -> Vec<Option<usize>> {
    report.pupils.iter().map(|pupil| pupil.place.lesson.map(Lesson::number)).collect()
}

#[test]
fn a_lesson_is_secure_by_its_latest_hands_and_blank_with_too_few() {
    let mut school = School::new(&["Ava"]);
    school.play("Ava", 1, 2, "xxxxx++++++++");
    school.play("Ava", 2, 3, "++uu");
    school.play("Ava", 3, 4, "+++m");
    school.play("Ava", 4, 4, "++++h");
    use Mastery::*;
    let expected = [Secure, TooFewHands, Working, Secure, NotReached];
    assert_eq!(school.today().pupils[0].place.mastery[..5], expected);
}

#[test]
fn quick_solves_after_wrong_tries_do_not_raise_a_pupil_but_one_bad_lesson_long_ago_is_no_anchor() {
    let mut school = School::new(&["Guesser", "Late starter", "Quick"]);
    school.play("Guesser", 1, 2, "+m+m");
    school.play("Guesser", 2, 3, "mm+m");
    school.play("Guesser", 3, 4, "m+");
    school.play("Late starter", 1, 2, "xxx+");
    school.play("Late starter", 2, 3, "+++m");
    for (lesson, next) in [(1, 2), (2, 4), (4, 10)] {
        school.play("Quick", lesson, next, "+");
    }
    assert_eq!(lessons(&school.today()), [Some(1), Some(3), Some(10)]);
}

#[test]
fn one_slow_hand_does_not_put_a_pupil_below_what_is_secure() {
    let mut school = School::new(&["Ava", "Ben"]);
    for name in ["Ava", "Ben"] {
        school.play(name, 5, 6, "++++");
        school.play(name, 6, 7, "++++");
    }
    school.play("Ava", 7, 4, "-");
    school.play("Ben", 6, 4, "-");
    assert_eq!(lessons(&school.today()), [Some(7), Some(6)]);
}

#[test]
fn a_days_report_stays_as_it_was_and_an_unfinished_hand_is_presence_but_no_miss() {
    let mut school = School::new(&["Ava Patel", "Ben Cole", "Cy Dunn"]);
    school.play("Ava", 1, 2, "++++u");
    school.play("Ben", 1, 1, "u");
    let first_day = Period::Day(school.now.today);
    let text = school.report(first_day).text(ENGLISH, 100);
    assert!(text.starts_with("4B · Sunday 1 March 2026 · 2 of 3 played\n"), "{text}");
    assert!(text.contains("Absent\nCy\n") && text.contains(" 4/4") && text.contains(" 0/0"));

    school.next_week();
    school.play("Ava", 5, 5, "++h");
    assert_eq!(school.report(first_day).text(ENGLISH, 100), text);
    let all = school.report(Period::All).text(ENGLISH, 100);
    let ava = all.lines().find(|line| line.starts_with("Ava Patel")).unwrap();
    assert!(ava.split_whitespace().join(" ").ends_with("2 → 5 2/2 6/7"), "{all}");
    assert!(all.contains("Absent on 8 March\nBen, Cy\n"), "{all}");
}

#[test]
fn a_pupil_who_joins_later_was_not_absent_before() {
    let mut school = School::new(&["Ava", "Ben"]);
    school.play("Ava", 1, 2, "++++");
    school.group.remember(RoomSettings::default(), school.now.today).unwrap();
    school.group.add("Cy").unwrap();
    school.play("Cy", 1, 1, "+");
    let first_day = Period::Day(school.now.today);
    let text = school.report(first_day).text(ENGLISH, 100);
    assert!(text.contains("2 of 3 played"), "{text}");

    school.group.update(&["Di", "Ava", "Ben", "Cy"].map(String::from)).unwrap();
    school.group.add("Ed").unwrap();
    assert_eq!(school.report(first_day).text(ENGLISH, 100), text);
    assert!(school.report(Period::All).text(ENGLISH, 100).contains("Absent\nBen\n"));

    school.next_week();
    school.play("Di", 1, 1, "+");
    let all = school.report(Period::All);
    let days = all.pupils.iter().map(PupilReport::days_cell).join(" ");
    assert_eq!(days, "1/1 1/2 0/2 1/2 0/1");
    assert_eq!(all.absent().map(|pupil| &pupil.name).join(" "), "Ava Ben Cy Ed");
}

#[test]
fn nobody_is_grouped_above_their_lesson_and_there_are_three_groups_at_most() {
    let places = [("A", 1), ("B", 2), ("C", 5), ("D", 5), ("E", 6), ("F", 11), ("G", 13)];
    let mut school = School::new(&places.map(|(name, _)| name));
    for (name, lesson) in places {
        school.play(name, lesson, lesson, "+++");
    }
    let report = school.today();
    let groups = report
        .next
        .iter()
        .map(|it| (it.lesson.number(), it.pupils.iter().map(|(name, _)| name).join("")));
    assert_eq!(
        groups.collect_vec(),
        [(1, "AB"), (5, "CDE"), (11, "FG")].map(|(n, s)| (n, s.into()))
    );
}

#[test]
fn the_next_sheets_name_their_pupils_only_in_the_keys() {
    let mut school = School::new(&["Ava", "Ben", "Cy"]);
    for (name, lesson) in [("Ava", 1), ("Ben", 2), ("Cy", 1)] {
        school.play(name, lesson, lesson, "+++");
    }
    let html = school.today().next_sheets("a", ENGLISH).unwrap();
    let (sheets, keys) = html.split_once("<section class=\"key\">").unwrap();
    assert!(
        sheets.contains("Lesson 1: ") && sheets.contains("Lesson 2: ") && !sheets.contains("Ava")
    );
    assert!(keys.contains("2 copies, for Ava, Cy") && keys.contains("1 copy, for Ben"));
}

#[test]
fn ticks_and_hardest_hands_are_shown_only_where_all_had_the_same_hands() {
    let mut school = School::new(&["Ava"]);
    for (name, results) in [("Ava", ['+', 'x']), ("Gran", ['h', '-'])] {
        school.save(name, &played([1, 2, 3, 4], results[0]));
        school.save(name, &played([3, 3, 8, 8], results[1]));
    }
    let text = school.today().text(ENGLISH, 100);
    assert!(text.contains("Hardest hands\n2. 3 3 8 8   0 of 2 unaided\n8÷(3−8÷3)\n"), "{text}");
    assert!(text.contains("Ava   ✓ ✗") && text.contains("Gran  ? −"), "{text}");

    school.next_week();
    school.play("Ava", 1, 1, "+x");
    school.play("Gran", 1, 1, "+x");
    let text = school.today().text(ENGLISH, 100);
    assert!(!text.contains("Hardest") && !text.contains('✓'), "{text}");
}

#[test]
fn a_pupils_page_names_nobody_else_and_what_was_typed_stays_text() {
    let mut school = School::new(&["<i>Ava & Co", "Ben Cole", "Cy Dunn"]);
    school.play("<i>Ava & Co", 3, 3, "+x");
    school.play("Ben", 1, 1, "hhh");
    let html = school.today().html(ReportPages::ClassAndPupils, ENGLISH);
    let [class, ava, ben] = html.split("<section class=\"pupil\">").collect_array().unwrap();
    assert!(class.contains("A hint on every hand") && class.contains("Cy Dunn"));
    assert!(ava.contains("&lt;i&gt;Ava &amp; Co") && ava.contains("<q>1+2+3+4&lt;b&gt;</q>"));
    assert!(!ava.contains("Ben") && !ben.contains("Ava") && ben.contains("1 March 2026"));
}

#[test]
fn every_line_fits_its_width_in_both_languages() {
    let mut school = School::new(&["Maximiliana Featherstonehaugh-Cholmondeley", "王小明"]);
    for lesson in [1, 12] {
        school.play("王小明", lesson, lesson, "hhh++++++++");
        school.next_week();
    }
    for (lang, width) in [Lang::En, Lang::Zh].into_iter().cartesian_product(36..100) {
        for line in school.report(Period::All).lines(Wording { lang, ascii: false }, width) {
            assert!(line.iter().map(|(_, text)| text.width()).sum::<usize>() <= width.into());
        }
    }
}
