//! Together: every seat has the same hand, and afterwards the room sees every way to solve it.

use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::{Phase, Presence, Room, Turn};
use crate::expr::Expr;
use crate::game::{Deal, Standing};
use crate::solver::Solution;

/// One distinct solution of a finished hand.
#[derive(Debug)]
pub(crate) struct Way {
    /// As one of its finders wrote it, or as the solver lists it if nobody did.
    pub answer: Expr,
    /// Their seat numbers.
    pub finders: Vec<usize>,
}

impl Room {
    pub(super) fn deal_to_all(&mut self) {
        let deal = match (self.held_lesson, &mut self.source) {
            (Some(lesson), _) => self.rungs.deal(lesson, None, &mut self.random),
            (None, Some(source)) => source.deal(self.hands_dealt, &Standing::default()),
            (None, None) => None,
        };
        let Some(deal) = deal else { return self.phase = Phase::Over };
        self.hands_dealt += 1;
        self.serial += 1;
        self.shared = Some(Rc::new(deal));
        self.hand_time = Duration::ZERO;
        self.phase = Phase::Playing;
        self.deal_everyone_in();
    }

    pub(super) fn tick_shared_hand(&mut self, passed: Duration) {
        self.hand_time += passed;
        for seat in self.seats.iter_mut().flatten() {
            let Some(turn) = seat.turn.as_mut().filter(|turn| turn.is_open()) else { continue };
            turn.time += passed;
            seat.stuck_for += passed;
        }
        if self.plan.time_limit.is_some_and(|limit| self.hand_time >= limit) {
            self.end_hand();
        }
    }

    /// The hand that all seats share, while it is played or its ways are shown.
    pub fn shared_deal(&self) -> Option<&Deal> {
        self.shared.as_deref()
    }

    /// A hand ends when every connected seat has solved or passed. If all are cut off, it waits.
    pub(super) fn end_hand_if_done(&mut self) {
        let here = self.seats().filter(|(_, seat)| seat.presence == Presence::Here);
        let open = here.filter_map(|(_, seat)| seat.turn.as_ref()).map(Turn::is_open);
        if open.max() == Some(false) {
            self.end_hand();
        }
    }

    /// Scores the shared hand, and moves on to showing its ways.
    pub fn end_hand(&mut self) {
        if self.phase != Phase::Playing || self.plan.own_pace {
            return;
        }
        self.close_turns();
        self.phase = Phase::Showing;
        self.is_paused = false;
        let lone_finders = self
            .ways()
            .iter()
            .filter_map(|way| way.finders.iter().copied().exactly_one().ok())
            .collect_vec();
        let has_rivals = self.solvers().count() >= 2;
        for (number, seat) in self.seats.iter_mut().enumerate() {
            let Some(super::Seat { turn: Some(turn), score, .. }) = seat else { continue };
            turn.has_own_way = has_rivals && lone_finders.contains(&number);
            *score += turn.points();
        }
    }

    /// The numbers of the seats that have solved their current hand.
    pub fn solvers(&self) -> impl Iterator<Item = usize> {
        let solved =
            self.seats().filter(|(_, seat)| seat.turn.as_ref().is_some_and(Turn::is_solved));
        solved.map(|(number, _)| number)
    }

    /// Every way to solve the finished hand, the most found first. Empty while it is in play.
    pub fn ways(&self) -> Vec<Way> {
        let Some(deal) = self.shared_deal().filter(|_| self.phase == Phase::Showing) else {
            return Vec::new();
        };
        let turns = self.seats().filter_map(|(number, seat)| Some((number, seat.turn.as_ref()?)));
        let finds = turns.flat_map(|(number, turn)| {
            turn.finds().iter().map(move |find| (find.core(), (number, find)))
        });
        let by_core = finds.into_group_map();
        let way = |solution: &Solution| {
            let finds = by_core.get(&solution.core).map_or(&[][..], Vec::as_slice);
            Way {
                answer: finds.first().map_or(&solution.expr, |(_, find)| find).clone(),
                finders: finds.iter().map(|&(number, _)| number).collect(),
            }
        };
        deal.solutions.iter().map(way).sorted_by_key(|way| Reverse(way.finders.len())).collect()
    }
}
