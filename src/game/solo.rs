//! A game for one player: deals, one after another, under the rules of a mode.

use std::time::Duration;

use jiff::civil::Date;

use super::source::Source;
use super::{
    Attempt, Clock, Deal, Duel, Move, NothingToDeal, Played, Reply, Rules, Score, Setup, Standing,
    Study, Timer, climb,
};
use crate::coach::Level;
use crate::opponents::GhostHand;

/// The hand on the table, and the player's attempt at it.
#[derive(Debug)]
pub(crate) struct Round {
    pub deal: Deal,
    pub attempt: Attempt,
    /// Goes up with every deal, so a screen can tell that an unplayed hand was replaced.
    pub serial: usize,
    dealt_at: Duration,
    /// The time that was spent on the hand before it was left and resumed.
    time_before: Duration,
}

impl Round {
    pub fn time_so_far(&self, now: Duration) -> Duration {
        self.time_before + now.saturating_sub(self.dealt_at)
    }
}

/// Every `now` is a reading of the session's stopwatch, which runs only while cards are in view.
#[derive(Debug)]
pub(crate) struct Game {
    rules: Rules,
    /// From `--count`.
    count: Option<usize>,
    /// In a challenge, the sender's result for each hand.
    ghost: Vec<GhostHand>,
    source: Source,
    /// `None` once the game is over.
    round: Option<Round>,
    /// The hand that was in play when time ran out.
    cut_off: Option<Deal>,
    played: Vec<Played>,
    study: Option<Study>,
    /// When the countdown ends.
    began: Duration,
}

impl Game {
    /// A daily resumes after the hands that `standing` says are done.
    pub fn new(setup: &Setup, standing: &Standing, now: Duration) -> Result<Self, NothingToDeal> {
        let source = Source::new(setup, standing);
        let rules = setup.rules();
        let (played, study) = match source {
            Source::Daily(..) => (standing.daily_so_far.clone(), None),
            Source::Course(unit, _) => (Vec::new(), Some(Study::new(unit, &standing.course))),
            _ => (Vec::new(), None),
        };
        let count = setup.count;
        let ghost = setup.ghost.clone();
        let began = now + rules.countdown;
        let mut game =
            Self { rules, count, ghost, source, round: None, cut_off: None, played, study, began };
        game.deal(standing, began);
        if game.is_over() && game.has_more() {
            Err(NothingToDeal::because_of(setup.dealt().house))
        } else {
            Ok(game)
        }
    }

    /// Deals the next hand, or ends the game if there is none.
    pub fn deal(&mut self, standing: &Standing, now: Duration) {
        let serial = self.round().map_or(0, |round| round.serial + 1);
        if let (Source::Course(_, dealer), Some(study)) = (&mut self.source, &self.study) {
            dealer.begins_next |= study.needs_example();
        }
        let deal = self.has_more().then(|| self.source.deal(self.played.len(), standing)).flatten();
        let attempt = Attempt::new(self.rules);
        self.round = deal.map(|deal| Round {
            deal,
            attempt,
            serial,
            dealt_at: now,
            time_before: Duration::ZERO,
        });
    }

    /// Charges the hand in play with the time and the hints that an earlier game spent on it.
    pub fn resume_hand(&mut self, time: Duration, hints: u16) {
        if let Some(round) = &mut self.round {
            round.time_before = time;
            round.attempt.hints = hints;
        }
    }

    /// `None` if no hand is in play.
    pub fn play(&mut self, action: &Move, now: Duration) -> Option<Reply> {
        self.tick(now);
        let round =
            self.round.as_mut().filter(|round| round.attempt.is_open() && self.began <= now)?;
        let reply = round.attempt.play(&round.deal, action, round.time_so_far(now))?;
        if let Some(played) = round.attempt.played(&round.deal) {
            if let Some(study) = &mut self.study {
                study.add(&played);
            }
            self.played.push(played);
        }
        Some(reply)
    }

    /// Ends a game whose time is up. The hand in play does not count.
    pub fn tick(&mut self, now: Duration) {
        if self.time_left(now) == Some(Duration::ZERO)
            && let Some(round) = self.round.take()
        {
            self.cut_off = round.attempt.is_open().then_some(round.deal);
        }
    }

    /// The time until the game begins, while there is any.
    pub fn countdown(&self, now: Duration) -> Option<Timer> {
        (now < self.began).then(|| Timer::Down(self.began - now))
    }

