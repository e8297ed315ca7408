//! Simulated players, which show that guessing does not pass a unit and that knowing it does.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Dealer, Exercise, Lesson, Part, Progress, Unit};
use crate::cards::{Card, Puzzle, Random};
use crate::judge::{Verdict, judge};

const RUNS: usize = 400;

/// The patterns that a lesson shows. `K` is a card that goes into 24; other letters are any card.
fn patterns(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::TwoCards => &["a+b", "a-b"],
        Lesson::ThreeCards => &["a+b+c", "a+b-c"],
        Lesson::FourCards => &["a+b+c+d", "a+b+c-d"],
        Lesson::FindPartner => &["(a+b)*K", "(a-b)*K"],
        Lesson::BuildPartner => &["(a+b+c)*K", "(a+b-c)*K", "(a-b-c)*K", "(a*b-c)*K"],
        Lesson::BuildBoth => &["(a+b)*(c+d)", "(a+b)*(c-d)", "(a-b)*(c-d)"],
        Lesson::OneOrZero => &["K*a*(b-c)", "K*a+b-c"],
        Lesson::MultiplyAdd => &["a*b+c+d"],
        Lesson::Overshoot => &["a*b-c-d", "a*b+c-d"],
        Lesson::DivideAdjust => &["a/b+c+d", "c+d-a/b"],
        Lesson::DivideDown => &["(a*b+c)/K", "(a*b-c)/K", "(a+b)*c/K"],
        Lesson::TimesFraction => &["(a-b/c)*d", "(a+b/c)*d"],
        Lesson::OverFraction => &["a/(b-c/d)", "a/(b/c-d)"],
    }
}

/// A pattern, with the place among the sorted cards of the card for each of its letters.
type Recipe = (&'static str, Vec<usize>);

fn recipes(lesson: Lesson) -> Vec<Recipe> {
    let cards = lesson.example().0.cards().len();
    let places = (0..cards).permutations(cards).collect_vec();
    patterns(lesson).iter().copied().cartesian_product(places).collect()
}

/// `None` if the guess is wrong at a glance: `K` is no such card, or a bracket starts below 0.
fn written((pattern, places): &Recipe, puzzle: &Puzzle) -> Option<String> {
    let sorted = puzzle.hand.sorted();
    let mut cards = places.iter().map(|&place| sorted.cards()[place]);
    let mut text = String::new();
    let mut before: Option<Card> = None;
    for symbol in pattern.chars() {
        if !symbol.is_alphabetic() {
            text.push(symbol);
            continue;
        }
        let card = cards.next()?;
        let follows_bare_card = before.is_some_and(|before| {
            let start = format!("{before}-");
            text == start || text.ends_with(&format!("({start}"))
        });
        let goes_below_0 = follows_bare_card && before < Some(card) && !pattern.contains('/');
        if goes_below_0 || (symbol == 'K' && ![2, 3, 4, 6, 8].contains(&card)) {
            return None;
        }
        text += &card.to_string();
        before = Some(card);
    }
    Some(text)
}

/// Which guesses are right for each hand. The runs meet the same hands often, so it is remembered.
#[derive(Default)]
struct Guesses(HashMap<(Lesson, Puzzle), Vec<Option<bool>>>);

impl Guesses {
    /// For each recipe, whether it is right. `None` for one that the guesser would not try.
    fn results(&mut self, Exercise { puzzle, lesson, .. }: &Exercise) -> &[Option<bool>] {
        let sorted = puzzle.terms.puzzle(puzzle.hand.sorted());
        self.0.entry((*lesson, sorted)).or_insert_with(|| {
            let is_right = |guess: String| matches!(judge(puzzle, &guess), Verdict::Correct(_));
            recipes(*lesson).iter().map(|recipe| written(recipe, puzzle).map(is_right)).collect()
        })
    }

    /// Tries a pattern on cards at random.
    fn is_lucky(&mut self, exercise: &Exercise, luck: &mut Random) -> bool {
        // Here the answer can be seen: the two spare cards are equal, or are neighbours.
        if exercise.lesson == Lesson::OneOrZero {
            return has_spare_pair(&exercise.puzzle);
        }
        let results = self.results(exercise).iter().flatten().collect_vec();
        luck.pick(&results).is_some_and(|&&is_right| is_right)
    }

    /// The one recipe, such as "take the smallest card away", that is right most often.
    fn best_recipe(&mut self, lesson: Lesson) -> usize {
        let mut dealer = Dealer::new(Unit::Lesson(lesson), Random::from_seed("best"));
        let hands = std::iter::from_fn(|| dealer.deal()).take(40).collect_vec();
        let wins = |&recipe: &usize| {
            hands.iter().filter(|hand| self.results(hand)[recipe] == Some(true)).count()
        };
        (0..recipes(lesson).len()).max_by_key(wins).unwrap()
    }
}

fn has_spare_pair(puzzle: &Puzzle) -> bool {
    let is_pattern = |cards: Vec<&Card>| {
        i32::from(*cards[0]) * i32::from(*cards[1]) == 24 && cards[2].abs_diff(*cards[3]) <= 1
    };
    puzzle.cards().iter().permutations(4).any(is_pattern)
}

/// The percentage of runs that pass within `hands`. A test that is failed is taken again.
fn passes(
    unit: Unit,
    hands: usize,
    mut is_right: impl FnMut(&Exercise, &mut Random) -> bool,
) -> usize {
    let run = |seed: &usize| {
        let mut luck = Random::from_seed(&format!("luck {seed}"));
        let dealer_for = |hand| Dealer::new(unit, Random::from_seed(&format!("{seed} {hand}")));
        let mut dealer = dealer_for(0);
        let mut progress = Progress::default();
        for hand in 1..=hands {
            let exercise = dealer.deal().unwrap();
            progress.add(exercise.slot, is_right(&exercise, &mut luck));
            if exercise.slot.part != Part::Begun && progress.has_failed(unit) {
                dealer = dealer_for(hand);
            }
        }
        progress.is_passed(unit)
    };
    100 * (0..RUNS).filter(run).count() / RUNS
}

#[test]
fn a_guesser_passes_at_most_one_run_in_five() {
    let mut guesses = Guesses::default();
    let best = Lesson::ALL.iter().map(|&lesson| guesses.best_recipe(lesson)).collect_vec();
    let rates_of = |unit| {
        let at_random = passes(unit, 20, |exercise, luck| guesses.is_lucky(exercise, luck));
        let by_recipe = passes(unit, 20, |exercise, _| {
            guesses.results(exercise)[best[exercise.lesson.number() - 1]] == Some(true)
        });
        (unit, at_random, by_recipe)
    };
    let rates = Unit::all().map(rates_of).collect_vec();
    println!("{rates:?}");
    assert!(rates.iter().all(|&(_, random, recipe)| random.max(recipe) <= 20), "{rates:?}");
}

#[test]
fn a_learner_who_is_right_nine_times_in_ten_passes_within_12_hands_in_most_runs() {
    let rates =
        Unit::all().map(|unit| passes(unit, 12, |_, luck| luck.below(10) > 0)).collect_vec();
    println!("{rates:?}");
    assert!(rates.iter().all(|&rate| rate > 75), "{rates:?}");
}
