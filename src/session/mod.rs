//! A player at the table: a game, joined to a profile and a clock.
//!
//! The full-screen game and the plain game are two faces of this.

mod choices;
mod learning;
mod praise;
mod report;
mod versus;

use std::time::Instant;

use jiff::civil::Date;

pub(crate) use self::choices::{Draft, Sequel};
pub(crate) use self::learning::Pointer;
pub(crate) use self::praise::{Praise, RatingNews};
pub(crate) use self::report::{AgainstBest, DailyResult, Report, SprintResult};
use crate::clock::{Now, Stopwatch};
use crate::course::Lesson;
use crate::game::{
    Game, Hands, House, Mode, Move, NothingToDeal, Played, Race, Reply, Score, Setup, Standing,
    Timer,
};
use crate::language::Lang;
use crate::opponents::{Challenge, GhostHand};
use crate::progress::{DailySlot, History, Profile, Record, SprintRun, Stats, ThemeName};

#[derive(Debug)]
pub(crate) struct Session {
    pub lang: Lang,
    pub profile: Profile,
    /// For a player who has chosen no theme. It suits the terminal.
    pub usual_theme: ThemeName,
    /// In Versus it only holds the setup, and `versus` has the table.
    game: Game,
    versus: Option<versus::Match>,
    /// Tells this game from the session's others.
    serial: usize,
    began: Now,
    stopwatch: Stopwatch,
    /// Over every game since this player sat down.
    total: Score,
    /// The date of the daily that was opened last.
    daily: Option<Date>,
    /// What the sprint on the table began with. The menu can change the setup after it ends.
    sprint: Option<SprintRun>,
    /// From the latest earlier game that made one.
    earlier_challenge: Option<Challenge>,
    rating_change: Option<i32>,
    praise: Option<Praise>,
    /// The lesson that is on offer until the next hand ends.
    offer: Option<Lesson>,
    has_offered: bool,
}

impl Session {
    pub fn start(
        setup: Setup,
        mut profile: Profile,
        lang: Lang,
        now: Now,
    ) -> Result<Self, NothingToDeal> {
        let stopwatch = Stopwatch::start(now);
        let mut session = Self {
            lang,
            game: open_game(setup, &mut profile, &stopwatch)?,
            profile,
            usual_theme: ThemeName::Terminal,
            serial: 0,
            versus: None,
            began: now,
            stopwatch,
            total: Score::default(),
            daily: None,
            sprint: None,
            earlier_challenge: None,
            rating_change: None,
            praise: None,
            offer: None,
            has_offered: false,
        };
        session.open_table();
        Ok(session)
    }

    fn replace_game(&mut self, setup: Setup) -> Result<(), NothingToDeal> {
        let game = open_game(setup, &mut self.profile, &self.stopwatch)?;
        self.earlier_challenge = self.latest_challenge();
        self.game = game;
        self.serial += 1;
        self.began = self.now();
        (self.rating_change, self.praise, self.offer) = (None, None, None);
        self.open_table();
        Ok(())
    }

    /// Takes note of the game that has just been opened.
    fn open_table(&mut self) {
        let Setup { filter, impossible, .. } = *self.game.setup();
        let (level, technique) = (filter.level_dealt(), filter.technique);
        let run = SprintRun { began: self.began.timestamp, level, technique, impossible };
        self.sprint = self.game.rules().time_limit().map(|_| run);
        self.daily = self.daily_in_play().or(self.daily);
        self.seat_players();
    }

    /// Moves on to `now`. The game's clock counts only the time since the cards came into view.
    pub fn tick(&mut self, now: Now, in_view_since: Option<Instant>) {
        self.stopwatch.advance(now, in_view_since);
        let elapsed = self.stopwatch.elapsed;
        self.game.tick(elapsed);
        self.in_race(|race| race.tick(elapsed));
    }

    /// A move that finishes the hand is saved before this returns, and the next hand is dealt if
    /// the rules say so. `None` if no hand is in play.
    pub fn play(&mut self, action: &Move) -> Option<Reply> {
        let finished_before = self.game.played().len();
        let reply = self.game.play(action, self.stopwatch.elapsed)?;
        if let Some(played) = self.game.played().get(finished_before).cloned() {
            self.save(&played);
            self.consider_offer();
            if self.game.rules().deals_on_after(played.outcome) {
                self.next_hand();
            }
        }
        Some(reply)
    }

