//! The kind of game that the host chooses for a room.

use std::time::Duration;

/// The host's choices. The kind of hand is in the [`Setup`](crate::game::Setup).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Each seat gets hands of its own. Otherwise all play Together.
    pub own_pace: bool,
    /// No points for speed, no ranking, and one goal for all.
    pub is_class: bool,
    /// For each hand.
    pub time_limit: Option<Duration>,
    /// Hands in Together, solves to win in Own pace, or solves for a whole class at its own pace.
    /// `None` is ten, which for such a class is ten for each pupil.
    pub count: Option<usize>,
}

impl Plan {
    pub const USUAL_COUNT: usize = 10;
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            own_pace: false,
            is_class: false,
            time_limit: Some(Duration::from_secs(90)),
            count: None,
        }
    }
}
