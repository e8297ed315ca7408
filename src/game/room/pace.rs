//! Own pace: each seat gets hands that take it about [`AIM`], whatever its skill.
//!
//! A seat's [`Pitch`] is the difficulty that it should get next, as the seconds that a practised
//! player would take. It picks a lesson of the course, and a hand within that lesson.

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;

use super::learning::leading_with;
use crate::cards::{HouseRules, Op, Puzzle, Random, Signs};
use crate::course::Lesson;
use crate::game::{Deal, Origin, Played, SavedPitch};
use crate::opponents::estimate;
use crate::solver::solve;

/// The mean time for each solve that the pitch steers toward, counting the hands passed between.
const AIM: f64 = 30.0;
/// How much ln(pitch) moves for a hand that was a whole [`AIM`] quicker or slower than that.
const GAIN: f64 = 0.6;
/// For each lesson, the lowest pitch at which it is dealt.
const LOWEST_PITCHES: [f64; 13] =
    [0.3, 0.7, 1.6, 4.0, 5.0, 5.8, 6.6, 7.5, 8.5, 10.0, 12.0, 22.0, 40.0];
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
        Self { seconds: 0.4, is_placing: true, ceiling: Lesson::ALL[LOWEST_PITCHES.len() - 1] }
    }
}

impl Pitch {
    pub fn lesson(self) -> Lesson {
        let index = LOWEST_PITCHES.iter().rposition(|&from| from <= self.seconds).unwrap_or(0);
        Lesson::ALL[index].min(self.ceiling)
    }

    /// The easiest hands of `lesson`.
    pub fn at(lesson: Lesson) -> Self {
        let seconds = LOWEST_PITCHES[lesson.number() - 1] * 1.05;
        Self { seconds, is_placing: false, ..Self::default() }
    }

    /// Moves to `lesson`, and keeps the ceiling.
    pub fn start_at(&mut self, lesson: Lesson) {
        *self = Self { ceiling: self.ceiling, ..Self::at(lesson) };
    }

    /// Where a saved hand left the player.
    pub fn from_saved(saved: SavedPitch) -> Self {
        let seconds = f64::from(saved.pitch_millis) / 1000.0;
        let seconds = seconds.clamp(LOWEST_PITCHES[0], HIGHEST_PITCH);
        Self { seconds, is_placing: saved.placing, ..Self::default() }
    }

    /// This pitch in the form that is saved with a hand of the lesson numbered `lesson`.
    pub(super) fn saved_after(self, lesson: usize) -> SavedPitch {
        SavedPitch {
            lesson,
            next: self.lesson().number(),
            pitch_millis: (self.seconds * 1000.0) as u32,
            placing: self.is_placing,
        }
    }

