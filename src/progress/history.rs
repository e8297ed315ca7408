//! Scores, rating, reviews and bests, computed by replaying a profile's records in order.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use enum_map::EnumMap;
use jiff::Timestamp;
use jiff::civil::Date;

use super::card_limit::CardLimit;
use super::rating::Rating;
use super::reviews::Reviews;
use super::{RecentWins, Record, SprintRun};
use crate::cards::{Card, HouseRules};
use crate::coach::{Level, Technique};
use crate::course::{Lesson, Progress, Unit};
use crate::game::{
    DAILY_HANDS, House, Mode, Origin, Outcome, Played, SavedPitch, Score, Standing, Who,
};

/// A technique's recent win rate is over this many hands, and needs `FEWEST_FORM_HANDS`.
const FORM_HANDS: usize = 20;
const FEWEST_FORM_HANDS: usize = 3;
/// A hand that is skipped sooner than this was not tried, so it says nothing about its technique.
const GLANCE: Duration = Duration::from_secs(3);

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

pub(super) fn days_back(from: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(from), |day| day.yesterday().ok())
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
    last_pitch: Option<SavedPitch>,
    /// Whether the latest hand that came from a lesson was one of the course, and not of Own pace.
    is_in_course: bool,
    latest_hands: VecDeque<Played>,
    /// Wins and losses, by opponent.
    matches: BTreeMap<Who, [u32; 2]>,
    latest_wins: EnumMap<Technique, VecDeque<bool>>,
    /// The number of unhinted first-try solves in each sprint.
    sprints: HashMap<(House, SprintRun), u32>,
    /// The hands solved in each game with lives, by its mode and when it began.
    runs: HashMap<(Mode, Timestamp), u32>,
    dailies: HashMap<Date, Vec<Played>>,
}

impl History {
    pub(super) fn add(&mut self, record: Record) {
        for who in &record.beat {
            self.matches.entry(who.clone()).or_default()[0] += 1;
        }
        if let Some(who) = &record.lost_to {
            self.matches.entry(who.clone()).or_default()[1] += 1;
        }
        let Record { at, day, mode, rated, sprint, daily, climb, .. } = record;
        let played = record.into_played();
        if played.outcome == Outcome::Unfinished {
            return;
        }
        if played.pitch.is_some() || mode == Mode::Learn {
            self.last_pitch = played.pitch.or(self.last_pitch);
            self.is_in_course = mode == Mode::Learn;
        }
        // Find all is left out of times, reviews and techniques: its misses and times are not
        // comparable.
        let is_one_solve = !mode.rules().finds_all;
        if is_one_solve && played.lesson.is_none() {
            self.latest_hands.push_back(played.clone());
            self.latest_hands.drain(..self.latest_hands.len().saturating_sub(FORM_HANDS));
        }
        // In a match, a hand that someone else won counts as neither solved nor missed.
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
        played.add_to(&mut self.course);
        if let Some(run) = sprint {
            let key = (House::of(&played.puzzle), run);
            *self.sprints.entry(key).or_default() += u32::from(played.is_win());
        }
        if let Some(began) = climb {
            *self.runs.entry((mode, began)).or_default() += u32::from(played.is_solved());
        }
        if let Some(slot) = daily {
            // If two running games play the same daily hand, only the first to finish it counts.
            let done = self.dailies.entry(slot.date).or_default();
            if done.len() + 1 == slot.hand {
                done.push(played);
            }
        }
    }

