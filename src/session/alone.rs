//! A game for one player, and the saving of its hands.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;

use super::daily::SAVE_EVERY;
use super::learning::FIRST_HANDS;
use super::{Activity, Praise, RatingNews, Session};
use crate::clock::{Now, Stopwatch};
use crate::course::Lesson;
use crate::game::{
    Game, Mode, Move, NothingToDeal, OwnHand, Played, Reply, Round, Score, Setup, Standing, Study,
    Timer,
};
use crate::opponents::{Challenge, GhostHand};
use crate::progress::{DailySlot, History, Profile, Record, SprintRun};

#[derive(Debug)]
pub(crate) struct Alone {
    pub game: Game,
    /// The mode that the summary leads to, if the player has chosen one already.
    pub(super) next: Option<Mode>,
    /// The choices that a timed game began with. The menu can change the setup after it ends.
    sprint: Option<SprintRun>,
    /// In a climb, when it began.
    climb: Option<Timestamp>,
    /// For the last finished hand, if it was solved.
    praise: Option<Praise>,
    /// What the last finished hand did to a settled rating.
    rating_change: i32,
    /// The lesson that is on offer until the next hand ends.
    pub(super) offer: Option<Lesson>,
}

impl Alone {
    pub(super) fn open(
        setup: &Setup,
        profile: &mut Profile,
        stopwatch: &Stopwatch,
    ) -> Result<Self, NothingToDeal> {
        let rules = setup.rules();
        let now = stopwatch.now;
        let may_be_new = setup.eases_in && profile.has_short_history();
        // Reading a long history would delay the first frame, so do it only if this game needs it.
        if !rules.hands.are_shuffled() || rules.time_limit().is_some() || may_be_new {
            profile.catch_up();
        }
        let mut standing = standing(setup, profile.history(), now);
        if may_be_new && setup.can_ease_in() {
            standing.easy_hands_due = FIRST_HANDS.saturating_sub(profile.history().score().hands);
        }
        let game = Game::new(setup, &standing, stopwatch.elapsed)?;
        let sprint = SprintRun::of(setup, now.timestamp);
        let climb = rules.lives.map(|_| now.timestamp);
        let mut alone =
            Self { game, next: None, sprint, climb, praise: None, rating_change: 0, offer: None };
        alone.resume_daily(profile.settings());
        Ok(alone)
    }

    pub(super) fn deal(&mut self, setup: &Setup, history: &History, stopwatch: &Stopwatch) {
        if !self.game.is_over() {
            self.game.deal(&standing(setup, history, stopwatch.now), stopwatch.elapsed);
        }
    }

    fn save(&mut self, record: Record, played: &Played, profile: &mut Profile) {
        let hand = self.game.played().len();
        let daily = self.game.date().map(|date| DailySlot { date, hand });
        let before = profile.history().settled_rating(record.at);
        let best_climb = self.climb.and_then(|_| profile.history().best_climb(self.climb));
        self.praise = Praise::of(played, self.game.score(), profile.history(), best_climb);
        profile.save(Record { sprint: self.sprint, climb: self.climb, daily, ..record });
        self.rating_change =
            profile.history().rating().zip(before).map_or(0, |(after, before)| after - before);
    }
}

/// A seed must deal the same hands as in earlier releases, so it ignores the card limit.
fn standing(setup: &Setup, history: &History, now: Now) -> Standing {
    let standing = history.standing(now.timestamp, now.today);
    let card_limit = standing.card_limit.filter(|_| !setup.is_seed_given);
    Standing { card_limit, daily_so_far: history.daily(now.today).to_vec(), ..standing }
}

/// Each of these is `None`, or empty, unless the activity is [`Activity::Alone`].
impl Session {
    pub(super) fn play_alone(&mut self, action: &Move) -> Option<Reply> {
        let Activity::Alone(alone) = &mut self.activity else { return None };
        let finished_before = alone.game.played().len();
        let now = self.stopwatch.now;
        let reply = alone.game.play(action, self.stopwatch.elapsed)?;
        if let Some(played) = alone.game.played().get(finished_before).cloned() {
            let record = Record::new(&played, self.setup.mode, now.timestamp, now.today);
            alone.save(record, &played, &mut self.profile);
            alone.consider_offer(&mut self.profile, &mut self.sitting.has_offered_lesson);
            if self.rules().deals_on_after(played.outcome) {
                self.next_hand();
            }
        }
        self.keep_daily(SAVE_EVERY);
        Some(reply)
    }

    pub(super) fn alone(&self) -> Option<&Alone> {
        if let Activity::Alone(alone) = &self.activity { Some(alone) } else { None }
    }

    pub fn game(&self) -> Option<&Game> {
        Some(&self.alone()?.game)
    }

    pub fn round(&self) -> Option<&Round> {
        self.game()?.round()
    }

    pub fn played(&self) -> &[Played] {
        self.game().map_or(&[], Game::played)
    }

    pub fn score(&self) -> Score {
        self.game().map(Game::score).unwrap_or_default()
    }

    pub fn study(&self) -> Option<&Study> {
        self.game()?.study()
    }

    pub fn timer(&self) -> Option<Timer> {
        self.game()?.timer(self.stopwatch.elapsed)
    }

    pub fn countdown(&self) -> Option<Timer> {
        self.game()?.countdown(self.stopwatch.elapsed)
    }

    pub fn ghost_so_far(&self) -> Option<&GhostHand> {
        self.game()?.ghost_so_far(self.stopwatch.elapsed)
    }

    pub fn daily_in_play(&self) -> Option<Date> {
        self.game()?.date()
    }

    /// Whether `text` is a hand and not an answer, so that the player should be pointed to My cards.
    /// A child in a lesson has more likely left the signs out.
    pub fn is_only_cards(&self, text: &str) -> bool {
        self.round().is_some() && self.study().is_none() && OwnHand::is_spelt_by(text)
    }

    pub fn praise(&self) -> Option<Praise> {
        self.alone()?.praise
    }

    /// `None` in an unrated game, and until the rating has settled.
    pub fn rating(&self) -> Option<RatingNews> {
        let points = self.history().settled_rating(self.now().timestamp)?;
        self.setup.is_rated().then_some(RatingNews { points, change: self.alone()?.rating_change })
    }

    /// The best of the other climbs, or of the other sprints with the same length and choices.
    pub fn best_to_beat(&self) -> Option<u32> {
        let Alone { sprint, climb, .. } = *self.alone()?;
        let Some(this) = sprint else { return self.history().best_climb(Some(climb?)) };
        self.history().best_sprint(self.setup.filter.house, |run| {
            run.began != this.began && run.has_choices_of(this)
        })
    }

    /// The last 20 finished hands as a challenge, if they can be one.
    pub fn challenge(&self) -> Option<Challenge> {
        let rules = self.game()?.rules();
        let played = self.played();
        let played = &played[played.len().saturating_sub(Challenge::MAX_HANDS)..];
        let terms = played.iter().map(|played| played.puzzle.terms).all_equal_value().ok();
        let terms = terms.filter(|_| !rules.finds_all && self.study().is_none())?;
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
