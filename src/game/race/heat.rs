//! One hand of a match: several attempts at one deal.

use std::time::Duration;

use itertools::Itertools;

use super::Lineup;
use crate::expr::Expr;
use crate::game::{Attempt, Deal, Move, Outcome, Played, Reply, Rules, Timer};

/// A hand that nobody has got by now is set aside.
const LONGEST_HAND: Duration = Duration::from_secs(180);
/// After a wrong or late answer the hand cannot be given up for this long. Otherwise the seat that
/// is shut out could reveal it, to stop the others from scoring.
const KEPT_OPEN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeatPhase {
    /// The cards are face down until then.
    Countdown {
        until: Duration,
    },
    /// Anyone who is not shut out may claim.
    Open,
    Claimed {
        seat: usize,
        since: Duration,
        has_begun: bool,
    },
    Over {
        winner: Option<usize>,
    },
}

/// Why a seat was shut out of the hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShutOut {
    Wrong(Reply),
    Late,
}

#[derive(Debug)]
pub(crate) struct Heat {
    pub deal: Deal,
    pub phase: HeatPhase,
    /// One for each seat.
    pub attempts: Vec<Attempt>,
    pub last_shut_out: Option<(usize, ShutOut)>,
    lineup: Lineup,
    /// For each seat, the `open_time` until which the others' head starts hold it back.
    opens_at: Vec<Duration>,
    /// For each seat, how long after `opens_at` it answers. `None` for a person or a stuck
    /// computer.
    thinking: Vec<Option<Duration>>,
    /// The time spent in [`HeatPhase::Open`]. Computers and head starts run on it, so a claim
    /// pauses them.
    open_time: Duration,
    /// The hand cannot be given up until `open_time` reaches this.
    kept_until: Duration,
    now: Duration,
}

impl Heat {
    /// `thinking[seat]` is how long a computer takes to solve this hand. It is `None` for a person,
    /// or a computer that will fail.
    pub(super) fn new(
        deal: Deal,
        lineup: &Lineup,
        thinking: Vec<Option<Duration>>,
        rules: Rules,
        now: Duration,
    ) -> Self {
        Self {
            deal,
            phase: HeatPhase::Countdown { until: now + rules.countdown },
            attempts: lineup.entrants.iter().map(|_| Attempt::new(rules)).collect(),
            last_shut_out: None,
            lineup: lineup.clone(),
            opens_at: (0..thinking.len()).map(|seat| lineup.wait_of(seat)).collect(),
            thinking,
            open_time: Duration::ZERO,
            kept_until: Duration::ZERO,
            now,
        }
    }

    /// Goes through every deadline up to `now`, in order.
    pub(super) fn tick(&mut self, now: Duration) {
        while let Some(wait) = self.until_deadline() {
            let step = wait.min(now.saturating_sub(self.now));
            self.open_time += if self.phase == HeatPhase::Open { step } else { Duration::ZERO };
            self.now += step;
            if step < wait {
                return;
            }
            match self.phase {
                HeatPhase::Countdown { .. } => self.phase = HeatPhase::Open,
                HeatPhase::Claimed { seat, .. } => {
                    self.attempts[seat].end(Outcome::Wrong, self.open_time);
                    self.shut_out(seat, ShutOut::Late);
                }
                HeatPhase::Open => self.leave_to_computers(),
                HeatPhase::Over { .. } => return,
            }
        }
    }

    /// How long until the phase changes without a move.
    pub fn until_deadline(&self) -> Option<Duration> {
        match self.phase {
            HeatPhase::Countdown { until } => Some(until.saturating_sub(self.now)),
            HeatPhase::Open => {
                let end = self.quickest_computer().map_or(LONGEST_HAND, |(_, time)| time);
                Some(end.saturating_sub(self.open_time))
            }
            HeatPhase::Claimed { seat, since, has_begun } => {
                let allowed =
                    self.lineup.entrants[seat].answer_time / if has_begun { 1 } else { 4 };
                Some((since + allowed).saturating_sub(self.now))
            }
            HeatPhase::Over { .. } => None,
        }
    }

    fn quickest_computer(&self) -> Option<(usize, Duration)> {
        let seats = self.thinking.iter().zip(&self.opens_at).enumerate();
        let times = seats.filter_map(|(seat, (&time, &start))| Some((seat, start + time?)));
        times.filter(|&(_, time)| time <= LONGEST_HAND).min_by_key(|&(_, time)| time)
    }

    pub(super) fn skip_countdown(&mut self) {
        if let HeatPhase::Countdown { .. } = self.phase {
            self.phase = HeatPhase::Open;
        }
    }

    pub(super) fn play(&mut self, seat: usize, action: &Move) -> Option<Reply> {
        let is_answerer = self.answerer() == Some(seat);
        match (action, &mut self.phase) {
            (Move::Answer(_), _) if is_answerer => return self.answer(seat, action),
            (Move::Hint(_), _) => return Some(Reply::NoHintsInAMatch),
            (Move::NoSolution, _) => return Some(Reply::AlwaysSolvable),
            (Move::Claim, _) => self.claim(seat),
            (Move::Begin, HeatPhase::Claimed { has_begun, .. }) => *has_begun |= is_answerer,
            (Move::Skip | Move::Reveal, _) => self.pass(),
            (Move::Answer(_) | Move::Begin | Move::Merge { .. } | Move::Undo, _) => {}
        }
        None
    }

