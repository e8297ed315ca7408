//! Learn: each seat takes the course by itself, with no clock and no help from the host.

use std::rc::Rc;
use std::time::Duration;

use super::{Phase, Presence, Room, RoomMode, Seat, Turn};
use crate::cards::Random;
use crate::course::{Dealer, Demo, Exercise, Lesson, Progress, Unit};
use crate::game::{Deal, Outcome, Played, Study};
use crate::solver::Solution;

/// What a learner's screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnStep {
    /// What the lesson teaches, or what the test asks.
    Idea,
    Example(Demo),
    /// The lesson's example once more, for a learner who is stuck.
    ExampleAgain(Demo),
    /// The seat's turn, or its result once it is over.
    Hand,
    /// The lesson is passed, or the test is over.
    Result,
}

/// A learner's move between hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    Next,
    /// To the earlier lesson that is on offer.
    Back,
}

impl Onward {
    /// As a guest sends it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Next => "next",
            Self::Back => "back",
        }
    }
}

/// One seat's sitting at a lesson or a test.
#[derive(Debug)]
pub(crate) struct Learner {
    pub study: Study,
    pub step: LearnStep,
    /// The id by which a guest's move refers to this step, as [`Turn::hand`] is for a hand.
    pub serial: u32,
    /// The previous step's `serial`. A move that still has it is the second half of a double tap.
    left_serial: Option<u32>,
    dealer: Dealer,
}

impl Room {
    /// Puts a seat at its next lesson, unless it is at one already.
    pub(super) fn seat_learner(&mut self, number: usize) {
        let Some(seat) = self.seat(number).filter(|seat| seat.learner.is_none()) else { return };
        self.begin_unit(number, self.unit_after(seat, None));
    }

    /// Whoever has passed the whole course goes through it again.
    fn unit_after(&self, seat: &Seat, finished: Option<Unit>) -> Unit {
        let held = self.held_lesson.map(Unit::Lesson);
        let again = || finished.and_then(Unit::next).unwrap_or(Unit::Lesson(Lesson::ALL[0]));
        held.or_else(|| seat.course.next_unit()).unwrap_or_else(again)
    }

    fn begin_unit(&mut self, number: usize, unit: Unit) {
        self.last_hand += 1;
        let serial = self.last_hand;
        let dealer = self.new_dealer(unit);
        let Some(seat) = self.seat_mut(number) else { return };
        seat.turn = None;
        seat.learner = Some(Learner {
            study: Study::new(unit, &seat.course),
            step: LearnStep::Idea,
            serial,
            left_serial: seat.learner.as_ref().map(|learner| learner.serial),
            dealer,
        });
    }

    /// Sets a seat's course progress from its player's saved hands. If that changes the next unit
    /// or the stars of the current one, the learner restarts from the new progress.
    pub fn set_course(&mut self, number: usize, course: Progress) {
        let is_learning = self.phase == Phase::Playing && self.plan.mode == RoomMode::Learn;
        let Some(seat) = self.seat_mut(number) else { return };
        let before = std::mem::replace(&mut seat.course, course);
        seat.learner.take_if(|learner| {
            let unit = learner.study.unit;
            before.next_unit() != seat.course.next_unit()
                || before.stars(unit) != seat.course.stars(unit)
        });
        if is_learning && seat.presence != Presence::Vacant {
            self.seat_learner(number);
        }
    }

    /// The earlier lesson that a learner who is stuck may go back to now.
    pub fn lesson_on_offer(&self, seat: &Seat) -> Option<Lesson> {
        let learner = seat.learner.as_ref().filter(|_| self.held_lesson.is_none())?;
        let is_between_hands = seat.turn.as_ref().is_none_or(Turn::has_result);
        learner.study.lesson_to_go_back_to().filter(|_| is_between_hands)
    }

    /// Applies a learner's move between hands. Any `serial` is accepted but that of the step which
    /// was just left, so that a double tap moves on only once.
    pub fn go_on(&mut self, number: usize, serial: u32, move_number: u32, onward: Onward) {
        if !self.is_new_move(number, move_number) {
            return;
        }
        let Some(seat) = self.seat(number).filter(|_| self.is_running()) else { return };
        let Some(learner) = &seat.learner else { return };
        if learner.left_serial == Some(serial) || seat.turn.as_ref().is_some_and(Turn::is_open) {
            return;
        }
        match (onward, learner.next_step()) {
            (Onward::Next, Some(step)) => self.take_step(number, step),
            (Onward::Next, None) => {
                self.begin_unit(number, self.unit_after(seat, Some(learner.study.unit)));
            }
            (Onward::Back, _) => {
                if let Some(lesson) = self.lesson_on_offer(seat) {
                    self.begin_unit(number, Unit::Lesson(lesson));
                }
            }
        }
    }

