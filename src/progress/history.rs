//! All that is derived from a profile's records, built up one record at a time.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use enum_map::EnumMap;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;

use super::card_limit::CardLimit;
use super::rating::Rating;
use super::reviews::Reviews;
use super::{Form, Record, SprintRun};
use crate::coach::{Level, Technique};
use crate::course::Progress;
use crate::game::{DAILY_HANDS, House, Origin, Outcome, Played, Score, Standing, Who};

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

pub(super) fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort_unstable();
    times.get(times.len() / 2).map(|&upper| (times[(times.len() - 1) / 2] + upper) / 2)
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
    card_limit: CardLimit,
    course: Progress,
    latest_hands: VecDeque<Played>,
    /// Wins and losses, by opponent.
    matches: BTreeMap<Who, [u32; 2]>,
    latest_wins: EnumMap<Technique, VecDeque<bool>>,
    /// Clean solves, by the rules and the run.
    sprints: BTreeMap<(House, SprintRun), u32>,
    dailies: BTreeMap<Date, Vec<Played>>,
}

impl History {
    pub(super) fn add(&mut self, record: Record) {
        for (column, opponents) in
            [&record.beat[..], record.lost_to.as_slice()].into_iter().enumerate()
        {
            opponents
                .iter()
                .for_each(|who| self.matches.entry(who.clone()).or_default()[column] += 1);
        }
        let Record { at, day, mode, rated, sprint, daily, .. } = record;
        let played = record.into_played();
        // Finding every solution is another task: its misses and times say nothing of this one.
        let is_one_solve = !mode.rules().finds_all();
        if is_one_solve && played.lesson.is_none() {
            self.latest_hands.push_back(played.clone());
            self.latest_hands.drain(..self.latest_hands.len().saturating_sub(FORM_HANDS));
        }
        // A hand that a rival was quicker on was neither solved nor missed.
        if played.outcome == Outcome::Unclaimed {
            return;
        }
        self.total.add(&played, is_one_solve && played.is_solved());
        self.days.entry(day).or_default().add(&played);
        if let Some(technique) = played.technique.filter(|_| is_one_solve) {
            self.reviews.add(&played, at);
            self.add_by_kind(&played, technique);
        }
        if let Some(strength) = played.strength.filter(|_| rated) {
            self.rate(&played, strength, at);
        }
        if let Some(slot) = played.lesson {
            self.course.add(slot, played.is_clean_solve());
        }
        if let Some(run) = sprint {
            let key = (House::of(&played.puzzle), run);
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

    fn add_by_kind(&mut self, played: &Played, technique: Technique) {
        let Some(level) = played.level else { return };
        self.levels[level].add(played, played.is_solved());
        self.techniques[technique].add(played, played.is_solved());
        self.latest_wins[technique].push_front(played.is_win());
        self.latest_wins[technique].truncate(FORM_HANDS);
        if self.is_fastest(played) {
            self.fastest = Some(played.time);
        }
    }

    fn rate(&mut self, played: &Played, strength: u16, at: Timestamp) {
        self.rating = self.rating.after(strength, played.is_win(), at);
        self.ratings.push(self.rating.points() as f32);
        self.card_limit = match played.is_solved() {
            true => self.card_limit.after_win(),
            false => self.card_limit.after_loss(played.puzzle.hand.highest(), self.rating.points()),
        };
    }

    pub fn standing(&self, now: Timestamp, today: Date) -> Standing {
        Standing {
            today,
            rating: self.rating.to_deal_for(),
            weakest: self.weakest(),
            due: self.reviews.due(now).cloned().collect(),
            card_limit: self.card_limit.limit,
            course: self.course.clone(),
            ..Standing::default()
        }
    }

    pub fn course(&self) -> &Progress {
        &self.course
    }

    /// Oldest first.
    pub fn latest_hands(&self) -> impl Iterator<Item = &Played> {
        self.latest_hands.iter()
    }

    pub fn matches(&self) -> &BTreeMap<Who, [u32; 2]> {
        &self.matches
    }

    /// Over every hand.
    pub fn score(&self) -> Score {
        self.total.score
    }

    /// `None` before the first rated hand.
    pub fn rating(&self) -> Option<i32> {
        self.ratings.last().map(|points| points.round() as i32)
    }

    pub fn is_rating_unsure(&self, now: Timestamp) -> bool {
        self.rating.at(now).is_unsure()
    }

    /// Whether a hand is quicker than every fresh win so far, and is one itself.
    pub fn is_fastest(&self, played: &Played) -> bool {
        let counts = played.is_win()
            && played.origin == Origin::Fresh
            && played.level.is_some()
            && played.lesson.is_none();
        counts && played.finds.is_none() && self.fastest.is_none_or(|best| played.time < best)
    }

    /// The median of the latest solves at a level, once there are enough to tell.
    pub fn usual_time(&self, level: Level) -> Option<Duration> {
        let latest = self.levels[level].solve_times.iter().rev().take(FORM_HANDS);
        median(latest.copied().collect_vec())
            .filter(|_| self.levels[level].solve_times.len() >= FEWEST_FORM_HANDS)
    }

    /// The wins among a technique's latest hands, once there are enough to tell.
    pub(super) fn form(&self, technique: Technique) -> Option<Form> {
        let latest = &self.latest_wins[technique];
        let wins = latest.iter().filter(|&&won| won).count();
        (latest.len() >= FEWEST_FORM_HANDS).then_some(Form { wins, hands: latest.len() })
    }

    /// The technique in the worst form, if any has a loss.
    pub(super) fn weakest(&self) -> Option<Technique> {
        let judged = self.latest_wins.iter().filter_map(|(t, _)| Some((self.form(t)?, t)));
        let shares = judged.map(|(form, technique)| (1000 * form.wins / form.hands, technique));
        shares.filter(|&(share, _)| share < 1000).min().map(|(_, technique)| technique)
    }

    /// The most clean solves in one sprint under `house`, of the runs that `counts` picks out.
    pub fn best_sprint(&self, house: House, counts: impl Fn(&SprintRun) -> bool) -> Option<u32> {
        let picked = self.sprints.iter().filter(|((of, run), _)| *of == house && counts(run));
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
