//! The statistics, ready to show. As JSON, this is the output of `make24 stats --json`.

use enum_map::EnumMap;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::History;
use super::history::{Tally, days_back, median};
use crate::coach::{Level, Technique};
use crate::course::{Lesson, Stage, Unit};
use crate::game::{House, Minutes, Mode, Score, Who};

pub(crate) const RECENT_DAYS: usize = 14;
const CURVE_POINTS: usize = 100;

#[derive(Debug, Serialize)]
pub(crate) struct Stats {
    #[serde(flatten)]
    pub total: Figures,
    pub rating: Option<i32>,
    pub rating_deviation: Option<i32>,
    #[serde(skip)]
    pub is_rating_unsure: bool,
    pub rated_hands: usize,
    /// Points of (rated hands so far, rating), at most `CURVE_POINTS` of them.
    #[serde(skip)]
    pub rating_curve: Vec<(f64, f64)>,
    pub levels: EnumMap<Level, Figures>,
    pub techniques: EnumMap<Technique, Figures>,
    /// `weakest_technique` is chosen from these.
    pub recent_wins: EnumMap<Technique, Option<RecentWins>>,
    pub weakest_technique: Option<Technique>,
    pub reviews_due: usize,
    pub daily_streak: usize,
    /// Oldest first, ending today.
    pub recent_days: Vec<Day>,
    pub bests: Bests,
    pub lessons_passed: usize,
    /// The number of lessons in the course.
    pub lessons: usize,
    pub stages_mastered: usize,
    pub matches: Vec<Rivalry>,
}

/// The matches against one opponent.
#[derive(Debug, Serialize)]
pub(crate) struct Rivalry {
    pub opponent: Who,
    pub won: u32,
    pub lost: u32,
}

#[derive(Debug, Serialize)]
pub(crate) struct Figures {
    pub hands: u32,
    pub solved: u32,
    pub hinted: u32,
    pub accuracy_percent: Option<u32>,
    pub median_seconds: Option<f64>,
}

/// The wins among the latest hands of one technique.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct RecentWins {
    pub wins: usize,
    pub hands: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Day {
    pub date: Date,
    pub hands: u32,
    pub solved: u32,
}

#[derive(Debug, Serialize)]
pub(crate) struct Bests {
    pub rating: Option<i32>,
    pub streak: u32,
    pub fastest_seconds: Option<f64>,
    /// The same as `sprints` has for two minutes.
    pub sprint: Option<u32>,
    pub sprints: EnumMap<Minutes, Option<u32>>,
    pub climb: Option<u32>,
    pub daily_streak: usize,
}

impl Stats {
    /// Whether to list `technique`. No standard hand has `MakeZero` as its simplest solution, so
    /// that row is hidden while it is empty.
    pub fn shows(&self, technique: Technique) -> bool {
        technique != Technique::MakeZero || self.techniques[technique].hands > 0
    }

    pub fn of(history: &History, now: Timestamp, today: Date) -> Self {
        let day = |date| {
            let Score { hands, solved, .. } = history.days.get(&date).copied().unwrap_or_default();
            Day { date, hands, solved }
        };
        let mut recent_days: Vec<Day> = days_back(today).take(RECENT_DAYS).map(day).collect();
        recent_days.reverse();
        let sprints = EnumMap::from_fn(|length: Minutes| {
            history.best_sprint(House::default(), |run| run.seconds == length.duration().as_secs())
        });
        Self {
            total: Figures::of(&history.total),
            rating: history.rating(),
            rating_deviation: history
                .rating()
                .map(|_| history.rating.at(now).deviation().round() as i32),
            is_rating_unsure: history.is_rating_unsure(now),
            rated_hands: history.ratings.len(),
            rating_curve: curve(&history.ratings),
            levels: EnumMap::from_fn(|level| Figures::of(&history.levels[level])),
            techniques: EnumMap::from_fn(|technique| Figures::of(&history.techniques[technique])),
            recent_wins: EnumMap::from_fn(|technique| history.form(technique)),
            weakest_technique: history.weakest(),
            reviews_due: history.reviews.count_due(now),
            daily_streak: history.daily_streak(today),
            recent_days,
            matches: history
                .matches()
                .iter()
                .map(|(who, &[won, lost])| Rivalry { opponent: who.clone(), won, lost })
                .collect(),
            lessons_passed: history.course().passed_count(),
            lessons: Lesson::ALL.len(),
            stages_mastered: Stage::ALL
                .into_iter()
                .filter(|&stage| history.course().is_passed(Unit::Test(stage)))
                .count(),
            bests: Bests {
                rating: history.ratings.iter().map(|points| points.round() as i32).max(),
                streak: history.total.score.best_streak,
                fastest_seconds: history.fastest.map(|time| time.as_secs_f64()),
                sprint: sprints[Minutes::Two],
                sprints,
                climb: history.best_run(Mode::Climb, None),
                daily_streak: history.best_daily_streak(),
            },
        }
    }
}

impl Figures {
    fn of(tally: &Tally) -> Self {
        let Score { hands, solved, hinted, .. } = tally.score;
        let middle = median(tally.solve_times.clone());
        let median_seconds = middle.map(|time| time.as_millis() as f64 / 1000.0);
        Self { hands, solved, hinted, accuracy_percent: tally.score.accuracy(), median_seconds }
    }
}

/// Downsamples the ratings by averaging, so that a long history plots as a smooth line.
fn curve(ratings: &[f32]) -> Vec<(f64, f64)> {
    let mut hands = 0;
    let point = |run: &[f32]| {
        hands += run.len();
        (hands as f64, run.iter().copied().map(f64::from).sum::<f64>() / run.len() as f64)
    };
    ratings.chunks(ratings.len().div_ceil(CURVE_POINTS).max(1)).map(point).collect()
}
