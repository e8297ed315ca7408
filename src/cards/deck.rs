//! A real deck: four suits of each rank that the house rules leave in it.

use itertools::Itertools;

use super::house_rules::KING;
use super::{Card, Hand, HouseRules, Puzzle, Random};
use crate::order::Ordered;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub fn pip(self) -> &'static str {
        ["♠", "♥", "♣", "♦"][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// The letter in the corner of an ace or a face card, by rank.
pub(crate) const LETTERS: [(Card, &str); 4] = [(1, "A"), (11, "J"), (12, "Q"), (13, "K")];

pub(crate) fn rank_letter(rank: Card) -> Option<&'static str> {
    LETTERS.iter().find_map(|&(of, letter)| (of == rank).then_some(letter))
}

const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// The suit of each card, which is `None` above 13. Suits are not stored but derived from the hand,
/// and cards of one rank get different ones.
pub(crate) fn suits_for(puzzle: &Puzzle) -> Vec<Option<Suit>> {
    let ranks = puzzle.hand.ranks();
    let total: usize = ranks.iter().map(|rank| usize::from(rank.unsigned_abs())).sum();
    let suit = |(place, rank): (usize, &Card)| {
        let first = ranks.iter().position(|other| other == rank).unwrap_or(place);
        let twins_before = ranks[..place].iter().filter(|&other| other == rank).count();
        nth_suit(puzzle, *rank, total + first + twins_before)
    };
    ranks.iter().enumerate().map(suit).collect()
}

/// The suits of a hand that comes from the same pack as the `earlier` ones, so no card repeats.
pub(crate) fn suits_after<'a>(
    earlier: impl Iterator<Item = &'a Hand>,
    puzzle: &Puzzle,
) -> Vec<Option<Suit>> {
    let mut dealt = earlier.flat_map(Hand::ranks).copied().counts();
    let suit = |&rank: &Card| {
        let twins = dealt.entry(rank).or_default();
        *twins += 1;
        nth_suit(puzzle, rank, usize::from(rank.unsigned_abs()) + *twins)
    };
    puzzle.hand.ranks().iter().map(suit).collect()
}

/// Counts round the suits that a card may have. Wherever cards can be negative, red means negative.
fn nth_suit(puzzle: &Puzzle, rank: Card, n: usize) -> Option<Suit> {
    let colour_is_sign = puzzle.terms.rules.red_negative || puzzle.hand.has_negative_card();
    let fits = |suit: &Suit| !colour_is_sign || rank == 0 || suit.is_red() == (rank < 0);
    SUITS.into_iter().filter(fits).cycle().nth(n).filter(|_| rank.abs() <= KING)
}

/// The rank of every card in the deck, negative for a card that counts so.
pub(crate) fn whole_pack(rules: HouseRules) -> Vec<Card> {
    let signed =
        |rank: Card, suit: Suit| if rules.red_negative && suit.is_red() { -rank } else { rank };
    rules.deck.range().flat_map(|rank| SUITS.map(|suit| signed(rank, suit))).collect()
}

/// Deals `size` cards from a full deck. `None` if it has too few.
pub(crate) fn deal(size: usize, rules: HouseRules, random: &mut Random) -> Option<Hand> {
    hand_of(&random.draw(whole_pack(rules), size), rules).filter(|hand| hand.cards().len() == size)
}

/// Each hand of `size` cards that one deck can deal, in rising order of rank. Hands with the same
/// values, such as `10 Q` and `10 K` when faces count 10, are listed once.
pub(crate) fn every_hand(size: usize, rules: HouseRules) -> impl Iterator<Item = Hand> {
    let copies = whole_pack(rules).into_iter().counts();
    let rank_sets = copies.keys().copied().ordered().combinations_with_replacement(size);
    rank_sets
        .filter(move |ranks| {
            ranks.iter().dedup_with_count().all(|(count, rank)| count <= copies[rank])
        })
        .filter_map(move |ranks| hand_of(&ranks, rules))
        .unique_by(Hand::sorted)
}

/// The most hands that are solved to learn what a deck can deal. Four cards from 0 to 25, or from
/// −13 to 13, are within it; five from −25 to 25 are three million, and would take minutes.
const MOST_SURVEYED: usize = 30_000;

