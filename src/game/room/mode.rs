//! The ways to play in a room. Every rule that differs between them is chosen here, and each has a
//! file of its own for the rest.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ceiling::{SetAside, set_aside_by_lessons};
use super::{Room, Turn};
use crate::game::{House, Mode, NothingToDeal, Played, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RoomMode {
    /// Every seat has the same hand.
    Together,
    /// Each seat gets hands that suit it.
    OwnPace,
    /// Each seat takes the course.
    Learn,
}

/// What the next hint would cost a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintPrice {
    Free,
    OnePoint,
    /// The seat's next hand comes this much later.
    Delay(Duration),
    /// The hand can no longer win a star.
    Star,
}

impl RoomMode {
    pub const ALL: &[Self] = &[Self::Together, Self::OwnPace, Self::Learn];

    /// Whether all seats have the same hand, which the host's setup deals.
    pub fn shares_hands(self) -> bool {
        self == Self::Together
    }

    /// Whether the seats play one game, with scores and an end. Otherwise each comes and goes.
    pub fn is_a_game(self) -> bool {
        self != Self::Learn
    }

    /// The mode under which its hands are saved to a history.
    pub fn saved_as(self) -> Mode {
        if self == Self::Learn { Mode::Learn } else { Mode::Versus }
    }

    /// The parts of `house` that this way to play cannot obey.
    pub fn sets_aside(self, house: House) -> Vec<SetAside> {
        match self {
            // The lobby offers Learn no house rules, and `host` refuses them.
            Self::Together | Self::Learn => Vec::new(),
            Self::OwnPace => set_aside_by_lessons(house),
        }
    }
}

impl Room {
    /// Does any slow work for the chosen mode while the room is still in the lobby.
    pub(super) fn prepare_mode(&mut self) {
        match self.plan.mode {
            RoomMode::Together | RoomMode::Learn => {}
            RoomMode::OwnPace => self.lesson_hands.prepare(),
        }
    }

    /// Begins a game or a rematch. Scores start again, and levels carry over.
    pub fn start(&mut self, setup: &Setup) -> Result<(), NothingToDeal> {
        match self.plan.mode {
            RoomMode::Together => self.start_together(setup)?,
            RoomMode::OwnPace | RoomMode::Learn => {
                self.begin_game(setup, 0);
                self.deal_everyone_in();
            }
        }
        Ok(())
    }

    /// Gives a hand to a seat that has none.
    pub(super) fn deal_in(&mut self, number: usize) {
        match self.plan.mode {
            RoomMode::Together => self.deal_shared_hand(number),
            RoomMode::OwnPace => self.deal_own_hand(number),
            RoomMode::Learn => self.seat_learner(number),
        }
    }

    pub(super) fn tick_hands(&mut self, passed: Duration) {
        match self.plan.mode {
            RoomMode::Together => self.tick_shared_hand(passed),
            RoomMode::OwnPace => self.tick_own_hands(passed),
            RoomMode::Learn => self.tick_learners(passed),
        }
    }

    pub(super) fn until_hands_change(&self) -> Option<Duration> {
        match self.plan.mode {
            RoomMode::Together => self.shared_time_left(),
            RoomMode::OwnPace => self.until_own_hands_change(),
            RoomMode::Learn => None,
        }
    }

    /// The time that is left for `turn`, if hands have a limit.
    pub fn time_left(&self, turn: &Turn) -> Option<Duration> {
        match self.plan.mode {
            RoomMode::Together => self.shared_time_left(),
            RoomMode::OwnPace => Some(self.plan.time_limit?.saturating_sub(turn.time)),
            RoomMode::Learn => None,
        }
    }

    /// Applies the mode's rules to a seat's result, and completes `played` before it is saved.
    pub(super) fn judge_result(&mut self, number: usize, played: &mut Played) {
        match self.plan.mode {
            RoomMode::Together => self.note_first_solve(number, played),
            RoomMode::OwnPace => self.pace_after(number, played),
            RoomMode::Learn => self.note_learners_result(number, played),
        }
    }

    /// Ends the shared hand or the game, if the seats have done all that it needs.
    pub(super) fn move_on_if_done(&mut self) {
        match self.plan.mode {
            RoomMode::Together => self.end_hand_if_done(),
            RoomMode::OwnPace => self.end_game_at_goal(),
            RoomMode::Learn => {}
        }
    }

    pub fn hint_price(&self, turn: &Turn) -> HintPrice {
        match self.plan.mode {
            _ if turn.are_hints_spent() => HintPrice::Free,
            RoomMode::Together if turn.hint_count() == 0 => HintPrice::OnePoint,
            RoomMode::Together => HintPrice::Free,
            RoomMode::OwnPace => self.own_hint_price(turn),
            RoomMode::Learn if turn.hides_values() => HintPrice::Star,
            RoomMode::Learn => HintPrice::Free,
        }
    }
}