    fn add_by_kind(&mut self, played: &Played, technique: Technique) {
        let Some(level) = played.level else { return };
        self.levels[level].add(played, played.is_solved());
        if played.outcome == Outcome::Skipped && played.answer.is_none() && played.time < GLANCE {
            return;
        }
        if played.is_win() && played.lesson.is_none() {
            self.course.add_win_elsewhere(Lesson::for_technique(technique));
        }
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

    pub fn reviews_due(&self, now: Timestamp, rules: HouseRules) -> usize {
        self.reviews.count_due_under(now, rules, self.card_limit.limit.unwrap_or(Card::MAX))
    }

    pub fn course(&self) -> &Progress {
        &self.course
    }

    /// Where the latest hand of Own pace left the player.
    pub fn last_pitch(&self) -> Option<SavedPitch> {
        self.last_pitch
    }

    /// Where the player is: in Own pace or in the course, whichever they played last. `None` if
    /// they have played neither.
    pub fn lesson_now(&self) -> Option<Lesson> {
        if !self.is_in_course {
            return Lesson::from_number(self.last_pitch?.next);
        }
        match self.course.next_unit() {
            Some(Unit::Lesson(lesson)) => Some(lesson),
            Some(Unit::Test(stage)) => stage.lessons().last(),
            None => Lesson::ALL.last().copied(),
        }
    }

    /// Oldest first.
    pub fn latest_hands(&self) -> impl Iterator<Item = &Played> {
        self.latest_hands.iter()
    }

    pub fn matches(&self) -> &BTreeMap<Who, [u32; 2]> {
        &self.matches
    }

    /// The score over all saved hands.
    pub fn score(&self) -> Score {
        self.total.score
    }

    /// `None` before the first rated hand.
    pub fn rating(&self) -> Option<i32> {
        self.ratings.last().map(|points| points.round() as i32)
    }

    /// `None` while a single hand could still move the rating a long way.
    pub fn settled_rating(&self, now: Timestamp) -> Option<i32> {
        self.rating().filter(|_| !self.is_rating_unsure(now))
    }

    pub(super) fn is_rating_unsure(&self, now: Timestamp) -> bool {
        self.rating.at(now).is_unsure()
    }

    /// Whether `played` is a win on a freshly dealt hand, and faster than every earlier such win.
    pub fn is_fastest(&self, played: &Played) -> bool {
        let counts = played.is_win()
            && played.origin == Origin::Fresh
            && played.level.is_some()
            && played.lesson.is_none();
        counts && played.finds.is_none() && self.fastest.is_none_or(|best| played.time < best)
    }

    /// The median time of the latest solves at `level`. `None` if there are too few.
    pub fn usual_time(&self, level: Level) -> Option<Duration> {
        let latest = self.levels[level].solve_times.iter().rev().take(FORM_HANDS);
        median(latest.copied().collect())
            .filter(|_| self.levels[level].solve_times.len() >= FEWEST_FORM_HANDS)
    }

    /// The wins among the latest hands of `technique`. `None` if there are too few.
    pub(super) fn form(&self, technique: Technique) -> Option<RecentWins> {
        let latest = &self.latest_wins[technique];
        let wins = latest.iter().filter(|&&won| won).count();
        (latest.len() >= FEWEST_FORM_HANDS).then_some(RecentWins { wins, hands: latest.len() })
    }

    /// The technique with the lowest recent win rate. `None` if none has a recent loss.
    pub(super) fn weakest(&self) -> Option<Technique> {
        let judged = self.latest_wins.iter().filter_map(|(t, _)| Some((self.form(t)?, t)));
        let shares = judged.map(|(form, technique)| (1000 * form.wins / form.hands, technique));
        shares.filter(|&(share, _)| share < 1000).min().map(|(_, technique)| technique)
    }

    /// The best sprint score under `house`, among the runs for which `counts` is true.
    pub fn best_sprint(&self, house: House, counts: impl Fn(&SprintRun) -> bool) -> Option<u32> {
        let picked = self.sprints.iter().filter(|((of, run), _)| *of == house && counts(run));
        picked.map(|(_, &solved)| solved).max()
    }

    /// The most hands solved in a game of `mode`, which has lives, apart from the game that began
    /// at `except`. `None` if that is 0.
    pub fn best_run(&self, mode: Mode, except: Option<Timestamp>) -> Option<u32> {
        let others = self.runs.iter().filter(|(run, _)| run.0 == mode && Some(run.1) != except);
        others.map(|(_, &solved)| solved).max().filter(|&solved| solved > 0)
    }

    /// The finished hands of that date's daily.
    pub fn daily(&self, date: Date) -> &[Played] {
        self.dailies.get(&date).map_or(&[], Vec::as_slice)
    }

    /// The number of consecutive days with a finished daily, up to today or, if today's is not
    /// finished, yesterday.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_done = |day: &Date| self.daily(*day).len() >= DAILY_HANDS;
        days_back(today).skip(usize::from(!is_done(&today))).take_while(is_done).count()
    }

    pub(super) fn best_daily_streak(&self) -> usize {
        let ends_a_run =
            |day: &&Date| day.tomorrow().map_or(true, |next| self.daily(next).len() < DAILY_HANDS);
        self.dailies.keys().filter(ends_a_run).map(|&day| self.daily_streak(day)).max().unwrap_or(0)
    }
}
