//! Own pace: each seat gets hands that take it about [`AIM`], whatever its skill.
//!
//! A seat's [`Pitch`] is the difficulty that it should get next, as the seconds that a practised
//! player would take. It picks a lesson of the course as the rung, and a hand within that lesson.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use crate::cards::{HouseRules, Op, Puzzle, Random, Signs};
use crate::course::{Dealer, Lesson, Unit};
use crate::game::{Deal, Origin, Played};
use crate::opponents::estimate;
use crate::solver::solve;

/// The mean time for each solve that the pitch steers toward, counting the hands passed between.
const AIM: f64 = 30.0;
/// How much ln(pitch) moves for a hand that was a whole [`AIM`] quicker or slower than that.
const GAIN: f64 = 0.6;
/// The pitch from which each lesson is dealt.
const RUNGS: [f64; 13] = [0.3, 0.7, 1.6, 4.0, 5.0, 5.8, 6.6, 7.5, 8.5, 10.0, 12.0, 22.0, 40.0];
const HIGHEST_PITCH: f64 = 80.0;
/// A hand is the nearest to the pitch of this many that are drawn from its lesson.
const CANDIDATES: usize = 3;
const HANDS_OF_A_LESSON: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pitch {
    seconds: f64,
    /// No hand has yet been slow, so it rises in large steps to find a strong player.
    is_placing: bool,
    /// The highest lesson that may be dealt.
    pub ceiling: Lesson,
}

impl Default for Pitch {
    fn default() -> Self {
        Self { seconds: 0.4, is_placing: true, ceiling: Lesson::ALL[RUNGS.len() - 1] }
    }
}

impl Pitch {
    pub fn lesson(self) -> Lesson {
        let rung = RUNGS.iter().rposition(|&from| from <= self.seconds).unwrap_or(0);
        Lesson::ALL[rung].min(self.ceiling)
    }

    pub fn start_at(&mut self, lesson: Lesson) {
        self.seconds = RUNGS[lesson.number() - 1] * 1.05;
        self.is_placing = false;
    }

    /// Starts from a profile: at the pace of its `latest` solves, but never above the hardest of
    /// them. With fewer than three solves, at the lesson that it has reached.
    pub fn start_from<'a>(
        &mut self,
        latest: impl Iterator<Item = &'a Played>,
        lesson: Option<Lesson>,
    ) {
        let timed = |played: &Played| {
            Some((estimate(&played.puzzle, &solve(&played.puzzle))?, played.time.as_secs_f64()))
        };
        let solves =
            latest.filter(|played| played.is_clean_solve()).filter_map(timed).collect_vec();
        if solves.len() >= 3 {
            let (estimated, taken) =
                solves.iter().fold((0.0, 0.0), |sum, solve| (sum.0 + solve.0, sum.1 + solve.1));
            let hardest = solves.iter().map(|solve| solve.0).fold(RUNGS[0], f64::max);
            self.seconds = (AIM * estimated / taken.max(1.0)).min(hardest);
            self.is_placing = false;
        } else if let Some(lesson) = lesson.filter(|lesson| lesson.number() > 1) {
            self.start_at(lesson);
        }
    }

    /// Moves after a hand that cost `time`.
    ///
    /// ln(pitch) rises by `GAIN` for a solve, and falls by `GAIN` for each `AIM` spent. With an aim
    /// of 30 s, a solve in 10 s gives 0.6 × (1 − 10/30) = +0.4, and a pass after 25 s gives −0.5.
    /// So a seat earns easier hands only by the time that it really lost, and passing cannot pay.
    pub(super) fn after(&mut self, played: &Played, time: Duration) {
        let spent = time.as_secs_f64() / AIM;
        self.is_placing &= played.is_clean_solve() && spent < 0.5;
        let change = match f64::from(u8::from(played.is_solved())) - spent {
            _ if self.is_placing => (-0.6 * spent.ln()).min(1.3),
            balance if played.hints > 0 => GAIN * balance.min(0.0),
            balance => GAIN * balance,
        };
        let highest = RUNGS.get(self.ceiling.number()).copied().unwrap_or(HIGHEST_PITCH);
        self.seconds = (self.seconds * change.max(-1.5).exp()).clamp(RUNGS[0], highest);
    }
}