    fn save(&mut self, played: &Played) {
        let hand = self.game.played().len();
        let record = Record {
            sprint: self.sprint,
            daily: self.daily_in_play().map(|date| DailySlot { date, hand }),
            ..Record::new(played, self.mode(), self.now().timestamp, self.now().today)
        };
        let is_news = record.rated && !self.history().is_rating_unsure(record.at);
        let before = self.history().rating();
        self.praise = Praise::of(played, self.game.score(), self.history());
        self.total.add(played);
        self.profile.save(record);
        let change = self.history().rating().zip(before).map(|(after, before)| after - before);
        self.rating_change = change.filter(|_| is_news);
    }

    pub fn skip_countdown(&mut self) {
        self.game.skip_countdown(self.stopwatch.elapsed);
    }

    pub fn next_hand(&mut self) {
        if !self.game.is_over() {
            self.game.deal(&self.standing(), self.stopwatch.elapsed);
        }
    }

    pub fn end_game(&mut self) {
        self.game.end();
        self.in_race(Race::end);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_serial(&self) -> usize {
        self.serial
    }

    pub fn mode(&self) -> Mode {
        self.game.setup().mode
    }

    /// The rules of the hand on the table, or else of those that the game deals.
    pub fn house(&self) -> House {
        let round = self.game.round().map(|round| House::of(&round.deal.puzzle));
        round.unwrap_or_else(|| self.game.setup().dealt().house)
    }

    pub fn theme(&self) -> ThemeName {
        self.profile.settings().theme.unwrap_or(self.usual_theme)
    }

    pub fn history(&self) -> &History {
        self.profile.history()
    }

    /// As of the last tick.
    pub fn now(&self) -> Now {
        self.stopwatch.now
    }

    pub fn timer(&self) -> Option<Timer> {
        self.game.timer(self.stopwatch.elapsed)
    }

    pub fn ghost_so_far(&self) -> Option<&GhostHand> {
        self.game.ghost_so_far(self.stopwatch.elapsed)
    }

    /// Whether a hand is on the table, of a game or of a match.
    pub fn is_under_way(&self) -> bool {
        !self.game.is_over() || self.heat().is_some()
    }

    pub fn countdown(&self) -> Option<Timer> {
        self.game.countdown(self.stopwatch.elapsed)
    }

    /// For the last finished hand, if it was solved.
    pub fn praise(&self) -> Option<Praise> {
        self.praise
    }

    /// `None` in a game that does not bear on it, and before the first rated hand.
    pub fn rating(&self) -> Option<RatingNews> {
        let points = self.history().rating().filter(|_| self.game.setup().is_rated())?;
        Some(match self.history().is_rating_unsure(self.now().timestamp) {
            true => RatingNews::Unsure(points),
            false => RatingNews::Settled { points, change: self.rating_change },
        })
    }

    pub fn stats(&mut self) -> Stats {
        self.profile.catch_up();
        Stats::of(self.history(), self.now().timestamp, self.now().today)
    }

    fn standing(&self) -> Standing {
        standing_for(self.game.setup(), self.history(), self.now())
    }

    /// The date whose hands are on the table. It outlasts midnight.
    pub fn daily_in_play(&self) -> Option<Date> {
        (self.game.rules().hands == Hands::OfTheDay).then_some(self.began.today)
    }

    /// The best of the other sprints that were played with the same choices.
    pub fn sprint_to_beat(&self) -> Option<u32> {
        let this = self.sprint?;
        self.history().best_sprint(self.game.setup().filter.house, |run| {
            run.began != this.began && SprintRun { began: this.began, ..*run } == this
        })
    }
}

fn open_game(
    mut setup: Setup,
    profile: &mut Profile,
    stopwatch: &Stopwatch,
) -> Result<Game, NothingToDeal> {
    let (rules, now) = (setup.rules(), stopwatch.now);
    // A deck deals without the history, so a long one need not delay the first frame.
    setup.eases_in &= profile.has_short_history();
    if rules.hands != Hands::Dealt || rules.time_limit().is_some() || setup.eases_in {
        profile.catch_up();
    }
    let history = profile.history();
    let played = if rules.hands == Hands::OfTheDay { history.daily(now.today) } else { &[] };
    let mut standing = standing_for(&setup, history, now);
    if setup.can_ease_in() {
        standing.easy_hands_due = learning::FIRST_HANDS.saturating_sub(history.score().hands);
    }
    Game::new(setup, played.to_vec(), &standing, stopwatch.elapsed)
}

/// A seed must deal what it always has, so it knows no card limit.
fn standing_for(setup: &Setup, history: &History, now: Now) -> Standing {
    let standing = history.standing(now.timestamp, now.today);
    Standing { card_limit: standing.card_limit.filter(|_| !setup.is_seed_given), ..standing }
}
