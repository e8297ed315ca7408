//! A player at the table: a game, joined to a profile and a clock.
//!
//! The full-screen game and the plain game are two faces of this.

use std::time::Duration;

use jiff::civil::Date;

use crate::clock::{Now, Stopwatch};
use crate::coach::{Level, Technique};
use crate::game::{
    DAILY_HANDS, Filter, Game, Mode, Move, NothingToDeal, Played, Reply, Score, Setup, Standing,
};
use crate::language::Lang;
use crate::progress::{DailySlot, History, Profile, ProfileName, Record, SprintRun, Stats};

#[derive(Debug)]
pub(crate) struct Session {
    pub lang: Lang,
    pub profile: Profile,
    game: Game,
    began: Now,
    stopwatch: Stopwatch,
    /// Over every game since this player sat down.
    total: Score,
    /// The date of the daily that was opened last.
    daily: Option<Date>,
    rating_change: Option<i32>,
}

/// A finished daily, to share.
pub(crate) struct DailyResult<'a> {
    pub date: Date,
    pub hands: &'a [Played],
    pub streak: usize,
}

impl Session {
    pub fn start(
        setup: Setup,
        mut profile: Profile,
        lang: Lang,
        now: Now,
    ) -> Result<Self, NothingToDeal> {
        let stopwatch = Stopwatch::start(now);
        let game = open_game(setup, &mut profile, &stopwatch)?;
        let daily = (game.setup().mode == Mode::Daily).then_some(now.today);
        Ok(Self {
            lang,
            profile,
            game,
            began: now,
            stopwatch,
            total: Score::default(),
            daily,
            rating_change: None,
        })
    }

    /// Starts a new game, with the same choices as far as the mode takes them.
    pub fn switch_mode(
        &mut self,
        mode: Mode,
        technique: Option<Technique>,
    ) -> Result<(), NothingToDeal> {
        let filter = Filter { technique, ..self.game.setup().filter };
        self.replace_game(Setup {
            mode,
            filter,
            given: Vec::new(),
            count: None,
            ..self.game.setup().reseeded()
        })
    }