    pub fn skip_countdown(&mut self, now: Duration) {
        if let Some(round) = self.round.as_mut().filter(|_| now < self.began) {
            self.began = now;
            round.dealt_at = now;
        }
    }

    pub fn end(&mut self) {
        self.round = None;
    }

    /// Deals from a deck with `setup`'s choices from the next hand on, and keeps the score.
    pub fn deal_by(&mut self, setup: &Setup) {
        self.source = Source::new(setup, &Standing::default());
        self.rules = setup.rules();
    }

    pub fn is_over(&self) -> bool {
        self.round.is_none()
    }

    /// Whether another hand follows those that are finished.
    pub fn has_more(&self) -> bool {
        self.length().is_none_or(|length| self.played.len() < length)
            && !self.study().is_some_and(Study::is_finished)
            && self.lives_left() != Some(0)
    }

    /// `None` if the mode has no lives.
    pub fn lives_left(&self) -> Option<u32> {
        Some(self.rules.lives?.saturating_sub(self.hands_lost()))
    }

    fn hands_lost(&self) -> u32 {
        self.played.iter().filter(|played| !played.is_solved()).count() as u32
    }

    /// In a climb, the level of a hand in play that is the first of that level.
    pub fn new_level(&self) -> Option<Level> {
        let round = self.round().filter(|round| round.attempt.is_open())?;
        let level = round.deal.difficulty?.level;
        let before = self.played.last()?.level?;
        (self.rules.is_a_climb() && level > before).then_some(level)
    }

    /// In a climb, the level of each of its first hands, in the order that they are dealt.
    pub fn climb_levels(&self) -> Option<Vec<Level>> {
        let Source::Climb(hands) = &self.source else { return None };
        Some(climb::levels(hands))
    }

    /// How many hands there are to play, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        self.source.length().or(self.count)
    }

    /// The number of the hand on the table, from 1.
    pub fn hand_number(&self) -> usize {
        self.played.len() + usize::from(self.round().is_some_and(|round| round.attempt.is_open()))
    }

    /// The level of the hand. It is hidden in the course, where "expert" would put a learner off.
    /// Until the hand ends it is also hidden where it would help: only solvable hands have a level,
    /// and in a timed game a player could skip to the easy ones.
    pub fn shown_level(&self) -> Option<Level> {
        let is_secret = |round: &&Round| {
            let rules = round.attempt.rules();
            let would_help = rules.may_be_impossible || rules.time_limit().is_some();
            self.study.is_some() || (would_help && round.attempt.is_open())
        };
        Some(self.round().filter(|round| !is_secret(round))?.deal.difficulty?.level)
    }

    /// The clock to show, if the rules have one.
    pub fn timer(&self, now: Duration) -> Option<Timer> {
        let round = self.round()?;
        match (self.rules.clock, round.attempt.time_taken()) {
            (Clock::Hidden | Clock::Race, _) => None,
            (Clock::Limit(_), _) => self.time_left(now).map(Timer::Down),
            (Clock::PerHand, Some(time)) => Some(Timer::Stopped(time)),
            (Clock::PerHand, None) => Some(Timer::Up(round.time_so_far(now))),
        }
    }

    fn time_left(&self, now: Duration) -> Option<Duration> {
        let limit = self.rules.time_limit()?.saturating_sub(self.rules.penalty * self.hands_lost());
        Some(limit.saturating_sub(now.saturating_sub(self.began)))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// In a daily, the date whose hands these are. It does not change at midnight.
    pub fn date(&self) -> Option<Date> {
        if let Source::Daily(date, _) = self.source { Some(date) } else { None }
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// `None` unless this is a challenge.
    pub fn duel(&self) -> Option<Duel<'_>> {
        (!self.ghost.is_empty()).then(|| Duel::new(&self.played, &self.ghost))
    }

    /// The sender's result for this hand, once the player has used as much time or has finished.
    pub fn ghost_so_far(&self, now: Duration) -> Option<&GhostHand> {
        let round = self.round()?;
        let ghost = self.ghost.get(self.hand_number().checked_sub(1)?)?;
        (!round.attempt.is_open() || round.dealt_at + ghost.time <= now).then_some(ghost)
    }

    pub fn cut_off(&self) -> Option<&Deal> {
        self.cut_off.as_ref()
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn score(&self) -> Score {
        self.played.iter().collect()
    }
}
