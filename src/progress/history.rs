//! All that is derived from a profile's records, built up one record at a time.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use enum_map::EnumMap;
use jiff::Timestamp;
use jiff::civil::Date;

use super::rating::Rating;
use super::reviews::Reviews;
use super::{Record, SprintRun};
use crate::cards::Target;
use crate::coach::{Level, Technique};
use crate::game::{DAILY_HANDS, Origin, Played, Score, Standing};

/// A technique is judged on its latest hands, once there are enough to tell.
const FORM_HANDS: usize = 20;
const FEWEST_FORM_HANDS: usize = 3;

/// A score, and how long each solve took.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub score: Score,
    pub solve_times: Vec<Duration>,
}

impl Tally {
    fn add(&mut self, played: &Played, is_timed: bool) {
        self.score.add(played);
        self.solve_times.extend(is_timed.then_some(played.time));
    }
}

#[derive(Debug, Default)]
pub(crate) struct History {
    pub(super) total: Tally,
    pub(super) levels: EnumMap<Level, Tally>,
    pub(super) techniques: EnumMap<Technique, Tally>,
    pub(super) days: BTreeMap<Date, Score>,
    pub(super) rating: Rating,
    /// The rating after each rated hand.
    pub(super) ratings: Vec<f32>,
    pub(super) reviews: Reviews,
    pub(super) fastest: Option<Duration>,
    latest_wins: EnumMap<Technique, VecDeque<bool>>,
    /// Clean solves, by the number of cards, the target and the run.
    sprints: BTreeMap<(usize, Target, SprintRun), u32>,
    dailies: BTreeMap<Date, Vec<Played>>,
}

impl History {
    pub(super) fn add(&mut self, record: Record) {
        let Record { at, day, mode, rated, sprint, daily, .. } = record;
        let played = record.into_played();
        // Finding every solution is another task: its misses and times say nothing of this one.
        let is_one_solve = !mode.rules().finds_all();
        let is_timed = is_one_solve && played.is_solved();
        self.total.add(&played, is_timed);
        self.days.entry(day).or_default().add(&played);
        if let (Some(level), Some(technique), true) = (played.level, played.technique, is_one_solve)
        {
            self.levels[level].add(&played, is_timed);
            self.techniques[technique].add(&played, is_timed);
            self.latest_wins[technique].push_front(played.is_win());
            self.latest_wins[technique].truncate(FORM_HANDS);
            self.reviews.add(&played, at);
            if played.is_win() && played.origin == Origin::Fresh {
                self.fastest = self.fastest.into_iter().chain([played.time]).min();
            }
        }
        if let Some(strength) = played.strength.filter(|_| rated) {
            self.rating = self.rating.after(strength, played.is_win());
            self.ratings.push(self.rating.points() as f32);
        }
        if let Some(run) = sprint {
            let key = (played.puzzle.cards().len(), played.puzzle.target, run);
            *self.sprints.entry(key).or_default() += u32::from(played.is_win());
        }
        if let Some(slot) = daily {
            // With two games open, the first to finish a hand has the scored go at it.
            let done = self.dailies.entry(slot.date).or_default();
            if done.len() + 1 == slot.hand {
                done.push(played);
            }
        }
    }

    pub fn standing(&self, now: Timestamp, today: Date) -> Standing {
        let due = self.reviews.due(now).min().map(|(_, hand)| hand.clone());
        Standing { today, rating: self.rating.to_deal_for(), weakest: self.weakest(), due }
    }

    /// `None` before the first rated hand.
    pub fn rating(&self) -> Option<i32> {
        self.ratings.last().map(|points| points.round() as i32)
    }

    /// The technique with the lowest share of wins of late, if any has a loss.
    pub(super) fn weakest(&self) -> Option<Technique> {
        let judged = self.latest_wins.iter().filter(|(_, wins)| wins.len() >= FEWEST_FORM_HANDS);
        let per_mille =
            |wins: &VecDeque<bool>| 1000 * wins.iter().filter(|&&won| won).count() / wins.len();
        let shares = judged.map(|(technique, wins)| (per_mille(wins), technique));
        shares.filter(|&(share, _)| share < 1000).min().map(|(_, technique)| technique)
    }

    /// The most clean solves in one sprint, of those that `counts` picks out.
    pub fn best_sprint(&self, counts: impl Fn(usize, Target, &SprintRun) -> bool) -> Option<u32> {
        let picked =
            self.sprints.iter().filter(|((cards, target, run), _)| counts(*cards, *target, run));
        picked.map(|(_, &solved)| solved).max()
    }

    /// The hands of a date's daily that are done.
    pub fn daily(&self, date: Date) -> &[Played] {
        self.dailies.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Finished dailies on days in a row. Today's may be still to come.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days_back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_done = |day: &Date| self.daily(*day).len() >= DAILY_HANDS;
        days_back.skip(usize::from(!is_done(&today))).take_while(is_done).count()
    }

    pub(super) fn best_daily_streak(&self) -> usize {
        let ends_a_run =
            |day: &&Date| day.tomorrow().map_or(true, |next| self.daily(next).len() < DAILY_HANDS);
        self.dailies.keys().filter(ends_a_run).map(|&day| self.daily_streak(day)).max().unwrap_or(0)
    }
}
