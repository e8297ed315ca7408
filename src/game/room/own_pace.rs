//! Own pace: the race in which each seat goes through hands of its own.

use std::rc::Rc;
use std::time::Duration;

use super::{Phase, Presence, Room, Turn};
use crate::game::Played;

/// How long a solved hand stays on the seat's screen.
const REST_AFTER_SOLVE: Duration = Duration::from_millis(1200);
/// Time to read the answer. It also makes passing too slow to be a way to win.
const REST_AFTER_PASS: Duration = Duration::from_secs(8);
/// In a race each hint delays the next hand, or asking for all of them would be the quickest way.
const REST_FOR_A_HINT: Duration = Duration::from_secs(4);
const RECENT_HANDS: usize = 20;

impl Room {
    pub(super) fn deal_own_hand(&mut self, number: usize) {
        let Some(Some(seat)) = self.seats.get_mut(number) else { return };
        let lesson = self.held_lesson.unwrap_or(seat.pitch.lesson().min(self.ceiling));
        let Some(deal) =
            self.rungs.deal(lesson, Some((seat.pitch, &seat.recent)), &mut self.random)
        else {
            return;
        };
        seat.recent.insert(0, deal.puzzle.clone());
        seat.recent.truncate(RECENT_HANDS);
        self.serial += 1;
        seat.turn = Some(Turn::new(self.serial, Rc::new(deal), false));
    }

    pub(super) fn finish_own_hand(&mut self, number: usize, played: &Played) {
        let is_race = !self.plan.is_class;
        let is_held = self.held_lesson.is_some();
        let Some(seat) = self.seat_mut(number) else { return };
        seat.rest = match played.is_solved() {
            true if is_race => REST_AFTER_SOLVE + REST_FOR_A_HINT * u32::from(played.hints.min(4)),
            true => REST_AFTER_SOLVE,
            false => REST_AFTER_PASS,
        };
        seat.score = seat.solves;
        // A lesson that the teacher chose says little about the pitch.
        if !is_held {
            // Easier hands make up for lost time, so half of the wait after a pass is left out.
            let rest = if played.is_solved() { seat.rest } else { seat.rest / 2 };
            seat.pitch.after(played, played.time + rest);
        }
        let reached = if is_race { seat.solves } else { self.class_solves() };
        if reached >= self.goal {
            self.end_game();
        }
    }

    /// A seat's time stands still while it is away, so a lost connection does not lower its pitch.
    pub(super) fn tick_own_hands(&mut self, passed: Duration) {
        for number in 0..self.seats.len() {
            let limit = self.plan.time_limit;
            let is_playing = self.phase == Phase::Playing;
            let Some(seat) =
                self.seat_mut(number).filter(|seat| is_playing && seat.presence == Presence::Here)
            else {
                continue;
            };
            let Some(turn) = &mut seat.turn else { continue };
            if turn.is_open() {
                turn.time += passed;
                seat.stuck_for += passed;
                if limit.is_some_and(|limit| turn.time >= limit) {
                    turn.close();
                    self.take_result(number);
                }
            } else {
                seat.rest = seat.rest.saturating_sub(passed);
                if seat.rest.is_zero() {
                    self.deal_own_hand(number);
                }
            }
        }
    }
}