    /// The pace of a player's `latest` solves, but never above the hardest of them. `None` if there
    /// are fewer than three.
    pub fn from_solves<'a>(latest: impl Iterator<Item = &'a Played>) -> Option<Self> {
        let mut estimates = Vec::new();
        let mut taken = 0.0;
        for played in latest.filter(|played| played.is_clean_solve()) {
            if let Some(seconds) = estimate(&played.puzzle, &solve(&played.puzzle)) {
                estimates.push(seconds);
                taken += played.time.as_secs_f64();
            }
        }
        let hardest = estimates.iter().copied().fold(LOWEST_PITCHES[0], f64::max);
        let seconds = (AIM * estimates.iter().sum::<f64>() / f64::max(taken, 1.0)).min(hardest);
        (estimates.len() >= 3).then_some(Self { seconds, is_placing: false, ..Self::default() })
    }

    /// Moves after a hand that cost `time`, under house rules that allow no lesson above `ceiling`.
    ///
    /// ln(pitch) rises by `GAIN` for a solve, and falls by `GAIN` for each `AIM` spent. With an aim
    /// of 30 s, a solve in 10 s gives 0.6 × (1 − 10/30) = +0.4, and a pass after 25 s gives −0.5.
    /// So a seat earns easier hands only by the time that it really lost, and passing cannot pay.
    pub(super) fn after(&mut self, played: &Played, time: Duration, ceiling: Lesson) {
        let spent = time.as_secs_f64() / AIM;
        self.is_placing &= played.is_clean_solve() && spent < 0.5;
        let change = match f64::from(u8::from(played.is_solved())) - spent {
            _ if self.is_placing => (-0.6 * spent.ln()).min(1.3),
            balance if played.hints > 0 => GAIN * balance.min(0.0),
            balance => GAIN * balance,
        };
        let ceiling = ceiling.min(self.ceiling);
        let top = LOWEST_PITCHES.get(ceiling.number()).map(|next_lesson| next_lesson * 0.999);
        // A seat at or above its ceiling is dealt hands below its pitch. Solving those earns
        // nothing more, and failing one counts from the lesson that it really came from.
        let is_held_down = top.is_some_and(|top| self.seconds >= top);
        if is_held_down && played.is_solved() {
            return;
        }
        let from = if is_held_down { Self::at(ceiling).seconds } else { self.seconds };
        self.seconds =
            (from * change.max(-1.5).exp()).clamp(LOWEST_PITCHES[0], top.unwrap_or(HIGHEST_PITCH));
    }
}

/// The rules of the lesson's stage, less division and fractions until a lesson has taught them.
pub(super) fn rules_of(lesson: Lesson) -> HouseRules {
    let stage = lesson.stage().rules();
    let is_taught = |&op: &Op| op != Op::Div || lesson >= Lesson::DivideAdjust;
    let signs = Signs::of(stage.signs.iter().filter(is_taught)).unwrap_or(stage.signs);
    HouseRules { signs, whole: lesson < Lesson::TimesFraction, ..stage }
}

/// Hands of each lesson with their estimates, which all seats draw from.
#[derive(Debug, Default)]
pub(super) struct LessonHands(HashMap<Lesson, Vec<(Puzzle, f64)>>);

impl LessonHands {
    /// Listing a lesson's hands takes some milliseconds, so this does it before play begins.
    pub fn prepare(&mut self) {
        for &lesson in Lesson::ALL {
            self.hands(lesson);
        }
    }

    fn hands(&mut self, lesson: Lesson) -> &[(Puzzle, f64)] {
        self.0.entry(lesson).or_insert_with(|| {
            let puzzles = lesson.puzzles(&mut Random::from_seed("rungs"));
            let graded = |puzzle: Puzzle| {
                let seconds = estimate(&puzzle, &solve(&puzzle))?;
                Some((puzzle.under(rules_of(lesson)), seconds))
            };
            let first = puzzles.into_iter().take(HANDS_OF_A_LESSON);
            first.filter_map(graded).filter(|(puzzle, _)| !solve(puzzle).is_empty()).collect()
        })
    }

    /// A hand of `lesson` that is near `pitch`, and not among the `recent` ones.
    pub fn deal(
        &mut self,
        lesson: Lesson,
        pitch: Pitch,
        recent: &[Puzzle],
        random: &mut Random,
    ) -> Option<Deal> {
        let is_recent = |puzzle: &Puzzle| {
            recent.iter().any(|seen| {
                seen.terms == puzzle.terms && seen.hand.sorted() == puzzle.hand.sorted()
            })
        };
        let hands = self.hands(lesson).iter().min_set_by_key(|(puzzle, _)| is_recent(puzzle));
        let distance = |seconds: f64| (seconds / pitch.seconds).ln().abs();
        let drawn = random.draw(hands, CANDIDATES).into_iter();
        let (puzzle, _) = drawn.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        let deal = Deal::new(puzzle.terms.puzzle(random.shuffle(&puzzle.hand)), Origin::Fresh);
        Some(leading_with(deal, &|solution| lesson.fits(&solution.expr)))
    }
}
