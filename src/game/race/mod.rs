//! A match: two to four seats race for each hand, until one reaches the score or the pack ends.

mod heat;
mod lineup;

use std::time::Duration;

use itertools::Itertools;

pub(crate) use self::heat::{Heat, HeatPhase, ShutOut};
pub(crate) use self::lineup::{
    Entrant, HEAD_START_SECONDS, Lineup, LineupFault, POINTS_TO_WIN, SEATS, Scoring, Who,
};
use super::source::Source;
use super::{Move, Outcome, Played, Reply, Rules, Setup, Standing};
use crate::cards::{Random, Suit, suits_after};
use crate::opponents::{HandEnd, Pace};
use crate::solver::solve;

#[derive(Debug)]
pub(crate) struct Race {
    lineup: Lineup,
    rules: Rules,
    source: Source,
    /// Draws the computers' times. The deck has its own, so a seed deals the same for any lineup.
    random: Random,
    /// The latest hands of the first person, which the `even` computer follows.
    paces: Vec<Pace>,
    /// `None` once the match is over.
    heat: Option<Heat>,
    /// For each finished hand, each seat's part in it.
    hands: Vec<Vec<Played>>,
    /// Whether the current hand has already been pushed to `hands`.
    is_counted: bool,
}

impl Race {
    /// `earlier` has the first person's latest hands from before the match.
    pub fn new(setup: &Setup, earlier: &[Played], now: Duration) -> Self {
        let mut race = Self {
            source: Source::new(setup, &Standing::default()),
            random: Random::from_seed(&format!("{} rival", setup.seed)),
            paces: earlier.iter().filter_map(pace).collect(),
            lineup: setup.lineup.clone(),
            rules: setup.rules(),
            heat: None,
            hands: Vec::new(),
            is_counted: true,
        };
        race.next_hand(now);
        race
    }

    /// Deals the next hand, or ends the match. It does nothing while a hand is in play.
    pub fn next_hand(&mut self, now: Duration) {
        if !self.is_counted {
            return;
        }
        let standing = Standing::default();
        let deal = self.has_more().then(|| self.source.deal(self.hands.len(), &standing)).flatten();
        self.is_counted = deal.is_none();
        self.heat = deal.map(|deal| {
            let think = |entrant: &Entrant| match entrant.who {
                Who::Computer(strength) => {
                    strength.time_for(&deal.puzzle, &deal.solutions, &self.paces, &mut self.random)
                }
                Who::Player(_) | Who::Guest => None,
            };
            let thinking = self.lineup.entrants.iter().map(think).collect();
            Heat::new(deal, &self.lineup, thinking, self.rules, now)
        });
    }

    /// Deals with `setup`'s choices from the next hand on, unless a pack is already dealt.
    pub fn deal_by(&mut self, setup: &Setup) {
        if self.lineup.scoring != Scoring::Pack {
            self.source = Source::new(setup, &Standing::default());
        }
    }

    pub fn tick(&mut self, now: Duration) {
        self.with_heat(|heat| heat.tick(now));
    }

    pub fn skip_countdown(&mut self) {
        self.with_heat(Heat::skip_countdown);
    }

    /// `None` if the move has no reply, or the seat may not make it now.
    pub fn play(&mut self, seat: usize, action: &Move) -> Option<Reply> {
        self.with_heat(|heat| heat.play(seat, action))?
    }

    /// Applies `change` to the hand in play, and pushes the hand to `hands` if that ends it.
    fn with_heat<T>(&mut self, change: impl FnOnce(&mut Heat) -> T) -> Option<T> {
        let heat = self.heat.as_mut()?;
        let result = change(heat);
        if let Some(hand) = heat.played().filter(|_| !self.is_counted) {
            self.paces.extend(self.lineup.first_person().and_then(|seat| pace(&hand[seat])));
            self.hands.push(hand);
            self.is_counted = true;
        }
        Some(result)
    }

    pub fn end(&mut self) {
        self.heat = None;
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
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

    /// How many hands the match has at most, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        self.source.length()
    }

    /// In a match of one pack, the suits of the hand on the table.
    pub fn suits(&self) -> Option<Vec<Option<Suit>>> {
        let heat = self.heat().filter(|_| self.lineup.scoring == Scoring::Pack)?;
        let earlier = self.hands[..self.hand_number() - 1].iter().map(|hand| &hand[0].puzzle.hand);
        Some(suits_after(earlier, &heat.deal.puzzle))
    }

    /// Points, or cards won from the pack. A wrong answer to the hand in play counts at once.
    pub fn score(&self, seat: usize) -> isize {
        let worth = |played: &Played| {
            self.lineup.scoring.worth(played.outcome, played.puzzle.cards().len())
        };
        let in_play = self.heat().filter(|_| !self.is_counted).map_or(0, |heat| heat.worth(seat));
        self.hands.iter().map(|hand| worth(&hand[seat])).sum::<isize>() + in_play
    }

    /// Whether the match needs another hand, and has one.
    pub fn has_more(&self) -> bool {
        let is_won = matches!(self.lineup.scoring, Scoring::FirstTo { points, .. }
            if self.seats().any(|seat| self.score(seat) >= points as isize));
        !is_won && self.length().is_none_or(|length| self.hands.len() < length)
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
        _ if played.is_clean_solve() => HandEnd::Solved,
        Outcome::Unclaimed => HandEnd::Beaten,
        _ => HandEnd::GaveUp,
    };
    Pace::new(&played.puzzle, &solve(&played.puzzle), played.time, ending)
}

#[cfg(test)]
mod tests;