/// Whether the deck has too many hands of `size` cards to solve them all.
pub(crate) fn is_surveyed_by_sample(size: usize, rules: HouseRules) -> bool {
    let ranks = whole_pack(rules).into_iter().unique().count();
    // The ways to choose `size` ranks with repeats, which is at least the number of hands.
    (0..size).fold(1, |ways, chosen| ways * (ranks + chosen) / (chosen + 1)) > MOST_SURVEYED
}

/// [`every_hand`], or a fixed sample of deals if [`is_surveyed_by_sample`].
pub(crate) fn survey(size: usize, rules: HouseRules) -> Box<dyn Iterator<Item = Hand> + Send> {
    if !is_surveyed_by_sample(size, rules) {
        return Box::new(every_hand(size, rules));
    }
    let mut random = Random::from_seed("survey");
    Box::new((0..MOST_SURVEYED).filter_map(move |_| deal(size, rules, &mut random)))
}

pub(crate) fn hand_of(ranks: &[Card], rules: HouseRules) -> Option<Hand> {
    let numbers = ranks.iter().copied().map(i32::from).collect_vec();
    Some(Hand::new(&numbers).ok()?.counting_faces(rules.faces, |_| true))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Faces, Preset, Ranks};

    const STANDARD: HouseRules = HouseRules::STANDARD;

    #[test]
    fn a_deck_has_no_five_of_a_kind() {
        assert_eq!(every_hand(4, STANDARD).count(), 1820);
        assert_eq!(every_hand(5, STANDARD).count(), 6188 - 13);
        let sixes = HouseRules { deck: Ranks::new(6, 6).unwrap(), ..STANDARD };
        assert_eq!(deal(5, sixes, &mut Random::from_seed("")), None);
    }

    #[test]
    fn house_rules_narrow_the_deck() {
        assert_eq!(every_hand(4, Preset::School.rules()).count(), 715);
        assert_eq!(every_hand(4, HouseRules { faces: Faces::Ten, ..STANDARD }).count(), 715);
        let faces = HouseRules { deck: Ranks::new(13, 13).unwrap(), faces: Faces::One, ..STANDARD };
        let kings = deal(4, faces, &mut Random::from_seed("")).unwrap();
        assert_eq!((kings.cards(), kings.ranks()), (&[1; 4][..], &[13; 4][..]));
    }

    #[test]
    fn no_card_lies_on_the_table_twice() {
        let mut random = Random::from_seed("suits");
        for _ in 0..2000 {
            let hand = deal(5, STANDARD, &mut random).unwrap();
            let suits = suits_for(&Puzzle::standard(hand.clone()))
                .into_iter()
                .map(|suit| suit.unwrap() as u8);
            assert!(hand.cards().iter().zip(suits).all_unique(), "{hand}");
        }
    }

    #[test]
    fn half_of_a_red_negative_deck_is_negative_and_just_those_cards_are_red() {
        let rules = HouseRules { red_negative: true, deck: Ranks::new(1, 25).unwrap(), ..STANDARD };
        let pack = whole_pack(rules);
        assert_eq!([pack.len(), pack.iter().filter(|&&rank| rank < 0).count()], [100, 50]);
        let mut random = Random::from_seed("red");
        for _ in 0..500 {
            let puzzle = Puzzle::standard(deal(5, rules, &mut random).unwrap()).under(rules);
            let cards = puzzle.cards().iter().zip(suits_for(&puzzle)).collect_vec();
            for &(&card, suit) in &cards {
                assert_eq!(suit.map(Suit::is_red), (card.abs() <= 13).then_some(card < 0));
            }
            assert!(
                cards.iter().filter_map(|&(card, suit)| Some((card, suit? as u8))).all_unique()
            );
        }
    }

    #[test]
    fn pairs_are_as_common_as_in_a_real_deck() {
        let mut random = Random::from_seed("pairs");
        let mut is_pair = || deal(2, STANDARD, &mut random).unwrap().cards().iter().all_equal();
        // One in 17 from a deck; ranks drawn independently would give 1,308.
        assert!((900..1100).contains(&(0..17_000).filter(|_| is_pair()).count()));
    }
}