/// The highest lesson that needs no sign and no fraction that `rules` forbid.
pub(crate) fn ceiling_under(rules: HouseRules) -> Option<Lesson> {
    let fits = |lesson: &Lesson| {
        let needed = rules_of(*lesson);
        needed.signs.iter().all(|op| rules.signs.allows(op))
            && (needed.whole || !rules.whole)
            && needed.deck.range().end() <= rules.deck.range().end()
    };
    Lesson::ALL.iter().copied().take_while(fits).last()
}

/// A stage allows the signs of its last lesson. A rung allows only what has been taught so far.
fn rules_of(lesson: Lesson) -> HouseRules {
    let stage = lesson.stage().rules();
    let is_taught = |&op: &Op| op != Op::Div || lesson >= Lesson::DivideAdjust;
    let signs = Signs::of(stage.signs.iter().filter(is_taught)).unwrap_or(stage.signs);
    HouseRules { signs, whole: lesson < Lesson::TimesFraction, ..stage }
}

/// Hands of each lesson with their estimates, which all seats draw from.
#[derive(Debug, Default)]
pub(super) struct Rungs(BTreeMap<Lesson, Vec<(Puzzle, f64)>>);

impl Rungs {
    /// Listing a lesson's hands takes some milliseconds, so this does it before play begins.
    pub fn prepare(&mut self) {
        Lesson::ALL.iter().copied().for_each(|lesson| _ = self.hands(lesson));
    }

    fn hands(&mut self, lesson: Lesson) -> &[(Puzzle, f64)] {
        self.0.entry(lesson).or_insert_with(|| {
            let mut dealer = Dealer::new(Unit::Lesson(lesson), Random::from_seed("rungs"));
            let puzzles = std::iter::from_fn(|| dealer.deal())
                .take(HANDS_OF_A_LESSON)
                .map(|exercise| exercise.puzzle);
            let graded = |puzzle: Puzzle| {
                let seconds = estimate(&puzzle, &solve(&puzzle))?;
                Some((puzzle.under(rules_of(lesson)), seconds))
            };
            let different = puzzles.unique_by(|puzzle| (puzzle.hand.sorted(), puzzle.terms));
            different.filter_map(graded).filter(|(puzzle, _)| !solve(puzzle).is_empty()).collect()
        })
    }

    /// A hand of `lesson`, which for a `seat` is near its pitch and not among its recent hands.
    pub fn deal(
        &mut self,
        lesson: Lesson,
        seat: Option<(Pitch, &[Puzzle])>,
        random: &mut Random,
    ) -> Option<Deal> {
        let (pitch, recent) = seat.map_or((None, &[][..]), |(pitch, recent)| (Some(pitch), recent));
        let is_recent = |puzzle: &Puzzle| {
            recent.iter().any(|seen| {
                seen.terms == puzzle.terms && seen.hand.sorted() == puzzle.hand.sorted()
            })
        };
        let hands = self.hands(lesson).iter().min_set_by_key(|(puzzle, _)| is_recent(puzzle));
        let distance =
            |seconds: f64| pitch.map_or(0.0, |pitch| (seconds / pitch.seconds).ln().abs());
        let drawn = random.draw(hands, CANDIDATES).into_iter();
        let (puzzle, _) = drawn.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        let mut deal = Deal::new(puzzle.terms.puzzle(random.shuffle(&puzzle.hand)), Origin::Fresh);
        // Hints lead to the first solution, and a pass shows it, so put the lesson's method first.
        deal.solutions.sort_by_cached_key(|solution| !lesson.fits(&solution.expr));
        Some(deal)
    }
}
