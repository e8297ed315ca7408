//! Together: every seat has the same hand, and afterwards the room sees every way to solve it.

use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::{EndCause, Phase, Plan, Presence, Room, Turn};
use crate::course::Exercise;
use crate::expr::Expr;
use crate::game::source::Source;
use crate::game::{Deal, NothingToDeal, Played, Setup, Standing, Timer};
use crate::order::Ordered;
use crate::solver::Solution;

/// The hands of one game of Together.
#[derive(Debug)]
pub(super) struct TogetherHands {
    source: Source,
    length: usize,
    dealt: usize,
    /// The latest hand, and the held lesson that it came from.
    deal: Option<Rc<Deal>>,
    exercise: Option<Exercise>,
    /// How long the latest hand has been in play.
    time: Duration,
    end_cause: Option<EndCause>,
}

/// One distinct solution of a finished hand.
#[derive(Debug)]
pub(crate) struct Way {
    /// As one of its finders wrote it, or as the solver lists it if nobody did.
    pub answer: Expr,
    /// Their seat numbers.
    pub finders: Vec<usize>,
    /// Its one finder gets a point, as others solved the hand and none of them found it.
    pub earns_bonus: bool,
}

impl Room {
    pub(super) fn start_together(&mut self, setup: &Setup) -> Result<(), NothingToDeal> {
        setup.check()?;
        let source = Source::new(setup, &Standing::default());
        let length = source.length().or(self.plan.count).unwrap_or(Plan::USUAL_COUNT);
        self.begin_game(setup, length);
        self.shared = Some(TogetherHands {
            source,
            length,
            dealt: 0,
            deal: None,
            exercise: None,
            time: Duration::ZERO,
            end_cause: None,
        });
        self.deal_to_all();
        Ok(())
    }

    pub(super) fn deal_to_all(&mut self) {
        let (held_deal, exercise) = self.deal_held_lesson().unzip();
        let Some(shared) = &mut self.shared else { return };
        let deal = held_deal.or_else(|| shared.source.deal(shared.dealt, &Standing::default()));
        let Some(deal) = deal else {
            self.phase = Phase::Over;
            return;
        };
        shared.dealt += 1;
        shared.deal = Some(Rc::new(deal));
        shared.exercise = exercise;
        shared.time = Duration::ZERO;
        shared.end_cause = None;
        self.last_hand += 1;
        self.phase = Phase::Playing;
        self.deal_everyone_in();
    }

    pub(super) fn deal_shared_hand(&mut self, number: usize) {
        let Some(TogetherHands { deal: Some(deal), exercise, .. }) = &self.shared else { return };
        let mut turn = Turn::shared(self.last_hand, Rc::clone(deal));
        turn.held_exercise = exercise.clone();
        if let Some(seat) = self.seat_mut(number) {
            seat.turn = Some(turn);
        }
    }

    pub(super) fn tick_shared_hand(&mut self, passed: Duration) {
        // A late tick must not make the hand last longer than its limit.
        let passed = self.shared_time_left().map_or(passed, |left| left.min(passed));
        if let Some(shared) = &mut self.shared {
            shared.time += passed;
        }
        for seat in self.seats.iter_mut().flatten() {
            let Some(turn) = seat.turn.as_mut().filter(|turn| !turn.has_result()) else { continue };
            turn.time += passed;
            if turn.is_open() {
                seat.stuck_for += passed;
            }
        }
        if self.shared_time_left().is_some_and(|left| left.is_zero()) {
            self.end_hand_for(EndCause::TimeUp);
        }
    }

    pub(super) fn shared_time_left(&self) -> Option<Duration> {
        Some(self.plan.time_limit?.saturating_sub(self.shared.as_ref()?.time))
    }

    /// The clock of the shared hand, while it is in play.
    pub fn timer(&self) -> Option<Timer> {
        let shared = self.shared.as_ref().filter(|_| self.phase == Phase::Playing)?;
        Some(self.shared_time_left().map_or(Timer::Up(shared.time), Timer::Down))
    }

