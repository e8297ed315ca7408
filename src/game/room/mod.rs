//! A room: up to 60 seats, each on its own device, all playing at once.
//!
//! These are only the rules. Seats, moves and the time come in, and finished hands go out. Nothing
//! here knows of sockets, and `docs/room.md` has the rules in words.

mod ceiling;
mod door;
mod emblem;
mod hints;
mod learning;
mod mode;
mod own_pace;
mod pace;
mod plan;
mod scores;
mod seats;
mod together;
mod turn;

use std::time::Duration;

use itertools::Itertools;

pub(crate) use self::ceiling::SetAside;
use self::ceiling::ceiling_under;
pub(crate) use self::door::NoSeat;
pub(crate) use self::emblem::Emblem;
pub(crate) use self::hints::Retreat;
pub(crate) use self::learning::{LearnStep, Learner, Onward};
pub(crate) use self::mode::{HintPrice, RoomMode};
use self::pace::LessonHands;
pub(crate) use self::pace::Pitch;
pub(crate) use self::plan::{Counted, Plan};
pub(crate) use self::scores::{Finished, ResultId};
pub(crate) use self::seats::{MAX_SEATS, Presence, Seat};
use self::together::TogetherHands;
pub(crate) use self::together::Way;
pub(crate) use self::turn::{EndCause, Feedback, Turn};
use super::{Move, Setup};
use crate::cards::{HouseRules, Random};
use crate::course::{Dealer, Lesson, Unit};
pub(crate) use crate::names::{BadName, MAX_NAME_WIDTH, SeatName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Lobby,
    Playing,
    /// In Together, a hand is over and its ways are on show.
    Showing,
    Over,
}

#[derive(Debug)]
pub(crate) struct Room {
    /// Nobody takes a seat unless the host lets them in.
    pub is_locked: bool,
    plan: Plan,
    phase: Phase,
    is_paused: bool,
    /// By seat number. `None` is a seat that was removed.
    seats: Vec<Option<Seat>>,
    /// The lesson that the teacher holds every seat to.
    held_lesson: Option<Lesson>,
    /// Deals that lesson's hands.
    held_dealer: Option<Dealer>,
    /// In Own pace, the highest lesson that the house rules allow.
    ceiling: Lesson,
    /// The solves that win a race, or that a class aims for together.
    goal: u32,
    /// `None` except in a game of Together.
    shared: Option<TogetherHands>,
    lesson_hands: LessonHands,
    random: Random,
    /// The last [`Turn::hand`] that was given out.
    last_hand: u32,
    /// The value of `last_hand` when this game began. Only later hands score.
    hands_before_game: u32,
    last_result: ResultId,
    finished: Vec<Finished>,
}

impl Room {
    pub fn new(plan: Plan) -> Self {
        let mut room = Self {
            is_locked: false,
            plan,
            phase: Phase::Lobby,
            is_paused: false,
            seats: Vec::new(),
            held_lesson: None,
            held_dealer: None,
            ceiling: ceiling_under(HouseRules::STANDARD),
            goal: 0,
            shared: None,
            lesson_hands: LessonHands::default(),
            random: Random::from_seed(""),
            last_hand: 0,
            hands_before_game: 0,
            last_result: ResultId::default(),
            finished: Vec::new(),
        };
        room.prepare_mode();
        room
    }

    /// Ignored outside the lobby.
    pub fn set_plan(&mut self, plan: Plan) {
        if self.phase == Phase::Lobby {
            self.plan = plan;
            self.prepare_mode();
        }
    }

    /// What every mode does to begin a game. `hands` is its length, if that is fixed.
    fn begin_game(&mut self, setup: &Setup, hands: usize) {
        self.back_to_lobby();
        self.goal = self.plan.goal(hands, self.players().count().max(1));
        self.random = Random::from_seed(&format!("{} room", setup.seed));
        self.held_dealer = self.held_lesson.map(|lesson| self.new_dealer(Unit::Lesson(lesson)));
        self.ceiling = ceiling_under(setup.filter.house.terms.rules);
        self.phase = Phase::Playing;
    }

    /// Ends any game, and clears the scores.
    pub fn back_to_lobby(&mut self) {
        self.end_game();
        self.phase = Phase::Lobby;
        self.shared = None;
        self.hands_before_game = self.last_hand;
        for seat in self.seats.iter_mut().flatten() {
            seat.turn = None;
            seat.learner = None;
            seat.stuck_for = Duration::ZERO;
        }
        self.recount();
    }

