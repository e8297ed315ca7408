//! The kind of game that the host chooses for a room.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::RoomMode;

/// The host's choices. The kind of hand is in the [`Setup`](crate::game::Setup).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Plan {
    pub mode: RoomMode,
    /// No points for speed, no ranking, and one goal for all.
    #[serde(rename = "class")]
    pub is_class: bool,
    /// For each hand.
    #[serde(rename = "seconds", serialize_with = "as_seconds", deserialize_with = "from_seconds")]
    pub time_limit: Option<Duration>,
    /// How many of [`Self::counted`]. `None` is ten, which for a class's solves is ten for each
    /// pupil.
    pub count: Option<usize>,
}

/// What [`Plan::count`] counts, and so what ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Hands,
    SolvesToWin,
    ClassSolves,
    /// Only the host ends it.
    Nothing,
}

impl Plan {
    pub const USUAL_COUNT: usize = 10;

    pub fn has_ranks(self) -> bool {
        self.mode.is_a_game() && !self.is_class
    }

    pub fn counted(self) -> Counted {
        match self.mode {
            RoomMode::Together => Counted::Hands,
            RoomMode::OwnPace if self.is_class => Counted::ClassSolves,
            RoomMode::OwnPace => Counted::SolvesToWin,
            RoomMode::Learn => Counted::Nothing,
        }
    }

    /// The solves that win a race, or that a class aims for together.
    pub(super) fn goal(self, hands: usize, players: usize) -> u32 {
        let goal = match self.counted() {
            Counted::Hands => hands.saturating_mul(players).saturating_mul(2).div_ceil(3),
            Counted::SolvesToWin => self.count.unwrap_or(Self::USUAL_COUNT),
            Counted::ClassSolves => self.count.unwrap_or(Self::USUAL_COUNT * players),
            Counted::Nothing => 0,
        };
        u32::try_from(goal).unwrap_or(u32::MAX)
    }
}

/// As `--seconds` takes it: 0 is no limit.
fn as_seconds<S: Serializer>(limit: &Option<Duration>, saved: S) -> Result<S::Ok, S::Error> {
    limit.unwrap_or_default().as_secs().serialize(saved)
}

fn from_seconds<'de, D: Deserializer<'de>>(saved: D) -> Result<Option<Duration>, D::Error> {
    let seconds = u16::deserialize(saved)?;
    Ok((seconds > 0).then(|| Duration::from_secs(seconds.into())))
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            mode: RoomMode::Together,
            is_class: false,
            time_limit: Some(Duration::from_secs(90)),
            count: None,
        }
    }
}
