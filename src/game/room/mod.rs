//! A room: up to 60 seats, each on its own device, all playing at once.
//!
//! These are only the rules. Seats, moves and the time come in, and finished hands go out. Nothing
//! here knows of sockets, and `docs/room.md` has the rules in words.

mod name;
mod own_pace;
mod pace;
mod plan;
mod seats;
mod together;
mod turn;

use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

pub(crate) use self::name::{BadName, MAX_NAME_WIDTH, SeatName};
use self::pace::Rungs;
pub(crate) use self::pace::ceiling_under;
pub(crate) use self::plan::Plan;
pub(crate) use self::seats::{MAX_SEATS, NoSeat, Presence, Seat};
pub(crate) use self::together::Way;
pub(crate) use self::turn::{Feedback, Turn};
use super::source::Source;
use super::{Deal, Move, NothingToDeal, Played, Setup, Standing, Timer};
use crate::cards::Random;
use crate::course::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Lobby,
    Playing,
    /// In Together, a hand is over and its ways are on show.
    Showing,
    Over,
}

/// One seat's part in one hand, to be saved.
#[derive(Debug)]
pub(crate) struct Finished {
    pub seat: usize,
    pub name: SeatName,
    pub played: Played,
}

#[derive(Debug)]
pub(crate) struct Room {
    /// No new seats are added.
    pub is_locked: bool,
    plan: Plan,
    phase: Phase,
    is_paused: bool,
    has_list: bool,
    /// By seat number. `None` is a seat that was removed.
    seats: Vec<Option<Seat>>,
    /// The lesson that the teacher holds every seat to.
    held_lesson: Option<Lesson>,
    /// In Own pace, the highest lesson that the house rules allow.
    ceiling: Lesson,
    /// The solves that win a race, or that a class aims for together.
    goal: u32,
    /// In Together: how many hands a game has, and where they come from.
    length: usize,
    source: Option<Source>,
    /// In Together: the hand that all share, its number, and how long it has been in play.
    shared: Option<Rc<Deal>>,
    hands_dealt: usize,
    hand_time: Duration,
    rungs: Rungs,
    random: Random,
    /// The last [`Turn::hand`] that was given out.
    serial: u32,
    finished: Vec<Finished>,
}

impl Room {
    pub fn new(plan: Plan) -> Self {
        let mut room = Self {
            is_locked: false,
            plan,
            phase: Phase::Lobby,
            is_paused: false,
            has_list: false,
            seats: Vec::new(),
            held_lesson: None,
            ceiling: Lesson::ALL[0],
            goal: 0,
            length: 0,
            source: None,
            shared: None,
            hands_dealt: 0,
            hand_time: Duration::ZERO,
            rungs: Rungs::default(),
            random: Random::from_seed(""),
            serial: 0,
            finished: Vec::new(),
        };
        room.set_plan(plan);
        room
    }

    /// Ignored outside the lobby.
    pub fn set_plan(&mut self, plan: Plan) {
        if self.phase == Phase::Lobby {
            self.plan = plan;
        }
        if self.plan.own_pace {
            self.rungs.prepare();
        }
    }

    /// Begins a game or a rematch. Scores start again, and pitches carry over.
    pub fn start(&mut self, setup: &Setup) -> Result<(), NothingToDeal> {
        let source = Source::new(setup, &Standing::default());
        let count = self.plan.count.unwrap_or(Plan::USUAL_COUNT);
        let players = self.players().count().max(1);
        self.length = source.length().unwrap_or(count);
        self.goal = u32::try_from(match (self.plan.own_pace, self.plan.is_class) {
            (true, true) => self.plan.count.unwrap_or(Plan::USUAL_COUNT * players),
            (true, false) => count,
            (false, _) => (2 * self.length.saturating_mul(players)).div_ceil(3),
        })
        .unwrap_or(u32::MAX);
        if !self.plan.own_pace {
            setup.check()?;
        }
        self.back_to_lobby();
        self.source = Some(source);
        self.random = Random::from_seed(&format!("{} room", setup.seed));
        self.ceiling = ceiling_under(setup.filter.house.terms.rules).unwrap_or(Lesson::ALL[0]);
        if self.plan.own_pace {
            self.phase = Phase::Playing;
            self.deal_everyone_in();
        } else {
            self.deal_to_all();
        }
        Ok(())
    }

    /// Ends any game, and clears the scores.
    pub fn back_to_lobby(&mut self) {
        self.end_game();
        self.phase = Phase::Lobby;
        self.shared = None;
        self.hands_dealt = 0;
        for seat in self.seats.iter_mut().flatten() {
            seat.score = 0;
            seat.solves = 0;
            seat.turn = None;
            seat.stuck_for = Duration::ZERO;
        }
    }

    /// The host moves on: from a hand to its ways, and from there to the next hand or the end.
    pub fn next(&mut self) {
        match self.phase {
            Phase::Playing if !self.plan.own_pace => self.end_hand(),
            Phase::Showing if self.has_more() => self.deal_to_all(),
            Phase::Playing | Phase::Showing => self.end_game(),
            Phase::Lobby | Phase::Over => {}
        }
    }

    pub fn end_game(&mut self) {
        self.end_hand();
        if self.phase != Phase::Lobby {
            self.phase = Phase::Over;
            self.is_paused = false;
            self.close_turns();
        }
    }

