//! A match: two to four seats race for each hand, until one reaches the score.

mod heat;
mod lineup;

use std::time::Duration;

use itertools::Itertools;

pub(crate) use self::heat::{Heat, Lapse, Phase};
pub(crate) use self::lineup::{
    Entrant, HEAD_START_SECONDS, Lineup, LineupFault, POINTS_TO_WIN, SEATS, Who,
};
use super::source::Source;
use super::{Move, Outcome, Played, Reply, Setup, Standing};
use crate::cards::Random;
use crate::opponents::{Ending, Pace};
use crate::solver::solve;

#[derive(Debug)]
pub(crate) struct Race {
    setup: Setup,
    source: Source,
    /// For the computers' times, apart from the deck's so that they change no deal.
    random: Random,
    /// The latest hands of the first person, which the `even` computer follows.
    paces: Vec<Pace>,
    /// `None` once the match is over.
    heat: Option<Heat>,
    /// For each finished hand, each seat's part in it.
    hands: Vec<Vec<Played>>,
    /// The hand on the table is among those.
    is_counted: bool,
}

impl Race {
    /// `earlier` has the first person's latest hands from before the match.
    pub fn new(setup: Setup, earlier: &[Played], now: Duration) -> Self {
        let mut race = Self {
            source: Source::new(&setup, &Standing::default()),
            random: Random::from_seed(&format!("{} rival", setup.seed)),
            paces: earlier.iter().filter_map(pace).collect(),
            setup,
            heat: None,
            hands: Vec::new(),
            is_counted: true,
        };
        race.next_hand(now);
        race
    }

    /// Deals on from a hand that is over, or ends the match.
    pub fn next_hand(&mut self, now: Duration) {
        if !self.is_counted {
            return;
        }
        let deal = self
            .has_more()
            .then(|| self.source.deal(self.hands.len(), &Standing::default()))
            .flatten();
        self.is_counted = deal.is_none();
        self.heat = deal.map(|deal| {
            let think = |entrant: &Entrant| match entrant.who {
                Who::Computer(strength) => {
                    strength.time_for(&deal.puzzle, &deal.solutions, &self.paces, &mut self.random)
                }
                Who::Player(_) | Who::Guest => None,
            };
            let thinking = self.setup.lineup.entrants.iter().map(think).collect();
            Heat::new(deal, &self.setup.lineup, thinking, self.setup.rules(), now)
        });
    }

    /// Deals by other choices from the next hand on.
    pub fn deal_by(&mut self, setup: Setup) {
        (self.source, self.setup) = (Source::new(&setup, &Standing::default()), setup);
    }

    pub fn tick(&mut self, now: Duration) {
        self.with_heat(|heat| heat.tick(now));
    }

    pub fn skip_countdown(&mut self) {
        self.with_heat(Heat::skip_countdown);
    }

    pub fn claim(&mut self, seat: usize) {
        self.with_heat(|heat| heat.claim(seat));
    }

    pub fn begin_answer(&mut self) {
        self.with_heat(Heat::begin);
    }

    /// `None` where the move has nothing to be told. A match has no hints.
    pub fn play(&mut self, action: &Move) -> Option<Reply> {
        match action {
            Move::Answer(text) => self.with_heat(|heat| heat.answer(text.clone()))?,
            Move::Skip | Move::Reveal => self.with_heat(Heat::pass).and(None),
            Move::Hint(_) => Some(Reply::NoHintsInAMatch),
            Move::NoSolution => Some(Reply::AlwaysSolvable),
        }
    }

    /// Counts the hand if the change ends it.
    fn with_heat<T>(&mut self, change: impl FnOnce(&mut Heat) -> T) -> Option<T> {
        let heat = self.heat.as_mut()?;
        let result = change(heat);
        if let Some(hand) = heat.played().filter(|_| !self.is_counted) {
            let first_person =
                self.lineup().entrants.iter().position(|entrant| entrant.who.is_person());
            self.paces.extend(first_person.and_then(|seat| pace(&hand[seat])));
            self.hands.push(hand);
            self.is_counted = true;
        }
        Some(result)
    }

    pub fn end(&mut self) {
        self.heat = None;
    }

    pub fn lineup(&self) -> &Lineup {
        &self.setup.lineup
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    pub fn hands(&self) -> &[Vec<Played>] {
        &self.hands
    }

    /// The number of the hand on the table, from 1.
    pub fn hand_number(&self) -> usize {
        self.hands.len() + usize::from(!self.is_counted)
    }

    /// A point for each hand won, less one for each wrong or late answer, the hand in play's too.
    pub fn score(&self, seat: usize) -> isize {
        let in_play =
            self.heat().filter(|_| !self.is_counted).and_then(|heat| heat.attempts[seat].outcome());
        let points = |outcome| match outcome {
            Outcome::Solved => 1,
            Outcome::Wrong => -1,
            _ => 0,
        };
        self.hands.iter().map(|hand| hand[seat].outcome).chain(in_play).map(points).sum()
    }

    /// Whether the match needs another hand, and has one.
    pub fn has_more(&self) -> bool {
        let is_won = self.seats().any(|seat| self.score(seat) >= self.lineup().first_to as isize);
        !is_won && self.source.length().is_none_or(|length| self.hands.len() < length)
    }

    /// `None` for a draw, and for a match that was not played to its end.
    pub fn winner(&self) -> Option<usize> {
        let leaders = self.seats().max_set_by_key(|&seat| self.score(seat));
        leaders.into_iter().exactly_one().ok().filter(|_| !self.has_more())
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.lineup().entrants.len()
    }
}

fn pace(played: &Played) -> Option<Pace> {
    let ending = match played.outcome {
        _ if played.is_clean_solve() => Ending::Solved,
        Outcome::Unclaimed => Ending::Beaten,
        _ => Ending::GaveUp,
    };
    Pace::new(&played.puzzle, &solve(&played.puzzle), played.time, ending)
}
