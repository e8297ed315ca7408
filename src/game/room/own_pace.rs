//! Own pace: the race in which each seat goes through hands of its own.

use std::rc::Rc;
use std::time::Duration;

use super::{Counted, EndCause, HintPrice, Phase, Presence, Room, Seat, Turn};
use crate::course::Lesson;
use crate::game::{Outcome, Played};

/// How long a solved hand stays on the seat's screen.
const REST_AFTER_SOLVE: Duration = Duration::from_millis(1200);
/// Time to read the answer. It also makes passing too slow to be a way to win.
const REST_AFTER_PASS: Duration = Duration::from_secs(8);
/// In a race each hint delays the next hand, or asking for all of them would be the quickest way.
const REST_FOR_A_HINT: Duration = Duration::from_secs(4);
const MOST_HINTS_CHARGED: u16 = 4;
const RECENT_HANDS: usize = 20;

impl Room {
    /// The lesson that a seat's hands come from, unless the room is held to one.
    pub fn lesson_of(&self, seat: &Seat) -> Lesson {
        seat.pitch.lesson().min(self.ceiling)
    }

    pub(super) fn deal_own_hand(&mut self, number: usize) {
        let Some(lesson) = self.seat(number).map(|seat| self.lesson_of(seat)) else { return };
        let (held_deal, exercise) = self.deal_held_lesson().unzip();
        let Some(Some(seat)) = self.seats.get_mut(number) else { return };
        let paced = || self.lesson_hands.deal(lesson, seat.pitch, &seat.recent, &mut self.random);
        let Some(deal) = held_deal.or_else(paced) else { return };
        seat.recent.insert(0, deal.puzzle.clone());
        seat.recent.truncate(RECENT_HANDS);
        self.last_hand += 1;
        let mut turn = Turn::own(self.last_hand, Rc::new(deal));
        turn.held_exercise = exercise;
        turn.paced_lesson = self.held_lesson.is_none().then_some(lesson);
        seat.turn = Some(turn);
    }

    /// Sets the wait before the seat's next hand, and moves its pitch.
    pub(super) fn pace_after(&mut self, number: usize, played: &mut Played) {
        let charged_hints = if self.is_race() { played.hints.min(MOST_HINTS_CHARGED) } else { 0 };
        let ceiling = self.ceiling;
        let Some(seat) = self.seat_mut(number) else { return };
        seat.rest = if played.is_solved() {
            REST_AFTER_SOLVE + REST_FOR_A_HINT * u32::from(charged_hints)
        } else {
            REST_AFTER_PASS
        };
        // A hand that the teacher chose, or that the game took away, says little about the pitch.
        let lesson = seat.turn.as_ref().and_then(|turn| turn.paced_lesson);
        let Some(lesson) = lesson.filter(|_| played.outcome != Outcome::Unfinished) else { return };
        // Easier hands make up for lost time, so half of the wait after a pass is left out.
        let rest = if played.is_solved() { seat.rest } else { seat.rest / 2 };
        seat.pitch.after(played, played.time + rest, ceiling);
        played.pitch = Some(seat.pitch.saved_after(lesson.number()));
    }

    fn is_race(&self) -> bool {
        self.plan.counted() == Counted::SolvesToWin
    }

    pub(super) fn own_hint_price(&self, turn: &Turn) -> HintPrice {
        if self.is_race() && turn.hint_count() < MOST_HINTS_CHARGED {
            HintPrice::Delay(REST_FOR_A_HINT)
        } else {
            HintPrice::Free
        }
    }

    pub(super) fn end_game_at_goal(&mut self) {
        let best = self.seats().map(|(_, seat)| seat.solves).max().unwrap_or(0);
        let reached = if self.is_race() { best } else { self.class_solves() };
        if self.phase == Phase::Playing && reached >= self.goal {
            self.end_game();
        }
    }

    /// A seat's time stands still while it is away, so a lost connection does not lower its pitch.
    pub(super) fn tick_own_hands(&mut self, passed: Duration) {
        let limit = self.plan.time_limit.unwrap_or(Duration::MAX);
        for number in 0..self.seats.len() {
            let Some(seat) = self.seat_mut(number).filter(|seat| seat.presence == Presence::Here)
            else {
                continue;
            };
            let Some(turn) = &mut seat.turn else { continue };
            if turn.is_open() {
                turn.time = (turn.time + passed).min(limit);
                seat.stuck_for += passed;
                if turn.time == limit {
                    turn.close(EndCause::TimeUp);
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

    pub(super) fn until_own_hands_change(&self) -> Option<Duration> {
        let wait = |seat: &Seat| {
            let turn = seat.turn.as_ref().filter(|_| seat.presence == Presence::Here)?;
            if turn.is_open() { self.time_left(turn) } else { Some(seat.rest) }
        };
        self.seats().filter_map(|(_, seat)| wait(seat)).min()
    }
}
