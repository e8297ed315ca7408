use itertools::Itertools;
use proptest::prelude::*;

use super::*;

fn shown(names: &[&str]) -> Vec<String> {
    let full = names.iter().map(|name| FullName::new(name).unwrap()).collect_vec();
    let people = full.iter().map(|name| (name, None)).collect_vec();
    shown_names(&people).iter().map(|shown| shown.name.to_string()).collect()
}

#[test]
fn a_name_is_the_same_however_it_is_typed() {
    for (one, other) in [
        ("Mia", " MIA. "),
        ("Ｍｉａ", "mia"),
        ("王芳", "王　芳"),
        ("王加一", "王 加 一"),
        ("O'Neil", "o’neil"),
        ("Mary-Jane", "Mary Jane"),
        ("Ava (3B)", "ava（3b）"),
        ("ÉLISE", "élise\u{200b}"),
        ("Élise Nguyễn", "e\u{301}lise Nguye\u{302}\u{303}n"),
        ("민", "\u{1106}\u{1175}\u{11ab}"),
    ] {
        assert!(is_same_name(one, other), "{one} {other}");
    }
    for (one, other) in [
        ("Jo Anne", "Joanne"),
        ("Zoë", "Zoe"),
        ("Li Wei", "Wei Li"),
        ("🐱", "🐶"),
        ("!", "!!"),
        ("Zo?", "Zo"),
    ] {
        assert!(!is_same_name(one, other), "{one} {other}");
    }
}

#[test]
fn a_full_name_matches_with_its_family_name_first_only_after_a_comma() {
    let name = FullName::new("Reed, Ava").unwrap();
    assert!(name.matches("ava reed") && name.matches("Reed Ava"));
    assert!(!FullName::new("Ava Reed").unwrap().matches("Reed Ava"));
}

#[test]
fn each_is_shown_by_the_shortest_name_that_tells_them_apart() {
    assert_eq!(shown(&["Ava Patel", "Sam Lee", "Cole, Sam"]), ["Ava", "Sam L.", "Sam C."]);
    assert_eq!(shown(&["Sam", "Sam Lee", "Sam Leeson"]), ["Sam", "Sam Lee", "Sam Lees."]);
    assert_eq!(
        shown(&["Alexandra Richardson-Smith", "Alexandra Richardson-Jones"]),
        ["Alexandra R. S.", "Alexandra R. J."]
    );
    assert_eq!(shown(&["王 芳", "欧阳，娜娜", "Mrs Smith"]), ["王芳", "欧阳娜娜", "Mrs Smith"]);
    assert_eq!(shown(&["Team 1", "Team 12", "Joe King, Jr."]), ["Team 1", "Team 12", "Joe"]);
}

#[test]
fn no_email_or_number_is_shown() {
    let namesakes = ["Ava Reed (a1@example.org)", "Ava Reed (20260412)"];
    assert_eq!(shown(&namesakes), ["Ava R.", "Ava R. 2"]);
    assert_eq!(
        shown(&["20260412 Ben Cole", "cy.dunn9@example.org", "王芳2026041", "s20260413"]),
        ["Ben", "cy", "王芳", "#4"]
    );
}

#[test]
fn a_chosen_name_is_kept_and_others_make_way() {
    let full = ["Ava Reed", "Ava Reed (2)", "Evie Cole"].map(|name| FullName::new(name).unwrap());
    let chosen = SeatName::new("Evie").unwrap();
    let shown = shown_names(&[(&full[0], None), (&full[1], Some(&chosen)), (&full[2], None)]);
    assert!(shown.iter().map(|shown| shown.name.as_str()).eq(["Ava", "Evie", "Evie C."]));
    assert!(shown.iter().all(|shown| !shown.is_namesake));
}

proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn no_two_are_ever_shown_alike(texts in prop::collection::vec("[ab12 ,.()@王-]{1,30}", 1..12)) {
        let full = texts.iter().filter_map(|text| FullName::new(text).ok()).collect_vec();
        let shown = shown_names(&full.iter().map(|name| (name, None)).collect_vec());
        prop_assert_eq!(shown.len(), full.len());
        prop_assert!(shown.iter().map(|shown| name_key(shown.name.as_str())).all_unique());
    }
}