    /// Changes what is dealt, and returns whether that put a new hand on the table. A hand that
    /// has been worked on stays, but a sprint starts again: its best belongs to one set of choices.
    pub fn adjust(
        &mut self,
        level: Option<Level>,
        impossible: bool,
        is_worked_on: bool,
    ) -> Result<bool, NothingToDeal> {
        let before = self.game.setup().clone();
        self.game.adjust(level, impossible)?;
        let applies = if level == before.filter.level {
            before.mode.allows_impossible()
        } else {
            self.profile.remember(|settings| settings.level = level);
            before.filter.has_levels()
        };
        match self.game.round().filter(|_| applies && self.game.deals_from_deck()) {
            Some(_) if self.mode() == Mode::Sprint => {
                self.replace_game(self.game.setup().clone())?
            }
            Some(round) if round.is_untouched() && !is_worked_on => self.next_hand(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Hands the table to another player, who starts the same kind of game with their own choices.
    pub fn switch_profile(&mut self, name: ProfileName) -> Result<(), NothingToDeal> {
        let mut setup = self.game.setup().reseeded();
        let sibling = self.profile.sibling(name);
        let before = std::mem::replace(&mut self.profile, sibling);
        setup.filter.level = self.profile.settings().level;
        self.replace_game(setup).inspect_err(|_| self.profile = before)?;
        self.profile.catch_up();
        self.total = Score::default();
        self.lang = self.profile.settings().lang.unwrap_or(self.lang);
        self.daily = self.daily.filter(|_| self.mode() == Mode::Daily);
        Ok(())
    }

    pub fn switch_language(&mut self) {
        self.lang = self.lang.other();
        self.profile.remember(|settings| settings.lang = Some(self.lang));
    }

    fn replace_game(&mut self, setup: Setup) -> Result<(), NothingToDeal> {
        self.game = open_game(setup, &mut self.profile, &self.stopwatch)?;
        self.began = self.stopwatch.now;
        self.rating_change = None;
        if self.mode() == Mode::Daily {
            self.daily = Some(self.began.today);
        }
        Ok(())
    }

    pub fn tick(&mut self, now: Now) {
        self.stopwatch.advance(now);
        self.game.tick(self.stopwatch.elapsed);
    }

    /// The clock runs only while the cards can be seen.
    pub fn set_cards_in_view(&mut self, in_view: bool) {
        self.stopwatch.is_running = in_view;
    }

    /// A move that finishes the hand is saved before this returns.
    pub fn play(&mut self, action: Move) -> Option<Reply> {
        let finished_before = self.game.played().len();
        let reply = self.game.play(action, self.stopwatch.elapsed)?;
        if let Some(played) = self.game.played().get(finished_before) {
            self.total.add(played);
            let record = self.record(played);
            let (is_rated, before) = (record.rated, self.history().rating());
            self.profile.save(record);
            let change = self.history().rating().zip(before).map(|(after, before)| after - before);
            self.rating_change = change.filter(|_| is_rated);
        }
        Some(reply)
    }

    fn record(&self, played: &Played) -> Record {
        let Now { timestamp, today, .. } = self.stopwatch.now;
        let slot = DailySlot { date: self.began.today, hand: self.game.played().len() };
        Record {
            sprint: (self.mode() == Mode::Sprint).then(|| self.sprint_run()),
            daily: (self.mode() == Mode::Daily).then_some(slot),
            ..Record::new(played, self.mode(), timestamp, today)
        }
    }

    pub fn next_hand(&mut self) {
        if !self.game.is_over() {
            self.game.deal(&standing(self.history(), &self.stopwatch), self.stopwatch.elapsed);
        }
    }

    pub fn end_game(&mut self) {
        self.game.end();
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.game.setup().mode
    }

    pub fn history(&self) -> &History {
        self.profile.history()
    }

    /// The time on the game's clock.
    pub fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed
    }

    /// The score to part on. A daily's takes in the hands that an earlier run finished.
    pub fn total(&self) -> Score {
        if self.mode() == Mode::Daily { self.game.score() } else { self.total }
    }

    /// What the last finished hand did to the rating.
    pub fn rating_change(&self) -> Option<i32> {
        self.rating_change
    }

    pub fn stats(&mut self) -> Stats {
        self.profile.catch_up();
        Stats::of(self.history(), self.stopwatch.now.timestamp, self.stopwatch.now.today)
    }

    fn sprint_run(&self) -> SprintRun {
        let Setup { filter, impossible, .. } = *self.game.setup();
        let level = filter.level.filter(|_| filter.has_levels());
        SprintRun { began: self.began.timestamp, level, technique: filter.technique, impossible }
    }

    /// The best of the other sprints that were played with the same choices.
    pub fn sprint_to_beat(&self) -> Option<u32> {
        let (this, filter) = (self.sprint_run(), self.game.setup().filter);
        self.history().best_sprint(|cards, target, run| {
            (cards, target) == (filter.cards, filter.target)
                && run.began != this.began
                && SprintRun { began: this.began, ..*run } == this
        })
    }

    pub fn daily_result(&self) -> Option<DailyResult<'_>> {
        let date = self.daily?;
        let hands = self.history().daily(date);
        let streak = self.history().daily_streak(date);
        (hands.len() >= DAILY_HANDS).then_some(DailyResult { date, hands, streak })
    }
}

fn standing(history: &History, stopwatch: &Stopwatch) -> Standing {
    history.standing(stopwatch.now.timestamp, stopwatch.now.today)
}

fn open_game(
    setup: Setup,
    profile: &mut Profile,
    stopwatch: &Stopwatch,
) -> Result<Game, NothingToDeal> {
    // Classic can deal without the history, so a long one never delays its first frame.
    if setup.mode != Mode::Classic {
        profile.catch_up();
    }
    let history = profile.history();
    let played = if setup.mode == Mode::Daily {
        history.daily(stopwatch.now.today).to_vec()
    } else {
        Vec::new()
    };
    Game::new(setup, played, &standing(history, stopwatch), stopwatch.elapsed)
}