    fn take_step(&mut self, number: usize, step: LearnStep) {
        self.last_hand += 2;
        let serial = self.last_hand;
        let Some(seat) = self.seat_mut(number) else { return };
        let Some(learner) = &mut seat.learner else { return };
        learner.step = step;
        learner.left_serial = Some(std::mem::replace(&mut learner.serial, serial));
        seat.turn = None;
        if step == LearnStep::Hand {
            learner.dealer.begins_next |= learner.study.needs_example();
            let deal = learner.dealer.deal().map(course_deal);
            seat.turn = deal.map(|deal| Turn::of_course(serial - 1, Rc::new(deal)));
        }
    }

    pub(super) fn note_learners_result(&mut self, number: usize, played: &Played) {
        let Some(learner) = self.seat_mut(number).and_then(|seat| seat.learner.as_mut()) else {
            return;
        };
        if played.outcome != Outcome::Unfinished {
            learner.study.add(played);
        }
    }

    /// A hand has no limit, but its time is saved with it.
    pub(super) fn tick_learners(&mut self, passed: Duration) {
        for seat in self.seats.iter_mut().flatten().filter(|seat| seat.presence == Presence::Here) {
            if let Some(turn) = seat.turn.as_mut().filter(|turn| turn.is_open()) {
                turn.time += passed;
                seat.stuck_for += passed;
            }
        }
    }

    /// Deals a hand of `held_lesson`, in Together or Own pace. It is one of the course's hands,
    /// which guessing does not solve, but here a right answer by any method ends it.
    pub(super) fn deal_held_lesson(&mut self) -> Option<(Deal, Exercise)> {
        let dealer = self.held_dealer.as_mut()?;
        dealer.begins_next = false;
        let mut deal = course_deal(dealer.deal()?);
        let exercise = deal.exercise.take()?;
        Some((deal, exercise))
    }

    pub(super) fn new_dealer(&mut self, unit: Unit) -> Dealer {
        Dealer::new(unit, Random::from_seed(&self.random.below(1 << 30).to_string()))
    }

    /// The lessons that the room's players have passed between them, whether or not they are here.
    pub fn lessons_passed(&self) -> usize {
        self.seats().map(|(_, seat)| seat.course.passed_count()).sum()
    }
}

fn course_deal(exercise: Exercise) -> Deal {
    let deal = Deal::of_exercise(exercise);
    let model = deal.model_solution().map(|solution| solution.core);
    leading_with(deal, &|solution| Some(solution.core) == model)
}

/// Hints lead to the first solution, and a pass shows it, so those that a lesson teaches go first.
pub(super) fn leading_with(deal: Deal, is_taught: &dyn Fn(&Solution) -> bool) -> Deal {
    let (mut solutions, others): (Vec<_>, Vec<_>) = deal.solutions.into_iter().partition(is_taught);
    solutions.extend(others);
    Deal { solutions, ..deal }
}

impl Learner {
    /// `None` once the unit is over.
    pub fn next_step(&self) -> Option<LearnStep> {
        let lesson = if let Unit::Lesson(lesson) = self.study.unit { Some(lesson) } else { None };
        let mut demos = lesson.into_iter().flat_map(Lesson::demos);
        let example_or_hand = |demo: Option<Demo>| demo.map_or(LearnStep::Hand, LearnStep::Example);
        Some(match self.step {
            LearnStep::Idea => example_or_hand(demos.next()),
            LearnStep::Example(shown) => {
                example_or_hand(demos.skip_while(|&demo| demo != shown).nth(1))
            }
            LearnStep::Hand if self.study.is_finished() => LearnStep::Result,
            LearnStep::Hand => match lesson.filter(|_| self.study.needs_example()) {
                Some(lesson) => LearnStep::ExampleAgain(Demo::Idea(lesson)),
                None => LearnStep::Hand,
            },
            LearnStep::ExampleAgain(_) => LearnStep::Hand,
            LearnStep::Result => return None,
        })
    }
}
