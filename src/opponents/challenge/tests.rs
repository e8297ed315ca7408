use itertools::Itertools;

use super::*;
use crate::cards::{Faces, HouseRules, Op, Preset, Random, Ranks, Signs, Target, deal};

/// These must read as they do for ever.
const PINNED: &str = "A0JGXTC4DZAVZCKDRZ4MN2BK";
const PINNED_WITH_RULES: &str = "A0PB7MSGGNQGPS63QGR39PC6AK5K";
const PINNED_SIGNED: &str = "B0MBC41N21CX0NA03RG33262N1";
const PINNED_GIVEN_SIGNED: &str = "B0A0J7T6ZJVZD0FA";

fn ghost(cards: &[i32], solved: bool, millis: u64) -> GhostHand {
    GhostHand { hand: Hand::new(cards).unwrap(), solved, time: Duration::from_millis(millis) }
}

fn standard(hands: Vec<GhostHand>) -> Option<Challenge> {
    Challenge::new(Terms::STANDARD, false, hands)
}

fn pinned() -> Challenge {
    let hands = vec![
        ghost(&[6, 10, 3, 2], true, 9_400),
        ghost(&[8, 3, 8, 3], false, 61_000),
        ghost(&[13, 1, 12, 11], true, 23_700),
    ];
    standard(hands).unwrap()
}

fn random_challenge(random: &mut Random, is_any_deck: bool) -> Challenge {
    let highest = if is_any_deck { 25 } else { 13 };
    let low = random.below(highest) as u32;
    let rules = HouseRules {
        deck: Ranks::new(low, low + 1 + random.below(highest - low as usize) as u32).unwrap(),
        faces: *random.pick(&[Faces::Ranked, Faces::Ten, Faces::One]).unwrap(),
        signs: Signs::of(Op::ALL.into_iter().filter(|_| random.below(2) == 0))
            .unwrap_or(Signs::ALL),
        whole: random.below(2) == 0,
        red_negative: is_any_deck && random.below(2) == 0,
    };
    let is_dealt = random.below(2) == 0;
    let longest = 1 + random.below(900_000);
    let hands = (0..=random.below(20)).map(|_| {
        let size = 3 + random.below(3);
        let lowest = if is_any_deck { -100 } else { 0 };
        let numbers =
            (0..size).map(|_| lowest + random.below((101 - lowest) as usize) as i32).collect_vec();
        let given =
            Hand::new(&numbers).unwrap().counting_faces(rules.faces, |place| place % 2 == 0);
        let hand = if is_dealt { deal(size, rules, random).unwrap() } else { given };
        GhostHand {
            hand,
            solved: random.below(2) == 0,
            time: Duration::from_millis(random.below(longest) as u64),
        }
    });
    let hands = hands.collect();
    Challenge::new(
        Terms { rules, target: Target::try_from(1 + random.below(9999) as u32).unwrap() },
        true,
        hands,
    )
    .unwrap()
}

#[test]
fn released_codes_keep_their_meaning() {
    let rules = HouseRules { faces: Faces::Ten, ..Preset::Junior.rules() };
    let mut hands = vec![ghost(&[13, 13, 0], true, 600_000), ghost(&[100, 1, 2, 3, 4], false, 0)];
    hands[0].hand = hands[0].hand.clone().counting_faces(rules.faces, |place| place == 0);
    let with_rules = Challenge::new(Terms { rules, target: Target::TEN }, true, hands).unwrap();
    assert_eq!([pinned().code(), with_rules.code()], [PINNED, PINNED_WITH_RULES]);
    assert_eq!(Challenge::from_code(PINNED), Ok(pinned()));
    assert_eq!(Challenge::from_code(PINNED_WITH_RULES), Ok(with_rules));
}

#[test]
fn released_codes_of_version_b_keep_their_meaning() {
    let rules =
        HouseRules { deck: Ranks::new(1, 24).unwrap(), red_negative: true, ..HouseRules::STANDARD };
    let hands = vec![ghost(&[3, 4, -6, 10], true, 9_400), ghost(&[-24, 2, -13, 14], false, 61_000)];
    let dealt = Challenge::new(Terms { rules, ..Terms::STANDARD }, true, hands).unwrap();
    let given = standard(vec![ghost(&[-100, -76, 1], true, 23_700)]).unwrap();
    assert_eq!([dealt.code(), given.code()], [PINNED_SIGNED, PINNED_GIVEN_SIGNED]);
    assert_eq!(Challenge::from_code(&format!("Beat this: {PINNED_SIGNED}!")), Ok(dealt));
    assert_eq!(Challenge::from_code(PINNED_GIVEN_SIGNED), Ok(given));
    assert_eq!(Challenge::from_code(&PINNED_SIGNED[..9]), Err(CodeError::Cut));
}

