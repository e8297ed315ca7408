//! The game: deals and attempts at them, under the rules of a mode.
//!
//! It is handed the time, its seed, and what it needs to know of the player.

mod attempt;
mod begun;
mod climb;
mod daily;
mod deal;
mod dealer;
mod duel;
mod filter;
mod house;
mod mode;
mod moves;
mod own_hand;
mod pack;
mod piles;
mod played;
mod race;
pub(crate) mod room;
mod setup;
mod solo;
mod source;
mod standing;
mod study;
mod timer;
mod trainer;

pub(crate) use attempt::Attempt;
pub(crate) use begun::continuing_begun;
pub(crate) use daily::{DAILY_HANDS, daily_number};
pub(crate) use deal::Deal;
pub(crate) use dealer::Deck;
pub(crate) use duel::Duel;
pub(crate) use filter::Filter;
pub(crate) use house::{Census, House, NothingToDeal};
pub(crate) use mode::{Clock, Hands, Minutes, Mode, Rules};
pub(crate) use moves::{Move, Reply};
pub(crate) use own_hand::{OwnHand, OwnHandError};
pub(crate) use piles::{BadMerge, Merge, Piles};
pub(crate) use played::{Origin, Outcome, Played, SavedPitch, Score};
pub(crate) use race::{
    Entrant, HEAD_START_SECONDS, Heat, HeatPhase, Lineup, LineupFault, POINTS_TO_WIN, Race, SEATS,
    Scoring, ShutOut, Who,
};
pub(crate) use setup::{GAME_CARDS, Setup};
pub(crate) use solo::{Game, Round};
pub(crate) use standing::Standing;
pub(crate) use study::Study;
pub(crate) use timer::Timer;

#[cfg(test)]
mod tests;