    /// The host moves on: from a hand to its ways, and from there to the next hand or the end.
    pub fn next(&mut self) {
        match self.phase {
            Phase::Playing if self.plan.mode.shares_hands() => self.end_hand(),
            Phase::Showing if self.has_more() => self.deal_to_all(),
            Phase::Playing | Phase::Showing => self.end_game(),
            Phase::Lobby | Phase::Over => {}
        }
    }

    pub fn end_game(&mut self) {
        if self.phase == Phase::Playing {
            self.close_turns(EndCause::GameChanged);
            self.score_shared_hand();
        }
        if self.phase != Phase::Lobby {
            self.phase = Phase::Over;
            self.is_paused = false;
        }
    }

    /// A pause stops the clocks, hides the cards and ignores moves.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.phase == Phase::Playing;
    }

    pub fn toggle_pause(&mut self) {
        self.set_paused(!self.is_paused);
    }

    /// Seats with hands of their own get one of the lesson at once. A shared hand is played out
    /// first.
    pub fn hold_to(&mut self, lesson: Option<Lesson>) {
        let has_own_hands = self.phase == Phase::Playing && !self.plan.mode.shares_hands();
        let redeals = has_own_hands && self.held_lesson != lesson;
        if redeals {
            self.close_turns(EndCause::GameChanged);
        }
        if self.held_lesson != lesson {
            self.held_dealer = lesson.map(|lesson| self.new_dealer(Unit::Lesson(lesson)));
        }
        self.held_lesson = lesson;
        if redeals {
            self.deal_everyone_in();
        }
    }

    fn deal_everyone_in(&mut self) {
        for seat in self.seats.iter_mut().flatten() {
            seat.turn = None;
            seat.learner = None;
        }
        let seated = self.seats().filter(|(_, seat)| seat.presence != Presence::Vacant);
        for number in seated.map(|(number, _)| number).collect_vec() {
            self.deal_in(number);
        }
    }

    /// Lets `passed` go by, unless the room is paused.
    pub fn tick(&mut self, passed: Duration) {
        if self.is_running() {
            self.tick_hands(passed);
        }
    }

    /// How long until a tick changes something.
    pub fn until_deadline(&self) -> Option<Duration> {
        self.until_hands_change().filter(|_| self.is_running())
    }

    /// Takes a move that came over the network. One for another `hand` is late, and is ignored.
    pub fn receive(&mut self, seat: usize, hand: u32, number: u32, action: &Move) {
        if self.is_new_move(seat, number)
            && self.turn_mut(seat).is_some_and(|turn| turn.hand == hand)
        {
            self.play(seat, action);
        }
    }

    /// Notes a move's number. One that is not above the seat's last is a repeat, or was overtaken.
    fn is_new_move(&mut self, seat: usize, number: u32) -> bool {
        let sender = self.seat_mut(seat).filter(|sender| number > sender.last_move);
        sender.map(|sender| sender.last_move = number).is_some()
    }

    pub fn play(&mut self, number: usize, action: &Move) {
        if !self.is_running() {
            return;
        }
        let Some(turn) = self.turn_mut(number) else { return };
        let had_result = turn.has_result();
        turn.play(action);
        if !had_result {
            self.take_result(number);
        }
        self.move_on_if_done();
    }

    fn turn_mut(&mut self, number: usize) -> Option<&mut Turn> {
        self.seat_mut(number)?.turn.as_mut()
    }

    /// Ends the turns that have no result yet. A hand that the seat never tried is not recorded,
    /// unless it is a shared hand and the seat is not vacant.
    fn close_turns(&mut self, cause: EndCause) {
        let shares_hands = self.plan.mode.shares_hands();
        for number in 0..self.seats.len() {
            let Some(Seat { turn: Some(turn), presence, .. }) = self.seat_mut(number) else {
                continue;
            };
            let is_recorded = match presence {
                Presence::Vacant => turn.has_moves(),
                Presence::Here | Presence::Away => shares_hands || turn.is_worked_on(),
            };
            if is_recorded && !turn.has_result() {
                turn.close(if *presence == Presence::Here { cause } else { EndCause::CutOff });
                self.take_result(number);
            }
        }
    }

    fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.is_paused
    }

    /// Whether closing the room would cut a game short.
    pub fn is_in_play(&self) -> bool {
        self.phase == Phase::Playing || (self.phase == Phase::Showing && self.has_more())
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

    pub fn goal(&self) -> u32 {
        self.goal
    }
}

#[cfg(test)]
mod tests;