#[test]
fn any_challenge_reads_back_from_a_code_that_needs_no_quotes() {
    let mut random = Random::from_seed("codes");
    for is_any_deck in [false, true].repeat(250) {
        let challenge = random_challenge(&mut random, is_any_deck);
        let code = challenge.code();
        assert!(code.starts_with('A') || is_any_deck, "{code}");
        assert!(code.chars().all(|c| c.is_ascii_alphanumeric()), "{code}");
        assert_eq!(Challenge::from_code(&code), Ok(challenge));
    }
}

#[test]
fn a_code_is_short() {
    let length =
        |count| standard(vec![ghost(&[13, 12, 11, 1], true, 60_000); count]).unwrap().code().len();
    assert_eq!([1, 5, 10, 20].map(length), [15, 35, 60, 110]);
}

#[test]
fn a_code_survives_a_chat() {
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    let (head, tail) = PINNED.split_at(9);
    for text in [
        PINNED.to_lowercase(),
        PINNED.chars().map(wide).collect(),
        PINNED.replace('0', "O").replace('1', "l"),
        format!(" {head}\r\n\u{200b} {tail}\n"),
        format!("“{head}-{tail}”。"),
        format!("make24 --challenge {PINNED}"),
        format!("来挑战吧：`make24.exe —challenge={PINNED}` 加油！"),
        format!("A challenge for you! $ make24 --chall\nenge '{PINNED}' good luck"),
        format!("Try this: {PINNED}"),
        format!("A1 work! I got 3/3 at make24 and beat Amy. {head} {tail}, can you?"),
        format!("挑战码{PINNED}快来"),
        format!("{PINNED} goes after --challenge"),
    ] {
        assert_eq!(Challenge::from_code(&text), Ok(pinned()), "{text}");
    }
}

#[test]
fn every_slip_of_one_character_is_called_mistyped() {
    let code = PINNED.chars().collect_vec();
    let read = |symbols: Vec<char>| Challenge::from_code(&String::from_iter(symbols));
    for at in 0..code.len() {
        for symbol in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ码".chars().filter(|&c| c != code[at]) {
            let mut mistyped = code.clone();
            mistyped[at] = symbol;
            assert_eq!(read(mistyped), Err(CodeError::Mistyped), "{symbol} at {at}");
        }
        if code.get(at + 1).is_some_and(|&next| next != code[at]) {
            let mut swapped = code.clone();
            swapped.swap(at, at + 1);
            assert!(read(swapped).is_err(), "{at}");
        }
    }
}

#[test]
fn each_other_fault_has_its_own_error() {
    for end in 1..PINNED.len() {
        assert_eq!(Challenge::from_code(&PINNED[..end]), Err(CodeError::Cut), "{end}");
    }
    assert_eq!(Challenge::from_code("make24 --challenge "), Err(CodeError::Empty));
    let cut_in_a_message = format!("Try this: {}", &PINNED[..20]);
    assert_eq!(Challenge::from_code(&cut_in_a_message), Err(CodeError::Cut));
    assert_eq!(Challenge::from_code("hello"), Err(CodeError::Mistyped));
    let newer = envelope::seal(envelope::Version::B as usize + 1, &[1, 2, 3]);
    assert_eq!(Challenge::from_code(&newer), Err(CodeError::Newer));
    assert_eq!(Challenge::from_code(&format!("Try this: {newer}")), Err(CodeError::Newer));
    let unfair = Challenge { terms: Preset::School.terms(), ..pinned() };
    assert_eq!(Challenge::from_code(&unfair.code()), Err(CodeError::Unsolvable));
    assert!(Challenge::from_code(&Challenge { impossible: true, ..unfair }.code()).is_ok());
}

#[test]
fn a_run_outside_the_limits_makes_no_challenge() {
    let hand = || ghost(&[1, 2, 3, 4], true, 3_600_050);
    assert_eq!(standard(vec![hand()]).unwrap().hands()[0].time, Challenge::LONGEST_TIME);
    for hands in [
        vec![],
        vec![hand(); 21],
        vec![ghost(&[4, 6], true, 0)],
        vec![ghost(&[1, 1, 1, 1, 4, 6], true, 0)],
        vec![ghost(&[1, 1, 1, 1], false, 0)],
    ] {
        assert_eq!(standard(hands), None);
    }
}

#[test]
fn any_payload_is_refused_or_reads_back() {
    let mut random = Random::from_seed("payloads");
    let mut accepted = 0;
    for _ in 0..1000 {
        let bytes = (0..random.below(60)).map(|_| random.below(256) as u8).collect_vec();
        if let Ok(challenge) = Challenge::from_code(&Challenge::sealed(&bytes)) {
            assert_eq!(Challenge::from_code(&challenge.code()), Ok(challenge));
            accepted += 1;
        }
    }
    assert!((1..1000).contains(&accepted));
}