    /// It does nothing unless the hand is open to the seat, so the first of two claims wins.
    fn claim(&mut self, seat: usize) {
        if self.may_claim(seat) {
            self.phase = HeatPhase::Claimed { seat, since: self.now, has_begun: false };
            self.last_shut_out = None;
        }
    }

    pub fn may_claim(&self, seat: usize) -> bool {
        self.phase == HeatPhase::Open
            && self.people_in().contains(&seat)
            && self.wait_left(seat).is_zero()
    }

    /// The seat that may answer now.
    pub fn answerer(&self) -> Option<usize> {
        match self.phase {
            HeatPhase::Claimed { seat, .. } => Some(seat),
            HeatPhase::Open if !self.lineup.needs_claims() => {
                self.people_in().find(|&seat| self.wait_left(seat).is_zero())
            }
            _ => None,
        }
    }

    fn answer(&mut self, seat: usize, answer: &Move) -> Option<Reply> {
        let time = match self.phase {
            HeatPhase::Claimed { since, .. } => self.open_time + (self.now - since),
            _ => self.open_time,
        };
        let reply = self.attempts[seat].play(&self.deal, answer, time)?;
        match self.attempts[seat].outcome() {
            Some(Outcome::Solved) => self.close(Some(seat)),
            Some(_) => self.shut_out(seat, ShutOut::Wrong(reply.clone())),
            None => {}
        }
        Some(reply)
    }

    /// False until every person who is not shut out has had a chance at the hand.
    pub fn may_be_given_up(&self) -> bool {
        self.until_may_be_given_up() == Some(Duration::ZERO)
    }

    /// `None` while a seat has claimed the hand, and once it is over.
    pub fn until_may_be_given_up(&self) -> Option<Duration> {
        let kept = self.kept_until.saturating_sub(self.open_time);
        let wait = self.people_in().map(|seat| self.wait_left(seat)).fold(kept, Duration::max);
        match self.phase {
            HeatPhase::Countdown { until } => Some(until.saturating_sub(self.now) + wait),
            HeatPhase::Open => Some(wait),
            HeatPhase::Claimed { .. } | HeatPhase::Over { .. } => None,
        }
    }

    /// The people give the hand up, at no cost.
    fn pass(&mut self) {
        if self.may_be_given_up() {
            self.leave_to_computers();
        }
    }

    fn shut_out(&mut self, seat: usize, why: ShutOut) {
        self.phase = HeatPhase::Open;
        self.last_shut_out = Some((seat, why));
        self.kept_until = self.open_time + KEPT_OPEN;
        let Some(idle) = self.people_in().map(|seat| self.wait_left(seat)).min() else {
            return self.leave_to_computers();
        };
        // Skip the rest of a head start that no person can use any more.
        for start in self.opens_at.iter_mut().filter(|start| **start > self.open_time) {
            *start = start.saturating_sub(idle).max(self.open_time);
        }
    }

    /// The computer that would have been first wins at once, with the time that it would have
    /// taken.
    fn leave_to_computers(&mut self) {
        let answer = self.deal.model_solution().map(|solution| solution.expr.to_string());
        let winner = self.quickest_computer().zip(answer).map(|((seat, time), answer)| {
            self.attempts[seat].play(&self.deal, &Move::Answer(answer), time);
            seat
        });
        self.close(winner);
    }

    fn close(&mut self, winner: Option<usize>) {
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.is_open()) {
            attempt.end(Outcome::Unclaimed, self.open_time);
        }
        self.phase = HeatPhase::Over { winner };
    }

    fn people_in(&self) -> impl Iterator<Item = usize> {
        let seats = self.lineup.entrants.iter().zip(&self.attempts);
        seats.positions(|(entrant, attempt)| entrant.who.is_person() && attempt.is_open())
    }

    /// How much longer a seat is held back by the others' head starts.
    pub fn wait_left(&self, seat: usize) -> Duration {
        self.opens_at[seat].saturating_sub(self.open_time)
    }

    /// What this hand has added to the score of `seat` so far.
    pub fn worth(&self, seat: usize) -> isize {
        let outcome = self.attempts[seat].outcome();
        let cards = self.deal.puzzle.cards().len();
        outcome.map_or(0, |outcome| self.lineup.scoring.worth(outcome, cards))
    }

    /// The countdown, the claimer's clock, or else the hand's time.
    pub fn timer(&self) -> Timer {
        match (self.phase, self.until_deadline()) {
            (HeatPhase::Open, _) => Timer::Up(self.open_time),
            (_, Some(left)) => Timer::Down(left),
            (_, None) => Timer::Stopped(self.open_time),
        }
    }

    /// The winner's answer, or else the one that nobody found. `None` while the hand is in play.
    pub fn answer_to_show(&self) -> Option<&Expr> {
        let HeatPhase::Over { winner } = self.phase else { return None };
        let found = winner.and_then(|seat| self.attempts[seat].finds().last());
        found.or(self.deal.model_solution().map(|solution| &solution.expr))
    }

    /// Each seat's part in the hand, once it is over.
    pub(super) fn played(&self) -> Option<Vec<Played>> {
        self.attempts.iter().map(|attempt| attempt.played(&self.deal)).collect()
    }
}
