//! The payload of a code, as a run of choices. `docs/versus.md` has it as a table.
//!
//! Codes already shared depend on every constant and on the order of the fields. To change one,
//! add a version.

use itertools::Itertools;

use super::digits::{DigitReader, Writer};
use super::envelope::{Payload, Version};
use super::{Challenge, GhostHand, TENTH};
use crate::cards::{Card, Faces, Hand, HouseRules, Op, Ranks, Signs, Target, Terms};

const FACES: [Faces; 3] = [Faces::Ranked, Faces::Ten, Faces::One];
const TARGETS: usize = 9999;
const HAND_COUNTS: usize = 20;
pub(super) const SIZES: [usize; 3] = [3, 4, 5];

/// The longest time is sent first, in steps of ten seconds, so that a quick run has a short code.
const TENTHS_IN_STEP: usize = 100;
const TIME_STEPS: usize = 60;

/// A card as a hand holds it: its rank, and what it counts.
type Dealt = (Card, Card);

/// The oldest version that can hold the challenge, so that as many releases as possible read it.
fn version_for(challenge: &Challenge) -> Version {
    let has_negative_card = challenge.hands.iter().any(|ghost| ghost.hand.has_negative_card());
    let fits_a = challenge.terms.rules.is_within_standard_deck() && !has_negative_card;
    if fits_a { Version::A } else { Version::B }
}

/// How many ranks each end of a deck may be, counting 0.
fn rank_count(version: Version) -> usize {
    match version {
        Version::A => 14,
        Version::B => 26,
    }
}

/// Every card that a hand may hold. Given hands may have cards that the deck has not, and a 13
/// beside a king that counts 10.
fn cards_on_offer(version: Version, rules: HouseRules, is_from_deck: bool) -> Vec<Dealt> {
    let as_rank = |rank| (rank, rules.faces.value_of(rank));
    let mut cards: Vec<Dealt> = if is_from_deck {
        rules.deck.range().map(as_rank).collect()
    } else {
        (0..=100).map(|number| (number, number)).chain((11..=13).map(as_rank)).collect()
    };
    if version == Version::B && (rules.red_negative || !is_from_deck) {
        cards.extend(cards.clone().into_iter().map(|(rank, value)| (-rank, -value)));
    }
    cards
}

fn dealt(hand: &Hand) -> impl Iterator<Item = Dealt> {
    hand.ranks().iter().copied().zip(hand.cards().iter().copied())
}

pub(super) fn write(challenge: &Challenge) -> Payload {
    let version = version_for(challenge);
    let Challenge { terms: Terms { rules, target }, impossible, ref hands } = *challenge;
    let mut out = Writer::default();
    if out.flag(!rules.is_standard()) {
        write_rules(version, rules, &mut out);
    }
    if out.flag(target != Target::STANDARD) {
        out.choice(usize::from(target.get()) - 1, TARGETS);
    }
    out.flag(impossible);
    out.choice(hands.len() - 1, HAND_COUNTS);

    let deck = cards_on_offer(version, rules, true);
    let is_from_deck =
        hands.iter().flat_map(|ghost| dealt(&ghost.hand)).all(|card| deck.contains(&card));
    let cards = cards_on_offer(version, rules, out.flag(is_from_deck));
    let has_sizes = out.flag(hands.iter().any(|ghost| ghost.hand.cards().len() != 4));
    let longest = hands.iter().map(GhostHand::tenths).max().unwrap_or(0);
    let time_steps = longest.div_ceil(TENTHS_IN_STEP).max(1);
    out.choice(time_steps - 1, TIME_STEPS);

    for ghost in hands {
        if has_sizes {
            out.one_of(&SIZES, &ghost.hand.cards().len());
        }
        dealt(&ghost.hand).for_each(|card| out.one_of(&cards, &card));
        out.flag(ghost.solved);
        out.choice(ghost.tenths(), time_steps * TENTHS_IN_STEP + 1);
    }
    Payload { version, digits: out.into_digits() }
}

/// `None` for digits that [`write`] would not give.
pub(super) fn read(Payload { version, digits }: Payload) -> Option<Challenge> {
    let mut from = DigitReader(digits);
    let rules = if from.flag() { read_rules(version, &mut from)? } else { HouseRules::STANDARD };
    let target = match from.flag() {
        true => Target::try_from(from.choice(TARGETS) as u32 + 1).ok()?,
        false => Target::STANDARD,
    };
    let impossible = from.flag();
    let count = from.choice(HAND_COUNTS) + 1;

    let cards = cards_on_offer(version, rules, from.flag());
    let has_sizes = from.flag();
    let time_steps = from.choice(TIME_STEPS) + 1;

    let read_hand = |_| {
        let size = if has_sizes { from.one_of(&SIZES) } else { 4 };
        let dealt = (0..size).map(|_| from.one_of(&cards)).collect_vec();
        let hand = Hand::new(&dealt.iter().map(|&(rank, _)| rank.into()).collect_vec()).ok()?;
        let hand = hand.counting_faces(rules.faces, |place| dealt[place].0 != dealt[place].1);
        let solved = from.flag();
        let time = TENTH * from.choice(time_steps * TENTHS_IN_STEP + 1) as u32;
        Some(GhostHand { hand, solved, time })
    };
    let hands = (0..count).map(read_hand).collect::<Option<_>>()?;
    from.is_used_up().then_some(Challenge { terms: Terms { rules, target }, impossible, hands })
}

fn write_rules(version: Version, rules: HouseRules, out: &mut Writer) {
    for end in <[u32; 2]>::from(rules.deck) {
        out.choice(end as usize, rank_count(version));
    }
    out.one_of(&FACES, &rules.faces);
    for op in Op::ALL {
        out.flag(rules.signs.allows(op));
    }
    out.flag(rules.whole);
    if version == Version::B {
        out.flag(rules.red_negative);
    }
}

fn read_rules(version: Version, from: &mut DigitReader) -> Option<HouseRules> {
    let low = from.choice(rank_count(version)) as u32;
    let high = from.choice(rank_count(version)) as u32;
    let deck = Ranks::new(low, high)?;
    let faces = from.one_of(&FACES);
    let signs = Signs::of(Op::ALL.into_iter().filter(|_| from.flag()))?;
    let whole = from.flag();
    let red_negative = version == Version::B && from.flag();
    Some(HouseRules { deck, faces, signs, whole, red_negative })
}
