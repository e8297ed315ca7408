//! A game for one player, and the saving of its hands.

use std::time::Instant;

use itertools::Itertools;
use jiff::Timestamp;

use super::daily::SAVE_EVERY;
use super::learning::FIRST_HANDS;
use super::{HandPhase, HandView, Playable, Praise, RatingNews, Session, TimeLeft};
use crate::clock::Stopwatch;
use crate::course::Lesson;
use crate::game::{
    Game, House, Mode, Move, NothingToDeal, OwnHand, Played, Reply, Setup, Standing, Timer,
};
use crate::opponents::{Challenge, GhostHand};
use crate::progress::{DailySlot, History, Record, SprintRun};

#[derive(Debug)]
pub(crate) struct Alone {
    pub game: Game,
    pub(super) setup: Setup,
    /// It runs only while the cards are in view.
    pub(super) stopwatch: Stopwatch,
    /// The mode that the summary leads to, if the player has chosen one already.
    pub(super) next: Option<Mode>,
    /// The choices that a timed game began with. The menu can change the setup after it ends.
    sprint: Option<SprintRun>,
    /// In a game with lives, when it began.
    run: Option<Timestamp>,
    /// For the last finished hand, if it was solved.
    praise: Option<Praise>,
    /// What the last finished hand did to a settled rating.
    rating_change: i32,
    /// The lesson that is on offer until the next hand ends.
    pub(super) offer: Option<Lesson>,
}

impl Alone {
    pub fn open(setup: Setup, session: &mut Session) -> Result<Self, NothingToDeal> {
        let rules = setup.rules();
        let now = session.now();
        let may_be_new = setup.eases_in && session.profile.has_short_history();
        // Reading a long history would delay the first frame, so do it only if this game needs it.
        if !rules.hands.are_shuffled() || rules.time_limit().is_some() || may_be_new {
            session.profile.catch_up();
        }
        let mut standing = standing(session);
        if may_be_new && setup.can_ease_in() {
            standing.easy_hands_due = FIRST_HANDS.saturating_sub(session.history().score().hands);
        }
        let stopwatch = Stopwatch::start(now);
        let mut alone = Self {
            game: Game::new(&setup, &standing, stopwatch.elapsed)?,
            stopwatch,
            next: None,
            sprint: SprintRun::of(&setup, now.timestamp),
            run: rules.lives.map(|_| now.timestamp),
            praise: None,
            rating_change: 0,
            offer: None,
            setup,
        };
        alone.resume_daily(session.profile.settings());
        Ok(alone)
    }

    /// Replaces this game with another for one player. If that cannot start, nothing changes.
    pub fn start(&mut self, setup: Setup, session: &mut Session) -> Result<(), NothingToDeal> {
        self.save_open_hand(session);
        let next = Self::open(setup, session)?;
        std::mem::replace(self, next).leave(session);
        Ok(())
    }

    pub(super) fn leave(self, session: &mut Session) {
        session.activities_ended += 1;
        if !self.game.played().is_empty() {
            session.last_game = Some(self);
        }
    }

    /// Call this when the player quits. If this game has no finished hand, the last game that had
    /// one replaces it, so that the closing summary and its challenge code describe the same game.
    pub fn prepare_to_quit(&mut self, session: &mut Session) {
        self.save_open_hand(session);
        if let Some(last) = session.last_game.take_if(|_| self.game.played().is_empty()) {
            *self = last;
        }
    }

    /// `in_view_since` is when the cards became visible, if they are.
    pub fn tick(&mut self, in_view_since: Option<Instant>, session: &mut Session) {
        self.stopwatch.advance(session.now(), in_view_since);
        self.game.tick(self.stopwatch.elapsed);
        self.keep_daily(SAVE_EVERY, session);
    }

    pub fn skip_countdown(&mut self) {
        self.game.skip_countdown(self.stopwatch.elapsed);
    }

    /// Deals the next hand, or ends the game if it has no more.
    pub fn next_hand(&mut self, session: &Session) {
        if !self.game.is_over() {
            self.game.deal(&standing(session), self.stopwatch.elapsed);
        }
    }