    /// The hand that all seats share, while it is played or its ways are shown.
    pub fn shared_deal(&self) -> Option<&Deal> {
        self.shared.as_ref()?.deal.as_deref()
    }

    /// Why the shared hand ended, once it has.
    pub fn end_cause(&self) -> Option<EndCause> {
        self.shared.as_ref()?.end_cause
    }

    /// The number of the current shared hand, and of all hands.
    pub fn progress(&self) -> (usize, usize) {
        self.shared.as_ref().map_or((0, 0), |shared| (shared.dealt, shared.length))
    }

    pub fn has_more(&self) -> bool {
        let (dealt, length) = self.progress();
        dealt < length
    }

    pub(super) fn note_first_solve(&mut self, number: usize, played: &Played) {
        let is_taken = self.turns().any(|(_, turn)| turn.is_first);
        let is_first = played.is_clean_solve() && !is_taken && !self.plan.is_class;
        if let Some(turn) = self.turn_mut(number) {
            turn.is_first = is_first;
        }
    }

    /// A hand ends when every connected seat has solved or passed. If all are cut off, it waits.
    pub(super) fn end_hand_if_done(&mut self) {
        let here = self.seats().filter(|(_, seat)| seat.presence == Presence::Here);
        let turns = here.filter_map(|(_, seat)| seat.turn.as_ref()).collect_vec();
        if !turns.is_empty() && !turns.iter().any(|turn| turn.is_open()) {
            self.end_hand_for(EndCause::AllDone);
        }
    }

    /// The host ends the shared hand.
    pub fn end_hand(&mut self) {
        self.end_hand_for(EndCause::Host);
    }

    /// Scores the shared hand, and moves on to showing its ways.
    fn end_hand_for(&mut self, cause: EndCause) {
        let Some(shared) = self.shared.as_mut().filter(|_| self.phase == Phase::Playing) else {
            return;
        };
        shared.end_cause = Some(cause);
        self.close_turns(cause);
        self.score_shared_hand();
        self.phase = Phase::Showing;
        self.is_paused = false;
    }

    /// Does nothing unless seats share a hand.
    pub(super) fn score_shared_hand(&mut self) {
        if self.shared.is_none() {
            return;
        }
        let ways = self.ways_found().into_iter();
        let lone_finders = ways.filter(|way| way.earns_bonus).flat_map(|way| way.finders);
        let lone_finders = lone_finders.collect_vec();
        for number in 0..self.seats.len() {
            let Some(turn) = self.turn_mut(number) else { continue };
            turn.has_own_way = lone_finders.contains(&number);
            let points = turn.points();
            if let Some(result) = turn.result {
                self.set_points(result, points);
            }
        }
        self.recount();
    }

    fn turns(&self) -> impl Iterator<Item = (usize, &Turn)> {
        self.seats().filter_map(|(number, seat)| Some((number, seat.turn.as_ref()?)))
    }

    /// The numbers of the seats that have solved their current hand.
    pub fn solvers(&self) -> impl Iterator<Item = usize> {
        self.turns().filter(|(_, turn)| turn.is_solved()).map(|(number, _)| number)
    }

    /// Every way to solve the finished hand, the most found first. Empty while it is in play.
    pub fn ways(&self) -> Vec<Way> {
        if self.phase == Phase::Showing { self.ways_found() } else { Vec::new() }
    }

    fn ways_found(&self) -> Vec<Way> {
        let Some(deal) = self.shared_deal() else { return Vec::new() };
        let finds = self.turns().flat_map(|(number, turn)| {
            turn.finds().iter().map(move |find| (find.core(), (number, find)))
        });
        let by_core = finds.into_group_map();
        let has_rivals = self.solvers().count() >= 2;
        let way = |solution: &Solution| {
            let finds = by_core.get(&solution.core).map_or(&[][..], Vec::as_slice);
            Way {
                answer: finds.first().map_or(&solution.expr, |(_, find)| find).clone(),
                finders: finds.iter().map(|&(number, _)| number).collect(),
                earns_bonus: has_rivals && finds.len() == 1,
            }
        };
        deal.solutions.iter().map(way).ordered_by(|way| Reverse(way.finders.len())).collect()
    }
}