    /// A pause stops the clocks, hides the cards and ignores moves.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.phase == Phase::Playing;
    }

    pub fn toggle_pause(&mut self) {
        self.set_paused(!self.is_paused);
    }

    /// In Own pace every seat gets a hand of the lesson at once; in Together, from the next deal.
    pub fn hold_to(&mut self, lesson: Option<Lesson>) {
        let redeals =
            self.held_lesson != lesson && self.plan.own_pace && self.phase == Phase::Playing;
        // Close the open hands first: whether a result moves a seat's pitch depends on the old hold.
        if redeals {
            self.close_turns();
        }
        self.held_lesson = lesson;
        if redeals {
            self.deal_everyone_in();
        }
    }

    fn deal_everyone_in(&mut self) {
        self.seats.iter_mut().flatten().for_each(|seat| seat.turn = None);
        self.players()
            .map(|(number, _)| number)
            .collect_vec()
            .into_iter()
            .for_each(|number| self.deal_in(number));
    }

    fn deal_in(&mut self, number: usize) {
        match (&self.shared, &mut self.seats[number]) {
            (Some(deal), Some(seat)) => {
                seat.turn = Some(Turn::new(self.serial, Rc::clone(deal), true))
            }
            _ => self.deal_own_hand(number),
        }
    }

    /// Lets `passed` go by, unless the room is paused.
    pub fn tick(&mut self, passed: Duration) {
        if self.phase != Phase::Playing || self.is_paused {
            return;
        }
        if self.plan.own_pace { self.tick_own_hands(passed) } else { self.tick_shared_hand(passed) }
    }

    /// Takes a move that came over the network. One whose `number` is not above the seat's last is
    /// a repeat or was overtaken, and one for another `hand` is late. Both are ignored.
    pub fn receive(&mut self, seat: usize, hand: u32, number: u32, action: &Move) {
        let Some(sender) = self.seat_mut(seat).filter(|sender| number > sender.last_move) else {
            return;
        };
        sender.last_move = number;
        if sender.turn.as_ref().is_some_and(|turn| turn.hand == hand) {
            self.play(seat, action);
        }
    }

    pub fn play(&mut self, number: usize, action: &Move) {
        let is_live = self.phase == Phase::Playing && !self.is_paused;
        let Some(turn) =
            self.seat_mut(number).and_then(|seat| seat.turn.as_mut()).filter(|_| is_live)
        else {
            return;
        };
        let was_open = turn.is_open();
        turn.play(action);
        if was_open && !turn.is_open() {
            self.take_result(number);
            self.end_hand_if_done();
        }
    }

    /// Counts and queues the result of a turn that has just ended.
    fn take_result(&mut self, number: usize) {
        let rewards_speed = !self.plan.is_class && !self.plan.own_pace;
        let is_first = rewards_speed
            && !self.seats().any(|(_, seat)| seat.turn.as_ref().is_some_and(|turn| turn.is_first));
        let Some(Some(seat)) = self.seats.get_mut(number) else { return };
        let Some((played, turn)) = seat.turn.as_mut().and_then(|turn| Some((turn.played()?, turn)))
        else {
            return;
        };
        turn.is_first = is_first && played.is_clean_solve();
        if played.is_solved() {
            seat.solves += 1;
            seat.stuck_for = Duration::ZERO;
        }
        self.finished.push(Finished {
            seat: number,
            name: seat.name.clone(),
            played: played.clone(),
        });
        if self.plan.own_pace && self.phase == Phase::Playing {
            self.finish_own_hand(number, &played);
        }
    }

    /// Ends the turns that are still open. In Own pace, only those that were worked on are recorded.
    fn close_turns(&mut self) {
        for number in 0..self.seats.len() {
            let own_pace = self.plan.own_pace;
            let Some(turn) = self.seat_mut(number).and_then(|seat| seat.turn.as_mut()) else {
                continue;
            };
            if turn.is_open() && (!own_pace || turn.is_worked_on()) {
                turn.close();
                self.take_result(number);
            }
        }
    }

    /// The results since this was last called.
    pub fn take_finished(&mut self) -> Vec<Finished> {
        std::mem::take(&mut self.finished)
    }

    /// How long until a tick changes something.
    pub fn until_deadline(&self) -> Option<Duration> {
        let wait = |(_, seat): (usize, &Seat)| match seat.turn.as_ref()? {
            _ if seat.presence != Presence::Here => None,
            turn if turn.is_open() => self.time_left(turn),
            _ => Some(seat.rest),
        };
        match self.timer() {
            _ if self.phase != Phase::Playing || self.is_paused => None,
            Some(Timer::Down(left)) => Some(left),
            Some(_) => None,
            None => self.seats().filter_map(wait).min(),
        }
    }

    /// The time that is left for `turn`, if hands have a limit.
    pub fn time_left(&self, turn: &Turn) -> Option<Duration> {
        Some(self.plan.time_limit?.saturating_sub(if self.plan.own_pace {
            turn.time
        } else {
            self.hand_time
        }))
    }

    /// The clock of the shared hand, while it is in play.
    pub fn timer(&self) -> Option<Timer> {
        let timer = self.plan.time_limit.map_or(Timer::Up(self.hand_time), |limit| {
            Timer::Down(limit.saturating_sub(self.hand_time))
        });
        (self.phase == Phase::Playing && !self.plan.own_pace).then_some(timer)
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn held_lesson(&self) -> Option<Lesson> {
        self.held_lesson
    }

    /// In Together, the number of the current hand and of all hands.
    pub fn progress(&self) -> (usize, usize) {
        (self.hands_dealt, self.length)
    }

    pub fn has_more(&self) -> bool {
        self.hands_dealt < self.length
    }

    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// Whether anyone has scored or, in a class, whether the goal is reached.
    pub fn has_winner(&self) -> bool {
        if self.plan.is_class {
            self.class_solves() >= self.goal
        } else {
            self.players().any(|(_, seat)| seat.score > 0)
        }
    }

    pub fn class_solves(&self) -> u32 {
        self.seats().map(|(_, seat)| seat.solves).sum()
    }
}

#[cfg(test)]
mod tests;