    fn save(&mut self, played: &Played, session: &mut Session) {
        let now = session.now();
        let profile = &mut session.profile;
        let record = Record::new(played, self.setup.mode, now.timestamp, now.today);
        let hand = self.game.played().len();
        let daily = self.game.date().map(|date| DailySlot { date, hand });
        let before = profile.history().settled_rating(record.at);
        let is_a_climb = self.game.rules().is_a_climb();
        let best_climb = self.best_to_beat(profile.history()).filter(|_| is_a_climb);
        self.praise = Praise::of(played, self.game.score(), profile.history(), best_climb);
        profile.save(Record { sprint: self.sprint, climb: self.run, daily, ..record });
        self.rating_change =
            profile.history().rating().zip(before).map_or(0, |(after, before)| after - before);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn house(&self) -> House {
        self.setup.house_of(self.game.round().map(|round| &round.deal))
    }

    pub fn timer(&self) -> Option<Timer> {
        self.game.timer(self.stopwatch.elapsed)
    }

    pub fn countdown(&self) -> Option<Timer> {
        self.game.countdown(self.stopwatch.elapsed)
    }

    pub fn ghost_so_far(&self) -> Option<&GhostHand> {
        self.game.ghost_so_far(self.stopwatch.elapsed)
    }

    /// Whether `text` is a hand and not an answer, so that the player should be pointed to My
    /// cards. A child in a lesson has more likely left the signs out.
    pub fn is_only_cards(&self, text: &str) -> bool {
        self.game.study().is_none()
            && self.game.round().is_some_and(|round| OwnHand::is_spelt_by(text, &round.deal.puzzle))
    }

    pub fn praise(&self) -> Option<Praise> {
        self.praise
    }

    /// `None` in an unrated game, and until the rating has settled.
    pub fn rating(&self, session: &Session) -> Option<RatingNews> {
        let points = session.history().settled_rating(session.now().timestamp)?;
        self.setup.is_rated().then_some(RatingNews { points, change: self.rating_change })
    }

    /// The best of this mode's other games with lives, or of the other timed games with the same
    /// length and choices.
    pub fn best_to_beat(&self, history: &History) -> Option<u32> {
        let Some(this) = self.sprint else {
            return history.best_run(self.setup.mode, Some(self.run?));
        };
        history.best_sprint(self.setup.filter.house, |run| {
            run.began != this.began && run.has_choices_of(this)
        })
    }

    /// The last 20 finished hands as a challenge, if they can be one.
    pub fn challenge(&self) -> Option<Challenge> {
        let rules = self.game.rules();
        let played = self.game.played();
        let played = &played[played.len().saturating_sub(Challenge::MAX_HANDS)..];
        let terms = played.iter().map(|played| played.puzzle.terms).all_equal_value().ok();
        let terms = terms.filter(|_| !rules.finds_all && self.game.study().is_none())?;
        let ghost = |played: &Played| GhostHand {
            hand: played.puzzle.hand.clone(),
            solved: played.is_clean_solve(),
            time: played.time,
        };
        // The menu may have turned impossible hands off since one was played.
        let has_impossible = played.iter().any(|played| played.technique.is_none());
        Challenge::new(
            terms,
            rules.may_be_impossible || has_impossible,
            played.iter().map(ghost).collect(),
        )
    }
}

impl Playable for Alone {
    fn hand(&self) -> Option<HandView<'_>> {
        let round = self.game.round()?;
        let mut view = HandView::of_attempt(round.serial, &round.deal, &round.attempt);
        view.state.time = TimeLeft::of(self.timer(), self.game.rules().time_limit());
        if let Some(countdown) = self.countdown() {
            view.state.phase = HandPhase::FaceDown(countdown);
        }
        Some(view)
    }

    fn play(&mut self, action: &Move, session: &mut Session) -> Option<Reply> {
        let finished_before = self.game.played().len();
        let reply = self.game.play(action, self.stopwatch.elapsed)?;
        if let Some(played) = self.game.played().get(finished_before).cloned() {
            self.save(&played, session);
            self.consider_offer(session);
            if self.game.rules().deals_on_after(played.outcome) {
                self.next_hand(session);
            }
        }
        self.keep_daily(SAVE_EVERY, session);
        Some(reply)
    }
}

fn standing(session: &Session) -> Standing {
    let history = session.history();
    let now = session.now();
    let standing = history.standing(now.timestamp, now.today);

    Standing { daily_so_far: history.daily(now.today).to_vec(), ..standing }
}
